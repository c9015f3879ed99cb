"""Tells which of many demands a word may meet, whatever surrounds it."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

import regex

from preedit.dsl import program as p
from preedit.engine.search import Explosion
from preedit.engine.tokentests import TokenTest, TokenTests
from preedit.engine.triggers import Demand, words_of
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence

_REGEXES_A_GATE = 50
_MAY_AFFECT_OTHERS = re.compile(r"\(\*|\(\?(?![:=!]|<[=!])")  # flags, names and recursion

_Tests = list[tuple[int, TokenTest]]  # each with the number of its demand


class Demands:
    """A demand that lists its words is tested only on those."""

    def __init__(self, demands: Sequence[Demand], language: Language) -> None:
        hopeful = partial(_WordTests(language).test, guess=True)
        self._by_word: dict[str, _Tests] = {}
        unlisted: dict[int, p.Pattern] = {}
        for number, demand in enumerate(demands):
            if words := words_of(demand, language):
                entry = number, hopeful(demand if isinstance(demand, p.Pattern) else p.AnyToken())
                for word in words:
                    self._by_word.setdefault(word, []).append(entry)
            elif isinstance(demand, p.Pattern):
                unlisted[number] = demand
        self._gated = [
            (hopeful(gate), [(number, hopeful(unlisted[number])) for number in group])
            for gate, group in _gated(unlisted)
        ]

    def met_by(self, sentence: Sentence, at: int) -> tuple[int, ...]:
        groups = [self._by_word.get(it, ()) for it in {sentence.lowers[at], sentence.norms[at]}]
        groups += [group for gate, group in self._gated if gate(sentence, at)]
        return tuple([number for group in groups for number, test in group if test(sentence, at)])


class _WordTests(TokenTests):
    """The guess also answers whatever depends on a word's neighbours."""

    def test(self, pattern: p.Pattern, guess: bool | None) -> TokenTest:
        match pattern:
            case p.Words(words) if guess and words.longest > 1:
                first = words.first_words
                return lambda s, at: s.lowers[at] in first or s.norms[at] in first
            case p.Attribute("kind", kinds) if "term" in kinds:  # it may be part of a longer one
                return lambda s, at: bool(guess) and (s.kind(at) != "punct" or "punct" in kinds)
        depends_on_place = isinstance(pattern, p.Attribute) and pattern.name in ("in", "space")
        found = None if depends_on_place else super().test(pattern, guess)
        if found is None:
            return lambda sentence, at: bool(guess)

        def patient(sentence: Sentence, at: int) -> bool:
            try:
                return found(sentence, at)
            except Explosion:  # the rule itself will be stopped, and named
                return bool(guess)

        return patient if isinstance(pattern, p.Regex) else found


def _gated(tests: dict[int, p.Pattern]) -> Iterator[tuple[p.Pattern, list[int]]]:
    """Groups of tests, each behind one that a word must pass to pass any of them."""
    groups: dict[p.Pattern, list[int]] = {}
    sources: dict[int, str] = {}
    for number, test in tests.items():
        if source := _leading_regex(test):
            sources[number] = source
        else:
            gate = _first_part(test) if isinstance(test, p.AllOf) else p.AnyToken()
            groups.setdefault(gate, []).append(number)
    yield from groups.items()
    numbers = list(sources)
    for start in range(0, len(numbers), _REGEXES_A_GATE):
        group = numbers[start : start + _REGEXES_A_GATE]
        # (?| numbers the groups of each choice from 1, so that \\1 keeps its meaning.
        yield p.Regex(regex.compile(f"(?|{'|'.join(map(sources.__getitem__, group))})")), group


def _first_part(test: p.Pattern) -> p.Pattern:
    return _first_part(test.patterns[0]) if isinstance(test, p.AllOf) else test


def _leading_regex(test: p.Pattern) -> str | None:
    first = _first_part(test)
    if not isinstance(first, p.Regex) or _MAY_AFFECT_OTHERS.search(first.pattern.pattern):
        return None
    return f"(?{'i' * bool(first.pattern.flags & regex.I)}:{first.pattern.pattern})"
