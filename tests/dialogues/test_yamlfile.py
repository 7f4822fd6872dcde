import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dialogues.errors import InputError, InputErrors
from dialogues.files.yamlfile import read_yaml, read_yaml_leniently
from dialogues.game.schema import SceneFile

LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
reuses_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def written(tmp_path):
    def write(text):
        path = tmp_path / "file.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def test_every_value_is_text(written):
    text = "examples: [yes, no, 12:30, 42, null, ~, 1e3, 2027-01-01, is it far?]"
    expected = ["yes", "no", "12:30", "42", "null", "~", "1e3", "2027-01-01", "is it far?"]
    assert read_yaml(written(text)).data == {"examples": expected}


@pytest.mark.parametrize(
    "line", ["- Hello #1 fan", "- é🙂 #1", "- #1 fan", "- {player} is here", '- "Hi" she said']
)
def test_a_line_that_yaml_would_change_is_refused(written, line):
    with pytest.raises(InputError, match=r":3: .*quote it"):
        read_yaml(written(f"replies:\n  - ”é🙂\n  {line}\n  - Last\n"))


def test_comments_are_comments(written):
    text = "# Top\ntitle: C# for cats  # why not\n#tight\nintro: |\n  #1 fan\n"
    assert read_yaml(written(text)).data == {"title": "C# for cats", "intro": "#1 fan"}


def test_several_mistakes_are_found_in_one_reading(written):
    text = "titel: A\nplace: a: b\nplace: c\nintro: {player} waves\ngoals: x\ncharacter: n\n"
    with pytest.raises(InputErrors) as raised:
        read_yaml_leniently(written(text)).validated(SceneFile)
    found = {problem.line: problem.message for problem in raised.value.problems}
    assert sorted(found) == [1, 2, 3, 4, 5]
    assert "Did you mean 'title'?" in found[1]
    assert "also on line 2" in found[3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LAUGHS, "aliases written out.*limit of 1 MB"),
        ("a: &a [*a]\n", "No anchor `&a`"),
        ("a: *sighs\n", "quote it"),
        ("a: &c and so on\n", "would drop `&c`"),
        ("a: {<<: text}\n", "`<<` takes"),
        ("a: &a [[[[[[[[x]]]]]]]]\nb: [[[[[[[[*a]]]]]]]]\n", "nested too deeply"),
        ("a: !!python/object/apply:os.getcwd []\n", "tags"),
        ("a: " + "[" * 900_000, "nest"),
        ("a:\n" + "- " * 400_000 + "x", "nested too deeply"),
        ("a: " + "x" * 1_000_001, "limit of 1 MB"),
        ("a: 1\n---\nb: 2\n", "one document"),
        ("a:\n\tb: c\n", ":2: .*tab"),
        ("a:\xa0b\nc: d\n", ":1: .*no-break space"),
        ("a: b\x1b[2Jc\n", "control character"),
        ("", "key: value"),
        ("a: Ayşe".encode("cp1254"), "UTF-8"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_hostile_or_foreign_files_are_refused_with_the_cause(written, text, cause):
    with pytest.raises(InputError, match=cause):
        read_yaml(written(text))


def test_an_escaped_control_sequence_is_dropped(written):
    assert read_yaml(written('a: "x\\e[2Jy"')).data == {"a": "xy"}


words = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=12)
trees = st.recursive(words, lambda one: st.lists(one) | st.dictionaries(words, one), max_leaves=5)


@reuses_tmp_path
@given(st.dictionaries(words, trees, max_size=4), st.booleans())
def test_quoted_data_comes_back_however_it_is_saved(written, data, windows):
    text = json.dumps(data, ensure_ascii=False, indent=2)
    saved = "\ufeff" + text.replace("\n", "\r\n") if windows else text
    assert read_yaml(written(saved)).data == data


pieces = ["goals:", "title: ", "replies:", "- ", "  ", "\n", "\n  ", "[", "]", "{", "}", '"', "'"]
pieces += ["#", "&a ", "*a", "!", "? ", ": ", "|", ">", "%", "---", "x", "\\u", "\t", "\x85", "🙂"]


@settings(reuses_tmp_path, max_examples=300)
@given(st.lists(st.sampled_from(pieces), max_size=25).map("".join) | st.binary(max_size=30))
def test_any_file_is_read_or_explained(written, text):
    path = written(text)
    with pytest.raises(InputError) as raised:
        read_yaml_leniently(path).validated(SceneFile)
    assert raised.value.path == path


def test_json_with_an_escaped_emoji_is_read(tmp_path):
    (path := tmp_path / "a.yaml").write_text('{"replies": ["No \\ud83d\\ude00"]}')
    assert read_yaml(path).data == {"replies": ["No 😀"]}


def test_anchors_and_merge_keys_are_read_as_any_yaml_library_reads_them(written):
    text = """
base: &base {hidden: "yes", replies: &lines [One., Two.]}
other: &other {hidden: "no", title: Other}
plain: *base
own: {title: Mine, <<: [*base, *other], more: *lines}
deep: {<<: {<<: *other}}
word: &word hello
again: *word
"""
    assert read_yaml(written(text)).data == yaml.safe_load(text)


def test_a_mistake_that_a_merge_brings_is_named_at_its_own_line(written):
    text = "title: A\ncharacter: n\nacts:\n  a: &a\n    does: x\nhears:\n  b:\n    <<: *a\n"
    assert read_yaml(written(text)).validated(SceneFile).hears["b"].does == "x"
    with pytest.raises(InputError, match=r":5: Unknown key 'ends'"):
        read_yaml(written(text.replace("does: x", "ends: yes"))).validated(SceneFile)


def test_a_quoted_merge_key_is_an_ordinary_key(written):
    assert read_yaml(written('"<<": "0"')).data == {"<<": "0"}
