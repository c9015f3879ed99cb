"""The segments of an evaluation, and the files that run parallel to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preedit.errors import PreeditError
from preedit.records.model import TEXT_FIELD, find_field, format_of
from preedit.records.read import BOM, Input


def read_column(path: Path, name: str = TEXT_FIELD, encoding: str = "utf-8") -> list[str]:
    """The lines of a text file, or one field of a file of records."""
    is_text = format_of(path) is None
    wanted = TEXT_FIELD if is_text else name
    texts = []
    for record in Input(path, [wanted], by_line=is_text, encoding=encoding).records():
        value = record.values.get(find_field(wanted, record.values) or "")
        if isinstance(record.raw, str) and type(value) in (int, float):  # JSON, as for a post's id
            texts.append(str(value))
        elif record.problem:
            raise PreeditError(f"{record.place}: {record.problem}")
        elif not record.is_filler:
            texts.append(record.texts.get(wanted, "").removeprefix(BOM).rstrip())
    if is_text and len(texts) == 1 and "\r" in texts[0]:
        raise PreeditError(f"{path}: its lines end in a bare CR. Save it with LF or CRLF.")
    return texts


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

    def __init__(self, source: Path, name: str = TEXT_FIELD, encoding: str = "utf-8") -> None:
        self._source, self._encoding = source, encoding
        self.sources = read_column(source, name, encoding)
        self._columns = [self.sources]

    def read(self, where: str, name: str = TEXT_FIELD) -> list[str]:
        """`where` is a file, or else a field of the sources' own file."""
        path = Path(where)
        if not path.exists() and format_of(self._source) and not path.suffix:
            path, name = self._source, where
        texts = read_column(path, name, self._encoding)
        self._columns.append(texts)
        size = min(len(texts), len(self.sources))
        # Blank lines at the end of some files are no segments.
        if any(text for column in self._columns for text in column[size:]):
            raise PreeditError(
                f"{path} has {len(texts):,} segments, but {self._source} has "
                f"{len(self.sources):,}. They must be parallel, one segment a line."
            )
        for column in self._columns:
            del column[size:]
        return texts
