"""Files that the game does not use, and names that would not survive a copy to another system."""

import re
import unicodedata
from pathlib import Path

from chatbot.authoring.checks.findings import Findings
from chatbot.authoring.checks.text import texts
from dialogues.errors import InputError, unknown
from dialogues.files.ignored import is_backup, is_hidden
from dialogues.game.folder import GameFolder
from dialogues.transcripts.finding import SUFFIXES

_RESERVED = re.compile(r"(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³])(\..*)?", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*\\]|[. ]$')
_FOLDERS = ("scenes", "characters", "topics", "demos", "replays", "translations", "languages")


def check_portable_names(files: GameFolder, findings: Findings) -> None:
    seen: dict[str, str] = {}
    for path in sorted(path for folder in _FOLDERS for path in files.path(folder).rglob("*")):
        if is_hidden(relative := path.relative_to(files.folder).as_posix()):
            continue
        first = seen.setdefault(unicodedata.normalize("NFC", relative).casefold(), relative)
        if first != relative:
            message = f"On macOS and Windows this is the same file as {first}. Rename one of them."
            findings.warn_of_file(path, message)
        elif _RESERVED.fullmatch(path.name) or _FORBIDDEN.search(path.name):
            message = f"Windows does not allow a file named {path.name!r}. Rename it."
            findings.warn_of_file(path, message)


def check_unused_files(files: GameFolder, scenes: list[str], findings: Findings) -> list[str]:
    """Returns the scene and character files that no scene has led to."""
    used = {"game.yaml", *(f"scenes/{scene}.yaml" for scene in scenes)}
    cast_is_known = bool(scenes)
    for scene in scenes:
        try:
            used.add(files.character_file(scene))
        except InputError:
            cast_is_known = False
    warn, unused, speakers = findings.warn_of_file, [], _other_speakers(files, findings)
    for kind in ("scenes", "characters"):
        for path in _visible(files, kind):
            if is_backup(path.name):
                continue
            if path.suffix != ".yaml":
                warn(path, f"This file is ignored. Those in {kind}/ must end in `.yaml`.")
            elif (relative := f"{kind}/{path.name}") not in used:
                unused.append(relative)
                if kind == "scenes" and scenes:
                    remedy = f"Add {path.stem!r} to `scenes` in game.yaml."
                    warn(path, f"This scene is unreachable. {remedy}")
                elif cast_is_known and path.stem not in speakers:
                    warn(path, f"No scene has `character: {path.stem}`. Use it, or delete it.")
    for path in _visible(files, "demos") if scenes else ():
        scene = path.name.partition(".")[0]
        if not path.name.lower().endswith(SUFFIXES):
            warn(path, "This file is ignored. `cuetalk import` adds the dialogues of other files.")
        elif is_backup(path.name):
            warn(path, "This file is ignored, being named like a backup. Rename it to use it.")
        elif scene not in scenes and f"scenes/{scene}.yaml" not in unused:
            warn(path, f"{unknown('scene', scene, scenes)} Name this file after its scene.")
    for language in files.translations:
        for kind in ("scenes", "characters"):
            for path in _visible(files, f"translations/{language}/{kind}"):
                if not (is_backup(path.name) or files.path(f"{kind}/{path.name}").is_file()):
                    warn(path, f"There is no {kind}/{path.name} to translate. Rename or delete it.")
    return unused


def _other_speakers(files: GameFolder, findings: Findings) -> set[str]:
    """The characters that some act is said `by`."""
    for relative in files.topic_files:
        with findings.errors.noted():
            files.document(relative)
    found = (pair for document in files.documents_read for pair in texts(document.data))
    return {text for keys, text in found if keys[-1] == "by"}


def _visible(files: GameFolder, folder: str) -> list[Path]:
    """A folder's files, except hidden ones and notes in Markdown."""
    found = sorted(path for path in files.path(folder).glob("*") if not is_hidden(path.name))
    return [path for path in found if path.suffix.lower() != ".md"]
