"""What a corpus tool kept and dropped."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from preedit.corpus.files import Destination, Entry
from preedit.report.base import Figures, Report
from preedit.report.model import Section, Table


@dataclass(repr=False)
class Tally(Report):
    unit: str
    destination: Destination
    kept: int = 0
    dropped: Counter[str] = field(default_factory=Counter)  # by reason

    def write(self, entries: Iterable[Entry]) -> "Tally":
        self.kept = self.destination.write_all(entries)
        self.dropped = +self.dropped
        return self

    @property
    def title(self) -> str:
        where = " and ".join(str(path) for path in self.destination.paths if path and self.kept)
        total = self.kept + self.dropped.total()
        return f"Kept {self.kept:,} of {total:,} {self.unit}{f' in {where}' * bool(where)}"

    def to_dict(self) -> Figures:
        return {"kept": self.kept, "dropped": dict(self.dropped.most_common())}

    def records(self) -> dict[str, list[Figures]]:
        return {"dropped": [{"reason": it, self.unit: n} for it, n in self.dropped.most_common()]}

    def sections(self) -> list[Section]:
        rows = [(reason, f"{count:,}") for reason, count in self.dropped.most_common()]
        return [
            Section(self.title, [Table(["Dropped", self.unit], rows) if rows else "None dropped."])
        ]
