"""Patterns as backtracking matchers."""

from collections.abc import Callable, Iterable, Iterator

from preedit.dsl import program as p
from preedit.engine.search import Captures, Search
from preedit.engine.tokentests import TokenTest, TokenTests, flip

# Gives each way in which a pattern matches from a position: where it ends, and the captures.
Step = tuple[int, Captures]
Matcher = Callable[[Search, int, Captures], Iterable[Step]]


class Patterns(TokenTests):
    def matcher(self, pattern: p.Pattern, guess: bool | None) -> Matcher:
        if test := self.test(pattern, guess):
            return _token(test)
        match pattern:
            case p.Words(words):
                return lambda search, at, captures: (
                    [
                        (at + len(phrase.tokens), captures)
                        for phrase in words.at(search.sentence, at)
                    ]
                    if at < search.end
                    else ()
                )
            case p.Edge(is_start=True):
                return lambda search, at, captures: (
                    ((at, captures),) if at <= search.sentence.body[0] else ()
                )
            case p.Edge():
                return lambda search, at, captures: (
                    ((at, captures),) if at >= search.sentence.body[1] else ()
                )
            case p.SameAs(name, is_echo):
                return _same_as(name, is_echo, guess)
            case p.Capture(name, inner):
                return _capture(name, self.matcher(inner, guess))
            case p.OtherThan(inner):
                return _other_than(self.matcher(inner, flip(guess)))
            case p.Repeat(inner):
                if test := self.test(inner, guess):
                    return _repeat_token(test, pattern)
                return _repeat(self.matcher(inner, guess), pattern)
            case p.OneOf(parts):
                return _one_of([self.matcher(part, guess) for part in parts])
            case p.AllOf(parts):
                return _all_of([self.matcher(part, guess) for part in parts])
        assert isinstance(pattern, p.Series)
        return _series([self.matcher(part, guess) for part in pattern.patterns])


def longest(pattern: p.Pattern) -> int:
    """An upper bound on the tokens that a pattern spans."""
    match pattern:
        case p.Words(words):
            return words.longest
        case p.Edge():
            return 0
        case p.SameAs():
            return p.MAX_REPEATS
        case p.Capture(_, inner):
            return longest(inner)
        case p.Repeat(inner, _, most):
            return longest(inner) * most
        case p.OneOf(parts) | p.AllOf(parts):
            return max(map(longest, parts))
        case p.Series(parts):
            return sum(map(longest, parts))
    return 1


def starts_sentence(pattern: p.Pattern) -> bool:
    match pattern:
        case p.Capture(_, inner) | p.Series((inner, *_)):
            return starts_sentence(inner)
    return pattern == p.Edge(is_start=True)


def _token(test: TokenTest) -> Matcher:
    def token(search: Search, at: int, captures: Captures) -> Iterable[Step]:
        return ((at + 1, captures),) if at < search.end and test(search.sentence, at) else ()

    return token


def _same_as(name: str, is_echo: bool, guess: bool | None) -> Matcher:
    def same_as(search: Search, at: int, captures: Captures) -> Iterator[Step]:
        if name not in captures:
            if guess and at < search.end:
                yield at + 1, captures
            return
        lowers = search.sentence.lowers
        wanted = lowers[slice(*captures[name])]
        if (is_echo or at == captures[name][0]) and lowers[at : at + len(wanted)] == wanted:
            yield at + len(wanted), captures

    return same_as


def _capture(name: str, inner: Matcher) -> Matcher:
    def capture(search: Search, at: int, captures: Captures) -> Iterator[Step]:
        for end, found in inner(search, at, captures):
            yield end, {**found, name: (at, end)}

    return capture


def _other_than(inner: Matcher) -> Matcher:
    def other_than(search: Search, at: int, captures: Captures) -> Iterator[Step]:
        if at < search.end and not any(inner(search, at, captures)):
            yield at + 1, captures

    return other_than


def _one_of(options: list[Matcher]) -> Matcher:
    def one_of(search: Search, at: int, captures: Captures) -> Iterator[Step]:
        for option in options:
            yield from option(search, at, captures)

    return one_of


def _all_of(parts: list[Matcher]) -> Matcher:
    def all_of(search: Search, at: int, captures: Captures) -> Iterator[Step]:
        for end, found in parts[0](search, at, captures):
            for part in parts[1:]:
                agreeing = [more for other, more in part(search, at, found) if other == end]
                if not agreeing:
                    break
                found = agreeing[0]
            else:
                yield end, found

    return all_of


def _series(parts: list[Matcher]) -> Matcher:
    def series(search: Search, at: int, captures: Captures) -> Iterator[Step]:
        stack = [iter(parts[0](search, at, captures))]
        while stack:
            if (step := next(stack[-1], None)) is None:
                stack.pop()
            elif len(stack) == len(parts):
                yield step
            else:
                search.spend()
                stack.append(iter(parts[len(stack)](search, *step)))

    return series


def _repeat_token(test: TokenTest, repeat: p.Repeat) -> Matcher:
    def repeat_token(search: Search, at: int, captures: Captures) -> list[Step]:
        end, limit = at, min(at + repeat.most, search.end)
        while end < limit and test(search.sentence, end):
            end += 1
        steps = [(stop, captures) for stop in range(at + repeat.least, end + 1)]
        return steps if repeat.is_shortest else steps[::-1]

    return repeat_token


def _repeat(inner: Matcher, repeat: p.Repeat) -> Matcher:
    def again(search: Search, at: int, captures: Captures, count: int = 0) -> Iterator[Step]:
        search.spend()
        if count < repeat.most:
            for end, found in inner(search, at, captures):
                if end > at or count < repeat.least:
                    yield from again(search, end, found, count + 1)
        if count >= repeat.least:
            yield at, captures

    return again
