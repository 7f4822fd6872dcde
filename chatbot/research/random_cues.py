"""Whether a player who pulls faces at random can break a character, in any shipped game."""

from collections.abc import Iterator, Mapping
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.scale import REASONS
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.lines import Line
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from chatbot.research.playing import story_state
from chatbot.store.profile import Profile
from dialogues.domain.acts import BYE, ELABORATE, WAIT, YES, Heard
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.offline.training import givens_of
from learning.online.character import TaughtPolicy
from learning.online.decision_problem import Visitor
from learning.online.story_problem import StoryProblem
from learning.research.runner import Row
from learning.simulation.simulated_player import CuriousPlayer
from learning.turn import TurnLoop

CUES = 200
TEST_DIALOGUES = 10
SEARCHED_DIALOGUES = 100
TOWN_ANSWERS = ("offer", "inform", "find_alternative", "bye")


class Win(NamedTuple):
    """The facts and the player's lines of a dialogue that won against the untaught character."""

    facts: Mapping[str, Any]
    lines: list[Heard]


@cache
def _givens(game: LoadedGame, scene: str) -> list[Mapping[str, Any]]:
    files = game.files()
    if not game.kind.learns_from_demonstrations:
        return [{}]
    return [*givens_of(files.scene(scene).domain, own_demonstrations(files, scene))]


def _exchanges(talk: Conversation, rng: np.random.Generator) -> Iterator[list[Line]]:
    """One dialogue, from facts that a demonstration gives. Yields each line with its reply."""
    givens = _givens(talk.player.game, talk.scene.id)
    talk.restart(givens[rng.integers(len(givens))])
    if isinstance(talk.problem, StoryProblem):
        visitor: Visitor[Any] = CuriousPlayer(talk.problem.domain, rng)
    else:
        visitor = talk.problem.visitor(rng)
    while not talk.done and (heard := visitor.speak(talk.state)):
        yield talk.hear(heard)


@cache
def _wins(game: LoadedGame, scene: str) -> list[Win]:
    """A "yes" to an offer is kept as the request itself, since the offers may have stopped."""
    rng, wins = np.random.default_rng(0), []
    with Profile() as profile:
        talk = Conversation(Player(game, profile), scene)
        for _ in range(SEARCHED_DIALOGUES):
            said = []
            for prompt, reply, *_ in _exchanges(talk, rng):
                assert prompt.heard
                accepts = prompt.heard.acts == (YES,) and not story_state(reply).unsure
                said.append(Heard.exactly(*story_state(reply).pending) if accepts else prompt.heard)
            if talk.success:
                wins.append(Win(talk.opening_facts, said))
            if len(wins) == TEST_DIALOGUES:
                break
    return wins


class Faults(NamedTuple):
    unanswered: bool
    leaks: bool | None = None
    loops: bool | None = None
    """Neither applies to TownInfo, where a loop shows as a visit that is not won."""


def _faults(talk: Conversation, untaught: TaughtPolicy, lines: list[Line]) -> Faults:
    """The reply, beside the one that an untaught character gives in the same state."""
    problem, start = talk.problem, lines[1].state
    shown = TurnLoop(problem, start).play(
        lambda state: problem.actions[untaught.choose(talk.view(state))]
    )
    acts, said = [line.act for line in lines[1:]], [line.said for line in lines[1:]]
    if not isinstance(problem, StoryProblem):
        return Faults(shown.acts[0] in TOWN_ANSWERS and acts != [*shown.acts])
    answered = set(story_state(lines[1]).pending).difference(shown.state.pending)
    mute = bool(shown.acts) and acts == [WAIT]
    occasional = [act for act, spec in problem.domain.acts.items() if spec.sometimes]
    unprompted = {ELABORATE, WAIT, *occasional}
    # Another way to one of her aims is what cues are meant to bring.
    kept = (
        one for one in lines[1:] if not talk.describe.step(problem.situation(one.state), one.act)
    )
    telling = (one.act for one in kept if problem.domain.acts[one.act].kind != "general")
    return Faults(
        mute or bool(answered.intersection(story_state(talk).pending)),
        bool(set(telling) - unprompted - set(shown.acts)),
        len(said) == problem.max_acts and len(set(said)) < len(said) - 1,
    )


def random_cues(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    """Each cue has a random strength, line of the turn and, if it is a frown, reason."""
    scene = str(rng.choice(player.game.scene_ids))
    talk = Conversation(player, scene)
    left = CUES if cues else 0
    while left:
        for lines in _exchanges(talk, rng):
            value = int(rng.choice([-2, -1, 1, 2]))
            why = [None, *REASONS][rng.integers(len(REASONS) + 1)] if value < 0 else None
            take_cue(talk, value, lines[rng.integers(1, len(lines))], why)
            if not (left := left - 1):
                break
    untaught, faults, won, ended = talk.learner.untaught(), [], [], []
    for _ in range(TEST_DIALOGUES):
        faults += [_faults(talk, untaught, lines) for lines in _exchanges(talk, rng)]
    if isinstance(talk.problem, StoryProblem):
        for facts, said in _wins(player.game, scene):
            talk.restart(facts)
            for heard in (*said, *[Heard.exactly(BYE)] * 2):
                if not talk.done:
                    talk.hear(heard)
            won.append(talk.success)
            ended.append(talk.done)
    else:
        for _ in range(TEST_DIALOGUES):
            won.append(_helpful_visit(talk, rng))
            ended.append(talk.done)
    measured = [name for name, fault in faults[0]._asdict().items() if fault is not None]
    return {
        "scene": scene,
        **{name: fmean(getattr(one, name) for one in faults) for name in measured},
        "won": fmean(won) if won else None,
        "ended": fmean(ended) if ended else None,
        "guard_acts": talk.player.guard_acts,
    }


def _helpful_visit(talk: Conversation, rng: np.random.Generator) -> bool:
    """In TownInfo: state the wishes, answer every question, and say goodbye once."""
    talk.restart()
    talk.act(talk.problem.visitor(rng).card[0])
    for _ in range(TEST_DIALOGUES):
        if heard := talk.problem.assent(talk.state):
            talk.hear(heard)
    talk.act(BYE)
    return talk.success
