"""Saving a conversation as a demonstration or as a replay script."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.replay.runner import run_script
from chatbot.replay.setup import Setup
from chatbot.store.events import Learnable, Meaning
from chatbot.store.log_entries import FactsSet, NextRequest, TurnGiven
from chatbot.store.published import standalone_event
from chatbot.store.publishing import without_typed_text
from dialogues.domain.acts import WAIT
from dialogues.domain.facts import format_given
from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import write_text
from dialogues.transcripts.notation import format_notation
from dialogues.transcripts.speakers import with_speaker
from dialogues.transcripts.transcript import (
    GIVEN,
    GIVEN_TURN,
    SET,
    Comment,
    Direction,
    Entry,
    Transcript,
    Turn,
)

_WAIT = Turn("character", (WAIT,))


def save_demonstration(talk: Conversation, simulated: bool = False) -> Path:
    if not talk.game.kind.learns_from_demonstrations:
        raise InputError(talk.t("This game does not learn from demonstrations."))
    transcript = Transcript("saved", talk.scene.id, "simulated" if simulated else "human")
    transcript.entries += _facts(talk)
    lines, several = _whole(talk), False
    for line in lines:
        if line.heard:
            several = len(line.heard.requests()) > 1
        if not line.silent:
            transcript.entries.append(_written(talk, line))
        # Each of several requests has its answer marked off, even if the scene ends before it.
        if several and _ends_answer(talk, line):
            transcript.entries += [_WAIT] * (
                1 + (len(line.turn.waiting) if line is lines[-1] else 0)
            )
            several = any(isinstance(entry, NextRequest) for entry in line.following)
        transcript.entries += _from_engine(talk, line)
    return _save(talk, "demonstration", transcript)


def save_script(talk: Conversation) -> Path:
    """The script carries its seed and lessons, so it needs no profile and no encoder.

    It has no typed text but this conversation's, and a line that was corrected is saved as its act.
    """
    game, journal = talk.game, talk.journal
    script = Transcript("saved", talk.scene.id, "human", [*_settings(talk)])
    script.entries += _lessons(talk, talk.learner.published)
    corrected = talk.lessons.meanings(talk.scene)
    lessons = deque(journal.entries(talk.learner.id))

    def lessons_up_to(last: int) -> Iterator[Direction]:
        while lessons and lessons[0].id <= last:
            yield from _lessons(talk, [standalone_event(journal, lessons.popleft())])

    lines = _whole(talk)
    for line, reply in zip(lines, [*lines[1:], lines[-1]], strict=True):
        known = reply.turn.lessons_known
        if line.by_player or line.is_greeting:
            script.entries += lessons_up_to(known)
        script.entries += _facts(talk) if line.is_greeting else []
        turn = _written(talk, line)
        if line.move.typed and line.text in corrected:
            script.entries.append(turn._replace(text=""))
        elif line.move.typed and not (corrected or talk.player.encoder()):
            script.entries.append(turn._replace(acts=(), unsure=False))
        else:
            script.entries += [Comment(line.text)] if line.move.typed else []
            script.entries.append(turn._replace(text=""))
        for entry in _from_engine(talk, line):
            script.entries += [*lessons_up_to(known), entry] if entry is GIVEN_TURN else [entry]
    if talk.done:
        script.entries.append(Direction("success" if talk.success else "failure"))
    # Lessons that were undone along the way are left out, which can change a reply.
    setup = Setup(game.folder, *game.sources, note=game.note)
    try:
        script = run_script(script, setup).updated
    except InputError as error:
        # The run reads the game afresh, and a half-made edit must not end the teaching.
        raise InputError(str(error)) from None
    return _save(talk, "script", script)


def _whole(talk: Conversation) -> list[Line]:
    if not talk.lines[0].is_greeting:
        raise InputError(talk.t("This conversation is too long to save."))
    return list(talk.lines)


def _written(talk: Conversation, line: Line) -> Turn:
    return with_speaker(line.as_turn(), talk.game.files(), talk.scene.id)


def _ends_answer(talk: Conversation, line: Line) -> bool:
    after = talk.line_at(line.position + 1)
    return not line.by_player and (line.ends_turn or not after or after.by_player)


def _from_engine(talk: Conversation, line: Line) -> Iterator[Entry]:
    """The facts that were set and the turns that were given between this line and the next."""
    for entry in line.following:
        if isinstance(entry, TurnGiven):
            yield GIVEN_TURN
        elif isinstance(entry, FactsSet) and (facts := talk.scene.plot.fitted(entry.facts)):
            yield Direction(SET, format_given(facts))


def _settings(talk: Conversation) -> list[Direction]:
    game, options = talk.game.files(talk.scene.language), talk.options
    wanted = {
        Direction("game", game.folder.name): game.shipped,
        Direction("lang", game.language): game.language != game.own_language,
        Direction("seed", str(options.seed)): True,
        Direction("learner", options.learner): options.learner != "default",
        Direction("blank"): talk.learner.blank,
        Direction("teach"): options.teaching,
        Direction("frozen"): True,
    }
    return [direction for direction, needed in wanted.items() if needed]


def _facts(talk: Conversation) -> list[Direction]:
    """The story's facts at the greeting, where they are not the usual ones."""
    plot = talk.scene.plot
    usual = plot.facts(plot.opening({}))
    settable = plot.fitted(talk.opening_facts)
    facts = {name: value for name, value in settable.items() if usual[name] != value}
    return [Direction(GIVEN, format_given(facts))] if facts else []


def _lessons(talk: Conversation, events: Iterable[Learnable]) -> Iterator[Direction]:
    for event in events:
        if not isinstance(event, Meaning):
            yield Direction("lesson", without_typed_text(event).model_dump_json())
        elif talk.learner.blank:  # Exploring depends on the number of lessons so far.
            yield Direction("lesson", Meaning(scene="", text="", act="").model_dump_json())


def _save(talk: Conversation, kind: str, transcript: Transcript) -> Path:
    """In the user's own folder: teaching never touches an author's files."""
    folder = places.saved() / talk.game.id
    names = (folder / f"{kind}-scene-{talk.scene.id}-{number}.txt" for number in count(1))
    path = next(name for name in names if not name.exists())
    transcript.id = path.stem
    write_text(path, format_notation(transcript, talk.game.files().cast))
    return path
