"""Hidden files and backups, which editors and syncing tools leave in a game's folder."""

import re
from pathlib import Path, PurePath

_HIDDEN = re.compile(r"^[.#~]|~$|^(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$", re.IGNORECASE)
_BACKUP = re.compile(
    r"""\.(bak|bkp|backup|orig|old|save|swp|tmp|rej)[-_]?\d*(\.|$)
    | ([ ]-)?[ .](copy|copie|kopie|copia)([ ]?\(?\d+\)?)?(\.|$) | ^copy[ ]of[ ]
    | [ ]?\(\d+\)\.\w+$ | [ ]?\(.*(copy|copie|conflict).*\) | \.sync-conflict-
    | [._](BACKUP|BASE|LOCAL|REMOTE)[._]\d+\.""",
    re.IGNORECASE | re.VERBOSE,
)


def is_hidden(relative: str | PurePath) -> bool:
    """A lock file, a swap file, or anything in a folder such as .ipynb_checkpoints."""
    return any(map(_HIDDEN.search, PurePath(relative).parts))


def is_backup(name: str) -> bool:
    """Whether a file is named like a copy of another."""
    return bool(_BACKUP.search(name))


def is_copy(path: Path) -> bool:
    """A backup with its original beside it. A name alone, such as `ask for a copy`, is no proof."""
    original = _BACKUP.sub(".", path.name).strip(".").partition(".")[0]
    return is_backup(path.name) and path.with_name(f"{original}{path.suffix}").is_file()
