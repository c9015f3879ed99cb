"""What every report can do."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from preedit.errors import PreeditError, suggest
from preedit.io.records.atomic import whole_file
from preedit.report.html import html_page, notebook_html
from preedit.report.latex import latex
from preedit.report.model import Section
from preedit.report.terminal import as_text

if TYPE_CHECKING:
    import pandas as pd

Figures = dict[str, Any]


class Report(ABC):
    """Prints as text, and shows as HTML in a notebook."""

    # Entered with the path while it is saved, to protect what it was made of.
    guard: Callable[[list[Path]], AbstractContextManager[object]] = nullcontext

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def sections(self) -> list[Section]: ...

    @abstractmethod
    def to_dict(self) -> Figures:
        """Every figure, as the command's --json gives it."""

    @abstractmethod
    def records(self) -> dict[str, list[Figures]]:
        """The rows of each table, by its name."""

    def table(self, name: str) -> "pd.DataFrame":
        """Figures that are nested in the JSON get dotted names, such as `score.value`."""
        import pandas as pd

        if name not in (tables := self.records()):
            raise PreeditError(f"this report has no table '{name}'. {suggest(name, tables)}")
        return pd.json_normalize(tables[name])

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2) + "\n"

    def to_html(self) -> str:
        return html_page(self.title, self.sections())

    def to_latex(self) -> str:
        return latex(self.sections())

    def save(self, path: str | Path, form: str | None = None) -> None:
        """As html, json, tex or txt: by default, as the name ends."""
        forms = {"html": self.to_html, "json": self.to_json, "tex": self.to_latex}
        render = (forms | {"txt": self.__str__}).get(form or Path(path).suffix[1:].lower())
        if not render:
            raise PreeditError(f"{path}: a report's name ends in .html, .json, .tex or .txt")
        with self.guard([Path(path)]), whole_file(Path(path)) as file:
            file.write(render().encode(errors="replace"))

    def __repr__(self) -> str:
        return as_text(self.sections())

    def _repr_html_(self) -> str:
        return notebook_html(self.sections())


@dataclass(repr=False)
class FiguresReport(Report):
    """A report whose figures are plain data."""

    TABLES: ClassVar[tuple[str, ...]]
    figures: Figures

    @property
    def title(self) -> str:
        return str(self.figures["title"])

    def to_dict(self) -> Figures:
        return self.figures

    def records(self) -> dict[str, list[Figures]]:
        return {name: self.figures[name] for name in self.TABLES}
