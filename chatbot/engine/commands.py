"""The one table of a player's commands. `chatbot.teaching.commands` adds a teacher's rows."""

from chatbot.engine.changes import changed_characters
from chatbot.engine.cues.scale import REASONS, parse_cue, parse_reason
from chatbot.engine.cues.taking import give_reason, take_cue
from chatbot.engine.describe_lesson import describe_lesson
from chatbot.engine.events import (
    ChecklistAsked,
    Choose,
    Event,
    HelpAsked,
    NotebookOpened,
    Notice,
    Quit,
    Suggested,
)
from chatbot.engine.marked_words import ask_about, words_to_ask
from chatbot.engine.navigation import NAVIGATION, begin_story, move_on, show_title
from chatbot.engine.notebook import notebook, notebook_ideas
from chatbot.engine.player import Player
from chatbot.engine.story_session import GO_ON, SAY, Command, StorySession
from chatbot.engine.views import Option
from dialogues.errors import InputError
from dialogues.wording.interface import later


def _go_on(session: StorySession, text: str) -> None:
    """The farewell stays open to cues until the player moves on."""
    if text:
        session.talk.screened(text)  # Moving on may end the game, so a disclosure must come first.
    if session.story.may_leave(session.talk):
        move_on(session)
    elif session.talk.done:
        session.talk.restart()


def _do(session: StorySession, named: str) -> list[Event]:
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
    talk.act(by_name[named.casefold()])
    return []


def _ask(session: StorySession, word: str) -> list[Event]:
    talk, t = session.talk, session.t
    talk.require_open()
    if word:
        ask_about(talk, word)
        return []
    if not (words := words_to_ask(talk)):
        raise InputError(t("No word is marked just now. You can still ask in your own words."))
    return [Choose(t("Ask about:"), [Option(word, f"/ask {word}") for word in words])]


def _notebook(session: StorySession, _: str) -> list[Event]:
    talk = session.talk
    entries, ideas = notebook(talk.player, talk.scene.language, talk.visit), notebook_ideas(talk)
    if not (entries or ideas):
        return [Notice(session.t("Your notebook is empty. What you are told will be kept there."))]
    return [NotebookOpened(entries, ideas)]


def _cue(session: StorySession, argument: str) -> list[Event]:
    talk, (value, *rest) = session.talk, argument.split() or [""]
    cue, number = parse_cue(value, talk.t), next((word for word in rest if word.isdecimal()), "")
    words = " ".join(word for word in rest if word != number)
    why = parse_reason(words, talk.t) if words else None
    line = session.line(number) if number else session.pointed_line
    return session.cued(take_cue(talk, cue, line, why))


def _because(session: StorySession, reason: str) -> list[Event]:
    t = session.t
    if reason:
        why = parse_reason(reason, t)
        return session.cued(give_reason(session.talk, why, session.pointed_line))
    options = [Option(t(phrase), f"/because {why}") for why, phrase in REASONS.items()]
    return [Choose(t("Why the frown?"), options)]


def _select(session: StorySession, where: str) -> None:
    """A line by its number, or the `earlier` or `later` one. Only a teacher picks the player's."""
    talk, step = session.talk, {"earlier": -1, "later": 1}.get(where, 0)
    line = talk.line_at(session.selected_line.position + step) if step else session.line(where)
    while line and line.by_player and not talk.options.teaching:
        line = talk.line_at(line.position + step) if step else None
    if line:
        session.selected = line.position


def _characters(session: StorySession, _: str) -> list[Event]:
    t = session.t
    changed = changed_characters(session.player, t.language)
    options = [
        Option(
            t("Put {name} back as at the start", name=one.name), f"/reset {one.id}", "/characters"
        )
        for one in changed
    ]
    sentences = [sentence for one in changed for sentence in one.changes]
    nobody = t("Nobody has changed yet. Smile or frown at a line, and they will.")
    title = t("How you changed the characters")
    return [Choose(title, options, sentences or [nobody], likeliest=None)]


