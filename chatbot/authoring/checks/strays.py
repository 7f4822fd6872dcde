"""Files that nothing in the game leads to."""

from contextlib import suppress
from pathlib import Path

from chatbot.authoring.checks.findings import Findings
from dialogues.errors import InputError, unknown
from dialogues.files.litter import is_backup, is_hidden
from dialogues.game.folder import GameFolder
from dialogues.transcripts.finding import SUFFIXES


def check_strays(files: GameFolder, scenes: list[str], findings: Findings) -> list[str]:
    """Returns the scene and character files that are not in use."""
    used = {"game.yaml", *(f"scenes/{scene}.yaml" for scene in scenes)}
    cast_is_known = bool(scenes)
    for scene in scenes:
        with suppress(InputError):
            used.add(files.character_file(scene))
            continue
        cast_is_known = False

    def warn(path: Path, message: str) -> None:
        findings.warnings.add(InputError(message, path, 1))

    unused = []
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
                elif cast_is_known:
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


def _visible(files: GameFolder, folder: str) -> list[Path]:
    """Without what editors and file managers leave behind."""
    found = sorted(path for path in files.path(folder).glob("*") if not is_hidden(path.name))
    return [path for path in found if path.suffix.lower() != ".md"]
