"""BBCode tags."""

import re
from bisect import bisect_left

from preedit.markup import markers
from preedit.markup.marks import Mark

TAG = r"""\[/?(?:[A-Za-z][\w-]{0,20}+|\*)(?:[=: ](?>(?:"[^"\n]{0,500}+"|[^\[\]\n]){0,500}))?\]"""

_NAME = re.compile(r"\[/?([\w*-]+)")
_CLOSING = re.compile(r"\[/([\w-]++)(?::[\w:]{1,20}+)?\]")  # phpBB adds an id
_HAS_ATTRIBUTE = re.compile(r"\[[\w-]++(?: [\w-]++)?=\S")
_INLINE = re.compile("[bisu]|(?:bg)?color|del|em|font|highlight|ins|size|strike|strong|su[bp]")
_LINKS = ("url", "email", "link", "post", "thread", "topic")
_BLOCK_CODE = re.compile(r"code(?:box|block)?|html|log|noparse|php|plain|poll|pre|raw|sql|xml")
_PROTECTED = {
    **dict.fromkeys(("c", "icode", "inlinecode", "kbd", "tt", "math", "tex"), "code"),
    **dict.fromkeys(("img", "attach", "attachment", "video", "youtube", "media", "gist"), "image"),
    **dict.fromkeys(("flash", "audio"), "image"),
    **dict.fromkeys(("user", "mention", "member"), "mention"),
    **dict.fromkeys(_LINKS, "url"),
}
_ROLES = {
    **dict.fromkeys(("h", "h1", "h2", "h3", "h4", "h5", "h6", "heading", "th"), "heading"),
    **dict.fromkeys(("*", "li"), "item"),
    **dict.fromkeys(("quote", "hr", "list"), "paragraph"),
    "td": "cell",
}
_LAYOUT = ("align", "center", "details", "indent", "justify", "left", "right", "table", "tr")
_LONGEST_INLINE = 1000


class BBCodeTags:
    """Reads the tags of one post. Forums invent their own, so any tag that is closed counts."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._closings: dict[str, list[tuple[int, int]]] = {}
        for closing in _CLOSING.finditer(source):
            self._closings.setdefault(closing[1].lower(), []).append(closing.span())
        self._inline_ends: set[int] = set()

    def mark(self, start: int, end: int) -> Mark | None:
        """None where the brackets are no tag."""
        source, tag = self._source, self._source[start:end]
        name = _NAME.findall(tag)[0].lower()
        if tag[1] == "/":
            return tag_mark(start, end, name, is_closing=True, is_inline=start in self._inline_ends)
        closings = self._closings.get(name, [])
        passed = bisect_left(closings, (end, 0))
        following = closings[passed : passed + 1]
        if not following:
            if source.startswith("(", end):  # a Markdown link
                return None
            if not (name in _ROLES or tag.lower() == "[code]"):
                # Such as Discourse's [date=2024-01-02 timezone="UTC"].
                is_tag = _HAS_ATTRIBUTE.match(tag)
                return Mark(start, end, markers.PROTECTED["placeholder"]) if is_tag else None
        inner_end, close = following[0] if following else (len(source), len(source))
        if kind := protected_kind(name, has_text="=" in tag):
            is_block = _BLOCK_CODE.fullmatch(name) and "\n" in source[start:close]
            return Mark(start, close, "" if is_block else markers.PROTECTED[kind])
        # A tag of the forum's own, such as [spoiler], is part of the sentence if it fits in a line.
        is_inline = close - end < _LONGEST_INLINE and "\n" not in source[end:close]
        if is_inline:
            self._inline_ends.add(inner_end)
        return tag_mark(start, end, name, is_closing=False, is_inline=is_inline)


def protected_kind(name: str, *, has_text: bool) -> str | None:
    """What an element is if its content is no prose. `has_text` is for links."""
    if name in _LINKS and has_text:
        return None
    return "code" if _BLOCK_CODE.fullmatch(name) else _PROTECTED.get(name)


def tag_mark(start: int, end: int, name: str, *, is_closing: bool, is_inline: bool) -> Mark:
    """`is_inline` decides for a name that is not known."""
    if name in _LINKS:
        return Mark(start, end, markers.LINK_CLOSE if is_closing else markers.LINK_OPEN)
    if _INLINE.fullmatch(name) or (is_inline and name not in _ROLES and name not in _LAYOUT):
        return Mark(start, end, markers.CLOSE if is_closing else markers.OPEN)
    return Mark(start, end, role="paragraph" if is_closing else _ROLES.get(name, "paragraph"))
