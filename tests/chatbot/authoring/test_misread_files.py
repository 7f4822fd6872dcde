"""Files that could be misread in silence. Each is read rightly, or the cause is named."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from chatbot.authoring.demo_files import import_files
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import demonstrations_in, own_demonstrations

ASKS, TELLS = "Sam,ticket", "Nell,inform(ticket)"
PAIR = f"{ASKS}|{TELLS}"


@pytest.fixture
def sizes(game, tmp_path):
    """The number of lines in each dialogue of a file."""

    def read(text, name="a.csv", encoding="utf-8"):
        (tmp_path / name).write_text(text.replace("|", "\n"), encoding)
        found = demonstrations_in(tmp_path / name, Game(game))["harbour"]
        return [len(one.transcript.turns) for one in found]

    return read


def numbered(*prefixes):
    return "|".join(f"{prefix},{(ASKS, TELLS)[at % 2]}" for at, prefix in enumerate(prefixes))


@pytest.mark.parametrize(
    "heading", ["Dialogue #", "Dialogue No.", "DialogueID", "conv_id", "N° dialogue", "Chat (id)"]
)
def test_headings_that_name_the_dialogue(sizes, heading):
    assert sizes(f"{heading},Speaker,Act|{numbered(*'112233')}") == [2, 2, 2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"speaker,act|{PAIR}|,|{PAIR}|||{PAIR}", [2, 2, 2]),
        (f"speaker,act|{PAIR}|speaker,act|{PAIR}", [2, 2]),
        (f"speaker,act||{ASKS}||{TELLS}||{ASKS}||{TELLS}", [4]),
        (f"speaker,act|{ASKS}||{TELLS}|{PAIR}", [4]),
        (f"speaker,act|{PAIR}|Nell,quit|Sam,bye|Nell,ask_task|{PAIR}", [4, 3]),
        (f"speaker,act|{PAIR}|Sam,quit|Nell,quit|{PAIR}", [4, 2]),
        (f"speaker,act|Nell,ask_task||{PAIR}||Sam,bye", [4]),
        (f"speaker,act|{PAIR}||{PAIR}|Nell,quit|{PAIR}", [5, 2]),
        (f"turn,speaker,act|{numbered(*'121234')}", [2, 4]),
        ("id,turn,speaker,act|" + numbered("1,1", "1,2", "2,1", "2,2", "1,1", "1,2"), [2, 2, 2]),
        ("id,turn,speaker,act|" + numbered("1,1", "1,1", "1,2", "1,2"), [4]),
    ],
)
def test_where_dialogues_begin(sizes, text, expected):
    assert sizes(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"id,speaker,act|{numbered(*'112211')}", ":6: The dialogue '1' already began on line 2"),
        ("id,turn,by,act|" + numbered("1,1", "1,2", "1,3", "1,2"), ":5: Turn 2 .* line 3"),
        (f"take,speaker,act|{numbered(*'1122')}", ":4: The column 'take'"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_the_cause(sizes, text, cause):
    with pytest.raises(InputError, match=cause):
        sizes(text)


def test_excels_unicode_text_and_workbooks(sizes):
    assert sizes(f"speaker,act|{PAIR}".replace(",", "\t"), "a.txt", "utf-16") == [2]
    with pytest.raises(InputError, match="workbook"):
        sizes("PK\x03\x04", "a.xlsx")


def test_a_sheet_gives_facts_once(game, edit, cuetalk, tmp_path):
    edit("game.yaml", "", "\nfacts:\n  has_pass: no\n")
    rows = numbered("1,has_pass", "1,has_pass", "2,", "2,").replace("|", "\n")
    (tmp_path / "a.csv").write_text(f"dialogue,given,speaker,act\n{rows}")
    assert "2 added" in cuetalk("import", tmp_path / "a.csv", "--game", game).out
    assert (game / "demos/harbour.imported.txt").read_text().count("@given has_pass") == 1


def test_train_takes_the_scene_from_its_option(cuetalk, tmp_path):
    (path := tmp_path / "a.csv").write_text("by,act\nJulie,job\nSamir,inform(job)\n")
    assert cuetalk("train", "--demos", path, "--scene", "3", "--out", tmp_path / "out").status == 0


def test_a_name_with_a_colon(sizes, edit):
    edit("characters/nell.yaml", "name: Nell", 'name: "Unit 7: Nell"')
    assert sizes("Sam: so: how {ticket}|unit 7: nell: Here: it {inform(ticket)}", "a.txt") == [2]


def test_litter_and_backups_change_nothing(game, edit, cuetalk):
    count = len(own_demonstrations(Game(game), "harbour"))
    for name in ("~$notes.txt", ".ipynb_checkpoints/harbour-checkpoint.txt", "harbour - Copy.txt"):
        edit(f"replays/{name}", "", "Not a script.")
    for name in ("harbour.bak.txt", "harbour.monday.txt"):
        shutil.copy(game / "demos/harbour.txt", game / "demos" / name)
    assert len(own_demonstrations(Game(game), "harbour")) == count
    assert cuetalk("check", game).status == cuetalk("replay", game).status == 0


@pytest.mark.parametrize(("scene", "system"), [("Harbour", "macOS"), ("aux", "Windows does not")])
def test_check_names_ids_that_other_systems_cannot_store(game, edit, cuetalk, scene, system):
    edit("game.yaml", "  - harbour", f"  - harbour\n  - {scene}")
    shutil.copy(game / "scenes/harbour.yaml", game / f"scenes/{scene}.yaml")
    assert system in cuetalk("check", game).out


def test_a_huge_sheet_is_refused_before_it_is_traced(game, tmp_path, cuetalk, monkeypatch):
    monkeypatch.setattr("chatbot.authoring.demo_files.demonstrations_in", pytest.fail)
    (path := tmp_path / "a.csv").write_text("by,act,text\n" + f"{ASKS},{'a' * 999}\n" * 9000)
    assert "limited to 5 MB" in cuetalk("import", path, "--game", game).err


def test_imports_at_once_all_arrive(game, tmp_path):
    before = len(own_demonstrations(Game(game), "harbour"))

    def add(author):
        rows = (f"---\nSam: {author} {n} {{ticket}}\nNell: {{inform(ticket)}}\n" for n in range(99))
        (path := tmp_path / f"{author}.txt").write_text("".join(rows))
        import_files(Game(game), [path])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(add, range(6)))
    assert len(own_demonstrations(Game(game), "harbour")) == before + 6 * 99


def test_new_games_of_one_name_share_no_save(cuetalk, tmp_path):
    for folder in "ab":
        cuetalk("new", tmp_path / folder / "game")
    assert Game(tmp_path / "a/game").file.id != Game(tmp_path / "b/game").file.id


def test_a_pipe_is_utf8_whatever_the_code_page(game, edit):
    edit("scenes/harbour.yaml", "- timetable", "- 船几点开")
    edit("characters/nell.yaml", "name: Nell", "name: 内尔")
    shutil.rmtree(game / "demos")
    edit("demos/harbour.txt", "", "Sam: {departure}\nCharacter: {inform(departure)}\n")
    command = [sys.executable, "-m", "chatbot", "--plain", "--game", game, "--scene", "harbour"]
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    out = subprocess.check_output(command, input="船几点开\n".encode(), env=narrow).decode()
    assert "内尔" in out and "six" in out.lower()


def test_a_corpus_may_give_null_for_no_facts(cuetalk, game, tmp_path):
    turns = '[{"by": "player", "act": "ticket"}, {"by": "character", "act": "ack"}]'
    (path := tmp_path / "a.jsonl").write_text(
        f'{{"scene": "harbour", "given": null, "turns": {turns}}}\n'
    )
    assert "1 added" in cuetalk("import", path, "--game", game).out
