"""XLIFF 1.2 and 2: each source is a post. A translation fills its target; an edit replaces it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from preedit.errors import PostError
from preedit.io.records.documents.languages import nearest_tag
from preedit.io.records.documents.source import Source, in_order, post
from preedit.io.records.documents.xliff_codes import CodedText
from preedit.io.records.documents.xml_scan import Element, scan
from preedit.io.records.documents.xml_text import with_attribute
from preedit.io.records.model import TEXT_FIELD, Direction, Record, RecordError

# The element that names the languages, in version 2 and in 1.2.
_LANGUAGES = {"xliff": ("srcLang", "trgLang"), "file": ("source-language", "target-language")}
_SETTLED = ("final", "signed-off", "reviewed")
_UNTRANSLATED = ("new", "needs-translation")


def xliff_records(source: Source, direction: Direction | None) -> Iterator[Record]:
    """With no `direction`, the posts are to be read or edited."""
    return in_order(_pieces(source, direction))


def _pieces(source: Source, direction: Direction | None) -> Iterator[str | Record]:
    def is_head(element: Element) -> bool:
        if element.depth == 1 and element.local_name != "xliff":
            raise RecordError(f"{source.name}: not XLIFF, since its root is <{element.name}>")
        *_, root = element.lineage()
        depth = 2 if root.attributes.get("version", "1").startswith("1") else 1
        return element.depth == depth and element.local_name in _LANGUAGES

    for piece in scan(source, lambda it: it.local_name in ("trans-unit", "unit"), is_head):
        if isinstance(piece, str):
            yield piece
        elif piece.local_name in _LANGUAGES:
            yield _head(piece, source.name, direction) if direction else piece.start_tag
        elif piece.local_name == "trans-unit":
            yield _segment(piece, source.name, direction, set())
        else:
            held: set[str] = set()
            yield piece.start_tag
            for item in piece.content:
                if isinstance(item, Element) and item.local_name in ("segment", "ignorable"):
                    yield _segment(item, source.name, direction, held)
                else:
                    yield str(item)
            yield piece.end_tag


def _head(element: Element, name: str, direction: Direction) -> str:
    names = _LANGUAGES[element.local_name]
    for attribute, code, option in zip(names, direction, ("--lang", "--target"), strict=True):
        stated = element.attributes.get(attribute)
        if stated and code and not nearest_tag(code, (stated,)):
            raise RecordError(
                f"{name}:{element.line}: its {attribute} is '{stated}', but {option} is '{code}'"
            )
    if element.attributes.get(names[1]):
        return element.start_tag
    return with_attribute(element.start_tag, names[1], direction.target.replace("_", "-"))


def _child(element: Element, name: str) -> Element | None:
    return next(iter(element.children(name)), None)


def _segment(
    segment: Element, name: str, direction: Direction | None, held: set[str]
) -> str | Record:
    place, spelling = f"{name}:{segment.line}", str(segment)
    source = _child(segment, "seg-source") or _child(segment, "source")
    try:
        if not source:
            raise PostError(f"<{segment.name}> has no <source>")
        coded = CodedText(source, held)
    except PostError as error:
        return Record(place, {"place": place}, problem=str(error), spelling=spelling)
    if segment.local_name == "ignorable" or not source.inner.strip():
        return spelling
    write = partial(_with_target, segment, source) if direction else partial(_with_source, segment)
    record = post(place, TEXT_FIELD, coded.text, spelling, partial(write, coded))
    record.is_locked = _is_locked(segment) or _is_translated(segment, source)
    return record


def _is_locked(segment: Element) -> bool:
    said = (it.attributes["translate"] for it in segment.lineage() if "translate" in it.attributes)
    states = (it.attributes.get("state") for it in (segment, *segment.children("target")))
    is_approved = segment.attributes.get("approved") == "yes"
    return next(said, "yes") == "no" or is_approved or any(state in _SETTLED for state in states)


def _is_translated(segment: Element, source: Element) -> bool:
    """Many tools fill a new target with a copy of its source."""
    if not (target := _child(segment, "target")):
        return False
    state = target.attributes.get("state") or segment.attributes.get("state") or "initial"
    is_copy = target.text().split() == source.text().split()
    if state in _UNTRANSLATED or (not target.text().strip() and not is_copy):
        return False
    return not (is_copy and state == "initial")


def _holding(element: Element, content: str, **attributes: str) -> str:
    tag = element.start_tag
    for name, value in attributes.items():
        tag = with_attribute(tag, name, value)
    return f"{tag if element.end_tag else tag[:-2].rstrip() + '>'}{content}</{element.name}>"


def _with_source(segment: Element, coded: CodedText, text: str) -> str:
    """A segmented copy of the source must go on saying the same."""
    new = {
        it: _holding(it, coded.spelt(text, with_segment_marks=it.local_name == "seg-source"))
        for it in segment.children("source", "seg-source")
    }
    return _rewritten(segment, new)


def _with_target(segment: Element, source: Element, coded: CodedText, text: str) -> str:
    is_first_version = segment.local_name == "trans-unit"
    state = {"state": "needs-review-translation", "state-qualifier": "mt-suggestion"}
    name = source.name.removesuffix(source.local_name) + "target"
    target = _child(segment, "target")
    blank = replace(source, name=name, start_tag=f"<{name}/>", end_tag="")
    filled = _holding(target or blank, coded.spelt(text), **state if is_first_version else {})
    if not is_first_version:
        tag = with_attribute(segment.start_tag, "state", "translated")
        segment = replace(segment, start_tag=tag)
    if target:
        return _rewritten(segment, {target: filled})
    before = str(segment.content[segment.content.index(source) - 1])
    indentation = before[len(before.rstrip()) :]
    return _rewritten(segment, {source: f"{source}{indentation}{filled}"})


def _rewritten(segment: Element, new: dict[Element, str]) -> str:
    content = (new.get(it, it) if isinstance(it, Element) else it for it in segment.content)
    return str(replace(segment, content=[*content]))
