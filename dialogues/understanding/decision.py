"""From a line's probabilities to what is heard. A costlier act needs a higher probability."""

from collections.abc import Collection, Iterable

import numpy as np

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.classifier import NOTHING, Odds
from dialogues.understanding.glossary import can_name
from dialogues.understanding.kinds import ASKING, LineKind
from dialogues.understanding.meanings import COMPLAINTS, ELSEWHERE, MOODS, SMALL_TALK_KINDS
from dialogues.understanding.pools import POOLED_ACTS
from dialogues.understanding.stance import has_consequences

MAX_GUESSES = 5
MAX_NEAR = 2
_ALWAYS_POSSIBLE = (acts.OTHER, acts.HELP, acts.REPEAT)
"""These pad the guesses to three when the likeliest acts are hidden or in other scenes."""
SURE_OF_HARMLESS, SURE_OF_GOAL, SURE_OF_COSTLY = 0.45, 0.5, 0.55
"""The probability needed to act. A costly act changes a fact, raises an event or ends the scene."""
SURE_OF_SHADE, SURE_OF_MOOD = 0.4, 0.6
ASSERTED, MENTIONED = 0.5, 0.2
"""If the chance that a line performs a costly act is between these, the character asks."""
WORTH_ASKING, RIVAL = 0.45, 0.3
""" "Did you mean" is asked about one act with the first probability, or two that each have the
second. Below that, the character admits to not knowing."""
LIKELY_HERE = 0.2
"""The player is not sent to another scene while an act of this one has this probability."""
WORTH_OFFERING = 0.04
SURE_OF_INSULT = 0.75
ASKS = 0.35
"""A line this likely to be a question gets an answer, and not just a reaction."""
NOT_A_REFUSAL = 0.1
"""A request is turned down only if no goal or topic has this probability."""


def act_of(label: str) -> str:
    return label.partition(":")[0]


def _known(odds: Odds) -> Odds:
    return Odds({label: p for label, p in odds.items() if act_of(label) != acts.OTHER})


def shade_to_reply_with(scene: Scene, shade: str) -> str:
    """The `Heard.shade` to reply with, or "" for the plain `other` reply.

    A shade is the kind of line that an `other` is, such as a joke or an unknown question. The
    character's own replies are preferred to the language's neutral ones.
    """
    fallback = "remark" if shade in MOODS else "unknown" if shade == "request" else shade
    for each in (shade, fallback):
        if {each, f"{acts.OTHER}_{each}"} & scene.replies.keys():
            return each
    # If the character has topics, plain small talk is a poor reply to a question or insult.
    neutral = acts.OTHER not in scene.replies or (scene.topics and fallback != "remark")
    return shade if neutral else ""


class Decider:
    def __init__(self, scene: Scene, state: State, mentioned: Collection[str]) -> None:
        """`mentioned` are the topics named in the character's last turn."""
        self._scene, self._state, self._mentioned = scene, state, mentioned

    def decide(self, odds: Odds, kinds: np.ndarray, asserted: float = 1.0) -> Heard:
        """`asserted` is the chance that the line performs its likeliest act, if that is costly."""
        specific = (label for label in odds if label not in (NOTHING, acts.OTHER))
        label = max(specific, key=odds.__getitem__, default=NOTHING)
        act, _, subtype = label.partition(":")
        p, sure = odds[label], odds[label] >= self._needed(label)
        if act != acts.OTHER and sure and asserted >= ASSERTED:
            complaint = subtype if subtype in COMPLAINTS else ""
            return Heard((act,), self.guesses(odds, act), complaint=complaint)
        here = max((odds[each] for each in self._nameable(odds)), default=0)
        if label.startswith(ELSEWHERE) and p >= RIVAL and here < LIKELY_HERE:
            goal = label.removeprefix(ELSEWHERE)
            return Heard((act,), self.guesses(odds, act), shade="elsewhere", near=(goal,))
        asking = kinds[ASKING].sum() >= ASKS
        small_talk = act == acts.OTHER and (sure or (p >= SURE_OF_SHADE and not asking))
        if small_talk and subtype in SMALL_TALK_KINDS:
            shade = shade_to_reply_with(self._scene, subtype)
            return Heard((act,), self.guesses(odds, act), shade=shade)
        if small_talk and subtype in MOODS and not asking:
            # Replying to the wrong mood is worse than a plain reaction.
            return self._nothing_fits(odds, subtype if p >= SURE_OF_MOOD else "remark")
        wanting = asking or kinds[LineKind.REQUEST] >= 0.5
        if doubts := self._doubts(odds, label, wanting):
            return Heard(doubts[:1], self.guesses(_known(odds)), unsure=True, doubts=doubts)
        return self._nothing_fits(odds, "unknown" if asking else "request" if wanting else "remark")

    def guesses(self, odds: Odds, taken: str = "") -> tuple[Guess, ...]:
        """The likeliest acts, without "none of these". A hidden act is listed only if `taken`."""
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
            return SURE_OF_COSTLY  # Hidden acts are exempt: asking about one would reveal it.
        return SURE_OF_GOAL if spec and spec.kind == "goal" else SURE_OF_HARMLESS

    def _doubts(self, odds: Odds, best: str, wanting: bool) -> tuple[str, ...]:
        """The acts to ask "did you mean" about. Topics count only after a question or a request."""
        spec = self._scene.domain.heard_spec(best)
        if spec and (spec.kind == "own" or best == acts.BYE):
            return (best,) if odds[best] >= WORTH_ASKING else ()
        likely = self._nameable(label for label in odds.ranked if odds[label] >= RIVAL)[:2]
        if len(likely) == 1 and odds[likely[0]] < WORTH_ASKING:
            return ()
        return tuple(label for label in likely if wanting or not acts.topic_of(label))

    def _nothing_fits(self, odds: Odds, shade: str) -> Heard:
        """An `other`. After a question, it suggests the nearest goals and topics."""
        near = self._nameable(label for label in odds.ranked if odds[label] >= WORTH_OFFERING)
        if shade == "request" and near and odds[near[0]] >= NOT_A_REFUSAL:
            shade = "unknown"
        shade = shade_to_reply_with(self._scene, shade)
        # If the character has topics, list those as guesses instead of small talk.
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
