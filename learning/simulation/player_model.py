"""What players are likely to say, counted from demonstrations or from logs of play.

A **response** is an answer to a question, or an act of the player's own that changes a fact. Its
**subject** is the `ask(...)`, or that act itself. A subject's **helps** are the character's acts
that prepare the player for it, such as a sketch before a quiz.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from dialogues.domain.acts import TURN, argument_of, ask
from dialogues.domain.domain import Domain
from dialogues.domain.state import State

ANSWER_CHANCE = 0.8
"""Before any is seen, the chance that a question is answered at all."""
PROMPTED_CHANCE = 0.3
"""The same for a player's own act, straight after one of its helps."""
UNSEEN_LINE_CHANCE = 0.01
PRIOR_WEIGHT, UNHELPED_WEIGHT = 1.5, 0.5
POOLED_WEIGHT = 4.0
"""The responses after any of a subject's helps count as this many after each one."""
DEMONSTRATED_WEIGHT = 0.25
"""An author makes up the player's lines, so each counts for this much of a line from real play."""
UNHELPED, AFTER_MISS, NO_RESPONSE = "", "(again)", ""

PlayerTurn = tuple[State, str]
"""The state in which the character waited, and the player's next act."""
Responses = dict[str, dict[str, dict[str, float]]]
"""How often each response came, by subject and then by what had prepared for it."""


@dataclass(frozen=True)
class PlayerModel:
    lines: Mapping[str, float] = field(default_factory=dict)
    """The share of the players' lines that make each act."""
    helps: Mapping[str, Sequence[str]] = field(default_factory=dict)
    responses: Responses = field(default_factory=dict)

    def updated(
        self, domain: Domain, turns: Iterable[PlayerTurn], weight: float = 1.0
    ) -> "PlayerModel":
        """With these turns counted too. `lines` is theirs alone, unless there are none."""
        lines, responses = Counter[str](), deepcopy(self.responses)
        prompted = [subject for subject in self.helps if subject in domain.hears]

        def count(state: State, subject: str, response: str) -> None:
            seen = responses.setdefault(subject, {}).setdefault(
                self.preparation(state, subject), {}
            )
            seen[response] = seen.get(response, 0) + weight

        for state, act in (turn for turn in turns if turn[1] not in ("", TURN)):
            lines[act] += 1
            if act in domain.answers(state.open_question):
                count(state, ask(state.open_question), act)
            elif state.last == ask(state.open_question):
                count(state, state.last, NO_RESPONSE)
            for subject in (one for one in prompted if domain.can_hear(state, one)):
                count(state, subject, act if act == subject else NO_RESPONSE)
        shares = {act: round(n / lines.total(), 4) for act, n in sorted(lines.items())}
        return replace(self, lines=shares or self.lines, responses=responses)

    def preparation(self, state: State, subject: str) -> str:
        """The help that the player has had since last answering, if the subject has helps."""
        if not (helps := self.helps.get(subject)):
            return UNHELPED
        if not (question := argument_of(subject, "ask")):
            return state.last if state.last in helps else UNHELPED
        for act in reversed(state.recent):
            if act in helps:
                return act
            if act.startswith(question + "."):
                return AFTER_MISS
        return UNHELPED

    def answer_chances(self, domain: Domain, state: State) -> dict[str, float]:
        """Of each answer to the open question. What is left is the chance of none."""
        subject, answers = ask(state.open_question), domain.answers(state.open_question)
        prior = dict.fromkeys(answers, ANSWER_CHANCE / len(answers))
        # If a help is what makes the question possible, then wherever it is asked it is prepared.
        enablers = domain.enablers(domain.acts[subject].only_if)
        gated = any(act in enablers for act in self.helps.get(subject, ()))
        return self._chances(state, subject, prior, gated)

    def line_chance(self, state: State, act: str) -> float:
        """Of an act that answers no question."""
        if act not in self.helps:
            return self.lines.get(act, UNSEEN_LINE_CHANCE)
        return self._chances(state, act, {act: PROMPTED_CHANCE}, gated=False)[act]

    def _chances(
        self, state: State, subject: str, prior: Mapping[str, float], gated: bool
    ) -> dict[str, float]:
        helps, seen = self.helps.get(subject, ()), self.responses.get(subject, {})
        preparation = self.preparation(state, subject)
        if helps and preparation not in helps and not (gated and preparation == UNHELPED):
            # Count on a response with no new help only as far as one has been seen.
            return _posterior(seen.get(preparation, {}), dict.fromkeys(prior, 0.0), UNHELPED_WEIGHT)
        pooled = sum((Counter(seen.get(one, {})) for one in helps or [UNHELPED]), Counter())
        mean = _posterior(pooled, prior, PRIOR_WEIGHT)
        return _posterior(seen.get(preparation, {}), mean, POOLED_WEIGHT) if helps else mean


def awaits_answer(state: State) -> bool:
    """Whether the open question has had no answer since it was asked, not even a wrong one."""
    asked, prefix = ask(state.open_question), state.open_question + "."
    latest = (act for act in reversed(state.recent) if act == asked or act.startswith(prefix))
    return bool(state.open_question) and next(latest, asked) == asked


def _posterior(
    counts: Mapping[str, float], prior: Mapping[str, float], weight: float
) -> dict[str, float]:
    """The mean of a Dirichlet, whose prior counts as `weight` observations."""
    total = sum(counts.values()) + weight
    return {act: (counts.get(act, 0) + weight * chance) / total for act, chance in prior.items()}
