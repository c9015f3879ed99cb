"""Conditions as searches that yield the captures under which they hold."""

import operator
from collections.abc import Callable, Iterable, Iterator

from preedit.dsl import program as p
from preedit.engine.patterns import Patterns, longest, starts_sentence
from preedit.engine.search import Captures, Search
from preedit.engine.tokentests import flip
from preedit.lang.language import Language
from preedit.lang.sentence import Parse, Span

Solver = Callable[[Search, Captures], Iterable[Captures]]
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


def holds(solutions: Iterable[Captures]) -> bool:
    for _ in solutions:
        return True
    return False


class Conditions(Patterns):
    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self._definitions: dict[tuple[p.Definition, bool | None], Solver] = {}

    def solver(self, condition: p.Condition, guess: bool | None) -> Solver:
        match condition:
            case p.Not(inner):
                opposite = self.solver(inner, flip(guess))
                return lambda search, found: () if holds(opposite(search, found)) else (found,)
            case p.And(parts):
                return all_hold([self.solver(part, guess) for part in parts])
            case p.Or(parts):
                return _any_holds([self.solver(part, guess) for part in parts])
            case p.Call():
                return self._call(condition, guess)
            case p.Test():
                return self._test(condition, guess)
            case p.Related():
                return self._related(condition, guess)
            case p.Order(first, second):
                return self._on_spans((first, second), lambda _, a, b: a[1] <= b[0], guess)
        return self._compare(condition, guess)

    def _finder(self, stretch: p.Stretch, guess: bool | None) -> Finder:
        name = stretch.name
        if not stretch.arguments:
            return lambda search, captures: search.span(name, captures)
        self.needs_parse |= name == "subtree"
        first, last = (self._finder(stretch.arguments[index], guess) for index in (0, -1))

        def find(search: Search, captures: Captures) -> Span | None:
            a, b = first(search, captures), last(search, captures)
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

    def _on_spans(
        self, stretches: Iterable[p.Stretch], check: Callable[..., bool], guess: bool | None
    ) -> Solver:
        finders = [self._finder(stretch, guess) for stretch in stretches]

        def on_spans(search: Search, captures: Captures) -> Iterable[Captures]:
            spans = [find(search, captures) for find in finders]
            return (captures,) if (guess if None in spans else check(search, *spans)) else ()

        return on_spans

    def _compare(self, compare: p.Compare, guess: bool | None) -> Solver:
        sides = compare.left, compare.right

        def check(search: Search, *spans: Span) -> bool:
            before = search.sentence.words_before
            counts = (before[end] - before[start] for start, end in spans)
            left, right = (side if isinstance(side, int) else next(counts) for side in sides)
            return _OPERATORS[compare.operator](left, right)

        return self._on_spans([s for s in sides if isinstance(s, p.Stretch)], check, guess)

    def _call(self, call: p.Call, guess: bool | None) -> Solver:
        key = call.definition, guess
        if key not in self._definitions:
            self._definitions[key] = self.solver(call.definition.body, guess)
        body = self._definitions[key]
        finders = [self._finder(argument, guess) for argument in call.arguments]
        parameters = list(zip(call.definition.parameters, finders, strict=True))

        def called(search: Search, captures: Captures) -> Iterable[Captures]:
            search.spend()
            inner = {name: span for name, find in parameters if (span := find(search, captures))}
            return (captures,) if holds(body(search, inner)) else ()

        return called

    def _test(self, test: p.Test, guess: bool | None) -> Solver:
        find, verb = self._finder(test.subject, guess), test.verb
        matcher, width = self.matcher(test.pattern, guess), longest(test.pattern)
        is_anchored = starts_sentence(test.pattern)
        is_token = self.test(test.pattern, guess)

        def on_token(search: Search, captures: Captures) -> Iterable[Captures]:
            if (span := find(search, captures)) is None:
                return (captures,) if guess else ()
            assert is_token
            (start, end), sentence = span, search.sentence
            if verb == "is":
                is_true = end - start == 1 and is_token(sentence, start)
            elif verb == "follows":
                is_true = start > 0 and is_token(sentence, start - 1)
            elif verb == "precedes":
                is_true = end < len(sentence.words) and is_token(sentence, end)
            else:
                search.spend(end - start)
                is_true = any(is_token(sentence, index) for index in range(start, end))
            return (captures,) if is_true else ()

        def on_pattern(search: Search, captures: Captures) -> Iterator[Captures]:
            if (span := find(search, captures)) is None:
                if guess:
                    yield captures
                return
            start, end = span
            if verb == "is":
                starts, ends = range(start, start + 1), range(end, end + 1)
            elif verb == "follows":
                starts = range(start, max(start - width, search.start) - 1, -1)
                ends = range(start, start + 1)
            elif verb == "precedes":
                starts, ends = range(end, end + 1), range(end + width + 1)
            else:
                last = min(end, search.sentence.body[0] + 1) if is_anchored else end
                starts, ends = range(start, last), range(end + 1)
            search.spend(len(starts))
            for at in starts:
                for stop, found in matcher(search, at, captures):
                    if stop in ends:
                        yield found

        return on_token if is_token else on_pattern

    def _related(self, related: p.Related, guess: bool | None) -> Solver:
        self.needs_parse = True
        if guess is not None:
            return lambda search, captures: (captures,) if guess else ()
        find, matcher = self._finder(related.subject, None), self.matcher(related.pattern, None)
        route = related.labels, related.is_to_head, related.steps

        def on_relatives(search: Search, captures: Captures) -> Iterator[Captures]:
            span, parse = find(search, captures), search.sentence.parse
            assert parse
            if span is None or span[0] == span[1]:
                return
            for relative in _reachable(parse, _top(parse, span), *route):
                search.spend()
                for end, found in matcher(search, relative, captures):
                    if end == relative + 1:
                        yield found

        return on_relatives


def all_hold(parts: list[Solver]) -> Solver:
    def all_of(search: Search, captures: Captures) -> Iterator[Captures]:
        stack = [iter((captures,))]
        while stack:
            if (found := next(stack[-1], None)) is None:
                stack.pop()
            elif len(stack) > len(parts):
                yield found
            else:
                search.spend()
                stack.append(iter(parts[len(stack) - 1](search, found)))

    return all_of


def _any_holds(options: list[Solver]) -> Solver:
    def any_of(search: Search, captures: Captures) -> Iterator[Captures]:
        # The same answer twice would only repeat the work of every later guard.
        has_held_as_is = False
        for option in options:
            for found in option(search, captures):
                if found is not captures or not has_held_as_is:
                    has_held_as_is |= found is captures
                    yield found

    return any_of


def _top(parse: Parse, span: Span) -> int:
    """The token on which the rest of a span hangs."""
    start, end = span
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
