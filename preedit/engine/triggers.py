"""The ways in which a rule's match can begin."""

from typing import NamedTuple

from preedit.dsl import program as p
from preedit.dsl.wordlist import WordList
from preedit.engine.shape import Words, is_common, is_one_token, needed_words, rarest
from preedit.lang.language import Language

DEPTH = 4
_MOST_OPENINGS = 200

# What one token must be: one of some words, a word that passes a test, or past the last word.
Demand = Words | p.Pattern
END = p.Edge(is_start=False)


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
        self.openings = [*dict.fromkeys(map(self._lean, self._extend([Opening()], pattern)))]
        parts = [pattern, *(guard.condition for guard in program.guards)]
        self.needed = rarest((needed_words(part, language) for part in parts), language)

    def _lean(self, opening: Opening) -> Opening:
        """A test is run on every new word, which does not pay beside a rare word."""
        listed = [words_of(demand, self._language) for demand in opening.words]
        if all(not words or is_common(words, self._language) for words in listed):
            return opening
        pairs = zip(opening.words, listed, strict=True)
        return opening._replace(words=tuple(it if on or it == END else None for it, on in pairs))

    def _extend(self, openings: list[Opening], pattern: p.Pattern) -> list[Opening]:
        done = [it for it in openings if it.is_complete or len(it.words) >= DEPTH]
        growing = [it for it in openings if not it.is_complete and len(it.words) < DEPTH]
        grown = list(dict.fromkeys(self._grow(growing, pattern))) if growing else []
        if len(done) + len(grown) > _MOST_OPENINGS:
            grown = [it._replace(is_complete=True) for it in growing]
        return done + grown

    def _grow(self, openings: list[Opening], pattern: p.Pattern) -> list[Opening]:
        def adding(*words: Demand, is_complete: bool = False) -> list[Opening]:
            return [
                Opening((*it.words, *words)[:DEPTH], it.is_at_start, is_complete) for it in openings
            ]

        if _uncaptured(pattern) == p.AnyToken():
            return adding(None)
        if is_one_token(pattern):
            return adding(_uncaptured(pattern))
        match pattern:
            case p.Words(words):
                return [it for columns in _by_length(words) for it in adding(*columns)]
            case p.Edge(is_start=False):
                return adding(END, is_complete=True)
            case p.Edge():
                return [it if it.words else it._replace(is_at_start=True) for it in openings]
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
                for count in range(1, min(most, DEPTH) + 1):
                    openings = self._extend(openings, inner)
                    found += openings if count >= least else []
                return found + [it._replace(is_complete=True) for it in openings if most > DEPTH]
        return adding(is_complete=True)


def words_of(demand: Demand, language: Language) -> Words:
    """Those of which a token must be one to meet the demand."""
    return needed_words(demand, language) if isinstance(demand, p.Pattern) else demand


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
