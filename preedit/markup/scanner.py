"""One left-to-right scan that finds all markup in a post, in whatever mix the format allows."""

import re
from functools import cache
from heapq import heappop, heappush

from preedit.markup import bbcode, dialects, html, lines, markdown, markers, phpbb
from preedit.markup.marks import Mark

# What each format may hold. Forum users mix BBCode and HTML into all that they type, but in what a
# server has rendered, BBCode and fences that are left over are text.
SYNTAXES = {
    "auto": ("html", "bbcode", "markdown", "typed"),
    "plain": ("typed",),
    "markdown": ("html", "bbcode", "markdown", "typed"),
    "html": ("html", "bbcode", "typed"),
    "rendered": ("html", "rendered"),
    "bbcode": ("html", "bbcode", "typed"),
}
_HTML = ("html", "rendered")

_PATTERNS = {
    "any": {
        "line": lines.BREAK,
        **{f"a_{kind}": pattern for kind, pattern in dialects.SPANS.items()},
        **dialects.ENCLOSURES,
        # Found here so that no `_` or `*` in it is taken for emphasis.
        "url": r"<[A-Za-z][\w+.-]{1,30}:[^\s<>]++>|<[^\s<>@]{1,64}+@[^\s<>]++>"
        rf"|://(?>(?:[^\s<>\[\]`*_{markers.RESERVED}]|[*_]++(?=[\w/]))+)",
        "reserved": f"[{markers.RESERVED}\ud800-\udfff\x00]+",
        "colour": r"\x1b\[[\d;]{0,40}+m",  # of a terminal
        "bar": r"\|\|?",
        "formula": dialects.FORMULA,
    },
    "typed": {
        "code": r"```(?<!````)`*+(?s:.*?)```++|```(?<![^\n]```)(?s:.*)"
        r"|(?<!`)(?P<tick>``?+)(?!`)(?:[^\n]|\n(?![ \t]*\r?\n)){1,2000}?(?<!`)(?P=tick)(?!`)"
        r"|/\*(?<![\w/.]/\*)(?s:.{0,3000}?)\*/"
    },
    "rendered": {"code": r"(?<!`)(?P<tick>`{1,3}+)[^`<\n]{1,2000}+(?P=tick)(?!`)"},
    "html": {"declaration": html.DECLARATION, "html": html.TAG, "entity": html.ENTITY},
    "bbcode": {"bracket": r"\["},
    "markdown": {
        "escape": markdown.ESCAPE,
        "image": markdown.IMAGE,
        "link_end": markdown.LINK_END,
        "emphasis": markdown.EMPHASIS,
    },
}
_ESCAPE = re.compile(markdown.ESCAPE)
_BBCODE_TAG = re.compile(bbcode.TAG)
_LINK_START = re.compile(markdown.LINK_START)
_FOOTNOTE = re.compile(markdown.FOOTNOTE)
_BRACKETED = re.compile(r"\[([^\[\]\n]{1,200})\](?:\[\])?(?![(\[])")


@cache
def _pattern(markup: str) -> re.Pattern[str]:
    parts = {k: v for syntax in ("any", *SYNTAXES[markup]) for k, v in _PATTERNS[syntax].items()}
    if markup in _HTML:
        parts["broken_tag"] = html.BROKEN_TAG
    # The look-ahead lets the search skip letters and spaces at full speed.
    choices = "|".join(f"(?P<{name}>{part})" for name, part in parts.items())
    return re.compile(rf"(?=[^A-Za-z0-9 ,.'])(?:{choices})")


def read_as(source: str, markup: str) -> str:
    """The format itself, unless the post is in phpBB's XML, which is rendered but for its tags."""
    return "rendered" if markup != "plain" and phpbb.is_xml(source) else markup


def scan(source: str, markup: str) -> list[Mark]:
    """All markup in `source`, in order and without overlap."""
    return _Scanner(source, markup).run()


