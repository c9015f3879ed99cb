"""Translation memories. Each unit is a record, and its fields are named by language."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from preedit.io.records.documents.languages import nearest_tag
from preedit.io.records.documents.source import Source
from preedit.io.records.documents.xml_scan import Element, elements
from preedit.io.records.model import TEXT_FIELD, MissingField, Record, RecordError

NATIVE_CODES = ("bpt", "ept", "it", "ph", "ut")  # they hold the original's markup, not words
_REFERENCE_FIELD = "reference"
_UNITS_THAT_SHOW_THE_LANGUAGES = 1000


def language_of(element: Element) -> str:
    """Before TMX 1.3, and in old termbases, the attribute had no prefix."""
    return element.attributes.get("xml:lang") or element.attributes.get("lang", "")


def tmx_records(source: Source, fields: Sequence[str]) -> Iterator[Record]:
    def is_wanted(element: Element) -> bool:
        if element.depth == 1 and element.local_name != "tmx":
            raise RecordError(f"{source.name}: not TMX, since its root is <{element.name}>")
        return element.local_name in ("header", "tu")

    parts = elements(source, is_wanted)
    top = [*islice(parts, _UNITS_THAT_SHOW_THE_LANGUAGES)]
    tags = dict.fromkeys(language_of(it) for unit in top for it in unit.children("tuv"))
    stated = (part.attributes.get("srclang", "*all*") for part in top)
    own = next((tag for tag in stated if tag != "*all*"), "")
    codes = {field: _code(field, own, [*tags]) for field in fields}
    absent = dict(codes)
    for unit in chain(top, parts) if all(codes.values()) else ():
        if unit.local_name != "tu":
            continue
        variants = {language_of(it): it for it in reversed(unit.children("tuv"))}
        tags |= dict.fromkeys(variants)
        texts = dict.fromkeys(fields, "")
        for field, code in codes.items():
            if tag := nearest_tag(code, tuple(variants)):
                texts[field] = "".join(
                    it.text(NATIVE_CODES) for it in variants[tag].children("seg")
                )
                absent.pop(field, None)
        yield Record(f"{source.name}:{unit.line}", dict(texts), texts)
    if absent:
        field = min(absent, key=absent.__getitem__)
        cause = f"no unit is in '{field}'" if absent[field] else f"name the language of the {field}"
        raise MissingField(
            f"{source.name}: {cause}. Languages present: {', '.join(tags) or 'none'}. Choose with "
            "--field or --ref."
        )


def _code(field: str, own: str, tags: Sequence[str]) -> str:
    """Empty if the file does not tell."""
    if field != _REFERENCE_FIELD:
        return own if field == TEXT_FIELD else field
    others = {tag.casefold() for tag in tags if not nearest_tag(own, (tag,))}
    return others.pop() if len(others) == 1 else ""
