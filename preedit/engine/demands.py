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
        if isinstance(pattern, p.Words) and pattern.words.longest > 1 and guess:
            first = pattern.words.first_words
            return lambda sentence, at: sentence.lowers[at] in first or sentence.norms[at] in first
        found = None if _depends_on_place(pattern) else super().test(pattern, guess)
        if found is None:
            return lambda sentence, at: bool(guess)

        def patient(sentence: Sentence, at: int) -> bool:
            try:
                return found(sentence, at)
            except Explosion:  # the rule itself will be stopped, and named
                return bool(guess)

        return patient if isinstance(pattern, p.Regex) else found


def _depends_on_place(pattern: p.Pattern) -> bool:
    return isinstance(pattern, p.Attribute) and (
        pattern.name in ("in", "space") or (pattern.name == "kind" and "term" in pattern.values)
    )


def _gated(tests: dict[int, p.Pattern]) -> Iterator[tuple[p.Pattern, list[int]]]:
    """Groups of tests, each behind one regex that a word must match to pass any of them."""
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
