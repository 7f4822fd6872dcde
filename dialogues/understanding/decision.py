"""From a line's odds to what is heard. The more a mistake would cost, the surer she must be."""

from collections.abc import Collection, Iterable

import numpy as np

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.classifier import NOTHING, Odds
from dialogues.understanding.glossary import can_name
from dialogues.understanding.kinds import ASKING, LineKind
from dialogues.understanding.meanings import COMPLAINTS, ELSEWHERE, MOODS, SHADES
from dialogues.understanding.pools import POOLED_ACTS
from dialogues.understanding.stance import has_consequences

MAX_GUESSES = 5
MAX_NEAR = 2
_ALWAYS_POSSIBLE = (acts.OTHER, acts.HELP, acts.REPEAT)
"""They make up three readings, when the likeliest are all secrets or other scenes' goals."""
SURE_OF_HARMLESS, SURE_OF_GOAL, SURE_OF_COSTLY = 0.45, 0.5, 0.55
"""The probability needed to act. A costly act changes a fact, raises an event or ends the scene."""
SURE_OF_SHADE, SURE_OF_MOOD = 0.4, 0.6
ASSERTED, MENTIONED = 0.5, 0.2
"""Between these chances that a line does a costly act, she asks."""
WORTH_ASKING, RIVAL = 0.45, 0.3
"""She asks "did you mean" only about one act this likely, or about two that each have the second
figure. Below that she admits to not knowing."""
WORTH_HERE = 0.2
"""She sends nobody elsewhere while something that she knows is this likely."""
WORTH_OFFERING = 0.04
SURE_OF_INSULT = 0.75
ASKS = 0.35
"""From this chance that a line is a question, it is not met with a mere reaction."""
NOT_A_REFUSAL = 0.1
"""A request is turned down only if nothing that she knows has this probability."""


def act_of(label: str) -> str:
    return label.partition(":")[0]


def _known(odds: Odds) -> Odds:
    return Odds({label: p for label, p in odds.items() if act_of(label) != acts.OTHER})


def worded(scene: Scene, shade: str) -> str:
    """The shade to reply with, or "" for plain small talk. Her own words beat neutral ones."""
    stand_in = "remark" if shade in MOODS else "unknown" if shade == "request" else shade
    for each in (shade, stand_in):
        if {each, f"{acts.OTHER}_{each}"} & scene.replies.keys():
            return each
    # Among topics, her small talk would be a poor reply to a question or an insult.
    neutral = acts.OTHER not in scene.replies or (scene.topics and stand_in != "remark")
    return shade if neutral else ""


class Decider:
    def __init__(self, scene: Scene, state: State, mentioned: Collection[str]) -> None:
        """`mentioned` are the topics of her last turn."""
        self._scene, self._state, self._mentioned = scene, state, mentioned

    def decide(self, odds: Odds, kinds: np.ndarray, asserted: float = 1.0) -> Heard:
        """`asserted` is the chance that the line does its likeliest act, if that is costly."""
        label = max(
            (e for e in odds if e not in (NOTHING, acts.OTHER)),
            key=odds.__getitem__,
            default=NOTHING,
        )
        act, _, nuance = label.partition(":")
        p, sure = odds[label], odds[label] >= self._needed(label)
        if act != acts.OTHER and sure and asserted >= ASSERTED:
            complaint = nuance if nuance in COMPLAINTS else ""
            return Heard((act,), self.guesses(odds, act), complaint=complaint)
        here = max((odds[each] for each in self._nameable(odds)), default=0)
        if label.startswith(ELSEWHERE) and p >= RIVAL and here < WORTH_HERE:
            goal = label.removeprefix(ELSEWHERE)
            return Heard((act,), self.guesses(odds, act), shade="elsewhere", near=(goal,))
        asking = kinds[ASKING].sum() >= ASKS
        felt = act == acts.OTHER and (sure or (p >= SURE_OF_SHADE and not asking))
        if felt and nuance in SHADES:
            return Heard((act,), self.guesses(odds, act), shade=worded(self._scene, nuance))
        if felt and nuance in MOODS and not asking:
            # A wrong mood reads worse than a plain reaction.
            return self._nothing_fits(odds, nuance if p >= SURE_OF_MOOD else "remark")
        wanting = asking or kinds[LineKind.REQUEST] >= 0.5
        if doubts := self._doubts(odds, label, wanting):
            return Heard(doubts[:1], self.guesses(_known(odds)), unsure=True, doubts=doubts)
        return self._nothing_fits(odds, "unknown" if asking else "request" if wanting else "remark")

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

    def _needed(self, label: str) -> float:
        domain = self._scene.domain
        spec = domain.heard_spec(label)
        if label == "insult":
            return SURE_OF_INSULT
        if spec and has_consequences(domain, label) and not spec.hidden:
            return SURE_OF_COSTLY  # She could not ask whether a secret was meant.
        return SURE_OF_GOAL if spec and spec.kind == "goal" else SURE_OF_HARMLESS

    def _doubts(self, odds: Odds, best: str, wanting: bool) -> tuple[str, ...]:
        """What is worth asking about. A remark seldom wants a topic explained."""
        spec = self._scene.domain.heard_spec(best)
        if spec and (spec.kind == "own" or best == acts.BYE):
            return (best,) * (odds[best] >= WORTH_ASKING)
        likely = self._nameable(label for label in odds.ranked if odds[label] >= RIVAL)[:2]
        if len(likely) == 1 and odds[likely[0]] < WORTH_ASKING:
            return ()
        return tuple(label for label in likely if wanting or not acts.topic_of(label))

    def _nothing_fits(self, odds: Odds, shade: str) -> Heard:
        """For a question she offers the nearest things, or her goals and the terms just used."""
        near = self._nameable(label for label in odds.ranked if odds[label] >= WORTH_OFFERING)
        if shade == "request" and near and odds[near[0]] >= NOT_A_REFUSAL:
            shade = "unknown"
        shade = worded(self._scene, shade)
        # Where she has topics, the readings worth listing are those, and not "small talk".
        known = bool(self._scene.topics)
        own = Odds({label: p for label, p in odds.items() if act_of(label) not in POOLED_ACTS})
        guesses = self.guesses(own) if known and own else self.guesses(odds, acts.OTHER)
        if shade != "unknown":
            return Heard((acts.OTHER,), guesses, shade=shade)
        subject = acts.topic_of(self._state.subject)
        fresh = self._nameable(acts.about(topic) for topic in self._mentioned if topic != subject)
        near = near or (*self._scene.domain.offers(self._state)[:1], *fresh)
        return Heard((acts.OTHER,), guesses, shade=shade, near=near[:MAX_NEAR])

    def _nameable(self, labels: Iterable[str]) -> tuple[str, ...]:
        return tuple(label for label in labels if can_name(self._scene, label, self._state))
