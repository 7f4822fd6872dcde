"""Removing the character's name from a line that only uses it to address them."""

from collections.abc import Callable
from functools import cached_property

from dialogues.domain import acts
from dialogues.game.scene import Scene
from dialogues.understanding.glossary import ARTICLE, glossary_of
from dialogues.understanding.language import Language
from dialogues.understanding.pools import POOLED_ACTS, is_common
from dialogues.understanding.text import PAUSE, Words, spoken

MENTIONS = 3
"""A one-word name that this many examples use is also a subject of the scene, so it is kept."""
_COURTESIES = (acts.GREET, acts.BYE, acts.THANKS)


class Address:
    def __init__(
        self, scene: Scene, language: Language, example_of: Callable[[Words], str]
    ) -> None:
        """`example_of` gives the label that has some words as an example, or ""."""
        self._language, self._example_of = language, example_of
        words = language.words(scene.character.name)
        self.name = words[1:] if words[1:] and self._is_article(words[0]) else words
        self._written = (*scene.file.goals.values(), *scene.hears.values())
        self._is_person = self.name in glossary_of(scene).names.labels

    @cached_property
    def _only_name(self) -> set[str]:
        """The words of the name that mean nothing else in this scene."""
        name = self.name
        lines = [self._language.words(text) for each in self._written for text in each.examples]
        # An example with the whole of a longer name only addresses the character.
        lines = [line for line in lines if len(name) == 1 or not set(name) <= set(line)]
        return {word for word in name if not self._has_meaning(word, lines)}

    def removed(self, words: Words) -> Words:
        """The line without the name. An ordinary word in it, as in Doctor No, often stays."""
        if not set(self.name) & set(words):
            return words
        rest = self._without_whole_name(words) if len(self.name) > 1 else words
        rest = tuple(word for word in rest if word not in self._only_name)
        clauses = [clause.split() for clause in " ".join(rest).split(PAUSE)]
        kept = (clause for clause in clauses if tuple(clause) != self.name)
        rest = tuple(f" {PAUSE} ".join(map(" ".join, kept)).split())
        bare = spoken(word for word in rest if word not in self.name)
        if self._example_of(bare) in _COURTESIES and not self._example_of(spoken(rest)):
            return bare
        return rest if spoken(rest) else words

    def _without_whole_name(self, words: Words) -> Words:
        for start in range(len(words)):
            end = start + len(self.name)
            if words[start:end] == self.name and not (start and self._is_article(words[start - 1])):
                return (*words[:start], *words[end:])
        return words

    def _has_meaning(self, word: str, lines: list[Words]) -> bool:
        using = [line for line in lines if word in line]
        as_a_noun = any(self._is_article(line[line.index(word) - 1]) for line in using)
        often = not self._is_person and len(using) >= (MENTIONS if len(self.name) == 1 else 1)
        general = self._example_of((word,)) in POOLED_ACTS
        return as_a_noun or often or general or is_common(self._language.code, word)

    def _is_article(self, word: str) -> bool:
        return self._language.frames.labels.get((word,)) == ARTICLE
