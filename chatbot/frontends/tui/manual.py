"""How to play, for the help screen."""

from dialogues.wording.interface import Translator


def manual(t: Translator) -> list[str]:
    return [
        t(
            "Talk in your own words. Ask for what is on your checklist, then say goodbye. "
            "Tab suggests things to say. Click an underlined word, or pick it with Tab, to ask "
            "about it. Your notebook keeps what you are told."
        ),
        t(
            "Characters learn from your face. To react to the highlighted line, click a button, "
            "press F1 to F5, or type a face such as :( or :) and Enter. PgUp, PgDn or a click "
            "moves the highlight. Lessons last, and Ctrl+Z takes one back."
        ),
        t("Typing / lists every command, so none needs a key that your keyboard may not send."),
    ]
