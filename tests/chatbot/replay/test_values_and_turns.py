"""Values, given turns and other speakers: in demonstrations, scripts and the wizard."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.authoring.wizard import Wizard
from chatbot.engine.conversation import Conversation
from chatbot.teaching.commands import TEACHING, teaching
from chatbot.teaching.export import save_demonstration, save_script
from dialogues.domain.acts import TURN, Heard
from dialogues.domain.facts import format_given, parse_given
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.act_values import heard_of, written_acts
from dialogues.transcripts.corpus import format_corpus
from dialogues.transcripts.demonstrations import demonstrations_in, own_demonstrations
from dialogues.transcripts.notation import parse_turn

EXAMPLES = Path(__file__).parents[3] / "examples"
MERCHANT, COMPANION = Game(EXAMPLES / "merchant"), Game(EXAMPLES / "companion")
ORDER = "Traveller: {buy(count=3, item=potion), buy(item=rope)}"


@pytest.fixture
def written(tmp_path):
    def write(text, name="a.txt"):
        (tmp_path / name).write_text(text.replace("|", "\n"), "utf-8")
        return tmp_path / name

    return write


def shown(path, game):
    ((demonstration,),) = demonstrations_in(path, game).values()
    return demonstration


def decided(demonstration):
    return [decision[:2] for decision in demonstration.decisions]


def played(talk):
    turns = dict.fromkeys(line.turn for line in talk.lines)
    return [(line.state, line.act) for turn in turns for line in turn.decisions]


@pytest.mark.parametrize("name", ["patient", "companion", "merchant"])
def test_the_examples_scripts_pass(cuetalk, name):
    ran = cuetalk("replay", EXAMPLES / name)
    assert ran.status == 0, ran


@given(st.text(' a,;:=?()[]{}"“”\\é', min_size=1, max_size=12).map(str.strip).filter(bool))
def test_any_text_reads_back(text):
    domain = COMPANION.scene("camp").domain
    fillings = domain.filling("introduce", {"name": text}), domain.filling("declare", {}, "cause")
    heard = replace(Heard.exactly("introduce", "declare"), fillings=fillings)
    turn = parse_turn("player", "words {" + ", ".join(written_acts(heard)) + "}")
    assert heard_of(turn.acts, turn.unsure, domain) == heard
    assert parse_given(format_given({"name": text, "seen": True})) == {"name": text, "seen": "yes"}


@pytest.mark.parametrize(
    ("reply", "acts"),
    [
        ("Mara: {sell}|Mara: {quote}", "wait sell wait quote"),
        ("Mara: {ack}|Mara: {sell}|Mara: {wait}|Mara: {quote}", "wait ack sell wait quote"),
        ("Mara: {wait}|Mara: {quote}|Mara: {wait}", "wait wait quote wait"),
    ],
)
def test_each_request_gets_its_own_turn(written, reply, acts):
    decisions = shown(written(f"{ORDER}|{reply}"), MERCHANT).decisions
    assert [decision.act for decision in decisions] == acts.split()
    named = MERCHANT.scene("stall").domain.facts.named
    assert [named(decisions[at].state.facts)["cost"] for at in (1, -1)] == [36, 3]


@pytest.mark.parametrize(
    ("game", "lines", "message"),
    [
        (MERCHANT, "Traveller: {buy(item=potoin)}", "Did you mean 'potion'"),
        (MERCHANT, "Traveller: {buy(count=100)}", "from 1 to 99"),
        (MERCHANT, "Traveller: {buy(bid=?)}", "Unknown value of the act buy"),
        (MERCHANT, "Traveller: {buy(count=1, count=2)}", "once"),
        (MERCHANT, "Traveller: {buy(count=1, rope)}", "Write values as in"),
        (MERCHANT, "Mara: {sell(count=1)}", "Only a player's act"),
        (MERCHANT, ORDER + "|Mara: {ack}|Mara: {sell}|Mara: {sell}", "{wait}"),
        (COMPANION, "Brom: {warn}", "Brom does not say {warn}"),
        (COMPANION, "Bromm: {grumble}", "Unknown speaker"),
        (COMPANION, "@turn now", "alone"),
    ],
)
def test_a_mistake_is_named_at_its_line(written, game, lines, message):
    with pytest.raises(InputError) as raised:
        shown(written("Traveller: {greet}|" + lines), game)
    assert "a.txt:2" in str(raised.value) and message in str(raised.value)


def test_every_format_shows_the_same(written):
    act = 'declare(cause="home; and (why?) kin")'
    text = f"Traveller: {{{act}}}|Wren: {{approve}}|@turn|Brom: {{grumble}}|@turn"
    first = shown(written(text), COMPANION)
    given_turns = [act for state, act in decided(first) if state.heard == TURN and not state.last]
    assert given_turns == ["grumble", "wait"]
    cell = act.replace('"', '""')
    sheet = f'speaker,act|Traveller,"{cell}"|Wren,approve|,@turn|Brom,grumble|,@turn'
    corpus = format_corpus([first.transcript])
    assert json.loads(corpus)["turns"][2] == {"turn": True}
    for path in (written(sheet, "a.csv"), written(corpus, "a.jsonl")):
        other = shown(path, COMPANION)
        assert decided(other) == decided(first)
        assert other.transcript.turns[3].speaker.name == "Brom"


@pytest.mark.parametrize(
    ("lines", "message", "mended"),
    [
        ("@set dragon_seen|@turn", "Expected silence, but got {warn}", "Brom: {grumble}"),
        ("Traveller: {mock}|Wren: {bristle}|Wren: {defend}", "but Brom did", "Brom: "),
        ("@turn|Wren: {warn}", "the turn had ended", ""),
    ],
)
def test_a_script_checks_silence_and_speakers(cuetalk, written, lines, message, mended):
    arguments = "replay", (path := written(lines)), "--game", COMPANION.folder
    ran = cuetalk(*arguments)
    assert ran.status == 1 and message in ran.out
    cuetalk(*arguments, "--update")
    assert mended in path.read_text("utf-8")
    assert cuetalk(*arguments).status == (0 if mended else 1)


@pytest.mark.parametrize(
    ("acts", "status"),
    [("buy(item=potion, count=3)", 0), ("buy", 0), ("buy(item=potion)", 1), ("buy(count=3)", 1)],
)
def test_a_script_checks_the_values_heard(cuetalk, written, monkeypatch, acts, status):
    heard = heard_of(("buy(count=3, item=potion)",), False, MERCHANT.scene("stall").domain)
    monkeypatch.setattr(Conversation, "understand", lambda *_: heard)
    ran = cuetalk("replay", written(f"Traveller: potions {{{acts}}}"), "--game", MERCHANT.folder)
    assert ran.status == status
    assert ("understood as {buy(count=3, item=potion)}" in ran.out) == bool(status)


def test_saved_conversations_keep_turns_facts_and_speakers(open_world, cuetalk):
    talk = Conversation(open_world(game=COMPANION), "camp", facts={"cause": "home, kin"})
    talk.act("introduce", values=[{"name": 'Ash "{the}" (2nd)'}])
    talk.set_facts({"dragon_seen": True})
    talk.give_turn()
    talk.act("doubt")
    script = save_script(talk)
    assert "@set dragon_seen\n@turn\nWren: {warn}\nBrom: {grumble}\n" in script.read_text("utf-8")
    assert cuetalk("replay", script, "--game", COMPANION.folder).status == 0
    assert decided(shown(save_demonstration(talk), COMPANION)) == played(talk)[:-1]


@pytest.mark.parametrize("acts", [("buy", "buy", "browse"), ("buy", "bye", "browse")])
def test_saved_conversations_keep_several_requests(open_world, cuetalk, acts):
    talk = Conversation(open_world(game=MERCHANT), "stall", facts={"gold": 100})
    talk.act(*acts, values=[{"count": 3, "item": "potion"}, {}, {}])
    script = save_script(talk)
    assert "{buy(count=3, item=potion), " in script.read_text("utf-8")
    assert cuetalk("replay", script, "--game", MERCHANT.folder).status == 0
    assert decided(shown(save_demonstration(talk), MERCHANT)) == played(talk)


def test_a_teacher_gives_the_turn(open_world):
    session = teaching(player := open_world(game=COMPANION, teaching=True))
    session.take_up(talk := Conversation(player, "camp"))
    assert "nothing to bring up" in str(TEACHING["turn"].run(session, ""))
    talk.set_facts({"dragon_seen": True})
    TEACHING["turn"].run(session, "")
    assert [line.said for line in talk.lines] == ["greet", "warn", "grumble"]


def test_the_wizard_saves_what_its_author_saw(tmp_path):
    game = Game(shutil.copytree(COMPANION.folder, tmp_path / "game"))
    wizard, seen = Wizard(game, "camp", True, "human", 0), []
    lines = "|@turn||{introduce(name=Ash), mock}|welcome||bristle|defend||@set dragon_seen|@turn"
    for line in f"{lines}|warn|quit".split("|"):
        if not wizard.dialogue.players_turn:
            seen.append((wizard.dialogue.state, line or "wait"))
        wizard.enter(line)
    assert "Brom: She's worth ten of you. {defend}" in wizard.saved.path.read_text("utf-8")
    assert decided(*own_demonstrations(game, "camp")) == seen


DRAGON = """
--- nothing to say
@turn
Traveller: {share}
Wren: {thank}
@turn
--- a dragon comes
Traveller: {share}
Wren: {thank}
@turn
@set dragon_seen
@turn
Wren: {warn}
--- a dragon is there
@given dragon_seen
@turn
Wren: {warn}
Traveller: {share}
Wren: {thank}
Wren: {wait}
"""


def test_three_demonstrations_teach_when_to_speak_up(tmp_path, cuetalk, open_world):
    folder = shutil.copytree(COMPANION.folder, tmp_path / "game")
    scene = folder / "scenes/camp.yaml"
    scene.write_text(scene.read_text("utf-8").partition("rules:")[0], "utf-8")
    (folder / "demos").mkdir()
    (folder / "demos/camp.txt").write_text(DRAGON, "utf-8")
    assert cuetalk("train", "--game", folder).status == 0
    player = open_world(game=Game(folder))
    for shares in range(3):
        talk = Conversation(player, "camp")
        for _ in range(shares):
            assert [line.said for line in talk.act("share")[1:]] == ["thank"]
        assert not talk.give_turn()
        talk.set_facts({"dragon_seen": True})
        assert [line.said for line in talk.act("share")[1:]] == ["thank"]
        assert [line.said for line in talk.give_turn()] == ["warn"]
