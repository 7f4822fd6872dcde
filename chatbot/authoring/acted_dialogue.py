"""One dialogue that an author is acting out."""

from collections.abc import Mapping
from typing import NamedTuple

from dialogues.domain.acts import (
    EXPLAIN_ASKED,
    GREET,
    MAX_LINE_LENGTH,
    REPEAT,
    WAIT,
    Heard,
    inform,
    topic_of,
)
from dialogues.domain.domain import Domain
from dialogues.domain.facts import format_given
from dialogues.domain.state import State, Value
from dialogues.errors import InputError
from dialogues.game.scene import Scene
from dialogues.transcripts.demonstrations import checked_act
from dialogues.transcripts.transcript import GIVEN, Direction, Turn
from dialogues.understanding.pools import pool
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Voice
from learning.turn import MAX_ACTS

PLAIN_EXAMPLES = 10
"""How many of a general act's examples the simulated player uses. The first are the plainest."""
_LIST_ORDER = ("goal", "own", "question", "general", "topic")


class _Step(NamedTuple):
    turn: Turn
    state: State
    """The state after the turn."""
    chosen: bool
    """A person entered it, so undo goes back to here."""


def listed_acts(scene: Scene) -> list[str]:
    """Every action of a scene, in the order that the author's list numbers them."""
    specs = sorted(scene.domain.acts.values(), key=lambda spec: _LIST_ORDER.index(spec.kind))
    return [WAIT, *(spec.name for spec in specs if spec.name != WAIT)]


def named_act(scene: Scene, typed: str) -> str:
    """The act that an author means by its name, its number in the list, or a goal's id."""
    acts = listed_acts(scene)
    names = {goal: inform(goal) for goal in scene.domain.goals} | {act: act for act in acts}
    return (names | {str(number): act for number, act in enumerate(acts)}).get(typed.lower(), typed)


def changed_facts(domain: Domain, state: State) -> dict[str, Value]:
    """The facts that no longer have their starting values."""
    start = domain.facts.named(domain.facts.start)
    now = domain.facts.named(state.facts)
    return {name: value for name, value in now.items() if value != start[name]}


class ActedDialogue:
    def __init__(self, scene: Scene, rotation: Rotation, given: Mapping[str, object] = {}) -> None:
        self._scene, self._domain, self._voice = scene, scene.domain, Voice(scene)
        self._rotation, opening = rotation, scene.domain.opening(given)
        greeting = Turn("character", (GREET,), self._voice.greeting(opening, rotation.choose).text)
        self._steps = [_Step(greeting, opening, chosen=False)]

    @property
    def state(self) -> State:
        return self._steps[-1].state

    @property
    def turns(self) -> list[Turn]:
        return [step.turn for step in self._steps if not step.turn.is_wait]

    @property
    def given(self) -> list[Direction]:
        """The `@given` line for its opening facts, unless they are the usual ones."""
        changed = self._domain.facts.fitted(changed_facts(self._domain, self._steps[0].state))
        return [Direction(GIVEN, format_given(changed))] if changed else []

    @property
    def players_turn(self) -> bool:
        return self._steps[-1].turn.is_wait

    @property
    def shows_a_decision(self) -> bool:
        return len(self.turns) > 1

    @property
    def possible(self) -> list[tuple[int, str]]:
        """The acts that the character can make now, each with its number in the list."""
        numbered = enumerate(listed_acts(self._scene))
        allowed = ((n, act) for n, act in numbered if self._domain.allows(self.state, act))
        return [(number, self._domain.act_of(self.state, act)) for number, act in allowed]

    def act(self, act: str, words: str = "", chosen: bool = True) -> None:
        """The character acts, in the author's words or else the game's."""
        domain, state = self._domain, self.state
        act = domain.act_of(state, act)
        if act != EXPLAIN_ASKED:
            act = checked_act("character", act, domain)
        if not domain.allows(state, act):
            spec = domain.spec(act)
            cause = "its `only_if` is false" if spec and spec.only_if else "she has nothing to add"
            raise InputError(f"{{{act}}} is impossible here: {cause}.")
        if act != WAIT:
            latest = [step.turn.by for step in self._steps[1:][-MAX_ACTS:]]
            if latest.count("character") == MAX_ACTS:
                raise InputError(f"A turn holds at most {MAX_ACTS} acts. Choose `wait`.")
            if not words:
                words = self._voice.say(state, act, self._rotation.choose, self._earlier()).text
        turn = Turn("character", (act,), words)
        self._steps.append(_Step(turn, domain.after_character(state, act), chosen))

    def hear(self, heard: Heard, words: str | None = None) -> None:
        """The player speaks: in a second person's `words`, or else in the game's examples."""
        domain = self._domain
        waiting = domain.after_character(self.state, WAIT)
        for act in heard.acts:
            if not domain.can_hear(waiting, act):
                raise InputError(f"The player cannot say {{{act}}} here.")
        # Keep only what a transcript stores, so that training sees the states that the author saw.
        following = domain.after_player(waiting, Heard.exactly(*heard.acts, unsure=heard.unsure))
        text = " ".join(map(self._example, heard.acts)) if words is None else words
        turn = Turn("player", heard.acts, text, heard.unsure)
        self._steps.append(_Step(turn, following, chosen=words is not None))

    def undo(self) -> None:
        """Take back the last thing that a person entered, and the simulated line after it."""
        chosen = [index for index, step in enumerate(self._steps) if step.chosen]
        if not chosen:
            raise InputError("There is nothing to undo.")
        del self._steps[chosen[-1] :]

    def _example(self, act: str) -> str:
        scene = self._scene
        topic = scene.topics[topic_of(act)] if topic_of(act) else None
        entry = topic or scene.file.goals.get(act) or scene.hears[act]
        lines = entry.examples or (
            topic.names if topic else pool(scene.language, act)[:PLAIN_EXAMPLES]
        )
        return self._rotation.pick(lines) if lines else ""

    def _earlier(self) -> str:
        """The character's last words before this turn, should it be asked to repeat them."""
        earlier: list[str] = []
        current: list[str] = []
        for turn in self.turns:
            if turn.by == "player":
                earlier, current = current or earlier, []
            elif turn.acts != (REPEAT,):
                current.append(turn.text)
        return " ".join(earlier or current)[:MAX_LINE_LENGTH]
