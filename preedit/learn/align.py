"""Finds which words of a text became which words of its correction."""

import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, product
from typing import NamedTuple

import regex

from preedit.edits import Edit

_WORD = regex.compile(r"[wW]/(?!\w)|\w+(?:['’/&-]\w+)*|(?<!\S)[&@+](?!\S)")
# How many words may stand on each side of a link: "idk" spells out four, "head ache" joins two.
_SHAPES = [(1, n) for n in range(1, 6)] + [(2, 1), (3, 1)]
_LONGEST_BLOCK = 10  # a longer stretch of changes is a rewrite
_LEAST_LIKENESS = 0.6


class _Link(NamedTuple):
    old: int  # counts of words
    new: int
    is_alike: bool = True


def word_edits(original: str, corrected: str) -> Iterator[Edit]:
    """Punctuation is not compared, and an added word with no origin is no edit."""
    old, new = list(_WORD.finditer(original)), list(_WORD.finditer(corrected))
    a, b = [folded(word[0]) for word in old], [folded(word[0]) for word in new]
    for kind, i, i_end, k, k_end in SequenceMatcher(None, a, b, autojunk=False).get_opcodes():
        links = [_Link(1, 1)] * (i_end - i) if kind == "equal" else _links(a[i:i_end], b[k:k_end])
        for link in links:
            if link.old:
                start, end = old[i].start(), old[i + link.old - 1].end()
                text = corrected[new[k].start() : new[k + link.new - 1].end()] if link.new else ""
                if text != original[start:end]:
                    yield Edit(start, end, original[start:end], text, ())
            i, k = i + link.old, k + link.new


def folded(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def are_alike(old: str, new: str) -> bool:
    return _likeness(old.split(), new.split()) > 0


def _letters(words: Sequence[str]) -> str:
    plain = unicodedata.normalize("NFKD", "".join(words).lower())
    return "".join(letter for letter, _ in groupby(filter(str.isalnum, plain)))


def _likeness(old: Sequence[str], new: Sequence[str]) -> float:
    """Above 0 if most typed letters recur, as in a typo, a clipping or an acronym."""
    a, b = _letters(old), _letters(new)
    if len(old) == 1 and old[0] == "".join(word[0] for word in new):
        return len(a) + len(new) / 2
    shared = sum(size for _, _, size in SequenceMatcher(None, a, b).get_matching_blocks())
    is_alike = a and shared >= _LEAST_LIKENESS * len(a)
    return shared + 0.5 - (len(a) + len(b) - 2 * shared) / 20 if is_alike else 0


def _links(old: Sequence[str], new: Sequence[str]) -> list[_Link]:
    """Cuts a stretch of changed words into the links whose two sides are most alike."""
    if min(len(old), len(new)) == 0 or max(len(old), len(new) / 2) > _LONGEST_BLOCK:
        return [_Link(len(old), len(new))]
    best: dict[tuple[int, int], tuple[float, list[_Link]]] = {(0, 0): (0, [])}
    for i, k in product(range(len(old) + 1), range(len(new) + 1)):
        score, path = best[i, k]
        steps = [(0.0, _Link(1, 0, False)), (0.0, _Link(0, 1, False))] + [
            (likeness, _Link(m, n))
            for m, n in _SHAPES
            if i + m <= len(old) and k + n <= len(new)
            if (likeness := _likeness(old[i : i + m], new[k : k + n])) > 0
        ]
        for gain, link in steps:
            if score + gain > best.get((i + link.old, k + link.new), (-1, []))[0]:
                best[i + link.old, k + link.new] = score + gain, [*path, link]
    return list(_without_gaps(best[len(old), len(new)][1], old, new))


def _without_gaps(path: list[_Link], old: Sequence[str], new: Sequence[str]) -> Iterator[_Link]:
    """Unlike words in a row are one phrase. The last letter of "gonna" claims the added "to"."""
    links = [
        link
        for is_alike, run in groupby(path, lambda link: link.is_alike)
        for link in (run if is_alike else [_merged(*run)])
    ]
    i = k = 0
    while links:
        link = links.pop(0)
        is_followed = link.old and link.new and links and links[0].old == 0 < links[0].new <= 2
        if is_followed and old[i + link.old - 1][-1] not in new[k + link.new - 1][-2:]:
            link = _merged(link, links.pop(0))
        yield link
        i, k = i + link.old, k + link.new


def _merged(*links: _Link) -> _Link:
    return _Link(sum(link.old for link in links), sum(link.new for link in links))
