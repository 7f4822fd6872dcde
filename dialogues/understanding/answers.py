"""Finding the answer that a line gives to a question, by name or by position."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from dialogues.domain import acts
from dialogues.understanding.language import Language
from dialogues.understanding.pools import pool
from dialogues.understanding.text import PAUSE, Phrases, Words, spoken

MAX_KEY_WORDS = 3
"""An example this short is looked for word for word. A longer one is left to the classifier."""
CHOSEN_WITHIN = 4
"""The most words between "choose" and the answer, as in "change the team name to Joy Squad"."""
_DENIALS = ("not", "not_so")
_AROUND = ("padding", "but", "chooses", "doubts")
_DIGIT = re.compile(r"\d")
_MINUS = re.compile(r"(?<![\w-])[-−–](?=\d)")
_SIGN = re.compile(r"(?<=[^\W\d])(?:\+\+|[+#♯♭]|(?<!\w{3})-)(?![\w-])")
_SIGNED = re.compile(r"\w\w?(?:plusplus|plus|sharp|flat|minus)")
_SIGNS = {"++": "plusplus", "+": "plus", "#": "sharp", "♯": "sharp", "♭": "flat", "-": "minus"}


class Mentions(NamedTuple):
    affirmed: list[str]
    denied: list[str]
    rest: set[str]
    """The words that are neither an answer nor the usual padding around one."""
    opens: bool
    """Its first clause is only an answer, as in "Vera. Who else?"."""
    chooses: bool
    """An answer follows words that choose, as in "let's go back to red"."""

    @property
    def bare(self) -> bool:
        return not self.rest


class AnswerMatcher:
    def __init__(
        self,
        examples: Mapping[str, Sequence[str]],
        otherwise: str,
        language: Language,
        wording: str,
        anytime: bool,
    ) -> None:
        """`examples` are by answer, as acts. `otherwise` is the one that takes the rest, or ""."""
        self.otherwise, self.anytime, self._language = otherwise, anytime, language
        self.words = set(language.words(" ".join(chain([wording], *examples.values()))))
        """The words of the question and of its answers."""
        self._lines = {
            act: [spoken(as_answer(text, language)) for text in examples[act]] for act in examples
        }
        self.answers = [act for act in examples if examples[act]]
        self.polar: dict[str, str] = {}
        """Maps the general acts `yes` and `no` to the answers that they give here."""
        plain = {name: _pool_lines(language, name) for name in (acts.YES, acts.NO)}
        for name, lines in plain.items():
            for act, said in self._lines.items():
                if act.endswith(f".{name}") or lines.intersection(said):
                    self.polar.setdefault(name, act)
        owners: dict[Words, set[str]] = {}
        for act, texts in examples.items():
            for key in (key for text in texts for key in self._keys(text)):
                owners.setdefault(key, set()).add(act)
        general = plain[acts.YES] | plain[acts.NO]
        keys = {k: min(own) for k, own in owners.items() if len(own) == 1 and k not in general}
        self._phrases = Phrases({**language.answers.labels, **keys}, language.answer_starts)

    def exact(self, line: Words) -> str:
        return next((act for act, lines in self._lines.items() if line in lines), "")

    def mentions(self, words: Words) -> Mentions:
        """The answers that a line names. "It wasn't Vera, it was Tom" denies one, affirms one."""
        is_affirmed: dict[str, bool] = {}
        denying, last, position, rest = False, "", 0, set[str]()
        chosen_from, chooses = -CHOSEN_WITHIN - 1, False
        for start, end, label in self._phrases.found(words):
            if PAUSE in words[position:start]:
                denying, last = False, ""
            if label in self._lines:
                is_affirmed[label] = not denying
                chooses |= not denying and start - chosen_from <= CHOSEN_WITHIN
            elif label == "chooses":
                chosen_from = end
            elif label == "not_so" and last in self._lines and start == position:
                is_affirmed[last] = False
            elif label in (*_DENIALS, "but"):
                # The "no" of "no go with red" is about what came before, unlike that of "no red".
                next_label = (self._phrases.at(words, end) or (0, ""))[1] if words[end:] else ""
                lone = words[start:end] == ("no",) and next_label not in self._lines
                denying = label in _DENIALS and not lone
            last = label if label != "padding" or start > position else last
            rest.update(words[position:start])
            position = end
        affirmed = [act for act, stands in is_affirmed.items() if stands]
        denied = [act for act, stands in is_affirmed.items() if not stands]
        first = words[: words.index(PAUSE)] if PAUSE in words[1:-1] else ()
        opening = self._phrases.covering(first) or []
        opens = any(label in self._lines for label in opening)
        return Mentions(affirmed, denied, rest.union(words[position:]) - {PAUSE}, opens, chooses)

    def is_sentence(self, act: str) -> bool:
        """Whether an answer is a statement, which can be paraphrased, and not just a name."""
        return any(len(self._core(line)) > MAX_KEY_WORDS - 1 for line in self._lines[act])

    def contradicts(self, act: str, line: Words) -> bool:
        """Whether a line that is like an answer's examples denies them, or has another number."""
        examples = self._lines[act]
        gist = set(self._language.glossed(line))
        nearest = max(
            examples, key=lambda one: len(gist & set(self._language.glossed(self._core(one))))
        )
        if self.denies(line) != self.denies(nearest):
            return True
        given, wanted = _numbers(line), set().union(*map(_numbers, examples))
        if wanted and not given and not self.is_sentence(act):
            return True
        return bool(given and wanted and not given & wanted)

    def denies(self, line: Words) -> bool:
        return not {*_DENIALS, "prevents"}.isdisjoint(self._language.answers.labels_in(line))

    def _core(self, line: Words) -> Words:
        """The line without padding at its ends: "it was the secretary" becomes "secretary"."""
        found = self._language.answers.found(line)
        spare = {n for a, b, label in found if label in _AROUND for n in range(a, b)}
        kept = [place for place in range(len(line)) if place not in spare] or range(len(line))
        return line[kept[0] : kept[-1] + 1] if kept else ()

    def _keys(self, text: str) -> Iterator[Words]:
        """The short phrases that give an example's answer wherever they occur in a line."""
        line = spoken(as_answer(text, self._language))
        core = self._core(line)
        if 0 < len(core) <= MAX_KEY_WORDS:
            yield core
            for ending in self._language.plurals if len(core[-1]) > MAX_KEY_WORDS else ():
                yield from (
                    (*core[:-1], w) for w in (core[-1] + ending, core[-1].removesuffix(ending))
                )
        if len(numbers := _numbers(line)) == 1 and (numbers != {"1"} or "1" in text):
            yield tuple(numbers)


