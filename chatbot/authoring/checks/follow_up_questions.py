"""What a game's lines lead a curious player to ask about, where no answer is written."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, dropwhile, islice, takewhile

from chatbot.authoring.checks.text import is_narrated, is_spoken, texts
from dialogues.errors import InputError
from dialogues.files.yamlfile import Document
from dialogues.game.loading import Game
from dialogues.game.placeholders import PLACEHOLDER
from dialogues.game.scene import Scene
from dialogues.understanding.language import Language, language_of
from dialogues.understanding.pools import is_common
from dialogues.understanding.terms import term_of
from dialogues.understanding.text import PAUSE, normalised, tokens

MAX_LISTED = 30
MAX_PHRASE_WORDS = 3
_ON_REQUEST_OR_AFTERWARDS = {"topics", "more", "outro", "part"}
"""A player reads the text under these keys only by asking, or when it is too late to ask."""
_NAME = re.compile(r"(?<=[\w,;] )[^\W\d_a-zà-ÿ][\w-]+(?: [^\W\d_a-zà-ÿ][\w-]+)*|\b[A-Z]{2,}\b")
_TERM = re.compile(r"\b[a-z]{5,}\b")
_ENDING = re.compile(r"(ing|ed|es|s|ly|er|est)$")


def unexplained_terms(
    game: Game, documents: list[Document], is_everyday: Callable[[str], bool] | None
) -> Iterator[InputError]:
    """One note for each file. Without `is_everyday`, only names and abbreviations are found."""
    seen = _explained(game)
    for document in documents:
        found = []
        for keys, text in texts(document.data):
            for term in _terms(text, is_everyday) if is_spoken(keys) else ():
                stems = _stems(term)
                if not stems <= seen:
                    seen |= stems
                    found.append((document.error(keys, "").line, term))
        if found:
            message = f"Nobody can explain {_listed(found)}. Add `topics` for those that matter."
            yield InputError(message, document.path, found[0][0])


def _listed(found: list[tuple[int | None, str]]) -> str:
    """The first of some terms, each with its line."""
    first = ", ".join(f"{term} (line {line})" for line, term in found[:MAX_LISTED])
    return f"{first}, and {len(found) - MAX_LISTED} more" if len(found) > MAX_LISTED else first


def _explained(game: Game) -> set[str]:
    """The word stems that need no explaining: those of topics, goals and the player's name.

    In a scene with no topics, the character's own name is among them.
    """
    names: set[str] = set()
    for scene in map(game.scene, game.file.scenes):
        names |= {name for topic in scene.topics.values() for name in (*topic.names, topic.title)}
        names |= {goal.topic for goal in scene.file.goals.values()} | {scene.file.player}
        examples = (text for goal in scene.file.goals.values() for text in goal.examples)
        names |= {name for text in examples for name in _terms(text, None)}
        names |= set() if scene.topics else {scene.character.name}
        names |= set(_names_of_things(scene))
    return {stem for name in names for stem in _stems(name)}


def _names_of_things(scene: Scene) -> Iterator[str]:
    for entry in scene.fact_entries.values():
        yield from (
            name for value, thing in entry.things.items() for name in thing.names or [value]
        )


def _terms(text: str, is_everyday: Callable[[str], bool] | None) -> Iterator[str]:
    text = PLACEHOLDER.sub("x", text)
    yield from (name for name in _NAME.findall(text) if name[0].isupper())
    for word in _TERM.findall(text) if is_everyday else ():
        stem = _ENDING.sub("", word)
        if is_everyday and not any(map(is_everyday, (word, stem, f"{stem}e", stem[:-1]))):
            yield word


def _stems(term: str) -> set[str]:
    return {_ENDING.sub("", word).removesuffix("e") for word in normalised(term).split()}


def unanswered_mentions(game: Game) -> Iterator[InputError]:
    """One note for each scene, of the things that it mentions and no example does."""
    language = language_of(game.language)
    for scene in map(game.scene, game.file.scenes):
        document = game.document(game.scene_file(scene.id))
        known, found = _understood_terms(scene), []
        for keys, text in texts(document.data):
            in_view = _ON_REQUEST_OR_AFTERWARDS.isdisjoint(keys)
            plain = in_view and (is_spoken(keys) or is_narrated(keys))
            for thing in _mentions(text, language, bool(scene.topics)) if plain else ():
                terms = {term_of(word, language) for word in thing}
                if known.isdisjoint(terms):
                    known |= terms
                    found.append((document.error(keys, "").line, " ".join(thing)))
        if found:
            message = f"A player may ask about {_listed(found)}. No example here speaks of them."
            yield InputError(message, document.path, found[0][0])


def _understood_terms(scene: Scene) -> set[str]:
    """The terms in all the examples and names that the scene understands."""
    language = language_of(scene.language)
    entries = (*scene.file.goals.values(), *scene.hears.values(), *scene.topics.values())
    names = chain(*((*topic.names, topic.title) for topic in scene.topics.values()))
    goals = (goal.topic for goal in scene.file.goals.values())
    written = " ".join(
        chain(names, goals, _names_of_things(scene), *(entry.examples for entry in entries))
    )
    return {term_of(word, language) for word in set(tokens(written))}


def _mentions(text: str, language: Language, free_talk: bool) -> Iterator[list[str]]:
    """The words after "ask about", as far as the next common word or pause.

    A scene with topics invites `free_talk`, so there the words after "a" or "my" count too.
    """
    words, labels = tokens(PLACEHOLDER.sub(PAUSE, text)), language.hooks.labels

    def is_content_word(word: str) -> bool:
        return len(word) > 2 and (word,) not in labels and not is_common(language.code, word)

    for _, end, label in language.hooks.found(words):
        if label == "invites" or (label == "before" and free_talk):
            rest = dropwhile(lambda word: labels.get((word,)) == "before", words[end:])
            if thing := list(islice(takewhile(is_content_word, rest), MAX_PHRASE_WORDS)):
                yield thing
