"""The way through a story, as a player at `--plain` finds it."""

import json

import pytest

from chatbot.engine.commands import playing
from chatbot.engine.story import Story
from dialogues.game.loading import Game

WIN = ["how do I get in", "bye", ""]
WAYS = ("Take the stairs.", "Up the stairs.", "The stairs will do.")


@pytest.fixture
def play(cuetalk, keep):
    def run(*typed, options=()):
        ran = cuetalk("--game", keep, "--plain", *options, stdin="".join(f"{t}\n" for t in typed))
        assert ran.status == 0, ran.err
        return ran.out + ran.err

    return run


@pytest.fixture
def progress(open_world, keep):
    def read():
        player = open_world("default", Game(keep))
        player.profile.close()
        return player.progress

    return read


def edit(folder, pattern, *pairs):
    for path in folder.glob(pattern):
        text = path.read_text(encoding="utf-8")
        for old, new in pairs:
            text = text.replace(old, new)
        path.write_text(text, encoding="utf-8")


def test_facts_carry_into_narration_and_choose_the_ending(play):
    first = play("/do pay", "paint it red", *WIN)
    assert "You have 3 coins." in first and "A red flag" in first
    assert first.index("You hold nothing.") < first.index("You hold a pass.")
    last = play("/do Pay a coin", "/do pay", *WIN, *WIN)
    assert "Penniless" in last and "You walk home." in last and "The cell" not in last


def test_a_lost_scene_moves_on_only_by_a_branch(play):
    assert "try again" in play("bye", "")
    out = play("/do pay", "/do pay", "bye", "", "bye", "")
    assert all(words in out for words in ("the story goes on", "Too bad.", "The door shuts."))
    assert "The yard" not in out and "flag" not in out


def test_retry_restart_and_resume_apply_no_effect_twice(play, progress):
    play("/do pay", "/retry", "/retry")
    assert progress().facts["coins"] == 2
    play("/hint")
    assert progress().facts["coins"] == 2
    play("/restart", "/do pay")
    assert progress().facts["coins"] == 2


def test_play_outside_the_story_reads_its_facts_and_changes_nothing(play, progress, cuetalk, keep):
    play("how do I get in")
    before = progress()
    assert "You hold a pass." in play("/do pay", *WIN, options=["--scene", "hall"])
    ran = cuetalk("--game", keep, "--jsonl", stdin='{"act": "pay"}\n')
    assert json.loads(ran.out.splitlines()[-1])["facts"]["has_pass"]
    assert progress() == before


def test_a_hidden_goal_is_never_named(play):
    out = play("/goals", "/hint", "help", "qzxv", "qzxv", *WIN, "/hint", *WIN, *WIN)
    assert "What you found" in out and "tunnel" not in out.lower()


def test_actions_are_listed_and_a_wordless_act_is_described(play):
    out = play("/do", "/do knock", "/do fly")
    assert "Pay a coin (/do pay)" in out and "Bea chooses to shrug" in out and "cannot do" in out


def test_the_tint_follows_the_facts_within_a_scene(open_world, keep):
    story = Story(open_world(game=Game(keep)))
    story.begin()
    talk = story.talk()
    assert story.tint() == ""
    talk.act("paint")
    story.follow(talk)
    assert story.tint() == "#ff0000"


def test_swapped_scenes_are_both_played(play, keep):
    play("how do I get in")
    edit(keep, "game.yaml", ("[gate, yard,", "[yard, gate,"))
    assert "== The yard" in play("bye", "")


def test_wordings_go_on_in_turn_after_a_quit(play):
    heard = [play("/restart", "how do I get in").rpartition("Bea")[2] for _ in WAYS]
    assert all(any(way in out for out in heard) for way in WAYS)


def test_a_new_topic_file_is_picked_up_in_play(open_world, keep):
    session = playing(open_world(game=Game(keep)))
    session.run("visit", "gate")
    session.enter("/do pay")
    (keep / "topics").mkdir()
    (keep / "topics/all.yaml").write_text("topics: {well: {names: [well], replies: [Deep.]}}")
    assert session.run("refresh")
    assert session.talk.act("about(well)") and session.talk.facts["coins"] == 2


def rename_goal(keep, was):
    edit(keep, "scenes/*", ("  way:\n", "  route:\n" + "    was: way\n" * was))
    edit(keep, "demos/*", ('"way"', '"route"'), ("(way)", "(route)"))


def rename_scene(keep, was):
    edit(keep, "game.yaml", ("yard", "court"))
    edit(keep, "scenes/yard.yaml", ("character:", "was: [yard]\n" * was + "character:"))
    edit(keep, "demos/*", ('"yard"', '"court"'))
    for name in ("scenes/yard.yaml", "demos/yard.jsonl", "model/yard.json"):
        (keep / name).rename(keep / name.replace("yard", "court"))


def rename_character(keep, was):
    (keep / "characters/bea.yaml").unlink()
    (keep / "characters/beatrice.yaml").write_text("name: Bea\n" + "was: bea\n" * was)
    edit(keep, "scenes/*", ("character: bea", "character: beatrice"))


def teach_a_shrug(play, cuetalk, keep):
    play(*WIN, "how do I get in")
    lesson = "/act way\n/add shrug always\n"
    assert cuetalk("teach", "--game", keep, "--scene", "yard", stdin=lesson).status == 0


@pytest.mark.parametrize("rename", [rename_goal, rename_scene, rename_character])
def test_progress_transcript_and_lessons_follow_a_rename(play, cuetalk, keep, rename):
    teach_a_shrug(play, cuetalk, keep)
    rename(keep, was=True)
    resumed, _, afresh = play("/goals", "/restart", "how do I get in").partition("(done)")
    assert "== The yard" in resumed and "no longer has" not in resumed + afresh
    assert "You: how do I get in" in afresh and "chooses to shrug" in afresh
    assert "The gate: The way in" in play("bye", "", *WIN)


@pytest.mark.parametrize("rename", [rename_goal, rename_scene, rename_character])
def test_without_was_the_player_is_told_once(play, cuetalk, keep, rename):
    teach_a_shrug(play, cuetalk, keep)
    rename(keep, was=False)
    assert "no longer has" in play()
    assert "no longer has" not in play()


def test_published_lessons_follow_a_rename(play, cuetalk, keep, tmp_path):
    teach_a_shrug(play, cuetalk, keep)
    model = tmp_path / "published"
    assert cuetalk("profile", "publish", "default", "--game", keep, "--out", model).status == 0
    rename_goal(keep, was=True)
    rename_character(keep, was=True)
    options = ["--model", model, "--scene", "yard", "--profile", "new"]
    assert "chooses to shrug" in play("how do I get in", options=options)


@pytest.mark.parametrize("rename", [rename_goal, rename_scene, rename_character])
def test_publishing_again_after_a_rename_adds_no_copy(play, cuetalk, keep, tmp_path, rename):
    def published():
        assert cuetalk("profile", "publish", "--game", keep, "--out", tmp_path / "out").status == 0
        held = json.loads((tmp_path / "out/taught.lessons.json").read_text())["characters"]
        return [len(taught["events"]) for taught in held.values()]

    teach_a_shrug(play, cuetalk, keep)
    once = published()
    rename(keep, was=True)
    assert published() == once
    play()
    assert published() == once
