"""A report's content, apart from how a terminal, a browser or LaTeX shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    is_prose: bool = False  # else every column but the first holds figures


class Bars(NamedTuple):
    """A stacked bar for each row, of counts by category."""

    names: Mapping[str, str]
    rows: Mapping[str, Mapping[str, int]]


class Estimate(NamedTuple):
    name: str
    share: float
    interval: tuple[float, float]
    verdict: str = ""


class Forest(NamedTuple):
    """Shares with their intervals, around the 50% of chance."""

    caption: str
    estimates: Sequence[Estimate]


Part = str | Table | Bars | Forest


@dataclass
class Section:
    title: str
    parts: list[Part] = field(default_factory=list)

    def add(self, *parts: Part) -> None:
        self.parts += parts
