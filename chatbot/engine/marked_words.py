"""The words in a character's lines that it can explain, and asking about one."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.views import MarkedWord
from dialogues.domain.acts import about, topic_of
from dialogues.errors import InputError


def marked_words(talk: Conversation, line: Line) -> list[MarkedWord]:
    """Each topic where the line first names it, but for the one that the line explains."""
    if line.by_player or talk.done:
        return []
    first: dict[str, MarkedWord] = {}
    for mention in talk.scene.prompts.mentions(line.text, talk.state):
        first.setdefault(mention.topic, mention)
    first.pop(topic_of(line.said), None)
    return list(first.values())


def words_to_ask(talk: Conversation) -> list[str]:
    """Those of the last turn, in order."""
    words: dict[str, str] = {}
    for line in talk.last_turn():
        for start, end, topic in marked_words(talk, line):
            words.setdefault(topic, line.text[start:end])
    return list(words.values())


def ask_about(talk: Conversation, word: str) -> list[Line]:
    """A marked word needs no understanding, so it is never misheard."""
    word = talk.screened(word)
    if not (mentions := talk.scene.prompts.mentions(word, talk.state)):
        name = talk.scene.character.name
        raise InputError(talk.t("{name} cannot explain that word.", name=name))
    heard = talk.scene.hearing.take_acts([about(mentions[0].topic)])
    return talk.hear(heard, talk.t("{word}?", word=word[0].upper() + word[1:]))
