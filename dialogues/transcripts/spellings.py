"""Other names for the acts of a story: any letter case, and those of the first paper's corpus."""

import re
from collections.abc import Collection

from dialogues.transcripts.transcript import Side

_CHARACTER = {"ask(task)": "ask_task", "ask(domore)": "offer", "inform(help)": "help"}
_PLAYER = {"ask(help)": "help", "ask_help": "help", "quit": "bye", "goodbye": "bye"}


def usual_name(act: str, by: Side, known: Collection[str]) -> str:
    """The known act that a name stands for. An unknown name comes back in lower case."""
    if act in known:
        return act
    name = "".join(act.lower().split())
    if by == "player":
        usual = _PLAYER.get(name) or name.removeprefix("inform_")
    else:
        short = re.sub(r"^inform\(do\((.*)\)\)$", r"inform(\1)", name.replace("(x))", ")"))
        usual = _CHARACTER.get(short, short)
    return next((one for one in (name, usual) if one in known), act.lower())
