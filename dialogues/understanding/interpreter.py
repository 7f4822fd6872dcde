"""From a line's clauses to what is heard, given what the character has just said."""

from collections.abc import Collection
from dataclasses import replace

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.game.speech import Speech
from dialogues.understanding.classifier import Odds
from dialogues.understanding.decision import ASSERTED, MAX_GUESSES, MENTIONED, Decider, act_of
from dialogues.understanding.kinds import ASKING
from dialogues.understanding.meanings import SMALL_TALK_KINDS
from dialogues.understanding.reader import LIKELY, ClauseReader, reassigned
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.stance import asserted
from dialogues.understanding.terms import RARE
from dialogues.understanding.text import Words, spoken

RUNNER_UP = 0.1
"""When a request is repeated at once, another act this likely is tried instead."""
WORTH_CHECKING = 0.2
"""A costly act that is less likely than this is never taken, whatever the line's kind."""
DETAIL_LEAD = 0.03
"""By how much a detail's sentence vector must be nearer than the examples' and the reply's."""


class Interpreter:
    """Interprets one line."""

    def __init__(self, scene: Scene, state: State, scorer: Scorer) -> None:
        self._scene, self._state, self._scorer = scene, state, scorer
        self.decider = Decider(scene, state, scorer.context.mentioned)

    def heard(self, words: Words, requests: Collection[str]) -> Heard:
        """`requests` are the acts that a line can hold several of."""
        readings = ClauseReader(self._scorer, requests).read(words)
        if len(readings) > 1:
            readings = [(w, o) for w, o in readings if self._asserted(w, o.best) >= ASSERTED]
        if len(readings) > 1:
            return self._several([self._in_state(odds) for _, odds in readings])
        part, odds = readings[0] if readings else (spoken(words), self._scorer.odds(spoken(words)))
        # A closing goodbye is judged alone, whatever kind of line it ends.
        farewell = odds.best == acts.BYE and part != spoken(words)
        heard = self._decided(part if farewell else words, odds)
        spec = self._scene.domain.heard_spec(heard.acts[0])
        if heard.unsure or not spec or not spec.is_request or spec.hidden:
            return heard
        speech = self._scene.speech(spec.answered_by)
        if speech and (detail := _answering_detail(part, spec.name, speech, self._scorer)):
            return replace(heard, detail=detail)
        if spec.name == self._scorer.context.subject and not self._scorer.is_example(part):
            return self._asked_again(heard, part, odds)
        return heard

    def _asked_again(self, heard: Heard, words: Words, odds: Odds) -> Heard:
        """Asking the same thing again in other words suggests that the reply missed the point."""
        domain, request = self._scene.domain, heard.acts[0]
        wishes = set(self._scorer.language.questions.labels_in(words))
        if "further" in wishes and domain.next_detail(self._state) is not None:
            return replace(heard, acts=(acts.MORE,))
        if "again" in wishes or self._state.heard not in (request, acts.MORE, acts.YES):
            return heard
        other = self._decided(words, self._scorer.odds(words, frozenset([request])))
        if other.acts != (acts.OTHER,) and not other.unsure and odds[other.acts[0]] >= RUNNER_UP:
            return other
        if request in domain.goals:
            return heard  # A goal has other wordings.
        return self._decided(words, reassigned(odds, (request,), acts.OTHER))

    def _decided(self, words: Words, odds: Odds) -> Heard:
        kinds = self._scorer.kinds(words)
        likely = (label for label in odds if odds[label] >= WORTH_CHECKING)
        if mentioned := [label for label in likely if self._asserted(words, label) < MENTIONED]:
            # Their probability goes to `other`, so that no runner-up wins by default.
            odds = reassigned(odds, mentioned, acts.OTHER)
        if self._scorer.question_mark and len(spoken(words)) == 1:
            odds = reassigned(odds, ("sorry", "other:sorry"), acts.REPEAT)  # "Sorry?"
        odds = self._in_state(odds, asking=kinds[ASKING].sum() >= LIKELY)
        best = max((e for e in odds if act_of(e) != acts.OTHER), key=odds.__getitem__, default="")
        return self.decider.decide(odds, kinds, self._asserted(words, best))

    def _asserted(self, words: Words, label: str) -> float:
        return asserted(words, label, self._scene.domain, self._scorer)

    def _in_state(self, odds: Odds, asking: bool = False) -> Odds:
        """Some general acts stand for others, by what is on offer and what was just explained."""
        state = self._state
        for shade in SMALL_TALK_KINDS:
            if shade in odds and not self._scene.domain.can_hear(state, shade):
                odds = reassigned(odds, (shade,), f"{acts.OTHER}:{shade}")
        if state.options and not state.subject:
            return reassigned(odds, (acts.MORE,), acts.YES)  # "Go on."
        if asking and state.subject and not (state.options or state.open_question):
            return reassigned(odds, (acts.YES,), acts.MORE)  # "Why not?"
        return odds

    def _several(self, readings: list[Odds]) -> Heard:
        """A line that asks for several things. Its best readings are those, then their rivals."""
        found = tuple(dict.fromkeys(act_of(odds.best) for odds in readings))
        guesses: dict[str, float] = {}
        for odds in readings:
            for act, p in self.decider.guesses(odds, odds.best):
                guesses[act] = max(p, guesses.get(act, 0.0))
        ranked = sorted(guesses.items(), key=lambda guess: -guess[1])
        return Heard(found, tuple(Guess(*guess) for guess in ranked[:MAX_GUESSES]))


def _answering_detail(words: Words, request: str, speech: Speech, scorer: Scorer) -> int:
    """Which `more` line (from 1) with no condition answers better than the reply, or else 0."""
    details = {n: one.text for n, one in enumerate(speech.more, 1) if not one.condition}
    if not details or scorer.is_example(words):
        return 0
    classifier, read = scorer.classifier, scorer.language.words
    covered = classifier.asked_terms(request).union(
        *(classifier.terms.of(read(one.text)) for one in speech.replies)
    )
    new = {t: r for t, r in classifier.terms.of(words).items() if r >= RARE and t not in covered}
    gains = {
        number: sum(new.get(term, 0) for term in classifier.terms.of(read(text)))
        for number, text in details.items()
    }
    if any(gains.values()):
        return max(gains, key=gains.__getitem__)
    if not (encoder := classifier.encoder):
        return 0
    line = encoder.embed(" ".join(words))
    cosines = {number: line @ encoder.embed(text) for number, text in details.items()}
    best = max(cosines, key=cosines.__getitem__)
    usual = (
        scorer.likeness(words, [request])[request][1],
        line @ encoder.embed(speech.replies[0].text),
    )
    return best if cosines[best] > max(usual) + DETAIL_LEAD else 0
