"""The two forms in which phpBB stores a post: XML since 3.2, and BBCode with an id before."""

import re

from preedit.markup import bbcode, markers
from preedit.markup.marks import Mark

# Before 3.2, a pair of comments encloses each smiley and each address that was made a link.
SMILEY = r"<!-- s\S{1,50}+ --><img [^<>]*+><!-- s\S{1,50}+ -->"
ADDRESS = r"<!-- [mlwe] --><a [^<>]*+>[^<>]*+</a><!-- [mlwe] -->"

_XML_ROOT = re.compile(r"[\s\ufeff]*+<([rt])(?: xmlns:[^<>]*+)?>")
_TAG_WITH_ID = re.compile(r"\[/[a-z*]{1,20}+(?::[a-z])?:[a-z0-9]{5,10}\]")
_NAME = re.compile(r"</?([\w:.-]+)")
# What the author typed is kept in <s> and <e>, and what is not shown in <i>.
_START = re.compile(r"<s>[^<]*+</s>")
_END = re.compile(r"<e>[^<]*+</e>(?=(</[\w:.-]++>))")
_IGNORED = re.compile(r"<i>[^<]*+</i>")
_PROTECTED = {"e": "emoji", "emoji": "emoji", "link_text": "url"}


def is_xml(source: str) -> bool:
    root = _XML_ROOT.match(source)
    return bool(root and source.rstrip().endswith(f"</{root[1]}>"))


def has_ids(source: str) -> bool:
    return bool(_TAG_WITH_ID.search(source))


class XmlTags:
    """Reads the elements of one post, which are named after the BBCode that they stand for."""

    def __init__(self, source: str) -> None:
        self._source = source

    def mark(self, start: int, end: int) -> Mark:
        source = self._source
        if ignored := _IGNORED.match(source, start):
            return Mark(*ignored.span(), markers.WRAP)
        tag = source[start:end]
        if typed_end := _END.match(source, start):
            tag, end = typed_end[1], typed_end.end(1)
        element = _NAME.findall(tag)[0]
        name, is_closing = element.lower(), tag[1] == "/"
        if element == "br":
            return Mark(start, end, markers.NEWLINE)
        if element.islower():
            return Mark(start, end)
        typed_start = None if is_closing else _START.match(source, end)
        # A link has text of its own only if the author gave the address apart.
        has_text = bool(typed_start and not re.search(r"\[[A-Za-z]+\]", typed_start[0]))
        kind = "mention" if name.endswith("mention") else _PROTECTED.get(name)
        kind = kind or bbcode.protected_kind(name, has_text=has_text)
        if kind and not is_closing:
            close = end if tag.endswith("/>") else self._element_end(element, end)
            return Mark(start, close, "" if element == "CODE" else markers.PROTECTED[kind])
        end = typed_start.end() if typed_start else end
        return bbcode.tag_mark(start, end, name, is_closing=is_closing, is_inline="spoil" in name)

    def _element_end(self, element: str, position: int) -> int:
        close = self._source.find(f"</{element}>", position)
        return len(self._source) if close < 0 else close + len(element) + 3
