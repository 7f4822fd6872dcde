"""Everything that a line can mean in a scene, gathered from the language and the game."""

import sys
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

from dialogues.domain import acts
from dialogues.errors import InputError
from dialogues.game.act_schema import AnswerEntry, Goal, HearsEntry, TopicEntry
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.topics import StoredTopic
from dialogues.game.values import text_of
from dialogues.language_packs import excludes_english
from dialogues.understanding import cache
from dialogues.understanding.classifier import NOTHING, PossibleMeaning, Role
from dialogues.understanding.index import MeaningTexts
from dialogues.understanding.language import language_of
from dialogues.understanding.library import Library, library_key, shared_library
from dialogues.understanding.pools import POOLED_ACTS, pool
from dialogues.understanding.slots import without_values

SMALL_TALK_KINDS = ("joke", "compliment", "insult", "sorry")
"""The kinds of small talk, as `Heard.shade` names them. A `hears` entry makes one an act."""
MOODS = ("pleased", "bored", "uneasy", "disbelief", "agreement", "personal")
"""Kinds of remark, each with its own reaction."""
COMPLAINTS = {"long": acts.REPEAT, "misunderstood": acts.NO}
"""Each kind of complaint about the character's last line, with the act that it counts as."""
ELSEWHERE = f"{acts.OTHER}:elsewhere:"
"""The prefix of the label of another scene's goal. SCENE.GOAL follows it."""
CHAPTER = 24
"""Scenes share an index in groups of this many, so that a long game is never read whole."""
_PREPARING = threading.Lock()
"""Preparing two scenes at once is no quicker, and takes twice the memory."""


def prepared(game: Game, scene: Scene) -> tuple[list[PossibleMeaning], Library]:
    """All that a line can mean in a scene, and the library that it shares with its chapter.

    They are cached with the scene's topics, so a start parses neither other scenes nor topic files.
    Added topics are left out.
    """
    with _PREPARING:
        return _prepared(game.original, scene.original)


def _prepared(game: Game, scene: Scene) -> tuple[list[PossibleMeaning], Library]:
    language = language_of(scene.language)

    def entries() -> list[MeaningTexts]:
        return shared_entries(game, chapter_of(game, scene))

    def make() -> cache.Arrays:
        meanings, shared = meanings_of(scene, chapter_of(game, scene)), entries()
        key = library_key(shared, language)
        library = shared_library(key, language, lambda: shared)
        # Texts that the library holds are stored as their number there.
        numbers = {texts: number for number, texts in enumerate(library.entries)}
        rows = [
            (m.label, m.role, numbers.get(m.entry, m.entry), m.local, m.hidden) for m in meanings
        ]
        return {"scene": cache.as_json([key, rows, scene.topics_to_store()])}

    files = game.digest(chapter_ids(game, scene))
    arrays = cache.cached([scene.id, scene.language, language.digest, files], make)
    key, rows, topics = cache.from_json(arrays["scene"])
    library, meanings = shared_library(key, language, entries), []
    stored = (StoredTopic(tuple(names), *rest) for names, *rest in topics.values())
    scene.use_stored_topics(
        dict(zip(map(sys.intern, topics), map(library.shared, stored), strict=True))
    )
    for label, role, texts, local, hidden in rows:
        entry = library.entries[texts] if isinstance(texts, int) else MeaningTexts.of(texts)
        meanings.append(library.shared(PossibleMeaning(label, Role(role), entry, local, hidden)))
    return meanings, library


def added_meanings(scene: Scene) -> Iterator[PossibleMeaning]:
    for topic in scene.added_topics:
        if topic.is_heard_in(scene.language):
            entry = MeaningTexts(topic.examples, (topic.reply,))
            yield PossibleMeaning(acts.about(topic.id), Role.TOPIC, entry, private=True)


def chapter_ids(game: Game, scene: Scene) -> list[str]:
    """The scenes that share an index with this one, itself included."""
    first = game.file.scenes.index(scene.id) // CHAPTER * CHAPTER
    return game.file.scenes[first : first + CHAPTER]


def chapter_of(game: Game, scene: Scene) -> list[Scene]:
    """Those of them that can be read: a mistake in another scene must not stop this one."""
    found = []
    for scene_id in chapter_ids(game, scene):
        with suppress(InputError):
            found.append(game.scene(scene_id))
    return found


def shared_entries(game: Game, chapter: list[Scene]) -> list[MeaningTexts]:
    """The entries of a chapter's shared index, which are nearly all that its scenes need."""
    topics: dict[int, TopicEntry] = {}
    for scene in chapter:
        with suppress(InputError):
            topics |= {id(found.entry): found.entry for found in scene.declared_topics.values()}
    written = (meaning.entry for scene in chapter for meaning in _written(scene))
    named = (_topic(topic) for topic in topics.values() if topic.names or topic.examples)
    names = (*POOLED_ACTS, *SMALL_TALK_KINDS, *MOODS, *COMPLAINTS)
    pools = (MeaningTexts(pool(game.language, name)) for name in names)
    return list(chain(pools, written, named))


