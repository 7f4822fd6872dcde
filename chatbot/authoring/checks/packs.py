"""What a game's own language packs lack, and files in them that are never read."""

from contextlib import suppress

from chatbot.authoring.checks.findings import Findings
from chatbot.authoring.checks.text import check_truncated_text
from chatbot.authoring.language_starter import all_phrases, care_phrases
from dialogues.care.pack_examples import HARMS
from dialogues.errors import InputError, unknown
from dialogues.files.ignored import is_backup, is_hidden
from dialogues.files.yamlfile import read_yaml
from dialogues.game.folder import GameFolder
from dialogues.game.pack_files import FOLDER, PHRASES_FILE, REPLIES_FILE, file_names, pack_folders
from dialogues.language_names import SOURCE, language_file
from dialogues.language_packs import excludes_english, pack_of, written_phrases, written_replies
from dialogues.understanding.pools import POOLED_ACTS, written_examples
from dialogues.wording.interface import WITHOUT_WORDS
from dialogues.wording.neutral import NEEDED


def check_pack(files: GameFolder, language: str, findings: Findings) -> None:
    """`language` carries the pack."""
    folder = files.folder / pack_folders(files, language)[-1]
    with suppress(InputError):  # The file may be missing, or hold only comments.
        check_truncated_text(read_yaml(folder / REPLIES_FILE), findings)
    if not excludes_english(language):
        return
    warn, replies = findings.warn_of_file, written_replies(language)
    if lacking := [key for key in NEEDED if key not in replies]:
        message = f"Needed replies are untranslated, so signs stand in. Add: {', '.join(lacking)}."
        warn(folder / REPLIES_FILE, message)
    if lacking := [key for key in written_replies(SOURCE) if key not in (*replies, *NEEDED)]:
        message = f"Plainer replies stand in for these, until translated: {', '.join(lacking)}."
        findings.notes.add(InputError(message, folder / REPLIES_FILE, 1))
    for act in POOLED_ACTS:
        if not written_examples(language, act):
            message = f"This file is needed. Without examples, {{{act}}} is not understood."
            warn(folder / "acts" / f"{act}.txt", message)
    phrases = written_phrases(language)
    for needed, cost in (
        (list(WITHOUT_WORDS), "Needed phrases are untranslated, so signs stand in"),
        (care_phrases(), "A player at risk will get a notice in English"),
    ):
        if lacking := [repr(phrase[:40]) for phrase in needed if phrase not in phrases]:
            warn(folder / PHRASES_FILE, f"{cost}. Translate: {', '.join(lacking)}.")
    if count := len(set(all_phrases()) - phrases.keys() - WITHOUT_WORDS.keys()):
        message = f"Phrases of the menus and messages that stay in English: {count}."
        findings.notes.add(InputError(message, folder / PHRASES_FILE, 1))
    lacking = [f"{name}.txt" for name in HARMS if f"care/{name}" not in pack_of(language).lists]
    if lacking and not language_file(language, "care").exists():
        message = f"Disclosures of harm in {language!r} will be missed. Write {', '.join(lacking)}."
        warn(folder / "care", message)


def check_unused_pack_files(files: GameFolder, languages: list[str], findings: Findings) -> None:
    used, known = {at for one in languages for at in pack_folders(files, one)}, file_names()
    for folder in sorted(path for path in files.path(FOLDER).glob("*") if path.is_dir()):
        if f"{FOLDER}/{folder.name}" not in used:
            message = f"The game has no language {folder.name!r}, so this pack is not used."
            findings.warn_of_file(folder, f"{message} Set `language`, or add a translation.")
            continue
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            harmless = is_hidden(name) or is_backup(path.name) or path.suffix == ".md"
            if name.startswith("kinds"):
                if path.parent == folder:
                    message = "This is ignored. Only cuetalk's own languages have kinds of line."
                    findings.notes.add(InputError(message, path, 1))
            elif path.is_file() and name not in known and not harmless:
                findings.warn_of_file(path, f"This is ignored. {unknown('file', name, known)}")
