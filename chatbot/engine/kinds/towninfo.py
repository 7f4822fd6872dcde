"""The tourist office, ready to be played."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from chatbot.engine.kinds.town_descriptions import TownDescriptions
from chatbot.engine.scene import (
    GameKind,
    Hearing,
    Listening,
    PlayableScene,
    Prompts,
    ScenePlot,
    Sources,
    Speaking,
    SpeechContext,
)
from chatbot.engine.views import ChecklistItem
from dialogues.domain.acts import Guess, Heard
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.game.speech import Wording
from dialogues.towninfo import desk
from dialogues.towninfo.acts import DONT_CARE, NAME, NEAR, NOT, Act, parse
from dialogues.towninfo.acts import Item as Wish
from dialogues.towninfo.asides import asides
from dialogues.towninfo.phrasebook import Phrasebook
from dialogues.towninfo.summary import ACTIONS, candidates
from dialogues.towninfo.tracker import TownState
from dialogues.towninfo.understanding import Understanding
from dialogues.towninfo.venues import Town, load_town
from dialogues.towninfo.wording import SLOT, Guide, TownPhrases, visitor_words
from dialogues.towninfo.words import Words, phrase
from dialogues.wording.interface import Translator
from dialogues.wording.voice import Pick, Utterance
from learning.offline.fingerprints import fingerprint
from learning.towninfo.model import FILE_NAME
from learning.towninfo.town_problem import TownProblem

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

BELIEFS_SHOWN = 4
SUGGESTIONS = 4
UNSURE = 0.5
_PLAIN_KINDS = (
    "affirm",
    "negate",
    "reqalts",
    "recommend",
    "thanks",
    "bye",
    "repeat",
    "hello",
    "restart",
    "help",
    "null",
)


class TownKind(GameKind):
    learns_from_demonstrations = tells_story = False

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._problem: TownProblem | None = None
        """The languages share it."""

    def scene(self, files: Game, scene_id: str, note: Callable[[str], None]) -> PlayableScene:
        model, venues = self._sources
        self._problem = problem = self._problem or TownProblem(
            load_town(venues or own_venues(files)), _model_folder(files, model)
        )
        words, t = files.translated("words.yaml", Words), Translator(files.language)
        phrases = TownPhrases(problem.town, files.translated("wording.yaml", Phrasebook), words)
        describe = TownDescriptions(problem, phrases, t)
        return PlayableScene(
            scene_id,
            files.language,
            *files.setting(scene_id),
            problem,
            fingerprint(problem.weights.tolist()),
            TownHearing(problem.town, words, t),
            TownSpeech(problem, phrases),
            TownPrompts(problem.town, phrases, t),
            describe,
            describe,
            ScenePlot(files.setting(scene_id)[0], problem.opening()),
        )


class TownListener(NamedTuple):
    understanding: Understanding
    corrections: Mapping[tuple[str, ...], str] = {}

    def hear(self, text: str, state: TownState, said: str = "") -> Heard:
        if taught := self.corrections.get(phrase(text)):
            return Heard.exactly(taught)
        context, offered = desk.context(state), state.notes.offered
        readings = self.understanding.read(text, context, offered, state.proposal.venue)
        guesses = tuple(Guess(str(act), p) for act, p in readings)
        return Heard((guesses[0].act,), guesses, unsure=readings[0].act.kind == "null")

    def candidates(self, text: str, state: TownState, said: str, heard: Heard) -> list[str]:
        return [guess.act for guess in heard.guesses]

    def filled(self, heard: Heard, text: str, state: TownState) -> Heard:
        return heard

    def with_corrections(self, meanings: Mapping[str, str]) -> "TownListener":
        meant = {phrase(text): act for text, act in meanings.items() if phrase(text)}
        return self._replace(corrections=meant)


class TownHearing(Hearing):
    def __init__(self, town: Town, words: Words, t: Translator) -> None:
        self._town, self._words, self.t = town, words, t

    def listener(self, encoder: "Encoder | None", patience: float) -> Listening:
        """Slots and values are matched by their words, so the encoder is not used."""
        return TownListener(self._understanding)

    @cached_property
    def _understanding(self) -> Understanding:
        return Understanding(self._town, self._words)

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        if len(acts) != 1:
            raise InputError(
                self.t("A TownInfo line is one act, such as inform(type=bar,area=east).")
            )
        kind, items = parse(acts[0])
        slots = dict.fromkeys((NAME, NEAR, *self._town.requestable, *self._words.slots))
        for slot, _ in items:
            if slot.removesuffix(NOT) not in slots:
                raise InputError(unknown("slot", slot, slots))
        act = str(Act(kind, tuple((s, v if s == NAME else v.lower()) for s, v in items)))
        return Heard((act,), (Guess(act, UNSURE if unsure else 1.0),), unsure)


class TownSpeech(Speaking):
    def __init__(self, problem: TownProblem, phrases: TownPhrases) -> None:
        self._problem, self._phrases = problem, phrases

    def greeting(self, state: TownState, pick: Pick) -> Utterance:
        guide = Guide(self._phrases, pick)
        return Utterance(guide.greeting(), tuple(guide.picked))

    def say(self, state: TownState, action: str, pick: Pick, context: SpeechContext) -> Utterance:
        named_by_visitor = NAME in dict(state.user.stated)
        act = self._problem.act(state, action).system
        guide = Guide(self._phrases, pick, candidates(self._problem.town, state))
        text = guide.reply(act, asides(state, act, self._phrases), named_by_visitor)
        return Utterance(text, tuple(guide.picked))

    def action_of(self, state: TownState, act: str) -> str:
        if act not in ACTIONS:
            raise InputError(unknown("act", act, ACTIONS))
        return act

    def wordings(self) -> list[Wording]:
        book = self._phrases.book
        of_slots = (slot.questions + slot.facts for slot in book.slots.values())
        return [
            Wording(text, SLOT) for texts in (*book.lines.values(), *of_slots) for text in texts
        ]


class TownPrompts(Prompts):
    def __init__(self, town: Town, phrases: TownPhrases, t: Translator) -> None:
        self._town, self._phrases, self.t = town, phrases, t

    def checklist(self, state: TownState) -> list[ChecklistItem]:
        """The likeliest goals. The one with no wishes in it stands for all that was not heard."""
        if NAME in dict(state.wanted):
            return [ChecklistItem(self._brief(state.wanted[0]), p=state.confidence)]
        beliefs = state.top_beliefs()
        rest = self.t("something else") if len(beliefs) > 1 else self.t("nothing known yet")
        return [
            ChecklistItem(", ".join(map(self._brief, wishes)) or rest, p=p)
            for wishes, p in beliefs[:BELIEFS_SHOWN]
        ]

    def _brief(self, wish: Wish) -> str:
        slot, value = wish
        label = self._phrases.label(slot)
        if value == DONT_CARE:
            return self.t("any {slot}", slot=label)
        if self._town.is_amenity(slot) or value[0].isdigit():
            return f"{label}: {value}"
        return self._phrases.value(slot, value)

    def goals_met(self, state: TownState) -> bool:
        return bool(state.proposal.venue) and state.proposal.status != "rejected"

    def suggestions(self, state: TownState) -> list[str]:
        return [self.player_words(act) for act in self._apt_acts(state)[:SUGGESTIONS]]

    def player_acts(self, state: TownState) -> list[str]:
        town = self._town
        wishes = [
            Act("inform", ((slot, value),))
            for slot in town.searchable
            for value in (*town.commonest(slot)[:30], DONT_CARE)
        ]
        requests = [Act("request", ((slot, ""),)) for slot in town.requestable]
        every = [*map(Act, _PLAIN_KINDS), *requests, *wishes]
        return list(dict.fromkeys([*self._apt_acts(state), *map(str, every)]))

    def _apt_acts(self, state: TownState) -> list[str]:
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

    def player_words(self, act: str, state: object = None) -> str:
        return visitor_words(parse(act), self._phrases)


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


KIND = TownKind
