"""Puts a block's translated parts together as the target language wants them."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from preedit.translate.parts import BREAK, CLOSE, OPEN, Held, Part

_ADDRESSES = ("url", "email", "path", "mention", "hashtag")
_WIDE = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f"
_NEEDLESS_SPACE = re.compile(f"(?<=[。！？、，」）]) +(?=[^\\s])|(?<=[{_WIDE}]) +(?=[{_WIDE}])")
_MAY_FOLLOW_ADDRESS = re.compile(r"""['’]s\b|[.,;:!?)\]"'”’…]*(?:\s|$)""")
_MAY_PRECEDE_ADDRESS = re.compile(r"""(?:^|[\s(\["'“‘„:])$""")


def assemble(parts: Iterable[Part], escape: Callable[[str], str], *, has_spaces: bool) -> str:
    merged: list[Part] = []
    for is_text, run in groupby(parts, lambda part: isinstance(part, str)):
        items = list(run)
        merged += ["".join(map(str, items))] if is_text else items
    pieces = []
    for before, part, after in zip([None, *merged], merged, [*merged[1:], None], strict=False):
        if isinstance(part, Held):
            is_glued = _is_address(before) and part.kind not in (OPEN, CLOSE, BREAK)
            pieces.append(" " * is_glued + part.source)
            continue
        text = part if has_spaces else _NEEDLESS_SPACE.sub("", part)
        if _is_address(before) and not _MAY_FOLLOW_ADDRESS.match(text):
            text = f" {text}"
        if _is_address(after) and not _MAY_PRECEDE_ADDRESS.search(text[-1:]):
            text = f"{text} "
        pieces.append(escape(text))
    return "".join(pieces)


def _is_address(part: Part | None) -> bool:
    """One that no tag encloses, so that only a space tells where it ends."""
    return isinstance(part, Held) and part.kind in _ADDRESSES and part.source[0] not in "<["