def picked(words: Words, options: Sequence[str], choices: Phrases) -> tuple[str, ...] | None:
    """The options picked by position, as in "the second one" or "both".

    It is () for a pick that the list lacks, and None if the line is no pick.
    """
    labels = choices.covering(words)
    if labels is None or "plain" in labels:
        return None
    places = {"last": options[-1:], "all": options, "both": options[:2], "any": options[:1]}
    places |= {label: options[int(label) - 1 : int(label)] for label in labels if label.isdigit()}
    chosen: list[str] = []
    refused: list[str] = []
    negated = False
    for label in labels:
        if label in places:
            (refused if negated else chosen).extend(places[label])
        if label != "padding":
            negated = label in ("not", "except")
    if "except" in labels and refused and not chosen:
        chosen += options
    if refused and not chosen:
        return None
    result = tuple(option for option in dict.fromkeys(chosen) if option not in refused)
    return result if places.keys() & labels else None


@cache
def _pool_lines(language: Language, act: str) -> frozenset[Words]:
    return frozenset(map(language.words, pool(language.code, act)))


def has_number(line: Words) -> bool:
    return bool(_numbers(line))


def _numbers(line: Words) -> set[str]:
    """The words that must match exactly: numbers, and words with a sign such as C++."""
    return {word for word in line if word[0].isdecimal() or _SIGNED.fullmatch(word)}


def as_answer(text: str, language: Language) -> Words:
    """The same as `in_digits`, with each sign kept in its word: -18 is not 18, nor is C# C++."""
    text = _SIGN.sub(lambda sign: _SIGNS[sign[0]], _MINUS.sub(" minus ", text))
    words = list(in_digits(re.sub(r"(?<=[^\W\d])(?=\d)", " ", text), language))
    for place in reversed(range(len(words) - 1)):
        minus = words[place] == "minus" or language.answers.labels.get((words[place],)) == "minus"
        if minus and words[place + 1][0].isdecimal():
            words[place : place + 2] = [f"{words[place + 1]}minus"]
    return tuple(words)


def in_digits(text: str, language: Language) -> Words:
    """A line's words and pauses, with each number in digits, as one word."""
    if _DIGIT.search(text):
        text = re.sub(r"(?<=\d)[, ](?=\d{3}(?!\d))", "", text)
        text = re.sub(r"(?<=\d)(?=[^\W\d])(?!(?:st|nd|rd|th|e|er|[eè]me)\b)", " ", text)
        text = re.sub(r"(?<=\d)[.,](?=\d)", "point", text)
    words = language.standard(text)
    return tuple(_summed(words, language.numbers)) if any(language.numbers.found(words)) else words


def _summed(words: Words, numbers: Phrases) -> Iterator[str]:
    """ "Two hundred and thirty" becomes 230. Words labelled `and` may join a number's parts."""
    total = part = position = 0
    counting = False
    while position < len(words):
        end, label = numbers.at(words, position) or (position + 1, "")
        following = numbers.at(words, end) if end < len(words) else None
        if label.isdecimal():
            value = int(label)
            if value >= 1000:
                total, part = total + max(part, 1) * value, 0
            elif value == 100:
                part = max(part, 1) * value
            elif counting and part % 10 ** len(label) and not (value < 20 and part % 20 == 0):
                yield str(total + part)  # "Two three" is two numbers.
                total, part = 0, value
            else:
                part += value
            counting = True
            if (
                value == 1 == total + part
                and not following
                and words[end:][:1] not in ((), (PAUSE,))
            ):
                yield from words[position:end]  # The "one" of "one day", or the "un" of "un moule".
                part, counting = 0, False
        elif not (label == "and" and counting and following and total + part >= 20):
            if counting:
                yield str(total + part)
            yield from words[position:end]
            total, part, counting = 0, 0, False
        position = end
    if counting:
        yield str(total + part)
