"""HTML tags, comments and entities."""

import html
import re

from preedit.markup import markers
from preedit.markup.marks import Mark

_ATTRIBUTES = r"""(?>(?:[^<>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?){0,200})"""
TAG = rf"</?[A-Za-z][\w:.-]*+(?=[\s/>]){_ATTRIBUTES}>"
DECLARATION = r"<!--(?s:.*?)(?:-->|\Z)|<!\[CDATA\[(?s:.*?)(?:\]\]>|\Z)|<[!?][A-Za-z][^<>]*+>"
# A browser starts a tag here whatever follows.
BROKEN_TAG = r"<[A-Za-z/!?][^<>]*+"
ENTITY = r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});"

_NAME = re.compile(r"</?([\w:.-]+)")
_CLOSING_NAME = re.compile(r"</([\w:.-]+)\s*>")
_TAG = re.compile(TAG)
_CLASSES = re.compile(r"""\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_DO_NOT_TRANSLATE = re.compile(r"""\stranslate\s*=\s*["']?no\b""", re.I)

_INLINE = re.compile(
    "abbr|acronym|b|bd[io]|big|cite|data|del|dfn|em|font|i|ins|label|mark|nobr|s|small|span"
    "|strike|strong|su[bp]|time|u|wbr"
)
_CODE = re.compile("button|code|kbd|math|output|ruby|samp|tt|var")
_OPAQUE_BLOCK = re.compile(
    "audio|canvas|head|iframe|listing|noscript|object|picture|pre|script|select|style|svg"
    "|template|textarea|video|xmp"
)
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|center|d[dl]|details|div|fieldset|figure|footer|form"
    "|header|hr|html|main|nav|[ou]l|p|section|t(?:able|body|foot|head|r)"
)
_VOID = re.compile("area|base|col|embed|hr|img|input|link|meta|param|source|track|wbr")
_ROLES = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary", "dt"), "heading"),
    **dict.fromkeys(("caption", "figcaption", "legend", "th"), "heading"),
    "li": "item",
    "td": "cell",
}
# Classes with which Discourse, Mastodon and others mark what the author did not write as prose.
_PROTECTED_CLASSES = {
    **dict.fromkeys(("mention", "mention-group", "h-card"), "mention"),
    **dict.fromkeys(("user-mention", "team-mention"), "mention"),
    **dict.fromkeys(("issue-link", "commit-link", "quote-inline"), "url"),
    "discourse-local-date": "placeholder",
    **dict.fromkeys(("hashtag", "hashtag-cooked"), "hashtag"),
    **dict.fromkeys(("onebox", "inline-onebox", "link-preview", "attachment"), "url"),
    **dict.fromkeys(("lightbox-wrapper", "lightbox", "lazyYT", "invisible", "ellipsis"), "url"),
    **dict.fromkeys(("notranslate", "math"), "code"),
}
_QUOTE_HEADER = re.compile(r'<div class="title"[^<>]*>\s*<div class="quote-controls">')


class HtmlTags:
    """Reads the tags of one post."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._closed = {name.lower() for name in _CLOSING_NAME.findall(source)}

    def mark(self, start: int, end: int) -> Mark:
        tag = self._source[start:end]
        name = _name(tag)
        is_closing = tag[1] == "/"
        if name == "br":
            return Mark(start, end, markers.NEWLINE)
        if name == "img":
            kind = "emoji" if "emoji" in _classes(tag) else "image"
            return Mark(start, end, markers.PROTECTED[kind])
        is_empty = is_closing or tag.endswith("/>") or _VOID.fullmatch(name)
        if not is_empty and (whole := self._protected_element(name, start, end)):
            return whole
        if name in ("a", "q"):
            return Mark(start, end, markers.LINK_CLOSE if is_closing else markers.LINK_OPEN)
        if _INLINE.fullmatch(name):
            return Mark(start, end, markers.CLOSE if is_closing else markers.OPEN)
        if name in _ROLES and not is_closing:
            return Mark(start, end, role=_ROLES[name])
        if _is_block(name):
            return Mark(start, end)
        if name in self._closed and not is_empty:  # pasted XML
            return Mark(start, self._element_end(name, end), markers.PROTECTED["code"])
        return Mark(start, end, markers.PROTECTED["placeholder"])

    def _protected_element(self, name: str, start: int, end: int) -> Mark | None:
        tag = self._source[start:end]
        kinds = [_PROTECTED_CLASSES[c] for c in _classes(tag) if c in _PROTECTED_CLASSES]
        if _CODE.fullmatch(name) or _DO_NOT_TRANSLATE.search(tag):
            kinds.append("code")
        if name == "a" and self._source.startswith('<span class="invisible">', end):
            kinds.append("url")  # as Mastodon shortens one
        if not (kinds or _OPAQUE_BLOCK.fullmatch(name) or _QUOTE_HEADER.match(self._source, start)):
            return None
        reads_as = "" if _is_block(name) else markers.PROTECTED[kinds[0]]
        return Mark(start, self._element_end(name, end), reads_as)

    def _element_end(self, name: str, position: int) -> int:
        """Where the element closes; the end of the post if it never does."""
        depth = 1
        for tag in _TAG.finditer(self._source, position):
            if _name(tag[0]) == name and not tag[0].endswith("/>"):
                depth += -1 if tag[0][1] == "/" else 1
                if depth == 0:
                    return tag.end()
        return len(self._source)


def entity_mark(start: int, entity: str) -> Mark:
    character = html.unescape(entity)
    if len(character) != 1 or markers.MARKER_RUN.match(character):
        character = markers.PROTECTED["code"]
    return Mark(start, start + len(entity), character)


def _name(tag: str) -> str:
    return _NAME.findall(tag)[0].lower()  # type: ignore[no-any-return]


def _classes(tag: str) -> list[str]:
    found = _CLASSES.search(tag)
    return "".join(found.groups("")).split() if found else []


def _is_block(name: str) -> bool:
    return name in _ROLES or bool(_BLOCK.fullmatch(name) or _OPAQUE_BLOCK.fullmatch(name))
