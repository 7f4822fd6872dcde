"""Reading topics from sheets of questions and answers, each for some characters and scenes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.errors import InputError, unknown
from dialogues.files.ignored import is_backup, is_hidden
from dialogues.files.problems import Problems
from dialogues.files.tables import TICKS, Sheet, keyword
from dialogues.game.act_schema import MAX_TOPICS
from dialogues.game.folder import GameFolder
from dialogues.transcripts.sheet_kinds import TOPICS

_EVERY = frozenset({"", "*", "-", "all", "any", "everyone", "everybody", "anyone", "tous"})
Entry = dict[str, Any]
"""A topic as it stands in YAML."""
_FORMULA_ERROR = re.compile(r"#(N/A|[A-Z]+(/0)?[!?])|Err:\d+")
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")
"""What `cell_text` puts before text that a spreadsheet would run."""


class TopicScope(NamedTuple):
    """Who knows a topic: everybody, one character, or one character in one scene."""

    character: str = ""
    scene: str = ""

    def overlaps(self, other: "TopicScope") -> bool:
        return all(a == b or not (a and b) for a, b in zip(self, other, strict=True))


class CastIndex:
    """Looks up characters and scenes. A cell may give several ids, names or titles, in any case."""

    def __init__(self, game: GameFolder) -> None:
        scenes = {one: game.document(game.scene_file(one)) for one in game.scene_ids}
        self.character_of = {one: file.text("character") for one, file in scenes.items()}
        self._players = {"player", "user", *(keyword(f.text("player")) for f in scenes.values())}
        files = sorted(path.name for path in game.path("characters").glob("*.yaml"))
        self._names = {
            name.removesuffix(".yaml"): game.document(f"characters/{name}").text("name")
            for name in files
            if not (is_hidden(name) or is_backup(name))
        }
        self._titles = {one: file.text("title") for one, file in scenes.items()}
        self.characters = list(self._names)

    def is_player(self, cell: str) -> bool:
        return keyword(cell) in self._players

    def scopes(self, characters: str, scenes: str) -> list[TopicScope]:
        """Empty if the cells name nobody."""
        named = _ids("character", characters, self._names)
        places = [TopicScope(self.character_of[s], s) for s in _ids("scene", scenes, self._titles)]
        if not (named and places):
            return places or [TopicScope(one) for one in named]
        in_scenes = [place.character for place in places]
        if mismatched := sorted(set(named) ^ set(in_scenes)):
            pair = f"The character {mismatched[0]!r} and the scene {scenes!r}"
            raise InputError(f"{pair} do not go together.")
        return places


def _ids(kind: str, cell: str, names: dict[str, str]) -> list[str]:
    def matches(text: str) -> list[str]:
        if text in names:
            return [text]
        wanted = keyword(text)
        by_id = [one for one in names if keyword(one) == wanted]
        return by_id or [one for one in names if wanted and keyword(names[one]) == wanted]

    found: list[str] = []
    for part in [cell] if matches(cell) else map(str.strip, re.split(r"[,;|/&\n]", cell)):
        if len(ids := matches(part)) > 1:
            raise InputError(f"{part!r} could be the {kind} {' or '.join(ids)}. Give its id.")
        if not ids and keyword(part) not in _EVERY:
            raise InputError(unknown(kind, part, names))
        found += ids
    return list(dict.fromkeys(found))


@dataclass
class NewTopic:
    reply: str
    examples: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    brief: list[str] = field(default_factory=list)
    more: list[str] = field(default_factory=list)
    hidden: bool = False
    scope: TopicScope = field(default_factory=TopicScope)
    rows: dict[str, tuple[Path, int]] = field(default_factory=dict)
    """The file and line of each of its questions and names."""

    def entry(self) -> Entry:
        spoken = {"replies": [self.reply], "brief": self.brief, "more": self.more}
        texts = {"names": self.names, "examples": self.examples}
        texts |= {key: [_escaped(line) for line in lines] for key, lines in spoken.items()}
        entry: Entry = {key: list(dict.fromkeys(lines)) for key, lines in texts.items() if lines}
        return entry | ({"hidden": "yes"} if self.hidden else {})

    def error(self, question: str, message: str) -> InputError:
        return InputError(message, *self.rows.get(question, (None, None)))


def read_topics(sheets: Iterable[Sheet], cast: CastIndex, default: TopicScope) -> list[NewTopic]:
    """Rows with the same answer for the same scope make one topic."""
    topics: dict[tuple[str, TopicScope, bool], NewTopic] = {}
    problems, scopes_of = Problems(), cache(cast.scopes)
    for sheet in sheets:
        for line, cells in (row for row in sheet.rows(*TOPICS) if row[1]):
            try:
                row = _row(cells)
                scopes = scopes_of(cells.get("character", ""), cells.get("scene", ""))
            except InputError as error:
                problems.add(InputError(error.message, sheet.path, line))
                if problems.overflowing:
                    break
                continue
            for scope in scopes or [default]:
                blank = NewTopic(row.reply, hidden=row.hidden, scope=scope)
                topic = topics.setdefault((row.reply, scope, row.hidden), blank)
                for key in ("examples", "names", "brief", "more"):
                    getattr(topic, key).extend(getattr(row, key))
                for text in (*row.examples, *row.names):
                    topic.rows.setdefault(text, (sheet.path, line))
            if len(topics) > MAX_TOPICS:
                raise InputError(f"A sheet holds at most {MAX_TOPICS:,} answers.", sheet.path, line)
    problems.raise_any()
    return list(topics.values())


def _row(cells: dict[str, str]) -> NewTopic:
    cells = {key: _FORMULA_GUARD.sub("", cell) for key, cell in cells.items()}
    row = {key: " ".join(cells.get(key, "").split()) for key in TOPICS.columns}
    questions = [" ".join(line.split()) for line in cells["question"].split("\n") if line.strip()]
    names = [one.strip() for one in re.split("[,;|]", row["name"]) if one.strip()]
    if max(len(_escaped(cell)) for cell in row.values()) > MAX_LINE_LENGTH:
        raise InputError(f"A cell has at most {MAX_LINE_LENGTH:,} characters.")
    if failed := next(filter(_FORMULA_ERROR.fullmatch, row.values()), None):
        raise InputError(f"A formula in this row gives {failed}. Mend it.")
    if not row["answer"]:
        asked = f"“{(questions + names)[0]}”" if questions or names else "This row"
        raise InputError(
            f"{asked} has no answer. Fill it in, or remove the row. "
            "To give it the answer above, repeat that answer."
        )
    if not (questions or names):
        raise InputError("This row needs a question or a name for its answer.")
    if (hidden := TICKS.get(keyword(row["hidden"]))) is None:
        raise InputError(f"The `hidden` cell should be yes, no or empty, not {row['hidden']!r}.")
    brief, more = ([row[key]] if row[key] else [] for key in ("brief", "more"))
    return NewTopic(row["answer"], questions, names, brief, more, hidden)


def _escaped(text: str) -> str:
    """Braces in a sheet are plain text, except in `{player}`."""
    return text.replace("{", "{{").replace("}", "}}").replace("{{player}}", "{player}")
