"""Runs published pairwise judgments through the report, to compare with their known figures."""

import argparse
import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from preedit.io.records.read import Input
from preedit.study.analysis import analyse
from preedit.study.columns import write_rows
from preedit.study.ratings import file_ratings

Rows = Iterable[dict[str, str]]
SHOWN = ("ratings", "majority", "fleiss_kappa", "fleiss_kappa_with_identical", "nominal_alpha")


def as_given(rows: Rows) -> Iterator[Sequence[str]]:
    return ((row["item"], row["rater"], row["choice"]) for row in rows)


def document_adequacy(rows: Rows) -> Iterator[Sequence[str]]:
    """Läubli et al. (2018), without the control items. The human translation plays `preedited`."""
    choices = {"human": "preedited", "mt": "original", "tie": "similar"}
    for row in rows:
        item = row["exp_item_number"]
        if (row["condition"], row["type"]) == ("adequacy", "document") and item[:2] != "U-":
            yield item, row["participant_id"], choices[row["rating"]]


def ranked_pairs(rows: Rows) -> Iterator[Sequence[str]]:
    """WMT16, with the two systems of each pair in alphabetical order."""
    for row in rows:
        (one, rank), (other, other_rank) = sorted(
            (row[f"system{n}Id"], int(row[f"system{n}rank"])) for n in (1, 2)
        )
        winner = "original" if rank < other_rank else "preedited"
        choice = "similar" if rank == other_rank else winner
        yield f"{row['srcIndex']} {one} {other}", row["judgeID"], choice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for name, convert in (
        ("table4-synthetic.csv", as_given),
        ("laeubli2018.csv", document_adequacy),
        ("wmt16.eng-ron.csv", ranked_pairs),
    ):
        with TemporaryDirectory() as scratch, (folder / name).open(encoding="utf-8") as file:
            path = Path(scratch, name)
            write_rows(path, ["item", "rater", "choice"], convert(csv.DictReader(file)))
            figures = analyse(file_ratings(Input(path)))
        print(name, *(f"{key}: {figures[key]}" for key in SHOWN), sep="\n  ")
        print(f"  p: {figures['preference']['p_value']:.4f}")


if __name__ == "__main__":
    main()
