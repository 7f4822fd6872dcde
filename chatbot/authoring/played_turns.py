"""What players said in a scene, read from their profiles, to refit the model of the player."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import cast

from chatbot.engine.log import Log
from chatbot.engine.scene import PlayableScene
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.domain.state import State
from dialogues.errors import InputError
from learning.simulation.player_model import PlayerTurn

MAX_VISITS = 500
"""How many of each profile's latest visits to a scene are read."""


def played_turns(
    game_id: str, scene: PlayableScene, profiles: Iterable[str]
) -> Iterator[list[PlayerTurn]]:
    """Those of each visit in which the player spoke. No typed word is among them."""
    for name in profiles:
        with Profile.snapshot(name) as profile:
            visits = Visits(profile, game_id)
            logs = [visits.log(visit) for visit in visits.of_scene(scene.id, MAX_VISITS)]
        for entries in logs:
            log = Log(scene)
            with suppress(InputError):  # The scene has changed too much since that visit.
                log.read(entries)
                heard = ((line.state, line.heard) for line in log.lines)
                turns = [(cast(State, s), h.acts[0]) for s, h in heard if h and not h.unsure]
                if turns:
                    yield turns
