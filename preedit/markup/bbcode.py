"""BBCode tags."""

import re

from preedit import markers
from preedit.markup.marks import Mark

TAG = r"""\[/?(?:[A-Za-z][\w-]{0,20}+|\*)(?:[=: ](?>(?:"[^"\n]{0,500}+"|[^\[\]\n]){0,500}))?\]"""

_NAME = re.compile(r"\[/?([\w*-]+)")
_CLOSING_NAME = re.compile(r"\[/([\w-]+)\]")
_INLINE = re.compile("[bisu]|(?:bg)?color|del|em|font|highlight|ins|size|strike|strong|su[bp]")
_LINKS = ("url", "email", "link", "post", "thread", "topic")
_BLOCK_CODE = re.compile(r"code(?:box|block)?|html|log|noparse|php|plain|poll|pre|raw|sql|xml")
_PROTECTED = {
    **dict.fromkeys(("c", "icode", "inlinecode", "kbd", "tt", "math", "tex"), "code"),
    **dict.fromkeys(("img", "attach", "attachment", "video", "youtube", "media", "gist"), "image"),
    **dict.fromkeys(("user", "mention", "member"), "mention"),
    **dict.fromkeys(_LINKS, "url"),
}
_ROLES = {
    **dict.fromkeys(("h", "h1", "h2", "h3", "h4", "h5", "h6", "heading", "th"), "heading"),
    **dict.fromkeys(("*", "li"), "item"),
    **dict.fromkeys(("quote", "hr", "list"), "paragraph"),
    "td": "cell",
}


class BBCodeTags:
    """Reads the tags of one post. Forums invent their own, so any tag that is closed counts."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._last_closing = {m[1].lower(): m.start() for m in _CLOSING_NAME.finditer(source)}

    def mark(self, start: int, end: int) -> Mark | None:
        """None where the brackets are no tag."""
        tag = self._source[start:end]
        name = _NAME.findall(tag)[0].lower()
        is_closing = tag[1] == "/"
        is_closed = self._last_closing.get(name, -1) >= end
        if not (is_closing or is_closed):
            is_markdown_link = self._source.startswith("(", end)
            if is_markdown_link or not (name in _ROLES or tag.lower() == "[code]"):
                return None
        if not is_closing:
            if _BLOCK_CODE.fullmatch(name):
                close = self._element_end(name, end)
                is_inline = "\n" not in self._source[start:close]
                return Mark(start, close, markers.PROTECTED["code"] if is_inline else "")
            if name in _PROTECTED and not (name in _LINKS and "=" in tag):
                return Mark(
                    start, self._element_end(name, end), markers.PROTECTED[_PROTECTED[name]]
                )
        if name in _LINKS:
            return Mark(start, end, markers.LINK_CLOSE if is_closing else markers.LINK_OPEN)
        if _INLINE.fullmatch(name):
            return Mark(start, end, markers.CLOSE if is_closing else markers.OPEN)
        return Mark(start, end, role="paragraph" if is_closing else _ROLES.get(name, "paragraph"))

    def _element_end(self, name: str, position: int) -> int:
        closing = re.compile(rf"\[/{name}\]", re.I).search(self._source, position)
        return closing.end() if closing else len(self._source)
