"""The mission's knowledge is whole in both languages, and right from every mouth."""

from collections import Counter
from pathlib import Path

import pytest

import dialogues
from dialogues.game.loading import Game

MISSION = Path(dialogues.__file__).parent / "games" / "mission"
ONE_SCENE_PER_CHARACTER = ["1", "2", "3", "5", "8", "9", "11"]


@pytest.fixture(scope="module")
def games():
    return {language: Game(MISSION, language) for language in ("en", "fr")}


def lines_of(topic):
    speech = topic.speech
    return {wording.text for wording in (*speech.replies, *speech.brief, *speech.more)}


@pytest.mark.parametrize("scene_id", ONE_SCENE_PER_CHARACTER)
def test_every_topic_is_translated(games, scene_id):
    english, french = (games[language].scene(scene_id).topics for language in ("en", "fr"))
    assert len(english) >= 200
    assert [name for name in english if lines_of(english[name]) & lines_of(french[name])] == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("scene_id", ONE_SCENE_PER_CHARACTER)
def test_a_name_stands_for_one_topic(games, language, scene_id):
    topics = games[language].scene(scene_id).topics.values()
    uses = Counter(name.casefold() for topic in topics for name in topic.names)
    assert [name for name, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("scene_id", ONE_SCENE_PER_CHARACTER)
def test_no_shared_reply_names_its_speaker(games, language, scene_id):
    scene = games[language].scene(scene_id)
    shared = [topic for topic in scene.topics.values() if topic.speech.shared]
    assert shared
    speaker = scene.character.name
    assert [topic.id for topic in shared if any(speaker in line for line in lines_of(topic))] == []
