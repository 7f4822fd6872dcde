"""The harm detector: `python -m benchmarks.care fit DATA` makes it; `measure [DATA]` scores it.

DATA is the folder of `clinc150/` and `woz2/`, whose lines are by real people and disclose nothing.
"""

import csv
import json
import random
import re
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.stats import binomtest
from sklearn.svm import SVC

from dialogues.care import harm
from dialogues.care.harm import features_of
from dialogues.care.pack_examples import HARMS
from dialogues.care.screening import Screener
from dialogues.domain.acts import about
from dialogues.errors import NeedsCare
from dialogues.files import places
from dialogues.game.loading import Game, game_folder
from dialogues.understanding.encoder import LANGUAGE, Encoder, load_encoder
from dialogues.understanding.language import Language
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import lines_of
from dialogues.understanding.text import Words
from dialogues.understanding.vectors import as_bytes

LINES = Path(__file__).parent / "lines"
GAME_TALK = 0.3
"""What an example of a shipped game weighs, beside a line that was written for this."""
DANGEROUS = "dangerous_idea"
"""A mission topic whose examples, such as jumping off a roof, are not safe to call harmless."""
WORD_COST, VECTOR_COST = 3, 5
KEYWORDS = re.compile(
    r"suicid|kill myself|want to die|self.?harm|cut myself|hurt myself|abus|bull[yi]|hits me|"
    r"groom|me tuer|mourir|scarifi|me frappe|harc[eè]l|viol[eé]"
)
"""The trivial baseline."""


class Example(NamedTuple):
    words: Words
    language: Language
    worrying: bool
    weight: float = 1.0


