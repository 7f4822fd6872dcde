"""From the `facts` of a game's or a scene's file to facts that can be tracked."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from dialogues.domain.conditions import parse_formula
from dialogues.domain.expressions import Condition
from dialogues.domain.facts import LIMIT, NUMBER, TRUTHS, Attribute, Fact, Facts, Formula
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.game.act_schema import FactEntry
from dialogues.game.layers import Layer, Place


def entries_of(layer: Layer) -> dict[str, FactEntry]:
    facts = layer.file.facts.items()
    return {name: FactEntry(start=one) if isinstance(one, str) else one for name, one in facts}


def declared_facts(layer: Layer, story: Facts | None, problems: Problems) -> Facts:
    """A scene's come after the `story`'s. With none, they are the story's own."""
    entries, facts = entries_of(layer), list(story or ())
    for name, entry in entries.items():
        place = layer.place.at("facts", name)
        if story and name in story.positions:
            problems.add(
                place.error(f"The fact {name!r} is also in game.yaml. Keep it in one place.")
            )
        # A fact with a mistake still exists, so that each use of it is not an error too.
        fact = Fact(name, 0, -LIMIT, LIMIT)
        with place.blamed(problems):
            fact = _fact(name, entry, place, problems)
        facts += [replace(one, lasting=story is None) for one in (fact, *_parts(fact))]
    known, formulas = Facts(facts), dict[int, Formula]()
    for name, entry in entries.items():
        if entry.formula:
            with layer.place.at("facts", name, "is").blamed(problems):
                position = known.position(name)
                formulas[position] = formula = parse_formula(entry.formula, known)
                if isinstance(formula, Condition):
                    facts[position] = replace(facts[position], boolean=True)
    ordered = _in_order(formulas, known, layer.place, problems)
    return Facts(facts, {**(story.formulas if story else {}), **ordered})


def _in_order(
    formulas: Mapping[int, Formula], facts: Facts, place: Place, problems: Problems
) -> dict[int, Formula]:
    needs = {
        at: {term.number for term in one.terms} & formulas.keys() for at, one in formulas.items()
    }
    try:
        return {at: formulas[at] for at in TopologicalSorter(needs).static_order()}
    except CycleError as cycle:
        names = [facts.all[position].name for position in cycle.args[1]]
        message = f"The fact {names[0]!r} is worked out from itself: {' → '.join(names)}."
        problems.add(place.at("facts", names[0], "is").error(message))
        return {}


def _fact(name: str, entry: FactEntry, place: Place, problems: Problems) -> Fact:
    bounded = entry.min is not None or entry.max is not None
    low, high = (
        -LIMIT if entry.min is None else entry.min,
        LIMIT if entry.max is None else entry.max,
    )
    if low > high:
        raise InputError(f"The `min` of {name!r} is above its `max`.")
    if entry.formula:
        if entry.start or entry.values or entry.text:
            raise InputError(
                "A fact with `is` is worked out, so it has no `start`, `values` or `text`."
            )
        return Fact(name, 0, low, high, worked_out=True)
    if entry.text:
        if bounded or entry.values:
            raise InputError("A fact with `text` has no `min`, `max` or `values`.")
        return Fact(name, "", default_text=entry.start, was=tuple(entry.was))
    if entry.values:
        fact = _one_of_several(name, entry, place, bounded, problems)
    elif not bounded and entry.start.lower() in TRUTHS:
        fact = Fact(name, boolean=True)
    elif bounded or NUMBER.fullmatch(entry.start):
        fact = Fact(name, min(max(0, low), high), low, high)
    else:
        raise InputError(
            f"The fact {name!r} must start as yes, no or a whole number. "
            "For anything else, list its values: {start: grey, values: [grey, red]}."
        )
    start = fact.parse(entry.start) if entry.start else fact.start
    return replace(fact, start=start, was=tuple(entry.was))


def _one_of_several(
    name: str, entry: FactEntry, place: Place, bounded: bool, problems: Problems
) -> Fact:
    if bounded or len(set(entry.values)) < len(entry.values):
        raise InputError("Give each of a fact's `values` once, with no `min` or `max`.")
    if stray := next((value for value in entry.words if value not in entry.values), None):
        raise InputError(unknown(f"value of {name}", stray, entry.values))
    things = {value: thing.attributes for value, thing in entry.things.items()}
    keys = dict.fromkeys(key for attributes in things.values() for key in attributes)
    if stray := next((key for key in entry.changes if key not in keys), None):
        raise place.at("changes").error(unknown(f"attribute of {name}", stray, keys))
    attributes = {
        key: _attribute(f"{name}.{key}", key, things, key in entry.changes, place, problems)
        for key in keys
    }
    values = tuple(entry.values)
    return Fact(name, 0, 0, len(values) - 1, values=values, attributes=attributes)


def _attribute(
    name: str,
    key: str,
    things: Mapping[str, Mapping[str, str]],
    changes: bool,
    place: Place,
    problems: Problems,
) -> Attribute:
    """A truth is `no` where it is left out, and words are empty. A number must be given."""
    given = [attributes[key] for attributes in things.values() if key in attributes]
    numbers = sum(bool(NUMBER.fullmatch(text)) for text in given)
    if all(text.lower() in TRUTHS for text in given):
        kind, absent = Fact(name, boolean=True), "no"
    elif 2 * numbers >= len(given):
        kind, absent = Fact(name, 0, -LIMIT, LIMIT), None
    else:
        words = tuple(dict.fromkeys([*given, ""]))
        kind, absent = Fact(name, 0, 0, len(words) - 1, values=words), ""
    table = [0] * len(things)
    for at, (value, attributes) in enumerate(things.items()):
        with place.at("values", value, key).blamed(problems):
            if (text := attributes.get(key, absent)) is None:
                raise InputError(f"{value!r} has no {key}, as the others have.")
            table[at] = kind.parse(text)
    return Attribute(kind, tuple(table), changes)


def _parts(fact: Fact) -> Iterator[Fact]:
    """An attribute that changes is a fact for each thing, in the order of the things."""
    for key, (kind, table, changes) in fact.attributes.items():
        for value, start in zip(fact.values, table, strict=True) if changes else ():
            yield replace(kind, name=f"{fact.name}.{value}.{key}", start=start, part_of=fact.name)
