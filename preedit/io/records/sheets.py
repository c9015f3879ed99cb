"""A table's rows, set aside until the last one has shown which columns there are."""

import io
import pickle
from collections.abc import Iterable, Iterator
from typing import IO, Any, NamedTuple

from preedit.io.records.model import TableLayout


class Row(NamedTuple):
    cells: list[Any]
    new: dict[str, Any]  # by the name of the column
    is_header: bool = False
    is_filler: bool = False
    number: int = 0
    spelling: str = ""


class Sheet:
    def __init__(self, table: TableLayout, spool: IO[bytes]) -> None:
        self.table, self._spool = table, spool
        self.has_header = False
        self.height = self.last_number = 0
        self._stretches: list[list[int]] = []  # where in the spool, and how many rows
        self._end = -1
        self._own_width = 0
        self._columns: dict[str, int] = {}
        self.added_columns: dict[str, int] = {}
        self.names: dict[str, None] = {}  # of the columns that rows fill, in order

    def add(self, row: Row) -> None:
        if (position := self._spool.tell()) != self._end:
            self._stretches.append([position, 0])
        self._end = position + self._spool.write(pickle.dumps(tuple(row)))
        self._stretches[-1][1] += 1
        self.height += 1
        self.last_number = max(self.last_number, row.number)
        self.has_header |= row.is_header

    def settle(self, last: Iterable[str]) -> None:
        """Once all rows are there. A column that the table lacks goes beyond all that it uses."""
        header = self.table.header
        self._own_width = max(len(header), self.table.width)
        last = list(last)
        names = [*(name for name in self.names if name not in last), *last]
        self._columns = {name: at for at, name in reversed([*enumerate(header)])}
        added = (name for name in names if name not in self._columns)
        self.added_columns = {name: at for at, name in enumerate(added, start=self._own_width)}
        self._columns |= self.added_columns

    @property
    def width(self) -> int:
        return self._own_width + len(self.added_columns)

    def rows(self) -> Iterator[Row]:
        for position, count in self._stretches:
            self._spool.seek(position, io.SEEK_SET)
            for _ in range(count):
                yield Row(*pickle.load(self._spool))

    def changes(self, row: Row) -> dict[int, Any]:
        new = {name: name for name in self.added_columns} if row.is_header else row.new
        return {self._columns[name]: value for name, value in new.items()}

    def laid_out(self, cells: list[Any], changes: dict[int, Any]) -> list[Any]:
        """Cells beyond the header go after the new columns, where they overwrite nothing."""
        own, beyond = cells[: self._own_width], cells[self._own_width :]
        whole = own + [None] * (self.width - len(own)) + beyond * any(beyond)
        for at, value in changes.items():
            whole[at] = value
        return whole

    def whole_rows(self) -> Iterator[list[Any]]:
        for row in self.rows():
            yield row.cells if row.is_filler else self.laid_out(row.cells, self.changes(row))
