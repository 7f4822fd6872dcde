"""The agenda-based simulated user of section 3.2.1, and its goal G = (C, R)."""

from dataclasses import dataclass
from random import Random

from dialogues.towninfo.acts import DONT_CARE, NAME, Act, Item, split_at_name
from dialogues.towninfo.search import TYPE
from dialogues.towninfo.venues import Town, Venue

_BY_NAME = 0.04
_UNCHECKED = 0.2
"""The share of goals with one value drawn blindly, which no venue may meet."""

_BYE = Act("bye")
_UNSUITABLE_OFFER = 2
"""The patience that an unsuitable offer costs. A repeated or untimely act costs one."""
_ANSWERS = {
    "request": ("inform",),
    "confirm": ("inform",),
    "reqalts": ("offer", "nomore", "nomatch"),
}


@dataclass(slots=True)
class UserGoal:
    constraints: dict[str, str]
    requests: dict[str, str | None]
    """What the user has been told of the venue that they accept. `name` comes first."""


def draw_goal(town: Town, rng: Random) -> UserGoal:
    """A type, one to three more constraints, and one to three requests besides the name."""
    venue = rng.choice(town.venues)
    slots = [slot for slot in town.searchable if slot in venue and slot != TYPE]
    chosen = rng.sample(slots, min(len(slots), rng.randint(1, 3)))
    typed = [TYPE] if TYPE in venue and len(town.values.get(TYPE, ())) > 1 else []
    constraints = {slot: venue[slot] for slot in typed + chosen}
    if chosen and rng.random() < _UNCHECKED:
        constraints[chosen[0]] = rng.choice(town.values[chosen[0]])
    if not constraints or rng.random() < _BY_NAME:
        constraints = {NAME: venue[NAME]}
    facts = [slot for slot in town.requestable if slot in venue and slot not in town.values]
    asked = rng.sample(facts, min(len(facts), rng.randint(1, 3)))
    return UserGoal(constraints, dict.fromkeys([NAME, *asked]))


def amendment(town: Town, constraints: dict[str, str], rng: Random) -> Item | None:
    """A new value for one constraint: one that some venue meets, or else "don't care"."""
    slots = [slot for slot in constraints if slot not in (TYPE, NAME)]
    if not slots:
        return None
    slot = rng.choice(slots)
    others = town.matching(item for item in constraints.items() if item[0] != slot)
    values = [
        v for v in town.values[slot] if v != constraints[slot] and others & town.having(slot, v)
    ]
    return slot, rng.choice([*values, DONT_CARE])


@dataclass(frozen=True)
class Manner:
    """How users behave. All but `patience` are probabilities."""

    patience: tuple[int, int] = (5, 8)
    talkative: float = 0.4
    """Says one more item of the agenda in the same turn."""
    flexible: float = 0.6
    """Drops a constraint to take the venue proposed when nothing matches."""
    curt: float = 0.25
    """Says no without adding what is wanted instead."""
    reticent: float = 0.6
    """Turns down an unsuitable venue without naming the constraint that it has yet to state."""
    probing: float = 0.3
    """Asks whether a venue meets a constraint, rather than stating the constraint."""
    fussy: float = 0.15
    """Wants a second venue after a suitable one."""
    fickle: float = 0.1
    """Changes a constraint after a suitable venue."""
    polite: float = 0.2
    """Spends a turn on hello, or on thanks."""
    distracted: float = 0.02
    """Misses a system act, and asks to hear it again."""


