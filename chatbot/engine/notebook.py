"""What the player has learned: the ideas grasped, and each goal told and topic explained.

Tellings are read from the stored transcripts, so a line that was taken back is not among them.
"""

from collections import defaultdict

from chatbot.engine.conversation import Conversation
from chatbot.engine.events import NotebookEntry
from chatbot.engine.ideas import grasped_in, ideas_of
from chatbot.engine.player import Player
from chatbot.engine.views import PlayerIdea
from dialogues.domain.acts import ELABORATE, goal_of, topic_of
from dialogues.files.text import printable
from dialogues.game.placeholders import filled
from dialogues.game.scene import Scene

NOTHING_MORE = "elaborate_nothing"
"""In the key of a line that only says that there is nothing to add."""


def notebook_ideas(talk: Conversation) -> list[PlayerIdea]:
    """Those grasped in this conversation, and in the story so far."""
    in_story = (idea for idea in ideas_of(talk.player, talk.scene.language) if idea.known)
    return list(dict.fromkeys([*grasped_in(talk), *in_story]))


def notebook(player: Player, language: str, current: int = 0) -> list[NotebookEntry]:
    """Of the story and the `current` visit, newest first. A first telling has its details."""
    game, files = player.game, player.game.files(language)
    tellings: dict[tuple[str, str], list[str]] = {}
    subjects: dict[int, list[str]] = defaultdict(list)
    for visit, scene, act, key, text in player.visits.spoken(
        player.progress.visits_before, current
    ):
        if goal_of(act) or topic_of(act):
            subjects[visit] = tellings.setdefault((scene, act), [text])
        elif act == ELABORATE and NOTHING_MORE not in key and text not in subjects[visit]:
            subjects[visit].append(text)
    entries = []
    for (scene, act), texts in reversed(tellings.items()):
        if scene in game.scene_ids and texts[0]:
            entries.append(_entry(files.scene(scene), act, *texts))
    return entries


def _entry(scene: Scene, act: str, telling: str, *after: str) -> NotebookEntry:
    """A secret is kept in the character's words, without the author's name for it."""
    known = scene.file.goals.get(goal_of(act)) or scene.topics.get(topic_of(act))
    spec = scene.domain.spec(act)
    title = known.title if known and spec and not spec.hidden else ""
    title = filled(title, scene.values(scene.domain.opening()))
    text = printable(" ".join([telling, *after]))
    return NotebookEntry(title[:1].upper() + title[1:], scene.speaker(act).name, text)
