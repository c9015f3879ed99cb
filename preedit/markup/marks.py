"""What the markup scanners report."""

from typing import NamedTuple

ROLES = ("paragraph", "heading", "item", "cell")
# What the blocks around say of one. A block has one role, and any of these.
CONTEXTS = ("continuation", "lead_in", "first", "last")


class Mark(NamedTuple):
    """A stretch of the source that is not plain prose."""

    start: int
    end: int
    # A marker, or the character that an entity or escape means. Empty where a block ends.
    reads_as: str = ""
    # Where a block ends: the role of the next one.
    role: str = "paragraph"
