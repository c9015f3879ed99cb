"""Conditions as searches. Like patterns, each calls the `rest` for every way in which it holds."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, repeat

from preedit.dsl import program as p
from preedit.engine.patterns import Patterns
from preedit.engine.search import Captures, Search
from preedit.engine.shape import (
    binds,
    depends_on_sentence_alone,
    longest,
    needed_words,
    starts_sentence,
)
from preedit.engine.tokentests import TokenTest, flip
from preedit.lang.language import Language
from preedit.lang.sentence import Parse, Span

Solver = Callable[[Search, Captures], bool]
# None where a capture is not bound, or where only a parse could tell.
Finder = Callable[[Search, Captures], Span | None]

_OPERATORS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def accept(search: Search, captures: Captures) -> bool:
    search.spend(100)  # a rewrite that abstains is dear
    return search.accept(captures)


def _holds(search: Search, captures: Captures) -> bool:
    return True


class Conditions(Patterns):
    def solver(self, condition: p.Condition, guess: bool | None, rest: Solver = _holds) -> Solver:
        if isinstance(condition, p.And):
            return self.all_of(condition.conditions, guess, rest)
        # Holding in a second way with the same captures would only repeat the work of the rest.
        if rest is not _holds and not binds(condition):
            return _every([self.solver(condition, guess), rest])
        match condition:
            case p.Not(inner):
                opposite = self.solver(inner, flip(guess))
                return lambda search, captures: not opposite(search, captures)
            case p.Or(parts):
                return self._any_of(parts, guess, rest)
            case p.Call():
                return self._call(condition, guess)
            case p.Test() if depends_on_sentence_alone(condition):
                return _once_a_sentence(self._test(condition, guess, rest))
            case p.Test():
                return self._test(condition, guess, rest)
            case p.Related():
                return self._related(condition, guess, rest)
            case p.Order():
                return self._order(condition, guess)
        return self._compare(condition, guess)

    def all_of(self, parts: Sequence[p.Condition], guess: bool | None, rest: Solver) -> Solver:
        for is_binding, run in groupby(reversed(parts), binds):
            if is_binding:
                for part in run:
                    rest = self.solver(part, guess, rest)
            else:
                rest = _every([*(self.solver(part, guess) for part in reversed([*run])), rest])
        return rest

    def _any_of(self, parts: Sequence[p.Condition], guess: bool | None, rest: Solver) -> Solver:
        options = [
            (
                needed_words(it, self.language),
                binds(it),
                self.solver(it, guess, rest if binds(it) else _holds),
            )
            for it in parts
        ]

        def any_of(search: Search, captures: Captures) -> bool:
            search.spend()
            has_held_as_is, vocabulary = False, search.sentence.vocabulary
            for needed, is_binding, option in options:
                if needed and needed.isdisjoint(vocabulary):
                    continue
                if is_binding:
                    if option(search, captures):
                        return True
                elif not has_held_as_is and option(search, captures):
                    if rest(search, captures):
                        return True
                    has_held_as_is = True
            return False

        return any_of

    def _finder(self, stretch: p.Stretch, guess: bool | None) -> Finder:
        name = stretch.name
        if name == p.SENTENCE:
            return lambda search, captures: (search.start, search.end)
        if not stretch.arguments:
            return lambda search, captures: captures.get(name)
        first, last = (self._finder(stretch.arguments[index], guess) for index in (0, -1))

        def find(search: Search, captures: Captures) -> Span | None:
            a = first(search, captures)
            b = last(search, captures) if name == "between" else a
            if a is None or b is None:
                return None
            if name == "before":
                return search.start, a[0]
            if name == "after":
                return a[1], max(search.end, a[1])
            if name == "between":
                a, b = sorted((a, b))
                return a[1], max(a[1], b[0])
            if guess is not None or a[0] == a[1]:
                return None
            parse = search.sentence.parse
            assert parse
            below = list(_reachable(parse, _top(parse, a), frozenset(), False, "*"))
            return min(below), max(below) + 1

        return find

    def _order(self, order: p.Order, guess: bool | None) -> Solver:
        first, second = self._finder(order.first, guess), self._finder(order.second, guess)

        def is_before(search: Search, captures: Captures) -> bool:
            a, b = first(search, captures), second(search, captures)
            return a[1] <= b[0] if a and b else bool(guess)

        return is_before

    def _counter(
        self, side: p.Number, guess: bool | None
    ) -> Callable[[Search, Captures], int | None]:
        if isinstance(side, int):
            return lambda search, captures: side
        if isinstance(side, p.Noise):
            return lambda search, captures: search.sentence.noise
        find = self._finder(side, guess)

        def count(search: Search, captures: Captures) -> int | None:
            span, before = find(search, captures), search.sentence.words_before
            return before[span[1]] - before[span[0]] if span else None

        return count

    def _compare(self, compare: p.Compare, guess: bool | None) -> Solver:
        left, right = self._counter(compare.left, guess), self._counter(compare.right, guess)
        operation = _OPERATORS[compare.operator]

        def compares(search: Search, captures: Captures) -> bool:
            a, b = left(search, captures), right(search, captures)
            return bool(guess) if a is None or b is None else operation(a, b)

        return compares

    def _call(self, call: p.Call, guess: bool | None) -> Solver:
        body = _defined(call.definition, guess, self.language)
        if depends_on_sentence_alone(call):
            return _once_a_sentence(body)
        finders = [self._finder(argument, guess) for argument in call.arguments]
        parameters = list(zip(call.definition.parameters, finders, strict=True))

        def called(search: Search, captures: Captures) -> bool:
            search.spend()
            inner = {}
            for name, find in parameters:
                if span := find(search, captures):
                    inner[name] = span
            return body(search, inner)

        return called

    def _test(self, test: p.Test, guess: bool | None, rest: Solver) -> Solver:
        find, verb = self._finder(test.subject, guess), test.verb
        is_token = self.test(test.pattern, guess)
        if is_token and verb != "contains":
            return _on_token(find, verb, is_token, bool(guess))
        matcher, width = self.matcher(test.pattern, guess), longest(test.pattern)
        is_anchored = starts_sentence(test.pattern)
        needed = needed_words(test.pattern, self.language)

        def on_pattern(search: Search, captures: Captures) -> bool:
            if (span := find(search, captures)) is None:
                return bool(guess) and rest(search, captures)
            (start, end), sentence = span, search.sentence
            if needed and needed.isdisjoint(sentence.vocabulary):
                return False
            if verb == "is":
                starts, ends = range(start, start + 1), range(end, end + 1)
            elif verb == "follows":
                starts = range(start, max(start - width, search.start) - 1, -1)
                ends = range(start, start + 1)
            elif verb == "precedes":
                starts, ends = range(end, end + 1), range(end + width + 1)
            else:
                last = min(end, sentence.body[0] + 1) if is_anchored else end
                starts, ends = range(start, last), range(end + 1)
            search.spend(len(starts))
            if is_token:
                return any(map(is_token, repeat(sentence), starts))

            def then(stop: int, found: Captures) -> bool:
                return stop in ends and rest(search, found)

            for at in starts:
                if matcher(search, at, captures, then):
                    return True
            return False

        return on_pattern

    def _related(self, related: p.Related, guess: bool | None, rest: Solver) -> Solver:
        if guess is not None:
            needed = needed_words(related.pattern, self.language)
            return lambda search, captures: (
                guess
                and not (needed and needed.isdisjoint(search.sentence.vocabulary))
                and rest(search, captures)
            )
        find, matcher = self._finder(related.subject, None), self.matcher(related.pattern, None)
        route = related.labels, related.is_to_head, related.steps

        def on_relatives(search: Search, captures: Captures) -> bool:
            span, parse = find(search, captures), search.sentence.parse
            assert parse
            if span is None or span[0] == span[1]:
                return False

            def then(end: int, found: Captures) -> bool:
                return end == relative + 1 and rest(search, found)

            for relative in _reachable(parse, _top(parse, span), *route):
                search.spend()
                if matcher(search, relative, captures, then):
                    return True
            return False

        return on_relatives


@lru_cache(maxsize=1000)  # all rules share a definition, and so its answer for a sentence
def _defined(definition: p.Definition, guess: bool | None, language: Language) -> Solver:
    return Conditions(language).solver(definition.body, guess)


def _once_a_sentence(body: Solver) -> Solver:
    """Many rules ask the same of a sentence, such as whether it is informal."""

    def once(search: Search, captures: Captures) -> bool:
        facts, place = search.sentence.facts, (body, search.start, search.end)
        if (answer := facts.get(place)) is None:
            answer = facts[place] = body(search, {})
        return answer

    return once


def _on_token(find: Finder, verb: str, is_token: TokenTest, if_unbound: bool) -> Solver:
    def on_token(search: Search, captures: Captures) -> bool:
        if (span := find(search, captures)) is None:
            return if_unbound
        (start, end), sentence = span, search.sentence
        if verb == "is":
            return end - start == 1 and is_token(sentence, start)
        if verb == "follows":
            return start > 0 and is_token(sentence, start - 1)
        return end < len(sentence.words) and is_token(sentence, end)

    return on_token


def _every(solvers: list[Solver]) -> Solver:
    parts = [solver for solver in solvers if solver is not _holds]

    def every(search: Search, captures: Captures) -> bool:
        for part in parts:
            if not part(search, captures):
                return False
        return True

    return parts[0] if len(parts) == 1 else every


def _top(parse: Parse, span: Span) -> int:
    """The token on which the rest of a span hangs."""
    start, end = span
    if end - start == 1:
        return start
    outward = (
        i for i in range(start, end) if parse.heads[i] == i or not start <= parse.heads[i] < end
    )
    return next(outward)


def _reachable(
    parse: Parse, token: int, labels: frozenset[str], is_to_head: bool, steps: str
) -> Iterator[int]:
    if steps == "*":
        yield token
    if is_to_head:
        is_linked = parse.heads[token] != token and (not labels or parse.labels[token] in labels)
        neighbours = [parse.heads[token]] if is_linked else []
    else:
        neighbours = [c for c in parse.children[token] if not labels or parse.labels[c] in labels]
    for neighbour in neighbours:
        yield neighbour
        if steps:
            yield from _reachable(parse, neighbour, labels, is_to_head, "+")
