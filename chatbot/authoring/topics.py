"""Putting topics into a game's files. What an author has added to those files stays."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chatbot.authoring.draft import Draft, changing
from chatbot.authoring.import_records import ImportRecords
from chatbot.authoring.plurals import count_of
from chatbot.authoring.topic_ids import ImportedTopic, TopicIds, numbered, questions_of, slug
from chatbot.authoring.topic_sheets import CastIndex, Entry, NewTopic, TopicScope
from dialogues.game.loading import Game


def add_topic(game: Game, topic: NewTopic) -> Path:
    """Add a topic for one character, in topics/reviewed_CHARACTER.yaml."""
    file = f"topics/{slug(f'reviewed {topic.scope.character}', 60)}.yaml"
    with changing(game) as draft:
        ((topic_id, _),) = TopicIds([topic], others=list(_declared(draft.game)))
        files = _TopicFiles(draft, "From `cuetalk review`.")
        entries = files.entries(file, topic.scope)
        entries[topic_id] = _merged(entries.get(topic_id), {}, topic.entry())
        files.save()
    return game.path(file)


class SheetImport:
    """Applies what has changed in a sheet since it was last imported."""

    def __init__(self, draft: Draft, sheet: Path, character: str, topics: list[NewTopic]) -> None:
        self._draft, self._topics = draft, topics
        self._records = ImportRecords(draft, sheet, character, topics)
        self._files = _TopicFiles(draft, f"From `cuetalk import` of {sheet.name!r}.")
        declared = list(_declared(draft.game))
        earlier = _with_current_files(self._records.own.topics, declared)
        self._earlier = {(one.scope, one.id): one for one in earlier}
        owned = {(one.file, one.id) for one in earlier}
        self._others = [one for one in declared if (one.file, one.id) not in owned]
        stem = self._records.file_stem
        self._file_by_scope = {
            one.scope: one.file
            for one in earlier
            if one.file.startswith(f"topics/{stem(one.scope.character)}")
        }
        self._from_other_sheets = {
            (t.file, t.id) for record in self._records.others for t in record.topics
        }

    def run(self) -> Iterator[str]:
        """Yields messages that say what was done."""
        record, earlier = self._records.own, self._earlier
        removed = [one for each in (record, *self._records.others) for one in each.removed]
        ids = TopicIds(self._topics, list(earlier.values()), removed, self._others)
        given = {(topic.scope, topic_id): topic.entry() for topic_id, topic in ids}
        gone = [old for key, old in earlier.items() if key not in given]
        moved = {old.id: (taken, old.entry) for old in gone if (taken := self._remove(old))}
        answered_in = {(o.scope, o.id): o.file for o in self._others if o.entry.get("replies")}

        record.topics = []
        for (scope, topic_id), entry in given.items():
            old = earlier.get((scope, topic_id))
            file = old.file if old else answered_in.get((scope, topic_id)) or self._file_for(scope)
            entries = self._files.entries(file, scope)
            current, base = entries.get(topic_id), old.entry if old else {}
            if not old and isinstance(current, dict) and current.get("replies"):
                if (file, topic_id) not in self._from_other_sheets:
                    record.authored.append((file, topic_id))
            elif not old and topic_id in moved:  # Its scope changed. Keep the author's edits.
                carried, base = moved[topic_id]
                current = carried | (current or {})
            entries[topic_id] = _merged(current, base, entry)
            record.topics.append(ImportedTopic(topic_id, scope, file, entry))

        kept = {one.id for one in record.topics}
        record.removed = [one for one in (*record.removed, *gone) if one.id not in kept]
        self._draft.topics_removed |= bool(gone)
        written = self._files.save()
        self._records.save()
        count = count_of(len(self._topics), "topic")
        paths = ", ".join(str(self._draft.original.folder / file) for file in written)
        yield f"{count} written to {paths}." if written else f"{count} already there."
        if names := [name for name in moved if name not in kept]:
            yield f"Removed, as the sheet no longer has them: {', '.join(names)}."
        yield from _moved_questions(list(earlier.values()), record.topics)

    def _remove(self, old: ImportedTopic) -> Entry | None:
        place = old.file, old.id
        if place in self._from_other_sheets or place in self._records.own.authored:
            return None
        return self._files.entries(old.file, old.scope).pop(old.id, None)

    def _file_for(self, scope: TopicScope) -> str:
        """A topic for one scene goes in that scene's file, and any other in topics/."""
        if scope.scene:
            return f"scenes/{scope.scene}.yaml"
        if scope not in self._file_by_scope:
            stems = numbered(self._records.file_stem(scope.character))
            taken = {*self._draft.game.topic_files, *self._file_by_scope.values()}
            taken |= {file for file, _ in self._from_other_sheets}
            files = (f"topics/{stem}.yaml" for stem in stems)
            self._file_by_scope[scope] = next(file for file in files if file not in taken)
        return self._file_by_scope[scope]


