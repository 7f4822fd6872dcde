"""A trained TownInfo as a file: a weight for each action and named feature, and the cue model."""

import json
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import MEGABYTE, read_text, write_text
from dialogues.towninfo.cue_model import LEVELS, CueModel
from dialogues.towninfo.summary import ACTIONS
from learning.ktd.learner import Array
from learning.towninfo.features import RICH_NAMES

SHIPPED_MODEL = places.GAMES / "towninfo" / "model"
FILE_NAME = "town.json"
_RETRAIN = "Train it again with `cuetalk train --game towninfo`."


_Count = Annotated[float, Field(ge=0, le=1e12)]
_Faces = Annotated[list[_Count], Field(min_length=len(LEVELS), max_length=len(LEVELS))]


class TownModel(NamedTuple):
    weights: Array
    """(actions, features)"""
    cue_model: CueModel


class _File(BaseModel):
    format: Literal[1, 2]
    weights: dict[str, dict[str, Annotated[float, Field(ge=-1e6, le=1e6)]]]
    answers: dict[str, dict[str, _Count]] = {}
    faces: dict[str, _Faces] = {}


def save(model: TownModel, folder: Path) -> None:
    """Write `folder/town.json`."""
    rows = zip(ACTIONS, model.weights.round(4).tolist(), strict=True)
    named = {action: dict(zip(RICH_NAMES, row, strict=True)) for action, row in rows}
    counts = {"answers": model.cue_model.answers, "faces": model.cue_model.faces}
    content = json.dumps({"format": 2, "weights": named, **counts}, indent=1)
    write_text(folder / FILE_NAME, content + "\n")


def load(folder: Path) -> TownModel:
    """A file of format 1 has no cue model, and gets the shipped one."""
    path = folder / FILE_NAME
    try:
        file = _File.model_validate_json(read_text(path, MEGABYTE))
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"This is not a TownInfo model ({cause}). {_RETRAIN}", path) from None
    named = file.weights
    if set(named) != set(ACTIONS) or any(set(row) != set(RICH_NAMES) for row in named.values()):
        raise InputError(f"This model has other actions or features. {_RETRAIN}", path)
    weights = np.array([[named[action][name] for name in RICH_NAMES] for action in ACTIONS])
    cue_model = load(SHIPPED_MODEL)[1] if file.format == 1 else CueModel(file.answers, file.faces)
    return TownModel(weights, cue_model)
