import asyncio
import json
import subprocess
import sys

import pytest

from chatbot.authoring.interview import Interview
from chatbot.frontends.tui.authoring.interview import InterviewApp
from dialogues.domain.acts import Heard
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.offline.model_to_play import find_model

GATE = """title: Gate
character: nell
uses: [has_pass]
hears: {enter: {examples: [let me in]}}
acts:
  open: {replies: [In you go.], ends: yes}
  refuse: {replies: [No.]}
  never: {only_if: no}
"""
ASK = ("wizard", "--scene", "gate", "--ask")


@pytest.fixture
def gate(game, edit):
    edit("game.yaml", "  - harbour", "  - gate\nfacts: {has_pass: no}")
    edit("scenes/gate.yaml", "", GATE)
    edit("demos/gate.txt", "", "You: {enter}\nNell: {refuse}\nYou: {bye}\nNell: {quit}\n")
    return game


def gatekeeper(question):
    heard = question["turns"][-1]["act"]
    if heard == "enter":
        return ["open" if question["given"]["has_pass"] else "refuse"]
    return ["quit"] if heard == "bye" else ["refuse"]


def test_answers_teach_what_no_demonstration_showed_and_the_questions_stop(gate):
    command = [sys.executable, "-m", "chatbot", *ASK, "--jsonl", "--game", gate]
    doubts = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        while "done" not in (question := json.loads(run.stdout.readline())):
            doubts.append(question["doubt"])
            print(json.dumps({"acts": gatekeeper(question)}), file=run.stdin, flush=True)
    assert run.returncode == 0 and len(doubts) < 40 and doubts[-1] < max(doubts)
    game = Game(gate)
    domain = game.scene("gate").domain
    behaviour = find_model(game, "gate", None, pytest.fail).policy.bind(domain)
    for has_pass, act in ((True, "open"), (False, "refuse")):
        state = domain.after_player(domain.opening({"has_pass": has_pass}), Heard.exactly("enter"))
        assert behaviour.turn(state).acts == (act,)


def test_a_bad_answer_saves_nothing_and_an_early_end_leaves_a_model(cuetalk, gate):
    bad = ['{"acts": ["refuze"]}', '{"acts": ["never"]}', '{"acts": ["quit", "refuse"]}', "[]"]
    ran = cuetalk(*ASK, "--jsonl", "--game", gate, stdin="\n".join([*bad, '{"acts": []}']))
    first, *errors, second = map(json.loads, ran.out.splitlines())
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert first["turns"][-1]["by"] == second["turns"][-1]["by"] == "player"
    answer = own_demonstrations(Game(gate), "gate")[0]
    assert [decision.act for decision in answer.decisions] == ["wait"]
    assert find_model(Game(gate), "gate", None, pytest.fail).dialogues == 2


def test_line_by_line(cuetalk, gate):
    ran = cuetalk(*ASK, "--game", gate, stdin="refuse, ack\n/quit\n")
    assert "What does Nell do?" in ran.out and "1 answer" in ran.out
    answer = own_demonstrations(Game(gate), "gate")[0]
    assert [decision.act for decision in answer.decisions] == ["refuse", "ack", "wait"]


def test_in_the_app(gate):
    interview = Interview(Game(gate), "gate", "human", 0)

    async def drive():
        async with InterviewApp(interview).run_test() as pilot:
            await pilot.press("down", "down", "enter", "enter")
            while not interview.answers:
                await pilot.pause(0.05)

    asyncio.run(asyncio.wait_for(drive(), 60))
    answer = own_demonstrations(Game(gate), "gate")[0]
    assert [decision.act for decision in answer.decisions] == ["refuse", "wait"]
