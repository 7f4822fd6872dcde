"""Giving topics their ids. Other files refer to an id, so a question keeps it across imports."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from chatbot.authoring.topic_sheets import Entry, NewTopic, TopicScope
from dialogues.files.problems import Problems
from dialogues.game.values import is_id
from dialogues.understanding.text import normalised

_ID_WORDS = 5
_MIN_SIMILARITY = 0.8
"""Two questions with the same answer count as one if they are this similar."""
_DISTINCTIVE_ANSWER_WORDS = 4
"""A shorter answer, such as "Yes.", may well answer an unrelated question too."""
_normalised = lru_cache(100_000)(normalised)


class ImportedTopic(NamedTuple):
    id: str
    scope: TopicScope
    file: str
    entry: Entry


def questions_of(entry: Entry) -> dict[str, str]:
    """A topic's examples, or else its names, each keyed by its normalised form."""
    texts = entry.get("examples") or entry.get("names") or ()
    return {_normalised(text): text for text in texts if isinstance(text, str)}


def slug(text: str, length: int) -> str:
    kept = "".join(letter if is_id(letter) else " " for letter in text.lower())
    return "_".join(kept.split())[:length] or "topic"


def numbered(stem: str, start: int = 1) -> Iterator[str]:
    return (f"{stem}_{number}" if number > 1 else stem for number in count(start))


class _TopicGroup:
    """The topics of a sheet that have the same questions but different scopes. They share an id."""

    def __init__(self, topic: NewTopic) -> None:
        self.topics, self.entry, self.id = list[NewTopic](), topic.entry(), ""
        self.questions = questions_of(self.entry)

    def overlaps(self, other: "_TopicGroup") -> bool:
        return any(a.scope.overlaps(b.scope) for a in self.topics for b in other.topics)


