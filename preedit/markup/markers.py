"""Stand-in characters for all that is not prose.

The engine works on a view of a post in which each tag, line break and protected span is a marker.
No edit may add, drop or reorder markers, so no rule can reach what they stand for. They are Unicode
noncharacters, which the standard sets aside for such internal use.
"""

import re

NEWLINE = "\n"
WRAP = "\ufdd0"  # a line break that the markup renders as a space
OPEN = "\ufdd1"
CLOSE = "\ufdd2"
LINK_OPEN = "\ufdd3"
LINK_CLOSE = "\ufdd4"
FILL = "\ufdd5"  # pads a marker to the length of the text it hides

# Protected spans, by the kind that rules see. Each is one token.
KINDS = (
    "verbatim",
    "code",
    "url",
    "email",
    "path",
    "version",
    "identifier",
    "placeholder",
    "mention",
    "hashtag",
    "emoji",
    "image",
    "term",
    "abbreviation",
)
PROTECTED = {kind: chr(0xFDD6 + index) for index, kind in enumerate(KINDS)}
KIND_OF = {marker: kind for kind, marker in PROTECTED.items()}

OPENERS = OPEN + LINK_OPEN
CLOSERS = CLOSE + LINK_CLOSE
TAGS = OPENERS + CLOSERS
BREAKS = NEWLINE + WRAP

# For use inside a regular expression's character class.
ANY_PROTECTED = "\ufdd6-\ufdef"
RESERVED = "\ufdd0-\ufdef"

MARKER_RUN = re.compile(f"([\n{RESERVED}]+)")


def hide(kind: str, length: int) -> str:
    """The stand-in, of the same length, for a protected span."""
    return PROTECTED[kind] + FILL * (length - 1)
