"""Termbases: TBX of 2008 (martif) and of 2019."""

from collections.abc import Iterator

from preedit.io.records.documents.languages import nearest_tag
from preedit.io.records.documents.source import Source
from preedit.io.records.documents.tmx import NATIVE_CODES, language_of
from preedit.io.records.documents.xml_scan import Element, elements
from preedit.io.records.model import MissingField

_STATUSES = ("administrativeStatus", "normativeAuthorization")
_NOT_TO_USE = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")


def term_pairs(source: Source, language: str, target: str) -> Iterator[tuple[str, str, str]]:
    """Each term with its place and the best translation. Posts may use deprecated terms too."""
    present: dict[str, None] = {}
    has_pair = False
    for entry in elements(source, lambda it: it.local_name in ("termEntry", "conceptEntry")):
        sections = {language_of(it): it for it in entry.children("langSet", "langSec")}
        present |= dict.fromkeys(sections)
        own, other = (nearest_tag(code, tuple(sections)) for code in (language, target))
        if own and other:
            has_pair = True
            ranked = sorted(_terms(sections[other]), key=lambda it: "preferred" not in it[1])
            usable = [term for term, status in ranked if not status.startswith(_NOT_TO_USE)]
            for term, _ in _terms(sections[own]) if usable else ():
                yield f"{source.name}:{entry.line}", term, usable[0]
    if not has_pair:
        raise MissingField(
            f"{source.name}: no entry has terms in both '{language}' and '{target}'. Languages "
            f"present: {', '.join(present) or 'none'}."
        )


def _terms(section: Element) -> Iterator[tuple[str, str]]:
    for group in section.children("tig", "ntig", "termSec"):
        parts = [*group.descendants()]
        # A status is a note of that type, or in the other style of TBX an element of that name.
        notes = (it for it in parts if it.attributes.get("type", it.local_name) in _STATUSES)
        status = next((note.text() for note in notes), "").lower().replace(" ", "")
        terms = (it.text(NATIVE_CODES).strip() for it in parts if it.local_name == "term")
        yield from ((term, status) for term in terms if term)
