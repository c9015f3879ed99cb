"""The segments of an evaluation, and the files that run parallel to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preedit.errors import PreeditError
from preedit.io.records.model import TEXT_FIELD, Record, find_field, format_of
from preedit.io.records.pairing import aligned, segments
from preedit.io.records.read import BOM, Input


def read_column(path: Path, name: str = TEXT_FIELD, encoding: str | None = None) -> list[str]:
    """The lines of a text file, or one field of a file of records."""
    return ParallelFiles(path, name, encoding).sources


@dataclass(frozen=True)
class Corpus:
    sources: Sequence[str]
    references: Sequence[Sequence[str]] = ()  # each a full set
    human: Sequence[str] | None = None  # the sources as a person edited them
    # Segments of one post are resampled together, because they are not independent.
    posts: Sequence[str] | None = None
    translations: dict[str, Sequence[str]] = field(default_factory=dict)  # ready ones, by system

    def __post_init__(self) -> None:
        if not any(self.sources):
            raise PreeditError("there are no segments to evaluate")
        for column in (*self.references, self.human, self.posts, *self.translations.values()):
            if column is not None and len(column) != len(self.sources):
                raise PreeditError(f"{len(column)} segments cannot go with {len(self.sources)}")

    @property
    def post_ids(self) -> list[object]:
        """A segment with no id is a post of its own."""
        ids = self.posts or [""] * len(self.sources)
        return [post.strip() or number for number, post in enumerate(ids)]


class ParallelFiles:
    """Reads columns that must be as long as the sources."""

    def __init__(self, source: Path, name: str = TEXT_FIELD, encoding: str | None = None) -> None:
        self._source, self._encoding = source, encoding
        self._files: list[tuple[Input, list[Record]]] = []
        self._columns: list[list[str]] = []
        self.sources = self._add(source, name)

    def read(self, where: str, name: str = TEXT_FIELD) -> list[str]:
        """`where` is a file, or else a field of the sources' own file.

        Which empty rows count depends on all files, so the lists that were given before may change.
        """
        path = Path(where)
        if not path.exists() and format_of(self._source) and not path.suffix:
            path, name = self._source, where
        return self._add(path, name)

    def _add(self, path: Path, name: str) -> list[str]:
        is_text = format_of(path) is None
        source = Input(path, [TEXT_FIELD if is_text else name], is_text, encoding=self._encoding)
        self._files.append((source, [_slim(it, source.fields[0]) for it in segments(source)]))
        self._columns.append([])
        rows = [*aligned([(source, iter(records)) for source, records in self._files])]
        for number, column in enumerate(self._columns):
            column[:] = (row[number].texts[TEXT_FIELD] for row in rows)
        return self._columns[-1]


def _slim(record: Record, name: str) -> Record:
    """With only its text."""
    value = record.values.get(find_field(name, record.values) or "")
    if record.json_line and type(value) in (int, float):  # as for a post's id
        text = str(value)
    elif record.problem:
        raise PreeditError(f"{record.place}: {record.problem}")
    else:
        text = record.texts.get(name, "").removeprefix(BOM).rstrip()
    texts = {TEXT_FIELD: text}
    return Record(record.place, texts=texts, table=record.table, is_blank=record.is_blank)
