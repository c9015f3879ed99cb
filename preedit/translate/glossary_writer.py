"""Adds terms to a glossary, and keeps the rest of the file: other columns, notes and comments."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

from preedit.errors import PreeditError
from preedit.io.records.model import Record, TableLayout, find_field, format_of
from preedit.io.records.tables import cell_text
from preedit.io.records.write import open_writer, whole_file
from preedit.translate.glossary import (
    UNNAMED_TARGETS,
    PairMissing,
    forms_of,
    glossary_key,
    is_termbase,
    is_yaml,
    path_for,
    read_glossary,
    read_table,
)

_FORMULA_SIGNS = "=", "+", "-", "@"


class Term(NamedTuple):
    source: str
    target: str
    text: str
    translation: str


def add_terms(pattern: Path, terms: Sequence[Term], *, replaces: bool = False) -> list[Path]:
    """All are added, or after any fault none. Gives the files that `pattern` stood for."""
    drafts: dict[Path, Path] = {}
    with TemporaryDirectory() as folder:
        for given in terms:
            text, translation = (" ".join(it.split()) for it in given[2:])
            term = given._replace(text=text, translation=translation)
            path = path_for(pattern, term.source, term.target)
            if path not in drafts:
                drafts[path] = Path(folder, f"{len(drafts)}{path.suffix}")
                if path.exists():
                    shutil.copyfile(path, drafts[path])
            try:
                _add(drafts[path], term, replaces, is_named="{target}" not in str(pattern))
            except PreeditError as error:
                raise PreeditError(str(error).replace(str(drafts[path]), str(path))) from None
        for path, draft in drafts.items():
            with whole_file(path) as file:
                file.write(draft.read_bytes())
    return list(drafts)


def _add(path: Path, term: Term, replaces: bool, is_named: bool) -> None:
    if not (term.text and term.translation):
        raise PreeditError("a term and its translation must not be empty")
    is_new = not path.exists() or not path.read_bytes().strip()
    known = {} if is_new else _known(path, term, is_named)
    earlier = known.get(glossary_key(term.text))
    if earlier == term.translation:
        return
    if earlier and not replaces:
        raise PreeditError(
            f"{path}: '{term.text}' is already translated as '{earlier}'. Pass --replace."
        )
    if is_yaml(path):
        source = "" if is_new else path.read_bytes().decode()
        path.write_bytes(_with_yaml_entry(source, term).encode())
    else:
        _add_row(path, term, is_new)
    if _known(path, term, is_named) != known | {glossary_key(term.text): term.translation}:
        raise PreeditError(
            f"{path}: '{term.text}' cannot be placed in this layout. Add it by hand."
        )


def _known(path: Path, term: Term, is_named: bool) -> dict[str, str]:
    try:
        return read_glossary(path, term.source, term.target, is_named=is_named)
    except PairMissing:
        pass
    try:
        read_glossary(path, term.source, term.target)
    except PairMissing:
        return {}
    raise PreeditError(
        f"{path}: it does not say which language its translations are in. Name their column or "
        f"section after it, such as '{term.target}'."
    )


def _add_row(path: Path, term: Term, is_new: bool) -> None:
    kind = "tbx" if is_termbase(path) else format_of(path) or "csv"
    if kind not in ("csv", "tsv", "xlsx"):
        raise PreeditError(f"{path}: terms can be added to CSV, TSV, xlsx and YAML files")
    if kind != "xlsx" and any(text.startswith(_FORMULA_SIGNS) for text in term[2:]):
        raise PreeditError(
            f"{path}: a spreadsheet would run the entry for '{term.text}' as a formula. "
            "Reword it, or keep the glossary as YAML or xlsx."
        )
    records, (source, target) = _records(path, term, is_new)
    key = glossary_key(term.text)
    changes = {
        id(record): {_column(record.table, target): term.translation}
        for record in records
        if record.table
        and not record.is_filler
        and glossary_key(cell_text(record.values.get(_column(record.table, source)))) == key
    }
    if not changes:
        table = records[0].table
        assert table
        last = max(at for at, record in enumerate(records) if record.table is table)
        added = Record(str(path), raw=[], table=table, number=records[last].number + 1)
        records.insert(last + 1, added)
        changes[id(added)] = {
            _column(table, source): term.text,
            _column(table, target): term.translation,
        }
    with open_writer(path, kind, (), original=None if is_new else path) as writer:
        for record in records:
            writer.write(record, changes.get(id(record), {}))


def _column(table: TableLayout, name: str) -> str:
    """A language that is new gets its column."""
    return find_field(name, table.header) or name


def _records(path: Path, term: Term, is_new: bool) -> tuple[list[Record], tuple[str, str]]:
    """Every row, and the names of the two columns."""
    if is_new:
        table = TableLayout([term.source, term.target], "glossary", has_bom=True)
        header = Record(str(path), table=table, is_filler=True, is_header=True)
        return [header], (term.source, term.target)
    sources = [*forms_of(term.source), "term", "source"]
    try:
        fields, records = read_table(path, term.source, [*forms_of(term.target), *UNNAMED_TARGETS])
    except PairMissing as missing:
        try:
            (name, _), records = read_table(path, term.source, sources)
        except PairMissing:
            raise missing from None
        fields = name, term.target
    return records, fields


def _with_yaml_entry(source: str, term: Term) -> str:
    key, value, code = (json.dumps(text, ensure_ascii=False) for text in (*term[2:], term.target))
    newline = "\r\n" if "\r\n" in source else "\n"
    root = yaml.compose(source, yaml.BaseLoader)
    if not (root and root.value):
        return f"{code}:\n  {key}: {value}\n"
    section = root
    values = [node for _, node in root.value]
    if any(isinstance(it, yaml.MappingNode) for it in values) or not any(it.value for it in values):
        named = {name.value.lower(): node for name, node in root.value}
        found = [named[form.lower()] for form in forms_of(term.target) if form.lower() in named]
        if not found:
            indent = newline + " " * (root.value[0][0].start_mark.column + 2)
            body = f" {{{key}: {value}}}" if _is_flow(root) else f"{indent}{key}: {value}"
            return _with_first(source, root, f"{code}:{body}", newline)
        section = found[0]
    if not section.value:
        return _with_value(source, section, f"{{{key}: {value}}}")
    for name, node in section.value:
        if glossary_key(name.value) == glossary_key(term.text):
            return _with_value(source, node, value)
    return _with_first(source, section, f"{key}: {value}", newline)


def _is_flow(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and bool(node.flow_style)


def _with_first(source: str, mapping: yaml.Node, entry: str, newline: str) -> str:
    """In front, because where a mapping ends depends on the style of its last value."""
    first = mapping.value[0][0].start_mark
    gap = ", " if _is_flow(mapping) else newline + " " * first.column
    return source[: first.index] + entry + gap + source[first.index :]


def _with_value(source: str, node: yaml.Node, value: str) -> str:
    start, end = node.start_mark.index, node.end_mark.index
    end = start + len(source[start:end].rstrip())
    return source[:start] + " " * (start == end) + value + source[end:]
