"""The Hidden Information State belief: a distribution over partitions of the user's goals.

A goal gives every slot a value. A partition gives each slot either a value that has been mentioned
or "none of those", and is written as an integer with one bit for each mentioned (slot, value).
"""

from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from dialogues.towninfo.acts import Item

MAX_PARTITIONS = 8
MIN_BELIEF = 0.01
_MAX_CANDIDATES = 1000
WRONG_VALUE_PASSES = 0.25
"""How likely a user is to let a wrong value pass, relative to a right one."""

Mass = dict[int, float]


class SlotEvidence(NamedTuple):
    """What one reading of a turn says about the goal."""

    weight: float
    wanted: tuple[Item, ...] = ()
    """The goal has all of these."""
    refused: tuple[Item, ...] = ()
    """The goal lacks at least one of these."""
    unopposed: tuple[Item, ...] = ()
    """The system said these and the user let them pass."""
    touched: tuple[Item, ...] = ()
    """The items that split partitions, and in whose slots the goal may have changed."""


class Beliefs(NamedTuple):
    """The mappings are never changed once made."""

    bits: Mapping[Item, int] = {}
    slots: Mapping[str, int] = {}
    """The bits of each slot's mentioned values."""
    mass: Mapping[int, float] = {0: 1.0}
    """Each partition's probability. After `pruned`, the likeliest is first."""

    def mask(self, items: Iterable[Item]) -> int:
        mask = 0
        for item in items:
            mask |= self.bits.get(item, 0)
        return mask

    def items(self, partition: int) -> tuple[Item, ...]:
        return tuple([item for item, bit in self.bits.items() if bit & partition])

    def chance(self, item: Item) -> float:
        """The probability that the goal has a mentioned item."""
        bit = self.bits[item]
        return sum([p for partition, p in self.mass.items() if partition & bit])


def predicted(
    beliefs: Beliefs, evidence: Sequence[SlotEvidence], sizes: Mapping[str, int], change: float
) -> Beliefs:
    """Split on each new item, then let the goal change in the slots that the turn touches.

    Each of a slot's `sizes[slot]` values is equally likely at first, and after a change.
    """
    touched = [item for reading in evidence for item in reading.touched]
    if not touched:
        return beliefs
    bits, slots, mass = dict(beliefs.bits), dict(beliefs.slots), dict(beliefs.mass)
    for item in touched:
        if item not in bits:
            bit = bits[item] = 1 << len(bits)
            known = slots.get(item[0], 0)
            slots[item[0]] = known | bit
            share = 1 / max(sizes[item[0]] - known.bit_count(), 2)
            for partition, p in list(mass.items()):
                if not partition & known:
                    mass[partition | bit], mass[partition] = p * share, p - p * share
            mass = _thinned(mass, bits, touched)
    for slot in dict(touched):
        if slot in beliefs.slots:
            values = [bit for bit in bits.values() if bit & slots[slot]]
            mass = _thinned(_redrawn(mass, values, sizes[slot], change), bits, touched)
    return Beliefs(bits, slots, mass)


def _thinned(mass: Mass, bits: Mapping[Item, int], touched: Sequence[Item]) -> Mass:
    """Bound the work of a turn that names many slots, sparing the partitions that it supports."""
    if len(mass) <= _MAX_CANDIDATES:
        return mass
    named = Beliefs(bits).mask(touched)
    ranked = sorted(mass, key=lambda part: ((part & named).bit_count(), mass[part]), reverse=True)
    likeliest = nlargest(MAX_PARTITIONS, mass, key=mass.__getitem__)
    return {partition: mass[partition] for partition in ranked[: _MAX_CANDIDATES // 4] + likeliest}


def _redrawn(mass: Mass, values: Sequence[int], size: int, change: float) -> Mass:
    others, unmentioned = ~sum(values), max(size - len(values), 1)
    share = change / (unmentioned + len(values))
    leaving: Mass = {}
    for partition, p in mass.items():
        leaving[partition & others] = leaving.get(partition & others, 0.0) + p * share
    after = {base | bit: p for base, p in leaving.items() for bit in values}
    for base, p in leaving.items():
        after[base] = p * unmentioned
    for partition, p in mass.items():
        after[partition] += p - p * change
    return after


def observed(
    beliefs: Beliefs, evidence: Sequence[SlotEvidence], doubt: float
) -> tuple[Beliefs, int, float]:
    """Bayes' rule over (partition, reading) hypotheses. `doubt` weighs "none of the readings".

    Also gives the reading that best explains the likeliest partition, and its probability.
    """
    prior = beliefs.mass
    mass = {partition: p * doubt for partition, p in prior.items()}
    joints = []
    for weight, wanted, refused, unopposed, _ in evidence:
        want = beliefs.mask(wanted) if wanted else 0
        assent = beliefs.mask(unopposed) if unopposed else 0
        refuse = (refused and beliefs.mask(refused)) or -1
        slip = weight * WRONG_VALUE_PASSES
        joint = {
            partition: p * (weight if partition & assent == assent else slip)
            for partition, p in prior.items()
            if partition & want == want and partition & refuse != refuse
        }
        for partition, p in joint.items():
            mass[partition] += p
        joints.append(joint)
    total = sum(mass.values())
    top = max(mass, key=mass.__getitem__)
    support = [joint.get(top, 0.0) for joint in joints]
    reading = support.index(max(support))
    posterior = {partition: p / total for partition, p in mass.items()}
    chance = sum(joints[reading].values()) / total
    return Beliefs(beliefs.bits, beliefs.slots, posterior), reading, chance


def displaced(beliefs: Beliefs, newer: int, older: int) -> Beliefs:
    """Take the `older` bits out of each partition that has the `newer` one."""
    mass: Mass = {}
    for partition, p in beliefs.mass.items():
        kept = partition & ~older if partition & newer else partition
        mass[kept] = mass.get(kept, 0.0) + p
    return beliefs._replace(mass=mass)


def pruned(beliefs: Beliefs) -> Beliefs:
    ranked = sorted(beliefs.mass.items(), key=itemgetter(1), reverse=True)[:MAX_PARTITIONS]
    kept = [entry for entry in ranked if entry[1] >= MIN_BELIEF] or ranked
    total = sum([p for _, p in kept])
    return Beliefs(beliefs.bits, beliefs.slots, {partition: p / total for partition, p in kept})
