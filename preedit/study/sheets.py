"""Blinded spreadsheets for judges who work offline."""

import hmac
import io
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from preedit.files.outputs import guarded
from preedit.io.records.model import format_to_write
from preedit.io.records.read import Input
from preedit.io.records.write import whole_file
from preedit.io.records.xlsx_patch import escaped
from preedit.study.columns import RoleCells, read_rows, write_rows
from preedit.study.model import ANSWERS, SCALE_POINTS, StudyError, Vote, score_names
from preedit.study.store import Rater, Study, Task

_WIDTHS = {"pair": 16, "source": 45, "first": 45, "second": 45, "answer": 10, "comment": 30}


def write_sheet(study: Study, rater: Rater, path: str | Path) -> int:
    """Writes the rater's unanswered pairs, and gives their number."""
    if (path := Path(path)).exists():
        raise StudyError(f"{path} exists and may hold answers. Choose another name.")
    scores = score_names(study.design.scales)
    header = ["pair", "source", "first", "second", "answer", *scores, "comment"]
    rows = [
        [_code(rater, task.position), task.source, task.first, task.second]
        + [None] * (len(header) - 4)
        for task in study.tasks(rater)
        if not task.vote
    ]
    if not rows:
        raise StudyError(f"{rater.name} has answered every pair")
    with guarded([path], [study.path]):
        if format_to_write(path) == "xlsx":
            _write_workbook(path, _instructions(study), header, rows)
        else:
            write_rows(path, header, rows, has_bom=True)  # without it, Excel garbles UTF-8
    return len(rows)


def _code(rater: Rater, position: int) -> str:
    """Ties a row to its study, rater and pair, however the sheet is renamed or sorted."""
    seal = hmac.new(rater.key.encode(), str(position).encode(), "sha256").hexdigest()[:6]
    return f"r{rater.id}-{position + 1}-{seal}"


def _instructions(study: Study) -> list[str]:
    labels = study.labels
    keys = ";  ".join(f"{key} = {labels[answer]}" for answer, key in ANSWERS.items())
    return [
        study.design.guidelines or labels["guidelines"],
        f"{labels['sheet_help']}:  {keys}",
        *(f"{scale}: {labels[scale]}" for scale in study.design.scales),
    ]


def _write_workbook(
    path: Path, notes: Sequence[str], header: Sequence[str], rows: Sequence[Sequence[Any]]
) -> None:
    book = Workbook()
    sheet = book.worksheets[0]
    for row in [*([note] for note in notes), header, *rows]:
        cells = [WriteOnlyCell(sheet, escaped(value or "")) for value in row]
        for cell in cells:
            cell.data_type = "s"  # text that starts with = stays text
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            cell.font = Font(name="Calibri", size=11, bold=row is header)
        sheet.append(cells)
    for number, note in enumerate(notes, start=1):
        sheet.merge_cells(f"A{number}:E{number}")
        sheet.row_dimensions[number].height = 16 * (len(note) // 80 + note.count("\n") + 1)
    for number, name in enumerate(header, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = _WIDTHS.get(name, 17)
    keys = f'"{",".join(ANSWERS.values())}"'
    answers = DataValidation(type="list", formula1=keys, allow_blank=True)
    answers.add(f"E{len(notes) + 2}:E{sheet.max_row}")
    sheet.add_data_validation(answers)
    sheet.freeze_panes = f"A{len(notes) + 2}"
    book.save(content := io.BytesIO())  # openpyxl does not clean up after a failed write
    with whole_file(path) as file:
        file.write(content.getvalue())


def import_sheets(
    study: Study, sources: Sequence[Input | str | Path], *, overwrite: bool = False
) -> Counter[str]:
    """Stores all answers, or after any mistake none. Gives the number of new ones by rater."""
    known = {
        _code(rater, task.position): (rater, task)
        for rater in study.raters()
        for task in study.tasks(rater)
    }
    scores = score_names(study.design.scales)
    spellings = {
        unicodedata.normalize("NFKC", spelling).casefold(): answer
        for answer, key in ANSWERS.items()
        for spelling in (answer, key, f"{key}.0", study.labels[answer])
    }
    votes: dict[str, tuple[RoleCells, Vote]] = {}
    for source in (it if isinstance(it, Input) else Input(Path(it)) for it in sources):
        for row in read_rows(source, ["pair", "answer"], [*scores, "comment"], None):
            if not row.cells["answer"].strip():
                continue
            if (code := row.filled("pair").lower()) not in known:
                raise row.error(f"the pair '{code[:40]}' belongs to no rater of this study")
            vote = _vote(row, known[code][1], spellings, scores)
            if code in votes and votes[code][1] != vote:
                raise row.error(f"this pair has another answer at {votes[code][0].place}")
            votes[code] = row, vote
    imported: Counter[str] = Counter()
    with study.transaction(writes=True) as database:
        for code, (row, vote) in votes.items():
            rater, task = known[code]
            if overwrite and task.vote:
                vote = replace(vote, revision=task.vote.revision)
            changes = database.total_changes
            try:
                stands = study.record(database, rater, vote)
            except StudyError as error:
                raise row.error(str(error)) from None
            if not stands:
                raise row.error(
                    f"{rater.name} already gave another answer. To replace it, pass --overwrite."
                )
            imported[rater.name] += database.total_changes - changes
    return imported


def _vote(row: RoleCells, task: Task, spellings: dict[str, str], scores: Sequence[str]) -> Vote:
    answer = spellings.get(row.name("answer").casefold())
    if answer is None:
        keys = ", ".join(f"{key} ({name})" for name, key in ANSWERS.items())
        raise row.error(f"the answer '{row.cells['answer'][:40]}' is none of {keys}")
    given = {name: score for name in scores if (score := row.number(name)) is not None}
    for name, score in given.items():
        if score not in SCALE_POINTS:
            raise row.error(f"{name} is {score:g}, and must be a whole number from 1 to 5")
    whole = {name: int(score) for name, score in given.items()}
    return Vote(task.position, answer, comment=row.cells["comment"].strip(), scores=whole)
