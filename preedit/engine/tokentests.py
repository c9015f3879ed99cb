"""Tests of a single token."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import attrgetter

from preedit.dsl import program as p
from preedit.engine.search import Explosion
from preedit.engine.shape import PARSE_COLUMNS, shared_forms
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence, case_of, kind_of
from preedit.markup import markers

TokenTest = Callable[[Sentence, int], bool]

_REGEX_SECONDS = 1.0


class TokenTests:
    """Compiles tests. A `guess` other than None is the answer where only a parse could tell."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def test(self, pattern: p.Pattern, guess: bool | None) -> TokenTest | None:
        """None where the pattern is more than a test of one token."""
        match pattern:
            case p.AnyToken():
                return lambda sentence, index: True
            case p.Words(words) if words.longest == 1:
                if words.is_plain:
                    return _spelt_as(words.first_words)
                return lambda sentence, index: bool(words.at(sentence, index))
            case p.Lemma(lemma):
                return self._lemma(lemma, guess)
            case p.Attribute(name, values):
                return self._attribute(name, values, guess)
            case p.Regex():
                return _regex(pattern)
            case p.OtherThan(inner):
                if opposite := self.test(inner, flip(guess)):
                    return lambda sentence, index: not opposite(sentence, index)
            case p.AllOf(parts) | p.OneOf(parts):
                return self._combined(parts, isinstance(pattern, p.AllOf), guess)
        return None

    def merged(
        self, options: Iterable[p.Pattern], join: type[p.OneOf | p.AllOf]
    ) -> list[p.Pattern]:
        """The same parts, with each run of tests of one token as one."""
        choices: list[p.Pattern] = []
        for is_test, run in groupby(options, lambda option: bool(self.test(option, None))):
            parts = tuple(run)
            choices += [join(parts)] if is_test else parts
        return choices

    def _combined(
        self, parts: tuple[p.Pattern, ...], needs_all: bool, guess: bool | None
    ) -> TokenTest | None:
        tests, plain = [], []
        for part in parts:
            if not needs_all and isinstance(part, p.Words) and part.words.is_plain:
                plain.append(part.words.first_words)
            elif test := self.test(part, guess):
                tests.append(test)
            else:
                return None
        if plain:
            tests.insert(0, _spelt_as(frozenset().union(*plain)))
        return _combine(tests, needs_all)

    def _lemma(self, lemma: str, guess: bool | None) -> TokenTest:
        dictionary = self.language.dictionary
        forms = frozenset(dictionary.forms_of(lemma))
        shared = shared_forms(lemma, self.language)

        def has_lemma(sentence: Sentence, index: int) -> bool:
            norm = sentence.norms[index]
            if norm not in shared:
                return norm in forms
            if guess is not None:
                return guess
            assert sentence.parse
            tag = sentence.parse.tags[index]
            if not norm[0].isalpha():
                return any(reading.tag == tag for reading in dictionary.readings(norm))
            return lemma in dictionary.lemmas(norm, tag)

        return has_lemma

    def _attribute(self, name: str, values: frozenset[str], guess: bool | None) -> TokenTest:
        if name in PARSE_COLUMNS:
            if guess is not None:
                return lambda sentence, index: guess
            column = attrgetter(PARSE_COLUMNS[name])
            return lambda sentence, index: column(sentence)[index] in values
        if name == "form":
            return _has_form(self.language.dictionary.tags_by_form, values)
        if name == "known":
            return _known(self.language, values)
        if name == "text":
            return lambda sentence, index: sentence.words[index] in values
        if name == "kind" and "term" in values:
            return lambda sentence, i: kind_of(sentence.words[i]) in values or sentence.is_term(i)
        if name == "kind":
            return lambda sentence, index: kind_of(sentence.words[index]) in values
        if name == "case":
            return lambda sentence, index: case_of(sentence.words[index]) in values
        if name == "in":
            return _combine([_inside(value) for value in values], needs_all=False)
        return _combine([_spaced(side == "after") for side in values], needs_all=False)


def flip(guess: bool | None) -> bool | None:
    return None if guess is None else not guess


def _spelt_as(words: frozenset[str]) -> TokenTest:
    return lambda sentence, i: sentence.lowers[i] in words or sentence.norms[i] in words


def _has_form(tags_by_form: dict[str, frozenset[str]], tags: frozenset[str]) -> TokenTest:
    def has_form(sentence: Sentence, index: int) -> bool:
        lower, norm = sentence.lowers[index], sentence.norms[index]
        return not tags.isdisjoint(tags_by_form.get(lower, ())) or (
            norm != lower and not tags.isdisjoint(tags_by_form.get(norm, ()))
        )

    return has_form


def _inside(enclosure: str) -> TokenTest:
    return lambda sentence, index: sentence.is_inside(index, enclosure)


def _spaced(is_after: bool) -> TokenTest:
    return lambda sentence, index: bool(sentence.gaps[index + is_after].strip(markers.TAGS))


def _combine(tests: list[TokenTest], needs_all: bool) -> TokenTest:
    if len(tests) < 2:
        return tests[0] if tests else lambda sentence, index: needs_all
    half = len(tests) // 2
    a, b = _combine(tests[:half], needs_all), _combine(tests[half:], needs_all)
    if needs_all:
        return lambda sentence, index: a(sentence, index) and b(sentence, index)
    return lambda sentence, index: a(sentence, index) or b(sentence, index)


def _known(language: Language, values: frozenset[str]) -> TokenTest:
    """Only a word of letters is either known or unknown."""
    words = language.speller.words
    answers = {value == "yes" for value in values - {"name"}}
    names = language.dictionary.names if "name" in values else frozenset()

    def known(sentence: Sentence, index: int) -> bool:
        norm = sentence.norms[index]
        return ((norm in words) in answers and norm.isalpha()) or norm in names

    return known


def _regex(test: p.Regex) -> TokenTest:
    fullmatch = test.pattern.fullmatch

    def matches(sentence: Sentence, index: int) -> bool:
        word = sentence.words[index]
        if not word.isascii() and markers.MARKER_RUN.search(word):
            return False
        try:
            return fullmatch(word, timeout=_REGEX_SECONDS) is not None
        except TimeoutError:
            raise Explosion from None

    return matches
