"""LanguageTool's annotated text: what the rules read of it, and the way back to its offsets."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Piece(NamedTuple):
    source: str
    reads_as: str | None = None  # None for text; for markup, what stands in its place


class AnnotatedText:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        sources, views = [], []
        # Each stretch of text with no markup in it: its start and end in `text`, and in `source`.
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._source_starts: list[int] = []
        length = source_length = 0
        is_in_text = False
        for source, reads_as in pieces:
            view = source if reads_as is None else reads_as
            if reads_as is None and source:
                if not is_in_text:
                    self._starts.append(length)
                    self._ends.append(length)
                    self._source_starts.append(source_length)
                self._ends[-1] += len(source)
            if source or view:
                is_in_text = reads_as is None
            sources.append(source)
            views.append(view)
            length, source_length = length + len(view), source_length + len(source)
        self.source, self.text = "".join(sources), "".join(views)

    def source_start(self, start: int, end: int) -> int | None:
        """Where a span of `text` starts in `source`; None if it holds or crosses markup."""
        stretch = bisect_right(self._starts, start) - 1
        if stretch < 0 or end > self._ends[stretch]:
            return None
        return self._source_starts[stretch] + start - self._starts[stretch]
