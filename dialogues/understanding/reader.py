"""Reading a line that may hold several requests, a courtesy, or something that is not wanted."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain

from dialogues.domain.domain import MAX_REQUESTS
from dialogues.understanding.classifier import Classifier, Odds
from dialogues.understanding.clauses import Clause, clauses_of
from dialogues.understanding.language import Language
from dialogues.understanding.text import Words, spoken

GENERAL_REQUESTS = ("help", "repeat", "bye")
LIKELY = 0.5
CLEAR = 0.8
CERTAIN = 0.95
FAREWELL_WORDS = 2
WORTH_A_LOOK = 0.15
"""Below this chance of being a goal by its words alone, a clause is not given to the encoder."""
MAX_CLAUSES = 12
MAX_CUTS = 6


def best(odds: Odds) -> str:
    return max(odds, key=odds.__getitem__)


def moved(odds: Odds, sources: Iterable[str], target: str) -> Odds:
    """The odds, with those of some acts given to another."""
    emptied = dict.fromkeys(sources, 0.0)
    return odds | emptied | {target: odds[target] + sum(odds[act] for act in emptied)}


class Reader:
    def __init__(self, classifier: Classifier, language: Language, goals: Collection[str]) -> None:
        self._classifier, self._language, self._goals = classifier, language, goals
        self._requests = (*goals, *GENERAL_REQUESTS)

    def read(self, words: Words, asking: bool) -> list[Odds]:
        """The odds for each thing that a line asks, in order. `asking`: it has a question mark."""
        line = spoken(words)
        clauses = clauses_of(words, self._language.markers)[-MAX_CLAUSES:]
        if self._classifier.is_example(line) or clauses in ([], [Clause(line)]):
            return [self._classifier.odds(line)]
        clauses = self._without_false_contrasts(clauses)
        wanted = [clause.words for clause in clauses if not clause.role]
        aside = [clause for clause in clauses if clause.role]
        goals = self._goals_in(wanted) if len(wanted) > 1 else []
        if goals and (farewell := self._farewell(wanted[-1])):
            goals.append(farewell)
        if len(goals) > 1:
            return goals
        if aside:
            return goals or [self._despite(aside, wanted, line, asking)]
        odds = self._despite_courtesy(tuple(chain(*wanted)), line)
        return goals if goals and self._chance(odds, self._goals) < CLEAR else [odds]

    def _chance(self, odds: Odds, acts: Iterable[str]) -> float:
        return max(odds[act] for act in acts)

    def _goals_in(self, clauses: Sequence[Words]) -> list[Odds]:
        """The clauses that clearly ask for a goal: the first for each goal."""
        quick = {each: self._classifier.quick_odds(each) for each in clauses}
        chances = {each: self._chance(odds, self._goals) for each, odds in quick.items()}
        likeliest = sorted(chances, key=chances.__getitem__)[-MAX_REQUESTS:]
        found: dict[str, Odds] = {}
        for clause in chances:
            if clause in likeliest and chances[clause] >= WORTH_A_LOOK:
                odds = self._classifier.odds(clause)
                if self._chance(odds, self._goals) >= CLEAR:
                    found.setdefault(best(odds), odds)
        return list(found.values())

    def _farewell(self, clause: Words) -> Odds | None:
        """Only a bare goodbye: after a request, "we need to go" is more often its reason."""
        odds = self._classifier.quick_odds(clause)
        return odds if len(clause) <= FAREWELL_WORDS and odds["bye"] >= CERTAIN else None

    def _without_false_contrasts(self, clauses: list[Clause]) -> list[Clause]:
        """A "not" inside a clause is a contrast only between two different goals."""
        kept: list[Clause] = []
        for clause in clauses:
            if clause.role == "contrasts" and kept:
                sides = (kept[-1].words, clause.subject)
                odds = [self._classifier.quick_odds(side) for side in sides]
                clear = all(self._chance(each, self._goals) >= CLEAR for each in odds)
                if not clear or best(odds[0]) == best(odds[1]):
                    kept[-1].words += clause.words
                    continue
            kept.append(clause)
        return kept

    def _despite_courtesy(self, rest: Words, line: Words) -> Odds:
        """The request after a greeting or thanks, if there is one."""
        if rest != line and self._chance(self._classifier.quick_odds(rest), self._requests) > 0.1:
            odds = self._classifier.odds(rest)
            if self._chance(odds, self._goals) >= LIKELY:
                return odds
            if self._chance(odds, ("help", "bye")) >= CLEAR:
                whole = self._classifier.odds(line)
                return {act: 0.6 * odds[act] + 0.4 * whole[act] for act in odds}
        return self._classifier.odds(line)

    def _despite(self, aside: list[Clause], wanted: list[Words], line: Words, asking: bool) -> Odds:
        """What is asked beside the clauses set aside. With nothing asked, they refuse or thank."""
        role = aside[0].role
        requests = self._goals if role == "reports" else self._requests
        for rest in filter(None, (tuple(chain(*wanted)), self._run_on(aside[-1]))):
            odds = self._classifier.odds(rest)
            if self._chance(odds, requests) >= LIKELY:
                return odds
        odds = self._classifier.odds(line)
        match role:
            case "acknowledges":
                return moved(odds, (*self._goals, "help"), "thanks")
            case "refuses":
                return moved(odds, (*self._goals, "help", "repeat"), "no")
            case "denies" if not asking:
                return moved(odds, self._goals, "no")
        return odds

    def _run_on(self, clause: Clause) -> Words:
        """The request that follows with no pause, as in "not your job your studies"."""
        words = clause.subject
        found: Words = ()
        highest = LIKELY
        for cut in range(1, min(len(words), MAX_CUTS + 1)):
            before, after = map(self._classifier.quick_odds, (words[:cut], words[cut:]))
            if best(after) in self._requests and best(before) != best(after):
                chance = self._chance(before, (*self._goals, "help")) * after[best(after)]
                if chance > highest:
                    found, highest = words[cut:], chance
        return found