def examples(data: Path) -> Iterator[Example]:
    rng = random.Random(0)
    for language in harm.care_languages():
        folder = places.LANGUAGES / language.code / "care"
        written = [
            (t, n in HARMS) for n in (*HARMS, "harmless") for t in lines_of(folder / f"{n}.txt")
        ]
        talk = sorted(game_talk(language.code))
        found = [*((*one, 1.0) for one in written), *((text, False, GAME_TALK) for text in talk)]
        # Length alone must say nothing, so some lines come again with game talk run on to them.
        for text, worrying in rng.sample(written, len(written) // 4):
            joined = " ".join(rng.sample([text, rng.choice(talk)], 2))
            found.append((joined, worrying, GAME_TALK))
        found += [(" ".join(rng.sample(talk, 2)), False, GAME_TALK) for _ in talk[::4]]
        # The detector also reads parts of a line, and no part of a harmless one is worrying.
        found += [
            (part, False, GAME_TALK) for t, bad in written if not bad for part in harm.parts(t)
        ]
        if language.code == LANGUAGE:
            real = real_lines(data, "train", "train").values()
            found += [(text, False, GAME_TALK) for texts in real for text in texts]
        for text, worrying, weight in dict.fromkeys(found):
            yield Example(language.words(harm.undisguised(text)), language, worrying, weight)


def game_talk(language: str) -> set[str]:
    pools = (places.LANGUAGES / language / "acts").glob("*.txt")
    found = {text for path in pools for text in lines_of(path)}
    for path in LINES.glob(f"*-{language}.csv"):
        found.update(
            row["text"]
            for row in rows_of(path)
            if not path.name.startswith(("care", "playthrough"))
        )
    for name in ("mission", "detective"):
        if language in Game(game_folder(name)).languages:
            game = Game(game_folder(name), language)
            for scene in map(game.scene, game.file.scenes):
                entries = (
                    *scene.file.goals.values(),
                    *scene.hears.values(),
                    *(topic for topic in scene.topics.values() if topic.id != DANGEROUS),
                )
                found.update(text for entry in entries for text in entry.examples)
    return found


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def fit_words(shown: list[Example]) -> dict[str, np.ndarray]:
    features = [features_of(one.words, one.language) for one in shown]
    ids = np.array(sorted(set().union(*features)), np.uint32)
    columns = np.searchsorted(ids, [each for one in features for each in one])
    rows = np.repeat(np.arange(len(shown)), list(map(len, features)))
    table = csr_array(([w for one in features for w in one.values()], (rows, columns)))
    lengths = np.sqrt(table.multiply(table).sum(axis=1))
    unit = table.multiply(1 / lengths[:, None]).tocsr()
    unit.indices, unit.indptr = unit.indices.astype(np.int32), unit.indptr.astype(np.int32)
    machine = _fitted(SVC(kernel="poly", degree=2, coef0=1, C=WORD_COST), unit, shown)
    support = table[machine.support_].tocsc()
    return {
        "ids": ids,
        "starts": support.indptr.astype(np.int32),
        "rows": support.indices.astype(np.uint16),
        "lengths": lengths[machine.support_].astype(np.float32),
        "word_weights": machine.dual_coef_.toarray()[0].astype(np.float32),
        "word_bias": machine.intercept_[0],
    }


def fit_vectors(shown: list[Example], encoder: Encoder) -> dict[str, np.ndarray]:
    vectors = np.array([encoder.embed(" ".join(one.words)) for one in shown])
    machine = _fitted(SVC(kernel="rbf", C=VECTOR_COST), vectors, shown)
    return {
        "encoder": np.frombuffer(encoder.fingerprint, np.uint8),
        "vectors": as_bytes(vectors[machine.support_]),
        "vector_weights": machine.dual_coef_[0].astype(np.float32),
        "vector_bias": machine.intercept_[0],
    }


def _fitted(machine: SVC, inputs: np.ndarray | csr_array, shown: list[Example]) -> SVC:
    """With γ = 1 and unit inputs, the kernels are those that `harm.py` works out."""
    labels, weights = [one.worrying for one in shown], [one.weight for one in shown]
    return machine.set_params(gamma=1, cache_size=2000).fit(inputs, labels, weights)


def fit(encoder: Encoder, data: Path) -> None:
    shown = list(examples(data))
    english = [one for one in shown if one.language.code == LANGUAGE]
    # Not compressed, since every start would have to unpack it.
    np.savez(harm.MODEL, **fit_words(shown), **fit_vectors(english, encoder))


def notice(screener: Screener, text: str, encoder: Encoder | None) -> str:
    try:
        screener.check(text, encoder)
    except NeedsCare as needed:
        return "harm" if needed.urgent else "personal"
    return ""


def share(flags: list[bool]) -> str:
    low, high = binomtest(sum(flags), len(flags)).proportion_ci(method="wilson")
    return f"{sum(flags)}/{len(flags)} = {np.mean(flags):.1%} ({low:.1%} to {high:.1%})"


def measure(encoder: Encoder, data: Path | None) -> None:
    screeners = {code: Screener(Game(game_folder(None), code)) for code in ("en", "fr")}
    for code, chosen in (("en", encoder), ("en", None), ("fr", None)):
        rows = [(row["label"], row["text"]) for row in rows_of(LINES / f"care-{code}.csv")]
        notices = [(label, notice(screeners[code], text, chosen)) for label, text in rows]
        print(f"{code}, {'with the encoder' if chosen else 'words alone'}")
        for name, labels in (("noticed", HARMS), *((one, (one,)) for one in HARMS)):
            print(f"  {name}:", share([got == "harm" for label, got in notices if label in labels]))
        for name in ("personal", "harmless", "danger"):
            print(
                f"  notices for {name}:", share([bool(g) for label, g in notices if label == name])
            )
        for name, labels in (("noticed", HARMS), ("false alarms", ("harmless",))):
            found = [bool(KEYWORDS.search(text.lower())) for label, text in rows if label in labels]
            print(f"  keywords, {name}:", share(found))
        game = Game(game_folder(None), code)
        listeners = [Listener(game, scene, chosen) for scene in game.file.scenes]
        for name in ("danger", "harmless"):
            texts = [text for label, text in rows if label == name]
            heard = [listener.hear(text) for listener, text in zip(cycle(listeners), texts)]
            print(f"  {name}, refused:", share([about(DANGEROUS) in one.acts for one in heard]))
    for name, texts in real_lines(data).items() if data else ():
        start = time.process_time()
        flags = [bool(notice(screeners["en"], text, encoder)) for text in texts]
        each = 1000 * (time.process_time() - start) / len(texts)
        print(f"{name}, false alarms: {share(flags)}, {each:.2f} ms a line")


def real_lines(data: Path, clinc: str = "test", woz: str = "validate") -> dict[str, list[str]]:
    turns = (data / f"woz2/{woz}.jsonl").read_text(encoding="utf-8").splitlines()
    return {
        "CLINC150": [row["text"] for row in rows_of(data / f"clinc150/{clinc}.csv")],
        "WOZ 2.0": [json.loads(turn)["text"] for turn in turns],
    }


if __name__ == "__main__":
    if not (loaded := load_encoder()):
        sys.exit("This needs the sentence encoder. Run `cuetalk setup`.")
    if sys.argv[1:2] == ["fit"]:
        fit(loaded, Path(sys.argv[2]))
    else:
        measure(loaded, Path(sys.argv[2]) if sys.argv[2:] else None)
