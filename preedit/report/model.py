"""A report's content, apart from how a terminal, a browser or LaTeX shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    is_prose: bool = False  # else every column but the first holds figures
    caption: str = ""  # for LaTeX, where a table floats away from its section

    def without_empty_columns(self) -> "Table":
        filled = [n for n, cells in enumerate(zip(*self.rows, strict=True)) if any(cells)]
        header, *rows = ([row[n] for n in filled] for row in (self.header, *self.rows))
        return self._replace(header=header, rows=rows)


class Bars(NamedTuple):
    """A stacked bar for each row, of counts by category."""

    names: Mapping[str, str]
    rows: Mapping[str, Mapping[str, int]]


class Mark(NamedTuple):
    name: str
    value: float
    interval: Sequence[float]
    verdict: str
    is_hollow: bool = False


class Forest(NamedTuple):
    """Values with their intervals."""

    caption: str
    marks: Sequence[Mark]
    axis: tuple[float, float, float] = (0, 0.5, 1)  # its start, the line of no effect, its end
    form: str = ".0%"


class Change(NamedTuple):
    before: str
    after: str
    language: str = ""


class Examples(NamedTuple):
    """Changed texts, each group under a note. They are folded away unless `is_open`."""

    title: str
    groups: Mapping[str, Sequence[Change]]
    is_open: bool


Part = str | Table | Bars | Forest | Examples


@dataclass
class Section:
    title: str
    parts: list[Part] = field(default_factory=list)

    def add(self, *parts: Part) -> None:
        self.parts += parts
