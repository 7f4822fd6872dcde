"""A conversation's lines as a front end gets them, and which of them it has had."""

from collections import Counter, deque
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.events import LinesChanged
from chatbot.engine.lines import Line, SceneState
from chatbot.engine.marked_words import marked_words
from chatbot.engine.scene import Descriptions
from chatbot.engine.views import MARKED_LINES, MAX_LINES, Portrait, ShownLine, ShownReading
from dialogues.domain.acts import OTHER, Heard
from dialogues.wording.interface import Translator

LEAST_READINGS = 3


class _Sent(NamedTuple):
    id: int
    position: int
    events: tuple[str, ...]


class SentLines:
    """Comparing these with the log gives the changes, whichever command made them."""

    def __init__(self) -> None:
        self._sent: deque[_Sent] = deque(maxlen=MAX_LINES)
        self._visit = 0

    def changes(self, talk: Conversation, marked: bool) -> LinesChanged | None:
        if talk.visit != self._visit:
            self._sent.clear()
            self._visit = talk.visit
        added = [*takewhile(self._is_new, reversed(talk.lines))][::-1]
        start, removed = added[0].position if added else talk.newest.position + 1, list[_Sent]()
        while self._sent and self._sent[-1].position >= start:
            removed.insert(0, self._sent.pop())
        if not (added or removed):
            return None
        self._sent.extend(_Sent(line.id, line.position, line.events) for line in added)
        raised = [event for line in added for event in line.events]
        undone = [event for line in removed for event in line.events]
        lines, ids = [shown(talk, line, marked) for line in added], [line.id for line in removed]
        return LinesChanged(start, lines, ids, _without(raised, undone), _without(undone, raised))

    def _is_new(self, line: Line) -> bool:
        index = line.position - self._sent[0].position if self._sent else -1
        return not (0 <= index < len(self._sent) and self._sent[index].id == line.id)


def _without(events: Iterable[str], others: Iterable[str]) -> list[str]:
    """An event that is taken back and raised again has simply happened once."""
    spare, kept = Counter(others), []
    for event in events:
        spare[event] -= 1
        if spare[event] < 0:
            kept.append(event)
    return kept


def shown(talk: Conversation, line: Line, marked: bool = False) -> ShownLine:
    move, t = line.move, talk.t
    common = move.id, line.position, line.speaker, move.text
    if heard := move.heard:
        return ShownLine(
            *common,
            by_player=True,
            remark=how_understood(heard, talk.describe, t),
            typed=move.typed,
            unsure=heard.unsure,
            readings=readings(talk, heard, line.state, move.typed),
        )
    action = ""
    if not move.text:
        action = t("({name} chooses to {act}.)", name=line.speaker, act=talk.describe.act(move.act))
    guest = talk.scene.speech.other_speaker(move.act)
    recent = marked and talk.newest.position - line.position < MARKED_LINES
    return ShownLine(
        *common,
        act=move.act,
        key=move.key,
        action=action,
        remark=t("the guard stepped in") if move.guarded else "",
        guarded=move.guarded,
        cue=standing_cue(talk, line),
        marks=marked_words(talk, line) if recent else (),
        guest=Portrait.of(guest) if guest else None,
    )


def standing_cue(talk: Conversation, line: Line) -> int:
    return round(2 * talk.journal.standing([(c.lesson, c.psi) for c in line.cues if c.lesson]))


def readings(
    talk: Conversation, heard: Heard, state: SceneState, typed: bool
) -> list[ShownReading]:
    """Each request with its values, then the runners-up. Those of a sure line have no chance."""
    chances = dict(heard.guesses)
    if typed and len(chances) < LEAST_READINGS:
        others = (act for act in talk.scene.prompts.player_acts(state) if act not in chances)
        chances |= dict(zip(others, [0.0] * (LEAST_READINGS - len(chances)), strict=False))
    best = max(chances.values(), default=1.0)
    requests = [
        ShownReading(act, round(chances.get(act, best), 4), dict(filling.values))
        for act, filling in zip(heard.acts, heard.fillings, strict=False)
    ]
    listed = {request.act for request in requests}
    return requests + [ShownReading(a, round(p, 4)) for a, p in chances.items() if a not in listed]


def how_understood(heard: Heard, describe: Descriptions, t: Translator) -> str:
    if heard.acts == (OTHER,) and heard.shade and OTHER not in dict(heard.guesses[:1]):
        kinds = {"unknown": t("a question with no answer here"), "request": t("a request")}
        return t("understood: {kind}", kind=kinds.get(heard.shade, t("a remark")))
    does = ", ".join(map(describe.player_act, heard.acts))
    chance = f"{heard.guesses[0].p:.0%}" if heard.guesses else ""
    if heard.unsure:
        return t("unsure: {does}? {chance}", does=does, chance=chance).rstrip()
    return t("understood: {does}, {chance}", does=does, chance=chance)
