"""From a typed line to acts. This is the one place from which lines go to a language model."""

from dataclasses import replace
from itertools import islice
from typing import Any

from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.log import Log
from chatbot.engine.player import Player
from dialogues.domain.acts import MAX_LINE_LENGTH, Heard, topic_of
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import Translator

EARLIER_LINES = 6


def checked_line(text: str, t: Translator) -> str:
    """A player's line as it is shown and stored."""
    if len(text) > MAX_LINE_LENGTH:
        limit = f"{MAX_LINE_LENGTH:,}"
        raise InputError(t("That line is too long: the limit is {limit} characters.", limit=limit))
    return " ".join(printable(" ".join(text.splitlines())).split())


def screened(text: str, game: LoadedGame, player: Player, t: Translator) -> str:
    """A typed line, fit to be heard and stored. One that is not play raises `NeedsCare`."""
    text = checked_line(text, t)
    game.screener(t.language).check(text, player.encoder(), player.options.supervised)
    return text


def listener_notice(player: Player, t: Translator) -> str:
    """Where typed lines are sent, for every front end to show. Empty if they stay here."""
    model = player.options.language_model
    return model.notice(t) if model and player.game.kind.tells_story else ""


def understood(
    log: Log, player: Player, text: str, last_time: Heard | None, built_in_only: bool
) -> Heard:
    """`last_time` is how the player's previous line was heard, if it had these very words."""
    said = " ".join(line.text for line in log.last_turn())
    heard = player.listener(log.scene).hear(text, log.state, said)
    # Only other words for a topic mean that the reply missed. A teacher's correction is certain.
    if last_time and topic_of(last_time.acts[0]) and heard.guesses[0].p < 1:
        return replace(last_time, complaint="")
    if built_in_only or log.done or not listener_notice(player, log.t):
        return heard
    return _heard_by_model(log, player, text, said, heard)


def _heard_by_model(log: Log, player: Player, text: str, said: str, heard: Heard) -> Heard:
    """The model's reading of a typed line, or the built-in one where it gives none."""
    from dialogues.language_model.choices import heard_as, is_settled, prompt_for  # Seldom on.

    game, language, model = player.game, log.scene.language, player.options.language_model
    assert model
    scene, screener = game.files(language).scene(log.scene.id), game.screener(language)
    encoder, corrected = player.encoder(), player.lessons.meanings(log.scene)
    if is_settled(scene, text, heard, corrected) or screener.is_private(text, encoder):
        return heard
    # Stored lines are screened again: they may be older than care, or come from a save.
    earlier = [
        f"{'Player' if line.by_player else line.speaker}: {line.text}"
        for line in islice(reversed(log.lines), EARLIER_LINES)
        if line.text and not screener.is_private(line.text, encoder)
    ]
    state: Any = log.state
    likeliest = player.listener(log.scene).candidates(text, state, said, heard)
    prompt = prompt_for(scene, state, text, likeliest, earlier[::-1])
    label = model.choose(prompt, log.t, player.news.append)
    if not label:
        return heard
    return player.listener(log.scene).filled(heard_as(scene, label, heard), text, state)
