"""While a question is open: whether a line answers it, or does something else."""

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.answers import Question, in_digits
from dialogues.understanding.choices import picked
from dialogues.understanding.classifier import Odds
from dialogues.understanding.decision import MAX_GUESSES
from dialogues.understanding.forms import is_real_question
from dialogues.understanding.language import Language
from dialogues.understanding.text import Words, spoken

LIKELY, CLEAR = 0.5, 0.85
NAMED = 0.97
BARE_WORDS = 2
"""A line this short, less what stands around any answer, names something and asks nothing."""


class Answering:
    def __init__(self, scene: Scene, language: Language) -> None:
        self._domain, self._language = scene.domain, language
        self._questions = {}
        for name, question in scene.declared.questions.items():
            answers = {acts.answer(name, key): one for key, one in question.entry.answers.items()}
            otherwise = next((act for act, one in answers.items() if one.otherwise), "")
            examples = {act: one.examples for act, one in answers.items()}
            self._questions[name] = Question(examples, otherwise, language)

    def hear(
        self, words: Words, text: str, heard: Heard, odds: Odds, state: State, said: str
    ) -> Heard:
        """`heard` and `odds` are what the line is when read like any other."""
        question = self._questions[state.open_question]
        act = self._answer(question, words, text, heard, odds, state, said)
        if act is None and not heard.acts[0].startswith(f"{state.open_question}."):
            return heard
        if act and not self._domain.can_hear(state, act):
            act = question.otherwise
        others = [g for g in heard.guesses if not g.act.startswith(f"{state.open_question}.")]
        if not act or not self._domain.can_hear(state, act):
            return Heard(
                (acts.OTHER,), tuple(others) or (Guess(acts.OTHER, 1.0),), unsure=act == ""
            )
        rest = (Guess(other, p * (1 - NAMED)) for other, p in others[: MAX_GUESSES - 1])
        also = [each for each in heard.acts if len(heard.acts) > 1 and "." not in each]
        return Heard((act, *also), (Guess(act, NAMED), *rest))

    def _answer(
        self,
        question: Question,
        words: Words,
        text: str,
        heard: Heard,
        odds: Odds,
        state: State,
        said: str,
    ) -> str | None:
        """The answer given, "" for an attempt that none takes, or None for no attempt."""
        typed = in_digits(text, self._language)
        if exact := question.exact(spoken(typed)):
            return exact
        # As typed first, for a name that looks like a typo. Then with typos mended.
        mentions = question.mentions(typed)
        if not (mentions.affirmed or mentions.denied) and not any(map(str.isdecimal, typed)):
            mentions = question.mentions(words)
        first, p = heard.acts[0], odds[odds.best]
        spec = self._domain.heard_spec(first)
        kind = spec.kind if spec and not heard.unsure else ""
        asking = is_real_question(text, words, self._language)
        if mentions.affirmed or mentions.denied:
            elsewise = kind in ("goal", "own") and p >= CLEAR and len(heard.acts) == 1
            if not mentions.bare and (
                elsewise or (asking and kind != "answer" and len(heard.acts) == 1)
            ):
                return None
            return mentions.affirmed[0] if len(mentions.affirmed) == 1 else question.otherwise
        if kind == "answer":
            return question.otherwise if question.contradicts(first, spoken(typed)) else first
        if listed := question.mentions(in_digits(said, self._language)).affirmed:
            picks = (
                picked(spoken(words), listed, self._language.choices) if len(listed) > 1 else None
            )
            if picks and len(picks) == 1 and not any(map(str.isdecimal, typed)):
                return picks[0]
        if question.polar and not state.options and not heard.complaint:
            polarity = first if first in (acts.YES, acts.NO) else self._opening_word(words)
            if (
                polarity
                and not (kind in ("goal", "topic", "own") and asking)
                and first not in (acts.BYE, acts.HELP)
            ):
                return question.polar.get(polarity, question.otherwise)
        attempt = self._is_attempt(words, heard, kind, p) and not asking
        return (question.otherwise or None) if attempt else None

    def _opening_word(self, words: Words) -> str:
        """The yes or no of "yes, I saw her"."""
        gloss = self._language.glossed(words[:1])[0]
        return gloss if gloss in (acts.YES, acts.NO) else ""

    def _is_attempt(self, words: Words, heard: Heard, kind: str, p: float) -> bool:
        if heard.shade in ("joke", "compliment", "insult", "sorry"):
            return p < CLEAR
        if kind == "general" and heard.acts != (acts.OTHER,):
            return p < LIKELY
        if kind in ("goal", "own"):
            spare = sum(end - start for start, end, _ in self._language.answers.found(words))
            return p < CLEAR or (p < NAMED and len(spoken(words)) - spare <= BARE_WORDS)
        return heard.doubts != (acts.BYE,)
