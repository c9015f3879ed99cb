"""Finds where rules may match, for all of them at once, from their patterns' first words."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from preedit.dsl import program as p
from preedit.dsl.wordlist import WordList
from preedit.engine.shape import Words, ends_sentence, is_one_token, longest, needed_words, rarest
from preedit.engine.tokentests import TokenTest, WordTests
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence

_DEPTH = 4
_ANYWHERE = _DEPTH  # the place of a word that must be somewhere in the sentence
_MOST_OPENINGS = 200
_MOST_REMEMBERED = 100_000

# What one token must be: one of some words, or a word that passes a test.
Demand = Words | p.Pattern
_Row = tuple[int, ...]  # for each place, the openings that a word allows there


class Opening(NamedTuple):
    """One way in which a match can begin."""

    words: tuple[Demand, ...] = ()
    is_at_start: bool = False
    is_complete: bool = False  # nothing is known of what follows


class Trigger:
    """What the index needs to know of one rule."""

    def __init__(self, program: p.Program, language: Language) -> None:
        self._language = language
        pattern = program.pattern
        self.openings = self._extend([Opening()], pattern)
        parts = [pattern, *(guard.condition for guard in program.guards)]
        self.needed = rarest((needed_words(part, language) for part in parts), language)
        self.reach_from_end = longest(pattern) if ends_sentence(pattern) else None

    def _extend(self, openings: list[Opening], pattern: p.Pattern) -> list[Opening]:
        done = [it for it in openings if it.is_complete or len(it.words) >= _DEPTH]
        growing = [it for it in openings if not it.is_complete and len(it.words) < _DEPTH]
        grown = list(dict.fromkeys(self._grow(growing, pattern))) if growing else []
        if len(done) + len(grown) > _MOST_OPENINGS:
            grown = [it._replace(is_complete=True) for it in growing]
        return done + grown

    def _grow(self, openings: list[Opening], pattern: p.Pattern) -> list[Opening]:
        def adding(*words: Demand, is_complete: bool = False) -> list[Opening]:
            return [
                Opening((*it.words, *words)[:_DEPTH], it.is_at_start, is_complete)
                for it in openings
            ]

        if is_one_token(pattern):
            return adding(needed_words(pattern, self._language) or _uncaptured(pattern))
        match pattern:
            case p.Words(words):
                return [it for columns in _by_length(words) for it in adding(*columns)]
            case p.Edge(is_start):
                return [
                    it._replace(is_at_start=it.is_at_start or (is_start and not it.words))
                    for it in openings
                ]
            case p.Capture(_, inner) | p.AllOf((inner, *_)):
                return self._extend(openings, inner)
            case p.OneOf(parts):
                single = p.OneOf(tuple(filter(is_one_token, parts)))
                ways = [part for part in parts if not is_one_token(part)] + [single] * bool(
                    single.patterns
                )
                return [it for way in ways for it in self._extend(openings, way)]
            case p.Series(parts):
                for part in parts:
                    openings = self._extend(openings, part)
                return openings
            case p.Repeat(inner, least, most):
                found = [] if least else list(openings)
                for count in range(1, min(most, _DEPTH) + 1):
                    openings = self._extend(openings, inner)
                    found += openings if count >= least else []
                return found + [it._replace(is_complete=True) for it in openings if most > _DEPTH]
        return adding(is_complete=True)


def _uncaptured(test: p.Pattern) -> p.Pattern:
    match test:
        case p.Capture(_, inner):
            return _uncaptured(inner)
        case p.AllOf(parts) | p.OneOf(parts):
            return type(test)(tuple(map(_uncaptured, parts)))
    return test


def _by_length(words: WordList) -> list[list[Words]]:
    """For each length of phrase, the words at each place."""
    groups: dict[int, list[tuple[str, ...]]] = {}
    for phrase in (phrase for phrases in words.by_first.values() for phrase in phrases):
        groups.setdefault(len(phrase.tokens), []).append(phrase.tokens)
    return [
        [frozenset(map(str.lower, column)) for column in zip(*group, strict=True)]
        for group in groups.values()
    ]


class TriggerIndex:
    """Each opening is a bit. A position keeps the bits that each of its next words allows."""

    def __init__(self, triggers: Sequence[Trigger], language: Language) -> None:
        self._owners: list[int] = []
        self._not_at_start = self._not_at_end = 0
        demands: dict[Demand, list[int]] = {None: [0] * (_DEPTH + 1)}
        for owner, trigger in enumerate(triggers):
            is_at_end = trigger.reach_from_end in range(_DEPTH + 1)
            for opening in trigger.openings:
                bit = 1 << len(self._owners)
                self._owners.append(owner)
                self._not_at_start |= 0 if opening.is_at_start else bit
                self._not_at_end |= 0 if is_at_end else bit
                padding = [None] * (_DEPTH - len(opening.words))
                for place, demand in enumerate((*opening.words, *padding, trigger.needed)):
                    demands.setdefault(demand, [0] * (_DEPTH + 1))[place] |= bit
        self._free = tuple(demands.pop(None))
        self._rows: list[_Row] = [tuple(row) for row in demands.values()]
        # By word, and by test: the numbers of the rows whose demand is met.
        self._by_word: dict[str, list[int]] = {}
        self._tested: list[tuple[int, TokenTest | None]] = []
        compiler = WordTests(language)
        for number, demand in enumerate(demands):
            if isinstance(demand, frozenset):
                for word in demand:
                    self._by_word.setdefault(word, []).append(number)
            elif demand:
                self._tested.append((number, compiler.test(demand, True)))
        self._allowed: dict[tuple[str, str], _Row] = {}
        self._joined: dict[tuple[int, ...], _Row] = {}
        self._owners_of: dict[int, tuple[int, ...]] = {}

    def _allowed_by(self, sentence: Sentence, at: int) -> _Row:
        if len(self._allowed) + len(self._owners_of) > _MOST_REMEMBERED:
            for memory in (self._allowed, self._joined, self._owners_of):
                memory.clear()
        met = [number for number, test in self._tested if not test or test(sentence, at)]
        for word in {sentence.lowers[at], sentence.norms[at]}:
            met += self._by_word.get(word, ())
        # Most words are alike to the rules, and share one row.
        if (row := self._joined.get(key := tuple(met))) is None:
            columns = zip(self._free, *(self._rows[number] for number in met), strict=True)
            row = self._joined[key] = tuple(reduce(or_, column) for column in columns)
        self._allowed[sentence.words[at], sentence.norms[at]] = row
        return row

    def starts(self, sentence: Sentence) -> dict[int, list[int]]:
        """By trigger, the positions at which its pattern may match."""
        known = self._allowed.get
        keys = enumerate(zip(sentence.words, sentence.norms, strict=True))
        rows = [known(key) or self._allowed_by(sentence, at) for at, key in keys]
        places = [*zip(*rows, *[self._free] * (_DEPTH - 1), strict=True)]
        possible = reduce(or_, places[_ANYWHERE])
        first, last = sentence.body
        # By position, the openings that may lie that far from the sentence's edges.
        near_end = max(last - _DEPTH, first + 1)
        limits = [possible] * (first + 1)
        limits += [possible & self._not_at_start & self._not_at_end] * (near_end - first - 1)
        limits += [possible & self._not_at_start] * (len(rows) - near_end)
        allowed: Iterable[int] = limits[: len(rows)]
        for place in range(_DEPTH):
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
