"""Where an evaluation gets its translations: an engine, a round trip, or files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from preedit.errors import PostError, PreeditError
from preedit.io.parallel import column, read_columns
from preedit.io.records.model import format_to_write
from preedit.io.records.write import write_records
from preedit.translate import Translator


@dataclass(frozen=True)
class Translations:
    signature: str
    # Gives a translation for each source that it has one for.
    look_up: Callable[[Sequence[str]], dict[str, str]]
    is_round_trip: bool = False


def from_engine(
    translator: Translator,
    back: Translator | None,
    markup: str,
    failures: dict[str, str],
    progress: Callable[[int], None],
) -> Translations:
    """Notes in `failures` why a text was not translated in full."""

    def run(engine: Translator, texts: Sequence[str]) -> list[str]:
        results: list[str] = []
        for text, outcome in zip(texts, engine.try_many(texts, markup=markup), strict=True):
            if isinstance(outcome, PostError):
                failures[text] = str(outcome)
            elif outcome.untranslated:
                failures[text] = f"left untranslated: {', '.join(map(repr, outcome.untranslated))}"
            results.append(text if isinstance(outcome, PostError) else outcome.text)
            progress(len(results))
        return results

    known: set[str] = set()

    def look_up(sources: Sequence[str]) -> dict[str, str]:
        there = run(translator, sources)
        posts = [text for text in sources if text.strip()]
        if not known and posts and all(text in failures for text in posts):
            raise PreeditError(f"no segment was translated: {failures[posts[0]]}")
        known.update(posts)
        return dict(zip(sources, run(back, there) if back else there, strict=True))

    signature = translator.signature + (f" and back with {back.signature}" if back else "")
    return Translations(signature, look_up, bool(back))


def export_sources(path: Path, sources: Sequence[str]) -> None:
    if format_to_write(path) is None and any("\n" in text or "\r" in text for text in sources):
        raise PreeditError(f"{path}: some segments have several lines. Export to .jsonl or .xlsx.")
    write_records(path, ["text"], ([text] for text in sources))


def from_files(exported: str | Path, translated: str | Path) -> Translations:
    """`translated` runs parallel to a file that `export_sources` wrote."""
    known = dict(zip(*read_columns(column(exported), column(translated)), strict=True))

    def look_up(sources: Sequence[str]) -> dict[str, str]:
        return {text: known[text.rstrip()] for text in sources if text.rstrip() in known}

    return Translations(f"file:{Path(translated).name}", look_up)
