"""A post as blocks of prose, and the way back from a block to the source."""

import html
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from preedit.edits import Edit
from preedit.errors import PostError, PreeditError, suggest
from preedit.markup import markdown, markers, phpbb
from preedit.markup.marks import Mark
from preedit.markup.scanner import SYNTAXES, read_as, scan

MAX_POST_LENGTH = 2_000_000


@dataclass(slots=True)
class Block:
    """A paragraph, heading, list item or table cell, with each mark as one character."""

    start: int
    role: str
    text: str = ""
    marks: list[Mark] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)  # of each mark in `text`

    def source_offset(self, offset: int) -> int:
        index = bisect_right(self.offsets, offset - 1) - 1
        if index < 0:
            return self.start + offset
        return self.marks[index].end + offset - self.offsets[index] - 1


def checked_markup(markup: str) -> str:
    if markup not in SYNTAXES:
        raise PreeditError(f"unknown markup '{markup}'. {suggest(markup, SYNTAXES)}")
    return markup


class Document:
    def __init__(self, source: str, markup: str) -> None:
        # The limit itself is checked on entry: an edited post may be longer than the post.
        if len(source) > 2 * MAX_POST_LENGTH:
            raise PostError(f"the post is longer than the limit of {MAX_POST_LENGTH:,} characters")
        self.source = source
        self._markup = read_as(source, checked_markup(markup))
        self._marks = scan(source, self._markup)
        self.blocks = self._blocks()

    def _blocks(self) -> list[Block]:
        blocks: list[Block] = []
        block, parts, length, position = Block(0, "paragraph"), [], 0, 0
        for mark in [*self._marks, Mark(len(self.source), len(self.source))]:
            parts.append(self.source[position : mark.start])
            length += mark.start - position
            position = mark.end
            # A heading that no tag closes ends with its line.
            ends_heading = block.role == "heading" and mark.reads_as == markers.NEWLINE
            if mark.reads_as and not ends_heading:
                block.marks.append(mark)
                block.offsets.append(length)
                parts.append(mark.reads_as)
                length += 1
                continue
            block.text = "".join(parts)
            if block.text.strip(" " + markers.BREAKS):
                blocks.append(block)
            block, parts, length = Block(position, mark.role), [], 0
        return blocks

    def skeleton(self) -> list[tuple[str, str]]:
        """The post's markup, which no edit may change, not even in how it is read."""
        # To a spreadsheet, a leading sign is markup too: it makes the cell a formula.
        sign = self.source[0] if self.source.startswith(("=", "+", "-", "@")) else ""
        is_markdown = "markdown" in SYNTAXES[self._markup] and "<" in self.source
        lone_tags = markdown.LONE_TAG.findall(self.source) if is_markdown else []
        return [("", text) for text in (sign, *lone_tags)] + [
            (mark.reads_as, self.source[mark.start : mark.end])
            for mark in self._marks
            if not mark.reads_as or markers.MARKER_RUN.match(mark.reads_as)
        ]

    def place(self, block: Block, edit: Edit) -> Edit:
        """Restate an edit of a block's text on the source, with its new text escaped."""
        start, end = block.source_offset(edit.start), block.source_offset(edit.end)
        new = self.escaper(block, edit.start, edit.end)(edit.new)
        return Edit(start, end, self.source[start:end], new, edit.rules)

    def source_of(self, block: Block, start: int, end: int) -> str:
        return self.source[block.source_offset(start) : block.source_offset(end)]

    @cached_property
    def _is_escaped_as_html(self) -> bool:
        is_stored = self._markup in ("auto", "bbcode") and phpbb.has_ids(self.source)
        return is_stored or self._markup in ("html", "rendered")

    def escaper(self, block: Block, start: int, end: int) -> Callable[[str], str]:
        """How text must be written to take the place of a stretch of a block."""
        if self._is_escaped_as_html:
            return partial(html.escape, quote=False)
        if self._markup == "markdown":
            return markdown.escape
        # With no format named, only the entities and escapes in that stretch are known.
        first, last = (bisect_right(block.offsets, at - 1) for at in (start, end))
        spelt = {ord(m.reads_as): self.source[m.start : m.end] for m in block.marks[first:last]}
        return lambda text: text.translate(spelt)