class AgendaUser:
    """`agenda` is the stack of pending acts, top first, as Figure 1 prints it."""

    def __init__(self, town: Town, goal: UserGoal, rng: Random, manner: Manner) -> None:
        self.town, self.goal, self.rng, self.manner = town, goal, rng, manner
        self.agenda = [_inform(item) for item in goal.constraints.items()]
        self.patience = rng.randint(*manner.patience)
        self.turns = 0
        self.satisfied = False
        """Has a suitable venue, knows all that they asked of it, and has said goodbye."""
        self.transmitted: set[Item] = set()
        self._fussy, self._fickle = rng.random() < manner.fussy, rng.random() < manner.fickle
        self._polite = rng.random() < manner.polite
        self._heard, self._said = Act("null"), list[Act]()
        self._venue, self._facts = "", dict[str, str]()

    def hear(self, act: Act) -> None:
        """Push the reactions to a system act, and drop what they or the goal make needless."""
        self.turns += 1
        if self.satisfied:
            self.patience -= 1
            pushed = []
        elif self.turns > 1 and self.rng.random() < self.manner.distracted:
            pushed = [Act("repeat")]
        else:
            pushed = self._reactions(act)
            self._heard = act
        constraints, requests = self.goal.constraints, self.goal.requests
        covered = {slot for reaction in pushed for slot, _ in reaction.items}
        for pending in self.agenda:
            if pending.kind == "inform":
                slot, value = pending.items[0]
                if slot not in covered and constraints.get(slot) == value and not requests[NAME]:
                    pushed.append(pending)
        pushed += [
            Act("request", ((s, ""),)) for s in requests if requests[s] is None and s not in covered
        ]
        self.agenda = [*pushed, _BYE]

    def speak(self, count: int | None = None) -> Act:
        """Pop the top of the agenda, with as many acts under it as are said in one breath."""
        said = [self.agenda.pop(0)]
        kind, items = said[0]
        if kind == "request":
            joinable = "request" if self.goal.requests[NAME] else ""
        else:
            joinable = "inform" if kind in ("inform", "affirm") or items else ""
        while self.agenda and self.agenda[0].kind == joinable and kind != "confirm":
            if len(said) == count or (not count and self.rng.random() >= self.manner.talkative):
                break
            said.append(self.agenda.pop(0))
            items += said[-1].items
        if kind != "repeat":
            self._said = said
        self.transmitted.update(items)
        if kind == "bye":
            self.satisfied = True
            if self._heard.kind == "reqmore" and self.rng.random() < self.manner.curt:
                return Act("negate")
        return Act(kind, items)

    def _reactions(self, act: Act) -> list[Act]:
        last = self._said[0].kind if self._said else ""
        waiting = last == "confirm" or self.goal.requests[NAME]
        ignored = waiting and act.kind not in _ANSWERS.get(last, (act.kind,))
        untimely = act.kind == "reqmore" and not self.goal.requests[NAME]
        if ignored or untimely or act == self._heard:
            self.patience -= 1
        if untimely or act.kind == "repeat" or (ignored and act.kind == "reqmore"):
            return list(self._said)
        match act.kind:
            case "hello" if self.turns == 1:
                return [Act("hello")] if self._polite and self.rng.random() < 0.5 else []
            case "hello":
                return [_inform(item) for item in self.goal.constraints.items()]
            case "request" | "select":
                return [self._answer(act.items[0][0])]
            case "confirm":
                return self._corrections(act.items) or [Act("affirm")]
            case "confreq":
                return [*self._corrections(act.stated), self._answer(act.asked[0])]
            case "offer" | "inform":
                return self._consider(act.items)
            case "nomatch":
                return self._negotiate(*split_at_name(act))
            case "nomore" if not self.goal.requests[NAME]:
                return self._corrections(act.items) or self._restated(dict(act.items))
        return []

    def _answer(self, slot: str) -> Act:
        constraints = self.goal.constraints
        slot = NAME if NAME in constraints else slot
        return _inform((slot, constraints.get(slot, DONT_CARE)))

    def _corrections(self, items: tuple[Item, ...]) -> list[Act]:
        """The objection to the first item that misstates the goal, if one does."""
        for slot, value in items:
            right = self._answer(slot).items
            if right != ((slot, value),):
                if self.rng.random() < self.manner.curt:
                    return [Act("deny", ((slot, value),))]
                return [Act("negate", right)]
        return []

    def _restated(self, known: dict[str, str]) -> list[Act]:
        constraints = self.goal.constraints.items()
        return [
            _inform(item) for item in [i for i in constraints if i[0] not in known] or constraints
        ]

    def _negotiate(self, unmet: tuple[Item, ...], proposed: tuple[Item, ...]) -> list[Act]:
        """Nothing matches: correct the system, take its proposal, or relax a constraint."""
        if corrections := self._corrections(unmet):
            return corrections
        if self.goal.requests[NAME]:
            return []
        constraints = self.goal.constraints
        if self.town.matching(constraints.items()):
            return self._restated({})
        if proposed and self.rng.random() < self.manner.flexible:
            for slot, _ in unmet:
                if dict(proposed).get(slot) != constraints.get(slot):
                    del constraints[slot]
            return self._consider(proposed)
        return self._amend()

    def _amend(self) -> list[Act]:
        change = amendment(self.town, self.goal.constraints, self.rng)
        if not change:
            return []
        self.goal.requests = dict.fromkeys(self.goal.requests)
        self.goal.constraints.update([change])
        if change[1] == DONT_CARE:
            del self.goal.constraints[change[0]]
        return [Act(self.rng.choice(("inform", "reqalts")), (change,))]

    def _consider(self, items: tuple[Item, ...]) -> list[Act]:
        """Judge a venue by what has been said of it, and take in the answers about it."""
        goal, name = self.goal, items[0][1]
        if name != self._venue:
            self._venue, self._facts = name, {}
            goal.requests = dict.fromkeys(goal.requests)
        facts = self._facts
        facts.update(items)
        if not goal.requests[NAME]:
            if objections := self._objections(self.town.named(name) or facts):
                return objections
            goal.requests[NAME] = name
            if self._fussy and NAME not in goal.constraints:
                self._fussy = False
                return [Act("reqalts")]
            if self._fickle:
                self._fickle = False
                return self._amend()
        goal.requests.update({slot: facts[slot] for slot in goal.requests if slot in facts})
        if self._polite and None not in goal.requests.values():
            return [Act("thanks")]
        return []

    def _objections(self, venue: Venue) -> list[Act]:
        constraints, facts = self.goal.constraints, self._facts
        wrong = [item for item in constraints.items() if venue.get(item[0]) != item[1]]
        if wrong:
            self.patience -= _UNSUITABLE_OFFER
        for slot, value in wrong:
            if slot in facts:
                return [Act("negate", ((slot, value),))]
        if wrong and self.rng.random() < self.manner.reticent:
            return [Act(self.rng.choice(("reqalts", "reqalts", "negate")))]
        unheard = [item for item in constraints.items() if item[0] not in facts]
        if unheard and self.rng.random() < self.manner.probing:
            return [Act("confirm", (unheard[0],))]
        return [_inform(item) for item in unheard]


def _inform(item: Item) -> Act:
    return Act("inform", (item,))
