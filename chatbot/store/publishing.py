"""Adding a profile's lessons to a model folder: each one once, and no typed text unless asked."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from chatbot.store.events import Cue, Learnable, LearnerId, Meaning, TurnTaken
from chatbot.store.journal import Journal
from chatbot.store.profile import OLD_UID
from chatbot.store.published import (
    FILE_NAME,
    MarkedEvent,
    Published,
    TaughtCharacter,
    content_of,
    digests,
    read_published,
    renamed_event,
    standalone_event,
)
from dialogues.errors import InputError
from dialogues.files.text import read_text, write_text
from dialogues.files.writing import locked
from dialogues.game.loading import Game
from dialogues.game.renames import Renames


class _OwnEvent(NamedTuple):
    mark: str
    event: Learnable
    stands: bool
    """False once it has been undone."""


class Publisher:
    def __init__(self, journal: Journal, game: Game, character: str | None, blank: bool) -> None:
        self._game, self._blank = game, blank
        track = (game.file.id, "blank" if blank else "trained")
        learners = [one for one in journal.learner_ids() if one[:2] == track]
        scenes = {entry.event.scene for one in learners for entry, _ in journal.history(one)}
        renames = Renames(game, scenes)
        self._lessons: dict[str, list[_OwnEvent]] = {}
        self._ids_by_digest: dict[tuple[str, str], str] = {}
        for one in learners:
            name = renames.character(one.character)
            if (character or name).lower() == name.lower():
                self._collect(name, journal, one, renames)

    def _collect(self, name: str, journal: Journal, learner: LearnerId, renames: Renames) -> None:
        history, uids = list(journal.history(learner)), journal.uids(learner)
        events = {
            e.id: renamed_event(without_typed_text(standalone_event(journal, e)), renames)
            for e, _ in history
        }
        own = self._lessons.setdefault(name, [])
        for (entry, stands), digest in zip(history, digests(events.items()), strict=True):
            # An old profile that cannot be opened for writing has no random ids yet.
            mark, event = uids.get(entry.id, digest), events[entry.id]
            own.append(_OwnEvent(mark, event, stands))
            if mark.startswith(OLD_UID):
                self._ids_by_digest[digest, content_of(event)] = mark

    def typed_lines(self) -> list[str]:
        standing = (one.event for own in self._lessons.values() for one in own if one.stands)
        return list(dict.fromkeys(event.text for event in standing if isinstance(event, Meaning)))

    def publish(self, out: Path, model: Path | None, typed: bool, replace: bool) -> dict[str, int]:
        """Write the lessons on top of those in `out`, and in the `model` that they were taught on.

        Returns how many lessons from elsewhere each published character has.
        """
        with locked(out):
            base = read_published(model, self._game, self._ids_by_digest).characters
            existing = out if (out / FILE_NAME).exists() else None
            published = read_published(existing, self._game, self._ids_by_digest)
            self._require_something_to_change(published)
            characters, others = published.characters, {}
            for name in self._lessons if replace else ():
                characters.pop(name, None)
            for name, taught in base.items():
                if not (self._blank and name in self._lessons and not taught.blank):
                    target = _character(published, name, taught.blank)
                    target.extend(_without(taught.marked, target.marked))
            for name, own in self._lessons.items():
                blank = self._blank or (name in base and base[name].blank)
                earlier = _character(published, name, blank)
                characters[name], others[name] = _with_own(earlier, own, typed)
            for path in model.glob("*.json") if model and model.resolve() != out.resolve() else ():
                if path.name != FILE_NAME:
                    write_text(out / path.name, read_text(path))
            write_text(out / FILE_NAME, published.model_dump_json() + "\n")
        return others

    def _require_something_to_change(self, published: Published) -> None:
        """A profile whose lessons are all undone may still have to take them out of the folder."""
        marks = {mark for taught in published.characters.values() for mark in taught.marks}
        own = (one for lessons in self._lessons.values() for one in lessons)
        if not any(one.stands or one.mark in marks for one in own):
            raise InputError(f"This profile has no such lessons for {self._game.file.title}.")


def without_typed_text(event: Learnable) -> Learnable:
    """An event without the words that the player typed with a cue. Learning does not use them."""
    blanks = {"keywords": "", "misheard": ""}
    return event.model_copy(update=blanks) if isinstance(event, Cue) else event


def _character(published: Published, name: str, blank: bool) -> TaughtCharacter:
    """A character's entry, added if missing. Lessons from blank do not mix with the others."""
    taught = published.characters.setdefault(name, TaughtCharacter(blank=blank))
    if taught.blank != blank:
        how = "from blank" if taught.blank else "from its demonstrations"
        advice = "Publish to another folder, or add --replace."
        raise InputError(f"The folder already holds {name}, taught {how}. {advice}")
    return taught


def _without(events: list[MarkedEvent], known: list[MarkedEvent]) -> list[MarkedEvent]:
    """The events that are not among the known. One with no mark is matched by content alone."""
    marked = {(mark, content_of(event)) for mark, event in known if mark}
    contents = [(mark, content_of(event)) for mark, event in events]
    unmatched = Counter(content_of(event) for _, event in known)
    unmatched -= Counter(content for mark, content in contents if (mark, content) in marked)
    rest = []
    for pair, (mark, content) in zip(events, contents, strict=True):
        if not mark and unmatched[content] > 0:
            unmatched[content] -= 1
        elif (mark, content) not in marked:
            rest.append(pair)
    return rest


def _with_own(
    earlier: TaughtCharacter, own: list[_OwnEvent], typed: bool
) -> tuple[TaughtCharacter, int]:
    """Replace what the profile published before. Also returns how many other lessons stay."""
    others = _without(earlier.marked, [(one.mark, one.event) for one in own])
    already_public = {event for event in earlier.events if isinstance(event, Meaning)}
    taught = TaughtCharacter(blank=earlier.blank)
    taught.extend(others)
    taught.extend(
        (mark, event)
        for mark, event, stands in own
        if stands and (typed or not isinstance(event, Meaning) or event in already_public)
    )
    return taught, sum(not isinstance(event, TurnTaken) for _, event in others)
