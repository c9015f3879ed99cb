"""The segments of an evaluation, and the files that run parallel to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preedit.errors import PreeditError
from preedit.records.model import TEXT_FIELD, format_of
from preedit.records.read import BOM, Input


def read_column(path: Path, name: str = TEXT_FIELD, encoding: str = "utf-8") -> list[str]:
    """The lines of a text file, or one field of a file of records."""
    is_text = format_of(path) is None
    wanted = TEXT_FIELD if is_text else name
    texts = []
    for record in Input(path, [wanted], by_line=is_text, encoding=encoding).records():
        if record.problem:
            raise PreeditError(f"{record.place}: {record.problem}")
        if not record.is_filler:
            texts.append(record.texts.get(wanted, "").removeprefix(BOM).rstrip())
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


class ParallelFiles:
    """Reads columns that must be as long as the sources."""

    def __init__(self, source: Path, name: str = TEXT_FIELD, encoding: str = "utf-8") -> None:
        self._source, self._encoding = source, encoding
        self.sources = read_column(source, name, encoding)

    def read(self, where: str, name: str = TEXT_FIELD) -> list[str]:
        """`where` is a file, or else a field of the sources' own file."""
        path = Path(where)
        if not path.exists() and format_of(self._source) and not path.suffix:
            path, name = self._source, where
        texts = read_column(path, name, self._encoding)
        while len(texts) > len(self.sources) and not texts[-1]:  # blank lines at the end
            texts.pop()
        if len(texts) != len(self.sources):
            raise PreeditError(
                f"{path} has {len(texts):,} segments, but {self._source} has "
                f"{len(self.sources):,}. They must be parallel, one segment a line."
            )
        return texts
