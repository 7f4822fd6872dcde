"""How to play, for the help screen."""

from dialogues.wording.interface import Translator


def manual(t: Translator) -> list[str]:
    return [
        t(
            "Talk in your own words. Ask for what is on your checklist, then say goodbye. "
            "Tab suggests things to say, and ↑ brings back what you typed."
        ),
        t(
            "Characters learn from your face. F1 (frown) to F5 (smile) react to the highlighted "
            "line; PgUp, PgDn or a click moves the highlight. F6 then goes back to that moment, "
            "and the character chooses again. Lessons last, and F7 takes one back."
        ),
    ]
