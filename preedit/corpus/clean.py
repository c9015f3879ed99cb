"""Finds the pairs that would harm training: empty, repeated or badly matched in length."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from hashlib import blake2b
from pathlib import Path

from preedit.corpus.files import Destination, Entry, Source, corpus_file
from preedit.corpus.tally import Tally
from preedit.errors import PreeditError
from preedit.files.outputs import guarded
from preedit.io.records.model import format_to_write

EMPTY, DUPLICATE, LENGTH = "empty", "duplicate", "length ratio"
MAX_RATIO = 2.0
_SLACK = 10  # characters added to both sides, because short phrases vary most
# One Chinese, Japanese or Korean character says as much as two or three letters.
_WIDE = re.compile("[\u2e80-\ud7ff]")
_WIDE_WORTH = 2.5


def clean_corpus(
    source: Source,
    output: str | Path | None,
    *,
    max_ratio: float = MAX_RATIO,
    rejected: str | Path | None = None,
    on_progress: Callable[[int], None] = lambda pairs: None,
) -> Tally:
    """What `preedit corpus clean` does. `rejected` gets the dropped pairs, with reasons."""
    source = corpus_file(source).paired()
    tally, aside = Tally("pairs", Destination.plan(output, source, pairs=True)), None
    if rejected:
        if format_to_write(Path(rejected)) is None:
            raise PreeditError("--rejected writes .jsonl, .csv, .tsv or .xlsx")
        aside = Destination.plan(rejected, source, pairs=True)
    outputs = [*tally.destination.paths, *(aside.paths if aside else ())]
    with (
        guarded(outputs, source.paths),
        aside.open(["reason"]) if aside else nullcontext() as reject,
    ):

        def kept() -> Iterator[Entry]:
            for count, (entry, reason) in enumerate(judged(source.entries(), max_ratio), start=1):
                on_progress(count)
                if reason is None:
                    yield entry
                    continue
                tally.dropped[reason] += 1
                if reject:
                    reject(entry, reason=reason)

        return tally.write(kept())


def judged(
    entries: Iterable[Entry], max_ratio: float = MAX_RATIO
) -> Iterator[tuple[Entry, str | None]]:
    """Each pair with the reason to drop it, or None. Of duplicates, the first is kept."""
    seen: set[bytes] = set()
    for entry in entries:
        sides = [_normal(entry.text), _normal(entry.reference or "")]
        shorter, longer = sorted(map(_length, sides))
        key = blake2b("\n".join(sides).encode(errors="surrogatepass"), digest_size=12).digest()
        if not shorter:
            yield entry, EMPTY
        elif longer + _SLACK > max_ratio * (shorter + _SLACK):
            yield entry, LENGTH
        elif key in seen:
            yield entry, DUPLICATE
        else:
            seen.add(key)
            yield entry, None


def _normal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _length(text: str) -> float:
    return len(text) + (0 if text.isascii() else (_WIDE_WORTH - 1) * len(_WIDE.findall(text)))
