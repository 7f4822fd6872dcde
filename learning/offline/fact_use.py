"""Which facts a learner sees, which can change, and which depend on which."""

from collections.abc import Iterable

from dialogues.domain.domain import Domain
from dialogues.domain.expressions import Term
from dialogues.domain.facts import Fact
from dialogues.domain.specs import ActSpec

FACT_TERMS = ("fact", "given", "reads")
"""The kinds of term whose `number` is the position of a fact."""


def visible_facts(domain: Domain) -> dict[int, Fact]:
    """By position. A list may have thousands of parts, so they count only if `uses` names them."""
    facts, uses = enumerate(domain.facts), domain.uses or ()
    return {position: fact for position, fact in facts if not fact.part_of or fact.name in uses}


def set_facts(domain: Domain, spec: ActSpec) -> set[int]:
    """The positions of the facts that an act's effects may change."""
    return {
        effect.position + offset
        for effect in spec.sets
        for offset in range(
            1 if effect.thing is None else len(domain.facts.all[effect.thing].values)
        )
    }


def filled_facts(domain: Domain) -> set[int]:
    """The positions of the facts that the player's lines fill."""
    return {domain.facts.positions[name] for spec in domain.hears.values() for name in spec.fills}


def moved_facts(domain: Domain) -> set[int]:
    """The positions of the facts that some act changes or fills, or that follow from those."""
    specs = [*domain.acts.values(), *domain.hears.values()]
    moved = filled_facts(domain).union(*(set_facts(domain, spec) for spec in specs))
    for position, formula in domain.facts.formulas.items():
        if not moved.isdisjoint(positions_of(formula.terms)):
            moved.add(position)
    return moved


def with_inputs(domain: Domain, terms: Iterable[Term]) -> set[Term]:
    """These terms, and all from which the worked-out facts among them follow."""
    found = set(terms)
    for position, formula in reversed(list(domain.facts.formulas.items())):
        if position in positions_of(found):
            found |= formula.terms
    return found


def positions_of(terms: Iterable[Term]) -> set[int]:
    return {term.number for term in terms if term.kind in FACT_TERMS}
