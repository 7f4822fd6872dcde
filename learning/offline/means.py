"""What a scene's acts are for, as its files and demonstrations show: helps, and set replies."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from dialogues.domain.acts import WAIT, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.specs import ActSpec
from dialogues.transcripts.demonstrations import Decision
from learning.offline.under_rules import is_reply
from learning.offline.variables import phase_of
from learning.simulation.player_model import DEMONSTRATED_WEIGHT, PlayerModel, PlayerTurn

SPECIFIC = 0.6
"""A help leads to its question at least this share of the times that it is said."""
MOSTLY = 0.75
IDLE_TURNS = 3
"""An act that so many turns follow with no question has led to none."""

SetReplies = dict[str, list[str]]
"""Acts with effects that only ever reply, each with the player's acts that always get it."""


def player_turns(decisions: Sequence[Decision]) -> Iterator[PlayerTurn]:
    """The wait that closes a dialogue is followed by no line."""
    waits = (one for one in decisions if one.act == WAIT and not one.following.last)
    return ((one.state, one.following.heard) for one in waits)


class MeansFinder:
    def __init__(self, domain: Domain, decisions: Sequence[Decision]) -> None:
        self._domain, self._decisions = domain, decisions
        self._turns = list(player_turns(decisions))
        self._heard = Counter(act for _, act in self._turns)
        self._occasions: dict[str, Counter[str]] = defaultdict(Counter)
        """For each act that nobody asked for, the player's acts that it replied to, or ""."""
        for state, act, *_ in decisions:
            spec = domain.spec(domain.act_of(state, act))
            if spec and spec.kind != "general" and spec.name != domain.answer_to(state):
                self._occasions[act][state.pending[0] if phase_of(state) == "reply" else ""] += 1

    def found(self) -> tuple[PlayerModel, SetReplies]:
        domain, helps = self._domain, {}
        asked = [spec for spec in domain.acts.values() if spec.kind == "question"]
        for spec in asked + [s for s in domain.hears.values() if s.kind == "own" and s.sets]:
            enablers = [act for act in domain.enablers(spec.only_if) if not self._is_reaction(act)]
            if spec.kind == "question":
                shown = self._before_question(spec.name)
            else:
                shown = [] if enablers else self._before_line(spec.name)
            if acts := list(dict.fromkeys([*shown, *enablers])):
                helps[spec.name] = acts + self._unshown_like(acts, spec)
        helps = {
            subject: acts + self._named_like(subject, helps) for subject, acts in helps.items()
        }
        model = PlayerModel(helps=helps).updated(domain, self._turns, DEMONSTRATED_WEIGHT)
        return model, self._set_replies({act for acts in helps.values() for act in acts})

    def _before_question(self, question: str) -> list[str]:
        """The last act before each asking, among those that lead to no other question."""
        states = [one.state for one in self._decisions if one.act == question]
        asks = [(s, _since_question(s.recent)) for s in states if s.recent[-1:] != (question,)]
        specific = {
            act
            for act, led_to in self._led_to.items()
            if led_to[question] >= SPECIFIC * led_to.total() and not self._is_reaction(act)
        }
        first, again = list[str](), list[str]()
        for state, since in asks:
            acts = sorted(filter(specific.__contains__, since), key=self._is_added)
            (again if (question, 1) in state.times_said else first).append((acts or [""])[-1])
        # An act that she often does without, before a first asking, is a habit of its own.
        needed = first.count("") <= (1 - MOSTLY) * len(first) * (len({*first, *again} - {""}) > 1)
        helps = list(filter(None, dict.fromkeys([*first * needed, *again])))
        # Praise for the answer to another question leads up to this one too, and is no help.
        answers = {name for name, spec in self._domain.hears.items() if spec.kind == "answer"}
        others = answers.difference(self._domain.answers(self._domain.acts[question].subject))
        return helps if any(self._occasions[act].keys() - others for act in helps) else []

    @cached_property
    def _led_to(self) -> dict[str, Counter[str]]:
        """The next question after each act, or "". One cut off by the end is left out."""
        found: dict[str, Counter[str]] = defaultdict(Counter)
        waiting, before = list[tuple[str, int]](), None
        turn = 0
        for state, act, following, _ in self._decisions:
            waiting, before = waiting if state == before else [], following
            turn += act == WAIT
            question = act if kind_of(act) == "ask" else ""
            for said, _ in (one for one in waiting if question or turn - one[1] > IDLE_TURNS):
                found[said][question] += 1
            waiting = [one for one in waiting if not question and turn - one[1] <= IDLE_TURNS]
            waiting += [(act, turn)] if act in self._occasions and not question else []
        return found

    def _before_line(self, line: str) -> list[str]:
        """The acts that the line follows, and that she no longer says once it has come."""
        leads = Counter(state.last for state, act in self._turns if act == line)
        later = Counter(d.act for d in self._decisions if (line, 1) in d.state.times_heard)
        helps = [
            act
            for act in leads
            if act in self._occasions
            and later[act] <= (1 - MOSTLY) * self._occasions[act].total() / 2
            and not (self._is_reaction(act) or kind_of(act) == "ask")
        ]
        return helps if sum(map(leads.__getitem__, helps)) >= max(MOSTLY * leads.total(), 2) else []

    def _named_like(self, subject: str, helps: Mapping[str, Sequence[str]]) -> list[str]:
        """Given `sketch_draft`, `story_draft` and `sketch_heat`, `story_heat` is a help too."""
        words = {one: [set(act.split("_")) for act in acts] for one, acts in helps.items()}

        def own_words(one: str) -> set[str]:
            others = (w for other, each in words.items() if other != one for w in each)
            return set.intersection(*words[one]).difference(*others)

        own, taken = own_words(subject), {act for acts in helps.values() for act in acts}
        names = [own | w - own_words(one) for one in words if one != subject for w in words[one]]
        acts = (act for act in self._domain.acts if own and act not in taken)
        return [act for act in acts if set(act.split("_")) in names and not self._is_reaction(act)]

    def _unshown_like(self, helps: Sequence[str], subject: ActSpec) -> list[str]:
        """Acts that are shown once at most, and that do or need what the helps alone do."""
        domain = self._domain
        responses = map(domain.hears.__getitem__, domain.answers(subject.subject))
        changed = {one.position for spec in (subject, *responses) for one in spec.sets}
        effects = {one for act in helps if (spec := domain.spec(act)) for one in spec.sets}
        elsewhere = (spec for spec in domain.hears.values() if spec.subject != subject.subject)
        changed -= {
            one.position for spec in elsewhere if spec.kind == "answer" for one in spec.sets
        }

        def alike(spec: ActSpec) -> bool:
            terms = spec.only_if.terms if spec.only_if else ()
            until = any(term.kind == "fact" and term.number in changed for term in terms)
            at_start = spec.only_if and spec.only_if.holds(domain.opening())
            return bool((until and at_start) or (spec.sets and effects.issuperset(spec.sets)))

        return [
            name
            for name, spec in domain.acts.items()
            if spec.kind == "own"
            and name not in helps
            and self._occasions.get(name, Counter()).total() <= 1
            and alike(spec)
        ]

    def _is_added(self, act: str) -> bool:
        return "" in self._occasions.get(act, ())

    def _is_reaction(self, act: str) -> bool:
        """Whether it is only ever the reply to one of the player's own acts, and nearly always."""
        if len(occasions := self._occasions.get(act, Counter())) != 1:
            return False
        [(line, count)] = occasions.items()
        spec = self._domain.hears.get(line)
        return bool(spec and spec.kind == "own" and count >= MOSTLY * self._heard[line])

    def _set_replies(self, helps: set[str]) -> SetReplies:
        domain, found = self._domain, SetReplies()
        # A character who adds nothing takes her steps in her replies.
        adds = any(self._is_added(act) for act in self._occasions)
        for name, spec in domain.acts.items():
            if spec.kind != "own" or not spec.sets or name in helps or self._is_added(name):
                continue
            shown = self._occasions.get(name, Counter())
            paired = [line for line, heard in domain.hears.items() if heard.answered_by == name]
            stated = [rule for rule in domain.rules if is_reply(rule) and rule.say == name]
            to_answers = bool(shown) and all("." in line for line in shown)
            if paired or stated or to_answers or (adds and len(shown) == 1):
                always = [line for line, n in shown.items() if n >= MOSTLY * self._heard[line]]
                always += [line for rule in stated if not rule.condition for line in rule.when]
                found[name] = sorted({*paired, *always}.intersection(domain.hears))
        return found


def _since_question(recent: Sequence[str]) -> Sequence[str]:
    ends = [at for at, act in enumerate(recent) if "." in act or kind_of(act) == "ask"]
    return recent[max(ends, default=-1) + 1 :]


def with_set_replies(domain: Domain, replies: Mapping[str, Sequence[str]]) -> Domain:
    """The scene as a plan sees it: a set reply is no step, and its effects belong to the line."""
    acts, hears = dict(domain.acts), dict(domain.hears)
    for act in (act for act in replies if act in acts):
        for line in (line for line in replies[act] if line in hears):
            hears[line] = replace(hears[line], sets=hears[line].sets + acts[act].sets)
        acts[act] = replace(acts[act], sets=())
    return replace(domain, acts=acts, hears=hears) if replies else domain
