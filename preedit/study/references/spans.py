"""The handles, addresses and emoji that a translation must carry over."""

import re
from collections import Counter

import regex

from preedit.markup import markers
from preedit.markup.spans import Protector

_PROTECTOR = Protector(prose_shapes=re.compile("(?!)"))
_KINDS = "".join(markers.PROTECTED[kind] for kind in ("mention", "url", "email", "emoji"))
_SPAN = re.compile(f"([{_KINDS}]){markers.FILL}*")
# These scripts, and Korean's particles, follow a handle with no space between.
_UNSPACED = regex.compile(r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}！-？]")
_VARIATION = "\ufe0f"  # keyboards differ on it, and the emoji is the same


def spans_to_keep(source: str) -> list[str]:
    spans: list[str] = []
    for found in _SPAN.finditer(_PROTECTOR.hide(_UNSPACED.sub(" ", source))):
        span = source[found.start() : found.end()]
        is_pictures = found[1] == markers.PROTECTED["emoji"] and not span[0].isascii()
        spans += regex.findall(r"\X", span) if is_pictures else [span]
    return spans


def lost_spans(source: str, translation: str) -> list[str]:
    """Those that the translation has less often than the source."""
    plain = translation.replace(_VARIATION, "")
    return [
        span
        for span, count in Counter(spans_to_keep(source)).items()
        if len(re.findall(_whole(span.replace(_VARIATION, "")), plain)) < count
    ]


def _whole(span: str) -> str:
    """A pattern that does not find "@ann" in "@anna"."""
    return re.escape(span) + r"(?![A-Za-z0-9_])" * span[-1].isalnum()
