"""Ratings as one table, whether they come from a study or from a file."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from preedit.errors import suggest
from preedit.files.outputs import guarded
from preedit.io.records.read import Input
from preedit.study import model as m
from preedit.study.columns import RoleCells, read_rows, write_rows
from preedit.study.model import Design, StudyError
from preedit.study.store import Study

PENDING = "pending"
SCORE_COLUMNS = [f"{scale}_{system}" for scale in m.SCALES for system in (m.ORIGINAL, m.PREEDITED)]
_TEXT_COLUMNS = ["item", "rater", "choice", "rules", "post", "shown_first", "comment"]
_NUMBER_COLUMNS = ["seconds", *SCORE_COLUMNS]
_SHOWN_TEXTS = ["source", "edited", "original", "preedited", "reference"]


@dataclass(frozen=True)
class Ratings:
    """A row per rating, made or pending, with sides decoded. Items are in their drawn order."""

    title: str
    frame: pd.DataFrame
    design: Design | None = None  # None for a file
    provenance: Mapping[str, Any] | None = None
    excluded: tuple[str, ...] = ()
    paths: Sequence[Path] = ()  # that they were read from

    def without_raters(self, names: Collection[str]) -> "Ratings":
        known = set(self.frame["rater"]) - {""}
        for name in sorted(set(names) - known):
            raise StudyError(f"there is no rater '{name}'. {suggest(name, known)}")
        kept = self.frame[~self.frame["rater"].isin(list(names))]
        return replace(self, frame=kept, excluded=tuple(names))


def read_ratings(
    source: str | Path,
    columns: Mapping[str, str] = {},
    choices: Mapping[str, str] = {},
    encoding: str = "utf-8",
) -> Ratings:
    """Of a study, or of a file. `columns` and `choices` give the file's own names."""
    path = Path(source)
    if path.suffix in ("", ".sqlite") or path.is_dir():
        return study_ratings(Study(path))
    return file_ratings(Input(path, encoding=encoding), columns, choices)


def study_ratings(study: Study) -> Ratings:
    with study.transaction() as database:
        items = database.execute(
            f"SELECT id, kind, rules, post, gains, {', '.join(_SHOWN_TEXTS)} FROM items"
        ).fetchall()
        votes = database.execute(
            "SELECT item, name, is_swapped, is_planned, answer, comment, scores, seconds, time "
            "FROM assignments JOIN raters ON rater = raters.id "
            "LEFT JOIN votes USING (rater, position) ORDER BY item, rater"
        ).fetchall()
    about = {
        number: {"item": str(number), "rules": rules, "post": post}
        | dict(zip(_SHOWN_TEXTS, texts, strict=True))
        | {m.GAIN_PREFIX + metric: gain for metric, gain in json.loads(gains).items()}
        for number, _, rules, post, gains, *texts in items
    }
    kinds = {number: kind for number, kind, *_ in items}
    rows, rated = [], set()
    for item, rater, is_swapped, is_planned, answer, comment, scores, seconds, time in votes:
        systems = (m.PREEDITED, m.ORIGINAL) if is_swapped else (m.ORIGINAL, m.PREEDITED)
        on_side = dict(zip(m.SIDES, systems, strict=True))
        choice = (on_side | {"equal": m.SIMILAR, "skip": m.CANNOT_JUDGE, None: PENDING})[answer]
        if answer and kinds[item] == "check":
            choice = m.CHECK_PASSED if choice == m.PREEDITED else m.CHECK_FAILED
        elif answer:
            rated.add(item)
        row = {"rater": rater, "choice": choice, "shown_first": systems[0], "comment": comment}
        row |= {"seconds": seconds, "time": time}
        row["is_planned"] = bool(is_planned) and kinds[item] == "shown"
        for name, score in json.loads(scores or "{}").items():
            scale, side = name.split("_")
            row[f"{scale}_{on_side[side]}"] = score
        rows.append(about[item] | row)
    # Identical pairs come in at the pace of the others, or they would dilute a young study.
    identical = [number for number, kind in kinds.items() if kind == "identical"]
    share = len(rated) / list(kinds.values()).count("shown")
    for item in identical[: round(len(identical) * share)]:
        rows += [
            about[item] | {"choice": m.IDENTICAL, "is_planned": False}
        ] * study.design.panel_size
    return Ratings(
        study.design.title, ratings_frame(rows), study.design, study.provenance, paths=[study.path]
    )


