"""Markdown's code blocks, links and emphasis. The source is never re-rendered."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from preedit.errors import PostError
from preedit.markup import markers
from preedit.markup.marks import Mark

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_NESTING = 40

_LABEL = r"(?>(?:[^\[\]]|\[[^\[\]]{0,1000}+\]){0,1000})"
_DESTINATION = r"\((?>(?:[^()\n]|\([^()\n]{0,2000}+\)){0,4000})\)"
LINK_END = rf"\](?:{_DESTINATION}|\[(?![/*])[^\[\]\n]{{1,200}}+\])"
LINK_START = rf"\[(?={_LABEL}{LINK_END})"
IMAGE = rf"!\[{_LABEL}{LINK_END}"
FOOTNOTE = r"\[\^[^\]\s]{1,50}\]:?"
EMPHASIS = r"\*++|_++|~~++|~(?![/\d])"
ESCAPE = r"\\(?<![\w:.\\]\\)[!-/:-@\[-`{-~]"  # after a word, a backslash is part of a path

_DEFINITION = re.compile(
    r"^ {0,3}\[([^\[\]\n^]{1,200})\]:[ \t]*\S+(?:[ \t]+[\"'(].*|[ \t]*)\r?$", re.M
)
_BLOCK_FIRST = re.compile(
    r"\s*<(?:p|div|h[1-6]|[ou]l|blockquote|aside|pre|table|section|article)\b"
)
_TAG_FIRST = re.compile(r"\s*</?[A-Za-z]")
# Alone on its line, a tag starts a block of raw HTML.
LONE_TAG = re.compile(r"^ {0,3}</?[A-Za-z][^<>\n]*+>[ \t\r]*+$", re.M)
_MAY_HOLD_CODE = re.compile(r"```|~~~|    |\t")
_TOO_DEEP = re.compile(rf"^(?:[ \t]*+(?:>|[-*+] |\d{{1,9}}[.)] )){{{MAX_NESTING + 1}}}", re.M)
_LINE_START = re.compile(r"\r\n|[\r\n]")
_SPECIAL = re.compile(r"[\\`*\[\]<]|(?<!\w)_|_(?!\w)")


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # A list level costs two, and markdown-it drops what lies deeper without a word.
    options = {"html": False, "maxNesting": 2 * MAX_NESTING + 5}
    return MarkdownIt("commonmark", options).enable("table").disable(["inline", "text_join"])


def opaque_blocks(source: str) -> list[Mark]:
    """Code blocks and link definitions, in order."""
    if _TOO_DEEP.search(source):
        raise _too_deep()
    marks = [Mark(*match.span()) for match in _DEFINITION.finditer(source)]
    if _MAY_HOLD_CODE.search(source):
        marks += _code_blocks(source)
    return sorted(marks)


def _code_blocks(source: str) -> Iterator[Mark]:
    starts = [0, *(match.end() for match in _LINE_START.finditer(source)), len(source)]
    # In a post that is HTML from end to end, indented tags are its layout.
    is_html = _BLOCK_FIRST.match(source) and source.rstrip().endswith(">")
    # No one types a paragraph tag to open Markdown, so there all indentation is layout.
    is_rendered = is_html and source.startswith("<p>")
    for token in _block_parser().parse(source):
        if token.level > 2 * MAX_NESTING + 1:
            raise _too_deep()
        if token.type in ("fence", "code_block") and token.map:
            start, end = starts[token.map[0]], starts[min(token.map[1], len(starts) - 1)]
            is_layout = is_rendered or (is_html and _TAG_FIRST.match(source, start))
            if token.type == "fence" or not is_layout:
                yield Mark(start, start + len(source[start:end].rstrip("\r\n")))


def _too_deep() -> PostError:
    return PostError(f"quotes and lists are nested more than {MAX_NESTING} deep")


def defined_labels(source: str) -> set[str]:
    """Labels that are links where they stand alone in brackets."""
    return {label.lower() for label in _DEFINITION.findall(source)}


class Emphasis:
    """Pairs the runs of `*`, `_`, `~` and `|` in one block; one with no partner is plain text."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._open: dict[str, list[Mark]] = {}

    def marks(self, start: int, end: int) -> list[Mark]:
        before, after = self._source[start - 1 : start] or " ", self._source[end : end + 1] or " "
        if before in "@#＃" and self._source[start] == "_":  # a handle such as @_ann_
            return []
        waiting = self._open.setdefault(self._source[start], [])
        if waiting and not before.isspace() and not after.isalnum():
            opener = waiting.pop()
            is_dunder = self._source[start:end] == "__" == self._source[opener.start : opener.end]
            if is_dunder and start - opener.end < 50 and self._source[opener.end : start].isalnum():
                return []
            # "***a** b*" closes its opener in two steps.
            if (rest := opener.end - opener.start - (end - start)) > 0:
                waiting.append(opener._replace(end=opener.start + rest))
                opener = opener._replace(start=opener.start + rest)
            return [opener, Mark(start, end, markers.CLOSE)]
        if not after.isspace() and not before.isalnum():
            waiting.append(Mark(start, end, markers.OPEN))
        return []

    def end_block(self) -> None:
        self._open.clear()


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
