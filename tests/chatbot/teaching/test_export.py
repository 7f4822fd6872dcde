import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.teaching.coach import Coach
from chatbot.teaching.export import save_demonstration, save_script
from chatbot.teaching.lessons import not_what_i_meant
from dialogues.transcripts.demonstrations import demonstrations_in
from dialogues.transcripts.notation import parse_notation


def character_acts(path, game):
    (script,) = parse_notation(path.read_text("utf-8"), path, game.cast)
    return [turn.acts[0] for turn in script.turns if turn.by == "character"]


def test_a_script_saved_in_mid_teaching_passes_with_no_profile(
    open_world, mission, cuetalk, monkeypatch, tmp_path
):
    player = open_world("seed", teaching=True, seed=7)
    talk = Conversation(player, "4")
    take_cue(talk, -2)
    talk = Conversation(player, "3")
    talk.say("where are the plans?")
    take_cue(talk, -2)
    not_what_i_meant(talk, talk.say("bananas {x}")[0], "job")
    path = save_script(talk)
    assert character_acts(path, mission) == [line.act for line in talk.lines if line.act]
    monkeypatch.setenv("CUETALK_HOME", str(tmp_path / "elsewhere"))
    assert cuetalk("replay", path).status == 0
    rows = path.read_text("utf-8").splitlines()
    path.write_text("\n".join(row for row in rows if not row.startswith("@lesson")), "utf-8")
    assert cuetalk("replay", path).status == 1


@pytest.mark.parametrize("learner", ["default", "paper"])
def test_a_script_from_blank_explores_the_same_way(open_world, mission, cuetalk, learner):
    coach = Coach(
        Conversation(open_world(blank=True, explore=True, teaching=True, learner=learner), "5")
    )
    list(coach.simulate(3))
    path = save_script(coach.talk)
    assert character_acts(path, mission) == [line.act for line in coach.talk.lines if line.act]
    assert cuetalk("replay", path).status == 0


def test_a_saved_demonstration_can_be_trained_on(open_world, mission):
    talk = Conversation(open_world(), "5")
    for text in ("hello: {there}", "we need the mould", "bye"):
        talk.say(text)
    first, second = save_demonstration(talk), save_demonstration(talk)
    (shown,) = demonstrations_in(first, mission)["5"]
    said = [decision.act for decision in shown.decisions if decision.act != "wait"]
    assert (
        said == [line.act for line in talk.lines if line.act][1:] and "inform(find_mould)" in said
    )
    assert first != second
