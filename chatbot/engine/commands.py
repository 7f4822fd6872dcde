"""The one table of commands. The app and plain mode both run them, and draw their events.

`chatbot.teaching.commands` adds a teacher's rows.
"""

from chatbot.engine.changes import changed_characters
from chatbot.engine.cue_effects import REASONS
from chatbot.engine.cues import give_reason, parse_cue, parse_reason, say_or_cue, take_cue
from chatbot.engine.describe_lesson import describe_lesson
from chatbot.engine.events import (
    Checklist,
    Choose,
    Event,
    HelpAsked,
    LessonsChanged,
    NotebookOpened,
    Notice,
    Option,
    Quit,
    SceneLeft,
    Suggested,
)
from chatbot.engine.marked_words import ask_about, words_to_ask
from chatbot.engine.notebook import notebook
from chatbot.engine.player import Player
from chatbot.engine.session import GO_ON, SAY, Command, Session
from chatbot.engine.story import Story
from dialogues.errors import InputError
from dialogues.wording.interface import Translator, later


def _say(session: Session, text: str) -> list[Event]:
    return session.said(*say_or_cue(session.talk, text, session.target))


def _go_on(session: Session, _: str) -> list[Event]:
    """The farewell stays open to cues until the player moves on."""
    talk = session.talk
    if not talk.done:
        return []
    return _next(session, "") if session.story.may_leave(talk) else _restart(session, "")


def _do(session: Session, named: str) -> list[Event]:
    """An action by its id or its label. With neither, the list of them."""
    talk, t = session.talk, session.t
    talk.require_open()
    actions = talk.actions()
    if not actions:
        raise InputError(t("There is nothing to do here but talk."))
    if not named:
        return [Choose(t("You could do:"), [Option(actions[act], f"/do {act}") for act in actions])]
    by_name = {name.casefold(): act for act, label in actions.items() for name in (label, act)}
    if named.casefold() not in by_name:
        raise InputError(t("You cannot do that now. /do lists what you can."))
    return session.moved(talk.act(by_name[named.casefold()]), echo=True)


def _ask(session: Session, word: str) -> list[Event]:
    talk, t = session.talk, session.t
    talk.require_open()
    if word:
        return session.moved(ask_about(talk, word), echo=True)
    if not (words := words_to_ask(talk)):
        raise InputError(t("No word is marked just now. You can still ask in your own words."))
    return [Choose(t("Ask about:"), [Option(word, f"/ask {word}") for word in words])]


def _notebook(session: Session, _: str) -> list[Event]:
    talk = session.talk
    if not (entries := notebook(talk.player, talk.scene.language)):
        return [Notice(session.t("Your notebook is empty. What you are told will be kept there."))]
    return [NotebookOpened(entries)]


def _cue(session: Session, argument: str) -> list[Event]:
    talk, (value, *rest) = session.talk, argument.split() or [""]
    cue, number = parse_cue(value, talk.t), next((word for word in rest if word.isdecimal()), "")
    words = " ".join(word for word in rest if word != number)
    why = parse_reason(words, talk.t) if words else None
    return session.said(take_cue(talk, cue, session.line(number), why))


def _because(session: Session, reason: str) -> list[Event]:
    t = session.t
    if reason:
        return session.said(give_reason(session.talk, parse_reason(reason, t), session.target))
    options = [Option(t(phrase), f"/because {why}") for why, phrase in REASONS.items()]
    return [Choose(t("Why the frown?"), options)]


def characters_page(player: Player, t: Translator) -> Choose:
    """It needs no session, as the title screen has none. Nor does `put_back`."""
    changed = changed_characters(player, t.language)
    options = [
        Option(
            t("Put {name} back as at the start", name=one.name), f"/reset {one.id}", "/characters"
        )
        for one in changed
    ]
    sentences = [sentence for one in changed for sentence in one.changes]
    nobody = t("Nobody has changed yet. Smile or frown at a line, and they will.")
    title = t("How you changed the characters")
    return Choose(title, options, sentences or [nobody], likeliest=None)


def _characters(session: Session, _: str) -> list[Event]:
    return [characters_page(session.talk.player, session.t)]


def _reset(session: Session, named: str) -> list[Event]:
    if not named:
        return _characters(session, "")
    return [LessonsChanged(put_back(session.talk.player, named, session.t))]


