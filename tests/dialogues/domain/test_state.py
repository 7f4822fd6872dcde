import pytest

from dialogues.domain.acts import Heard
from dialogues.game.domains import plain_domain

GOALS = plain_domain(("extra", "key", "more"), frozenset({"key"}))


def after(*moves):
    """Tuples are the player's lines, and strings the character's acts."""
    state = GOALS.opening()
    for move in moves:
        if isinstance(move, str):
            state = GOALS.after_character(state, move)
        else:
            heard = Heard.exactly(*(act.rstrip("?") for act in move), unsure="?" in move[0])
            state = GOALS.after_player(GOALS.after_character(state, "wait"), heard)
    return state


@pytest.mark.parametrize(
    ("moves", "pending"),
    [
        ([("key", "more"), "inform(more)"], ("key",)),
        ([("key",), "ack"], ("key",)),
        ([("help",), "inform(extra)"], ()),
        ([("greet", "key", "thanks")], ("key",)),
        ([("thanks", "no")], ("no",)),
        (["offer", ("yes",)], ("key",)),
        (["offer", ("repeat",), "repeat", ("yes",)], ("key",)),
        (["offer", ("other",), "other", ("yes",)], ("yes",)),
        (["offer", ("other",), ("yes",)], ("yes",)),
        ([("more?",), "clarify", ("yes",)], ("more",)),
        ([("more?",), "clarify", ("no",)], ("no",)),
    ],
)
def test_what_is_left_pending(moves, pending):
    assert after(*moves).pending == pending


def test_yes_to_this_or_that_is_still_unsure():
    state = after(("more?", "key"), "clarify", ("yes",))
    assert (state.unsure, state.options) == (True, ("more",))


def test_an_offer_lists_untold_goals_with_the_mandatory_first():
    assert after("inform(extra)", "offer").options == ("key", "more")


def test_only_no_to_an_offer_is_a_refusal():
    assert after("offer", ("no",)).declined
    assert not after("ask_task", ("no",)).declined
