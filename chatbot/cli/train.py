"""`cuetalk train`."""

import fnmatch
import time
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
from rich.console import Console
from rich.table import Table
from typer import Option

from chatbot.authoring.plurals import count_of
from chatbot.authoring.scene_workers import scene_results
from chatbot.cli.options import GameOption, SceneOption, SeedOption, VenuesOption
from chatbot.cli.terminal import progress_bar
from chatbot.cli.train_changes import changes_since
from chatbot.store.profile import profile_names
from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import (
    Demonstration,
    demonstrations_in,
    own_demonstrations,
)
from learning.offline.models import SceneModel, own_model_path
from learning.offline.playtest import playtest
from learning.offline.rule_policy import RulePolicy
from learning.offline.training import METHODS, PAPER_METHODS, givens_of, train_scene, unreproduced
from learning.simulation.simulated_player import ModelledPlayer

PLAYERS = 100
SHOWN_MISSES = 50


def train(
    game_name: GameOption = None,
    scene: SceneOption = None,
    demos: Annotated[
        Path | None,
        Option(metavar="FILE", help="Dialogues to use in place of the game's, for their scenes."),
    ] = None,
    method: Annotated[str, Option(metavar="NAME", help=", ".join(METHODS))] = "default",
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write the model that --model loads.")
    ] = None,
    players: Annotated[
        list[str] | None,
        Option(
            metavar="PROFILE",
            help="Refit the model of the player on this profile's logs. It can be repeated.",
        ),
    ] = None,
    venues: VenuesOption = None,
    seed: SeedOption = 0,
) -> None:
    """Learn each scene's reward and policy from demonstrations.

    A TownInfo game learns its policy from simulated users instead.
    """
    game = Game(game_folder(game_name))
    own = not (out or game.shipped)
    folder = game.path("model") if own else out or places.home() / "models" / game.file.id
    if folder.exists() and not folder.is_dir():
        raise InputError("This is a file, and the model needs a folder.", folder)
    if method not in METHODS:
        raise InputError(unknown("method", method, METHODS))
    if game.file.kind == "towninfo":
        if demos or players or method != "default":
            raise InputError(
                "TownInfo learns from simulated users: it takes no --demos, --players or --method."
            )
        if scene:
            game.setting(scene)
        _train_town(game, venues or [], seed, folder)
    elif venues:
        raise InputError("--venues is for TownInfo. Add `--game towninfo`.")
    elif players and method in PAPER_METHODS:
        raise InputError(f"The method {method} has no model of the player to refit.")
    else:
        _train_scenes(game, scene, demos, method, seed, folder, _profiles(players or []))
    print(f"Saved in {folder}" + ("" if own else ". Play it with --model and this folder."))


def _train_scenes(
    game: Game,
    scene: str | None,
    demos: Path | None,
    method: str,
    seed: int,
    folder: Path,
    profiles: list[str],
) -> None:
    """Nothing is saved unless all train."""
    given = demonstrations_in(demos, game, scene or "") if demos else {}
    if scene and demos and scene not in given:
        raise InputError(f"This file has no dialogue of scene {scene}.", demos)
    scenes = [scene] if scene else list(given) or game.file.scenes
    table = Table(
        "Scene",
        "Character",
        "Dialogues",
        "Loss",
        "Success",
        "Answered",
        "Aims",
        "Seconds",
        box=None,
    )
    jobs = {
        one: partial(_trained, given.get(one), method, seed, folder, profiles) for one in scenes
    }
    with progress_bar() as bar:
        trained = list(bar.track(scene_results(game, jobs), len(jobs), description="Training"))
    logs = sum(one.logs for one in trained)
    if profiles and not logs:
        raise InputError(f"These profiles have not played what is trained: {', '.join(profiles)}.")
    for scene_id, one in zip(jobs, trained, strict=True):
        one.model.save(folder / f"{scene_id}.json")
        table.add_row(*one.row)
    Console(markup=False, highlight=False, emoji=False, soft_wrap=True).print(table)
    _explain_table([miss for one in trained for miss in one.misses])
    if profiles:
        print(f"The model of the player was refitted on {count_of(logs, 'log')}.")
    if changes := [change for one in trained for change in one.changes]:
        print("", *changes, "", sep="\n")


