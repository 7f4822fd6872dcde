"""Reading topics from sheets of questions and answers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from chatbot.authoring.topic_scopes import CastIndex, TopicScope
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.tables import TICKS, Sheet, keyword
from dialogues.game.act_schema import MAX_TOPICS
from dialogues.transcripts.sheet_kinds import TOPICS

Entry = dict[str, Any]
"""A topic as it stands in YAML."""
_FORMULA_ERROR = re.compile(r"#(N/A|[A-Z]+(/0)?[!?])|Err:\d+")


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
