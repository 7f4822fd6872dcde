"""While a question is open: whether a line answers it, or does something else."""

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.answers import Question, has_number, in_digits
from dialogues.understanding.choices import picked
from dialogues.understanding.decision import MAX_GUESSES
from dialogues.understanding.forms import is_real_question
from dialogues.understanding.language import Language
from dialogues.understanding.meanings import SHADES
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.text import Words, spoken

LIKELY, CLEAR, CERTAIN = 0.5, 0.85, 0.97
HELD, NEAR, SYNONYM = 0.45, 0.6, 0.75
"""A line gives a sentence's answer when the examples hold this share of it, or its vector is this
near to one. To give an answer that is only a name, it must be nearer."""
BARE_WORDS = 2
"""A line this short, less what stands around any answer, names something and asks nothing."""


def questions_of(scene: Scene, language: Language) -> dict[str, Question]:
    found = {}
    for name, question in scene.declared.questions.items():
        answers = {acts.answer(name, key): one for key, one in question.entry.answers.items()}
        otherwise = next((act for act, one in answers.items() if one.otherwise), "")
        examples = {act: one.examples for act, one in answers.items()}
        found[name] = Question(examples, otherwise, language)
    return found


class Attempt:
    """A line typed while a question is open. `heard` is what it would be at any other time."""

    def __init__(
        self,
        question: Question,
        text: str,
        words: Words,
        heard: Heard,
        scene: Scene,
        scorer: Scorer,
    ) -> None:
        self._question, self._words, self._heard = question, words, heard
        self._domain, self._scorer, self._language = scene.domain, scorer, scorer.language
        self._typed = in_digits(text, self._language)
        self._asking = is_real_question(text, words, self._language)
        spec = scene.domain.heard_spec(heard.acts[0])
        self._kind = spec.kind if spec and not heard.unsure else ""
        self._p = dict(heard.guesses).get(heard.acts[0], 0.0)

    def heard(self, state: State, said: str) -> Heard:
        heard, act = self._heard, self._answer(state, said)
        if act is None:
            return heard
        possible = (a for a in (act, self._question.otherwise) if self._domain.can_hear(state, a))
        if not (act := next(possible, "")):
            return Heard((acts.OTHER,), heard.guesses, unsure=True)
        rest = (Guess(other, p * (1 - CERTAIN)) for other, p in heard.guesses[: MAX_GUESSES - 1])
        return Heard((act, *self._besides()), (Guess(act, CERTAIN), *rest))

    def _besides(self) -> list[str]:
        """The goodbye of "Vera. Bye!", or the insult of "Vera, you idiot"."""
        specs = map(self._domain.heard_spec, self._heard.acts if self._heard.acts[1:] else ())
        return [s.name for s in specs if s and (self._asking or not s.is_request)]

    def _answer(self, state: State, said: str) -> str | None:
        """The answer given, "" for an attempt that none takes, or None for no attempt."""
        question, typed = self._question, self._typed
        if exact := question.exact(spoken(typed)):
            return exact
        # As typed first, for a name that looks like a typo. Then with typos mended.
        mentions = question.mentions(typed)
        if not (mentions.affirmed or mentions.denied or has_number(typed)):
            mentions = question.mentions(self._words)
        if mentions.affirmed or mentions.denied:
            social = self._kind == "own" or self._heard.shade in SHADES
            request = self._p >= (CLEAR if social else CERTAIN if self._kind == "goal" else 1)
            request &= len(self._heard.acts) == 1
            if not mentions.bare and (request or self._asking) and not mentions.opens:
                return None
            return mentions.affirmed[0] if len(mentions.affirmed) == 1 else question.otherwise
        if self._asking or self._heard.complaint:
            return None
        if act := self._picked(said) or self._polar(state) or self._paraphrased():
            return act
        return (question.otherwise or None) if self._is_attempt() else None

    def _picked(self, said: str) -> str:
        """ "The second one", when her question has listed the answers."""
        listed = self._question.mentions(in_digits(said, self._language)).affirmed
        if len(listed) < 2 or has_number(self._typed):
            return ""
        picks = picked(spoken(self._words), listed, self._language.choices) or ()
        return picks[0] if len(picks) == 1 else ""

    def _polar(self, state: State) -> str:
        """Any yes or no, where an answer is one of them: also that of "yes, I saw her"."""
        polar, first = self._question.polar, self._heard.acts[0]
        if not polar or state.options or first in (acts.BYE, acts.HELP):
            return ""
        said = (first, *self._language.glossed(self._words[:1]))
        word = next((each for each in said if each in (acts.YES, acts.NO)), "")
        return polar.get(word, self._question.otherwise) if word else ""

    def _paraphrased(self) -> str:
        question, line = self._question, spoken(self._words)
        if self._scorer.is_example(line):
            return ""
        strengths = {
            act: max(held / HELD, near / NEAR) if question.is_sentence(act) else near / SYNONYM
            for act, (held, near) in self._scorer.likeness(line, question.answers).items()
            if not question.contradicts(act, spoken(self._typed))
        }
        best = max(strengths, key=strengths.__getitem__, default="")
        return best if strengths.get(best, 0) >= 1 else ""

    def _is_attempt(self) -> bool:
        heard, p = self._heard, self._p
        if (self._language.questions.at(self._words, 0) or (0, ""))[1] == "reason":
            return True
        if heard.shade in SHADES or heard.acts[0] in SHADES:
            # A guess can sound like praise, as "it looks nice" does, but seldom like these.
            personal = {heard.shade, heard.acts[0]} & {"sorry", "insult"}
            return p < (LIKELY if personal and len(self._words) > BARE_WORDS else CLEAR)
        if self._kind == "general" and heard.acts != (acts.OTHER,):
            return p < (LIKELY if heard.acts[0] in (acts.BYE, acts.HELP, acts.REPEAT) else CLEAR)
        if self._kind == "topic":
            return self._scorer.is_name(spoken(self._words))
        if self._kind == "own":
            return p < CLEAR
        if self._kind == "goal":
            spare = sum(end - start for start, end, _ in self._language.answers.found(self._words))
            bare = len(spoken(self._words)) - spare <= BARE_WORDS
            return p < (CERTAIN if bare else LIKELY + 0.2)
        return heard.doubts != (acts.BYE,) or p < LIKELY
