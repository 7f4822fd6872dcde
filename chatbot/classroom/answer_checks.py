"""Checking an answer that a teacher has typed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chatbot.classroom.missed_lines import MAX_QUESTION, question_key
from chatbot.engine.loaded_game import LoadedGame
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.game.added_topics import AddedTopic
from dialogues.understanding.listener import Listener
from dialogues.understanding.text import spoken, tokens
from dialogues.wording.interface import Translator

MAX_EXAMPLES, MAX_REPLY = 20, 1_000


class TypedAnswer(NamedTuple):
    scene: str
    language: str
    everyone: bool
    """Otherwise only the scene's character knows it."""
    questions: Sequence[str]
    reply: str


def as_topic(typed: TypedAnswer, game: LoadedGame, t: Translator) -> AddedTopic:
    """With no id yet."""
    if not game.kind.tells_story:
        raise InputError(t("This game has no topics, so answers cannot be added to it."))
    if typed.scene not in game.scene_ids or typed.language not in game.files().languages:
        raise InputError(t("Choose one of the game's scenes and languages."))
    by_key: dict[str, str] = {}
    for question in filter(None, map(_one_line, typed.questions)):
        by_key.setdefault(question_key(question), question)
    questions, reply = tuple(by_key.values()), _one_line(typed.reply)
    if not 0 < len(questions) <= MAX_EXAMPLES:
        raise InputError(t("Write 1 to {limit} questions, one on each line.", limit=MAX_EXAMPLES))
    if max(map(len, questions)) > MAX_QUESTION:
        raise InputError(t("A question has at most {limit} characters.", limit=MAX_QUESTION))
    if not 0 < len(reply) <= MAX_REPLY:
        raise InputError(t("Write an answer of 1 to {limit} characters.", limit=MAX_REPLY))
    character = "" if typed.everyone else game.files().setting(typed.scene)[0].character
    return AddedTopic("", typed.language, typed.scene, character, questions, reply)


def require_free_questions(
    topic: AddedTopic,
    others: Iterable[AddedTopic],
    game: LoadedGame,
    listener: Listener,
    t: Translator,
) -> None:
    """Each question must be one that would get this answer. `listener` is its scene's."""
    taken = {
        question_key(example)
        for other in others
        if other.language == topic.language
        and (other.character == topic.character or not (other.character and topic.character))
        for example in other.examples
    }
    screener = game.screener(game.files(topic.language).language)
    for text in topic.examples:
        if not (spoken(tokens(text)) and spoken(listener.words(text))):
            raise InputError(t("“{question}” has no words. Take it out.", question=text))
        if question_key(text) in taken:
            raise InputError(
                t("“{question}” already has one of your answers. Edit that one.", question=text)
            )
        if listener.is_reserved(text):
            raise InputError(
                t("The game needs “{question}” for its story. Take it out.", question=text)
            )
        if not screener.passes(text, game.encoder()):
            raise InputError(
                t("“{question}” is flagged for care, and never answered.", question=text)
            )


def _one_line(text: str) -> str:
    return " ".join(printable(" ".join(text.split())).split())
