"""Questions and answers that become a game's topics, in files of their own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from chatbot.authoring.examples import write_yaml
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.tables import read_csv
from dialogues.files.writing import locked
from dialogues.game.act_schema import MAX_TOPICS
from dialogues.game.folder import MAX_TOPIC_BYTES
from dialogues.game.loading import Game
from dialogues.game.schema import TopicsFile
from dialogues.game.values import is_id

QUESTIONS_AND_ANSWERS = ("question", "answer")
COLUMNS = {
    "question": ("questions", "q", "prompt", "query", "context", "example", "examples"),
    "answer": ("answers", "a", "reply", "replies", "response", "utterance", "réponse"),
    "name": ("names", "term", "keyword", "keywords", "topic", "subject"),
    "brief": ("short answer", "short"),
    "more": ("detail", "details"),
}
_ID_WORDS = 5


@dataclass
class NewTopic:
    reply: str
    examples: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    brief: list[str] = field(default_factory=list)
    more: list[str] = field(default_factory=list)

    def entry(self) -> dict[str, list[str]]:
        spoken = {"replies": [self.reply], "brief": self.brief, "more": self.more}
        texts = {"names": self.names, "examples": self.examples}
        texts |= {key: [_escaped(line) for line in lines] for key, lines in spoken.items()}
        return {key: list(dict.fromkeys(lines)) for key, lines in texts.items() if lines}


def read_topics(path: Path) -> list[NewTopic]:
    """Rows with the same answer make one topic. An empty answer continues the one above."""
    topics: dict[str, NewTopic] = {}
    problems, answer = Problems(), ""
    for line, cells in read_csv(path, QUESTIONS_AND_ANSWERS, COLUMNS, MAX_TOPIC_BYTES // 2):
        row = {key: " ".join(cells.get(key, "").split()) for key in COLUMNS}
        names = [name.strip() for name in re.split("[,;|]", row["name"]) if name.strip()]
        continues = answer and set(names) <= set(topics[answer].names)
        answer = row["answer"] or (answer if continues else "")
        if max(map(len, map(_escaped, row.values()))) > MAX_LINE_LENGTH:
            problems.add(
                InputError(f"A cell has at most {MAX_LINE_LENGTH:,} characters.", path, line)
            )
        elif not (answer and (row["question"] or names)):
            problems.add(InputError("This row needs a question and its answer.", path, line))
        if problems.overflowing or len(topics) > MAX_TOPICS:
            break
        topic = topics.setdefault(answer, NewTopic(answer))
        topic.examples += filter(None, map(str.strip, cells["question"].split("\n")))
        topic.names += names
        topic.brief += filter(None, [row["brief"]])
        topic.more += filter(None, [row["more"]])
    problems.raise_any()
    if not 0 < len(topics) <= MAX_TOPICS:
        raise InputError(f"A sheet must hold from 1 to {MAX_TOPICS:,} answers.", path, 1)
    return list(topics.values())


def write_topics(
    game: Game, name: str, character: str, topics: Iterable[NewTopic], keep: bool
) -> Path:
    """To topics/NAME.yaml, for one character or with "" for all. `keep` keeps what is there."""
    relative = f"topics/{_slug(name, 60)}.yaml"
    with locked(game.folder):
        game, entries = Game(game.folder), dict[str, Any]()
        files = {other: game.layer(other, TopicsFile) for other in game.topic_files}
        own = files.pop(relative, None)
        if own and keep:
            entries |= own.place.documents[0].section("topics")
        declaring = [game.file, *(layer.file for layer in files.values())]
        declaring += [f for s in map(game.scene, game.file.scenes) for f in (s.file, s.character)]
        taken = {topic for file in declaring for topic in file.topics} | set(entries)
        for topic in topics:
            stem = _slug(" ".join((topic.names or topic.examples)[0].split()[:_ID_WORDS]), 50)
            ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
            taken.add(topic_id := next(one for one in ids if one not in taken))
            entries[topic_id] = topic.entry()
        heading = (
            "From `cuetalk review`." if keep else "Importing its sheet again replaces this file."
        )
        scope = {"character": character} if character else {}
        write_yaml(game.path(relative), heading, scope | {"topics": entries})
    return game.path(relative)


def _slug(text: str, length: int) -> str:
    kept = "".join(letter if is_id(letter) else " " for letter in text.lower())
    return "_".join(kept.split())[:length] or "topic"


def _escaped(text: str) -> str:
    """A sheet's braces are text, but for the player's name."""
    return text.replace("{", "{{").replace("}", "}}").replace("{{player}}", "{player}")
