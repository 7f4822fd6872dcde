import pytest

from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.understanding.library import forget_libraries
from dialogues.understanding.listener import Listener

TOPICS = """\
kiln:
  names: [kiln]
  examples: [how hot does the oven get]
  replies: [It bakes the pots., {text: It is cold today., if: told(clay), tags: [joke]}]
  more: [It takes a day to cool.]
"""
FILES = {
    "topics/pottery.yaml": TOPICS,
    "translations/fr/topics/pottery.yaml": "kiln: {names: [four], replies: [Il cuit., Froid.]}\n",
}


@pytest.fixture
def folder(game_of, goals):
    scenes = goals(clay="where is the clay"), goals(glaze="which glaze is the shiniest")
    return game_of(*scenes, files=FILES).folder


def started(folder, language=None):
    forget_libraries()
    game = Game(folder, language)
    return game, Listener(game, "a")


def test_a_second_start_parses_no_topics_and_no_other_scene(folder):
    (first, cold), (second, warm) = started(folder), started(folder)
    for text in ("what is a kiln", "which glaze is the shiniest", "any clay here?"):
        assert warm.hear(text) == cold.hear(text)
    assert dict(second.scene("a").topics) == first.scene("a").topics
    parsed = {document.path.relative_to(folder).as_posix() for document in second.documents_read}
    assert parsed == {"game.yaml", "scenes/a.yaml", "characters/a.yaml"}


@pytest.mark.parametrize(
    ("language", "relative", "text", "act"),
    [
        ("en", "topics/pottery.yaml", TOPICS.replace("[kiln]", "[zorb]"), "about(kiln)"),
        ("en", "topics/new.yaml", "zorb: {names: [zorb], replies: [A ball.]}", "about(zorb)"),
        ("en", "examples/a.yaml", "clay: [zorb]", "clay"),
        ("en", "characters/a.yaml", "name: Bo\nhears: {roll: {examples: [zorb]}}", "roll"),
        ("fr", "translations/fr/topics/pottery.yaml", "kiln: {names: [zorb]}", "about(kiln)"),
    ],
)
def test_an_edit_is_noticed(folder, language, relative, text, act):
    assert started(folder, language)[1].hear("zorb").acts != (act,)
    (folder / relative).parent.mkdir(exist_ok=True)
    (folder / relative).write_text(text)
    assert started(folder, language)[1].hear("zorb").acts == (act,)


def test_an_edit_to_another_scene_is_noticed(folder):
    line, path = "which glaze is the shiniest", folder / "scenes/b.yaml"
    assert started(folder)[1].hear(line).near == ("b.glaze",)
    path.write_text(path.read_text().replace("glaze:", "shine:"))
    assert started(folder)[1].hear(line).near == ("b.shine",)


def test_a_file_edited_during_a_start_is_not_stored_as_the_new_one(folder):
    game = Game(folder)
    assert game.scene("a").topics["kiln"].names == ("kiln",)
    (folder / "topics/pottery.yaml").write_text(TOPICS.replace("[kiln]", "[zorb]"))
    Listener(game, "a")
    assert started(folder)[0].scene("a").topics["kiln"].names == ("zorb",)


def test_a_new_mistake_is_reported_at_its_line(folder):
    started(folder)
    (folder / "topics/pottery.yaml").write_text(TOPICS.replace("more:", "moar:"))
    with pytest.raises(InputError, match=r"pottery\.yaml:5: Unknown key 'moar'"):
        started(folder)


def test_any_one_damaged_file_of_the_cache_is_made_again(folder, home):
    expected = started(folder)[1].hear("is the oven hot")
    paths = list(home.rglob("*.npz"))
    assert len(paths) == 2
    for path in paths:
        path.write_bytes(path.read_bytes().replace(b"oven", b"oops"))
        assert started(folder)[1].hear("is the oven hot") == expected
