"""Pre-edits, and perhaps translates, the records of a file."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from preedit.editor import Editor
from preedit.edits import Edit, Result
from preedit.engine.main_loop import check_length
from preedit.errors import PostError, PreeditError
from preedit.io.records.model import ERROR_FIELD, Record, is_path
from preedit.io.records.read import Input
from preedit.io.records.write import Writer

if TYPE_CHECKING:
    from preedit.files.in_place import Done
    from preedit.journal import Journal
    from preedit.translate import Translation, Translator

T = TypeVar("T")
_MOST_QUOTED = 500  # characters of untranslated prose in a message


@dataclass
class Row:
    """A record and what became of each of its fields. If one failed, the record has a `problem`."""

    record: Record
    results: dict[str, Result] = field(default_factory=dict)
    translations: "dict[str, Translation]" = field(default_factory=dict)
    is_done: bool = False  # by an earlier run, or locked, so it is left as it is

    def text(self, name: str) -> str:
        if self.is_done:
            return ""
        return self.results[name].text if name in self.results else self.record.texts.get(name, "")


@dataclass
class RecordFlow:
    fields: Sequence[str]
    editor: Editor | None
    translator: "Translator | None" = None
    markup: str | None = None  # None leaves it to each file's extension
    workers: int = 1
    executor: Executor | None = None
    journal: "Journal | None" = None

    def check_fields(self) -> None:
        written = {name.casefold() for name in self.new_field_names}
        for name in self.fields:
            if name.strip().casefold() in written:
                raise PreeditError(f"the field '{name}' would be both read and written. Rename it.")

    def rows(self, source: Input) -> Iterator[Row]:
        return self.process(map(self.row, source.records()), source.markup)

    def process(self, rows: Iterator[Row], usual_markup: str) -> Iterator[Row]:
        editor, translator, markup = self.editor, self.translator, self.markup or usual_markup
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
            rows = map(_with_gaps_marked, rows)
        return rows

    def row(self, record: Record, done: "Done | None" = None) -> Row:
        """`done` knows the posts that were translated in this very file."""
        try:
            for text in record.texts.values():
                check_length(text)
        except PostError as error:
            record.problem, record.texts = str(error), {}
        is_done = done is not None and self._is_done(record, done)
        return Row(record, is_done=is_done or record.is_locked)

    def _is_done(self, record: Record, done: "Done") -> bool:
        posts = {name: text for name, text in record.texts.items() if text.strip()}
        if not posts or record.problem or not done.has_run:
            return False
        if not (record.table or record.json_line):
            return all(text in done for text in posts.values())
        for name, text in posts.items():
            translation = str(record.values.get(self._name("translated", name)) or "")
            is_outdated = text not in done or record.values.get(ERROR_FIELD)
            # One that is not ours is a person's correction, and stays whatever has changed.
            if not translation or (is_outdated and translation in done):
                return False
        return True

    def note(self, row: Row, done: "Done") -> None:
        record = row.record
        for name, translation in row.translations.items():
            if record.table or record.json_line:
                done.add(record.texts[name])
                done.add(translation.text)
            elif not record.problem and translation.text != record.texts[name]:
                done.add(translation.text)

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
                elif name in row.record.texts and not row.is_done:
                    store(row)[name] = outcome
            yield row

    def _name(self, stem: str, name: str) -> str:
        """A record that a path finds has one text, however many paths there are."""
        return f"{stem}_{name}" if len(self.fields) > 1 and not is_path(name) else stem

    @property
    def new_field_names(self) -> list[str]:
        stems = ["translated"] * bool(self.translator) + ["preedited", "edits"] * bool(self.editor)
        return [*dict.fromkeys(self._name(stem, name) for name in self.fields for stem in stems)]

    def new_fields(self, row: Row) -> dict[str, Any]:
        new: dict[str, Any] = {
            self._name("translated", name): it.text for name, it in row.translations.items()
        }
        for name, result in row.results.items():
            new[self._name("preedited", name)] = result.text
            new[self._name("edits", name)] = [edit.to_dict() for edit in result.edits]
        return new

    def write(self, row: Row, writer: Writer) -> None:
        new = self.new_fields(row)
        for name, result in row.results.items():
            if not writer.fits(new[self._name("edits", name)]):
                new[self._name("edits", name)] = [_as_one_edit(result).to_dict()]
        writer.write(row.record, None if row.is_done else new)


def _with_gaps_marked(row: Row) -> Row:
    if gaps := [text for it in row.translations.values() for text in it.untranslated]:
        quoted = ", ".join(map(repr, gaps))
        gap = f"left untranslated: {quoted[:_MOST_QUOTED]}{'…' * (len(quoted) > _MOST_QUOTED)}"
        row.record.problem = "; ".join(filter(None, (row.record.problem, gap)))
    return row


def _as_one_edit(result: Result) -> Edit:
    """It replays to the same text, and takes less room than many small ones."""
    start, end = result.edits[0].start, result.edits[-1].end
    new = result.text[start : end + len(result.text) - len(result.original)]
    rules = dict.fromkeys(rule for edit in result.edits for rule in edit.rules)
    return Edit(start, end, result.original[start:end], new, tuple(rules))
