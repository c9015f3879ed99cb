"""Differences between two texts, for people to read."""

from collections.abc import Iterator
from difflib import SequenceMatcher

import regex

# Scripts without spaces are compared by character, which keeps its accents and modifiers.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ーｰ\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_PIECE = regex.compile(rf"(?:(?!{_UNSPACED})(?=\w)\X)+|\X")
_MOST_PIECES_COMPARED_EXACTLY = 800  # the exact comparison takes quadratic time


def word_differences(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Aligned stretches of the two texts. They are equal where nothing changed."""
    a, b = _PIECE.findall(old), _PIECE.findall(new)
    is_long = len(b) > _MOST_PIECES_COMPARED_EXACTLY
    i = k = 0
    for j, m, size in SequenceMatcher(None, a, b, autojunk=is_long).get_matching_blocks():
        # A space alone between two changes is no common ground.
        if a[j : j + size] != [" "] or (j, m) in ((0, 0), (len(a) - 1, len(b) - 1)):
            if (i, k) != (j, m):
                yield "".join(a[i:j]), "".join(b[k:m])
            i, k = j + size, m + size
            if size:
                yield "".join(a[j:i]), "".join(b[m:k])
