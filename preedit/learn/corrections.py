"""Reads texts with their corrections, from parallel files or in MultiLexNorm's format."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from preedit.edits import Edit
from preedit.errors import PreeditError
from preedit.io.parallel import column, column_beside, read_columns
from preedit.io.records.model import TEXT_FIELD, format_of
from preedit.io.records.read import Input
from preedit.learn.align import word_edits

NORM_SUFFIX = ".norm"
CORRECTED_FIELD = "corrected"
MAX_TEXT_LENGTH = 20_000


class Corrected(NamedTuple):
    text: str
    edits: list[Edit]  # in order, each of whole words

    @classmethod
    def from_pair(cls, original: str, corrected: str) -> "Corrected":
        return cls(original, list(word_edits(original, corrected)))


def read_corrections(
    path: Path, corrected: str | None = None, field: str = TEXT_FIELD, encoding: str = "utf-8"
) -> list[Corrected]:
    """`corrected` is a file that runs parallel to `path`, or one of its fields."""
    if corrected is None and path.suffix.lower() == NORM_SUFFIX:
        return list(_read_norm(path, encoding))
    if corrected is None and not format_of(path):
        raise PreeditError(
            f"{path}: name the corrected texts with --corrected FILE. A MultiLexNorm file needs "
            f"none, if its name ends in {NORM_SUFFIX}."
        )
    source = column(path, field, encoding)
    other = column_beside(source, corrected or CORRECTED_FIELD, field)
    try:
        columns = read_columns(source, other)
    except PreeditError as error:
        is_corrected = other.path == path and f"'{other.fields[0]}'" in str(error)
        raise PreeditError(str(error).replace("--field", "--corrected", is_corrected)) from None
    texts = []
    for number, pair in enumerate(zip(*columns, strict=True), start=1):
        if max(map(len, pair)) > MAX_TEXT_LENGTH:
            raise PreeditError(
                f"{path}: text {number:,} is longer than {MAX_TEXT_LENGTH:,} characters. "
                "Split it into paragraphs."
            )
        if all(pair):  # an empty correction is one that nobody has made yet
            texts.append(Corrected.from_pair(*pair))
    return texts


def _read_norm(path: Path, encoding: str) -> Iterator[Corrected]:
    """A token, a tab and its normal form on each line, and an empty line after each post."""
    records = Input(path, by_line=True, encoding=encoding).records()
    lines = ((record.place, record.texts[TEXT_FIELD]) for record in records)
    for is_post, post in groupby(lines, lambda line: bool(line[1].strip())):
        if is_post:
            yield _joined([_token(*line) for line in post])


def _token(place: str, line: str) -> tuple[str, str]:
    typed, *forms = (cell.strip() for cell in line.split("\t"))
    if not typed or not forms or any(forms[1:]):
        raise PreeditError(f"{place}: expected a token, a tab and its normal form")
    return typed, forms[0]


def _joined(tokens: list[tuple[str, str]]) -> Corrected:
    """A token without a normal form has been merged into the one before it."""
    text, start = " ".join(typed for typed, _ in tokens), 0
    spans: list[Edit] = []
    for typed, form in tokens:
        first, end = start, start + len(typed)
        if spans and not form:
            first, _, _, form, _ = spans.pop()
        spans.append(Edit(first, end, text[first:end], form, ()))
        start = end + 1
    return Corrected(text, [edit for edit in spans if edit.old != edit.new])