class _Scanner:
    def __init__(self, source: str, markup: str) -> None:
        self._source = source
        self._pattern = _pattern(markup)
        self._is_markdown = "markdown" in SYNTAXES[markup]
        self._lines = lines.Lines(source, is_html=markup in _HTML)
        is_xml = markup == "rendered" and phpbb.is_xml(source)
        self._html = phpbb.XmlTags(source) if is_xml else html.HtmlTags(source)
        self._bbcode = bbcode.BBCodeTags(source)
        self._emphasis = markdown.Emphasis(source)
        self._labels = markdown.defined_labels(source) if self._is_markdown else set()
        self._marks: list[Mark] = []
        # A heap of what is known to lie ahead: blocks, and the ends of enclosures.
        self._ahead = markdown.opaque_blocks(source) if self._is_markdown else []
        self._position = 0
        self._element_end = 0  # of the last mark that was no line break

    def run(self) -> list[Mark]:
        source, ahead = self._source, self._ahead
        if front_matter := dialects.FRONT_MATTER.match(source):
            heappush(ahead, Mark(*front_matter.span()))
        after_bom = int(source.startswith("\ufeff"))
        self._add(self._lines.mark(after_bom, after_bom)._replace(start=0))
        while True:
            limit = max(ahead[0].start, self._position) if ahead else len(source)
            found = self._pattern.search(source, self._position)
            if found and found.start() < limit:
                self._read(found)
                if found.lastgroup != "line":
                    self._element_end = self._position
            elif ahead:
                self._add_block(heappop(ahead))
            else:
                return sorted(self._marks)

    def _add(self, mark: Mark) -> None:
        # In <li><p>, the paragraph is the item.
        last = self._marks[-1] if self._marks else mark
        is_nested = last.role != "paragraph" and self._source.startswith(("<p>", "<p "), mark.start)
        if is_nested and not self._source[last.end : mark.start].strip():
            mark = mark._replace(role=last.role)
        self._marks.append(mark)
        self._position = mark.end
        if not mark.reads_as:
            self._emphasis.end_block()

    def _add_block(self, block: Mark) -> None:
        # What looks like a block inside [code] or <pre> ends with that element.
        if block.end > self._position and self._element_end <= block.start:
            self._add(block._replace(start=max(block.start, self._position)))

    def _read(self, found: re.Match[str]) -> None:
        start, end = found.span()
        previous_end, self._position = self._position, end
        match found.lastgroup:
            case "line":
                # Trailing spaces are part of the break: two of them are Markdown's <br>.
                start = previous_end + len(self._source[previous_end:start].rstrip(" \t"))
                self._add(
                    self._lines.mark(start - self._ends_on_backslash(previous_end, start), end)
                )
            case "html":
                mark = self._html.mark(start, end)
                is_break = mark.reads_as == markers.NEWLINE
                self._add(self._lines.mark(start, end, is_tag=True) if is_break else mark)
            case "bracket":
                if bracket := self._bracket(start):
                    self._add(bracket)
            case "emphasis":
                self._marks += self._emphasis.marks(start, end)
            case "entity":
                self._add(html.entity_mark(start, found[0]))
            case "escape":
                self._add(Mark(start, end, found[0][1]))
            case "link_end":
                self._add(Mark(start, end, markers.LINK_CLOSE))
            case "bar" if self._lines.has_table:
                self._add(Mark(start, end, role="cell"))
            case "bar" if end - start == 2:  # a spoiler on Discord
                self._marks += self._emphasis.marks(start, end)
            case "colour":
                is_reset = not found[0][2:-1].strip("0")
                self._add(Mark(start, end, markers.CLOSE if is_reset else markers.OPEN))
            case "formula":
                self._read_formula(start, end)
            case str(name) if name in dialects.ENCLOSURES:
                opening, closing = dialects.ENCLOSED_BY[name]
                self._add(Mark(start, end, opening))
                heappush(self._ahead, Mark(*found.span(f"{name}_end"), closing))
            case str(name) if name.startswith("a_"):
                self._add(Mark(start, end, markers.PROTECTED[name[2:]]))
            case "url" if found[0].startswith("<"):
                self._add(Mark(start, end, markers.PROTECTED["url"]))
            case "url" if self._ahead and self._ahead[0].reads_as:
                self._position = max(start + 1, min(end, self._ahead[0].start))
            case "image":
                self._add(Mark(start, end, markers.PROTECTED["image"]))
            case "code" | "declaration" | "broken_tag" | "reserved":
                self._add(Mark(start, end, markers.PROTECTED["code"]))

    def _ends_on_backslash(self, previous_end: int, end: int) -> bool:
        """Markdown's other <br>. A path that ends on one has more."""
        if not (self._is_markdown and self._source.endswith("\\", previous_end, end)):
            return False
        return "\\" not in self._source[max(end - 200, 0) : end - 1].rpartition("\n")[2]

    def _read_formula(self, start: int, end: int) -> None:
        if dialects.is_formula(self._source[start:end]):
            self._add(Mark(start, end, markers.PROTECTED["code"]))
        elif self._is_markdown and _ESCAPE.match(self._source, start):
            self._add(Mark(start, start + 2, self._source[start + 1]))
        else:
            self._position = start + 1

    def _bracket(self, start: int) -> Mark | None:
        source = self._source
        if (tag := _BBCODE_TAG.match(source, start)) and (mark := self._bbcode.mark(*tag.span())):
            return mark
        if not self._is_markdown:
            return None
        if footnote := _FOOTNOTE.match(source, start):
            return Mark(*footnote.span(), markers.PROTECTED["image"])
        if (label := _BRACKETED.match(source, start)) and label[1].lower() in self._labels:
            return Mark(*label.span(), markers.PROTECTED["url"])
        if _LINK_START.match(source, start):
            return Mark(start, start + 1, markers.LINK_OPEN)
        return None
