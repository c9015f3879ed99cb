"""Line breaks and what opens a line: quote signs, bullets, heading signs, rules and table bars."""

import re

from preedit.markup import markers
from preedit.markup.dialects import SPOILER
from preedit.markup.marks import Mark

BREAK = r"\r\n?|[\n\x0b\x0c\x85\u2028\u2029]"

_OPENING = re.compile(
    r"""
    (?P<quote>(?>(?:[ \t]*+(?:>(?![:_.][(<])|&gt;)(?!SPOILER))*))[ \t]*+
    (?P<alert>\[![A-Za-z-]{1,30}+\][+-]?(?![(\[])[ \t]*+)?
    (?P<item>(?>(?:(?:-\#|[-*+•◦‣–]|\d{1,3}[.)]|[a-z]\))[ \t]++(?:\[[ xX]\][ \t]++)?)*))
    (?P<heading>\#{1,6}[ \t]++)?
    (?P<rule>(?>(?:[-=_*~|:+][ \t]*+){3,})(?=[\r\n]|\Z))?
    (?P<blank>(?=[\r\n]|\Z))?
    """.replace("SPOILER", SPOILER),
    re.X,
)
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*--)[ \t>|:-]++\r?$", re.M)
_UNDERLINE = re.compile(r"[^\r\n]*+\r?\n {0,3}(?:=++|--++)[ \t]*(?:[\r\n]|\Z)")


class Lines:
    """Reads the line structure of one post."""

    def __init__(self, source: str, *, is_html: bool) -> None:
        self._source = source
        self._is_html = is_html
        self._quote_depth = 0
        self.has_table = "|" in source and bool(_TABLE_RULE.search(source))

    def mark(self, start: int, end: int, *, is_tag: bool = False) -> Mark:
        """The break at `start:end`, taken together with the opening of the next line."""
        if is_tag and self._source.startswith(("\n", "\r\n"), end):
            end = self._source.index("\n", end) + 1
        opening = _OPENING.match(self._source, end)
        assert opening  # every part is optional
        depth = len(opening["quote"].replace("&gt;", ">").replace(" ", ""))
        is_deeper, self._quote_depth = depth > self._quote_depth, depth
        is_underlined = not self._is_html and _UNDERLINE.match(self._source, end)
        if opening["heading"] or opening["alert"] or is_underlined:
            return Mark(start, opening.end(), role="heading")
        if opening["item"]:
            return Mark(start, opening.end(), role="item")
        is_wrap = self._is_html and not is_tag
        if start == end or is_deeper or opening["rule"] or opening["blank"] is not None:
            return Mark(start, opening.end())
        return Mark(start, opening.end(), markers.WRAP if is_wrap else markers.NEWLINE)
