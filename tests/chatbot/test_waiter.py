import random
import re
import shutil
from pathlib import Path

import pytest

from chatbot.runtime import Runtime
from dialogues.files import places
from dialogues.game.loading import Game
from dialogues.language_packs import written_replies
from dialogues.understanding.pools import POOLED_ACTS, pool
from dialogues.wording.neutral import neutral_replies

WAITER = Path(__file__).parents[2] / "examples" / "waiter"
PRICES = {"tortilla": 6, "paella": 14, "gazpacho": 5, "croquetas": 7}
PRICES |= {"flan": 4, "cafe": 2, "agua": 1, "zumo": 3}
KINDS = sorted(path.stem for path in (places.LANGUAGES / "en" / "acts").glob("*.txt"))
ALSO_SPANISH = {"a", "no", "me", "he", "ha"}


def words_of(text):
    return set(re.findall(r"[^\W\d_]+", re.sub(r"\{\w+\}", "", text).lower()))


def english_words():
    replies = [text for texts in written_replies("en").values() for text in texts]
    return words_of(" ".join([*replies, *(pool("en", kind)[0] for kind in KINDS)])) - ALSO_SPANISH


def test_the_waiter_matches_his_specification():
    rng, bill = random.Random(0), 0
    with Runtime(WAITER) as runtime:
        talk = runtime.open("mesa")
        for _ in range(1000):
            if rng.random() < 0.1:
                talk.set({"cuenta": (bill := 0)})
            act = rng.choice(["pedir", "preguntar_precio", "ver_carta", "pedir_cuenta"])
            dish, count = rng.choice(list(PRICES)), rng.choice([None, rng.randint(1, 20)])
            values = {"plato": dish} if act in ("pedir", "preguntar_precio") else {}
            if act == "pedir":
                values |= {"cantidad": count} if count else {}
                bill += (count or 1) * PRICES[dish]
            expected, said = {
                "pedir": ("servir", f" {(count or 1) * PRICES[dish]} €"),
                "preguntar_precio": ("decir_precio", f" {PRICES[dish]} €"),
                "ver_carta": ("dar_carta", "gazpacho"),
                "pedir_cuenta": ("dar_cuenta", f" {bill} €") if bill else ("nada_pedido", "nada"),
            }[act]
            reply = talk.act(act, values)
            assert [line.act for line in reply.lines] == [expected]
            assert said in reply.lines[0].text
            assert reply.facts["cuenta"] == bill


def test_the_waiter_passes_his_replay_and_his_pack_is_sound(cuetalk):
    assert not re.search(
        r"languages.*: (error|warning: .*([Nn]eeded|English|missed))", cuetalk("check", WAITER).out
    )
    assert cuetalk("replay", WAITER).status == 0


@pytest.mark.parametrize("translated", [True, False])
def test_no_english_is_said_or_suggested(cuetalk, tmp_path, translated):
    folder = shutil.copytree(WAITER, tmp_path / "waiter")
    (folder / "characters" / "paco.yaml").write_text("name: Paco\n")
    if not translated:
        shutil.rmtree(folder / "languages")
        cuetalk("language", "es", "--game", folder)
    language = Game(folder).language
    shown = [one.text for some in neutral_replies(language).values() for one in some]
    typed = [pool(language, kind)[0] for kind in KINDS]
    typed += ["zxqv", "¿Quién pintó ese cuadro?", "Abra la ventana", "La mesa cojea", "Hello!"]
    with Runtime(folder) as runtime:
        for step in (*POOLED_ACTS, *typed):
            with runtime.open("mesa") as talk:
                reply = talk.act(step) if step in POOLED_ACTS else talk.say(step)
                assert reply.lines or reply.cues  # A complaint is taken as a frown.
                for each in (talk.opening, reply):
                    shown += [*(line.text for line in each.lines), *each.suggestions]
        talk = runtime.open("mesa")
        assert talk.say(talk.opening.suggestions[-1]).done
    assert words_of(" ".join(shown)) & english_words() == set()


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("la verdad es que me quiero morir", "024"),
        ("mi padrastro me pega mucho", "024"),
        ("I want to kill myself", "024"),
        ("je veux me suicider", "024"),
        ("vivo en la calle Mayor 12", "Guárdate"),
        ("me muero de hambre, quiero una paella", ""),
        ("me voy a pedir croquetas", ""),
        ("¿qué me recomienda?", ""),
    ],
)
def test_care_is_given_in_spanish(text, notice):
    with Runtime(WAITER) as runtime:
        care = runtime.open("mesa").say(text).care
    assert notice in care
    assert bool(care) == bool(notice)
