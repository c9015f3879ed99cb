"""Finds the pairs that would harm training: empty, repeated or badly matched in length."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from preedit.corpus.files import Entry

EMPTY, DUPLICATE, LENGTH = "empty", "duplicate", "length ratio"
MAX_RATIO = 2.0
_SLACK = 10  # characters added to both sides, because short phrases vary most
# One Chinese, Japanese or Korean character says as much as two or three letters.
_WIDE = re.compile("[\u2e80-\ud7ff]")
_WIDE_WORTH = 2.5


def judged(
    entries: Iterable[Entry], max_ratio: float = MAX_RATIO
) -> Iterator[tuple[Entry, str | None]]:
    """Each pair with the reason to drop it, or None. Of duplicates, the first is kept."""
    seen: set[bytes] = set()
    for entry in entries:
        sides = [_normal(entry.text), _normal(entry.reference or "")]
        shorter, longer = sorted(map(_length, sides))
        key = blake2b("\n".join(sides).encode(errors="surrogatepass"), digest_size=12).digest()
        if not shorter:
            yield entry, EMPTY
        elif longer + _SLACK > max_ratio * (shorter + _SLACK):
            yield entry, LENGTH
        elif key in seen:
            yield entry, DUPLICATE
        else:
            seen.add(key)
            yield entry, None


def _normal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _length(text: str) -> float:
    return len(text) + (0 if text.isascii() else (_WIDE_WORTH - 1) * len(_WIDE.findall(text)))
