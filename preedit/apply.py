"""Pre-edits, and perhaps translates, the records of a file."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PostError
from preedit.records.model import Record
from preedit.records.read import Input

if TYPE_CHECKING:
    from preedit.journal import Journal
    from preedit.translate import Translation, Translator

T = TypeVar("T")


@dataclass
class Row:
    """A record and what became of each of its fields. If one failed, the record has a `problem`."""

    record: Record
    results: dict[str, Result] = field(default_factory=dict)
    translations: "dict[str, Translation]" = field(default_factory=dict)

    def text(self, name: str) -> str:
        return self.results[name].text if name in self.results else self.record.texts.get(name, "")


@dataclass
class Pipeline:
    fields: Sequence[str]
    editor: Editor | None
    translator: "Translator | None" = None
    markup: str | None = None  # None leaves it to each file's extension
    workers: int = 1
    executor: Executor | None = None
    journal: "Journal | None" = None

    def rows(self, source: Input) -> Iterator[Row]:
        editor, translator, markup = self.editor, self.translator, self.markup or source.markup
        rows: Iterator[Row] = map(Row, source.records())
        if editor:
            rows = self._stage(
                rows,
                lambda texts: editor.try_many(
                    texts,
                    markup=markup,
                    workers=self.workers,
                    executor=self.executor,
                    journal=self.journal,
                ),
                lambda row: row.results,
            )
        if translator:
            rows = self._stage(
                rows,
                lambda texts: translator.try_many(texts, markup=markup),
                lambda row: row.translations,
            )
        return rows

    def _stage(
        self,
        rows: Iterable[Row],
        process: Callable[[Iterable[str]], Iterator[T | PostError]],
        store: Callable[[Row], dict[str, T]],
    ) -> Iterator[Row]:
        waiting: deque[Row] = deque()

        def texts() -> Iterator[str]:
            for row in rows:
                waiting.append(row)
                # Each record takes the same number of places, even one with no text.
                yield from map(row.text, self.fields)

        for group in zip(*[process(texts())] * len(self.fields), strict=True):
            row = waiting.popleft()
            for name, outcome in zip(self.fields, group, strict=True):
                if isinstance(outcome, PostError):
                    row.record.problem = str(outcome)
                elif name in row.record.texts:
                    store(row)[name] = outcome
            yield row

    def _name(self, stem: str, name: str) -> str:
        return f"{stem}_{name}" if len(self.fields) > 1 else stem

    @property
    def new_field_names(self) -> list[str]:
        stems = ["translated"] * bool(self.translator) + ["preedited", "edits"] * bool(self.editor)
        return [self._name(stem, name) for name in self.fields for stem in stems]

    def new_fields(self, row: Row) -> dict[str, Any]:
        new: dict[str, Any] = {
            self._name("translated", name): it.text for name, it in row.translations.items()
        }
        for name, result in row.results.items():
            new[self._name("preedited", name)] = result.text
            new[self._name("edits", name)] = [edit.to_dict() for edit in result.edits]
        return new


@dataclass
class Summary:
    posts: int = 0
    changed: int = 0
    failed: int = 0
    edits_by_rule: Counter[str] = field(default_factory=Counter)

    def add(self, row: Row) -> None:
        self.failed += bool(row.record.problem)
        self.posts += len(row.results or row.translations)
        for result in row.results.values():
            self.changed += bool(result.edits)
            self.edits_by_rule.update(rule for edit in result.edits for rule in edit.rules)
