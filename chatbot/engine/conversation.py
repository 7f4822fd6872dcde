"""One scene being played: the character hears, decides, speaks and learns."""

from collections.abc import Mapping, Sequence
from itertools import islice, repeat, takewhile

from chatbot.engine import listening
from chatbot.engine.cue_outcome import Frown
from chatbot.engine.lines import MISUNDERSTOOD, SILENCE, CharacterTurn, Line, SceneState
from chatbot.engine.log import Log, Snapshot
from chatbot.engine.player import Player
from chatbot.engine.replying import Replier
from chatbot.engine.scene import Listening, SpeechContext
from chatbot.store.events import Meaning
from chatbot.store.log_entries import Move, NextRequest, Opened, TurnGiven
from dialogues.domain.acts import ASK_TASK, GREET, OFFER, OTHER, WAIT, YES, Heard
from dialogues.domain.state import Value
from dialogues.errors import InputError
from dialogues.game.speech import Wording
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Pick, Utterance

LOST_AFTER = 2


class Conversation(Log):
    def __init__(
        self,
        player: Player,
        scene_id: str,
        language: str | None = None,
        visit: int | None = None,
        facts: Mapping[str, Value] = {},
        rotation: Rotation | None = None,
        in_story: bool = False,
        last_id: int = 0,
    ) -> None:
        """Take up a stored visit to a scene, or else begin it with the story's `facts`."""
        super().__init__(player.game.scene(scene_id, language))
        self.player, self.options = player, player.options
        self.lessons, self.journal = player.lessons, player.journal
        self.follow_game()
        self.rotation = rotation or player.rotation()
        """Its own, so that no other conversation changes its words while it is open."""
        self.in_story, self.last_id = in_story, last_id
        self.concluded, self.visit = True, 0
        self.latest_frown: Frown | None = None
        player.report_changes_to_game(self.t)
        if visit is None or not self._resume(visit):
            self.restart(facts)

    def follow_game(self) -> None:
        """Go on in the player's game, which must have the same files. The log stays as it is."""
        self.game = self.player.game
        self.scene = self.game.scene(self.scene.id, self.scene.language)
        self.problem, self.describe = self.scene.problem, self.player.descriptions(self.scene)
        self.learner = self.lessons.learner(self.scene)
        self._replier = Replier(self.scene, self.learner, self.options)
        self.view = self._replier.view

    def reopened(self, language: str | None = None) -> "Conversation":
        """This conversation in another language, or in the player's game as it now stands."""
        self.store()
        where = self.scene.id, language or self.scene.language, self.visit, self.opening_facts
        talk = Conversation(self.player, *where, self.rotation, self.in_story, self.last_id)
        if talk.visit == self.visit:
            talk.concluded = self.concluded  # A teacher's verdict may still be to come.
            if talk.scene.language != self.scene.language:
                talk.say_again(talk.last_turn()[0])
        return talk

    @property
    def misunderstandings(self) -> int:
        """How many of the player's latest lines in a row were unclear or off topic."""
        latest = filter(None, (line.heard for line in self.prompts(LOST_AFTER)))
        return sum(1 for _ in takewhile(lambda h: h.unsure or h.acts == (OTHER,), latest))

    @property
    def lost(self) -> bool:
        """Suggestions are due without being asked for."""
        return self.misunderstandings == LOST_AFTER and not self.done

    def suggestions(self) -> list[str]:
        return [] if self.done else self.scene.prompts.suggestions(self.state)

    def actions(self) -> dict[str, str]:
        """The label of each act that the player can do now without words."""
        return {} if self.done else self.scene.prompts.actions(self.state)

    def listener(self) -> Listening:
        """The first call may be slow, so a front end makes it while the player reads."""
        self.game.screener(self.scene.language)
        return self.player.listener(self.scene)

    def screened(self, text: str) -> str:
        return listening.screened(text, self.game, self.player, self.t)

    def say(self, text: str) -> list[Line]:
        """The player types a line. Returns it and the character's reply."""
        text = self.screened(text)
        self.require_open()
        return self.hear(self.understand(text), text, typed=True)

    def understand(self, text: str, built_in_only: bool = False) -> Heard:
        same = [line.heard for line in self.prompts(1) if text and line.text == text]
        if same:
            self.accept_second_try()
        return listening.understood(
            self, self.player, text, same[0] if same else None, built_in_only
        )

    def act(
        self, *acts: str, unsure: bool = False, values: Sequence[Mapping[str, object]] = ()
    ) -> list[Line]:
        """The same as `say`, with understanding skipped. `values` has those of each act."""
        heard = self.scene.hearing.take_acts(acts, unsure)
        return self.hear(self.scene.hearing.with_values(heard, values) if any(values) else heard)

    def give_turn(self) -> list[Line]:
        """Let the character speak unprompted. If it has nothing to bring up, nothing is logged."""
        if self.done or not self.takes_turns:
            return []
        ended, state, position = self.turn, self.state, self.newest.position
        with self.player.profile.transaction():
            self.append(TurnGiven())
            begun = self.state
            self._speak()
            if self.newest.position == position:
                self.newest.following.pop()
                self.turn, self.state = ended, state
                return []
            self._replier.learn(ended, begun)
            self._end_reply()
            return self.lines_from(position + 1)

    def hear(self, heard: Heard, text: str | None = None, typed: bool = False) -> list[Line]:
        self.require_open()
        if text is None:
            text = self._words_for(heard)
        with self.player.profile.transaction():
            ended, earlier = self.turn, self.prompts(2)
            self.append(Move(self.last_id + 1, text, heard=heard, typed=typed))
            if not heard.complaint:
                self._settle_second_try(earlier, heard)
            self._replier.learn(ended, self.state)
            return [self.newest, *self._reply()]

    def restart(self, facts: Mapping[str, Value] | None = None) -> list[Line]:
        """Start the scene again, keeping what was learned.

        The story's facts go back to what they were when it began, unless others are given.
        """
        with self.player.profile.transaction():
            self.conclude()
            self.visit, self.concluded = self.player.visits.begin(self.scene.id), False
            self.append(
                Opened(dict(self.opening_facts if facts is None else facts), not self.in_story)
            )
            words = self.scene.speech.greeting(self.state, self._pick)
            self.append(Move(self.last_id + 1, words.text, GREET, key=words.key))
            if self.problem.speaks_on(self.state):
                self._reply()
            self.store()
            return list(self.lines)

    def retry(self, line: Line, explore: bool = True) -> list[Line]:
        """Go back to the moment before a character's line, and let the character choose again."""
        if line.is_greeting:
            return self.restart()
        if line.by_player:
            raise InputError(self.t("Point at one of the character's lines."))
        self.rewind(line)
        with self.player.profile.transaction():
            return self._reply(explore)

    def say_again(self, start: Line) -> list[Line]:
        """Word the last turn afresh, from one of its lines on. Nothing is decided or done again."""
        lines = [line for line in self.lines_from(start.position) if not line.silent]
        for line in lines:
            words = self.words_of(line, self._pick)
            self.reword(line, words.text, words.key, _tags(words))
        self.store()
        return lines

    def rewind(self, line: Line) -> None:
        super().rewind(line)
        self.concluded = False

    def restore(self, snapshot: Snapshot) -> None:
        super().restore(snapshot)
        self.concluded = self.done and not self.options.blank

    def accept_second_try(self) -> None:
        """The player is content with the second reading of the last line, so it is remembered."""
        for line in self.prompts(1):
            if line.heard and not line.heard.unsure:
                self._remember(line, line.heard.acts[0])

    def words_of(self, line: Line, pick: Pick) -> Utterance:
        """Words for one of the character's lines, which `pick` chooses."""
        if line.is_greeting:
            return self.scene.speech.greeting(line.state, pick)
        return self._words(line.state, line.act, line.turn, pick)

    def conclude(self, success: bool | None = None) -> None:
        """Learn from the last turn, once. From blank, `success` is the teacher's verdict."""
        if not self.concluded and (self.done or success is not None):
            self.concluded = True
            self._replier.learn(self.turn, None, self.success if success is None else success)

    def require_open(self) -> None:
        if self.done:
            raise InputError(self.t("The scene has ended. Restart it to talk again."))

    def store(self) -> None:
        """Bring the profile's copy of the log up to date."""
        if not self.options.resumable:
            self.player.note_wordings(self.rotation)
            return
        start, entries = self.unstored, self.entries(self.unstored)
        with self.player.profile.transaction():
            self.player.visits.write(self.visit, start, entries)
            self.player.note_wordings(self.rotation)
        self.unstored = start + len(entries)

    def _reply(self, explore: bool = True) -> list[Line]:
        position = self.newest.position
        self._speak(explore)
        while self.turn.waiting and not self.done:
            ended = self.turn
            self.append(NextRequest())
            self._replier.learn(ended, self.state)
            self._speak(explore)
        self._end_reply()
        return self.lines_from(position + 1)

    def _speak(self, explore: bool = True) -> None:
        turn, position, luck = self.turn, self.newest.position, self.rotation.luck
        for action, guarded in self._replier.decisions(self.state, turn, position, luck, explore):
            self.player.guard_acts += guarded
            if action == WAIT and (turn.decisions or not turn.heard):
                break  # Waiting is a line only when it is the whole reply.
            if action in (OFFER, ASK_TASK) and turn.decisions and turn.waiting:
                break  # The player has already said what comes next.
            act = self.scene.speech.act_of(self.state, action)
            if action == WAIT:
                words = Utterance(SILENCE)
            else:
                words = self._words(self.state, action, turn, self._pick)
            key, tags = words.key, _tags(words)
            self.append(
                Move(self.last_id + 1, words.text, act, guarded=guarded, key=key, tags=tags)
            )

    def _end_reply(self) -> None:
        self.close_turn()
        if self.done and not self.options.blank:
            self.conclude()
        self.store()

    def _words_for(self, heard: Heard) -> str:
        """A line to show for acts that were given without words."""
        words, fillings = self.scene.prompts.player_words, heard.fillings
        states = [self.scene.plot.changed(self.state, dict(one.values)) for one in fillings]
        return " ".join(map(words, heard.acts, states or repeat(self.state)))

    def _words(self, state: SceneState, action: str, turn: CharacterTurn, pick: Pick) -> Utterance:
        greeting, found = self.lines[0].move, self.player.progress.found
        earlier, key = turn.earlier or greeting.text, turn.earlier_key or greeting.key
        return self.scene.speech.say(
            state, action, pick, SpeechContext(earlier, turn.heard, found, key)
        )

    def _pick(self, wordings: Sequence[Wording]) -> Wording:
        style = self.learner.style(self.scene, wordings[0].key)
        return style.trimmed(self.rotation.among(style.shortlist(wordings, self.rotation.luck)))

    def prompts(self, count: int) -> list[Line]:
        """The player's latest lines, newest first."""
        return [*islice((line for line in reversed(self.lines) if line.by_player), count)]

    def _settle_second_try(self, earlier: Sequence[Line], heard: Heard) -> None:
        """Going on accepts a second reading that was acted on. One asked about must be picked."""
        # "This or that?" "Yes." takes one more question to settle.
        vague = len(earlier) > 1 and earlier[0].heard and earlier[0].heard.acts == (YES,)
        for line in earlier[: 2 if vague else 1]:
            assert line.heard
            if not line.heard.unsure:
                self._remember(line, line.heard.acts[0])
            elif line.heard.complaint and not heard.unsure:
                for act in set(self.problem.requests(self.state)).intersection(line.heard.doubts):
                    self._remember(line, act)

    def _remember(self, line: Line, act: str) -> None:
        if line.move.typed and line.heard and line.heard.complaint == MISUNDERSTOOD:
            meaning = Meaning(scene=self.scene.id, text=line.text, act=act)
            self.lessons.teach_after_frown(self.scene, meaning)

    def _resume(self, visit: int) -> bool:
        stored = self.player.visits.log(visit)
        try:
            recorded = self.read(stored)
        except InputError as error:
            if error.path:
                raise
            news = self.t("This scene has changed too much to go on, so it starts again.")
            self.player.news.append(news)
            return False
        self.visit, self.concluded = visit, self.done
        if any(isinstance(entry, Move) and not entry.effects for entry in stored):
            with self.player.profile.transaction():
                self.player.visits.write(visit, 0, recorded)
        return True


def _tags(words: Utterance) -> tuple[str, ...]:
    return tuple(sorted(words.wordings[0].tags)) if words.wordings else ()
