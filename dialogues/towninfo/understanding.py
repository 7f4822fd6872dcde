"""From a visitor's typed line to an n-best list of user acts."""

from collections.abc import Sequence

from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.towninfo.acts import NAME, NEAR, NOT, Act, Item, NBest, ScoredAct
from dialogues.towninfo.lexicon import Lexicon
from dialogues.towninfo.line import ParsedLine
from dialogues.towninfo.references import ADDRESS, Landmarks, earlier_venues
from dialogues.towninfo.venues import Town
from dialogues.towninfo.words import Words

# Set by judgement, not fitted: the tracker only needs doubtful lines to rank below plain ones.
SURE = 0.97
DOUBTFUL = 0.75
SECOND_CHOICE_SHARE = 0.35
MAX_READINGS = 5
_CONFIRMING = ("confirm", "confreq")
_SEARCHING = ("hello", "request", "select")


class Understanding:
    def __init__(self, town: Town, words: Words) -> None:
        self._town = town
        self._lexicon = Lexicon(town, words)
        self._landmarks = Landmarks(town)

    def read(self, text: str, last: Act, offered: Sequence[str] = (), current: str = "") -> NBest:
        """What a line may mean, given the system's last act and the venues proposed, in order.

        "Thai or Greek" has two readings.
        """
        mentions = self._lexicon.mentions(text[:MAX_LINE_LENGTH])
        if last.kind != "select":
            mentions = earlier_venues(self._town, mentions, offered, current)
        line = ParsedLine(self._landmarks.placed(mentions, current), last, self._town)
        firsts = {slot: values[0] for slot, values in line.wishes.items()}
        seconds = [
            firsts | {slot: value} for slot, values in line.wishes.items() for value in values[1:]
        ][: MAX_READINGS - 1]
        at_venue = bool(current) or last.kind not in (*_SEARCHING, *_CONFIRMING) or NAME in firsts
        best = _act(line, tuple(firsts.items()), last, at_venue)
        p = DOUBTFUL if line.guessed and best.items else SURE
        if not seconds:
            return (ScoredAct(best, p),)
        share = p * SECOND_CHOICE_SHARE
        others = [_act(line, tuple(wishes.items()), last, at_venue) for wishes in seconds]
        return (
            ScoredAct(best, p - share),
            *(ScoredAct(act, share / len(others)) for act in others),
        )


def _act(line: ParsedLine, wishes: tuple[Item, ...], last: Act, at_venue: bool) -> Act:
    """`at_venue` says that there is a venue for "it" and "another" to refer to."""
    items = (*wishes, *((slot, "") for slot in line.asked))
    cues = line.cues
    if "restart" in cues:
        return Act("restart", items)
    if line.refused:
        more = [(slot + NOT, value) for slot, value in line.refused[1:MAX_READINGS]]
        return Act("deny", (line.refused[0], *more, *items))
    if "bye" in cues and not items and "repeat" not in cues:
        return Act("bye")
    if "recommend" in cues and "reqalts" not in cues:
        return Act("recommend", items)
    if "help" in cues and "thanks" not in cues and not items:
        return Act("help")
    if at_venue and "check" in cues and NEAR in line.wishes:
        return Act("request", (*(item for item in wishes if item[0] == NAME), (ADDRESS, "")))
    if line.checking and wishes and at_venue:
        return Act("confirm", items)
    if "reqalts" in cues and "bye" not in cues and NAME not in line.wishes:
        return Act("reqalts", items) if at_venue or items else Act("help")
    if last.kind in _CONFIRMING:
        for answer in ("negate", "affirm"):
            if answer in cues:
                return Act(answer, items)
    if items:
        return Act("request" if line.asked else "inform", items)
    plain = ("repeat", "bye", "negate", "thanks", "affirm", "hello")
    if line.named and not cues.intersection(plain):
        return Act("request", ((line.named[0], ""),))
    indifferent = "affirm" if NAME in dict(last.items) else "help"
    otherwise = indifferent if cues & {"indifferent", "any"} and not line.strange else "null"
    return Act(next((kind for kind in plain if kind in cues), otherwise))
