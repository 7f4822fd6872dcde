"""Finding and reading scripts, and all that can be found wrong with one without playing it."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from chatbot.engine.cues.scale import REASONS, parse_cue, parse_reason
from chatbot.replay.expectations import (
    ENDS,
    NOT,
    OUTCOMES,
    checked_pattern,
    events_listed,
    forbidden,
    goals_listed,
)
from chatbot.replay.setup import Setup
from chatbot.store.log_entries import Reason
from dialogues.domain.acts import EXPLAIN_ASKED
from dialogues.domain.domain import Domain
from dialogues.domain.facts import parse_given
from dialogues.errors import Failure, InputError, unknown
from dialogues.files.ignored import is_copy, is_hidden
from dialogues.files.problems import Problems
from dialogues.files.text import read_text
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game
from dialogues.game.schema import END
from dialogues.transcripts.demonstrations import checked_turn
from dialogues.transcripts.notation import NAME_THE_SCENE, parse_notation
from dialogues.transcripts.transcript import (
    GIVEN,
    MAX_BYTES,
    SET,
    Direction,
    Entry,
    Transcript,
    Turn,
    scene_after,
)
from dialogues.wording.interface import Translator
from learning.online.character import ONLINE_LEARNERS

SETTINGS = ("game", "lang", "seed", "encoder", "frozen", "teach", "blank", "learner")
STEPS = (
    "scene",
    "next",
    "ending",
    GIVEN,
    SET,
    "cue",
    "undo",
    "retry",
    "restart",
    "lesson",
    "care",
    *OUTCOMES,
)
_BARE = ("encoder", "frozen", "teach", "blank", "undo", "restart", "care", *ENDS)
_GAME = re.compile(r"^[ \t]*@game:?[ \t]+(\S+)", re.MULTILINE | re.IGNORECASE)


def script_files(path: Path) -> list[Path]:
    """A script, those in a folder, or those in a game's replays/."""
    if not path.is_dir():
        return [path]
    folder = GameFolder(path).path("replays") if (path / "game.yaml").is_file() else path
    if files := scripts_under(folder):
        return files
    raise Failure(f"{folder}: There are no replay scripts (*.txt) here.")


def scripts_under(folder: Path) -> list[Path]:
    """In a game that lies further down, only its replays/ holds scripts."""
    found = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".txt")
    games = [path.parent for path in folder.rglob("game.yaml")]
    return [
        path
        for path in found
        if not (is_hidden(path.relative_to(folder)) or is_copy(path))
        and all(path.is_relative_to(g / "replays") for g in games if path.is_relative_to(g))
    ]


def read_scripts(path: Path, setup: Setup) -> list[Transcript]:
    """Every script of a file. If any is malformed, all the file's problems are raised."""
    if owner := setup.owner(path):
        # A script that comes with a game is one of its files: no link or pipe may stand for it.
        owner.path(os.path.relpath(path, owner.folder))
    text = read_text(path, MAX_BYTES)
    named = _GAME.search(text)
    try:
        game = setup.open(path, named and named[1])
    except InputError as error:
        line = text.count("\n", 0, named.start()) + 1 if named else 1
        raise (error if error.path else InputError(error.message, path, line)) from None
    only_scene = game.file.scenes[0] if len(game.file.scenes) == 1 else ""
    problems = Problems()
    scripts = parse_notation(text, path, game.cast, only_scene, problems, game.character_names)
    scripts = [_vetted(script, game, problems) for script in scripts]
    problems.sort(key=lambda problem: problem.line or 0)
    problems.raise_any()
    return scripts or [Transcript(path.stem, game.file.scenes[0], path=path, line=1)]


def _vetted(script: Transcript, game: Game, problems: Problems) -> Transcript:
    """The script with its acts under their usual names."""
    if not script.scene and not problems:
        problems.add(script.error(NAME_THE_SCENE))
    scene, entries = script.scene, list(script.entries)
    for index, entry in enumerate(entries):
        scene = scene_after(entry, scene)
        if scene not in game.file.scenes or problems.overflowing:
            continue
        domain = game.scene(scene).domain if game.file.kind == "story" else None
        try:
            entries[index] = _vetted_entry(entry, domain, game)
        except InputError as error:
            problems.add(InputError(error.message, script.path, getattr(entry, "line", None)))
    return replace(script, entries=entries)


