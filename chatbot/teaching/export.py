"""Saving a conversation as a demonstration or as a replay script."""

from collections import deque
from itertools import count
from pathlib import Path

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.replay.runner import Setup, run_script
from chatbot.store.events import Learnable
from chatbot.store.published import portable
from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import write_text
from dialogues.transcripts.notation import format_notation
from dialogues.transcripts.transcript import Comment, Direction, Transcript


def save_demonstration(talk: Conversation, simulated: bool = False) -> Path:
    if not talk.game.kind.learns_from_demonstrations:
        raise InputError(talk.t("This game does not learn from demonstrations."))
    transcript = Transcript("saved", talk.scene.id, "simulated" if simulated else "human")
    transcript.entries += [line.as_turn() for line in _whole(talk) if not line.silent]
    return _save(talk, "demonstration", transcript)


def save_script(talk: Conversation) -> Path:
    """The script carries its seed and lessons, so it needs no profile and no encoder."""
    game, journal = talk.game, talk.journal
    script = Transcript("saved", talk.scene.id, "human", [*_settings(talk)])
    script.entries += map(_lesson, talk.learner.start.published)
    lessons = deque(journal.entries(talk.learner.id))
    lines = _whole(talk)
    for line, reply in zip(lines, [*lines[1:], lines[-1]], strict=True):
        if line.by_player or line.given:
            while lessons and lessons[0].id <= reply.turn.lessons_known:
                script.entries.append(_lesson(portable(journal, lessons.popleft())))
        turn = line.as_turn()
        if line.typed and not (talk.options.encoder and game.encoder()):
            script.entries.append(turn._replace(acts=(), unsure=False))
        else:
            script.entries += [Comment(line.text)] * line.typed + [turn._replace(text="")]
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
    if not talk.lines[0].given:
        raise InputError(talk.t("This conversation is too long to save."))
    return list(talk.lines)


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


def _lesson(event: Learnable) -> Direction:
    return Direction("lesson", event.model_dump_json())


def _save(talk: Conversation, kind: str, transcript: Transcript) -> Path:
    """In the user's own folder: teaching never touches an author's files."""
    folder = places.home() / "saved" / talk.game.id
    names = (folder / f"{kind}-scene-{talk.scene.id}-{number}.txt" for number in count(1))
    path = next(name for name in names if not name.exists())
    transcript.id = path.stem
    write_text(path, format_notation(transcript, talk.game.files().cast))
    return path
