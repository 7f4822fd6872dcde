"""Turning a character's acts into words."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from dialogues.domain import acts
from dialogues.domain.acts import Heard
from dialogues.domain.facts import LIMIT
from dialogues.domain.state import State, times
from dialogues.game.loading import Game
from dialogues.game.placeholders import filled, placeholders
from dialogues.game.scene import Scene
from dialogues.game.speech import Speech, Wording
from dialogues.game.values import REPLIES
from dialogues.wording.neutral import NEUTRAL, neutral_replies

Pick = Callable[[Sequence[Wording]], Wording]
"""Chooses among the wordings that fit."""


class Utterance(NamedTuple):
    text: str
    """Empty for a wordless act."""
    wordings: tuple[Wording, ...] = ()
    """The wording of the line, then those that fill its placeholders."""
    repeated: str = ""
    """The key of earlier lines that it says again."""

    @property
    def key(self) -> str:
        return "+".join(filter(None, (*(one.key for one in self.wordings), self.repeated)))


def fitting(wordings: Sequence[Wording], state: State) -> list[Wording]:
    """The wordings whose condition holds, or else those that have no condition."""
    special = [one for one in wordings if one.condition and one.holds(state)]
    return special or [one for one in wordings if not one.condition]


class Voice:
    """One character in one scene."""

    def __init__(self, scene: Scene, game: Game | None = None) -> None:
        """With the `game`, the character can say who to ask about another scene's goal."""
        self.scene, self._game = scene, game

    def greeting(self, state: State, pick: Pick) -> Utterance:
        return _LineWriter(self.scene, state, state, pick).reply(acts.GREET)

    def say(
        self,
        state: State,
        action: str,
        pick: Pick,
        earlier: str = "",
        heard: Heard | None = None,
        found: Mapping[str, Collection[str]] = {},
        earlier_key: str = "",
    ) -> Utterance:
        """The line for an act chosen in `state`.

        `earlier` is the character's last turn, and `earlier_key` its lines' keys joined by `+`.
        `heard` is the line that began this turn.
        `found` has the goals that the player was told in each of the other scenes.
        """
        domain = self.scene.domain
        line = _LineWriter(self.scene, state, domain.after_character(state, action), pick)
        act = domain.act_of(state, action)
        speech = self.scene.speech(act)
        shade = heard.shade if heard and act == acts.OTHER and act in state.pending else ""
        if (
            act == acts.OTHER
            and state.pending
            and f"{act}_{state.pending[0]}" in _SMALL_TALK_REPLIES
        ):
            shade = state.pending[0]  # The game has made an act of it.
        if shade == "elsewhere" and heard and heard.near and self._game:
            scene_id, _, goal = heard.near[0].partition(".")
            return line.elsewhere(self._game.scene(scene_id), goal, goal in found.get(scene_id, ()))
        if speech and heard and heard.detail and act == domain.answered_by(heard.acts[0]):
            return line.with_detail(speech, act, heard.detail)
        if speech and not (shade and line.has_own(shade)):
            return line.of(speech, act)
        if shade:
            return line.small_talk(shade)
        return line.general(act, Utterance(earlier, repeated=earlier_key))


