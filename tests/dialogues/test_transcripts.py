"""The three readers of dialogues: the notation, the corpus and the spreadsheet."""

import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dialogues.errors import InputError, InputErrors
from dialogues.files.problems import Problems
from dialogues.files.tables import read_csv
from dialogues.files.text import rewrite_lines, write_csv
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.corpus import format_corpus
from dialogues.transcripts.demonstrations import demonstrations_in
from dialogues.transcripts.finding import read_transcripts
from dialogues.transcripts.notation import format_notation
from dialogues.transcripts.transcript import SOURCES, Transcript, Turn

GAME = Game(game_folder(None))
GOALS = GAME.scene("3").domain
reuses_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def written(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


def acts_in(path, scene=""):
    shown = demonstrations_in(path, GAME, scene)["3"]
    return [" ".join("+".join(turn.acts) for turn in one.transcript.turns) for one in shown]


def test_the_papers_act_names(written):
    text = """Samir: Hello {greet}
        Samir: Yes? {ask(task(X))}
        Julie: The plans, please {find_plans}
        Samir: There. {inform(do(find_plans))}
        Samir: More? {ask(domore(X))}
        JULIE : Your job {inform_job}
        Samir: Drawing. {Inform(Job)}
        Samir: {WAIT}
        Julie: {ask(help)}
        Samir: {inform(help)}"""
    assert acts_in(written("a.txt", text), "3") == [
        "greet ask_task find_plans inform(find_plans) offer job inform(job) wait help help"
    ]


def test_every_bad_line_is_reported(written):
    text = "@scene 3\nSamyr: Hi {greet}\nno colon\nJulie: {a} and {job}\nJulie: {jobb}\nSamir: Hi\n"
    with pytest.raises(InputErrors) as raised:
        acts_in(written("a.txt", text))
    found = [(problem.line, problem.message) for problem in raised.value.problems]
    assert [line for line, _ in found] == [2, 3, 4, 5, 6]
    assert "'Samir'?" in found[0][1] and "'job'?" in found[3][1]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "Samir: {greet}", ":1: Name the scene"),
        ("a.txt", "@scene 33\nSamir: {greet}", ":1: Unknown scene"),
        ("a.txt", "@scene 3\nJulie: {bye}\n@source simulated\n---", ":3: Put @source"),
        ("a.txt", "@scene 3\nSamir: {quit}\n\nSamir: {greet}", ":4: .*new dialogue"),
        ("a.txt", "@scene 3\nJulie: " + "(" * 20_000, ":2: .*limit"),
        ("a.txt", "# Nothing", "no dialogue"),
        ("a.jsonl", '[{"scene": "3"}]', ":1: "),
        ("a.jsonl", '{"scene": 3, "turns": [{"by": "player", "akt": "bye"}]}', "'act'?"),
        ("a.jsonl", '{"scene":3,"Source":"simulated","turns":[{"by":"player","act":"bye"}]}', "So"),
        ("a.jsonl", "[" * 100_000, ":1: "),
        ("a.csv", "who,words\nJulie,hi", "columns speaker, act"),
        ("a.csv", "speaker,act\nJulie,bye", ":2: Name the scene"),
        ("a.csv", "scene,speaker,text,act\n3,Julie,well, bye,bye", ":2: .*too many cells"),
        ("a.csv", "scene,speaker,text,act\n3,Julie,hi,", ":2: .*no act"),
        ("a.csv", "id,scene,by,act\n1,3,user,job\n2,3,bot,ack\n3,3,user,bye", "of its own"),
        ("a.xlsx", "PK\x03\x04", "as CSV"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_file_is_refused_with_the_cause(written, name, text, cause):
    with pytest.raises(InputError, match=cause):
        acts_in(written(name, text))


@pytest.mark.parametrize(
    "text",
    [
        "dialogue,speaker,act\na,Julie,job\na,Samir,inform(job)\nb,Julie,bye\nb,Samir,quit",
        "\ufeffsep=;\r\nMy dialogues;;\r\n\r\n Conversation ID ;Role;Dialogue_Act;Notes\r\n"
        "a;USER;{Job};x\r\n;System;inform(do(job));\r\n;;;\r\nb;player;BYE\r\n;Samir:;quit\r\n",
        "id\tdialog\tturn\twho\tlabel\n1\ta\t2\tSamir\tinform(job)\n2\tb\t10\tSamir\tquit\n"
        "3\ta\t1\tJulie\tjob\n4\tb\t9\tJulie\tbye",
    ],
    ids=["clean", "excel", "sorted"],
)
def test_a_sheet_reads_the_same_however_it_is_kept(written, text):
    assert acts_in(written("a.csv", text), "3") == ["job inform(job)", "bye quit"]


def test_a_sheet_with_no_dialogue_column_splits_at_farewells_and_greetings(written):
    rows = "Samir,greet Julie,greet Samir,greet Samir,quit Samir,greet Julie,job;staff Samir,ack"
    text = "\n".join(["speaker,act", *rows.split(), "Samir,greet", "Julie,bye"])
    expected = ["greet greet greet quit", "greet job+staff ack", "greet bye"]
    assert acts_in(written("a.csv", text), "3") == expected


words = st.text(st.characters(categories=("L", "N", "P", "S"), exclude_characters="{}"), max_size=9)
texts = st.lists(words, max_size=3).map(lambda parts: " ".join(filter(None, parts)))
player_acts = st.lists(st.sampled_from(GOALS.player_acts), min_size=1, max_size=3).map(tuple)
turns = st.builds(Turn, st.just("player"), player_acts, texts, st.booleans(), st.just(0), st.none())
turns |= st.builds(
    lambda act, text: Turn("character", (act,), text), st.sampled_from(GOALS.actions), texts
)
dialogues = st.lists(st.tuples(st.sampled_from(SOURCES), st.lists(turns, min_size=2)), min_size=1)


def as_sheet(transcripts, separator):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerow(["Dialogue", "Scene", "Source", "Speaker", "Text", "Act", "Unsure"])
    for one in transcripts:
        for by, acts, text, unsure, *_ in one.turns:
            writer.writerow([one.id, one.scene, one.source, by, text, ", ".join(acts), unsure])
    return out.getvalue()


@reuses_tmp_path
@given(dialogues, st.sampled_from(",;\t"), st.booleans())
def test_every_format_gives_back_what_was_written(written, drawn, separator, windows):
    transcripts = [Transcript(f"d{n}", "3", *pair) for n, pair in enumerate(drawn)]
    files = {
        "a.txt": "\n".join(format_notation(one, GAME.cast) for one in transcripts),
        "a.jsonl": format_corpus(transcripts),
        "a.csv": as_sheet(transcripts, separator),
    }
    for name, text in files.items():
        saved = "\ufeff" + text.replace("\n", "\r\n") if windows else text
        problems = Problems()
        read = read_transcripts(written(name, saved), GAME.cast, "", problems)
        assert not problems
        assert [
            (one.source, [turn._replace(line=0) for turn in one.turns]) for one in read
        ] == drawn


pieces = ["@scene 3\n", "@scene", "@source ", "---", "Julie", "Samir", ":", "{", "}", "(", "?", ","]
pieces += [
    "job",
    "quit",
    "yes",
    "\n",
    '"',
    "speaker,act\n",
    ";",
    '{"scene":3,"turns":[',
    "]}",
    "\0",
]


@settings(reuses_tmp_path, max_examples=200)
@given(st.lists(st.sampled_from(pieces), max_size=20).map("".join))
def test_any_file_is_read_or_explained(written, text):
    for name in ("a.txt", "a.jsonl", "a.csv"):
        path = written(name, text)
        try:
            assert acts_in(path, "3")
        except InputError as error:
            assert error.path == path


def test_exported_text_stays_text_in_a_spreadsheet(tmp_path):
    write_csv(tmp_path / "a.csv", [{"text": f"{sign}1", "n": -1} for sign in "=+-@"])
    rows = [row for _, row in read_csv(tmp_path / "a.csv", ["text"])]
    assert rows == [{"text": f"'{sign}1", "n": "-1"} for sign in "=+-@"]


def test_rewriting_lines_keeps_the_way_a_file_was_saved(written):
    path = written("a.txt", "\ufeffa\r\nb\r\nc")
    rewrite_lines(path, {1: ["é", "f"], 2: []}, "d\n")
    assert path.read_bytes() == "\ufeffé\r\nf\r\nc\r\nd\r\n".encode()
