"""Scenes, branches and endings that no way of playing can reach.

It follows which values each fact can ever take, and not which go together, so whatever it reports
is certain. Only an engine that sets facts could still get there.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice, product

from dialogues.domain.conditions import ALWAYS, Comparison, Condition, Junction, Term
from dialogues.domain.domain import Domain
from dialogues.domain.facts import Fact
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import MAX_COUNT, State
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.schema import END

MAX_TRIES = 20_000
"""Past this many combinations of values, a condition gets the benefit of the doubt."""

Values = dict[str, set[int]]
"""What each fact can be. A number that moves has only its ends, and stands for all between."""


def unreachable(game: Game, said: Mapping[str, Collection[str]]) -> Iterator[InputError]:
    """`said` holds, for each scene, the acts that its character has been seen to choose."""
    reach = _Reach(game, said)
    main, remedy = game.document("game.yaml"), "Demonstrate the act that sets its facts."
    for index, scene_id in enumerate(game.file.scenes):
        if scene_id not in reach.targets:
            yield main.error(("scenes", index), f"No branch can lead to the scene {scene_id!r}.")
            continue
        document = game.document(game.scene_file(scene_id))
        for number, (condition, target) in enumerate(game.scene(scene_id).branches):
            if (scene_id, number) not in reach.branches:
                cause = "An earlier one always holds." if condition is ALWAYS else remedy
                message = f"This branch to {target!r} cannot be reached. {cause}"
                yield document.error(("next", number), message)
    for name in game.file.endings:
        if name not in reach.targets:
            cause = remedy if name in game.plot.conditions else "Give it an `if`, or `go` to it."
            yield main.error(("endings", name), f"The ending {name!r} cannot be reached. {cause}")


class _Reach:
    def __init__(self, game: Game, said: Mapping[str, Collection[str]]) -> None:
        self._game, self._said = game, said
        self.targets = {game.file.scenes[0]}
        self.branches: set[tuple[str, int]] = set()
        self._story: Values = {fact.name: {fact.start} for fact in game.plot.facts}
        size = -1
        while size < (size := len(self.targets) + sum(map(len, self._story.values()))):
            for scene_id in game.file.scenes:
                if scene_id in self.targets:
                    self._play(game.scene(scene_id))
        if END in self.targets:
            self._close()

    def _play(self, scene: Scene) -> None:
        domain, scenes = scene.domain, self._game.file.scenes
        values = {fact.name: self._story.get(fact.name, {fact.start}) for fact in domain.facts}
        possible = _Possible(domain.facts.all, values, _live(domain, self._said[scene.id], values))
        conditions = [condition for condition, _ in scene.branches]
        for number, (condition, target) in enumerate(scene.branches):
            if possible.first(condition, conditions[:number]):
                self.branches.add((scene.id, number))
                self.targets.add(target)
        if scene.file.optional or possible.first(ALWAYS, conditions):
            self.targets.add([*scenes, END][scenes.index(scene.id) + 1])

    def _close(self) -> None:
        plot, file = self._game.plot, self._game.file
        possible, earlier = _Possible(plot.facts.all, self._story, set()), list[Condition]()
        for name, condition in plot.conditions.items():
            self.targets |= {name} if possible.first(condition, earlier) else set()
            earlier.append(condition)
        if not file.ending and possible.first(ALWAYS, earlier):
            self.targets.update([name for name in file.endings if name not in plot.conditions][-1:])


def _live(domain: Domain, said: Collection[str], values: Values) -> set[tuple[str, str]]:
    """The acts that can occur, as conditions name them. Their effects are added to `values`."""
    hers = [spec for spec in domain.acts.values() if spec.is_request or spec.name in said]
    waiting = [("said", spec) for spec in (*hers, *domain.topics.values())]
    waiting += [("asked", spec) for spec in domain.hears.values()]
    live: set[tuple[str, str]] = {("asked", f"about({topic})") for topic in domain.topics}
    possible = _Possible(domain.facts.all, values, live)
    while due := [pair for pair in waiting if _can_occur(pair[1], possible)]:
        for kind, spec in due:
            live |= {(kind, spec.name), *[("told", spec.subject)] * (kind == "said")}
            for position, amount, relative in spec.sets:
                fact = domain.facts.all[position]
                end = fact.high if amount > 0 else fact.low
                values[fact.name].add(end if relative else amount)
        waiting = [(kind, spec) for kind, spec in waiting if (kind, spec.name) not in live]
    return live


def _can_occur(spec: ActSpec, possible: "_Possible") -> bool:
    asked = spec.kind != "answer" or ("said", f"ask({spec.subject})") in possible.live
    return asked and (spec.only_if is None or possible.first(spec.only_if, []))


class _Possible:
    def __init__(self, facts: tuple[Fact, ...], values: Values, live: set[tuple[str, str]]) -> None:
        self._facts, self._values, self.live = facts, values, live

    def first(self, condition: Condition, earlier: list[Condition]) -> bool:
        """Whether a condition can hold while none of the earlier ones does."""
        whole = Junction("and", (condition, Junction("not", tuple(earlier))))
        terms, marks = list(whole.terms), set(_constants(whole))
        tries = list(islice(product(*(self._tried(term, marks) for term in terms)), MAX_TRIES + 1))
        return len(tries) > MAX_TRIES or any(whole.holds(self._state(terms, t)) for t in tries)

    def _tried(self, term: Term, marks: set[int]) -> Collection[int]:
        if term.kind != "fact":
            most = 1 if term.kind == "told" else MAX_COUNT
            return range(most + 1) if (term.kind, term.name) in self.live else (0,)
        values = self._values[term.name]
        if self._facts[term.number].values:
            return values
        near = {mark + step for mark in marks for step in (-1, 0, 1)}
        return values | {value for value in near if min(values) < value < max(values)}

    def _state(self, terms: list[Term], values: tuple[int, ...]) -> State:
        facts = [0] * len(self._facts)
        counts: dict[str, set[tuple[str, int]]] = {"told": set(), "asked": set(), "said": set()}
        for term, value in zip(terms, values, strict=True):
            if term.kind == "fact":
                facts[term.number] = value
            else:
                counts[term.kind] |= {(term.name, times + 1) for times in range(value)}
        return State(
            told=frozenset(name for name, _ in counts["told"]),
            facts=tuple(facts),
            times_heard=frozenset(counts["asked"]),
            times_said=frozenset(counts["said"]),
        )


def _constants(condition: Condition) -> Iterator[int]:
    if isinstance(condition, Comparison):
        yield from (t.number for t in (condition.left, condition.right) if t.kind == "constant")
    else:
        yield from (number for part in condition.parts for number in _constants(part))
