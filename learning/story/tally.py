"""How often demonstrations show each act in each state."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import Decision
from learning.story.features import Moment, outlook, role

ROOMY = 250_000
"""Up to this many distinct decisions times actions, every state is kept."""
MAX_CHOICES = 1_000_000
"""The limit on kinds of decision times actions."""
BENEFIT_OF_DOUBT = 10.0
"""How many agreeing decisions are assumed before any is seen."""

Tally = dict[tuple[State, str], float]


def tally(decisions: Iterable[Decision], domain: Domain) -> Tally:
    """Many goals can be told in very many orders, so a large tally is thinned.

    Decisions of one kind have the same features, and differ only in which other goals are told. A
    few of each kind then stand for all of it, so no habit is lost, however rare.
    """
    shown = Counter((decision.state, decision.act) for decision in decisions)
    room = ROOMY // len(domain.actions)
    if len(shown) <= room:
        return dict(shown)
    kinds: dict[Hashable, list[tuple[State, str]]] = defaultdict(list)
    for state, act in shown:
        kind = (outlook(state, Moment.of(state, domain), domain), act, role(state, act, domain))
        kinds[kind].append((state, act))
    if len(kinds) > (limit := MAX_CHOICES // len(domain.actions)):
        raise InputError(
            f"These demonstrations show {len(kinds):,} kinds of decision, and with "
            f"{len(domain.goals)} goals the limit is {limit:,}. Use fewer of them."
        )
    thinned: Tally = {}
    for alike in kinds.values():
        kept = alike[: 1 + len(alike) * room // len(shown)]
        scale = sum(shown[key] for key in alike) / sum(shown[key] for key in kept)
        thinned |= {key: scale * shown[key] for key in kept}
    return thinned


def consistency(shown: Tally, domain: Domain) -> float:
    """The chance that a decision agrees with another one shown at the same kind of moment."""
    alike: dict[Moment, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (state, act), times in shown.items():
        alike[Moment.of(state, domain)][role(state, act, domain)] += times
    agreeing = total = BENEFIT_OF_DOUBT
    for roles in alike.values():
        if (size := sum(roles.values())) > 1.5:
            agreeing += sum(times * (times - 1) for times in roles.values()) / (size - 1)
            total += size
    return agreeing / total