def put_back(player: Player, named: str, t: Translator) -> str:
    for one in changed_characters(player, t.language):
        if named.casefold() in (one.id.casefold(), one.name.casefold()):
            player.lessons.reset(one.id, t)
            return t("{name} is back as at the start. /redo takes that back.", name=one.name)
    raise InputError(t("You have changed nobody of that name. /characters lists who has changed."))


def _redo(session: Session, _: str) -> list[Event]:
    talk, t = session.talk, session.t
    lesson = describe_lesson(talk, talk.lessons.redo(t))
    return [LessonsChanged(t("Put back: {lesson}.", lesson=lesson))]


def _retry(session: Session, number: str) -> list[Event]:
    talk, line, t = session.talk, session.line(number), session.t
    index = line.turn.decisions.index(line) if line in line.turn.decisions else None
    events = session.moved(talk.retry(line))
    if index is None:
        return events
    act = talk.turn.decisions[index].act
    about = {"name": line.speaker, "act": talk.describe.act(act)}
    if act == line.act:
        return [*events, Notice(t("{name} still chooses to {act}.", **about))]
    return [*events, Notice(t("This time {name} chooses to {act}.", **about), good=True)]


def _undo(session: Session, _: str) -> list[Event]:
    talk, t = session.talk, session.t
    lesson = describe_lesson(talk, talk.lessons.undo(t))
    return [LessonsChanged(t("Undone: {lesson}.", lesson=lesson))]


def _restart(session: Session, _: str) -> list[Event]:
    return session.moved(session.talk.restart())


def _hint(session: Session, _: str) -> list[Event]:
    session.talk.require_open()
    return [Suggested(session.talk.suggestions())]


def _next(session: Session, _: str) -> list[Event]:
    talk, story = session.talk, session.story
    if not session.in_story:
        session.close()
        return [SceneLeft(story.recap(talk))]
    recap = story.advance(talk)
    if not story.under_way:
        return [SceneLeft(recap, ending=story.ending())]
    session.take_up(story.talk())
    return [SceneLeft(recap, goes_on=True)]


def _new(session: Session, _: str) -> list[Event]:
    session.close()
    recap = session.story.begin()
    session.take_up(session.story.talk())
    return [SceneLeft(recap, goes_on=True)]


def _language(session: Session, code: str) -> list[Event]:
    language = code or session.story.files.next_language
    if not language:
        raise InputError(session.t("This game has only one language."))
    talk = session.talk.reopened(language)
    session.story.choose_language(language)
    return session.reopen(talk)


def _playing(session: Session) -> bool:
    return not session.talk.options.teaching


def _has_topics(session: Session) -> bool:
    return session.talk.game.kind.tells_story


COMMANDS = {
    SAY: Command(_say),
    GO_ON: Command(_go_on),
    "cue": Command(_cue, later("frown or smile at a line"), "-2..2 [REASON] [N]"),
    "because": Command(_because, later("say why you frowned"), "[misunderstood|long|wording|act]"),
    "hint": Command(_hint, later("suggest things to say")),
    "do": Command(_do, later("do something, or list what you can do"), "[ACTION]"),
    "ask": Command(_ask, later("ask about a marked word"), "[WORD]", _has_topics),
    "retry": Command(_retry, later("go back and let the character choose again"), "[N]"),
    "undo": Command(_undo, later("take back the last lesson")),
    "redo": Command(_redo, later("put back what was undone")),
    "characters": Command(_characters, later("see how you have changed the characters")),
    "reset": Command(_reset, later("put a character back as at the start"), "[NAME]"),
    "notebook": Command(
        _notebook, later("read what you have learned"), "", lambda s: _playing(s) and _has_topics(s)
    ),
    "next": Command(_next, later("move on, or skip an optional scene"), "", _playing),
    "goals": Command(lambda s, _: [Checklist(s.talk.checklist())], later("show the checklist")),
    "language": Command(_language, later("switch language"), "[CODE]"),
    "restart": Command(_restart, later("start the scene again")),
    "new": Command(_new, later("start a new story"), "", lambda session: session.in_story),
    "help": Command(lambda *_: [HelpAsked()], later("list these commands")),
    "quit": Command(lambda *_: [Quit()], later("leave; everything is saved")),
}


def play_story(story: Story) -> Session:
    """A session in the story's current scene, where it was left."""
    return Session(story.talk(), story, True, COMMANDS)


def play_scene(story: Story, scene_id: str) -> Session:
    """A session in one scene, which leaves the story where it is."""
    return Session(story.visit(scene_id), story, False, COMMANDS)
