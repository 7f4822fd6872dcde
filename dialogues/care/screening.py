"""The check that every typed line passes before anything hears it or stores it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from dialogues.care.harm import harm_detector
from dialogues.care.pack_examples import harm_examples
from dialogues.care.personal import gives_personal_detail
from dialogues.errors import InputError, NeedsCare
from dialogues.files.text import printable, read_text
from dialogues.game.loading import Game
from dialogues.game.placeholders import filled
from dialogues.game.schema import OFF
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.text import tokens
from dialogues.wording.interface import Translator

HELPLINE, EMERGENCY = "CUETALK_HELPLINE", "CUETALK_EMERGENCY"
"""The settings with which a school names its own."""


class Screener:
    """Checks the lines typed in one game and language. Threads can share it."""

    def __init__(self, game: Game, venues: Sequence[Path] = ()) -> None:
        self._game, self._venues, self._t = game, venues, Translator(game.language)
        self._detector, self._examples = harm_detector(), harm_examples(game.language)

    def check(self, text: str, encoder: Encoder | None, supervised: bool = False) -> None:
        """Raise `NeedsCare`, with the notice to show, unless the line is part of the game.

        If play is `supervised`, the notice says that the teacher has the line.
        """
        care, t = self._game.file.care, self._t
        if care.harm != OFF and self._is_worrying(text, encoder):
            urgent, reworded, notice = True, care.harm, self._harm_notice(care.harm)
            unsaved = t(
                "That line was not saved, and nobody has been told, so do tell someone. "
                "You can play on whenever you like."
            )
        elif care.personal != OFF and self._is_personal(text):
            urgent, reworded, unsaved = False, care.personal, t("That line was not saved.")
            notice = reworded or t(
                "Keep that to yourself: never give a game a phone number, an e-mail address or "
                "where you live."
            )
        else:
            return
        if supervised:
            kept = t("That line has gone to your teacher, and to nobody else in the class.")
            raise NeedsCare(f"{notice}\n{kept}", urgent)
        raise NeedsCare(notice if reworded else f"{notice}\n{unsaved}", urgent)

    def passes(self, text: str, encoder: Encoder | None) -> bool:
        with suppress(NeedsCare):
            self.check(text, encoder)
            return True
        return False

    def is_private(self, text: str, encoder: Encoder | None) -> bool:
        """Whether a line must stay on this machine. A game's `care: off` has no say in that."""
        return self._is_worrying(text, encoder) or self._is_personal(text)

    def _is_worrying(self, text: str, encoder: Encoder | None) -> bool:
        own = self._examples
        found = self._detector.is_worrying(text, self._game.language, encoder, own.known_share)
        return found or own.is_worrying(text)

    def _is_personal(self, text: str) -> bool:
        return gives_personal_detail(text, self._is_fiction, self._game.language)

    def _harm_notice(self, reworded: str) -> str:
        t = self._t
        own_helpline, own_emergency = (_setting(name) for name in (HELPLINE, EMERGENCY))
        helpline = own_helpline or t("Childline on 0800 1111 (UK) or 988 (US and Canada)")
        emergency = own_emergency or t("999 (UK), 911 (US and Canada) or 112 (Europe)")
        numbers = t(
            "You can call {helpline}. If anyone is in danger now, call {emergency}.",
            helpline=helpline,
            emergency=emergency,
        )
        if not reworded:
            opening = t(
                "Let's pause the game. What you wrote matters, and you deserve help. "
                "Please tell an adult you trust now, such as your teacher."
            )
            return f"{opening}\n{numbers}"
        notice = filled(reworded, {"helpline": helpline, "emergency": emergency})
        # An author cannot know a school's own numbers, so they are never left out.
        left_out = any(own and own not in notice for own in (own_helpline, own_emergency))
        return f"{notice}\n{numbers}" if left_out else notice

    def _is_fiction(self, detail: str) -> bool:
        return _letters_and_digits(detail) in self._own_text

    @cached_property
    def _own_text(self) -> str:
        """The text of the game's files. It is read only when a line seems to hold a detail."""
        game, texts = self._game, []
        names = (path.relative_to(game.folder) for path in game.folder.rglob("*"))
        own = [name for name in names if name.suffix == ".yaml" or name.stem == "venues"]
        for name in own:
            with suppress(InputError):
                texts.append(read_text(game.path(name)))
        for path in self._venues:
            with suppress(InputError):
                texts.append(read_text(path))
        return _letters_and_digits(" ".join(texts))


def _letters_and_digits(text: str) -> str:
    return re.sub(r"\W", "", "".join(tokens(text)))


def _setting(name: str) -> str:
    return printable(os.environ.get(name, "")).strip()
