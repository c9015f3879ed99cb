"""Word forms and their lemmas."""

import gzip
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

# The columns of LemmInflect's table: the lemma, then its forms.
_LEMMINFLECT_COLUMNS = {
    "verb": (("VB", "VBP"), ("VBD",), ("VBN",), ("VBG",), ("VBZ",)),
    "noun": (("NN",), ("NNS",)),
    "adj": (("JJ",), ("JJR",), ("JJS",)),
    "adv": (("RB",), ("RBR",), ("RBS",)),
}


class Reading(NamedTuple):
    form: str
    lemma: str
    tag: str


def _lemminflect() -> Iterator[tuple[str, str, str]]:
    # Importing the package would import spaCy and load two models that are not needed.
    package = find_spec("lemminflect")
    assert package and package.origin
    table = Path(package.origin).parent / "resources" / "infl_lu.csv.gz"
    for line in gzip.decompress(table.read_bytes()).decode().splitlines():
        lemma, category, *cells = line.split(",")
        if category == "verb" and not cells[1]:
            cells[1] = cells[0]  # a regular participle is left blank
        for tags, cell in zip(_LEMMINFLECT_COLUMNS[category], [lemma, *cells], strict=False):
            if cell:
                for form in cell.split("/"):
                    for tag in tags:
                        yield form, lemma, tag


_SOURCES = {"lemminflect": _lemminflect}


class Dictionary:
    def __init__(self, data: dict[str, Any]) -> None:
        own: dict[str, dict[str, str]] = data["entries"]
        self._unclear = frozenset(data["unclear"].split())
        self._rows = [row for row in _SOURCES[data["source"]]() if row[1] not in own] + [
            (form, lemma, tag)
            for lemma, tags in own.items()
            for tag, forms in tags.items()
            for form in forms.split()
        ]
        self._by_form: dict[str, list[tuple[str, str, str]]] = {}
        self._by_lemma: dict[str, list[tuple[str, str, str]]] = {}
        for row in self._rows:
            self._by_form.setdefault(row[0], []).append(row)
            self._by_lemma.setdefault(row[1], []).append(row)

    def __contains__(self, form: str) -> bool:
        return form in self._by_form

    def readings(self, form: str) -> list[Reading]:
        return [Reading(*row) for row in self._by_form.get(form, ())]

    def forms_of(self, lemma: str) -> set[str]:
        return {lemma, *(form for form, _, _ in self._by_lemma.get(lemma, ()))}

    def forms_tagged(self, tags: frozenset[str]) -> frozenset[str]:
        return frozenset(form for form, _, tag in self._rows if tag in tags)

    def lemmas(self, form: str, tag: str) -> set[str]:
        """The lemmas that fit the tag best: exactly, else by word class, else at all."""
        readings = self.readings(form)
        return (
            {reading.lemma for reading in readings if reading.tag == tag}
            or {reading.lemma for reading in readings if reading.tag[:1] == tag[:1]}
            or {reading.lemma for reading in readings}
            or {form}
        )

    def inflect(self, form: str, tag: str, new_tag: str) -> str | None:
        """`form` with another tag's ending; None where there is no single answer."""
        lemmas = self.lemmas(form, tag)
        if len(lemmas) != 1:
            return None
        (lemma,) = lemmas
        rows = self._by_lemma.get(lemma, ())
        forms = [form for form, _, tag in rows if tag == new_tag and form[0].isalpha()]
        if not forms or (len(forms) > 1 and lemma in self._unclear):
            return None
        return forms[0]