def _reset(session: StorySession, named: str) -> list[Event]:
    t = session.t
    if not named:
        return _characters(session, "")
    for one in changed_characters(session.player, t.language):
        if named.casefold() in (one.id.casefold(), one.name.casefold()):
            session.player.lessons.reset(one.id, t)
            message = t("{name} is back as at the start. /redo takes that back.", name=one.name)
            return session.lessons_changed(message)
    raise InputError(t("You have changed nobody of that name. /characters lists who has changed."))


def _undo(session: StorySession, _: str) -> list[Event]:
    talk, t = session.talk, session.t
    lesson = describe_lesson(talk, talk.lessons.undo(t))
    return session.lessons_changed(t("Undone: {lesson}.", lesson=lesson))


def _redo(session: StorySession, _: str) -> list[Event]:
    talk, t = session.talk, session.t
    lesson = describe_lesson(talk, talk.lessons.redo(t))
    return session.lessons_changed(t("Put back: {lesson}.", lesson=lesson))


def _retry(session: StorySession, number: str) -> list[Event]:
    talk, line, t = session.talk, session.line(number), session.t
    index = line.turn.decisions.index(line) if line in line.turn.decisions else None
    talk.retry(line)
    if index is None:
        return []
    act = talk.turn.decisions[index].act
    about = {"name": line.speaker, "act": talk.describe.act(act)}
    if act == line.act:
        return [Notice(t("{name} still chooses to {act}.", **about))]
    return [Notice(t("This time {name} chooses to {act}.", **about), good=True)]


def _restart(session: StorySession, _: str) -> None:
    session.talk.restart()


def _hint(session: StorySession, _: str) -> list[Event]:
    session.talk.require_open()
    session.read_topics()
    return [Suggested(session.talk.suggestions())]


def _language(session: StorySession, code: str) -> None:
    language = code or session.story.files.next_language
    if not language:
        raise InputError(session.t("This game has only one language."))
    if session.talking:
        session.reopen(session.talk.reopened(language))
    session.story.choose_language(language)
    if session.page:
        show_title(session)


def _playing(session: StorySession) -> bool:
    return not session.player.options.teaching


def _has_topics(session: StorySession) -> bool:
    return session.player.game.kind.tells_story


COMMANDS = {
    SAY: Command(StorySession.say),
    GO_ON: Command(_go_on),
    "select": Command(_select),
    "refresh": Command(lambda *_: None, anywhere=True),
    "cue": Command(_cue, later("frown or smile at a line"), "-2..2 [REASON] [N]"),
    "because": Command(_because, later("say why you frowned"), "[misunderstood|long|wording|act]"),
    "hint": Command(_hint, later("suggest things to say")),
    "do": Command(_do, later("do something, or list what you can do"), "[ACTION]"),
    "ask": Command(_ask, later("ask about a marked word"), "[WORD]", _has_topics),
    "retry": Command(_retry, later("go back and let the character choose again"), "[N]"),
    "undo": Command(_undo, later("take back the last lesson")),
    "redo": Command(_redo, later("put back what was undone")),
    "characters": Command(
        _characters, later("see how you have changed the characters"), anywhere=True
    ),
    "reset": Command(
        _reset, later("put a character back as at the start"), "[NAME]", anywhere=True
    ),
    "notebook": Command(
        _notebook, later("read what you have learned"), "", lambda s: _playing(s) and _has_topics(s)
    ),
    "next": Command(move_on, later("move on, or skip an optional scene"), "", _playing),
    "goals": Command(lambda *_: [ChecklistAsked()], later("show the checklist")),
    "language": Command(_language, later("switch language"), "[CODE]", anywhere=True),
    "restart": Command(_restart, later("start the scene again")),
    "new": Command(
        begin_story, later("start a new story"), "", lambda s: s.in_story, anywhere=True
    ),
    "help": Command(lambda *_: [HelpAsked()], later("list these commands"), anywhere=True),
    "quit": Command(lambda *_: [Quit()], later("leave; everything is saved"), anywhere=True),
    **NAVIGATION,
}


def playing(player: Player) -> StorySession:
    """A player's session. Its first command opens a page: `title`, `continue` or `visit`."""
    return StorySession(player, COMMANDS)
