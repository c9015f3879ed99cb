"""Texts that run parallel to a source: in other files, or in other fields of its records."""

from collections.abc import Iterator
from pathlib import Path

from preedit.io.records.model import TEXT_FIELD, Record, RecordError, find_field, format_of
from preedit.io.records.pairing import side_by_side
from preedit.io.records.read import Input


def column(
    path: str | Path,
    field: str = TEXT_FIELD,
    encoding: str | None = None,
    language: str | None = None,
    forced_format: str | None = None,
) -> Input:
    """The lines of a text, one field of records, or one `language` of a translation memory."""
    file_format = forced_format or format_of(Path(path)) or "text"
    if file_format == "tmx" and language and field == TEXT_FIELD:
        field = language
    is_text = file_format == "text"
    return Input(Path(path), [TEXT_FIELD if is_text else field], is_text, forced_format, encoding)


def is_field(source: Input, where: str | Path) -> bool:
    """Whether `where` names a field of the source's own records, and not a file."""
    path = Path(where)
    return source.format != "text" and not path.suffix and (path.is_dir() or not path.exists())


def column_beside(
    source: Input, where: str | Path, field: str = TEXT_FIELD, language: str | None = None
) -> Input:
    """`where` is a field of the source, or a file of which `field` or `language` is read."""
    if is_field(source, where):
        return column(source.path, str(where), source.encoding, None, source.forced_format)
    return column(where, field, source.encoding, language)


def parallel_rows(*inputs: Input, numbers: bool = False) -> Iterator[tuple[Record, list[str]]]:
    """Each record of the first input, with the texts of every field of all.

    With `numbers`, a JSON number is a text too, as a post's id may be.
    """
    for records in side_by_side(*inputs):
        pairs = zip(records, inputs, strict=True)
        yield records[0], [_text(it, name, numbers) for it, own in pairs for name in own.fields]


def read_columns(*inputs: Input) -> list[list[str]]:
    """For inputs of one field each. Which empty rows count depends on all of them."""
    rows = [texts for _, texts in parallel_rows(*inputs, numbers=True)]
    return [[row[number].rstrip() for row in rows] for number in range(len(inputs))]


def _text(record: Record, name: str, numbers: bool) -> str:
    if not record.problem:
        return record.texts.get(name, "")
    value = record.values.get(find_field(name, record.values) or "")
    if numbers and record.json_line and type(value) in (int, float):
        return str(value)
    raise RecordError(f"{record.place}: {record.problem}")
