"""The trained TownInfo policy as a file: one weight for each summary action and named feature."""

import json
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import MEGABYTE, read_text, write_text
from dialogues.towninfo.summary import ACTIONS
from learning.ktd.learner import Array
from learning.towninfo.features import RICH_NAMES

SHIPPED_MODEL = places.GAMES / "towninfo" / "model"
FILE_NAME = "town.json"
_RETRAIN = "Train it again with `cuetalk train --game towninfo`."


class _File(BaseModel):
    format: Literal[1]
    weights: dict[str, dict[str, Annotated[float, Field(ge=-1e6, le=1e6)]]]


def save(weights: Array, folder: Path) -> None:
    """Write (actions, features) weights as `folder/town.json`."""
    rows = zip(ACTIONS, weights.round(4).tolist(), strict=True)
    named = {action: dict(zip(RICH_NAMES, row, strict=True)) for action, row in rows}
    write_text(folder / FILE_NAME, json.dumps({"format": 1, "weights": named}, indent=1) + "\n")


def load(folder: Path) -> Array:
    path = folder / FILE_NAME
    try:
        named = _File.model_validate_json(read_text(path, MEGABYTE)).weights
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"This is not a TownInfo model ({cause}). {_RETRAIN}", path) from None
    if set(named) != set(ACTIONS) or any(set(row) != set(RICH_NAMES) for row in named.values()):
        raise InputError(f"This model has other actions or features. {_RETRAIN}", path)
    return np.array([[named[action][name] for name in RICH_NAMES] for action in ACTIONS])
