"""Reading a line that may hold several requests, a courtesy, or something that is not wanted."""

from collections.abc import Collection, Container, Sequence
from itertools import chain

from dialogues.domain.acts import BYE, GREET, HELP, MORE, NO, REPEAT, THANKS, YES, topic_of
from dialogues.domain.domain import MAX_REQUESTS
from dialogues.understanding.classifier import Odds
from dialogues.understanding.clauses import Clause, clauses_of
from dialogues.understanding.kinds import ASKING, LineKind
from dialogues.understanding.pools import is_common
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.text import Words, spoken

GENERAL_REQUESTS = (HELP, REPEAT, BYE, MORE)
LIKELY = 0.5
CLEAR = 0.8
CERTAIN = 0.95
FAREWELL_WORDS = 2
POSSIBLE = 0.15
"""A clause less likely than this to be a goal, by words alone, is not given to the encoder."""
MAX_CLAUSES = 12
MAX_CUTS = 6

Reading = tuple[Words, Odds]
"""A line or one of its clauses, with its odds."""


def reassigned(odds: Odds, sources: Container[str], target: str) -> Odds:
    """The probabilities, with those of the `sources` added to that of `target`."""
    kept = Odds({act: p for act, p in odds.items() if act not in sources})
    kept[target] += sum(p for act, p in odds.items() if act in sources)
    return kept


