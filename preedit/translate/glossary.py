"""Terms whose translation is fixed."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from preedit.dsl.yamlfile import read_yaml
from preedit.errors import PreeditError
from preedit.language_codes import base_of
from preedit.records.model import MissingField, format_of
from preedit.records.read import Input


def glossary_key(term: str) -> str:
    return " ".join(term.casefold().split())


def read_glossary(path: Path, source: str, target: str) -> dict[str, str]:
    """Translations by term. An empty one copies nothing: the entry is for other languages."""
    codes = list(dict.fromkeys((target, base_of(target))))
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    glossary: dict[str, str] = {}
    for place, term, translation in _yaml(path, codes) if is_yaml else _table(path, source, codes):
        key, translation = glossary_key(term), " ".join(translation.split())
        if key and translation and glossary.setdefault(key, translation) != translation:
            raise PreeditError(f"{place}: '{term}' is already translated as '{glossary[key]}'")
    return glossary


def _yaml(path: Path, codes: list[str]) -> Iterator[tuple[str, str, str]]:
    root = read_yaml(path)
    sections = {key.text().lower(): value for key, value in root.pairs()}
    if any(isinstance(value.value, dict) for value in sections.values()):
        found = [sections[code.lower()] for code in codes if code.lower() in sections]
        if not found:
            raise root.error(f"there is no section '{codes[0]}', only {', '.join(sections)}.")
        root = found[0]
    return ((f"{path}:{key.line + 1}", key.text(), value.text()) for key, value in root.pairs())


def _table(path: Path, source: str, codes: list[str]) -> list[tuple[str, str, str]]:
    for fields in product((source, "term", "source"), (*codes, "translation", "target")):
        try:
            records = list(Input(path, fields, forced_format=format_of(path) or "csv").records())
        except MissingField:
            continue
        for record in records:
            if record.problem:
                raise PreeditError(f"{record.place}: {record.problem}")
        filled = (record for record in records if len(record.texts) == len(fields))
        return [(r.place, r.texts[fields[0]], r.texts[fields[1]]) for r in filled]
    raise PreeditError(
        f"{path}: a glossary needs a header with the columns '{source}' and '{codes[0]}'"
    )
