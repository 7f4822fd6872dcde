"""The tourist office, ready to be played."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from chatbot.engine.stage import Item
from dialogues.domain.acts import Guess, Heard
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.towninfo.acts import DONT_CARE, NAME, Act, parse
from dialogues.towninfo.acts import Item as Wish
from dialogues.towninfo.phrasebook import Phrasebook
from dialogues.towninfo.summary import ACTIONS
from dialogues.towninfo.tracker import State
from dialogues.towninfo.understanding import Understanding
from dialogues.towninfo.venues import load_town
from dialogues.towninfo.wording import Guide, Phrases, visitor_words
from dialogues.towninfo.words import Words, phrase
from dialogues.wording.interface import later, t
from dialogues.wording.voice import Rotation
from learning.story.models import fingerprint
from learning.towninfo.features import moment
from learning.towninfo.model import FILE_NAME
from learning.towninfo.task import TownTask, summary_of

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

BELIEFS_SHOWN = 4
SUGGESTIONS = 4
UNSURE = 0.5
_PLAIN_KINDS = (
    "affirm",
    "negate",
    "reqalts",
    "thanks",
    "bye",
    "repeat",
    "hello",
    "restart",
    "null",
)
_HABITS = {
    "greet": later("ask the visitor to say more"),
    "bold_request": later("ask about something new"),
    "tentative_request": later("ask again about a doubtful wish"),
    "confirm": later("check a wish"),
    "confirm_request": later("echo a wish and ask about another"),
    "offer": later("suggest a venue"),
    "inform": later("give the details asked for"),
    "split": later("ask which of two was meant"),
    "find_alternative": later("suggest another venue"),
    "query_more": later("ask if there is anything else"),
    "bye": later("say goodbye"),
}
_MOMENTS = {
    "asked": later("when the visitor has asked about a venue"),
    "probed": later("when the visitor has asked about a venue that may not suit"),
    "rejected": later("when the visitor has turned a venue down"),
    "offered": later("when a venue is on offer"),
    "accepted": later("when the visitor has accepted a venue"),
    "goodbye": later("when the visitor has said goodbye"),
    "repeat": later("when the visitor has asked to hear that again"),
}
_SEARCHES = {
    "initial": later("when nothing is known yet"),
    "huge_group": later("when many venues match"),
    "small_group": later("when a few venues match"),
    "unique": later("when one venue matches"),
    "unknown": later("when nothing matches"),
}


class TownStage:
    def __init__(
        self, game: Game, rotation: Rotation, model: Path | None, venues: Sequence[Path]
    ) -> None:
        self.id = game.file.scenes[0]
        self.setting, self.character = game.setting(self.id)
        self._town = load_town(venues or own_venues(game))
        self.task = TownTask(self._town, _model_folder(game, model))
        self.fingerprint = fingerprint(self.task.weights.tolist())
        self._words = game.translated("words.yaml", Words)
        self._phrases = Phrases(
            self._town, game.translated("wording.yaml", Phrasebook), self._words
        )
        self._guide = Guide(self._phrases, rotation)
        self.greeting = self._guide.greeting
        self._understanding: Understanding | None = None
        self._corrections: dict[tuple[str, ...], str] = {}

    def prepare(self, encoder: "Encoder | None", corrections: Mapping[str, str]) -> None:
        """Slots and values are matched by their words, so the encoder is not used."""
        self._understanding = self._understanding or Understanding(self._town, self._words)
        self._corrections = {phrase(text): act for text, act in corrections.items() if phrase(text)}

    def release(self) -> None:
        self._understanding = None

    def understand(self, text: str, state: State) -> Heard:
        assert self._understanding
        if taught := self._corrections.get(phrase(text)):
            return Heard.exactly(taught)
        readings = self._understanding.read(text, state.system)
        guesses = tuple(Guess(str(act), p) for act, p in readings)
        return Heard((guesses[0].act,), guesses, unsure=readings[0].act.kind == "null")

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        if len(acts) != 1:
            raise InputError(t("A TownInfo line is one act, such as inform(type=bar,area=east)."))
        kind, items = parse(acts[0])
        slots = dict.fromkeys((NAME, *self._town.requestable, *self._words.slots))
        for slot, _ in items:
            if slot not in slots:
                raise InputError(unknown("slot", slot, slots))
        act = str(Act(kind, tuple((s, v if s == NAME else v.lower()) for s, v in items)))
        return Heard((act,), (Guess(act, UNSURE if unsure else 1.0),), unsure)

    def words(self, state: State, action: str, earlier: str) -> str:
        named_by_visitor = NAME in dict(state.user.stated)
        return self._guide.words(self.task.act(state, action).system, introduce=named_by_visitor)

    def panel(self, state: State) -> list[Item]:
        """The likeliest goals. The one with no wishes in it stands for all that was not heard."""
        beliefs = state.top_beliefs()
        rest = t("something else") if len(beliefs) > 1 else t("nothing known yet")
        return [
            Item(", ".join(map(self._brief, wishes)) or rest, p=p)
            for wishes, p in beliefs[:BELIEFS_SHOWN]
        ]

    def _brief(self, wish: Wish) -> str:
        slot, value = wish
        label = self._phrases.label(slot)
        if value == DONT_CARE:
            return t("any {slot}", slot=label)
        if self._town.is_amenity(slot) or value[0].isdigit():
            return f"{label}: {value}"
        return self._phrases.value(slot, value)

    def suggestions(self, state: State) -> list[str]:
        return [self.player_words(act) for act in self._apt_acts(state)[:SUGGESTIONS]]

    def player_acts(self, state: State) -> list[str]:
        town = self._town
        wishes = [
            Act("inform", ((slot, value),))
            for slot in town.searchable
            for value in (*town.commonest(slot)[:30], DONT_CARE)
        ]
        requests = [Act("request", ((slot, ""),)) for slot in town.requestable]
        every = [*map(Act, _PLAIN_KINDS), *requests, *wishes]
        return list(dict.fromkeys([*self._apt_acts(state), *map(str, every)]))

    def _apt_acts(self, state: State) -> list[str]:
        """What would move the talk on from the guide's last act."""
        town, system = self._town, state.system
        acts = [Act("affirm"), Act("negate")] if system.kind == "confirm" else []
        if system.kind == "select":
            acts += [Act("inform", (wish,)) for wish in system.items]
        elif system.kind in ("request", "confreq"):
            slot = system.asked[0]
            values = (*town.commonest(slot)[: SUGGESTIONS - 1], DONT_CARE)
            acts += [Act("inform", ((slot, value),)) for value in values]
        elif not acts and (venue := town.named(state.proposal.venue)):
            untold = [s for s in venue if s not in (NAME, *town.searchable, *state.told)]
            acts += [Act("request", ((slot, ""),)) for slot in untold[: SUGGESTIONS - 2]]
            acts += [Act("reqalts"), Act("bye")]
        elif not acts:
            acts += [Act("inform", wishes) for wishes in self._phrases.examples()]
        return list(map(str, acts))

    def player_words(self, act: str) -> str:
        return visitor_words(parse(act), self._phrases)

    def describe_player_act(self, act: str) -> str:
        return t("says “{words}”", words=self.player_words(act).rstrip("."))

    def describe_act(self, action: str) -> str:
        return t(_HABITS[action]) if action in _HABITS else action

    def describe_situation(self, situation: str) -> str:
        if (summary := summary_of(situation)) is None:
            return t("in a situation that is gone")
        return t(_MOMENTS.get(moment(summary)) or _SEARCHES[summary.partition])

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        summary, view = summary_of(situation), self.task.stored_view(situation, blank=False)
        if not (summary and view and action in ACTIONS and rival in ACTIONS):
            return []
        edge = view.prior[ACTIONS.index(action)] - view.prior[ACTIONS.index(rival)]
        worth = later("Training with simulated visitors rates it {edge} against the next choice.")
        return [
            t(worth, edge=f"{edge:+.1f}"),
            t("The likeliest goal has a probability of {p}.", p=f"{summary.top:.0%}"),
            t("Venues that match it: {count}.", count=summary.matches),
        ]

    def known_situations(self) -> list[str]:
        """There are no demonstrations: these are the situations of one plain visit."""
        task, state, situations = self.task, self.task.opening(), []
        wishes = self._phrases.examples()[0]
        visit = [*(Act("inform", (wish,)) for wish in wishes), Act("reqalts")]
        visit += [Act("request", ((slot, ""),)) for slot in self._town.requestable[-1:]]
        for act in (*visit, Act("thanks"), Act("bye")):
            state = task.hear(state, Heard.exactly(str(act)))
            situations.append(task.situation(state))
            state = task.act(state, ACTIONS[task.trained_values(state).argmax()])
        return list(dict.fromkeys(situations))


def _model_folder(game: Game, model: Path | None) -> Path | None:
    """Where the policy is: in `--model`, else in the game. None means the shipped one."""
    folders = filter(None, (model, game.path(f"model/{FILE_NAME}").parent))
    return next((folder for folder in folders if (folder / FILE_NAME).is_file()), None)


def own_venues(game: Game) -> list[Path]:
    paths = [path for name in ("venues.csv", "venues.json") if (path := game.path(name)).is_file()]
    if not paths:
        message = "There is no venues.csv or venues.json here. Add one, or use --venues."
        raise InputError(message, game.folder)
    return paths
