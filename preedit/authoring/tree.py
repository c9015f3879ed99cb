"""A sentence's parse as an outline, with the root first and each word under its head."""

from collections import defaultdict
from collections.abc import Iterator, Sequence


def outline(heads: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Each token's index, with the branches that lead to it. A root is its own head."""
    below = defaultdict[int | None, list[int]](list)
    for index, head in enumerate(heads):
        below[None if head == index else head].append(index)
    pending = [(root, "", "") for root in reversed(below[None])]
    while pending:
        index, branch, trunk = pending.pop()
        yield index, branch
        for place, child in enumerate(reversed(below[index])):
            twig, line = ("├─ ", "│  ") if place else ("└─ ", "   ")
            pending.append((child, trunk + twig, trunk + line))
