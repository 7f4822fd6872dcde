"""Lines with values to tune the listener on, and its misses: `python -m benchmarks.value_practice`.

The lines are model-written. Each row is `game | earlier line | line | requests`.
"""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from dialogues.domain.acts import Heard
from dialogues.game.loading import Game
from dialogues.understanding.encoder import Encoder, load_encoder
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import lines_of

EXAMPLES = Path(__file__).parents[1] / "examples"
LINES = Path(__file__).with_name("lines")


def written(heard: Heard) -> str:
    """Such as `buy 3 potion; buy 1 ?item`, or `-` for a line that fills nothing."""
    requests = [
        " ".join([act, *(str(value) for _, value in values), *[f"?{missing}"] * bool(missing)])
        for act, (values, missing) in zip(heard.acts, heard.fillings, strict=False)
    ]
    return "; ".join(requests) if requests and not heard.unsure else "-"


def outcomes(path: Path, encoder: Encoder | None) -> Iterator[tuple[str, str, str]]:
    """Each line, with the requests that it makes and those that were heard."""

    @cache
    def loaded(name: str) -> tuple[Game, Listener]:
        game = Game(EXAMPLES / name)
        return game, Listener(game, game.file.scenes[0], encoder)

    for row in lines_of(path):
        name, earlier, text, wanted = map(str.strip, row.split("|"))
        game, listener = loaded(name)
        domain = game.scene(game.file.scenes[0]).domain
        state = domain.opening()
        if earlier:
            state = domain.after_player(state, listener.hear(earlier, state).requests()[-1])
        yield text, wanted, written(listener.hear(text, state))


def main() -> None:
    for encoder in dict.fromkeys((None, load_encoder(print))):
        for path in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(LINES.glob("values_*")):
            found = list(outcomes(path, encoder))
            wrong = [row for row in found if row[1] != row[2]]
            nothing = sum(wanted == "-" for _, wanted, _ in found)
            print(
                f"{path.name}, {'encoder' if encoder else 'words alone'}: "
                f"{len(found) - len(wrong)} of {len(found)} (hearing no values: {nothing})"
            )
            for text, wanted, heard in wrong:
                print(f"  {text!r}: {heard}, not {wanted}")


if __name__ == "__main__":
    main()
