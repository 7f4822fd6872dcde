"""A run of teaching dialogues: task cards, verdicts, the learning curve and a simulated teacher."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.lines import Line
from dialogues.errors import InputError
from dialogues.wording.interface import Translator

WINDOW = 10
CURVE_POINTS = 1_000
MAX_SIMULATED = 10_000


@dataclass(frozen=True)
class CueReliability:
    """How reliably a simulated teacher gives cues."""

    cue_rate: float = 1.0
    flipped: float = 0.0
    misplaced: float = 0.0


RELIABLE = CueReliability()


def dialogue_count(typed: str, t: Translator) -> int:
    """How many dialogues the user asks a simulated teacher to run."""
    if not (typed.isdecimal() and len(typed) < 20 and 0 < int(typed) <= MAX_SIMULATED):
        raise InputError(t("Give a number of dialogues, up to {limit}.", limit=MAX_SIMULATED))
    return int(typed)


def give_cue(
    talk: Conversation,
    value: int,
    line: Line,
    reliability: CueReliability,
    rng: np.random.Generator,
) -> bool:
    """A simulated teacher's cue, with its slips. False if it gave none."""
    if not value or rng.random() >= reliability.cue_rate:
        return False
    if rng.random() < reliability.misplaced:
        nearby = [one for one in talk.lines if not one.by_player and one is not line][-2:]
        line = nearby[rng.integers(len(nearby))] if nearby else line
    take_cue(talk, -value if rng.random() < reliability.flipped else value, line)
    return True


class Coach:
    def __init__(self, talk: Conversation) -> None:
        self.talk = talk
        self._finished: deque[bool] = deque(maxlen=CURVE_POINTS)
        self._count = 0
        self._verdicts: tuple[int, list[bool]] = -1, []
        self._rng = np.random.default_rng([talk.options.seed, len(self.outcomes)])
        self._approvals: deque[bool] = deque(maxlen=CURVE_POINTS)
        self._judged: bool
        self._deal()

    @property
    def outcomes(self) -> list[bool]:
        """From blank they are the journal's, so a verdict that is taken back no longer counts."""
        journal = self.talk.journal
        if not self.talk.options.blank or self.talk.options.frozen:
            return [*self._finished]
        if self._verdicts[0] != journal.head:
            self._verdicts = journal.head, journal.endings(self.talk.learner.id)
        return self._verdicts[1]

    @property
    def dialogues(self) -> int:
        return len(self.outcomes) if self.talk.options.blank else self._count

    @property
    def card(self) -> list[str]:
        """What the teacher should try to do in this dialogue."""
        describe = self.talk.describe.player_act
        return [self.talk.t("The player {does}", does=describe(act)) for act in self.visitor.card]

    @property
    def awaits_verdict(self) -> bool:
        return self.talk.options.blank and self.talk.done and not self._judged

    @property
    def card_met(self) -> bool:
        return self.visitor.satisfied(self.talk.state)

    def close_dialogue(self, success: bool | None = None) -> None:
        """Without a verdict, one that has ended is judged by the card."""
        if success is None and self.talk.done:
            success = self.card_met if self.talk.options.blank else self.talk.success
        if success is not None:
            self.judge(success)

    def next_dialogue(self, success: bool | None = None) -> list[Line]:
        self.close_dialogue(success)
        self._approvals.extend(self._approved_turns())
        lines = self.talk.restart()
        self._deal()
        return lines

    def judge(self, success: bool) -> None:
        """The teacher's verdict on this dialogue. It counts once."""
        if not self._judged:
            self._judged = True
            self.talk.conclude(success)
            self._finished.append(success)
            self._count += 1

    def curve(self) -> tuple[str, list[float]]:
        """A title, and a moving share from 0 to 1."""
        if self.talk.options.blank:
            title, marks = self.talk.t("Success by dialogue"), self.outcomes[-CURVE_POINTS:]
        else:
            title = self.talk.t("Turns without a frown")
            marks = [*self._approvals, *self._approved_turns()]
        windows = (marks[max(0, end - WINDOW) : end] for end in range(1, len(marks) + 1))
        return title, [sum(window) / len(window) for window in windows]

    def simulate(
        self, dialogues: int, reliability: CueReliability = RELIABLE
    ) -> Iterator[list[Line]]:
        """A simulated teacher takes over. Yields each turn's lines, once it has given its cue."""
        for _ in range(dialogues):
            lines = self.next_dialogue()
            self.simulated = True
            while True:
                self._give_cue(lines[1:], reliability)
                yield lines
                if self.talk.done or not (heard := self.visitor.speak(self.talk.state)):
                    break
                lines = self.talk.hear(heard)
            self.judge(self.card_met)

    def _give_cue(self, lines: list[Line], reliability: CueReliability) -> None:
        """One cue a turn: at the first line that displeases, or else at the last."""
        opinions = [(self.visitor.opinion(line.state, line.act), line) for line in lines]
        for value, line in [pair for pair in opinions if pair[0] < 0][:1] or opinions[-1:]:
            give_cue(self.talk, value, line, reliability, self._rng)

    def _approved_turns(self) -> list[bool]:
        turns = dict.fromkeys(line.turn for line in self.talk.lines)
        return [self.talk.journal.standing(turn.cues) >= 0 for turn in turns]

    def _deal(self) -> None:
        self.visitor = self.talk.problem.visitor(self._rng)
        self._judged = self.simulated = False
