"""Tells a hard wrap, which a sentence runs across, from a line break that its author meant."""

import re
from collections.abc import Collection

from preedit.markup import markers
from preedit.markup.document import Block, Document

_WIDTHS = range(55, 121)  # at which editors and mail programs wrap
_RAGGED = 15  # how much the lines of one wrapped paragraph differ
_WINDOW = 2 * _WIDTHS.stop
_BARE_BREAK = re.compile(r" ?\r?\n")  # with two spaces, a backslash or a tag it is meant
_LAST_WORD = re.compile(rf"(?<![\w'’])([\w'’]++)([,;)\"”]*+)[{markers.TAGS}]*+\Z")
_CODE = markers.PROTECTED["code"]
_GOES_ON = re.compile(rf"[{markers.TAGS}(\"“]{{0,9}}+(\w|{_CODE})")


def is_hard_wrap(
    document: Document, block: Block, hidden: str, at: int, unfinished: Collection[str]
) -> bool:
    """Of the break at `at`. In doubt it is not: a cut costs fluency, a wrong join moves words."""
    if hidden[at] == markers.WRAP:
        return True
    source, start, end = document.source, block.source_offset(at), block.source_offset(at + 1)
    if not _BARE_BREAK.match(source, start):
        return False
    last = _LAST_WORD.search(hidden, max(at - 40, 0), at)
    first = _GOES_ON.match(hidden, at + 1)
    if last and first and not last[2] and last[1].lower() in unfinished:
        return True
    line = source[max(start - _WINDOW, 0) : start].rpartition("\n")[2]
    following = source[end : end + _WINDOW].partition("\n")[0]
    had_no_room = len(line) + 1 + len(following.partition(" ")[0]) >= len(following) - _RAGGED
    is_full = len(line) in _WIDTHS and had_no_room
    # A capital may start a new thought, unless the lines are as even as only a program makes them.
    is_even = abs(len(following) - len(line)) <= _RAGGED
    return bool(last and first and is_full and (first[1].islower() or is_even))
