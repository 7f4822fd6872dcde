"""`wizard --ask`: the author says what the character does where it is least sure."""

import re
from collections.abc import Sequence
from contextlib import suppress

from chatbot.authoring.acted_dialogue import ActedDialogue, changed_facts, named_act
from chatbot.authoring.demo_files import append, fresh_model
from chatbot.authoring.plurals import count_of
from dialogues.domain.acts import WAIT, Heard
from dialogues.domain.facts import format_given
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import ASKED, own_demonstrations, traced
from dialogues.transcripts.transcript import LEARN, Direction, Entry, Transcript, Turn
from dialogues.wording.describe import describe_player_act
from dialogues.wording.rotation import Rotation
from learning.offline.asking import SETTLED, Asker, AuthorQuestion
from learning.offline.models import own_model_path
from learning.offline.training import other_scenes, train_scene

_BARS = "▁▂▃▄▅▆▇█"
DOUBTS_SHOWN = 30


class Interview:
    """Use it in a `with` block, which leaves a trained model however the interview ends."""

    def __init__(self, game: Game, scene_id: str, source: str, seed: int) -> None:
        self.game, self.scene, self.names = game, game.scene(scene_id), game.cast(scene_id)
        self._source, self._seed, self._rotation = source, seed, Rotation(seed)
        shown = own_demonstrations(game, scene_id)
        self._dialogues = len(shown)
        decisions = [decision for one in shown for decision in one.decisions]
        self._asker = Asker(self.scene.domain, decisions, seed, other_scenes(game, scene_id, shown))
        self.answers = 0
        self.doubts: list[float] = []
        self.question: AuthorQuestion | None = None
        """None once little doubt is left."""
        self.dialogue = ActedDialogue(self.scene, self._rotation)
        self._ask()

    def __enter__(self) -> "Interview":
        return self

    def __exit__(self, *_: object) -> None:
        game, scene_id = self.game, self.scene.id
        if not fresh_model(game, scene_id) and (
            self._dialogues or self.scene.domain.states_behaviour
        ):
            train_scene(game, scene_id, seed=self._seed).save(own_model_path(game, scene_id))

    @property
    def wording(self) -> str:
        """The question in plain words, with the facts that the scene uses or that changed."""
        assert self.question
        domain, (character, player) = self.scene.domain, self.names
        state, turns = self.question.state, self.question.turns
        turn = next(one for one in reversed(turns) if one.by == "player")
        facts = domain.facts.named(state.facts)
        relevant = domain.uses or changed_facts(domain, state)
        known = format_given({name.replace("_", " "): facts[name] for name in relevant})
        does = " and ".join(describe_player_act(self.scene, act) for act in turn.acts)
        unclear = ", but is hard to understand" if turn.unsure else ""
        who = "The player" if player.lower() == "you" else player
        asked = f"What does {character} do?"
        if turns[-1] is not turn:
            asked = f"Your rules say {{{state.last}}}. What does {character} do next, if anything?"
        question = f"{who} {does}{unclear}. {asked}"
        return f"Facts: {known}. {question}" if known else question

    @property
    def progress(self) -> str:
        doubts = self.doubts[-DOUBTS_SHOWN:]
        top = max(doubts, default=0) or 1
        curve = "".join(_BARS[round(doubt / top * (len(_BARS) - 1))] for doubt in doubts)
        answers = count_of(self.answers, "answer")
        if self.question:
            return f"Doubt {self.question.doubt:.1%} {curve}  {answers}"
        if self._asker.doubt >= SETTLED:
            return f"That is enough for one sitting. Doubt {self._asker.doubt:.0%} {curve}"
        return f"Little doubt is left, after {answers}. {curve}".rstrip()

    def answer(self, acts: Sequence[str]) -> None:
        """Take the character's whole turn. If any act of it is impossible, nothing is saved."""
        try:
            for act in acts:
                if self.answered:
                    raise InputError(f"Her turn is over before {act[:64]!r}.")
                self._take(act)
            if not self.answered:
                self._take(WAIT)
        except InputError:
            self.restart()
            raise
        self._learn()

    def enter(self, line: str) -> None:
        """Take a whole turn as it was typed, in acts or their numbers."""
        words = filter(None, re.split(r"[\s,]+", line.strip("{}")))
        self.answer([named_act(self.scene, word) for word in words])

    def choose(self, act: str) -> None:
        """Take one act of the turn. `wait`, or an act that ends the scene, completes the answer."""
        self._take(act)
        if self.answered:
            self._learn()

    @property
    def answered(self) -> bool:
        return self.dialogue.players_turn or self.dialogue.state.done

    def restart(self) -> None:
        """Go back to the question, dropping any acts chosen so far."""
        if not self.question:
            return
        self.dialogue = ActedDialogue(self.scene, self._rotation, self.question.given)
        for turn in self.question.turns:
            if turn.by == "character":
                self.dialogue.act(turn.acts[0], chosen=False)
            else:
                self.dialogue.hear(Heard.exactly(*turn.acts, unsure=turn.unsure))
        self._context = len(self.dialogue.turns)

    def _take(self, act: str) -> None:
        """The author may leave out what stated rules add, and no answer contradicts them."""
        dialogue, domain = self.dialogue, self.scene.domain
        with suppress(InputError):  # The turn is full.
            while not self.answered and (stated := domain.stated_action(dialogue.state)):
                if stated == domain.action_of(dialogue.state, act):
                    break
                dialogue.act(stated, chosen=False)
        if not self.answered:
            dialogue.act(act)

    def _ask(self) -> None:
        self.question = self._asker.question()
        if self.question:
            self.doubts.append(self.question.doubt)
            self.restart()

    def _learn(self) -> None:
        turns = self.dialogue.turns
        context, taught = turns[1 : self._context - 1], turns[self._context - 1 :]
        entries: list[Entry] = [*self.dialogue.given, *context, Direction(LEARN), *taught]
        if not self.dialogue.state.done:
            entries.append(Turn("character", (WAIT,)))
        answer = Transcript(f"asked-{self._dialogues + 1}", self.scene.id, self._source, entries)
        decisions = traced(answer, self.scene.domain).decisions
        append(self.game, ASKED, {self.scene.id: [answer]})
        self._dialogues, self.answers = self._dialogues + 1, self.answers + 1
        self._asker.learn(decisions)
        self._ask()
