"""From a line's odds to what is heard: an act, a doubt, or something that she does not know."""

from collections.abc import Collection, Iterable

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.classifier import NOTHING, Odds
from dialogues.understanding.glossary import can_name
from dialogues.understanding.meanings import COMPLAINTS, ELSEWHERE, SHADES

MAX_GUESSES = 5
MAX_NEAR = 2
_ALWAYS_POSSIBLE = (acts.OTHER, acts.HELP, acts.REPEAT)
"""They make up three readings, when the likeliest are all secrets or other scenes' goals."""
SURE_OF_GOAL, SURE_OF_TOPIC, SURE_OF_BYE, SURE_OF_REST = 0.5, 0.65, 0.65, 0.35
"""The probability needed to act: a wrong answer misleads, and a wrong goodbye ends the scene."""
SURE_OF_OWN, SURE_OF_ELSEWHERE, SURE_OF_SHADE = 0.5, 0.5, 0.3
MAYBE_CHAT = 0.3
"""A goal is not acted on when the line has this chance of being about something else."""
WORTH_ASKING = 0.2
REMARK = 0.8
WORTH_OFFERING = 0.02
CLOSE = 0.7
"""A request with this share of the best act's probability is too close to rule out."""


def act_of(label: str) -> str:
    return label.partition(":")[0]


def _known(odds: Odds) -> Odds:
    return Odds({label: p for label, p in odds.items() if act_of(label) != acts.OTHER})


class Decider:
    def __init__(self, scene: Scene, state: State, mentioned: Collection[str]) -> None:
        """`mentioned` are the topics of her last turn."""
        self._scene, self._state, self._mentioned = scene, state, mentioned

    def decide(self, odds: Odds, asking: bool) -> Heard:
        """`asking`: the line has the form of a question."""
        ranked = odds.ranked
        label, p = ranked[0], odds[ranked[0]]
        act, _, nuance = label.partition(":")
        # A remark that mentions a topic seldom wants it explained.
        scale = 1 if asking else REMARK
        worth = (e for e in ranked if odds[e] * (scale if acts.topic_of(e) else 1) >= WORTH_ASKING)
        doubts = self._nameable(worth)
        rivals = [each for each in doubts if each != label and odds[each] >= CLOSE * p]
        if act != acts.OTHER and self._is_sure(label, odds, scale) and not rivals:
            complaint = nuance if nuance in COMPLAINTS else ""
            return Heard((act,), self.guesses(odds, act), complaint=complaint)
        if label.startswith(ELSEWHERE) and p >= SURE_OF_ELSEWHERE and not rivals:
            goal = label.removeprefix(ELSEWHERE)
            return Heard((act,), self.guesses(odds, act), shade="elsewhere", near=(goal,))
        shade = max(SHADES, key=lambda name: odds[f"{acts.OTHER}:{name}"])
        if act == acts.OTHER and odds[f"{act}:{shade}"] >= SURE_OF_SHADE and not doubts:
            return Heard((act,), self.guesses(odds, act), shade=self._worded(shade))
        if doubts:
            return Heard(doubts[:1], self.guesses(_known(odds)), unsure=True, doubts=doubts[:2])
        if act == acts.BYE and p >= SURE_OF_REST:
            return Heard((act,), self.guesses(odds, act), unsure=True, doubts=(act,))
        near = self._nameable(each for each in ranked if odds[each] >= WORTH_OFFERING)
        if asking or (near and label != acts.OTHER):
            return self._unknown(odds, near)
        if act != acts.OTHER:
            return Heard((acts.OTHER,), self.guesses(odds), unsure=True)
        return Heard((act,), self.guesses(odds, act))

    def guesses(self, odds: Odds, taken: str = "") -> tuple[Guess, ...]:
        """The likeliest acts. "Like nothing" is no reading, and a secret is one only if taken."""
        chances = Odds()
        for label, p in odds.items():
            spec = self._scene.domain.heard_spec(act := act_of(label))
            if act == taken or (spec and not spec.hidden and label != NOTHING):
                chances[act] += p
        found = tuple(Guess(act, min(chances[act], 1.0)) for act in chances.ranked[:MAX_GUESSES])
        spare = (Guess(act, 0.0) for act in _ALWAYS_POSSIBLE if act not in chances)
        return (*found, *spare)[: max(len(found), len(_ALWAYS_POSSIBLE))]

    def _is_sure(self, label: str, odds: Odds, scale: float) -> bool:
        spec, p = self._scene.domain.heard_spec(act_of(label)), odds[label]
        if not spec or spec.kind == "general":
            return p >= (SURE_OF_BYE if label == acts.BYE else SURE_OF_REST)
        if spec.kind == "topic":
            return p * scale >= SURE_OF_TOPIC
        if spec.kind != "goal" or spec.hidden:
            return p >= SURE_OF_OWN  # She could not ask whether it was meant.
        outside = odds[acts.OTHER] + odds[NOTHING]
        outside += sum(chance for act, chance in odds.items() if acts.topic_of(act))
        return p >= SURE_OF_GOAL and outside < MAYBE_CHAT

    def _unknown(self, odds: Odds, near: tuple[str, ...]) -> Heard:
        """With nothing near, she offers the terms that she has just used, or else her goals."""
        if not self._worded("unknown"):
            return Heard((acts.OTHER,), self.guesses(odds, acts.OTHER))
        said = (acts.about(topic) for topic in self._mentioned)
        fresh = (act for act in said if acts.topic_of(act) != acts.topic_of(self._state.subject))
        if not near:
            near = (*self._scene.domain.offers(self._state)[:1], *self._nameable(fresh))
        # Where she has topics, the readings worth listing are those, and not "small talk".
        topics = self._scene.topics
        guesses = self.guesses(_known(odds)) if topics else self.guesses(odds, acts.OTHER)
        return Heard((acts.OTHER,), guesses, shade="unknown", near=near[:MAX_NEAR])

    def _worded(self, shade: str) -> str:
        """With no topics, the author's own small talk is better than a neutral wording."""
        scene = self._scene
        own = {shade, f"{acts.OTHER}_{shade}"} & scene.replies.keys()
        return shade if own or scene.topics or acts.OTHER not in scene.replies else ""

    def _nameable(self, labels: Iterable[str]) -> tuple[str, ...]:
        return tuple(label for label in labels if can_name(self._scene, label, self._state))
