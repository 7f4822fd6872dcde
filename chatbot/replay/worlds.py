"""A fresh world for each script, on stages that are built only once."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from weakref import WeakSet

from chatbot.stage import Stage
from chatbot.store.profile import Profile
from chatbot.world import Options, World
from dialogues.game import Game
from dialogues.wording import Rotation


class _Rewindable(Rotation):
    def __init__(self) -> None:
        super().__init__(0)
        self._picked: list[Sequence[str]] = []

    def pick(self, wordings: Sequence[str], **values: str) -> str:
        self._picked.append(wordings)
        return super().pick(wordings, **values)

    def rewind(self, seed: int) -> None:
        """Taking the picks back costs less than shuffling again."""
        while self._picked:
            self._queues[tuple(self._picked.pop())].rotate(1)
        if seed != self._seed:
            super().__init__(seed)


class Scenery:
    """The stages of one game. They hold no memory of a script, once the wordings are rewound."""

    def __init__(self) -> None:
        self.rotation = _Rewindable()
        self.stages: dict[str, tuple[Stage, str]] = {}
        self.listening: WeakSet[Stage] = WeakSet()


class ScriptWorld(World):
    def __init__(
        self,
        game: Game,
        profile: Profile,
        options: Options,
        note: Callable[[str], None],
        scenery: Scenery,
    ) -> None:
        super().__init__(game, profile, options, note)
        scenery.rotation.rewind(options.seed)
        self._rotation, self._stages = scenery.rotation, scenery.stages
        self._listening = scenery.listening

    def prepare(self, stage: Stage) -> None:
        if self.options.cache and stage not in self._listening:
            with _home_moved(self.options.cache):
                super().prepare(stage)
        else:
            super().prepare(stage)


@contextmanager
def _home_moved(folder: Path) -> Iterator[None]:
    """Understanding caches its arrays in the user's folder, which a test must leave alone."""
    before = os.environ.get("CUETALK_HOME")
    os.environ["CUETALK_HOME"] = str(folder)
    try:
        yield
    finally:
        del os.environ["CUETALK_HOME"]
        os.environ.update({} if before is None else {"CUETALK_HOME": before})
