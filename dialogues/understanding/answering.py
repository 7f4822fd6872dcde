"""Deciding whether a line answers one of the character's questions, or does something else."""

from collections.abc import Collection, Mapping

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.game.values import text_of
from dialogues.understanding.answers import (
    AnswerMatcher,
    Mentions,
    as_answer,
    has_number,
    in_digits,
    picked,
)
from dialogues.understanding.clauses import clauses_of
from dialogues.understanding.decision import MAX_GUESSES
from dialogues.understanding.kinds import ASKING, LineKind
from dialogues.understanding.language import Language
from dialogues.understanding.meanings import MOODS, SMALL_TALK_KINDS
from dialogues.understanding.pools import is_common
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.slots import without_values
from dialogues.understanding.terms import RARE
from dialogues.understanding.text import Words, spoken

UNLIKELY, POSSIBLE, LIKELY, CLEAR, CERTAIN = 0.15, 0.3, 0.5, 0.85, 0.97
COVERAGE, NEAR, SYNONYM = 0.45, 0.6, 0.75
"""A line paraphrases an answer if its examples cover the first share of the line, or the cosine to
one is the second figure. An answer that is only a name needs the third cosine."""
RIVAL = 0.9
"""If a second answer scores this share of the best one's score, neither is taken."""
BARE_WORDS = 2
"""A line this short that matches no act is taken as an attempt at an answer."""
REASON_WORDS = 2
"""An answer can have this many unrelated rare words, since players often give a reason."""
_WANTS = ("goal", "own")
_CHOOSING = [LineKind.REQUEST, LineKind.ACTION]


def questions_of(
    scene: Scene, language: Language, without: Collection[str] = ()
) -> dict[str, AnswerMatcher]:
    """A matcher for each of the scene's questions. Answers in `without` never match."""
    found = {}
    for name, question in scene.declared.questions.items():
        answers = {acts.answer(name, key): one for key, one in question.entry.answers.items()}
        otherwise = next((act for act, one in answers.items() if one.otherwise), "")
        examples = {act: one.examples for act, one in answers.items() if act not in without}
        for act in (act for act in examples if scene.domain.hears[act].fills):
            examples[act] = [without_values(text, scene.domain.facts) for text in examples[act]]
        wording = " ".join((name, question.entry.does, *map(text_of, question.entry.asks)))
        found[name] = AnswerMatcher(examples, otherwise, language, wording, question.entry.anytime)
    return found