class _TrainedScene(NamedTuple):
    model: SceneModel
    row: tuple[str, ...]
    misses: list[InputError]
    changes: list[str]
    logs: int


def _trained(
    given: list[Demonstration] | None,
    method: str,
    seed: int,
    folder: Path,
    profiles: list[str],
    game: Game,
    scene_id: str,
) -> _TrainedScene:
    start = time.perf_counter()
    shown = given or own_demonstrations(game, scene_id)
    model = train_scene(game, scene_id, method, shown, seed)
    seconds, scene = time.perf_counter() - start, game.scene(scene_id)
    domain = scene.domain
    missed = [] if method in PAPER_METHODS else unreproduced(model.policy.bind(domain), shown)
    logs = _refit(model, game, scene_id, profiles) if profiles else 0
    behaviour, rng = model.policy.bind(domain), np.random.default_rng(seed)
    kind = partial(ModelledPlayer, model=behaviour.players)
    played = playtest(behaviour, PLAYERS, rng, givens_of(domain, shown), kind)
    last = folder / f"{scene_id}.json"
    last = last if last.exists() else own_model_path(game, scene_id)
    row = (
        scene_id,
        scene.character.name,
        str(model.dialogues),
        f"{model.loss:.3f}",
        f"{played.success_rate:.0%}",
        f"{played.answer_rate:.0%}",
        f"{played.reached / played.aims:.0%}" if played.aims else "-",
        f"{seconds:.2f}",
    )
    changes = list(changes_since(last, model, scene, shown))
    return _TrainedScene(model, row, [miss.error(domain) for miss in missed], changes, logs)


def _profiles(names: list[str]) -> list[str]:
    """A name with `*` in it stands for every profile that it matches."""
    from chatbot.cli.profile import existing_profile  # Plain training needs no store.

    found = (fnmatch.filter(profile_names(), name) or [existing_profile(name)] for name in names)
    return [*dict.fromkeys(chain(*found))]


def _refit(model: SceneModel, game: Game, scene_id: str, profiles: list[str]) -> int:
    """The rules and the reward stay. Returns how many logs were read."""
    from chatbot.authoring.played_turns import played_turns
    from chatbot.engine.kinds.story import playable

    assert isinstance(model.policy, RulePolicy)
    scene = playable(game, scene_id, model)
    logs = list(played_turns(game.file.id, scene, profiles))
    players = model.policy.players.updated(game.scene(scene_id).domain, chain(*logs))
    model.policy = model.policy.with_players(players)
    return len(logs)


def _explain_table(misses: list[InputError]) -> None:
    print("\nLoss is the share of demonstrated decisions that the character would change.")
    print(f"Success, requests answered and aims reached are over {PLAYERS} simulated players.")
    print("They answer questions as the demonstrations' players do, and guess at other puzzles.")
    print("A refusal counts as no answer unless a rule states it.")
    if misses:
        print(f"\nDemonstrated decisions that are not reproduced: {len(misses):,}")
        for miss in misses[:SHOWN_MISSES]:
            print(miss)
        if len(misses) > SHOWN_MISSES:
            print(f"These are the first {SHOWN_MISSES}. `cuetalk check` lists more.")
        print("Mend a slip, or show a habit once more. List its facts under `uses`.\n")


def _train_town(game: Game, venues: list[Path], seed: int, folder: Path) -> None:
    # These import Gymnasium, which the scenes do not need.
    from chatbot.engine.kinds.towninfo import own_venues
    from dialogues.towninfo.venues import load_town
    from learning.tasks import towninfo_training
    from learning.towninfo.model import save

    town = load_town(venues or own_venues(game))
    with progress_bar() as bar:
        task = bar.add_task("Training")
        model = towninfo_training.train(
            town, seed, lambda done, total: bar.update(task, completed=done, total=total)
        )
    save(model, folder)
    print(f"Trained on {towninfo_training.DIALOGUES:,} dialogues with simulated users.")
