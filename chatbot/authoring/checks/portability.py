"""File names that would not survive a copy to macOS or Windows."""

import re
import unicodedata

from chatbot.authoring.checks.findings import Findings
from dialogues.errors import InputError
from dialogues.files.litter import is_hidden
from dialogues.game.folder import GameFolder

_RESERVED = re.compile(r"(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³])(\..*)?", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*\\]|[. ]$')
_FOLDERS = ("scenes", "characters", "topics", "demos", "replays", "translations")


def check_file_names(files: GameFolder, findings: Findings) -> None:
    seen: dict[str, str] = {}
    for path in sorted(path for folder in _FOLDERS for path in files.path(folder).rglob("*")):
        if is_hidden(relative := path.relative_to(files.folder).as_posix()):
            continue
        twin = seen.setdefault(unicodedata.normalize("NFC", relative).casefold(), relative)
        if twin != relative:
            message = f"On macOS and Windows this is the same file as {twin}. Rename one of them."
        elif _RESERVED.fullmatch(path.name) or _FORBIDDEN.search(path.name):
            message = f"Windows does not allow a file named {path.name!r}. Rename it."
        else:
            continue
        findings.warnings.add(InputError(message, path, 1))