class AnswerAttempt:
    """One line tried as an answer. `heard` is how it was understood with no question in mind."""

    def __init__(self, text: str, words: Words, heard: Heard, scene: Scene, scorer: Scorer) -> None:
        self._text, self._words, self._heard = text, words, heard
        self._scene, self._scorer, self._language = scene, scorer, scorer.language
        spec = scene.domain.heard_spec(heard.acts[0])
        self._role = spec.kind if spec and not heard.unsure and heard.acts != (acts.OTHER,) else ""
        self._p = dict(heard.guesses).get(heard.acts[0], 0.0)
        self._typed = as_answer(text, self._language)
        self._kinds = scorer.kinds(in_digits(text, self._language))
        naming = self._role == "topic" and scorer.asks_about_a_name(spoken(words))
        last = [clause.words for clause in clauses_of(words, self._language.markers)][1:][-1:]
        ends_asking = any(scorer.kinds(clause)[ASKING].sum() >= CLEAR for clause in last)
        self._asking = naming or ends_asking or self._kinds[ASKING].sum() >= LIKELY
        self._unsure = False

    def heard(self, questions: Mapping[str, AnswerMatcher], state: State, said: str) -> Heard:
        """`questions` are the open one, and the choices that can be made at any time."""
        domain, heard = self._scene.domain, self._heard
        choices = (name for name in questions if name != state.open_question)
        made = (self._unasked(name, questions[name], state) for name in choices)
        act = next((one for one in made if one and domain.may_hear(state, one)), None)
        answer = None
        if question := questions.get(state.open_question):
            answer = self._answer(question, state, said)
            if answer is not None and (not act or answer != question.otherwise):
                possible = (a for a in (answer, question.otherwise) if domain.may_hear(state, a))
                if not (act := next(possible, "")):
                    return Heard((acts.OTHER,), heard.guesses, unsure=True)
        if not act:
            return heard
        if self._unsure and act == answer:
            return Heard((act,), (Guess(act, LIKELY),), unsure=True, doubts=(act,))
        rest = (Guess(other, p * (1 - CERTAIN)) for other, p in heard.guesses[: MAX_GUESSES - 1])
        return Heard((act, *self._other_acts()), (Guess(act, CERTAIN), *rest))

    def _other_acts(self) -> list[str]:
        """The line's other acts, such as the goodbye of "Vera. Bye!"."""
        others = self._heard.acts if self._heard.acts[1:] else ()
        specs = map(self._scene.domain.heard_spec, others)
        return [s.name for s in specs if s and (self._asking or not s.is_request)]

    def _mentions(self, question: AnswerMatcher) -> Mentions:
        """The answers named. Typos are mended only if there is none: a name can look like a
        typo."""
        mentions = question.mentions(self._typed)
        settled = mentions.affirmed or mentions.denied or has_number(self._typed)
        mentions = mentions if settled else question.mentions(self._words)
        if len(mentions.affirmed) > 1:
            # "Red sounds fun, but I'll take blue" weighs one answer and gives the other.
            labels = self._language.questions.found(self._words)
            turn = max((end for _, end, label in labels if label == "contrasts"), default=0)
            last = question.mentions(self._words[turn:]) if self._words[turn:] else mentions
            mentions = last if len(last.affirmed) == 1 else mentions
        weighing = self._kinds[[*ASKING, LineKind.DOUBT, LineKind.REPORT]].sum() >= CLEAR
        return mentions._replace(chooses=False) if weighing else mentions

    def _unasked(self, name: str, question: AnswerMatcher, state: State) -> str:
        """The option of an `anytime` question that the line clearly chooses unasked, or ""."""
        mentions, places = self._mentions(question), self._language.choices.labels
        if len(mentions.affirmed) != 1 or self._kinds[LineKind.QUESTION] >= LIKELY:
            return ""
        if mentions.chooses:
            return mentions.affirmed[0]
        by_place = any(places.get((w,), "padding") != "padding" for w in self._typed if w.isalpha())
        plain = all(is_common(self._language.code, word) for word in mentions.rest - question.words)
        if self._asking or not plain or (by_place and not mentions.denied):
            return ""
        wanting = self._kinds[_CHOOSING].sum()
        already_asked = (acts.ask(name), 1) in state.times_said
        already_asked |= any((act, 1) in state.times_heard for act in question.answers)
        line = spoken(self._words)
        if already_asked and not (len(line) == 1 and self._scorer.is_name(line)):
            wanting += self._kinds[LineKind.ANSWER] + mentions.bare
        else:
            wanting += min(wanting, self._kinds[LineKind.ANSWER])
        return mentions.affirmed[0] if wanting >= LIKELY else ""

    def _answer(self, question: AnswerMatcher, state: State, said: str) -> str | None:
        """The answer given, "" for an attempt that matches none, or None if it is no attempt."""
        if exact := question.exact(spoken(self._typed)):
            return exact
        if self._role in (*_WANTS, "topic") and self._is_example():
            return None
        mentions, kinds = self._mentions(question), self._kinds
        if acts.HELP in self._heard.acts and mentions.affirmed == [question.otherwise]:
            return None  # "I forgot, give me a hint."
        # "What about the red one?" is a guess in a quiz, but does not settle a choice.
        asking = self._asking or (
            self._scorer.question_mark and len(spoken(self._words)) > BARE_WORDS
        )
        if question.anytime and asking and not mentions.chooses:
            return None
        if mentions.affirmed and (mentions.bare or mentions.opens):
            return mentions.affirmed[0] if len(mentions.affirmed) == 1 else question.otherwise
        labels = self._language.answers.labels_in(self._words)
        if kinds[LineKind.DOUBT] >= LIKELY or ("doubts" in labels and not mentions.affirmed):
            return None
        # `mentions` has already handled "not". This catches a refusal in other words.
        refusing = kinds[LineKind.DENIAL] >= LIKELY
        refusing &= not (mentions.affirmed and question.denies(spoken(self._typed)))
        if refusing and question.polar and not state.options:
            return question.polar.get(acts.NO, question.otherwise)
        if mentions.affirmed or mentions.denied:
            return self._named(question, mentions, refusing)
        if kinds[LineKind.QUESTION] >= LIKELY or self._heard.complaint:
            return None
        if self._asking:  # "Is it so that it slides out?" is a guess.
            act = self._paraphrased(question)
            return act if act and question.is_sentence(act) else None
        given = self._picked(question, said) or self._polar(question, state)
        if act := given or self._paraphrased(question):
            return act
        return (question.otherwise or None) if self._is_attempt() else None

    def _named(self, question: AnswerMatcher, mentions: Mentions, refusing: bool) -> str | None:
        """The answer that a longer line names, or None if the line is about something else."""
        social = {self._heard.shade, self._heard.acts[0]} & set(SMALL_TALK_KINDS)
        request = self._p >= CLEAR if social else self._role in _WANTS and self._p >= CERTAIN
        request |= self._role == "topic" and self._kinds[ASKING].sum() >= UNLIKELY
        if not mentions.chooses and (self._asking or (request and len(self._heard.acts) == 1)):
            return None
        if (unrelated := self._unrelated_words(question, mentions) if mentions.affirmed else 0) > 1:
            return None
        if len(mentions.affirmed) != 1 or refusing:
            return question.otherwise
        self._unsure = unrelated == 1
        return mentions.affirmed[0]

    def _unrelated_words(self, question: AnswerMatcher, mentions: Mentions) -> int:
        """How many of the line's rare words have nothing to do with the question.

        "Tom took it" answers who took the watch. "Poor Tom must be scared" does not.
        """
        terms = self._scorer.classifier.terms
        asked, said = terms.of(question.words), terms.of(mentions.rest)
        unrelated = sum(rarity >= RARE and term not in asked for term, rarity in said.items())
        committed = self._kinds[[LineKind.ANSWER, LineKind.DENIAL, *_CHOOSING]].sum() >= LIKELY
        allowed = REASON_WORDS if committed else 0
        return 0 if mentions.chooses else max(unrelated - allowed, 0)

    def _is_example(self) -> bool:
        """Whether the line is another act's example, and more than a topic's name."""
        line = spoken(self._words)
        return self._scorer.is_example(line) and not self._scorer.is_name(line)

    def _picked(self, question: AnswerMatcher, said: str) -> str:
        """The answer picked by position, as in "the second one", if the question listed them."""
        listed = question.mentions(as_answer(said, self._language)).affirmed
        if len(listed) < 2 or has_number(self._typed):
            return ""
        picks = picked(spoken(self._words), listed, self._language.choices) or ()
        return picks[0] if len(picks) == 1 else ""

    def _polar(self, question: AnswerMatcher, state: State) -> str:
        """For a yes-or-no question, the answer in a line that opens with either."""
        polar, first = question.polar, self._heard.acts[0]
        if not polar or state.options or first in (acts.BYE, acts.HELP):
            return ""
        said = (first, *self._language.glossed(self._words[:1]))
        word = next((each for each in said if each in (acts.YES, acts.NO)), "")
        return polar.get(word, question.otherwise) if word else ""

    def _paraphrased(self, question: AnswerMatcher) -> str:
        line = spoken(self._words)
        if self._scorer.is_example(line):
            return ""
        strengths = {
            act: max(held / COVERAGE, near / NEAR) if question.is_sentence(act) else near / SYNONYM
            for act, (held, near) in self._scorer.likeness(line, question.answers).items()
            if not question.contradicts(act, spoken(self._typed))
        }
        best, rival, *_ = *sorted(strengths.values(), reverse=True), 0, 0
        clear = best >= 1 and rival < RIVAL * best
        return max(strengths, key=strengths.__getitem__) if clear else ""

    def _is_attempt(self) -> bool:
        """Whether a line that names no answer still has the form of an answer."""
        answering = self._kinds[LineKind.ANSWER]
        line = spoken(self._typed)
        if self._scorer.is_name(spoken(self._words)) or (len(line) == 1 and has_number(line)):
            return True
        if self._role:
            return answering >= LIKELY and self._p < min(answering, CERTAIN)
        if self._scorer.is_example(spoken(self._words)) and self._heard.shade in (
            *SMALL_TALK_KINDS,
            *MOODS,
        ):
            return False
        social = self._heard.shade in ("sorry", "insult")
        return not social and (answering >= POSSIBLE or len(line) <= BARE_WORDS)
