import numpy as np
import pytest

from dialogues.understanding import cache


def counting():
    calls = []

    def make():
        calls.append(1)
        return {"a": np.arange(1000)}

    return calls, make


def test_arrays_are_made_once_for_each_content():
    calls, make = counting()
    for inputs in (["x"], ["x"], ["y"]):
        assert cache.cached(inputs, make)["a"][-1] == 999
    assert len(calls) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:900] + b"oops" + b[904:]],
    ids=["empty", "cut", "changed"],
)
def test_a_damaged_cache_is_made_again(home, damage):
    calls, make = counting()
    cache.cached("x", make)
    [path] = home.rglob("*.npz")
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached("x", make)["a"].tolist() == list(range(1000))
    assert len(calls) == 2


def test_an_unwritable_cache_is_skipped(home):
    home.write_text("a file where the folder should be")
    assert cache.cached("x", counting()[1])["a"][-1] == 999


def test_the_cache_is_bounded(home, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 20_000)
    for inputs in range(6):
        cache.cached(inputs, counting()[1])
    assert len(list(home.rglob("*.npz"))) == 2
