"""The refusal of a slash command. It stands alone, so that any page can import it at no cost."""

from dialogues.errors import InputError
from dialogues.wording.interface import Translator


def unknown_command(name: str, t: Translator) -> InputError:
    return InputError(t("Unknown command {name}. Type /help for the list.", name=f"/{name[:40]}"))
