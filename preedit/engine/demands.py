"""Tells which of many demands a word may meet, whatever surrounds it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import regex

from preedit.dsl import program as p
from preedit.engine.search import Explosion
from preedit.engine.tokentests import TokenTest, TokenTests
from preedit.engine.triggers import END, Demand, words_of
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence, case_of, kind_of

_REGEXES_A_GATE = 50
_MAY_AFFECT_OTHERS = re.compile(r"\(\*|\(\?(?![:=!]|<[=!])")  # flags, names and recursion

_Tests = list[tuple[int, TokenTest]]  # each with the number of its demand


class Demands:
    """A word is tested only for the demands that list it, and those that its class leaves open."""

    def __init__(self, demands: Sequence[Demand], language: Language) -> None:
        by_word, by_class = _WordTests(language), _ClassTests(language)
        self._listing: dict[str, _Tests] = {}
        unlisted: dict[int, p.Pattern] = {}
        for number, demand in enumerate(demands):
            if words := words_of(demand, language):
                test = by_word.test(demand if isinstance(demand, p.Pattern) else p.AnyToken(), True)
                for word in words:
                    self._listing.setdefault(word, []).append((number, test))
            elif isinstance(demand, p.Pattern) and demand != END:
                unlisted[number] = demand
        self._gated = [
            (by_word.test(gate, True), [(n, by_word.test(unlisted.pop(n), True)) for n in group])
            for gate, group in _gates(unlisted)
        ]
        self._unlisted = [(n, by_word.test(it, True)) for n, it in unlisted.items()]
        self._bounds = [
            (by_class.test(it, False), by_class.test(it, True)) for it in unlisted.values()
        ]
        self._named = by_class.named
        self._by_class: dict[object, tuple[list[int], _Tests]] = {}

    def met_by(self, sentence: Sentence, at: int) -> tuple[int, ...]:
        spellings = {sentence.lowers[at], sentence.norms[at]}
        is_named = not self._named.isdisjoint(spellings)
        met, tests = ([], self._unlisted) if is_named else self._in_class(sentence, at)
        listed = [self._listing.get(word, ()) for word in spellings]
        gated = [group for gate, group in self._gated if gate(sentence, at)]
        return *met, *[n for n, test in chain(tests, *listed, *gated) if test(sentence, at)]

    def _in_class(self, sentence: Sentence, at: int) -> tuple[list[int], _Tests]:
        """The demands that all words of this one's class meet, and those that some may."""
        if (kin := _class_of(sentence, at)) not in self._by_class:
            met, doubtful = [], []
            for (number, test), (must, may) in zip(self._unlisted, self._bounds, strict=True):
                if must(sentence, at):
                    met.append(number)
                elif may(sentence, at):
                    doubtful.append((number, test))
            self._by_class[kin] = met, doubtful
        return self._by_class[kin]


def _class_of(sentence: Sentence, index: int) -> object:
    """Equal for words that no test of `kind`, `case`, `form` or `known` tells apart."""
    word, norm, language = sentence.words[index], sentence.norms[index], sentence.language
    tags = language.dictionary.tags_by_form.get
    return (
        (kind_of(word), case_of(word), tags(sentence.lowers[index]), tags(norm)),
        (norm in language.speller.counts.words, norm.isalpha(), norm in language.dictionary.names),
    )


class _WordTests(TokenTests):
    """The guess also answers whatever depends on a word's neighbours."""

    def test(self, pattern: p.Pattern, guess: bool | None) -> TokenTest:
        if isinstance(pattern, p.Words) and pattern.words.longest > 1 and guess:
            first = pattern.words.first_words
            return lambda sentence, at: sentence.lowers[at] in first or sentence.norms[at] in first
        found = None if self._is_guessed(pattern) else super().test(pattern, guess)
        if found is None:
            return lambda sentence, at: bool(guess)

        def patient(sentence: Sentence, at: int) -> bool:
            try:
                return found(sentence, at)
            except Explosion:  # the rule itself will be stopped, and named
                return bool(guess)

        return patient if isinstance(pattern, p.Regex) else found

    def _is_guessed(self, pattern: p.Pattern) -> bool:
        return isinstance(pattern, p.Attribute) and (
            pattern.name in ("in", "space") or (pattern.name == "kind" and "term" in pattern.values)
        )


class _ClassTests(_WordTests):
    """Give one answer for all words of a class, other than those that the tests have `named`."""

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self.named: set[str] = set()

    def test(self, pattern: p.Pattern, guess: bool | None) -> TokenTest:
        for part in pattern.patterns if isinstance(pattern, p.OneOf) else [pattern]:
            self.named.update(words_of(part, self.language) or ())
        return super().test(pattern, guess)

    def _is_guessed(self, pattern: p.Pattern) -> bool:
        return isinstance(pattern, p.Regex) or super()._is_guessed(pattern)


def _gates(tests: dict[int, p.Pattern]) -> Iterator[tuple[p.Pattern, list[int]]]:
    """Groups of tests, each behind one regex that a word must match to pass any of them."""
    sources = {number: source for number, test in tests.items() if (source := _regex_in(test))}
    numbers = list(sources)
    while len(numbers) >= _REGEXES_A_GATE:
        group, numbers = numbers[:_REGEXES_A_GATE], numbers[_REGEXES_A_GATE:]
        # (?| numbers the groups of each choice from 1, so that \\1 keeps its meaning.
        yield p.Regex(regex.compile(f"(?|{'|'.join(map(sources.__getitem__, group))})")), group


def _regex_in(test: p.Pattern) -> str | None:
    if isinstance(test, p.AllOf):
        return next(filter(None, map(_regex_in, test.patterns)), None)
    if not isinstance(test, p.Regex) or _MAY_AFFECT_OTHERS.search(test.pattern.pattern):
        return None
    return f"(?{'i' * bool(test.pattern.flags & regex.I)}:{test.pattern.pattern})"
