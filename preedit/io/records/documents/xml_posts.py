"""The posts that XPaths find in XML."""

from collections.abc import Iterator, Sequence
from functools import partial

from preedit.errors import PostError
from preedit.io.records.documents import xml_text
from preedit.io.records.documents.source import Source, post
from preedit.io.records.documents.xml_paths import Node, XmlPaths
from preedit.io.records.documents.xml_scan import Element, scan
from preedit.io.records.model import Record, RecordError, is_path

_XHTML = "http://www.w3.org/1999/xhtml"
_OWN_FORMATS = ("xliff", "tmx")


def xml_records(source: Source, fields: Sequence[str], needs_all: bool) -> Iterator[Record]:
    if name := next((it for it in fields if not is_path(it) or it.startswith("$")), None):
        raise source.missing(name, _survey)
    return source.records(_pieces(source, XmlPaths(fields)), fields, _survey, needs_all)


def _pieces(source: Source, paths: XmlPaths) -> Iterator[str | Record]:
    for piece in scan(source, paths.is_wanted):
        if isinstance(piece, str):
            yield piece
            continue
        try:
            found = paths.matches(piece)
        except ValueError as error:  # a name that is valid only without namespaces
            raise RecordError(f"{source.name}:{piece.line}: not valid XML ({error})") from None
        yield from _cut(piece, found, source.name) if found else [str(piece)]


def _cut(element: Element, found: dict[Node, str], name: str) -> Iterator[str | Record]:
    place, tag, position = f"{name}:{element.line}", element.start_tag, 0
    for attribute in xml_text.ATTRIBUTE.finditer(tag):
        if field := found.get((element, attribute[1])):
            yield tag[position : attribute.start(2) + 1]
            yield _record(place, field, attribute[2][1:-1], attribute[2][0])
            position = attribute.end(2) - 1
    yield tag[position:]
    field = found.get((element, None))
    if field and not element.content:
        yield Record(place, {"place": place}, found_by=field)
    elif field and _holds_xhtml(element):
        before, markup, after = xml_text.without_layout(element.inner)
        yield from (before, post(place, field, markup, markup, xml_text.well_formed))
        yield after + element.end_tag
        return
    elif field and element.children():
        child = element.children()[0].name
        cause = f"<{element.name}> holds elements such as <{child}>. Select those, or add //text()"
        yield Record(place, {"place": place}, problem=cause, found_by=field)
        field = None
    for number, item in enumerate(element.content):
        if isinstance(item, Element):
            yield from _cut(item, found, name)
        elif selector := field or found.get((element, number)):
            before, text, after = xml_text.without_layout(item)
            yield from (before, _record(place, selector, text), after)
        else:
            yield item
    yield element.end_tag


def _holds_xhtml(element: Element) -> bool:
    """As an Atom entry may."""
    declared = (child.attributes.get("xmlns") for child in element.children())
    return element.attributes.get("type") == "xhtml" or _XHTML in declared


def _record(place: str, field: str, spelling: str, quote: str = "") -> Record:
    try:
        text = xml_text.read(spelling, in_attribute=bool(quote), is_to_edit=True)
    except PostError as error:
        return Record(
            place, {"place": place}, problem=str(error), spelling=spelling, found_by=field
        )
    # Within CDATA there may be more layout.
    before, text, after = ("", text, "") if quote else xml_text.without_layout(text)
    return post(place, field, text, spelling, partial(_spelt, spelling, quote, before, after))


def _spelt(spelling: str, quote: str, before: str, after: str, text: str) -> str:
    return xml_text.spelt_like(spelling, before + text + after, quote)


def _survey(source: Source) -> Iterator[tuple[str, str]]:
    roots: list[Element] = []

    def is_root(element: Element) -> bool:
        if (kind := element.local_name) in _OWN_FORMATS:
            raise RecordError(f"{source.name}: this is {kind.upper()}. Pass --format {kind}.")
        roots.append(element)
        return True

    try:
        list(scan(source, is_root))
    finally:  # the start of a large file ends in an error, but the root holds all before it
        yield from _values(roots[0]) if roots else ()


def _values(element: Element) -> Iterator[tuple[str, str]]:
    for name, value in element.attributes.items():
        yield f"//{element.name}/@{name}", value
    if _holds_xhtml(element) or not element.children():
        yield f"//{element.parent.name if element.parent else '*'}/{element.name}", element.text()
    else:
        for child in element.children():
            yield from _values(child)
