"""Sentences that more than one front end shows."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from dialogues.errors import InputError
from dialogues.wording.interface import t


def unknown_command(name: str) -> InputError:
    return InputError(t("Unknown command {name}. Type /help for the list.", name=f"/{name[:40]}"))


def understood(talk: Conversation, line: Line) -> str:
    """What the character made of a player's line."""
    assert line.heard
    heard = line.heard
    does = ", ".join(map(talk.stage.describe_player_act, heard.acts))
    chance = f"{heard.guesses[0].p:.0%}" if heard.guesses else "?"
    if heard.unsure:
        return t("unsure: {does}? {chance}", does=does, chance=chance)
    return t("understood: {does}, {chance}", does=does, chance=chance)