class _LineWriter:
    """Words one line. Facts are read after the act's effects, so a price cut already shows."""

    def __init__(self, scene: Scene, before: State, after: State, pick: Pick) -> None:
        self._scene, self._before, self._after, self._pick = scene, before, after, pick

    def of(self, speech: Speech, act: str) -> Utterance:
        said, state = times(self._before.times_said, act), self._after
        if speech.in_order and (steps := [one for one in speech.replies if one.holds(state)]):
            spent = said >= len(steps) and fitting(speech.again, state)
            return self._worded(spent or [steps[min(said, len(steps) - 1)]])
        full = speech.again if said and fitting(speech.again, state) else speech.replies
        line = self._worded(fitting((*full, *speech.brief), state))
        own = self._scene.speaker(act) is self._scene.character
        if speech.shared and own and acts.topic_of(act) and "explain" in self._scene.replies:
            framed = self.reply("explain", line=lambda: line)
            return framed._replace(wordings=(*line.wordings, framed.wordings[0]))
        return line

    def with_detail(self, speech: Speech, act: str, number: int) -> Utterance:
        """A detail may depend on the reply, so the reply comes first unless it was already said."""
        detail = self._worded(speech.more[number - 1 : number])
        if detail.text and times(self._before.times_said, act):
            return detail
        reply = self.of(speech, act)
        return Utterance(f"{reply.text} {detail.text}".strip(), reply.wordings + detail.wordings)

    def has_own(self, shade: str) -> bool:
        return bool({shade, f"{acts.OTHER}_{shade}"} & self._scene.replies.keys())

    def small_talk(self, shade: str) -> Utterance:
        """The reply to a joke, a compliment, an insult, an apology or an unknown question."""
        if shade not in ("unknown", "elsewhere"):
            return self.reply(f"{acts.OTHER}_{shade}")
        near = self._after.options
        return self.reply("unknown" if near else "unknown_nothing", near)

    def elsewhere(self, other: Scene, goal: str, told: bool) -> Utterance:
        """A reminder of what another scene has told the player, or else who to ask."""
        speech = other.speeches[acts.inform(goal)]
        # A wording with a condition or a fact may differ from what the player heard.
        plain = [
            one
            for one in (*speech.brief, *speech.replies)
            if not one.condition and {found[1] for found in placeholders(one.text)} <= {"player"}
        ]
        key = "reminder" if told and plain else "elsewhere"
        same_character = other.file.character == self._scene.file.character
        return self.reply(
            f"{key}_herself" if same_character else key,
            name=lambda: Utterance(other.character.name),
            topic=lambda: Utterance(subject_words(other, goal)),
            line=lambda: Utterance(
                filled(plain[0].text, {"player": other.file.player}), (plain[0],)
            ),
        )

    def general(self, act: str, earlier: Utterance) -> Utterance:
        domain, state = self._scene.domain, self._before
        match act:
            case acts.GREET:
                return self.reply("greet_again")
            case acts.HELP | acts.OTHER:
                return self._nudge(act)
            case acts.CLARIFY if state.unsure and state.held and state.held[1].missing:
                return self._ask_for(state.held[1].missing)
            case acts.CLARIFY if state.unsure and state.options == (acts.BYE,):
                return self.reply("clarify_leaving")
            case acts.CLARIFY if state.unsure and domain.is_one_action(state.options):
                # Its examples could give away a secret, such as a password.
                label = getattr(self._scene.hears[state.options[0]], "label", "")
                action = Utterance(filled(label, self._scene.values(state)))
                key = "clarify_action" if label else "clarify_serious"
                return self.reply(key, action=lambda: action)
            case acts.OFFER | acts.CLARIFY:
                options = [option for option in self._after.options if option != acts.BYE]
                several = "_between" if act == acts.CLARIFY and len(options) > 1 else ""
                return self.reply(act + (several if options else "_nothing"), options)
            case acts.ACK if state.pending in ((acts.THANKS,), (acts.NO,)):
                return self.reply(f"ack_{state.pending[0]}")
            case acts.REPEAT if state.open_question:
                # If the last turn was not the open question, the player probably wants that too.
                asks = self._scene.speeches[acts.ask(state.open_question)]
                if not any(one.key in earlier.repeated for one in asks.wordings):
                    said = self.reply(act, line=lambda: earlier)
                    asked = self._worded(fitting(asks.replies, state))
                    return said._replace(text=f"{said.text} {asked.text}".strip())
            case acts.QUIT if not domain.won(state):
                return self.reply("quit_early")
            case acts.ELABORATE:
                detail, speech = domain.next_detail(state), self._scene.speech(state.subject)
                rest = speech.more[detail:] if speech and detail is not None else ()
                due = [one for one in rest if one.holds(self._after)][:1]
                return self._worded(due) if due else self.reply("elaborate_nothing")
        return self.reply(act, line=lambda: earlier)

    def reply(
        self, key: str, listed: Sequence[str] = (), **parts: Callable[[], Utterance]
    ) -> Utterance:
        """A general reply. The requests that are `listed` fill {topic} and {topics}."""
        scene = self._scene
        own = fitting(scene.replies.get(key, ()), self._after)
        names = dict.fromkeys(("topic", "topics"), lambda: self._list(listed))
        return self._worded(own or neutral_replies(scene.language).get(key, _BARE), names | parts)

    def _nudge(self, act: str) -> Utterance:
        """Help and small talk both lead back to the first goal that is missing."""
        domain, state = self._scene.domain, self._before
        missing = [goal for goal in domain.missing(state.told) if not domain.hears[goal].hidden]
        missing.sort(key=lambda goal: not domain.allows(state, acts.inform(goal)))
        if not missing:
            stuck = act == acts.HELP and not domain.won(state)
            return self.reply("help_stuck" if stuck else f"{act}_done")
        key = "help_leaving" if act == acts.HELP and acts.BYE in state.pending else act
        return self.reply(key, missing[:1], hint=lambda: self._hint(missing[0]))

    def _ask_for(self, name: str) -> Utterance:
        """A value that a request lacks, or that is out of bounds."""
        if own := fitting(self._scene.asks.get(name, ()), self._after):
            return self._worded(own)
        facts = self._scene.domain.facts
        fact = facts.fact(name)
        if fact.values or fact.is_text:
            return self.reply("clarify_thing" if fact.values else "clarify_text")
        if LIMIT in (-fact.low, fact.high):
            return self.reply("clarify_number")
        return self.reply(
            "clarify_range",
            min=lambda: Utterance(str(fact.low)),
            max=lambda: Utterance(str(fact.high)),
        )

    def _hint(self, goal: str) -> Utterance:
        hints = fitting(self._scene.hints[goal], self._after)
        return self._worded(hints) if hints else self.reply("hint", [goal])

    def _list(self, requests: Sequence[str]) -> Utterance:
        *firsts, last = [subject_words(self._scene, request) for request in requests] or [""]
        word = neutral_replies(self._scene.language)["or"][0].text
        return Utterance(f"{', '.join(firsts)} {word} {last}" if firsts else last)

    def _worded(
        self, wordings: Sequence[Wording], parts: dict[str, Callable[[], Utterance]] | None = None
    ) -> Utterance:
        if not wordings:
            return Utterance("")
        wording = self._pick(wordings)
        names = dict.fromkeys(found[1] for found in placeholders(wording.text))
        inner = {name: parts[name]() for name in names if parts and name in parts}
        values = self._scene.values(self._after) if names else {}
        known = {name: values[name] for name in names if name in values}
        text = filled(wording.text, known | {name: part.text for name, part in inner.items()})
        used = (wording, *(one for part in inner.values() for one in part.wordings))
        return Utterance(text, used, "".join(part.repeated for part in inner.values()))


_SMALL_TALK_REPLIES = {key for key in REPLIES if key.startswith("other_")} - {"other_done"}
_BARE = (Wording("{line}", f"{NEUTRAL}.bare"),)


def subject_words(scene: Scene, request: str) -> str:
    """The character's words for a goal or for `about(TOPIC)`, as in "Do you mean ...?"."""
    if goal := scene.file.goals.get(request):
        return filled(goal.topic, {"player": scene.file.player})
    topic = scene.topics.get(acts.topic_of(request)) if acts.topic_of(request) else None
    return topic.title if topic else request