def file_ratings(
    source: Input, columns: Mapping[str, str] = {}, choices: Mapping[str, str] = {}
) -> Ratings:
    """`columns` and `choices` give the file's own name for a column or a choice."""
    for choice in choices.keys() - m.CHOICES:
        raise StudyError(f"there is no choice '{choice}'. {suggest(choice, m.CHOICES)}")
    spellings = {_folded(choice): choice for choice in m.CHOICES} | {"": m.CANNOT_JUDGE}
    spellings |= {_folded(theirs): ours for ours, theirs in choices.items()}
    required = ["choice", "item", "rater"]
    optional = [name for name in (*_TEXT_COLUMNS, *_NUMBER_COLUMNS) if name not in required]
    rows: list[dict[str, Any]] = []
    about: dict[str, dict[str, Any]] = {}
    raters: dict[str, str] = {}
    for row in read_rows(source, required, optional, columns):
        if len(rows) == m.MAX_RATINGS:
            raise row.error(f"more than the limit of {m.MAX_RATINGS:,} ratings")
        rows.append(_rating(row, spellings))
        rater = rows[-1]["rater"]
        if (earlier := raters.setdefault(rater.casefold(), rater)) != rater:
            raise row.error(
                f"the raters '{rater}' and '{earlier}' differ only in case. Spell one person's "
                "name one way, and give two people different names."
            )
        _note_item(row, about.setdefault(row.filled("item"), {}))
    if not rows:
        raise StudyError(f"{source.name}: there are no ratings below the header")
    frame = ratings_frame([row | about[row["item"]] for row in rows])
    return Ratings(source.path.stem, frame, paths=[source.path])


def _rating(row: RoleCells, spellings: Mapping[str, str]) -> dict[str, Any]:
    choice = spellings.get(_folded(row.name("choice")))
    if choice is None:
        given = row.cells["choice"].strip()[:40]
        raise row.error(
            f"the choice '{given}' is none of original, preedited, similar, identical and "
            f"cannot-judge. Say what it means, as in --choice preedited={given}"
        )
    first = spellings.get(_folded(row.cells["shown_first"])) if row.cells["shown_first"] else ""
    if first not in ("", m.ORIGINAL, m.PREEDITED):
        raise row.error("shown_first is either original or preedited")
    return {
        "item": row.filled("item"),
        "rater": row.name("rater") if choice == m.IDENTICAL else row.filled("rater"),
        "choice": choice,
        "shown_first": first,
        "comment": row.cells["comment"],
        "is_planned": False,
        **{name: row.number(name) for name in _NUMBER_COLUMNS if row.cells[name]},
    }


def _note_item(row: RoleCells, known: dict[str, Any]) -> None:
    """An item's rules and post may stand on just one of its rows, but must not vary."""
    for name, value in (("rules", " ".join(row.rules())), ("post", row.name("post"))):
        if value and known.setdefault(name, value) != value:
            raise row.error(
                f"item {row.filled('item')} has the {name} '{value}' here and '{known[name]}' "
                "above. Give different pairs different item names."
            )
    known |= {m.GAIN_PREFIX + metric: gain for metric, gain in row.gains.items()}


def _folded(text: str) -> str:
    folded = text.strip().casefold()
    letters = folded.replace("-", "").replace(" ", "").replace("_", "")
    return letters if letters.isalpha() else folded  # "Pre-edited" is "preedited"; -1 is not 1


def ratings_frame(rows: list[dict[str, Any]]) -> pd.DataFrame:
    """The frame of `Ratings`, with blanks for the optional columns that the rows lack."""
    frame = pd.DataFrame(rows, dtype=object)
    for name in _TEXT_COLUMNS:
        frame[name] = frame[name].fillna("") if name in frame else ""
    for name in (*_NUMBER_COLUMNS, *frame.filter(regex=f"^{m.GAIN_PREFIX}")):
        frame[name] = frame[name].astype(float) if name in frame else float("nan")
    return frame.astype({"is_planned": bool})


def export_ratings(ratings: Ratings, path: str | Path | None) -> None:
    """Every rating made, in a file that `file_ratings` reads back."""
    made = ratings.frame[ratings.frame["choice"] != PENDING].dropna(axis="columns", how="all")
    known = [*_TEXT_COLUMNS, "time", *_NUMBER_COLUMNS, *_SHOWN_TEXTS]
    gains = [name for name in made if str(name).startswith(m.GAIN_PREFIX)]
    header = [name for name in known if name in made or name in _TEXT_COLUMNS] + [*map(str, gains)]
    table = made.reindex(columns=header).astype(object)
    with guarded([path], ratings.paths):
        write_rows(path, header, table.where(table.notna(), None).itertuples(False, None))
