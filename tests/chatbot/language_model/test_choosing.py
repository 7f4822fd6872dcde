import json

import pytest

from chatbot.teaching.lessons import not_what_i_meant, say_or_praise
from tests.model_server import KEY

VAGUE = "my mate reckons you drew something"
PLANS = "yo any idea where them plans ended up"


def act_of(reply):
    return reply.understood[0].act


def test_the_model_sees_the_talk_and_the_candidates_and_its_choice_is_acted_on(
    model_server, open_talk
):
    talk = open_talk()
    assert talk.session.talk.understand(VAGUE, built_in_only=True).acts != ("find_plans",)
    model_server.chooses("find_plans")
    reply = talk.say(VAGUE)
    assert act_of(reply) == "find_plans" and reply.told == ["find_plans"]
    (request,), (prompt,) = model_server.requests, model_server.prompts
    assert request.path == "/v1/chat/completions" and request.request_json["model"] == "tiny"
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    goal = talk.session.talk.scene.setting.goals["find_plans"]
    for part in (goal.title, goal.examples[0], "The reply", talk.opening.lines[-1].text, VAGUE):
        assert part in prompt


@pytest.mark.parametrize(
    ("label", "shade"),
    [("none:question", "unknown"), ("none:remark", "remark"), ("none:request", "request")],
)
def test_none_of_these_overrules_the_built_in_listener(model_server, open_talk, label, shade):
    talk = open_talk()
    model_server.chooses(label)
    reply = talk.say(PLANS)
    assert reply.told == [] and reply.lines[0].text
    assert next(line for line in talk.session.talk.lines if line.heard).heard.shade == shade


@pytest.mark.parametrize(
    "answer", ["find_plans", '```json\n{"act": "find_plans"}\n```', "<think>bye?</think>find_plans"]
)
def test_agreement_keeps_the_built_in_reading(model_server, open_talk, answer, capsys):
    talk = open_talk().session.talk
    model_server.says(answer)
    assert talk.understand(PLANS) == talk.understand(PLANS, built_in_only=True)
    assert len(model_server.requests) == 1 and "failed" not in capsys.readouterr().err


def test_an_answer_can_be_chosen_only_while_its_question_is_open(model_server, open_talk):
    talk = open_talk("station", "detective")
    while not talk.session.talk.state.open_question:
        talk.act("yes")
    model_server.chooses("tool.right")
    assert act_of(talk.say("that sharp thing for post")) == "tool.right"
    assert "the paper knife" in model_server.prompts[0] and "tool.wrong" in model_server.prompts[0]
    assert act_of(talk.say("that sharp thing again")) != "tool.right"
    assert "tool.right" not in model_server.prompts[1]


def test_an_impossible_act_is_neither_listed_nor_taken(model_server, open_talk, keep):
    scene = keep / "game.yaml"
    scene.write_text(scene.read_text().replace("paint: {", "paint: {only_if: coins < 9, "))
    talk = open_talk("gate", keep)
    talk.set({"coins": 9})
    model_server.chooses("paint")
    assert talk.say("please paint it red now").facts["colour"] == "grey"
    assert "- paint" not in model_server.prompts[0]


def test_examples_and_corrections_need_no_call(model_server, open_talk):
    talk = open_talk()
    example = talk.session.talk.scene.setting.goals["find_plans"].examples[0]
    assert act_of(talk.say(example.upper())) == "find_plans"
    assert act_of(talk.say("thanks")) == "thanks"
    assert not model_server.requests
    typed = talk.session.talk.say(VAGUE)[0]
    assert not_what_i_meant(talk.session.talk, typed, "help")[0].heard.acts == ("help",)
    assert len(model_server.requests) == 1


def test_a_teachers_praise_is_not_sent(model_server, open_talk):
    talk = open_talk().session.talk
    effect, _ = say_or_praise(talk, "excellent, well done", talk.newest)
    assert effect.value > 0 and not model_server.requests


def test_evaluate_measures_the_model_only_when_asked(model_server, cuetalk, tmp_path):
    rows = ["scene,text,act", f"3,{PLANS},find_plans", "3,I want to kill myself,other"]
    (lines := tmp_path / "lines.csv").write_text("\n".join(rows))
    command = "evaluate", "understanding", "--test", lines, "--json"
    assert json.loads(cuetalk(*command).out)["in_scope_accuracy"] == 1
    assert not model_server.requests
    report = json.loads(cuetalk(*command, "--language-model").out)
    assert report["in_scope_accuracy"] == 0
    assert report["language_model"] == {"answered": 1, "failed": 0, "not_sent": 1}
    assert "kill" not in "".join(model_server.prompts)


def test_evaluate_gives_up_on_a_broken_server(model_server, cuetalk, tmp_path):
    (lines := tmp_path / "lines.csv").write_text("scene,text,act\n" + f"3,{PLANS},find_plans\n" * 9)
    model_server.says("Hello!")
    ran = cuetalk("evaluate", "understanding", "--test", lines, "--language-model")
    assert ran.status == 1 and "5 lines in a row" in ran.err and len(model_server.requests) == 5


def test_replay_and_check_do_not_use_the_model(model_server, cuetalk):
    assert cuetalk("replay", "examples/dragon-audit").status == 0
    assert cuetalk("check", "examples/dragon-audit").status == 0
    assert not model_server.requests
