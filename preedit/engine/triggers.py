"""Finds where rules may match, for all of them at once, from their patterns' first words."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from preedit.dsl import program as p
from preedit.dsl.wordlist import WordList
from preedit.engine.tokentests import TokenTest, WordTests
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence

_DEPTH = 4
_MOST_OPENINGS = 200

_MOST_REMEMBERED = 200_000

Words = frozenset[str] | None  # None: any word may do
# What one token must be: one of some words, or a word that passes a test.
Demand = Words | p.Pattern


class Opening(NamedTuple):
    """One way in which a match can begin."""

    words: tuple[Demand, ...] = ()
    is_at_start: bool = False
    is_complete: bool = False  # nothing is known of what follows


class Trigger:
    """What the index needs to know of one pattern."""

    def __init__(self, pattern: p.Pattern, language: Language) -> None:
        self._language = language
        self.openings = self._extend([Opening()], pattern)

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

        if _is_one_token(pattern):
            return adding(self._words(pattern) or _uncaptured(pattern))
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
                single = p.OneOf(tuple(filter(_is_one_token, parts)))
                ways = [part for part in parts if not _is_one_token(part)] + [single] * bool(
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

    def _words(self, test: p.Pattern) -> Words:
        match test:
            case p.Words(words):
                return frozenset(words.by_first)
            case p.Lemma(lemma):
                return frozenset(self._language.dictionary.forms_of(lemma))
            case p.Attribute("form", tags):
                return self._language.dictionary.forms_tagged(tags)
            case p.Attribute("text", values):
                return frozenset(value.lower().replace("’", "'") for value in values)
            case p.Capture(_, inner):
                return self._words(inner)
            case p.AllOf(parts):
                return min(filter(None, map(self._words, parts)), key=len, default=None)
            case p.OneOf(parts):
                sets = [self._words(part) for part in parts]
                return None if None in sets else frozenset().union(*filter(None, sets))
        return None


def _is_one_token(pattern: p.Pattern) -> bool:
    match pattern:
        case p.Words(words):
            return words.longest == 1
        case p.Capture(_, inner):
            return _is_one_token(inner)
        case p.AllOf(parts) | p.OneOf(parts):
            return all(map(_is_one_token, parts))
    return isinstance(pattern, p.Lemma | p.Attribute | p.Regex | p.AnyToken | p.OtherThan)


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
        self._language = language
        self._owners: list[int] = []
        self._anywhere = 0
        # For each demand, the bits that make it, at each place.
        demands: dict[Demand, list[int]] = {None: [0] * _DEPTH}
        for owner, trigger in enumerate(triggers):
            for opening in trigger.openings:
                bit = 1 << len(self._owners)
                self._owners.append(owner)
                self._anywhere |= 0 if opening.is_at_start else bit
                for place, demand in enumerate((*opening.words, *[None] * _DEPTH)[:_DEPTH]):
                    demands.setdefault(demand, [0] * _DEPTH)[place] |= bit
        self._free = demands.pop(None)
        self._by_word: dict[str, list[list[int]]] = {}
        self._tested: list[tuple[TokenTest | None, list[int]]] = []
        compiler = WordTests(language)
        for demand, bits in demands.items():
            if isinstance(demand, frozenset):
                for word in demand:
                    self._by_word.setdefault(word, []).append(bits)
            elif demand:
                self._tested.append((compiler.test(demand, True), bits))
        self._allowed: dict[tuple[str, str], tuple[int, ...]] = {}
        self._owners_of: dict[int, tuple[int, ...]] = {}

    def _allowed_by(self, sentence: Sentence, at: int) -> tuple[int, ...]:
        met = [self._free, *(bits for test, bits in self._tested if not test or test(sentence, at))]
        for word in {sentence.lowers[at], sentence.norms[at]}:
            met += self._by_word.get(word, ())
        if len(self._allowed) + len(self._owners_of) > _MOST_REMEMBERED:
            self._allowed.clear()
            self._owners_of.clear()
        allowed = tuple(reduce(or_, column) for column in zip(*met, strict=True))
        self._allowed[sentence.words[at], sentence.norms[at]] = allowed
        return allowed

    def starts(self, sentence: Sentence) -> dict[int, list[int]]:
        """By trigger, the positions at which its pattern may match."""
        known = self._allowed.get
        keys = enumerate(zip(sentence.words, sentence.norms, strict=True))
        rows = [known(key) or self._allowed_by(sentence, at) for at, key in keys]
        rows += [tuple(self._free)] * (_DEPTH - 1)
        found: dict[int, list[int]] = {}
        edge = sentence.body[0]
        for at, (a, b, c, d) in enumerate(zip(rows, rows[1:], rows[2:], rows[3:], strict=False)):
            if bits := a[0] & b[1] & c[2] & d[3] & (self._anywhere if at > edge else -1):
                for owner in self._owners_for(bits):
                    found.setdefault(owner, []).append(at)
        return found

    def _owners_for(self, bits: int) -> tuple[int, ...]:
        if (owners := self._owners_of.get(bits)) is None:
            rest, numbers = bits, set()
            while rest:
                numbers.add(self._owners[rest.bit_length() - 1])
                rest ^= 1 << (rest.bit_length() - 1)
            owners = self._owners_of[bits] = tuple(numbers)
        return owners


def ends_sentence(pattern: p.Pattern) -> bool:
    return isinstance(pattern, p.Series) and p.Edge(is_start=False) in pattern.patterns
