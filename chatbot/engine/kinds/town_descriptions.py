"""The tourist office's acts and situations in plain words."""

from dialogues.domain.acts import Heard
from dialogues.towninfo.acts import Act, parse
from dialogues.towninfo.summary import ACTIONS
from dialogues.towninfo.wording import TownPhrases, visitor_words
from dialogues.wording.interface import Translator, later
from learning.towninfo.features import FEATURES, moment
from learning.towninfo.town_problem import TownProblem, summary_of

_HABITS = {
    "greet": later("ask the visitor to say more"),
    "bold_request": later("ask about something new"),
    "tentative_request": later("ask again about a doubtful wish"),
    "confirm": later("check a wish"),
    "confirm_request": later("echo a wish and ask about another"),
    "offer": later("suggest a venue"),
    "inform": later("give the details asked for"),
    "split": later("ask which of two was meant"),
    "find_alternative": later("suggest another venue"),
    "query_more": later("ask if there is anything else"),
    "bye": later("say goodbye"),
}
_MOMENTS = {
    "asked": later("when the visitor has asked about a venue"),
    "probed": later("when the visitor has asked about a venue that may not suit"),
    "rejected": later("when the visitor has turned a venue down"),
    "offered": later("when a venue is on offer"),
    "accepted": later("when the visitor has accepted a venue"),
    "goodbye": later("when the visitor has said goodbye"),
    "repeat": later("when the visitor has asked to hear that again"),
}
_SEARCHES = {
    "initial": later("when nothing is known yet"),
    "huge_group": later("when many venues match"),
    "small_group": later("when a few venues match"),
    "unique": later("when one venue matches"),
    "unknown": later("when nothing matches"),
}


class TownDescriptions:
    def __init__(self, problem: TownProblem, phrases: TownPhrases, t: Translator) -> None:
        self._problem, self._town, self._phrases, self.t = problem, problem.town, phrases, t

    def player_act(self, act: str) -> str:
        return self.t("says “{words}”", words=visitor_words(parse(act), self._phrases).rstrip("."))

    def act(self, action: str) -> str:
        return self.t(_HABITS[action]) if action in _HABITS else action

    def situation(self, situation: str) -> str:
        if (summary := summary_of(situation)) is None:
            return self.t("in a situation that is gone")
        return self.t(_MOMENTS.get(moment(summary)) or _SEARCHES[summary.partition])

    def aims(self, situation: str) -> list[str]:
        return []

    def step(self, situation: str, action: str) -> list[str]:
        return []

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        summary = summary_of(situation)
        if not (summary and action in ACTIONS and rival in ACTIONS):
            return []
        values = self._problem.weights @ FEATURES["rich"].of(summary)
        edge = values[ACTIONS.index(action)] - values[ACTIONS.index(rival)]
        worth = later("Training with simulated visitors rates it {edge} against the next choice.")
        return [
            self.t(worth, edge=f"{edge:+.1f}"),
            self.t("The likeliest goal has a probability of {p}.", p=f"{summary.top:.0%}"),
            self.t("Venues that match it: {count}.", count=summary.matches),
        ]

    def known_situations(self) -> list[str]:
        """There are no demonstrations: these are the situations of one plain visit."""
        problem, state, situations = self._problem, self._problem.opening(), []
        wishes = self._phrases.examples()[0]
        visit = [*(Act("inform", (wish,)) for wish in wishes), Act("reqalts")]
        visit += [Act("request", ((slot, ""),)) for slot in self._town.requestable[-1:]]
        for act in (*visit, Act("thanks"), Act("bye")):
            state = problem.hear(state, Heard.exactly(str(act)))
            situations.append(problem.situation(state))
            state = problem.act(state, ACTIONS[problem.trained_values(state).argmax()])
        return list(dict.fromkeys(situations))
