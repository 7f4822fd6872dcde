"""What cues and lessons can do to a character with stated rules."""

import shutil
from pathlib import Path

import pytest

from chatbot.engine.options import Options
from chatbot.runtime import Runtime
from chatbot.teaching.corrections import Corrector
from dialogues.errors import InputError

COMPANION = Path(__file__).parents[3] / "examples/companion"


def acts(reply):
    return [line.act for line in reply.lines]


def frown(talk, line):
    talk.cue(-2, line.id, "act")


def test_a_frown_fades_what_a_rule_adds_and_never_its_reply():
    with Runtime(COMPANION) as runtime, runtime.open("camp") as talk:
        reply = talk.act("mock")
        assert acts(reply) == ["bristle", "defend"]
        frown(talk, reply.lines[1])
        for _ in range(5):
            reply = talk.act("mock")
            assert acts(reply) == ["bristle"]
            frown(talk, reply.lines[0])


@pytest.mark.parametrize(
    ("event", "after"), [("", []), (", event: take_cover", ["warn", "grumble"])]
)
def test_an_unprompted_act_fades_with_its_sequel_unless_it_raises_an_event(tmp_path, event, after):
    scene = shutil.copytree(COMPANION, tmp_path / "game") / "scenes/camp.yaml"
    scene.write_text(scene.read_text("utf-8").replace(", event: take_cover", event), "utf-8")
    with Runtime(tmp_path / "game") as runtime, runtime.open("camp") as talk:
        talk.set({"dragon_seen": True})
        reply = talk.turn()
        assert acts(reply) == ["warn", "grumble"]
        frown(talk, reply.lines[0])
        assert acts(talk.restart())[1:] + acts(talk.turn()) == after


@pytest.mark.parametrize("options", [{"blank": True, "explore": True}, {"learner": "paper"}])
def test_no_other_learner_replaces_a_reply(options):
    with Runtime(COMPANION, options=Options(**options)) as runtime, runtime.open("camp") as talk:
        for _ in range(6):
            reply = talk.act("share")
            assert acts(reply)[0] == "thank"
            frown(talk, reply.lines[0])
            talk.restart()


def test_a_lesson_reaches_only_where_no_rule_replies(tmp_path):
    scene = shutil.copytree(COMPANION, tmp_path / "game") / "scenes/camp.yaml"
    text = scene.read_text("utf-8").replace("  - {when: ask_past, say: withhold}\n", "")
    scene.write_text(text, "utf-8")
    with Runtime(tmp_path / "game") as runtime, runtime.open("camp") as talk:
        talk.act("ask_past")
        conversation = talk.session.talk
        corrector = Corrector(conversation, conversation.newest, "steady", "before")
        corrector.teach(corrector.propose("always"))
        assert acts(talk.act("ask_past"))[0] == "steady"
        talk.set({"trust": 4})
        assert acts(talk.act("ask_past"))[0] == "confide"
        with pytest.raises(InputError, match="cannot be taught"):
            Corrector(conversation, conversation.turn.decisions[0], "steady", "instead")


def test_the_missions_characters_bring_up_nothing_in_a_given_turn(mission):
    with Runtime() as runtime:
        for scene in mission.file.scenes:
            with runtime.open(scene) as talk:
                assert talk.turn().lines == []
                for act in (*mission.scene(scene).domain.goals[:2], "other"):
                    talk.act(act)
                    assert talk.turn().lines == []
