"""Scenes, branches and endings that no way of playing can reach.

It tracks the values that each fact can take, one fact at a time. That overestimates what can
happen, so whatever it reports is unreachable, unless a game engine sets facts from outside.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice, product

from dialogues.domain.domain import Domain
from dialogues.domain.expressions import ALWAYS, Comparison, Condition, Expression, Junction, Term
from dialogues.domain.facts import Fact
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import MAX_COUNT, State
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.schema import END

MAX_TRIES = 20_000
"""Past this many combinations of values, a condition is assumed to be possible."""

Values = dict[str, set[int]]
"""The values that each fact can take. For a number, all between the least and the greatest."""


def unreachable(game: Game, said: Mapping[str, Collection[str]]) -> Iterator[InputError]:
    """`said` holds, for each scene, the acts that its character has been seen to choose."""
    reach = _Reachable(game, said)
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


class _Reachable:
    def __init__(self, game: Game, said: Mapping[str, Collection[str]]) -> None:
        self._game, self._said = game, said
        self.targets = {game.file.scenes[0]}
        self.branches: set[tuple[str, int]] = set()
        self._story: Values = {fact.name: _first_values(fact) for fact in game.plot.facts}
        size = -1  # Go over the scenes until no new scene or value is found.
        while size < (size := len(self.targets) + sum(map(len, self._story.values()))):
            for scene_id in game.file.scenes:
                if scene_id in self.targets:
                    self._follow_scene(game.scene(scene_id))
        if END in self.targets:
            self._follow_endings()

    def _follow_scene(self, scene: Scene) -> None:
        domain, scenes = scene.domain, self._game.file.scenes
        values = {
            fact.name: self._story.get(fact.name) or _first_values(fact) for fact in domain.facts
        }
        solver = _ConditionSolver(
            domain.facts.all, values, _possible_acts(domain, self._said[scene.id], values)
        )
        conditions = [condition for condition, _ in scene.branches]
        for number, (condition, target) in enumerate(scene.branches):
            if solver.can_hold(condition, conditions[:number]):
                self.branches.add((scene.id, number))
                self.targets.add(target)
        if scene.file.optional or solver.can_hold(ALWAYS, conditions):
            self.targets.add([*scenes, END][scenes.index(scene.id) + 1])

    def _follow_endings(self) -> None:
        plot, file = self._game.plot, self._game.file
        solver, earlier = _ConditionSolver(plot.facts.all, self._story, set()), list[Condition]()
        for name, condition in plot.conditions.items():
            if solver.can_hold(condition, earlier):
                self.targets.add(name)
            earlier.append(condition)
        if not file.ending and solver.can_hold(ALWAYS, earlier):
            self.targets.update([name for name in file.endings if name not in plot.conditions][-1:])


def _possible_acts(domain: Domain, said: Collection[str], values: Values) -> set[tuple[str, str]]:
    """The acts that can occur, as conditions name them. Their effects are added to `values`."""
    chosen = [spec for spec in domain.acts.values() if spec.is_request or spec.name in said]
    waiting = [("said", spec) for spec in (*chosen, *domain.topics.values())]
    waiting += [("asked", spec) for spec in domain.hears.values()]
    occurring: set[tuple[str, str]] = {("asked", f"about({topic})") for topic in domain.topics}
    solver = _ConditionSolver(domain.facts.all, values, occurring)
    while due := [pair for pair in waiting if _can_occur(pair[1], solver)]:
        for kind, spec in due:
            occurring.add((kind, spec.name))
            if kind == "said":
                occurring.add(("told", spec.subject))
            for name in spec.fills:
                values[name] |= _all_values(domain.facts.all[domain.facts.position(name)])
            for position, amount, relative, _ in spec.sets:
                fact = domain.facts.all[position]
                if isinstance(amount, int):
                    end = fact.high if amount > 0 else fact.low
                    values[fact.name].add(end if relative else amount)
                else:
                    values[fact.name] |= _all_values(fact)
        waiting = [(kind, spec) for kind, spec in waiting if (kind, spec.name) not in occurring]
    return occurring


def _first_values(fact: Fact) -> set[int]:
    """A fact that is too hard to follow is taken to have any value."""
    followed = not (fact.worked_out or fact.part_of)
    return {fact.start} if followed and isinstance(fact.start, int) else _all_values(fact)


def _all_values(fact: Fact) -> set[int]:
    return set(range(len(fact.values))) if fact.values else {fact.low, fact.high}


def _can_occur(spec: ActSpec, solver: "_ConditionSolver") -> bool:
    asked = spec.kind != "answer" or ("said", f"ask({spec.subject})") in solver.occurring
    return asked and (spec.only_if is None or solver.can_hold(spec.only_if, []))


class _ConditionSolver:
    def __init__(
        self, facts: tuple[Fact, ...], values: Values, occurring: set[tuple[str, str]]
    ) -> None:
        self._facts, self._values, self.occurring = facts, values, occurring

    def can_hold(self, condition: Condition, earlier: list[Condition]) -> bool:
        """Whether a condition can hold while none of the earlier ones does."""
        whole = Junction("and", (condition, Junction("not", tuple(earlier))))
        sides = list(_sides(whole))
        if not all(
            isinstance(side, Term) and side.kind not in ("given", "reads") for side in sides
        ):
            return True  # Trying values near the constants says nothing of a sum, or of typed text.
        terms = list(whole.terms)
        constants = {s.number for s in sides if isinstance(s, Term) and s.kind == "constant"}
        combinations = product(*(self._values_to_try(term, constants) for term in terms))
        tries = list(islice(combinations, MAX_TRIES + 1))
        return len(tries) > MAX_TRIES or any(whole.holds(self._state(terms, t)) for t in tries)

    def _values_to_try(self, term: Term, constants: set[int]) -> Collection[int]:
        if term.kind != "fact":
            most = 1 if term.kind == "told" else MAX_COUNT
            return range(most + 1) if (term.kind, term.name) in self.occurring else (0,)
        values = self._values[term.name]
        if self._facts[term.number].values:
            return values
        near = {one + step for one in constants for step in (-1, 0, 1)}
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


def _sides(condition: Condition) -> Iterator[Expression]:
    if isinstance(condition, Comparison):
        yield from (condition.left, condition.right)
    else:
        yield from (side for part in condition.parts for side in _sides(part))