def _vetted_entry(entry: Entry, domain: Domain | None, game: Game) -> Entry:
    """Without a `domain`, the acts are checked as the script is played."""
    if isinstance(entry, Direction):
        return _vetted_direction(entry, domain, game)
    if isinstance(entry, Turn) and entry.speaker and not _speaks(entry.speaker.id, domain):
        who, name = entry.speaker
        raise InputError(f"{name} does not speak in this scene, as no act has `by: {who}`.")
    if not isinstance(entry, Turn) or not entry.acts:
        return entry
    if entry.by == "player":
        return checked_turn(entry, domain) if domain else entry
    banned = forbidden(entry)
    acts = [checked_pattern(a, _acts(domain, a)) if domain else a for a in banned or entry.acts]
    return entry._replace(acts=(NOT + acts[0] if banned else acts[0], *acts[1:]))


def _speaks(character_id: str, domain: Domain | None) -> bool:
    groups = (domain.acts, domain.topics) if domain else ()
    return any(spec.by == character_id for specs in groups for spec in specs.values())


def _vetted_direction(direction: Direction, domain: Domain | None, game: Game) -> Direction:
    name, argument, _ = direction
    if name not in (*STEPS, *SETTINGS):
        raise InputError(unknown("direction", name, (*STEPS, "turn", *SETTINGS)))
    if name in _BARE and argument:
        raise InputError(f"Write @{name} alone on its line.")
    if name == "seed" and not re.fullmatch(r"[0-9]{1,18}", argument):
        raise InputError("A seed is a whole number, as in `@seed 7`.")
    choices = {"lang": game.languages, "learner": list(ONLINE_LEARNERS)}.get(name)
    if choices and argument.lower() not in map(str.lower, choices):
        raise InputError(unknown("language" if name == "lang" else name, argument, choices))
    if name == "told" and domain:
        for goal in goals_listed(argument):
            if goal.lower() not in map(str.lower, domain.goals):
                raise InputError(unknown("goal", goal, domain.goals))
    if name in (GIVEN, SET, "facts", "event", "ending"):
        _vet_story_direction(direction, domain, game)
    if name in ("cue", "retry"):
        value, why, act = cue_and_act(direction)
        act = checked_pattern(act, _acts(domain, act)) if act and domain else act
        cue = " ".join(filter(None, (str(value), act, why and f"because {why}")))
        return direction._replace(argument=cue if name == "cue" else act)
    return direction


def _acts(domain: Domain, pattern: str) -> Sequence[str]:
    """Topics are slow to read, so they are listed only for an act that is not known without."""
    known = pattern in domain.acts and pattern != EXPLAIN_ASKED
    return domain.actions if known else domain.names("character")


def _vet_story_direction(direction: Direction, domain: Domain | None, game: Game) -> None:
    name, argument, _ = direction
    if not domain:
        raise InputError(f"@{name} is for stories. This game has no facts, events or endings.")
    if name == "ending":
        if argument and argument not in (endings := [*game.file.endings, END]):
            raise InputError(unknown("ending", argument, endings))
    elif not argument.strip(", "):
        example = "give_key" if name == "event" else "has_pass, trust = 2"
        raise InputError(f"Say which, as in `@{name} {example}`.")
    elif name == "event":
        specs = (*domain.acts.values(), *domain.hears.values(), *domain.topics.values())
        events = sorted({spec.event for spec in specs if spec.event})
        for event in events_listed(argument).keys() - events:
            raise InputError(unknown("event", event, events))
    else:
        domain.opening(parse_given(argument))


def cue_and_act(direction: Direction) -> tuple[int, Reason | None, str]:
    """From `@cue -2 long {offer}`. `@retry {offer}` has no cue, and either may leave out the act.

    A reason may also come last. `because` before it tells it from an act of the same name.
    """
    text = f"0 {direction.argument}" if direction.name == "retry" else direction.argument
    value, *words = text.split() or [""]
    cue, why = parse_cue(value, Translator()), None
    if "because" in words:
        at = words.index("because")
        why = parse_reason("".join(words[at + 1 : at + 2]), Translator())
        del words[at : at + 2]
    elif cue < 0 and (named := next((word for word in words if word in REASONS), None)):
        why = parse_reason(named, Translator())
        words.remove(named)
    return cue, why, " ".join(words).strip(" {}")
