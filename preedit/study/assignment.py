"""Who sees which item, in which order and on which side."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random

# Raters shuffle within blocks, so that items complete roughly in the order that was drawn for
# the stopping rule.
BLOCK = 20


@dataclass
class Slot:
    item: int
    rater: int
    stratum: Hashable = None
    is_swapped: bool = False  # the pre-edited version comes first


def share_out(strata: Sequence[Hashable], raters: int, panel: int, random: Random) -> list[Slot]:
    """Each item goes to the raters with the least work so far, so panels keep mixing."""
    queue = sorted((0, random.random(), rater) for rater in range(raters))
    slots = []
    for item, stratum in enumerate(strata):
        for load, _, rater in [heapq.heappop(queue) for _ in range(panel)]:
            slots.append(Slot(item, rater, stratum))
            heapq.heappush(queue, (load + 1, random.random(), rater))
    return slots


def balance_sides(slots: Sequence[Slot], random: Random) -> None:
    """Sides come out even, to one in an odd count, per item, stratum, rater, and over all.

    Slots are paired off twice, by item and by rater, and partners take opposite sides. Two
    pairings form only paths and even cycles, so this always works out.
    """
    order = random.sample(range(len(slots)), len(slots))
    pairings = (
        _pair_off(order, lambda n: slots[n].item, lambda n: slots[n].stratum, lambda n: None),
        _pair_off(order, lambda n: (slots[n].rater, slots[n].stratum), lambda n: slots[n].rater),
    )
    placed: set[int] = set()
    for start in order:
        pending = [(start, random.random() < 0.5)]
        while pending:
            number, is_swapped = pending.pop()
            if number not in placed:
                placed.add(number)
                slots[number].is_swapped = is_swapped
                pending += [
                    (pairs[number], not is_swapped) for pairs in pairings if number in pairs
                ]


def _pair_off(numbers: list[int], *groupings: Callable[[int], Hashable]) -> dict[int, int]:
    """Partners within each group; those left over try the next, wider grouping."""
    partners: dict[int, int] = {}
    for group_of in groupings:
        waiting: dict[Hashable, int] = {}
        for number in numbers:
            other = waiting.pop(group_of(number), None)
            if other is None:
                waiting[group_of(number)] = number
            else:
                partners[number], partners[other] = other, number
        numbers = list(waiting.values())
    return partners


def by_rater(slots: Sequence[Slot]) -> dict[int, list[Slot]]:
    groups = defaultdict(list)
    for slot in slots:
        groups[slot.rater].append(slot)
    return groups


def own_order(slots: Sequence[Slot], checks: Sequence[Slot], random: Random) -> list[Slot]:
    """One rater's pairs, with the attention checks spread over them."""
    blocks = (slots[start : start + BLOCK] for start in range(0, len(slots), BLOCK))
    order = [slot for block in blocks for slot in random.sample(block, len(block))]
    for number, check in enumerate(random.sample(checks, len(checks))):
        order.insert(int((number + random.random()) / len(checks) * len(slots)) + number, check)
    return order