def meanings_of(scene: Scene, chapter: list[Scene]) -> list[PossibleMeaning]:
    found = list(_written(scene))
    wider = len(scene.topics) > len(scene.file.topics)
    for name, topic in scene.topics.items():
        said = (tuple(w.text for w in some) for some in (topic.speech.replies, topic.speech.more))
        title = scene.declared_topics[name].entry.title
        entry = MeaningTexts(_topic_examples(topic.names, title, topic.examples), *said)
        local = wider and name in scene.file.topics
        found.append(PossibleMeaning(acts.about(name), Role.TOPIC, entry, local, topic.spec.hidden))
    found += _small_talk(scene, found)
    return [*found, *_elsewhere(scene, chapter)]


def _written(scene: Scene) -> Iterator[PossibleMeaning]:
    for meaning in _as_written(scene):
        if (spec := scene.domain.hears.get(meaning.label)) and spec.fills:
            examples = (without_values(one, scene.domain.facts) for one in meaning.entry.examples)
            meaning = meaning._replace(entry=meaning.entry._replace(examples=tuple(examples)))
        yield meaning


def _as_written(scene: Scene) -> Iterator[PossibleMeaning]:
    """The scene's goals, answers and acts. A general act also gets the language's examples."""
    for name, goal in scene.file.goals.items():
        yield PossibleMeaning(name, Role.GOAL, _goal(goal))
    for name, heard in scene.hears.items():
        if name in POOLED_ACTS:
            # One entry, or a single added example would weigh as much as the whole pool.
            entry = MeaningTexts((*pool(scene.language, name), *heard.examples))
            yield PossibleMeaning(name, Role.CHAT if name == acts.OTHER else Role.GENERAL, entry)
            continue
        if name in SMALL_TALK_KINDS:
            yield PossibleMeaning(name, Role.GENERAL, MeaningTexts(pool(scene.language, name)))
        if heard.examples:
            yield PossibleMeaning(name, Role.OWN, _own(name, heard, scene.language))


def _own(name: str, heard: HearsEntry | AnswerEntry, language: str) -> MeaningTexts:
    """A player's act has no reply to match a line against, so its name and `does` stand in."""
    label = getattr(heard, "label", "")
    opening = "" if excludes_english(language) else "I want to "
    called = f"{opening}{name.rpartition('.')[2].replace('_', ' ')} {heard.does}"
    return MeaningTexts(tuple(filter(None, (*heard.examples, label))), (called,))


def _goal(goal: Goal) -> MeaningTexts:
    said = (tuple(map(text_of, some)) for some in ((*goal.replies, *goal.hints), goal.more))
    return MeaningTexts((goal.title, goal.topic, *goal.examples), *said)


def _topic(topic: TopicEntry) -> MeaningTexts:
    said = (tuple(map(text_of, some)) for some in (topic.replies, topic.more))
    return MeaningTexts(_topic_examples(topic.names, topic.title, topic.examples), *said)


def _topic_examples(names: Sequence[str], title: str, examples: Sequence[str]) -> tuple[str, ...]:
    """The title counts as an example, since players repeat what the character offered."""
    return tuple(filter(None, (*names, *examples, title)))


def _small_talk(scene: Scene, written: list[PossibleMeaning]) -> Iterator[PossibleMeaning]:
    """Small talk, complaints and moods. If most of an act's examples are in a pool, it gets it."""
    language = language_of(scene.language)
    own = [
        (meaning.label, set(map(language.words, meaning.entry.examples)))
        for meaning in written
        if meaning.role == Role.OWN and "." not in meaning.label
    ]
    for name in (*SMALL_TALK_KINDS, *COMPLAINTS):
        if name in SMALL_TALK_KINDS and name in scene.hears:
            continue
        entry = MeaningTexts(pool(scene.language, name))
        lines = set(map(language.words, entry.examples)) if own else set()
        owner = next((act for act, said in own if 2 * len(said & lines) >= len(said)), None)
        yield PossibleMeaning(
            owner or f"{COMPLAINTS.get(name, acts.OTHER)}:{name}", Role.GENERAL, entry
        )
    for name in MOODS:
        yield PossibleMeaning(
            f"{acts.OTHER}:{name}", Role.MOOD, MeaningTexts(pool(scene.language, name))
        )


def _elsewhere(scene: Scene, chapter: list[Scene]) -> Iterator[PossibleMeaning]:
    """Other scenes' goals. For each id, this character's scenes come first, then the nearest.

    A goal that is hidden, conditional or personal to another character is labelled "none of these",
    so that the player is not sent there.
    """
    place = chapter.index(scene)
    seen = set(scene.file.goals)
    language = language_of(scene.language)
    same_character = [other.file.character == scene.file.character for other in chapter]
    for number in sorted(
        range(len(chapter)), key=lambda n: (not same_character[n], abs(n - place))
    ):
        other = chapter[number]
        for name, goal in other.file.goals.items():
            if name not in seen:
                seen.add(name)
                roles = language.questions.labels_in(language.words(goal.topic))
                personal = "mine" in roles and not same_character[number]
                private = goal.hidden or goal.only_if or personal
                label = NOTHING if private else f"{ELSEWHERE}{other.id}.{name}"
                yield PossibleMeaning(label, Role.ELSEWHERE, _goal(goal))


def without_examples(
    meanings: Iterable[PossibleMeaning], held_out: Collection[str]
) -> Iterator[PossibleMeaning]:
    """The meanings without some of the scene's own examples, for cross-validation."""
    for meaning in meanings:
        if meaning.role == Role.ELSEWHERE:
            yield meaning
        elif kept := tuple(text for text in meaning.entry.examples if text not in held_out):
            yield meaning._replace(entry=meaning.entry._replace(examples=kept))
