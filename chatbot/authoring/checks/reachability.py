"""Scenes, branches and endings that no way of playing can reach.

It tracks the values that each fact can take, one fact at a time. That overestimates what can
happen, so whatever it reports is unreachable, unless a game engine sets facts from outside.
"""

from collections.abc import Collection, Iterator, Mapping

from chatbot.authoring.checks.solver import ConditionSolver, all_values
from dialogues.domain.domain import Domain
from dialogues.domain.expressions import ALWAYS, Condition
from dialogues.domain.facts import Fact, Facts
from dialogues.domain.specs import ActSpec
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.schema import END

Values = dict[str, set[int]]
"""The values that each fact can take. For a number, all between the least and the greatest."""


def unreachable(game: Game, said: Mapping[str, Collection[str]]) -> Iterator[InputError]:
    """`said` holds, for each scene, the acts that its character has been seen or told to choose."""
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
        solver = _solver(domain.facts, values, _possible_acts(domain, self._said[scene.id], values))
        conditions = [condition for condition, _ in scene.branches]
        for number, (condition, target) in enumerate(scene.branches):
            if solver.can_hold(condition, conditions[:number]):
                self.branches.add((scene.id, number))
                self.targets.add(target)
        if scene.file.optional or solver.can_hold(ALWAYS, conditions):
            self.targets.add([*scenes, END][scenes.index(scene.id) + 1])

    def _follow_endings(self) -> None:
        plot, file = self._game.plot, self._game.file
        solver, earlier = _solver(plot.facts, self._story, set()), list[Condition]()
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
    solver = _solver(domain.facts, values, occurring)
    while due := [pair for pair in waiting if _can_occur(pair[1], solver, occurring)]:
        for kind, spec in due:
            occurring.add((kind, spec.name))
            if kind == "said":
                occurring.add(("told", spec.subject))
            for name in spec.fills:
                values[name] |= all_values(domain.facts.fact(name))
            for position, amount, relative, _ in spec.sets:
                fact = domain.facts.all[position]
                if isinstance(amount, int):
                    end = fact.high if amount > 0 else fact.low
                    values[fact.name].add(end if relative else amount)
                else:
                    values[fact.name] |= all_values(fact)
        waiting = [(kind, spec) for kind, spec in waiting if (kind, spec.name) not in occurring]
    return occurring


def _first_values(fact: Fact) -> set[int]:
    """A fact that is too hard to follow is taken to have any value."""
    followed = not (fact.worked_out or fact.part_of)
    return {fact.start} if followed and isinstance(fact.start, int) else all_values(fact)


def _solver(facts: Facts, values: Values, occurring: set[tuple[str, str]]) -> ConditionSolver:
    return ConditionSolver(
        facts, lambda fact: values[fact.name], lambda term: (term.kind, term.name) in occurring
    )


def _can_occur(spec: ActSpec, solver: ConditionSolver, occurring: set[tuple[str, str]]) -> bool:
    asked = spec.kind != "answer" or ("said", f"ask({spec.subject})") in occurring
    return asked and solver.can_hold(spec.only_if or ALWAYS)