class TopicIds:
    """`earlier` is the sheet's topics at its last import, and `others` the rest of the game's."""

    def __init__(
        self,
        topics: Sequence[NewTopic],
        earlier: Sequence[ImportedTopic] = (),
        removed: Sequence[ImportedTopic] = (),
        others: Sequence[ImportedTopic] = (),
    ) -> None:
        """The id of a `removed` topic is not reused for another question: lessons may name it."""
        groups: dict[frozenset[str], _TopicGroup] = {}
        for topic in topics:
            fresh = _TopicGroup(topic)
            groups.setdefault(frozenset(fresh.questions), fresh).topics.append(topic)
        self._groups = list(groups.values())
        self._by_id: dict[str, list[_TopicGroup]] = defaultdict(list)
        self._by_question: dict[str, list[_TopicGroup]] = defaultdict(list)
        for group in self._groups:
            for question in group.questions:
                self._by_question[question].append(group)
        problems = Problems()
        self._check_sheet(problems)
        problems.raise_any()

        self._match_questions(earlier)
        self._match_game(others, earlier, problems)
        problems.raise_any()
        in_use = {one.id for one in others if one.entry.get("replies")}
        self._match_questions([one for one in removed if one.id not in in_use])
        self._match_reworded(earlier, lambda entry: _normalised(entry.get("names", [""])[0]))
        self._match_reworded(earlier, lambda entry: str(entry.get("replies", "")), _is_rewording)
        # An entry with no words only adds settings to a topic, so a new topic may take its id.
        declared = (one for one in others if one.entry.keys() & {"names", "examples", "replies"})
        self._name_the_rest({one.id for one in (*earlier, *removed, *declared)})

    def __iter__(self) -> Iterator[tuple[str, NewTopic]]:
        return ((one.id, topic) for one in self._groups for topic in one.topics)

    def _assign(self, group: _TopicGroup, topic_id: str) -> bool:
        if group.id or any(map(group.overlaps, self._by_id[topic_id])):
            return False
        group.id = topic_id
        self._by_id[topic_id].append(group)
        return True

    def _groups_asking(self, questions: Iterable[str]) -> Iterator[tuple[str, _TopicGroup]]:
        return ((one, group) for one in questions for group in self._by_question.get(one, ()))

    def _check_sheet(self, problems: Problems) -> None:
        """Refuse two answers to one question, unless a narrower scope overrides the whole topic."""
        for question, groups in self._by_question.items():
            seen: list[tuple[_TopicGroup, NewTopic]] = []
            for group, topic in ((one, topic) for one in groups for topic in one.topics):
                for other, first in seen:
                    same = first.scope == topic.scope
                    if same or (other is not group and first.scope.overlaps(topic.scope)):
                        path, line = first.rows[questions_of(first.entry())[question]]
                        text = questions_of(topic.entry())[question]
                        problems.add(topic.error(text, _conflict(text, f"{path}:{line}", same)))
                        break
                else:
                    seen.append((group, topic))

    def _match_questions(self, stored: Sequence[ImportedTopic]) -> None:
        """Where a topic was split, its first question keeps the id."""
        for same_scope in (True, False):
            for old in stored:
                for _, group in self._groups_asking(questions_of(old.entry)):
                    scopes = (topic.scope for topic in group.topics)
                    if not same_scope or old.scope in scopes:
                        self._assign(group, old.id)

    def _match_game(
        self, others: Iterable[ImportedTopic], earlier: Iterable[ImportedTopic], problems: Problems
    ) -> None:
        """A new question that the game already answers joins that topic, or is refused."""
        settled = {(old.scope, one) for old in earlier for one in questions_of(old.entry)}
        for other in (one for one in others if one.entry.get("replies")):
            questions = questions_of(other.entry)
            found = ((q, g, t) for q, g in self._groups_asking(questions) for t in g.topics)
            for question, group, topic in found:
                overlaps = topic.scope.overlaps(other.scope)
                if not overlaps or (topic.scope, question) in settled:
                    continue
                same = topic.scope == other.scope
                agrees = topic.entry()["replies"][0] in other.entry["replies"]
                fits = agrees if same else questions.keys() == group.questions.keys()
                if not (fits and (group.id == other.id or self._assign(group, other.id))):
                    text = questions_of(topic.entry())[question]
                    place = f"{other.file}, in the topic {other.id!r}"
                    problems.add(topic.error(text, _conflict(text, place, same)))

    def _match_reworded(
        self,
        earlier: Sequence[ImportedTopic],
        key_of: Callable[[Entry], str],
        confirmed: Callable[[Entry, Entry], bool] = lambda old, new: True,
    ) -> None:
        """Match topics by a name or an answer that was unique before, and is unique now."""
        before = {one.id: one.entry for one in earlier}
        had = Counter(map(key_of, before.values()))
        has = Counter(key_of(group.entry) for group in self._groups)
        lost = {key_of(entry): one for one, entry in before.items() if not self._by_id[one]}
        for group in self._groups:
            key = key_of(group.entry)
            unique = key and key in lost and had[key] == has[key] == 1
            if unique and confirmed(before[lost[key]], group.entry):
                self._assign(group, lost[key])

    def _name_the_rest(self, taken: set[str]) -> None:
        tried = Counter[str]()
        for group in (one for one in self._groups if not one.id):
            first = (group.entry.get("names") or group.entry["examples"])[0]
            stem = slug(" ".join(first.split()[:_ID_WORDS]), 50)
            for group.id in numbered(stem, tried[stem] + 1):
                tried[stem] += 1
                if group.id not in taken and not self._by_id[group.id]:
                    break
            taken.add(group.id)


def _is_rewording(old: Entry, new: Entry) -> bool:
    before, after = (next(iter(questions_of(entry)), "") for entry in (old, new))
    distinctive = len(new["replies"][0].split()) >= _DISTINCTIVE_ANSWER_WORDS
    return distinctive or SequenceMatcher(None, before, after).ratio() >= _MIN_SIMILARITY


def _conflict(question: str, place: str, same_scope: bool) -> str:
    if same_scope:
        remedy = "Keep one, or tell them apart in a `Character` or `Scene` column."
    else:
        remedy = "To replace that answer for one character or scene, give both the same questions."
    return f"“{question}” is also answered at {place}. {remedy}"
