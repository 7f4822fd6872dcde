"""`wizard --ask`: the character asks her author what she would do where she is least sure."""

import re
from collections.abc import Sequence
from contextlib import suppress

from chatbot.authoring.acted_dialogue import ActedDialogue, named_act
from chatbot.authoring.additions import append
from dialogues.domain.acts import WAIT, Heard
from dialogues.domain.facts import format_given
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations, traced
from dialogues.transcripts.lead_ups import ASKED
from dialogues.transcripts.transcript import LEARN, Direction, Entry, Transcript, Turn
from dialogues.wording.describe import describe_player_act
from dialogues.wording.rotation import Rotation
from learning.offline.asking import SETTLED, Asker, AuthorQuestion
from learning.offline.models import SceneModel, own_model_path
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
        path = own_model_path(self.game, self.scene.id)
        with suppress(InputError):
            if SceneModel.load(path).is_fresh(self.game, self.scene.id):
                return
        if self._dialogues:
            train_scene(self.game, self.scene.id, seed=self._seed).save(path)

    @property
    def wording(self) -> str:
        """The question in plain words, with the facts that have changed or that she uses."""
        assert self.question
        domain, (character, player) = self.scene.domain, self.names
        facts, start = (
            domain.facts.named(v) for v in (self.question.state.facts, domain.facts.start)
        )
        minded = domain.uses or [name for name in facts if facts[name] != start[name]]
        known = format_given({name.replace("_", " "): facts[name] for name in minded})
        does = " and ".join(
            describe_player_act(self.scene, a) for a in self.question.turns[-1].acts
        )
        unclear = ", but is hard to understand" * self.question.turns[-1].unsure
        who = "The player" if player.lower() == "you" else player
        return (
            f"Facts: {known}. " * bool(known) + f"{who} {does}{unclear}. What does {character} do?"
        )

    @property
    def progress(self) -> str:
        doubts = self.doubts[-DOUBTS_SHOWN:]
        top = max(doubts, default=0) or 1
        curve = "".join(_BARS[round(doubt / top * (len(_BARS) - 1))] for doubt in doubts)
        answers = f"{self.answers} answer{'s' * (self.answers != 1)}"
        if self.question:
            return f"Doubt {self.question.doubt:.1%} {curve}  {answers}"
        if self._asker.doubt >= SETTLED:
            return f"That is enough for one sitting. Doubt {self._asker.doubt:.0%} {curve}"
        return f"Little doubt is left, after {answers}. {curve}".rstrip()

    def answer(self, acts: Sequence[str]) -> None:
        """Her whole turn. If any act of it is impossible, nothing is saved."""
        try:
            for act in acts:
                if self.answered:
                    raise InputError(f"Her turn is over before {act[:64]!r}.")
                self.dialogue.act(act)
            if not self.answered:
                self.dialogue.act(WAIT)
        except InputError:
            self.restart()
            raise
        self._learn()

    def enter(self, line: str) -> None:
        """Her whole turn as typed: acts or their numbers."""
        words = filter(None, re.split(r"[\s,]+", line.strip("{}")))
        self.answer([named_act(self.scene, word) for word in words])

    def choose(self, act: str) -> None:
        """One act of her turn. `wait`, or an act that ends the scene, completes the answer."""
        self.dialogue.act(act)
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

    def _ask(self) -> None:
        self.question = self._asker.question()
        if self.question:
            self.doubts.append(self.question.doubt)
            self.restart()

    def _learn(self) -> None:
        turns = self.dialogue.turns
        entries: list[Entry] = [*self.dialogue.given]
        entries += [*turns[1 : self._context - 1], Direction(LEARN), *turns[self._context - 1 :]]
        entries += [] if self.dialogue.state.done else [Turn("character", (WAIT,))]
        answer = Transcript(f"asked-{self._dialogues + 1}", self.scene.id, self._source, entries)
        decisions = traced(answer, self.scene.domain).decisions
        append(self.game, ASKED, {self.scene.id: [answer]})
        self._dialogues, self.answers = self._dialogues + 1, self.answers + 1
        self._asker.learn(decisions)
        self._ask()
