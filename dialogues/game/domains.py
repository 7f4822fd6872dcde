"""From the files that a scene inherits to its domain."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from dialogues.domain import acts
from dialogues.domain.conditions import Scope, parse_effect
from dialogues.domain.domain import Domain
from dialogues.domain.expressions import Comparison, Condition, Junction, Term
from dialogues.domain.facts import Facts
from dialogues.domain.specs import ActSpec, Kind
from dialogues.errors import unknown
from dialogues.files import places
from dialogues.files.problems import Problems
from dialogues.files.yamlfile import read_yaml
from dialogues.game.act_schema import MAX_ACTS, Repertoire
from dialogues.game.layers import Layer, Merged, Place, merged
from dialogues.game.speech import SpeechReader


@cache
def general_pack() -> Layer:
    document = read_yaml(places.PACKS / "general.yaml")
    return Layer(document.validated(Repertoire), Place((document,)), shared=True)


def plain_domain(
    goals: Sequence[str], mandatory: Iterable[str], bonus: Iterable[tuple[str, float]] = ()
) -> Domain:
    """A scene that has only goals and the general acts."""
    general = Declarations([general_pack()]).specs(SpeechReader(Scope(Facts()), "", Problems()))
    told = {acts.inform(goal): ActSpec(acts.inform(goal), "goal", goal) for goal in goals}
    asked = {goal: _request(goal) for goal in goals}
    hears = asked | {name: spec for name, spec in general[1].items() if name not in asked}
    return Domain(general[0] | told, hears, frozenset(mandatory), bonus=tuple(bonus))


class Declarations:
    """A scene's acts as its files declare them, each under the name that dialogues use."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.goals, self.questions = merged(layers, "goals"), merged(layers, "questions")
        self.acts = merged(layers, "acts")
        self.answers = {
            acts.answer(name, choice): Merged(entry, ((entry, layer, (*keys, "answers", choice)),))
            for name, question in self.questions.items()
            for layer, keys in [question.source_of("answers")]
            for choice, entry in question.entry.answers.items()
        }
        self.hears = merged(layers, "hears")

    def names(self, kind: str) -> list[str]:
        """What `told`, `asked` or `said` can name in a condition, without topics."""
        if kind == "told":
            return list(self.goals)
        if kind == "asked":
            return [*self.goals, *self.hears, *self.answers]
        return [*self.acts, *map(acts.inform, self.goals), *map(acts.ask, self.questions)]

    def won(self, won_if: Condition | None) -> Condition:
        told = (Comparison(Term("told", name=goal)) for goal in self.mandatory)
        return Junction("and", (*told, *filter(None, [won_if])))

    @property
    def mandatory(self) -> list[str]:
        return [name for name, goal in self.goals.items() if not goal.entry.optional]

    def specs(self, reader: SpeechReader) -> tuple[dict[str, ActSpec], dict[str, ActSpec]]:
        """The character's acts and the player's."""
        reader.problems.extend(place.error(message) for place, message in self._mistakes())
        pack = general_pack().file

        def named(found: Mapping[str, Merged[Any]], general: Mapping[str, object]) -> list[ActSpec]:
            return [
                spec_of(name, "general" if name in general else "own", "", found[name], reader)
                for name in found
            ]

        said = named(self.acts, pack.acts)
        said[len(pack.acts) : len(pack.acts)] = [
            spec_of(acts.inform(name), "goal", name, goal, reader)
            for name, goal in self.goals.items()
        ]
        said += [spec_of(acts.ask(n), "question", n, q, reader) for n, q in self.questions.items()]
        heard = [
            replace(_request(name, goal.entry.hidden), fills=reader.filled_by(goal))
            for name, goal in self.goals.items()
        ]
        heard += [spec for spec in named(self.hears, pack.hears) if spec.name not in self.goals]
        for name, found in self.answers.items():
            spec = spec_of(name, "answer", name.partition(".")[0], found, reader)
            again = found.entry.otherwise if found.entry.stays_open is None else spec.stays_open
            anytime = self.questions[spec.subject].entry.anytime and not found.entry.otherwise
            heard.append(replace(spec, hidden=True, stays_open=again, anytime=anytime))
        return {spec.name: spec for spec in said}, {spec.name: spec for spec in heard}

    def _mistakes(self) -> Iterator[tuple[Place, str]]:
        pack, said = general_pack().file, self.names("said")
        for name, goal in self.goals.items():
            # A game may have a goal called `more`, which then replaces the general act.
            if name in self.hears and name != acts.MORE:
                whose = "every scene has" if name in pack.hears else "is also under `hears`"
                yield goal.at(), f"{name!r} is an act that {whose}. Give the goal another id."
        for name, act in self.acts.items():
            if name == acts.WAIT and act.entry.model_fields_set != {"does"}:
                yield act.at(), "`wait` gives the turn back, and cannot be changed."
        for found in self.hears.values():
            if found.entry.answered_by not in ("", *said):
                yield found.at("answered_by"), unknown("act", found.entry.answered_by, said)
        for name, question in self.questions.items():
            answers = question.entry.answers.values()
            if not question.entry.asks or not answers:
                yield question.at(), f"The question {name!r} needs `asks` and `answers`."
            elif sum(answer.otherwise for answer in answers) > 1:
                yield question.at("answers"), "Only one answer can have `otherwise`."
        own = {
            "character": [*self.acts.values(), *self.questions.values()][len(pack.acts) :],
            "player": [*self.hears.values(), *self.answers.values()][len(pack.hears) :],
        }
        for side, entries in own.items():
            if len(entries) > MAX_ACTS:
                yield entries[-1].at(), f"A scene has at most {MAX_ACTS} acts of the {side}'s own."


def spec_of(
    name: str, kind: Kind, subject: str, found: Merged[Any], reader: SpeechReader
) -> ActSpec:
    entry, effects = found.entry, []
    for fact, change in entry.sets.items():
        with found.at("sets", fact).blamed(reader.problems):
            effects.append(parse_effect(fact, change, reader.scope.facts))
    fields = vars(entry)
    wordings = fields.get("replies") or fields.get("asks", ())
    return ActSpec(
        name,
        kind,
        subject,
        reader.condition(entry.only_if, found.at("only_if")) if entry.only_if else None,
        tuple(effects),
        entry.event or "",
        fills=reader.filled_by(found) if kind not in ("goal", "topic") else (),
        steps=len(wordings) if fields.get("in_order") else 0,
        details=len(fields.get("more", ())),
        **{key: fields[key] for key in _COPIED if fields.get(key)},
    )


_COPIED = (
    "hidden",
    "once",
    "by",
    "way",
    "ends",
    "sometimes",
    "opens",
    "closes",
    "answered_by",
    "courtesy",
    "stays_open",
)


def _request(goal: str, hidden: bool = False) -> ActSpec:
    return ActSpec(goal, "goal", goal, hidden=hidden, answered_by=acts.inform(goal))
