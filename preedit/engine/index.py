"""Finds where rules may match, for all of them at once, from their patterns' first words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_, or_

import regex

from preedit.dsl import program as p
from preedit.engine.tokentests import TokenTest, WordTests, word_class
from preedit.engine.triggers import DEPTH, Demand, Trigger
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence

_ANYWHERE = DEPTH  # the place of a word that must be somewhere in the sentence
_MOST_REMEMBERED = 100_000
_REGEXES_A_GATE = 50
_MAY_AFFECT_OTHERS = re.compile(r"\(\*|\(\?(?![:=!]|<[=!])")  # flags, names and recursion

_Row = tuple[int, ...]  # for each place, the openings that a word allows there


class TriggerIndex:
    """Each opening is a bit. A position keeps the bits that each of its next words allows."""

    def __init__(self, triggers: Sequence[Trigger], language: Language) -> None:
        self._owners: list[int] = []
        self._not_at_start = self._not_at_end = 0
        demands: dict[Demand, list[int]] = {None: [0] * (DEPTH + 1)}
        for owner, trigger in enumerate(triggers):
            is_at_end = trigger.reach_from_end in range(DEPTH + 1)
            for opening in trigger.openings:
                bit = 1 << len(self._owners)
                self._owners.append(owner)
                self._not_at_start |= 0 if opening.is_at_start else bit
                self._not_at_end |= 0 if is_at_end else bit
                padding = [None] * (DEPTH - len(opening.words))
                for place, demand in enumerate((*opening.words, *padding, trigger.needed)):
                    demands.setdefault(demand, [0] * (DEPTH + 1))[place] |= bit
        self._free = tuple(demands.pop(None))
        self._rows: list[_Row] = [tuple(row) for row in demands.values()]
        # By word, and by test: the numbers of the rows whose demand is met.
        self._by_word: dict[str, list[int]] = {}
        tests: dict[int, p.Pattern] = {}
        for number, demand in enumerate(demands):
            if isinstance(demand, frozenset):
                for word in demand:
                    self._by_word.setdefault(word, []).append(number)
            elif demand:
                tests[number] = demand

        def compiled(test: p.Pattern) -> TokenTest:
            return WordTests(language).test(test, True) or (lambda sentence, at: True)

        # Most tests ask only for a word's class, unless it is one that they name.
        named = {n: words for n, test in tests.items() if (words := _named_by(test)) is not None}
        self._named = frozenset[str]().union(*named.values())
        self._of_class = [(number, compiled(tests.pop(number))) for number in named]
        self._met_by_class: dict[object, list[int]] = {}
        self._tested = [
            (compiled(gate), [(number, compiled(tests[number])) for number in group])
            for gate, group in _gated(tests)
        ]
        self._allowed: dict[str, _Row] = {}
        self._joined: dict[tuple[int, ...], _Row] = {}
        self._owners_of: dict[int, tuple[int, ...]] = {}

    def _allowed_by(self, sentence: Sentence, at: int) -> _Row:
        if len(self._allowed) + len(self._owners_of) > _MOST_REMEMBERED:
            for memory in (self._allowed, self._joined, self._owners_of, self._met_by_class):
                memory.clear()
        met = [
            number
            for gate, tests in self._tested
            if gate(sentence, at)
            for number, test in tests
            if test(sentence, at)
        ]
        spellings = {sentence.lowers[at], sentence.norms[at]}
        met += self._met_in_class(sentence, at, spellings) if self._of_class else ()
        for word in spellings:
            met += self._by_word.get(word, ())
        # Most words are alike to the rules, and share one row.
        if (row := self._joined.get(key := tuple(met))) is None:
            columns = zip(self._free, *(self._rows[number] for number in met), strict=True)
            row = self._joined[key] = tuple(reduce(or_, column) for column in columns)
        self._allowed[sentence.keys[at]] = row
        return row

    def _met_in_class(self, sentence: Sentence, at: int, spellings: set[str]) -> list[int]:
        kin = word_class(sentence, at) if self._named.isdisjoint(spellings) else sentence.keys[at]
        if (met := self._met_by_class.get(kin)) is None:
            met = self._met_by_class[kin] = [n for n, test in self._of_class if test(sentence, at)]
        return met

    def starts(self, sentence: Sentence) -> dict[int, list[int]]:
        """By trigger, the positions at which its pattern may match."""
        known = self._allowed.get
        keys = enumerate(sentence.keys)
        rows = [known(key) or self._allowed_by(sentence, at) for at, key in keys]
        places = [*zip(*rows, *[self._free] * (DEPTH - 1), strict=True)]
        possible = reduce(or_, places[_ANYWHERE])
        first, last = sentence.body
        # By position, the openings that may lie that far from the sentence's edges.
        near_end = max(last - DEPTH, first + 1)
        limits = [possible] * (first + 1)
        limits += [possible & self._not_at_start & self._not_at_end] * (near_end - first - 1)
        limits += [possible & self._not_at_start] * (len(rows) - near_end)
        allowed: Iterable[int] = limits[: len(rows)]
        for place in range(DEPTH):
            allowed = map(and_, allowed, places[place][place:])
        found: dict[int, list[int]] = {}
        for at, bits in enumerate(allowed):
            if bits:
                for owner in self._owners_of.get(bits) or self._owners_for(bits):
                    found.setdefault(owner, []).append(at)
        return found

    def _owners_for(self, bits: int) -> tuple[int, ...]:
        rest, numbers = bits, set()
        while rest:
            numbers.add(self._owners[rest.bit_length() - 1])
            rest ^= 1 << (rest.bit_length() - 1)
        owners = self._owners_of[bits] = tuple(numbers)
        return owners


def _named_by(test: p.Pattern) -> frozenset[str] | None:
    """The words that a test lists, or None if it looks at more than those and the word's class."""
    match test:
        case p.Words(words):
            return words.first_words
        case p.OtherThan(inner):
            return _named_by(inner)
        case p.AllOf(parts) | p.OneOf(parts):
            sets = [words for words in map(_named_by, parts) if words is not None]
            return frozenset[str]().union(*sets) if len(sets) == len(parts) else None
        case p.AnyToken():
            return frozenset()
        case p.Attribute(name) if name != "text":
            return frozenset()
    return None


def _gated(tests: dict[int, p.Pattern]) -> Iterator[tuple[p.Pattern, list[int]]]:
    """Groups of tests, each behind one that a word must pass to pass any of them."""
    sources = {number: source for number, test in tests.items() if (source := _regex_in(test))}
    numbers = list(sources)
    while len(numbers) >= _REGEXES_A_GATE:
        group, numbers = numbers[:_REGEXES_A_GATE], numbers[_REGEXES_A_GATE:]
        # (?| numbers the groups of each choice from 1, so that \\1 keeps its meaning.
        yield p.Regex(regex.compile(f"(?|{'|'.join(map(sources.__getitem__, group))})")), group
    yield p.AnyToken(), [*numbers, *(number for number in tests if number not in sources)]


def _regex_in(test: p.Pattern) -> str | None:
    if isinstance(test, p.AllOf):
        return next(filter(None, map(_regex_in, test.patterns)), None)
    if not isinstance(test, p.Regex) or _MAY_AFFECT_OTHERS.search(test.pattern.pattern):
        return None
    return f"(?{'i' * bool(test.pattern.flags & regex.I)}:{test.pattern.pattern})"
