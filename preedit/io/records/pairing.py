"""Files that run parallel. Their rows pair by position, so an empty row counts as well."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, zip_longest

from preedit.io.records.model import TEXT_FIELD, Record, RecordError
from preedit.io.records.read import Input


def segments(source: Input) -> Iterator[Record]:
    """The lines of a text, or the records and empty rows below a header."""
    records = source.records()
    top = [*islice(records, 2)]
    if source.by_line and len(top) == 1 and "\r" in top[0].texts[TEXT_FIELD]:
        raise RecordError(f"{source.name}: its lines end in a bare CR. Save it with LF or CRLF.")
    return (record for record in chain(top, records) if record.is_blank or not record.is_filler)


def side_by_side(*sources: Input) -> Iterator[tuple[Record, ...]]:
    return aligned([(source, segments(source)) for source in sources])


def aligned(read: Sequence[tuple[Input, Iterator[Record]]]) -> Iterator[tuple[Record, ...]]:
    """Rows that are empty in every table are left out, and so are empty ones past a file's end."""
    sources, files = zip(*read, strict=True)
    if all(source.format == "xlsx" for source in sources):
        # Each sheet starts afresh, so that what one lacks cannot shift the next.
        by_sheet = ((rows for _, rows in groupby(file, _sheet_of)) for file in files)
        for sheets in zip_longest(*by_sheet, fillvalue=iter(())):
            yield from _aligned(sheets, sources)
    else:
        yield from _aligned(files, sources)


def _sheet_of(record: Record) -> str:
    return record.table.name if record.table else ""


def _aligned(
    files: tuple[Iterator[Record], ...], sources: tuple[Input, ...]
) -> Iterator[tuple[Record, ...]]:
    counts = [0] * len(files)
    left_over: Record | None = None
    for row in zip_longest(*files):
        present = [record for record in row if record]
        counts = [count + bool(record) for count, record in zip(counts, row, strict=True)]
        if len(present) < len(row):
            left_over = left_over or next(filter(_has_content, present), None)
        elif not all(record.is_blank for record in present):
            yield tuple(present)
    if left_over:
        other = next(number for number, count in enumerate(counts) if count != counts[0])
        raise RecordError(
            f"{sources[other].name} has {counts[other]:,} segments, but {sources[0].name} has "
            f"{counts[0]:,}, so nothing goes with {left_over.place}. They must be parallel, one "
            "segment a line or row; an empty one counts."
        )


def _has_content(record: Record) -> bool:
    return bool(record.problem) or any(text.strip() for text in record.texts.values())
