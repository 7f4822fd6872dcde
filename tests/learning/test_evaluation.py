import numpy as np
import pytest

from dialogues.errors import InputError
from dialogues.transcripts.transcript import Transcript, Turn
from learning.research.corpus.decisions import END, corpus_decisions
from learning.research.corpus.evaluation import compare


def dialogue(*turns):
    """Player acts are in capitals. Words follow a colon."""
    parts = (turn.partition(":") for turn in turns)
    said = [Turn("player" if a.isupper() else "character", (a.lower(),), w) for a, _, w in parts]
    return Transcript("d", "shop", entries=said)


def shop(count, seed):
    """The first reply depends on the words alone, and the last on the history alone."""
    drinks = np.random.default_rng(seed).choice(["tea", "milk"], count)
    return [
        dialogue(f"SAY:some {drink} please", f"pour_{drink}", "OK", "ask", "OK", f"bill_{drink}")
        for drink in drinks
    ]


def test_words_and_history_decide_what_the_acts_alone_cannot():
    methods = compare(shop(24, 0), shop(20, 1)).methods
    assert methods["default"].policy_loss == methods["cloning"].policy_loss == 0
    assert methods["default"].nll < 0.2
    assert all(methods[name].reply_loss > 0.2 for name in ("mbirl", "local", "random"))


def test_replies_are_counted_apart_and_an_unseen_act_is_a_miss():
    train = [dialogue("greet", "HI", "hello", "more", "BYE", "leave")] * 3
    found = compare(train, [dialogue("HI", "hello", "wait", "BYE", "dance", "NEW")])
    assert (found.decisions, found.replies) == (5, 2)
    assert found.methods["default"].reply_loss == 0.5
    assert all(np.isfinite(score.nll) for score in found.methods.values())


def test_a_corpus_with_no_reply_has_no_reply_loss():
    assert compare([dialogue("hello")], [dialogue("hello")]).methods["default"].reply_loss is None


def test_features_see_neither_the_characters_words_nor_the_future():
    one = list(corpus_decisions(dialogue("A:hi", "x:secret", "B:there", "y:one", "C:more")))
    other = list(corpus_decisions(dialogue("A:hi", "x:public", "B:there", "z:two")))
    assert [d.context for d in one[:4]] == [d.context for d in other]
    assert one[0].context == next(corpus_decisions(dialogue("Z:else"))).context
    assert [d.following == END for d in other] == [False, False, False, True]


def test_too_many_acts_and_only_greetings_are_refused():
    with pytest.raises(InputError, match="201 character acts"):
        compare([dialogue(*(f"act{n}" for n in range(201)))], shop(1, 0))
    with pytest.raises(InputError, match="no decision"):
        compare([dialogue("greet")], shop(1, 0))
