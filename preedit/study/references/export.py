"""Writes a collection as a corpus in three parts, and as a log of all work."""

from dataclasses import astuple
from pathlib import Path

from preedit.files.guard import as_private_as
from preedit.files.outputs import guarded
from preedit.io.records.jobs import check_outputs
from preedit.io.records.write import write_records
from preedit.study.columns import write_rows
from preedit.study.model import StudyError
from preedit.study.references.model import HIGH, USABLE, CollectionPlan
from preedit.study.references.results import Submission, all_work, results_of
from preedit.study.references.store import Collection

_USUAL_SIZE = 2000
_FIELDS = ("text", "reference", "id", "confidence", "reviewed")
_LOG_COLUMNS = "id source stage person state time lost text language confidence skipped comment"


def partition(
    results: list[Submission], test: int | None = None, valid: int | None = None
) -> dict[str, list[Submission]]:
    """The best go to test, the next to valid. Each takes a third by default, up to 2,000."""
    usable = [result for result in results if result.final.entry.outcome in USABLE]
    # Ties stay in the collection's shuffled order.
    usable.sort(key=lambda result: (not result.review, result.final.entry.confidence != HIGH))
    test = min((len(usable) + 2) // 3, _USUAL_SIZE) if test is None else test
    valid = min(len(usable) // 3, _USUAL_SIZE) if valid is None else valid
    return {
        "train": usable[test + valid :],
        "valid": usable[test : test + valid],
        "test": usable[:test],
    }


def export_corpus(
    collection: Collection, folder: str | Path, test: int | None = None, valid: int | None = None
) -> dict[str, int]:
    """Writes PART.jsonl, and a line-aligned PART.LANG for both languages. Gives the sizes."""
    folder, parts = Path(folder), partition(results_of(all_work(collection)), test, valid)
    if not any(parts.values()):
        raise StudyError("no confident translation has been submitted yet")
    if folder.is_file():
        raise StudyError(f"{folder} is a file. Name a folder for the corpus.")
    with as_private_as([collection.path]):
        _write_parts(parts, folder, collection.plan)
    return {part: len(results) for part, results in parts.items()}


def _write_parts(parts: dict[str, list[Submission]], folder: Path, plan: CollectionPlan) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    suffixes = (plan.language, plan.target, "jsonl")
    check_outputs([folder / f"{part}.{suffix}" for part in parts for suffix in suffixes], [])
    for part, results in parts.items():
        rows = [_row(result) for result in results]
        write_records(folder / f"{part}.jsonl", _FIELDS, rows)
        for side in (0, 1):
            lines = ([" ".join(str(row[side]).split())] for row in rows)
            write_records(folder / f"{part}.{suffixes[side]}", _FIELDS[:1], lines)


def _row(result: Submission) -> tuple[str, str, str, str, bool]:
    work = result.final
    return (
        work.source,
        work.entry.text.strip(),
        work.name,
        work.entry.confidence,
        bool(result.review),
    )


def export_log(collection: Collection, path: str | Path | None) -> None:
    rows = (
        (*work[1:7], " ".join(work.lost), *astuple(work.entry)) for work in all_work(collection)
    )
    with guarded([path], [collection.path]):
        write_rows(path, _LOG_COLUMNS.split(), rows)
