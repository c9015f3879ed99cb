"""What the readers of documents share: their text, their limits and how they make records."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from shlex import quote

from preedit.io.records.model import (
    MAX_RECORD_LENGTH,
    TEXT_FIELD,
    MissingField,
    Record,
    RecordError,
    is_path,
)

MAX_DEPTH = 200
_CHUNK = 16_384
_SURVEYED = 1_000_000  # characters from which fields are suggested
_MOST_SUGGESTED = 6

Survey = Callable[["Source"], Iterable[tuple[str, str]]]  # each value, after a path that finds it


class Source:
    def __init__(self, name: str, read: Callable[[int], str]) -> None:
        self.name = name
        self._read = read
        self._head = StringIO(newline="")

    def more(self, pending: int) -> str:
        """As much again as is `pending`, so that a long value is not scanned often."""
        text = self._read(max(_CHUNK, min(pending, MAX_RECORD_LENGTH - pending)))
        if self._head.tell() < _SURVEYED:
            self._head.write(text)
        return text

    def too_deep(self, line: int) -> RecordError:
        return RecordError(f"{self.name}:{line}: nested deeper than the limit of {MAX_DEPTH}")

    def too_long(self, line: int) -> RecordError:
        return RecordError(
            f"{self.name}:{line}: what must be held at once is longer than the limit of "
            f"{MAX_RECORD_LENGTH:,} characters. A --field that only names the way down to the "
            "posts holds one at a time."
        )

    def missing(self, field: str, survey: Survey) -> MissingField:
        """The error for a field that finds nothing, with those that would find prose."""
        while self._head.tell() < _SURVEYED and self.more(0):
            pass
        is_whole = self._head.tell() < _SURVEYED
        self._head.seek(0)
        words: Counter[str] = Counter()
        samples: dict[str, str] = {}
        # The end of a part is not well-formed.
        with suppress(*() if is_whole else (RecordError,)):
            for path, value in survey(Source(self.name, self._head.read)):
                if (count := len(value.split())) > 1 and sum(map(str.isalpha, value[:80])) > 4:
                    words[path] += count
                    samples.setdefault(path, value)
        likely = {quote(path): samples[path] for path, _ in words.most_common(_MOST_SUGGESTED)}
        width = max(map(len, likely), default=0)
        lines = (f"\n  --field {path:{width}}  {_sample(text)}" for path, text in likely.items())
        cause = f"nothing matches {quote(field)}" if is_path(field) else "say where the posts are"
        advice = f"Likely fields:{''.join(lines)}" if likely else "Its start holds no prose."
        error = MissingField(f"{self.name}: {cause}. {advice}")
        error.weight = max(words.values(), default=0)
        return error

    def records(
        self, pieces: Iterable[str | Record], fields: Sequence[str], survey: Survey, needs_all: bool
    ) -> Iterator[Record]:
        """Unless `needs_all`, one of the fields is enough."""
        found = set()
        for record in in_order(pieces):
            found.add(record.found_by)
            yield record
        absent = [field for field in fields if field not in found]
        if absent and (needs_all or len(absent) == len(fields)):
            raise self.missing(absent[0], survey)


def _sample(text: str) -> str:
    words = "".join(filter(str.isprintable, " ".join(text[:500].split())))
    return words[:45] + "…" * (len(words) > 45)


def post(place: str, field: str, text: str, spelling: str, respell: Callable[[str], str]) -> Record:
    values = {"place": place, TEXT_FIELD: text}
    return Record(place, values, {field: text}, spelling=spelling, found_by=field, respell=respell)


def in_order(pieces: Iterable[str | Record]) -> Iterator[Record]:
    """The text between two posts goes with the second, or if it is long into fillers."""
    between: list[str] = []
    length = 0
    for piece in pieces:
        if isinstance(piece, str):
            between.append(piece)
            length += len(piece)
            if length < _CHUNK:
                continue
        record = piece if isinstance(piece, Record) else Record("", is_filler=True)
        record.before, between, length = "".join(between), [], 0
        yield record
    yield Record("", is_filler=True, before="".join(between))
