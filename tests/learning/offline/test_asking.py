import itertools

import numpy as np

from dialogues.transcripts.demonstrations import Decision
from learning.offline.asking import Asker
from learning.offline.playtest import playtest
from learning.offline.rule_learning import learn_rules

NAMES = ("member", "drunk", "late")


def bouncer(facts, line):
    if line == "enter":
        return "admit" if facts["member"] and not facts["drunk"] else "bar"
    return "grunt"


def test_questions_find_an_exception_that_no_demonstration_hints_at_and_then_stop(taught):
    scripts = [({"member": True}, "enter > admit; joke > grunt"), "joke > grunt; enter > bar"] * 2
    her = taught(
        scripts, dict.fromkeys(NAMES, "no"), acts="admit bar grunt", hears="enter joke", uses=NAMES
    )
    domain, decisions = her.domain, list(her.decisions)
    assert her.train().talk("enter", {"member": True, "drunk": True}) == ["admit"]
    asker, doubts = Asker(domain, decisions), []
    while question := asker.question():
        state, line = question.state, question.turns[-1].acts[0]
        assert set(question.given) == set(NAMES) and question.turns[-1].by == "player"
        act = "quit" if line == "bye" else bouncer(question.given, line)
        after = domain.after_character(state, act)
        answer = [Decision(state, act, after), Decision(after, "wait", after)][: 2 - after.done]
        asker.learn(answer)
        decisions += answer
        doubts.append(question.doubt)
    assert len(doubts) <= 28 and asker.doubt < doubts[0] / 5
    her.behaviour = learn_rules(domain, decisions, np.random.default_rng(0)).bind(domain)
    for values in itertools.product((False, True), repeat=3):
        facts = dict(zip(NAMES, values, strict=True))
        assert her.talk("enter", facts) == [bouncer(facts, "enter")]


def test_with_no_demonstration_there_is_still_a_question(taught):
    her = taught([], acts="grunt", hears="joke")
    assert Asker(her.domain, []).question().doubt > 0.4


def test_questions_go_on_until_every_kind_of_line_has_come_up(taught):
    her = taught([], goals={"road": {}}, acts="grunt", hears="joke")
    domain, asker, asked = her.domain, Asker(her.domain, []), []
    while question := asker.question():
        asked.append(line := question.turns[-1].acts[0])
        act = "inform(road)" if line == "road" else "grunt"
        after = domain.after_character(question.state, act)
        asker.learn([Decision(question.state, act, after), Decision(after, "wait", after)])
    assert set(asked) == set(domain.hears) >= {"help", "thanks", "other", "joke", "road"}
    assert len(asked) <= 25


def test_24_mandatory_goals_give_no_false_warning(taught, rng, cuetalk):
    goals = {f"g{n}": {"optional": False} for n in range(24)}
    scripts = [f"g{n} > inform(g{n}); bye > help" for n in range(5)]
    her = taught(scripts, goals=goals).train()
    played = playtest(her.behaviour, 20, rng)
    assert played.success_rate == played.answer_rate == 1
    her.model.save(her.game.path("model/s.json"))
    assert "simulated players" not in cuetalk("check", her.game.folder).out
    assert "give the usual answer" in cuetalk("inspect", "--game", her.game.folder).out


def test_players_use_their_own_acts_and_answer_questions_to_win(taught, rng):
    answers = {
        "right": {"examples": ["two"], "sets": {"passed": "yes"}},
        "wrong": {"otherwise": True},
    }
    scripts = [
        "secret > dodge; pay > ask(sum); sum.wrong > dodge; secret > dodge; sum.right > ack",
        "pay > ask(sum); sum.right > ack; secret > inform(secret); bye > quit",
    ]
    her = taught(
        scripts * 2,
        facts={"passed": "no"},
        goals={"secret": {"optional": False, "only_if": "passed"}},
        acts="dodge",
        hears="pay wave",
        questions={"sum": {"asks": ["One and one?"], "answers": answers}},
    ).train()
    assert playtest(her.behaviour, 50, rng).success_rate >= 0.95
