"""Terms whose translation is fixed."""

import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from unicodedata import normalize

from preedit.dsl.yamlfile import read_yaml
from preedit.errors import PreeditError
from preedit.io.records.model import MissingField, Record, format_of, suffix_of
from preedit.io.records.read import Input
from preedit.lang.codes import base_of

UNNAMED_TARGETS = "translation", "target"


class PairMissing(PreeditError):
    """A glossary has no columns or section for the language pair."""


def glossary_key(term: str) -> str:
    # Not case-folded: posts are searched for the key, and "grösse" would not find "Größe".
    return " ".join(normalize("NFC", term).lower().split())


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def is_termbase(path: Path) -> bool:
    return suffix_of(path) in (".tbx", ".xml")


def is_pattern(path: Path) -> bool:
    return "{source}" in str(path) or "{target}" in str(path)


def path_for(pattern: Path, source: str, target: str) -> Path:
    return Path(str(pattern).replace("{source}", source).replace("{target}", target))


def forms_of(code: str) -> list[str]:
    """With its region, then without."""
    return list(dict.fromkeys((code, base_of(code))))


def read_glossary(
    path: Path, source: str, target: str, *, is_named: bool = False
) -> dict[str, str]:
    """Translations by term. An empty one copies nothing: the entry is for other languages.

    With `is_named`, translations count only if the file says which language they are in.
    """
    codes = forms_of(target)
    if is_yaml(path):
        entries = _yaml(path, codes, is_named)
    elif is_termbase(path):
        entries = _termbase(path, source, target)
    else:
        entries = _table(path, source, [*codes, *(() if is_named else UNNAMED_TARGETS)])
    glossary: dict[str, str] = {}
    for place, term, translation in entries:
        key, translation = glossary_key(term), " ".join(translation.split())
        if key and translation and glossary.setdefault(key, translation) != translation:
            raise PreeditError(f"{place}: '{term}' is already translated as '{glossary[key]}'")
    return glossary


def _yaml(path: Path, codes: list[str], is_named: bool) -> Iterator[tuple[str, str, str]]:
    root = read_yaml(path)
    sections = {key.text().lower(): value for key, value in root.pairs()}
    if any(isinstance(value.value, dict) for value in sections.values()):
        found = [sections[code.lower()] for code in codes if code.lower() in sections]
        if not found:
            error = root.error(f"there is no section '{codes[0]}', only {', '.join(sections)}.")
            raise PairMissing(str(error))
        root = found[0]
    elif is_named and any(value.value for value in sections.values()):
        raise PairMissing(
            f"{path}: put the pairs into a section for their language, such as '{codes[0]}:'"
        )
    pairs = root.pairs() if root.value else []
    return ((f"{path}:{key.line + 1}", key.text(), value.text()) for key, value in pairs)


def _termbase(path: Path, source: str, target: str) -> Iterator[tuple[str, str, str]]:
    """A term that stands for two concepts has no fixed translation, so it is left to the engine."""
    from preedit.io.records.documents.tbx import term_pairs

    try:
        with Input(path, forced_format="xml").document() as document:
            entries = [*term_pairs(document, source, target)]
    except MissingField as error:
        raise PairMissing(str(error)) from None
    senses = Counter(key for key, _ in {(glossary_key(term), it) for _, term, it in entries})
    if unclear := sorted(key for key, count in senses.items() if count > 1):
        named = ", ".join(unclear[:10]) + ", …" * (len(unclear) > 10)
        warnings.warn(f"{path}: left out, since their translations differ: {named}", stacklevel=1)
    return (entry for entry in entries if senses[glossary_key(entry[1])] == 1)


def read_table(path: Path, source: str, targets: list[str]) -> tuple[tuple[str, str], list[Record]]:
    """The names of the two columns, and every row. The first of `targets` that is there counts."""
    for fields in product((*forms_of(source), "term", "source"), targets):
        try:
            records = list(Input(path, fields, forced_format=format_of(path) or "csv").records())
        except MissingField:
            continue
        for record in records:
            if record.problem:
                raise PreeditError(f"{record.place}: {record.problem}")
        return fields, records
    raise PairMissing(
        f"{path}: a glossary needs a header with the columns '{source}' and '{targets[0]}'"
    )


def _table(path: Path, source: str, targets: list[str]) -> Iterator[tuple[str, str, str]]:
    fields, records = read_table(path, source, targets)
    filled = (record for record in records if len(record.texts) == len(fields))
    return ((r.place, r.texts[fields[0]], r.texts[fields[1]]) for r in filled)
