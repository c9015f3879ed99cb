"""Patterns as backtracking matchers.

Each part is compiled together with the `rest` that follows it, and calls that for every way in
which it matches. The first call to return True ends the search.
"""

from collections.abc import Callable

from preedit.dsl import program as p
from preedit.dsl.wordlist import WordList
from preedit.engine.search import Captures, Search
from preedit.engine.shape import is_one_token
from preedit.engine.tokentests import TokenTest, TokenTests, flip

# What to do with a match's end and captures, where that is known only at run time.
Then = Callable[[int, Captures], bool]
Matcher = Callable[[Search, int, Captures, Then], bool]


def hand_over(search: Search, at: int, captures: Captures, then: Then) -> bool:
    return then(at, captures)


def any_end(end: int, captures: Captures) -> bool:
    return True


class Patterns(TokenTests):
    def matcher(self, pattern: p.Pattern, guess: bool | None, rest: Matcher = hand_over) -> Matcher:
        if test := self.test(pattern, guess):
            return _token(test, rest)
        match pattern:
            case p.Words(words):
                return _phrases(words, rest)
            case p.Edge(is_start):
                return _edge(is_start, rest)
            case p.SameAs(name, is_echo):
                return _same_as(name, is_echo, guess, rest)
            case p.Capture(name, inner) if is_one_token(inner):
                return self.matcher(inner, guess, _capture_last(name, rest))
            case p.Capture(name, inner):
                return _capture(name, self.matcher(inner, guess), rest)
            case p.OtherThan(inner):
                return _other_than(self.matcher(inner, flip(guess)), rest)
            case p.Repeat(inner):
                if test := self.test(inner, guess):
                    return _repeat_token(test, pattern, rest)
                if (pattern.least, pattern.most) == (0, 1) and is_one_token(inner):
                    return _one_of([self.matcher(inner, guess, rest), rest])
                return _repeat(self.matcher(inner, guess), pattern, rest)
            case p.OneOf(parts):
                return _one_of(
                    [self.matcher(part, guess, rest) for part in self.merged(parts, p.OneOf)]
                )
            case p.AllOf(parts):
                return _all_of(
                    [self.matcher(it, guess) for it in self.merged(parts, p.AllOf)], rest
                )
        assert isinstance(pattern, p.Series)
        for part in reversed(pattern.patterns):
            rest = self.matcher(part, guess, rest)
        return rest


def _token(test: TokenTest, rest: Matcher) -> Matcher:
    def token(search: Search, at: int, captures: Captures, then: Then) -> bool:
        return (
            at < search.end and test(search.sentence, at) and rest(search, at + 1, captures, then)
        )

    return token


def _phrases(words: WordList, rest: Matcher) -> Matcher:
    first = words.first_words

    def phrases(search: Search, at: int, captures: Captures, then: Then) -> bool:
        sentence = search.sentence
        if at < search.end and (sentence.lowers[at] in first or sentence.norms[at] in first):
            search.spend()
            for phrase in words.at(sentence, at):
                if rest(search, at + len(phrase.tokens), captures, then):
                    return True
        return False

    return phrases


def _edge(is_start: bool, rest: Matcher) -> Matcher:
    def edge(search: Search, at: int, captures: Captures, then: Then) -> bool:
        start, end = search.sentence.body
        return (at <= start if is_start else at >= end) and rest(search, at, captures, then)

    return edge


def _same_as(name: str, is_echo: bool, guess: bool | None, rest: Matcher) -> Matcher:
    def same_as(search: Search, at: int, captures: Captures, then: Then) -> bool:
        if name not in captures:
            return bool(guess) and at < search.end and rest(search, at + 1, captures, then)
        (start, end), lowers = captures[name], search.sentence.lowers
        stop = at + end - start
        is_same = (is_echo or at == start) and lowers[at:stop] == lowers[start:end]
        return is_same and rest(search, stop, captures, then)

    return same_as


def _capture_last(name: str, rest: Matcher) -> Matcher:
    def capture_last(search: Search, at: int, captures: Captures, then: Then) -> bool:
        return rest(search, at, {**captures, name: (at - 1, at)}, then)

    return capture_last


def _capture(name: str, inner: Matcher, rest: Matcher) -> Matcher:
    def capture(search: Search, at: int, captures: Captures, then: Then) -> bool:
        return inner(
            search,
            at,
            captures,
            lambda end, found: rest(search, end, {**found, name: (at, end)}, then),
        )

    return capture


def _other_than(inner: Matcher, rest: Matcher) -> Matcher:
    def other_than(search: Search, at: int, captures: Captures, then: Then) -> bool:
        is_other = at < search.end and not inner(search, at, captures, any_end)
        return is_other and rest(search, at + 1, captures, then)

    return other_than


def _one_of(options: list[Matcher]) -> Matcher:
    def one_of(search: Search, at: int, captures: Captures, then: Then) -> bool:
        search.spend()
        for option in options:
            if option(search, at, captures, then):
                return True
        return False

    return one_of


def _all_of(parts: list[Matcher], rest: Matcher) -> Matcher:
    first, *others = parts

    def all_of(search: Search, at: int, captures: Captures, then: Then) -> bool:
        def agree(end: int, found: Captures) -> bool:
            def keep(other: int, more: Captures) -> bool:
                nonlocal found
                found = more if other == end else found
                return other == end

            for part in others:
                if not part(search, at, found, keep):
                    return False
            return rest(search, end, found, then)

        return first(search, at, captures, agree)

    return all_of


def _repeat_token(test: TokenTest, repeat: p.Repeat, rest: Matcher) -> Matcher:
    least, most, is_shortest = repeat.least, repeat.most, repeat.is_shortest

    def repeat_token(search: Search, at: int, captures: Captures, then: Then) -> bool:
        end = at
        while end < search.end and end - at < most and test(search.sentence, end):
            end += 1
        if end == at:
            return not least and rest(search, at, captures, then)
        stops = range(at + least, end + 1)
        for stop in stops if is_shortest else reversed(stops):
            search.spend()
            if rest(search, stop, captures, then):
                return True
        return False

    return repeat_token


def _repeat(inner: Matcher, repeat: p.Repeat, rest: Matcher) -> Matcher:
    least, most = repeat.least, repeat.most

    def again(search: Search, at: int, captures: Captures, then: Then, count: int = 0) -> bool:
        def once_more(end: int, found: Captures) -> bool:
            return (end > at or count < least) and again(search, end, found, then, count + 1)

        search.spend()
        if count < most and inner(search, at, captures, once_more):
            return True
        return count >= least and rest(search, at, captures, then)

    return again
