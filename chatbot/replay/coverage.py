"""The goals, acts and endings that no script covers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from chatbot.replay.report import Report
from dialogues.domain.acts import EXPLAIN_ASKED, WAIT, explain, inform, kind_of
from dialogues.domain.domain import Domain
from dialogues.game.loading import Game
from dialogues.transcripts.act_values import act_name
from dialogues.transcripts.transcript import Direction, Turn


def coverage(reports: Sequence[Report]) -> Iterator[str]:
    """Lines to print. An act is covered when it is said in a script that passes."""
    games: dict[Path, Game] = {}
    said: dict[tuple[Path, str, str], set[str]] = defaultdict(set)
    endings: dict[Path, set[str]] = defaultdict(set)
    for report in reports:
        games.setdefault(folder := report.game.folder, report.game)
        for scene, entry in () if report.differences else report.dialogue:
            if isinstance(entry, Turn):
                said[folder, scene, entry.by].update(map(act_name, entry.acts))
            elif isinstance(entry, Direction) and entry.name == "ending":
                endings[folder].add(entry.argument)
    for folder, game in games.items():
        yield f"\nCoverage of {game.file.title}"
        for scene in game.file.scenes:
            character, player = (said[folder, scene, side] for side in ("character", "player"))
            if not character:
                yield f"  Scene {scene}: no passing script plays it."
            elif game.file.kind == "story":
                yield from _gaps(game.scene(scene).domain, scene, character, player)
            else:
                kinds = sorted(set(map(kind_of, character)))
                yield f"  Scene {scene}: the character's acts played are {', '.join(kinds)}."
        unreached = [name for name in game.file.endings if name not in endings[folder]]
        yield from _listed("  ", {"Endings never reached": unreached})


def _gaps(domain: Domain, scene: str, character: set[str], player: set[str]) -> Iterator[str]:
    goals, topics = domain.goals, domain.topics
    untold = [goal for goal in goals if inform(goal) not in character]
    explained = sum(explain(topic) in character for topic in topics)
    counts = [f"{len(goals) - len(untold)} of {len(goals)} goals told"]
    counts += [f"{explained} of {len(topics)} topics explained"] if topics else []
    yield f"  Scene {scene}: {', '.join(counts)}."
    covered = {*character, WAIT, EXPLAIN_ASKED, *map(inform, goals)}
    gaps = {
        "Goals never told": untold,
        "Player acts never played": [act for act in domain.player_acts if act not in player],
        "Character acts never said": [act for act in domain.actions if act not in covered],
    }
    yield from _listed("    ", gaps)


def _listed(indent: str, gaps: Mapping[str, Sequence[str]]) -> Iterator[str]:
    return (f"{indent}{kind}: {', '.join(names)}" for kind, names in gaps.items() if names)
