"""An export is read in one pass, whatever its layout, and a bad one is refused with the reason."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.store import json_stream
from chatbot.store.profile import Profile, profile_names

SAMPLE = Path(__file__).parents[2] / "formats/3/one-frown/profile.json"
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**62), 2**62)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=80),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


def read(text):
    found = json_stream.members(io.StringIO(text))
    return {key: list(value) if isinstance(value, Iterator) else value for key, value in found}


@given(st.dictionaries(st.text(), VALUES, max_size=4), st.sampled_from([None, 2]), st.data())
def test_the_stream_agrees_with_json_wherever_its_buffer_ends(document, indent, data):
    text = json.dumps(document, indent=indent)
    with patch.object(json_stream, "_CHUNK", data.draw(st.integers(1, 60))):
        assert read(text) == document
        assert [key for key, _ in json_stream.members(io.StringIO(text))] == list(document)
        with pytest.raises(ValueError):
            read(text[: data.draw(st.integers(0, len(text) - 1))])


def test_keys_may_come_in_any_order_and_layout(cuetalk, tmp_path):
    archive = json.loads(SAMPLE.read_text())
    text = json.dumps(dict(reversed(archive.items())), indent=3)
    (tmp_path / "a.json").write_text(text, encoding="utf-8-sig")
    assert cuetalk("profile", "import", tmp_path / "a.json").status == 0
    cuetalk("profile", "import", SAMPLE, "b")
    for name in "ab":
        cuetalk("profile", "export", name, tmp_path / f"{name}.out")
    assert (tmp_path / "a.out").read_bytes() == (tmp_path / "b.out").read_bytes()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cuetalk_profile": None, "events": [1]}, "it has no `cuetalk_profile`"),
        ({"cuetalk_profile": 99, "events": [1]}, "from a newer cuetalk"),
        ({"uids": None}, "it has no uids"),
        ({"lines": [[1, 0, 7]]}, "(lines.0.2"),
        ({"visits": [[1, "a", "b"], [2, "a", 3]]}, "(visits.1.2"),
        ({"visits": [[1, "a", "b"], [1, "a", "b"]]}, "its ids are wrong"),
        ({"uids": [[99, "a"]]}, "its ids are wrong"),
        ({"memory": [["a", "b", float("nan")]]}, "broken JSON"),
        ({"memory": [["a", "b", 2**70]]}, "broken JSON"),
        ({"visits": [[1, "\ud800", "b"]]}, "not a whole profile export"),
        ({"progress": [["a", {"scene": "\ud800"}]]}, "not a whole profile export"),
    ],
)
def test_a_bad_export_is_refused(cuetalk, tmp_path, change, message):
    archive = json.loads(SAMPLE.read_text()) | change
    (path := tmp_path / "bad.json").write_text(json.dumps(dict(reversed(archive.items()))))
    ran = cuetalk("profile", "import", path)
    assert ran.status == 2 and message in ran.err and profile_names() == []


@pytest.mark.parametrize("text", ["", "{} x", '{"a": [1,]}', '{"a": 1,}', "{1: 2}", "[" * 9_999])
def test_broken_json_is_refused(cuetalk, tmp_path, text):
    (path := tmp_path / "bad.json").write_text(text)
    assert "broken JSON" in cuetalk("profile", "import", path).err


def test_a_damaged_record_is_not_exported(cuetalk, tmp_path):
    with Profile("a") as profile:
        profile.run("INSERT INTO lines VALUES (1, 0, '{\"text\": ')")
    assert "a record cannot be read" in cuetalk("profile", "export", "a", tmp_path / "a.json").err
    assert not (tmp_path / "a.json").exists()
