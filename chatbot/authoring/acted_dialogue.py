"""One dialogue that an author is acting out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dialogues.domain.acts import (
    EXPLAIN_ASKED,
    GREET,
    MAX_LINE_LENGTH,
    REPEAT,
    TURN,
    WAIT,
    Heard,
    inform,
    topic_of,
)
from dialogues.domain.domain import Domain
from dialogues.domain.facts import format_given, parse_given
from dialogues.domain.state import State, Value
from dialogues.errors import InputError
from dialogues.game.placeholders import filled
from dialogues.game.scene import Scene
from dialogues.transcripts.act_values import heard_of, written_acts
from dialogues.transcripts.demonstrations import checked_act
from dialogues.transcripts.requests import impossible_act
from dialogues.transcripts.speakers import other_speaker_id
from dialogues.transcripts.transcript import GIVEN, GIVEN_TURN, SET, Direction, OtherSpeaker, Turn
from dialogues.understanding.pools import pool
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Voice
from learning.turn import MAX_ACTS

PLAIN_EXAMPLES = 10
"""How many of a general act's examples the simulated player uses. The first are the plainest."""
UNANSWERED_REQUESTS = "First answer each request of the line, and end each answer with `wait`."
_WAIT = Turn("character", (WAIT,))
_LIST_ORDER = ("goal", "own", "question", "general", "topic")


class _Step(NamedTuple):
    entries: Sequence[Turn | Direction]
    """What a transcript writes for it."""
    state: State
    """The state after it."""
    chosen: bool
    """A person entered it, so undo goes back to here."""
    players_turn: bool = False
    spoken: int = 0
    """How many acts the character's turn has so far."""
    requests: Sequence[Heard] = ()
    """Of a line with several requests, the one being answered and those after it."""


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
        self._steps = [_Step([greeting], opening, chosen=False)]

    @property
    def state(self) -> State:
        return self._steps[-1].state

    @property
    def entries(self) -> list[Turn | Direction]:
        return [entry for step in self._steps for entry in step.entries]

    @property
    def turns(self) -> list[Turn]:
        return [entry for entry in self.entries if isinstance(entry, Turn)]

    @property
    def amid_requests(self) -> bool:
        """A line with several requests is not yet answered in full."""
        return bool(self._steps[-1].requests)

    @property
    def given(self) -> list[Direction]:
        """The `@given` line for its opening facts, unless they are the usual ones."""
        changed = self._domain.facts.fitted(changed_facts(self._domain, self._steps[0].state))
        return [Direction(GIVEN, format_given(changed))] if changed else []

    @property
    def players_turn(self) -> bool:
        return self._steps[-1].players_turn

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
        if act == WAIT:
            self._wait(chosen)
            return
        last = self._steps[-1]
        if last.spoken == MAX_ACTS:
            raise InputError(f"A turn holds at most {MAX_ACTS} acts. Choose `wait`.")
        words = words or self._voice.say(state, act, self._rotation.choose, self._earlier()).text
        who, after = other_speaker_id(self._scene, act), domain.after_character(state, act)
        speaker = OtherSpeaker(who, self._scene.speaker(act).name) if who else None
        turns, requests = [Turn("character", (act,), words, speaker=speaker)], last.requests
        if after.done:
            turns, requests = turns + [_WAIT] * len(requests), ()
        self._steps.append(_Step(turns, after, chosen, False, last.spoken + 1, requests))

    def hear(self, heard: Heard, words: str | None = None) -> None:
        """The player speaks: in a second person's `words`, or else in the game's examples."""
        if heard.acts == (TURN,):
            self.give_turn(chosen=False)
            return
        # Keep only what a transcript stores, so that training sees the states that the author saw.
        acts = written_acts(heard)
        requests = heard_of(acts, heard.unsure, self._domain).requests()
        following = self._having_heard(requests[0])
        text = words
        if text is None:
            values = self._scene.values(following)
            text = " ".join(filled(self._example(act), values) for act in heard.acts)
        turn, several = Turn("player", acts, text, heard.unsure), requests if requests[1:] else ()
        self._steps.append(_Step([turn], following, words is not None, requests=several))

    def give_turn(self, chosen: bool = True) -> None:
        """Give the character the floor, as an engine does. That ends any turn under way."""
        following = self._domain.after_turn_given(self._between_turns())
        self._steps.append(_Step([GIVEN_TURN], following, chosen))

    def set_facts(self, text: str) -> None:
        """Set facts as an engine does, which is after the character's turn."""
        state = self._between_turns()
        if not (given := parse_given(text)):
            raise InputError("Say which, as in `@set has_pass, trust = 2`.")
        state = state._replace(facts=self._domain.facts.changed(state.facts, given))
        self._steps.append(_Step([Direction(SET, text)], state, True, players_turn=True))

    def undo(self) -> None:
        """Take back the last thing that a person entered, and the simulated line after it."""
        chosen = [index for index, step in enumerate(self._steps) if step.chosen]
        if not chosen:
            raise InputError("There is nothing to undo.")
        del self._steps[chosen[-1] :]

    def _wait(self, chosen: bool) -> None:
        """A `wait` is written only where it marks off the answer to one of several requests."""
        requests = self._steps[-1].requests
        state = self._having_heard(requests[1]) if requests[1:] else self._having_waited()
        written = [_WAIT] if requests else []
        self._steps.append(_Step(written, state, chosen, not requests[1:], 0, requests[1:]))

    def _having_waited(self) -> State:
        """As in play, a given turn that the character lets pass leaves no trace."""
        step = next(one for one in reversed(self._steps) if one.entries != [GIVEN_TURN])
        return self._domain.after_character(step.state, WAIT)

    def _between_turns(self) -> State:
        if self.state.done:
            raise InputError("This dialogue has ended.")
        if self.amid_requests:
            raise InputError(UNANSWERED_REQUESTS)
        return self._having_waited()

    def _having_heard(self, request: Heard) -> State:
        waiting = self._having_waited()
        if act := impossible_act(self._domain, waiting, request):
            raise InputError(f"The player cannot say {{{act}}} here.")
        return self._domain.after_player(waiting, request)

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
            elif turn.acts not in ((REPEAT,), (WAIT,)):
                current.append(turn.text)
        return " ".join(earlier or current)[:MAX_LINE_LENGTH]
