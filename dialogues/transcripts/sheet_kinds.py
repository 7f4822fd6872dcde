"""What a sheet holds, told by its columns: dialogues, topics or labelled lines."""

from typing import NamedTuple

from dialogues.files.tables import Sheet, Synonyms
from dialogues.transcripts.sheet import COLUMNS, REQUIRED


class SheetKind(NamedTuple):
    required: tuple[str, ...]
    columns: Synonyms


_CHARACTER = (
    "characters",
    "character name",
    "character id",
    "npc",
    "known by",
    "speaker",
    "who",
    "personnage",
)
_SCENE = (*COLUMNS["scene"], "scenes", "scène")

DIALOGUES = SheetKind(REQUIRED, COLUMNS)
TOPICS = SheetKind(
    ("question", "answer"),
    {
        "question": ("questions", "q", "prompt", "query", "context", "example", "examples"),
        "answer": ("answers", "a", "reply", "replies", "response", "utterance", "réponse"),
        "name": ("names", "term", "keyword", "keywords", "topic", "subject"),
        "brief": ("short answer", "short"),
        "more": ("detail", "details"),
        "character": _CHARACTER,
        "scene": _SCENE,
        "hidden": ("hide", "secret", "is hidden", "caché"),
    },
)
LABELLED_LINES = SheetKind(
    ("text", "act"),
    {"text": COLUMNS["text"], "act": COLUMNS["act"], "scene": _SCENE, "character": _CHARACTER},
)


def kind_of(sheet: Sheet) -> SheetKind | None:
    """Headings such as `Name`, `Tag` and `Character` fit several kinds, so the others decide."""
    dialogues, topics, labelled = (sheet.header(*k) for k in (DIALOGUES, TOPICS, LABELLED_LINES))
    if topics and not any(other and other.width > topics.width for other in (dialogues, labelled)):
        plain = {topics.title("question"), topics.title("answer")} & {"question", "answer"}
        has_lines = dialogues and (
            "text" in dialogues.names or dialogues.title("speaker") == "speaker"
        )
        if plain or not has_lines:
            return TOPICS
    if dialogues and labelled and dialogues.title("speaker") in ("character", "name"):
        return LABELLED_LINES if _one_speaker_a_scene(sheet) else DIALOGUES
    return DIALOGUES if dialogues else LABELLED_LINES if labelled else None


def _one_speaker_a_scene(sheet: Sheet) -> bool:
    """If so, this is no dialogue: the column names the character that the lines are said to."""
    speakers, scene = dict[str, str](), ""
    for _, cells in sheet.rows(*DIALOGUES):
        scene, speaker = cells.get("scene") or scene, cells.get("speaker", "").lower()
        if speaker and speakers.setdefault(scene, speaker) != speaker:
            return False
    return True