class _TopicFiles:
    """The `topics` of each file that is being changed."""

    def __init__(self, draft: Draft, heading: str) -> None:
        self._draft, self._heading = draft, heading
        self._files: dict[str, tuple[dict[str, Any] | None, dict[str, Any], TopicScope]] = {}

    def entries(self, file: str, scope: TopicScope) -> dict[str, Any]:
        if file not in self._files:
            data = self._draft.read_yaml(file)
            topics = data if _is_bare(file, data) else (data or {}).get("topics")
            self._files[file] = data, dict(topics) if isinstance(topics, dict) else {}, scope
        return self._files[file][1]

    def save(self) -> list[str]:
        """Returns the files that changed."""
        changed = []
        for file, (old, topics, scope) in self._files.items():
            header = {"character": scope.character} if scope.character else {}
            new = topics if topics and _is_bare(file, old) else {"topics": topics}
            new = new if _is_bare(file, old) else (old or header) | new
            if new != old and (old or topics):
                self._draft.write_yaml(file, old, new, self._heading)
                changed.append(file)
        return changed


def _is_bare(file: str, data: dict[str, Any] | None) -> bool:
    """A file in topics/ may leave out its `topics:` line."""
    return data is not None and file.startswith("topics/") and "topics" not in data


def _declared(game: Game) -> Iterator[ImportedTopic]:
    cast = CastIndex(game)
    files = {"game.yaml": TopicScope()}
    files |= {one: TopicScope(game.document(one).text("character")) for one in game.topic_files}
    files |= {f"characters/{one}.yaml": TopicScope(one) for one in cast.characters}
    files |= {f"scenes/{s}.yaml": TopicScope(one, s) for s, one in cast.character_of.items()}
    for file, scope in files.items():
        for name, entry in game.document(file).section("topics").items():
            yield ImportedTopic(name, scope, file, entry if isinstance(entry, dict) else {})


def _with_current_files(
    recorded: list[ImportedTopic], declared: list[ImportedTopic]
) -> list[ImportedTopic]:
    """An author may have moved an imported topic to another file, or renamed its file."""
    there = {(one.file, one.id) for one in declared}
    owned = {(one.file, one.id) for one in recorded}
    files = {_identity(one): one.file for one in declared if (one.file, one.id) not in owned}
    return [
        one
        if (one.file, one.id) in there
        else one._replace(file=files.get(_identity(one), one.file))
        for one in recorded
    ]


def _identity(topic: ImportedTopic) -> tuple[str, str]:
    return topic.id, str(topic.entry.get("replies"))


def _merged(current: Entry | None, base: Entry, new: Entry) -> Entry:
    """The game's entry, with the sheet's changes from `base` to `new`."""
    if not isinstance(current, dict):
        return new
    entry = dict(current)
    for key in (key for key in base | new if base.get(key) != new.get(key)):
        value, own = new.get(key, []), current.get(key)
        if isinstance(own, list) and (key in ("names", "examples") or not base):
            added = [one for one in own if one not in base.get(key, ())]
            first, then = (value, added) if base else (added, value)
            value = [*first, *(one for one in then if one not in first)]
        entry[key] = value
    return {key: value for key, value in entry.items() if value or current.get(key) == value}


def _moved_questions(earlier: list[ImportedTopic], now: list[ImportedTopic]) -> Iterator[str]:
    before = {(one.scope, q): one.id for one in earlier for q in questions_of(one.entry)}
    for topic in now:
        for question, text in questions_of(topic.entry).items():
            if (old := before.get((topic.scope, question), topic.id)) != topic.id:
                yield f"“{text}” has moved from the topic {old} to {topic.id}."
