"""Cuts XML, as it arrives, into the elements that are wanted and the text between them.

Expat checks the document and says where each tag is. It opens no file and no address unless it is
given a handler that does, and it is given none. Declared entities are refused, so none can expand.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from preedit.io.records.documents import xml_text
from preedit.io.records.documents.source import MAX_DEPTH, Source
from preedit.io.records.model import MAX_RECORD_LENGTH, RecordError

_TAG = re.compile(rb"""<(?>(?:[^>"']++|"[^"]*+"|'[^']*+')*)>""")
_ENCODING = re.compile(r"""\A(\ufeff?<\?xml[^>]*?encoding\s*=\s*["'])(?!(?i:utf-8))[\w.:-]+""")
# Posts in real dumps hold characters that XML forbids. Expat is shown a stand-in that is as long.
_CONTROLS = bytes.maketrans(bytes({*range(1, 32)} - {9, 10, 13}), b"?" * 28)
_FORBIDDEN_REFERENCE = re.compile(
    rb"&(?=#(?:x0*(?i:[0-8bcef]|1[\da-f]|d[89a-f][\da-f]{2}|fff[ef])"
    rb"|0*(?:[0-8]|1[124-9]|2\d|3[01]));)"
)
_CUT_REFERENCE = re.compile(rb"&(?:#\w{0,10})?\Z")


@dataclass(eq=False, slots=True)
class Element:
    """Its tags and texts are as they are spelt, so that joined they are its source."""

    name: str  # with its prefix
    attributes: dict[str, str]
    parent: "Element | None"
    line: int
    depth: int  # 1 for the root
    start_tag: str = ""
    content: "list[str | Element]" = field(default_factory=list)  # texts and elements by turns
    end_tag: str = ""

    def __str__(self) -> str:
        return self.start_tag + self.inner + self.end_tag

    @property
    def inner(self) -> str:
        return "".join(self._spellings())

    def _spellings(self) -> Iterator[str]:
        for item in self.content:
            if isinstance(item, str):
                yield item
            else:
                yield item.start_tag
                yield from item._spellings()
                yield item.end_tag

    @property
    def local_name(self) -> str:
        return self.name.rpartition(":")[2]

    def children(self, *names: str) -> "list[Element]":
        found = (item for item in self.content if isinstance(item, Element))
        return [child for child in found if not names or child.local_name in names]

    def descendants(self) -> "Iterator[Element]":
        for child in self.children():
            yield child
            yield from child.descendants()

    def lineage(self) -> "Iterator[Element]":
        """Itself, and the elements around it."""
        element: Element | None = self
        while element:
            yield element
            element = element.parent

    def text(self, without: tuple[str, ...] = ()) -> str:
        return "".join(
            xml_text.read(item) if isinstance(item, str) else item.text(without)
            for item in self.content
            if isinstance(item, str) or item.local_name not in without
        )


Test = Callable[[Element], bool]


def scan(source: Source, is_wanted: Test, is_head: Test | None = None) -> Iterator[str | Element]:
    """Joined, the pieces are the document. Of a head, only the start tag is a piece."""
    return _Scanner(source, is_wanted, is_head).pieces()


def elements(source: Source, is_wanted: Test) -> Iterator[Element]:
    return (piece for piece in scan(source, is_wanted) if isinstance(piece, Element))


class _Scanner:
    def __init__(self, source: Source, is_wanted: Test, is_head: Test | None) -> None:
        self._source, self._is_wanted, self._is_head = source, is_wanted, is_head
        self._parser = expat.ParserCreate("utf-8")
        self._parser.specified_attributes = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.EntityDeclHandler = self._refuse_entity
        self._buffer = b""
        self._offset = 0  # of the buffer in the document
        self._taken = 0  # the buffer up to here is in pieces
        self._last_tag = 0
        self._open: Element | None = None
        self._wanted: Element | None = None
        self._held = 0  # characters of it so far
        self._ready: list[str | Element] = []

    def pieces(self) -> Iterator[str | Element]:
        text, unfed = _ENCODING.sub(r"\1UTF-8", self._source.more(0)), b""
        while text:
            self._buffer += (data := text.encode())
            data = unfed + data
            cut = _CUT_REFERENCE.search(data, max(len(data) - 12, 0))
            unfed = cut[0] if cut else b""
            self._feed(data[: len(data) - len(unfed)])
            if not self._wanted:
                self._ready.append(self._take(max(self._last_tag, self._taken)))
            yield from self._ready
            self._ready = []
            self._offset += self._taken
            self._buffer, self._taken, self._last_tag = self._buffer[self._taken :], 0, 0
            if self._held + len(self._buffer) > MAX_RECORD_LENGTH:
                raise self._source.too_long(self._open.line if self._open else 1)
            text = self._source.more(len(self._buffer))
        self._feed(unfed, is_last=True)
        yield from self._ready
        yield self._take(len(self._buffer))

    def _feed(self, data: bytes, is_last: bool = False) -> None:
        try:
            self._parser.Parse(_FORBIDDEN_REFERENCE.sub(b"?", data.translate(_CONTROLS)), is_last)
        except expat.ExpatError as error:
            cause = "it ends too early" if is_last else expat.ErrorString(error.code)
            raise RecordError(
                f"{self._source.name}:{error.lineno}: not valid XML ({cause}, at column "
                f"{error.offset + 1})"
            ) from None

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise RecordError(
            f"{self._source.name}:{self._parser.CurrentLineNumber}: it declares the entity "
            f"'{name}'. Entities can read files and fill memory, so they are refused."
        )

    def _here(self) -> int:
        # On Windows, Expat counts in 32 bits.
        self._last_tag = (self._parser.CurrentByteIndex - self._offset) % 2**32
        return self._last_tag

    def _take(self, end: int) -> str:
        text, self._taken = self._buffer[self._taken : end].decode(), end
        self._held = self._held + len(text) if self._wanted else 0
        return text

    def _take_tag(self) -> str:
        found = _TAG.match(self._buffer, self._taken)
        assert found
        return self._take(found.end())

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        parent, line, here = self._open, self._parser.CurrentLineNumber, self._here()
        self._open = element = Element(name, attributes, parent, line, 1)
        if parent:
            element.depth += parent.depth
        if element.depth > MAX_DEPTH:
            raise self._source.too_deep(line)
        if self._wanted and parent:
            parent.content += self._take(here), element
        elif self._is_wanted(element):
            self._ready.append(self._take(here))
            self._wanted = element
        elif self._is_head and self._is_head(element):
            self._ready += self._take(here), element
        else:
            return
        element.start_tag = self._take_tag()

    def _end(self, name: str) -> None:
        element = self._open
        assert element
        self._open = element.parent
        if self._wanted and not element.start_tag.endswith("/>"):
            element.content.append(self._take(self._here()))
            element.end_tag = self._take_tag()
        if element is self._wanted:
            self._ready.append(element)
            self._wanted, self._held = None, 0
