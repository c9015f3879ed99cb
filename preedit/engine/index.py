"""Finds where rules may match, for all of them at once, from their patterns' first words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from preedit.engine.demands import Demands
from preedit.engine.triggers import DEPTH, END, Demand, Trigger
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence

_ANYWHERE = DEPTH  # the place of a word that must be somewhere in the sentence
_MOST_REMEMBERED = 100_000

_Row = tuple[int, ...]  # for each place, the openings that a word allows there


class TriggerIndex:
    """Each opening is a bit. A position keeps the bits that each of its next words allows."""

    def __init__(self, triggers: Sequence[Trigger], language: Language) -> None:
        self._owners: list[int] = []
        self._not_at_start = 0
        rows: dict[Demand, list[int]] = {it: [0] * (DEPTH + 1) for it in (None, END)}
        for owner, trigger in enumerate(triggers):
            for opening in trigger.openings:
                bit = 1 << len(self._owners)
                self._owners.append(owner)
                self._not_at_start |= 0 if opening.is_at_start else bit
                padding = [None] * (DEPTH - len(opening.words))
                for place, demand in enumerate((*opening.words, *padding, trigger.needed)):
                    rows.setdefault(demand, [0] * (DEPTH + 1))[place] |= bit
        self._free, self._end = tuple(rows.pop(None)), tuple(rows.pop(END))
        self._rows, self._demands = [*rows.values()], Demands([*rows], language)
        self._allowed: dict[str, _Row] = {}
        # Most words are alike to the rules, and so are most positions.
        self._joined = lru_cache(_MOST_REMEMBERED)(self._join)
        self._owners_of = lru_cache(_MOST_REMEMBERED)(self._find_owners)

    def starts(self, sentence: Sentence) -> dict[int, list[int]]:
        """By trigger, the positions at which its pattern may match."""
        known, keys = self._allowed.get, enumerate(sentence.keys)
        rows = [known(key) or self._allowed_by(sentence, at) for at, key in keys]
        first, last = sentence.body
        tail = [tuple(map(or_, row, self._end)) for row in (*rows[last:], self._free)]
        places = [*zip(*rows[:last], *tail, *[self._free] * DEPTH, strict=True)]
        possible = reduce(or_, places[_ANYWHERE])
        limits = [possible] * (first + 1) + [possible & self._not_at_start] * len(rows)
        allowed: Iterable[int] = limits[: len(rows)]
        for place in range(DEPTH):
            allowed = map(and_, allowed, places[place][place:])
        found: dict[int, list[int]] = {}
        for at, bits in enumerate(allowed):
            if bits:
                for owner in self._owners_of(bits):
                    found.setdefault(owner, []).append(at)
        return found

    def _allowed_by(self, sentence: Sentence, at: int) -> _Row:
        if len(self._allowed) > _MOST_REMEMBERED:
            self._allowed.clear()
        row = self._allowed[sentence.keys[at]] = self._joined(self._demands.met_by(sentence, at))
        return row

    def _join(self, met: tuple[int, ...]) -> _Row:
        columns = zip(self._free, *(self._rows[number] for number in met), strict=True)
        return tuple(reduce(or_, column) for column in columns)

    def _find_owners(self, bits: int) -> tuple[int, ...]:
        numbers = set()
        while bits:
            numbers.add(self._owners[bits.bit_length() - 1])
            bits ^= 1 << (bits.bit_length() - 1)
        return tuple(numbers)
