import tracemalloc

from dialogues.understanding.listener import Listener

DOOR = """\
facts: {open: no}
hears:
  knock: {label: Knock, sets: {open: yes}}
questions:
  who:
    asks: ["Who took it?"]
    answers: {vera: {examples: [vera]}, wrong: {otherwise: true}}
"""


def test_each_player_has_only_their_own_corrections(samir):
    plans = samir().with_corrections({"spill the beans": "find_plans"})
    staff = plans.with_corrections({"spill the beans": "staff"})
    assert plans.hear("spill the beans").acts == ("find_plans",)
    assert staff.hear("spill the beans").acts == ("staff",)
    assert samir().hear("spill the beans").acts == ("other",)


def test_other_lines_are_heard_as_before(samir):
    corrected = samir().with_corrections({"where are the beans": "staff"})
    for text in ("where are the plans", "where are the toilets", "i like beans", "bye"):
        assert corrected.hear(text) == samir().hear(text)


def test_a_few_corrections_take_a_few_kilobytes(samir):
    listener, lines = samir(), {f"spill {count} beans": "staff" for count in range(5)}
    tracemalloc.start()
    listener.with_corrections(lines)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000  # The first use of a shared cache may make that grow too.


def test_two_thousand_corrections(samir):
    acts = ("staff", "find_plans")
    listener = samir().with_corrections({f"zorb {n} glim": acts[n % 2] for n in range(2000)})
    assert listener.hear("Zorb 1234 glim!").acts == ("staff",)
    assert listener.hear("the zorb 1235 glim").acts == ("find_plans",)


def test_a_like_line_does_a_wordless_act_unless_it_denies_it(game_of):
    listener = Listener(game_of(DOOR), "a").with_corrections({"bang on the big door": "knock"})
    done, denied = map(listener.hear, ("i bang on the big door", "i won't bang on the big door"))
    assert done.acts == ("knock",) and not done.unsure
    assert denied.acts != ("knock",) or denied.unsure


def test_a_like_line_gives_a_corrected_answer(game_of):
    game = game_of(DOOR)
    asked = game.scene("a").domain.opening()._replace(open_question="who")
    listener = Listener(game, "a").with_corrections({"the lady with the hat": "who.vera"})
    assert listener.hear("it was the lady with the hat", asked).acts == ("who.vera",)


def test_candidates_begin_with_what_was_heard(mission, samir):
    state, text = mission().scene("3").domain.opening(), "got any blueprints"
    heard = samir().hear(text, state)
    assert samir().candidates(text, state, "", heard) == samir().candidates(text, state, "")
    assert samir().candidates(text, state, "", heard)[0] == heard.acts[0]