class ClauseReader:
    def __init__(self, scorer: Scorer, goals: Collection[str]) -> None:
        """`goals` are the acts that a line can hold several of: goals, topics and own acts."""
        self._scorer, self._language, self._goals = scorer, scorer.language, goals

    def read(self, words: Words) -> list[Reading]:
        """Each thing that a line asks, in order."""
        line = spoken(words)
        clauses = clauses_of(words, self._language.markers)[-MAX_CLAUSES:]
        if self._scorer.is_example(line) or clauses in ([], [Clause(line)]):
            return [(line, self._scorer.odds(line))]
        clauses = self._without_false_contrasts(clauses)
        wanted = [clause.words for clause in clauses if not clause.role]
        aside = [clause for clause in clauses if clause.role]
        goals = self._goals_in(wanted) if len(wanted) > 1 else []
        denying = self._scorer.kinds(line)[[LineKind.DENIAL, LineKind.REPORT]].sum() >= CLEAR
        if len(wanted) > 1 and not denying and (farewell := self._farewell(wanted, bool(goals))):
            # "Off to find Samir, bye" asks for nothing.
            return [*(each for each in goals if self._asks(each[0])), farewell]
        if len(goals) > 1:
            return goals
        if aside:
            return goals or [(line, self._without_asides(aside, wanted, line))]
        odds = self._without_courtesy(tuple(chain(*wanted)), line)
        # The rest of a line can qualify an action, as in "five, and it's a deal".
        goals = [each for each in goals if self._scorer.is_request(each[1].best)]
        return goals if goals and self._chance(odds) < CLEAR else [(line, odds)]

    def _chance(self, odds: Odds, *general: str) -> float:
        """The probability of the likeliest goal, or of one of the `general` acts."""
        return max(
            (p for act, p in odds.items() if act in self._goals or act in general), default=0
        )

    def _goals_in(self, clauses: Sequence[Words]) -> list[Reading]:
        """The clauses that clearly ask for a goal: the first for each goal."""
        quick = {each: self._scorer.quick_odds(each) for each in clauses}
        chances = {each: self._chance(odds) for each, odds in quick.items()}
        likeliest = sorted(chances, key=chances.__getitem__)[-MAX_REQUESTS:]
        found: dict[str, Reading] = {}
        for clause in chances:
            if clause in likeliest and chances[clause] >= POSSIBLE:
                odds = self._scorer.odds(clause)
                if self._chance(odds) >= CLEAR:
                    found.setdefault(odds.best, (clause, odds))
        if all(map(topic_of, found)):
            return list(found.values())
        # In "I need a switch and a cable", the cable is part of the goal and not a question.
        return [each for act, each in found.items() if not topic_of(act) or self._asks(each[0])]

    def _farewell(self, clauses: Sequence[Words], requests: bool) -> Reading | None:
        """A goodbye clause. Beside a request it must be short: "we need to go" may be a reason."""
        for clause in clauses:
            short = len(clause) <= FAREWELL_WORDS
            if short or not (requests or self._scorer.kinds(clauses[-1])[ASKING].sum() >= LIKELY):
                odds = self._scorer.quick_odds(clause)
                if odds[BYE] >= (CERTAIN if short else CLEAR):
                    return clause, odds
        return None

    def _asks(self, clause: Words) -> bool:
        return self._scorer.kinds(clause)[[*ASKING, LineKind.REQUEST]].sum() >= LIKELY

    def _without_false_contrasts(self, clauses: list[Clause]) -> list[Clause]:
        """A "not" inside a clause is a contrast only between two different goals."""
        kept: list[Clause] = []
        for clause in clauses:
            if clause.role == "contrasts" and kept:
                sides = (kept[-1].words, clause.subject)
                odds = [self._scorer.quick_odds(side) for side in sides]
                clear = all(self._chance(each) >= CLEAR for each in odds)
                if not clear or odds[0].best == odds[1].best:
                    kept[-1].words += clause.words
                    continue
            kept.append(clause)
        return kept

    def _without_courtesy(self, rest: Words, line: Words) -> Odds:
        """The request after a greeting or thanks, if there is one."""
        if (
            rest
            and rest != line
            and self._chance(self._scorer.quick_odds(rest), *GENERAL_REQUESTS) > 0.1
        ):
            odds = self._scorer.odds(rest)
            if self._chance(odds) >= LIKELY or odds[BYE] >= CERTAIN:
                return odds
            if max(odds[HELP], odds[BYE], odds[MORE]) >= CLEAR:
                whole = self._scorer.odds(line)
                return Odds({act: 0.6 * odds[act] + 0.4 * whole[act] for act in odds | whole})
            whole = self._scorer.quick_odds(line)
            if max(whole[act] for act in (GREET, THANKS, YES, NO, BYE, REPEAT)) < POSSIBLE:
                return odds  # The courtesy is not what the line is for.
        return self._scorer.odds(line)

    def _without_asides(self, aside: list[Clause], wanted: list[Words], line: Words) -> Odds:
        """What the line asks apart from the clauses set aside. If nothing, it is a no or thanks."""
        role = aside[0].role
        requests = () if role == "reports" else GENERAL_REQUESTS
        for rest in filter(None, (tuple(chain(*wanted)), self._run_on(aside[-1]))):
            odds = self._scorer.odds(rest)
            if self._chance(odds, *requests) >= LIKELY:
                return odds
        odds = self._scorer.odds(line)
        # An act of the author's own can itself be a refusal, or thanks.
        asked = [act for act in odds if self._scorer.is_request(act)]
        match role:
            case "acknowledges":
                return reassigned(odds, (*asked, HELP), THANKS)
            case "refuses":
                return reassigned(odds, (*asked, HELP, REPEAT, MORE), NO)
            case "denies" if not wanted and self._scorer.kinds(line)[ASKING].sum() < LIKELY:
                return reassigned(odds, asked, NO)
        return odds

    def _run_on(self, clause: Clause) -> Words:
        """The request that follows with no pause, as in "not your job your studies"."""
        words = clause.subject
        found: Words = ()
        highest = LIKELY
        for cut in range(1, min(len(words), MAX_CUTS + 1)):
            if all(is_common(self._language.code, word) for word in words[:cut]):
                continue
            before, after = map(self._scorer.quick_odds, (words[:cut], words[cut:]))
            wanted = after.best in self._goals or after.best in GENERAL_REQUESTS
            if wanted and before.best != after.best:
                refused = Odds({act: p for act, p in before.items() if not topic_of(act)})
                chance = self._chance(refused, HELP) * after[after.best]
                if chance > highest:
                    found, highest = words[cut:], chance
        return found
