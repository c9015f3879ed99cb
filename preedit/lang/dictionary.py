"""Word forms and their lemmas."""

import gzip
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from preedit.io.precompiled import precompiled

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


def _lemminflect() -> list[str]:
    # Importing the package would import spaCy and load two models that are not needed.
    package = find_spec("lemminflect")
    assert package and package.origin
    table = Path(package.origin).parent / "resources" / "infl_lu.csv.gz"
    return gzip.decompress(table.read_bytes()).decode().splitlines()


def _split_line(line: str) -> tuple[str, list[str]]:
    cells = line.split(",")
    category = cells.pop(1)
    if category == "verb" and not cells[2]:
        cells[2] = cells[1]  # a regular participle is left blank
    return category, cells


def _read_line(line: str) -> Iterator[Reading]:
    category, cells = _split_line(line)
    for tags, cell in zip(_LEMMINFLECT_COLUMNS[category], cells, strict=True):
        yield from (
            Reading(form, cells[0], tag) for form in cell.split("/") if form for tag in tags
        )


_SOURCES = {"lemminflect": _lemminflect}


class _Tables(NamedTuple):
    lines: dict[str, str]  # by form, every line that holds it
    tags: dict[str, frozenset[str]]  # by form
    names: frozenset[str]


class Dictionary:
    """Lines are split on demand, because reading all 40,000 would double the start-up time."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._unclear = frozenset(data["unclear"].split())
        self._own = [
            Reading(form, lemma, tag)
            for lemma, tags in data["entries"].items()
            for tag, forms in tags.items()
            for form in forms.split()
        ]
        tables = precompiled("dictionary", data, lambda: self._tables(data))
        self._lines_by_word, self.tags_by_form = tables.lines, tables.tags
        self.names = tables.names  # in lower case, the words that exist only with a capital
        self.readings = lru_cache(maxsize=50_000)(self._readings)

    def _tables(self, data: dict[str, Any]) -> _Tables:
        lines: dict[str, str] = {}
        readings = list(self._own)
        for line in _SOURCES[data["source"]]():
            if line[: line.index(",")] not in data["entries"]:
                readings += (found := list(_read_line(line)))
                for form in {reading.form for reading in found}:
                    lines[form] = f"{lines[form]}\n{line}" if form in lines else line
        tags: dict[str, frozenset[str]] = {}
        shared: dict[frozenset[str], frozenset[str]] = {}
        for form, _, tag in readings:
            more = tags.get(form, frozenset()) | {tag}
            tags[form] = shared.setdefault(more, more)
        nouns = (lemma for _, lemma, tag in readings if tag == "NN")
        capitalised = {noun.lower() for noun in nouns if noun.istitle() and noun.isalpha()}
        return _Tables(lines, tags, frozenset(capitalised - lines.keys()))

    def plain_forms(self) -> Iterator[str]:
        """Every form that is one word in lower case."""
        return (form for form in self._lines_by_word if form.isalpha() and form.islower())

    def _entries(self, word: str) -> list[Reading]:
        """Every reading of every lemma that has this form."""
        lines = self._lines_by_word.get(word, "").splitlines()
        return self._own + [reading for line in lines for reading in _read_line(line)]

    def __contains__(self, form: str) -> bool:
        return form in self.tags_by_form

    def _readings(self, form: str) -> list[Reading]:
        return [reading for reading in self._entries(form) if reading.form == form]

    def forms_of(self, lemma: str) -> set[str]:
        return {lemma, *(r.form for r in self._entries(lemma) if r.lemma == lemma)}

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
        wanted = (r.form for r in self._entries(lemma) if (r.lemma, r.tag) == (lemma, new_tag))
        forms = [form for form in wanted if form[0].isalpha()]
        if not forms or (len(forms) > 1 and lemma in self._unclear):
            return None
        return forms[0]
