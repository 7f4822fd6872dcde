import asyncio
import shutil

import pytest

from chatbot.authoring.wizard import Wizard
from chatbot.frontends.tui.authoring.wizard import WizardApp
from dialogues.domain.acts import inform
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations

USUAL = "ask_task||{departure}|departure||{ticket}|2|offer||{bye}|quit|"


@pytest.fixture
def act(cuetalk, game):
    def run(lines, *options):
        arguments = ("--game", game, "--human", *options)
        return cuetalk("wizard", *arguments, stdin=lines.replace("|", "\n"))

    return run


def acted(game):
    shown = (one.transcript for one in own_demonstrations(Game(game), "harbour"))
    return [one for one in shown if one.id.startswith("wizard")]


def test_each_dialogue_is_saved_and_learned_from(act, game, cuetalk):
    own = (game / "demos/harbour.txt").read_bytes()
    ran = act(USUAL + "ask_task||I need a ticket|Take mine. {inform(ticket)}|quit|ack")
    assert "agreed with 8 of your 8 decisions (100%)" in ran.out
    assert "agreed with 3 of your 4 decisions (75%)" in ran.out
    assert "unfinished dialogue was not saved" in ran.out
    first, second = acted(game)
    assert first.source == "human"
    said = [(turn.acts, turn.text) for turn in second.turns[2:4]]
    assert said == [(("ticket",), "I need a ticket"), (("inform(ticket)",), "Take mine.")]
    assert (game / "demos/harbour.txt").read_bytes() == own
    assert "stale" not in cuetalk("check", game).out


def test_a_scene_with_no_demonstrations(act, game):
    for name in ("demos", "model"):
        shutil.rmtree(game / name)
    assert "first dialogue" in act(USUAL, "--source", "model-written").out
    assert [one.source for one in acted(game)] == ["model-written"]
    assert (game / "model/harbour.json").exists()


def test_undo_discard_and_save(act, game):
    act("other|/discard|ack|/undo||{bye}|/undo|{help}|help|/save|/quit|" + USUAL)
    assert [[turn.acts[0] for turn in one.turns] for one in acted(game)] == [
        ["greet", "help", "help"]
    ]


def test_a_file_that_the_author_has_edited_is_kept(act, game):
    edited = "\ufeff# Mine\r\nSam: {ticket}\r\nNell: {inform(ticket)}".encode()
    (path := game / "demos/harbour.wizard.txt").write_bytes(edited)
    act(USUAL)
    assert path.read_bytes().startswith(edited + b"\r\n")
    assert len(own_demonstrations(Game(game), "harbour")) == 7


@pytest.mark.parametrize("line", ["ofer", "99", "/undo", "/x", "ack|" * 5 + "ack", "x" * 2001])
def test_a_bad_piped_line_stops_before_anything_is_misread(act, game, line):
    ran = act(f"{line}|{USUAL}")
    assert ran.status == 2 and "of the input" in ran.err and not acted(game)


def test_the_simulated_player_raises_what_was_never_shown(game):
    """With every early goodbye cut from the demonstrations, it is soon tried."""
    (game / "demos/harbour.txt").write_text(
        "Sam: {departure, ticket}\nNell: {inform(departure)}\nNell: {inform(ticket)}\n"
        "Sam: {bye}\nNell: {quit}\n"
    )
    wizard = Wizard(Game(game), "harbour", human=False, source="simulated", seed=1)
    assert "least sure" in wizard.aim
    domain, met = wizard.scene.domain, set()
    for _ in range(3):
        while not wizard.saved:
            state = wizard.dialogue.state
            asked, missing = next(iter(state.pending), ""), domain.missing(state.told)
            met.add((asked, bool(missing)))
            reply = {"": "wait", "bye": "help" if missing else "quit"}.get(asked, "ack")
            told = inform(asked) if asked in domain.goals else reply
            wizard.choose("clarify" if state.unsure else told)
        with pytest.raises(InputError, match="is saved"):
            wizard.undo()
        wizard.begin()
    assert {("bye", True), ("help", True)} <= met


def test_the_screen(game):
    async def drive():
        app = WizardApp(Wizard(Game(game), "harbour", human=True, source="human", seed=0))
        async with app.run_test(size=(80, 24)) as pilot:

            async def press(*keys):
                await pilot.press(*keys)
                await app.settled()
                return app.pages[-1].notice.text.plain

            assert "Unknown character act '[/]'" in await press(*"[/]", "enter")
            await press("8", "enter", "f7", "enter", *"{ticket}", "enter", "down", "down", "enter")
            news = await press(*"quit", "enter")
            assert "Saved in" in news and "would have agreed with 1 of your 3" in news
            assert await press("enter") == "" and app.status() == "demonstrations: 6"

    asyncio.run(drive())
    assert [turn.acts[0] for turn in acted(game)[0].turns] == [
        "greet", "ticket", "inform(ticket)", "quit",
    ]  # fmt: skip
