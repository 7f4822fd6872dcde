"""The goals and acts that no script covers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from chatbot.replay.report import Report
from dialogues.domain.acts import CHARACTER_ACTS, PLAYER_ACTS, WAIT, inform, kind_of
from dialogues.game.loading import Game
from dialogues.transcripts.transcript import Turn


def coverage(reports: Sequence[Report]) -> Iterator[str]:
    """Lines to print. An act is covered when it is said in a script that passes."""
    games: dict[Path, Game] = {}
    said: dict[tuple[Path, str, str], set[str]] = defaultdict(set)
    for report in reports:
        games.setdefault(report.game.folder, report.game)
        for scene, entry in () if report.differences else report.dialogue:
            if isinstance(entry, Turn):
                said[report.game.folder, scene, entry.by].update(entry.acts)
    for folder, game in games.items():
        yield f"\nCoverage of {game.file.title}"
        for scene in game.file.scenes:
            character, player = (said[folder, scene, side] for side in ("character", "player"))
            if not character:
                yield f"  Scene {scene}: no passing script plays it."
            elif game.file.kind == "story":
                yield from _gaps(game, scene, character, player)
            else:
                kinds = sorted(set(map(kind_of, character)))
                yield f"  Scene {scene}: the character's acts played are {', '.join(kinds)}."


def _gaps(game: Game, scene: str, character: set[str], player: set[str]) -> Iterator[str]:
    goals = game.scene(scene).domain.goals
    untold = [goal for goal in goals if inform(goal) not in character]
    yield f"  Scene {scene}: {len(goals) - len(untold)} of {len(goals)} goals told."
    gaps = {
        "Goals never told": untold,
        "Player acts never played": [act for act in (*goals, *PLAYER_ACTS) if act not in player],
        "Character acts never said": [a for a in CHARACTER_ACTS if a not in (*character, WAIT)],
    }
    yield from (f"    {kind}: {', '.join(acts)}" for kind, acts in gaps.items() if acts)
