"""A collection's progress, with the counts of McNamee and Duh's Table 2."""

from collections import Counter
from functools import partial
from pathlib import Path

from preedit.files.outputs import guarded
from preedit.lang.codes import language_name
from preedit.report.base import Figures, FiguresReport
from preedit.report.model import Section, Table
from preedit.report.wording import counted, percent
from preedit.study.references.model import (
    CONFIDENCES,
    OTHER_LANGUAGE,
    REVIEW,
    SKIPPED,
    TRANSLATE,
    USABLE,
)
from preedit.study.references.results import Submission, all_work, results_of
from preedit.study.references.store import Collection

_MOST_LISTED = 50


class CollectionReport(FiguresReport):
    TABLES = "people", "losses", "comments"

    def sections(self) -> list[Section]:
        return _sections(self.figures)


def report_collection(collection: Collection | str | Path) -> CollectionReport:
    """What `preedit study report` does with a study that collects references."""
    opened = collection if isinstance(collection, Collection) else Collection(collection)
    report = CollectionReport(_analyse(opened))
    report.guard = partial(guarded, sources=[opened.path])
    return report


def _analyse(collection: Collection) -> Figures:
    work = all_work(collection)
    results = results_of(work)
    with collection.transaction() as database:
        (posts,) = database.execute("SELECT count(*) FROM posts").fetchone()
        people = database.execute(
            "SELECT name, iif(is_replaced, 'replaced', stages), (SELECT count(*) FROM entries "
            "WHERE rater = id AND state = 'open') FROM raters"
        ).fetchall()
    submitted = sorted((w for w in work if w.state == "done"), key=lambda w: w.time, reverse=True)
    done = Counter((w.person, w.stage) for w in submitted)
    own: dict[str, list[Submission]] = {name: [] for name, _, _ in people}
    for result in results:
        own[result.translation.person].append(result)
    return {
        "title": collection.plan.title,
        "language": collection.plan.language,
        "target": collection.plan.target,
        "posts": posts,
        "counts": _counts(results),
        "people": [
            {"name": name, "roles": roles.split(), "in_hand": held, "counts": _counts(own[name])}
            | {"translations": done[name, TRANSLATE], "reviews": done[name, REVIEW]}
            for name, roles, held in people
        ],
        "losses": [
            {"id": w.name, "lost": w.lost, "reference": w.entry.text}
            for w in (result.final for result in results)
            if w.lost and w.entry.outcome in USABLE
        ],
        "comments": [
            {"id": w.name, "person": w.person, "source": w.source, "comment": w.entry.comment}
            for w in submitted
            if w.entry.comment.strip()
        ],
    }


def _counts(results: list[Submission]) -> Figures:
    outcomes = Counter(result.final.entry.outcome for result in results)
    reviewed = [result for result in results if result.review]
    edited = sum(result.is_edited for result in reviewed)
    return {
        "start": len(results),
        **{name: outcomes[name] for name in (SKIPPED, OTHER_LANGUAGE, *CONFIDENCES)},
        "final": sum(outcomes[name] for name in USABLE),
        "reviewed": len(reviewed),
        "edited": edited,
        "edited_share": edited / len(reviewed) if reviewed else None,
    }


def _sections(figures: Figures) -> list[Section]:
    counts, people = figures["counts"], figures["people"]
    direction = f"{language_name(figures['language'])} to {language_name(figures['target'])}"
    progress = [
        [person["name"], ", ".join(person["roles"])]
        + [f"{person[key]:,}" for key in ("translations", "reviews", "in_hand")]
        for person in people
    ]
    by_translator = [_row(p["name"], p["counts"]) for p in people if p["counts"]["start"]]
    header = "Translator,Start,Skipped,Other language,High,Reasonable,Low,Final,Reviewed,Edited"
    found = [
        Section(
            "Progress",
            [
                f"{direction}: {counts['start']:,} of {counted(figures['posts'], 'post')} done, "
                f"{counted(counts['final'], 'reference')}, {counts['reviewed']:,} reviewed.",
                Table(["Person", "Roles", "Translated", "Reviewed", "In hand"], progress),
            ],
        ),
        Section(
            "Counts",
            [
                Table(header.split(","), [_row("All", counts), *by_translator]),
                "Start counts the submitted posts, and Final those of high or reasonable "
                "confidence. Edited is the share of the reviewed that the reviewer changed.",
            ],
        ),
    ]
    losses = [[it["id"], " ".join(it["lost"]), it["reference"]] for it in figures["losses"]]
    comments = [[it["person"], it["source"], it["comment"]] for it in figures["comments"]]
    for title, names, rows in (
        ("Lost handles, links and emoji", ["Post", "Lost", "Reference"], losses),
        ("Comments", ["Person", "Post", "Comment"], comments),
    ):
        if rows:
            found.append(Section(title, [Table(names, rows[:_MOST_LISTED], is_prose=True)]))
        if len(rows) > _MOST_LISTED:
            found[-1].add(f"{_MOST_LISTED} of {len(rows):,} are shown. The JSON has them all.")
    return found


def _row(name: str, counts: Figures) -> list[str]:
    *numbers, _, share = counts.values()
    return [name, *(f"{number:,}" for number in numbers), "-" if share is None else percent(share)]
