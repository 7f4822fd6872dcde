"""TownInfo's typed text: real users' turns from WOZ 2.0, and speed in small and large towns."""

import json
import random
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, cpu_seconds, timed
from dialogues.files.text import read_text, write_csv
from dialogues.game.loading import Game, game_folder
from dialogues.towninfo.acts import NAME, Act, Item
from dialogues.towninfo.understanding import Understanding
from dialogues.towninfo.venues import load_town, shipped_town
from dialogues.towninfo.words import Words

WOZ_SLOTS = ("food", "area", "pricerange")
REPEATS = 100
LINES = (
    "Hello, I'm looking for a moderately priced restaurant in the north part of town.",
    "chineese food pleese, I dont care about the price",
    "Could I get the address, phone number and postcode of that place? Thanks a lot!",
    "no, not thai",
)


def system_act(turn: dict) -> Act:
    """WOZ 2.0 lists the slots that the system asked about, and the pairs that it put forward."""
    pairs = [(act, "") if isinstance(act, str) else act for act in turn["system_acts"]]
    act = Act("", tuple((slot.replace(" ", ""), value) for slot, value in pairs))
    kinds = {(True, True): "confreq", (True, False): "confirm", (False, True): "request"}
    return act._replace(kind=kinds.get((bool(act.stated), bool(act.asked)), "reqmore"))


def as_labels(act: Act, last: Act) -> set[Item]:
    """An act in WOZ 2.0's terms: it labels no type, venue name or refusal, and spells out a yes."""
    accepted = last if act.kind == "affirm" else Act("null")
    stated = dict(accepted.stated)
    stated |= dict(act.stated[act.kind == "deny" :])
    wishes = {(slot, value) for slot, value in stated.items() if slot in WOZ_SLOTS}
    offered = [slot for slot in accepted.asked if slot not in WOZ_SLOTS]
    return wishes | {("request", slot) for slot in (*act.asked, *offered)}


def labels(turn: dict) -> set[Item]:
    return {
        (slot.replace(" ", ""), value.replace("price range", "pricerange"))
        for slot, value in turn["labels"]
    }


def woz_results(data: Path, split: str) -> Iterator[tuple[dict, set[Item]]]:
    understanding = Understanding(load_town([data / "multiwoz" / "restaurant_db.json"]), _words())
    for line in read_text(data / "woz2" / f"{split}.jsonl").splitlines():
        turn = json.loads(line)
        last = system_act(turn)
        yield turn, as_labels(understanding.read(turn["text"], last)[0].act, last)


def _words() -> Words:
    return Game(game_folder("towninfo")).translated("words.yaml", Words)


def large_town(size: int, path: Path) -> None:
    """Write the shipped town's venues again and again, under made-up names."""
    rng = random.Random(0)
    syllables = [onset + vowel for onset in "bdfgklmnprstvz" for vowel in "aeiou"]
    venues = rng.choices(shipped_town().venues, k=size)
    names = [" ".join("".join(rng.choices(syllables, k=3)) for _ in "12").title() for _ in venues]
    write_csv(path, ({**venue, NAME: name} for venue, name in zip(venues, names, strict=True)))


def _speed(size: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "venues.csv"
        large_town(size, path)
        town, seconds = timed(load_town, [path])
    yield Row(f"load {size:,} venues", 1e3 * seconds, "CPU ms")
    understanding, seconds = timed(Understanding, town, _words())
    yield Row(f"index the words of {size:,} venues", 1e3 * seconds, "CPU ms")
    lines = [*LINES, *(f"what's the number for {venue[NAME][:-1]}?" for venue in town.venues[:4])]
    seconds = statistics.mean(
        cpu_seconds(understanding.read, line, Act("hello")) for line in lines * REPEATS
    )
    yield Row(f"understand a line, {size:,} venues", 1e3 * seconds, "CPU ms")


def measure(data: Path | None) -> Iterator[Row]:
    for size in (100, 10_000):
        yield from _speed(size)
    if not data:
        return
    for split in ("train", "validate"):
        right = [labels(turn) == found for turn, found in woz_results(data, split)]
        yield Row(
            f"WOZ 2.0 {split}: {len(right):,} turns, exactly right",
            100 * statistics.mean(right),
            "%",
        )
