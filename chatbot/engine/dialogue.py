"""The lines of one visit to a scene, and the state that they have led to. It decides nothing."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from typing import Any

from chatbot.engine.lines import SILENCE, CharacterTurn, Line
from chatbot.engine.scene import PlayableScene
from chatbot.store.visits import Said
from dialogues.domain.acts import GREET, REPEAT, WAIT, Heard
from dialogues.domain.facts import Value
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import Translator

MAX_LINES = 5_000
"""How many lines stay in memory and open to cues. Older ones are only in the profile."""


class Dialogue:
    """The state is a function of the lines, so going back or over them applies no effect twice."""

    def __init__(self, scene: PlayableScene) -> None:
        self.scene, self.problem, self.t = scene, scene.problem, Translator(scene.language)
        self.lines: deque[Line] = deque(maxlen=MAX_LINES)
        self.last_id = 0
        self.state: Any = None
        self.turn = CharacterTurn()
        self.opening_facts: Mapping[str, Value] = {}
        """The story's facts when the scene began."""
        self.set_lately: dict[str, Value] = {}
        """The facts changed from outside since the player's last line."""

    @property
    def done(self) -> bool:
        return self.problem.done(self.state)

    @property
    def success(self) -> bool:
        return self.problem.succeeded(self.state)

    @property
    def told(self) -> list[str]:
        return self.problem.told(self.state)

    @property
    def newest(self) -> Line:
        """The character's latest line. Each of its turns has at least one, if only a silence."""
        return self.lines[-1]

    @property
    def facts(self) -> dict[str, Value]:
        return self.scene.plot.facts(self.state)

    @property
    def story_facts(self) -> dict[str, Value]:
        """Those that outlast the scene."""
        facts = self.facts
        return {name: facts[name] for name in self.scene.plot.lasting}

    def set_facts(self, facts: Mapping[str, object]) -> None:
        """Change facts from outside. An unknown fact or a wrong value changes none."""
        if facts:
            self.state = self.scene.plot.changed(self.state, facts)
            now = self.facts
            self.set_lately |= {name: now[name] for name in facts}

    def restore_facts(self, stored: Mapping[str, Value]) -> None:
        """The same for stored facts, which the game may have renamed or redefined since."""
        self.set_facts(self.scene.plot.fitted(stored))

    def line_at(self, position: int) -> Line | None:
        index = position - self.lines[0].position
        return self.lines[index] if 0 <= index < len(self.lines) else None

    def holds(self, line: Line) -> bool:
        """Whether a line, or a `wait` that does not show, is still part of this visit."""
        if line.by_player or line.given:
            return line in self.lines
        turn = line.turn
        return line in turn.decisions and any(one.turn is turn for one in reversed(self.lines))

    def rewind(self, line: Line) -> None:
        """Forget a line and all that followed it. What was learned from them stays."""
        if not self.holds(line) or line.position <= self.lines[0].position:
            raise InputError(self.t("That line is no longer part of this conversation."))
        # What was set from outside stays set, whatever is unsaid.
        outside = self.set_lately
        while self.lines[-1].position >= line.position:
            outside = {**self.lines.pop().facts, **outside}
        self.state, self.turn = line.state, line.turn
        self.set_facts(outside)

    def notice(self, psi: float) -> bool:
        """A face at her newest line, as evidence of what the player wants. False if it is none."""
        before, self.state = self.state, self.problem.notice(self.state, psi)
        self.newest.noticed += [psi] * (self.state is not before)
        return self.state is not before

    def retrace(self, stored: Sequence[Said]) -> None:
        """Go over stored lines. InputError means that the game has changed too much for that."""
        if not stored or stored[0].heard:
            raise InputError(self.t("That line is no longer part of this conversation."))
        self._begin(stored[0].facts)
        self._greeting(printable(stored[0].text), key=stored[0].key)
        for one in stored[1:]:
            if one.heard:
                self.scene.hearing.take_acts(one.heard.acts + one.heard.doubts)
                self._close_turn()
                self.restore_facts(one.facts)
                self._player_line(one.heard, printable(one.text), one.typed)
            else:
                action = self.scene.speech.action_of(self.state, one.act)
                details = {"key": one.key, "tags": frozenset(one.tags), "guarded": one.guarded}
                self._character_line(action, printable(one.text), **details)
                for psi in one.noticed:
                    self.notice(psi)
        self._close_turn()

    def _begin(self, facts: Mapping[str, Value]) -> None:
        self.lines.clear()
        self.state, self.turn = self.scene.plot.opening(facts), CharacterTurn()
        self.opening_facts, self.set_lately = self.story_facts, {}

    def _greeting(self, text: str, key: str) -> Line:
        details = {"act": GREET, "said": GREET, "key": key, "facts": self.opening_facts}
        return self._add(self._line(self.scene.character.name, text, given=True, **details))

    def _line(self, speaker: str, text: str, **details: Any) -> Line:
        position = self.lines[-1].position + 1 if self.lines else 0
        self.last_id += 1
        return Line(self.last_id, position, speaker, text, self.state, self.turn, **details)

    def _add(self, line: Line) -> Line:
        self.lines.append(line)
        return line

    def _player_line(self, heard: Heard, text: str, typed: bool) -> Line:
        ended = self.turn
        line = self._add(self._line(self.scene.setting.player, text, heard=heard, typed=typed))
        line.facts, self.set_lately = self.set_lately, {}
        said = [one for one in ended.decisions if one.text and one.act not in (WAIT, REPEAT)]
        told_before = self.problem.told(ended.decisions[0].state) if ended.decisions else []
        asked = ended.asked.copy() if told_before == self.told else Counter()
        unanswered = max(asked[act] for act in heard.acts)
        asked.update(() if heard.unsure else heard.acts)
        earlier = " ".join(one.text for one in said) or ended.earlier or self.lines[0].text
        key = "+".join(one.key for one in said) or ended.earlier_key or self.lines[0].key
        self.turn = CharacterTurn(ended.cues, asked, unanswered, earlier, heard, key)
        if WAIT in self.problem.actions:
            self.state = self.problem.act(self.state, WAIT)
        before, self.state = self.state, self.problem.hear(self.state, heard)
        line.events = self.scene.plot.heard_events(before, heard, self.state)
        return line

    def _character_line(self, act: str, text: str, **details: Any) -> Line:
        said = self.scene.speech.act_of(self.state, act)
        line = self._line(self.scene.character.name, text, act=act, said=said, **details)
        line.events = self.scene.plot.said_events(said)
        self.turn.decisions.append(line)
        if not line.silent:
            self.state = self.problem.act(self.state, act)
        # Waiting shows only when it is the whole turn.
        return self._add(line) if not line.silent or self.lines[-1].by_player else line

    def _close_turn(self) -> None:
        """Transcripts leave out the `wait` after a turn's lines."""
        waited = (
            self.done or self.newest.silent or len(self.turn.decisions) >= self.problem.max_acts
        )
        if not waited and WAIT in self.problem.actions:
            self._character_line(WAIT, SILENCE)
