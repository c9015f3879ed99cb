"""Turns edits into suggestions that an author can see, and can accept one at a time."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from preedit.dsl.rulebook import Rulebook
from preedit.dsl.rulefile import Rule
from preedit.edits import Edit, Result, replay
from preedit.lang.splitter import split_sentences
from preedit.serve.annotation import AnnotatedText

_REACH = 40  # characters
_NEAR = 15
_WORD_BEFORE = re.compile(r"[\w'’]+$")
_WORD_AFTER = re.compile(r"[\w'’]+")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Match(NamedTuple):
    edit: Edit  # on the source, markup included
    sentence: str


class Utf16:
    """Offsets as Java and JavaScript count them, with two units for an emoji."""

    def __init__(self, text: str) -> None:
        self._wide = [found.start() for found in _ASTRAL.finditer(text)]

    def __call__(self, offset: int) -> int:
        return offset + bisect_left(self._wide, offset)


def matches_of(result: Result, annotated: AnnotatedText, rulebook: Rulebook) -> Iterator[Match]:
    """A suggestion that would swallow markup is left out."""
    text, sentences = result.original, split_sentences(result.original, rulebook.language)
    starts = [start for start, _ in sentences]
    spans = [_visible_span(edit, annotated) for edit in result.edits]
    for first, last in _groups(result.edits, spans, starts, rulebook):
        edits = result.edits[first : last + 1]
        start = min(span[0] for span in spans[first : last + 1])
        end = max(span[1] for span in spans[first : last + 1])
        place, old = annotated.source_start(start, end), text[start:end]
        if old and place is not None:
            new = replay(old, [edit.shifted(-start) for edit in edits])
            rules = tuple(dict.fromkeys(rule for edit in edits for rule in edit.rules))
            opening, closing = sentences[bisect_right(starts, start) - 1]
            # One endless sentence, repeated in each match, would make the answer quadratic.
            sentence = text[max(opening, start - 10 * _REACH) : min(closing, end + 10 * _REACH)]
            yield Match(Edit(place, place + len(old), old, new, rules), sentence.strip())


def _visible_span(edit: Edit, annotated: AnnotatedText) -> tuple[int, int]:
    """Whole words. Editors cannot underline nothing, so an insertion takes in a neighbour."""
    text, start, end = annotated.text, edit.start, edit.end
    before = _WORD_BEFORE.search(text, max(start - _REACH, 0), start)
    after = _WORD_AFTER.match(text, end, end + _REACH)
    left, right = before.start() if before else start, after.end() if after else end
    if edit.old.strip():
        is_cut = bool(_WORD_AFTER.match(edit.old[0])), bool(_WORD_AFTER.match(edit.old[-1]))
        choices = [(left if is_cut[0] else start, right if is_cut[1] else end)]
    else:
        choices = [(left, right), (left, end), (start, right), (start - 1, end), (start, end + 1)]
    for low, high in choices:
        if low >= 0 and text[low:high].strip() and annotated.source_start(low, high) is not None:
            return low, high
    return start, end


def _groups(
    edits: Sequence[Edit], spans: list[tuple[int, int]], sentences: list[int], rulebook: Rulebook
) -> list[tuple[int, int]]:
    """The first and last edit of each suggestion."""
    groups: list[tuple[int, int]] = []
    latest: dict[tuple[str, int], int] = {}  # by rule and sentence
    reach = 0
    for number, (edit, (start, end)) in enumerate(zip(edits, spans, strict=True)):
        first = number - (start < reach)
        sentence = bisect_right(sentences, edit.start)
        for rule in edit.rules:
            earlier, latest[rule, sentence] = latest.get((rule, sentence)), number
            if earlier is not None and _belong_together(edits[earlier], edit, rulebook[rule]):
                first = min(first, earlier)
        while groups and groups[-1][1] >= first:
            first = min(first, groups.pop()[0])
        groups.append((first, number))
        reach = max(reach, end)
    return groups


def _belong_together(earlier: Edit, later: Edit, rule: Rule) -> bool:
    """Half of "doesn't have any" to "has no" would turn the meaning round.

    Several actions that all replace are mostly alternatives, each complete by itself.
    """
    verbs = max(([action.verb for action in it.actions] for it in rule.programs), key=len)
    return len(verbs) > 1 and (set(verbs) != {"replace"} or later.start - earlier.end <= _NEAR)
