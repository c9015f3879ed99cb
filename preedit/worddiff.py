"""Differences between two texts, for people to read."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

# Chinese and Japanese have no spaces, so they are compared by character.
_PIECE = re.compile(r"[^\W\u2e80-\u9fff]+|.", re.S)


def word_differences(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Aligned stretches of the two texts. They are equal where nothing changed."""
    a, b = _PIECE.findall(old), _PIECE.findall(new)
    for _, i, j, k, m in SequenceMatcher(
        lambda piece: piece == " ", a, b, autojunk=False
    ).get_opcodes():
        yield "".join(a[i:j]), "".join(b[k:m])
