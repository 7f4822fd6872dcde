"""Starting a game's language pack. English stands only in comments, so none of it is played."""

import json
from pathlib import Path

from dialogues.care.pack_examples import HARMS
from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import read_text
from dialogues.files.writing import write_all
from dialogues.game.folder import GameFolder
from dialogues.game.pack_files import (
    FOLDER,
    PHRASES_FILE,
    REPLIES_FILE,
    WORDS,
    list_names,
    pack_folders,
)
from dialogues.game.values import REPLIES, is_id
from dialogues.language_names import SOURCE, fallbacks
from dialogues.language_packs import written_replies
from dialogues.understanding.pools import POOLED_ACTS, pool
from dialogues.wording.interface import WITHOUT_WORDS, catalogue
from dialogues.wording.neutral import NEEDED

NEEDED_FILES = (REPLIES_FILE, PHRASES_FILE, *(f"acts/{act}.txt" for act in POOLED_ACTS))
SAMPLES = 6
_CARE_OPENINGS = (
    "Let's pause",
    "You can call {",
    "That line was not",
    "That line has gone",
    "Childline",
    "999",
    "Keep th",
)
_ACTS = {
    "greet": "say hello",
    "bye": "say goodbye",
    "help": "ask for help",
    "yes": "say yes",
    "no": "say no",
    "thanks": "say thanks",
    "repeat": "ask to hear a line again",
    "more": "ask for more detail",
    "other": "talk of things that have nothing to do with the game",
    "long": "complain that a line was too long",
    "misunderstood": "complain of being misunderstood",
}


def all_phrases() -> list[str]:
    """Every phrase of the interface. A test keeps each shipped translation complete."""
    return sorted({phrase for one in places.LANGUAGES.iterdir() for phrase in catalogue(one.name)})


def care_phrases() -> list[str]:
    return [phrase for phrase in all_phrases() if phrase.startswith(_CARE_OPENINGS)]


def start_pack(game: GameFolder, code: str) -> tuple[Path, list[str]]:
    """Write the files that the pack lacks. Returns its folder, and their names."""
    if not is_id(code):
        raise InputError(f"{code[:40]!r} is not a language's code. Give one such as es or pt-BR.")
    standard = fallbacks(code)[0]
    same = (at for at in pack_folders(game, code) if fallbacks(Path(at).name)[0] == standard)
    folder = next(same, f"{FOLDER}/{standard}")
    texts = {REPLIES_FILE: _replies(), PHRASES_FILE: _phrases()}
    texts |= {f"{name}.txt": _list(name) for name in list_names()}
    paths = {name: game.path(f"{folder}/{name}") for name in texts}
    new = [name for name, path in paths.items() if not (path.exists() or path.is_symlink())]
    write_all({paths[name]: texts[name].encode() for name in new})
    return game.folder / folder, new


def _replies() -> str:
    rows = [
        "# NEEDED. What a character says where its own file has no reply.",
        '# Write wordings in the brackets, as ["One.", "Another."], and keep the {placeholders}.',
        "# A key that is left empty falls back on one that is marked NEEDED, or on no words.",
    ]
    english, purposes = written_replies(SOURCE), REPLIES | WORDS
    for key in dict.fromkeys([*NEEDED, *english]):
        mark = "NEEDED. " * (key in NEEDED)
        rows += ["", f"# {mark}{purposes[key]}", f"# In English: {english[key][0]}", f"{key}: []"]
    return "\n".join([*rows, ""])


def _phrases() -> str:
    groups = {
        "# NEEDED. The player's name, wordless acts and advice.": list(WITHOUT_WORDS),
        "# NEEDED. The notices for a player at risk. Name your own helplines.": care_phrases(),
        "# Optional. Menus and messages, which stay in English until translated.": all_phrases(),
    }
    phrases = {"#": "Write each phrase's translation after it, and keep the {placeholders}."}
    for comment, group in groups.items():
        phrases |= dict.fromkeys([comment, *group], "")
    return json.dumps(phrases, ensure_ascii=False, indent=2) + "\n"


def _list(name: str) -> str:
    folder, _, stem = name.rpartition("/")
    if folder == "acts":
        reply = REPLIES.get(f"other_{stem}", "").removeprefix("Answers ")
        purpose = f"Ways to {_ACTS[stem]}." if stem in _ACTS else f"Examples of {reply}"
        rows = [f"{purpose} Write one a line, the plainest first.", "In English:"]
        rows += pool(SOURCE, stem)[:SAMPLES]
    elif stem in HARMS:
        rows = [f"Lines in which a player discloses {stem.replace('_', '-')}, one a line."]
        rows += ["A line that holds one, or is much like one, gets the notice of care."]
    elif stem == "harmless":
        rows = ["Lines that only look like a disclosure of harm, such as “I'm dying of hunger”."]
    else:
        english = read_text(places.LANGUAGES / SOURCE / f"{name}.txt").splitlines()
        rows = [
            row[1:].strip() if row.startswith("#") else ",".join(row.split(",")[:SAMPLES])
            for row in english
        ]
        rows += ["Those are from English. Write your own below, without `#`."]
    mark = "NEEDED." if f"{name}.txt" in NEEDED_FILES else "Optional."
    return "".join(f"# {row}\n" for row in (f"{mark} {rows[0]}", *rows[1:]))
