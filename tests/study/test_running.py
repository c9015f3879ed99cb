"""Votes, raters, spreadsheets and the report of a study that is under way."""

import csv
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from openpyxl import load_workbook

from preedit import PreeditError
from preedit.io.records.read import Input
from preedit.study.analysis import analyse
from preedit.study.judging import judge_view
from preedit.study.model import Pair, StudyError, Vote
from preedit.study.ratings import export_ratings, file_ratings, study_ratings
from preedit.study.report import StudyReport
from preedit.study.roster import add_raters, replace_rater
from preedit.study.sheets import import_sheets, write_sheet
from preedit.study.store import Study


def number(text):
    return int(text.rstrip(".").split()[-1])


def judge(study, name, prefer=lambda number: "new", count=-1, seconds=5):
    """An attentive judge: a translation of another sentence always loses."""
    rater = study.rater_named(name)
    with study.transaction(writes=True) as database:
        for task in study.tasks(rater, count=count):
            wanted = f"{prefer(number(task.source))} {number(task.source)}"
            answer = {task.first: "first", task.second: "second"}.get(wanted, "equal")
            study.record(database, rater, Vote(task.position, answer, seconds=seconds))


def judge_all(study, *arguments, **options):
    for rater in study.raters():
        judge(study, rater.name, *arguments, **options)
    return figures_of(study)


def figures_of(study):
    figures = analyse(study_ratings(study))
    assert StudyReport(figures).sections()
    return json.loads(json.dumps(figures, allow_nan=False))


def test_a_repeated_vote_counts_once_and_an_outdated_one_not_at_all(make_study):
    study = make_study()
    rater = study.raters()[0]
    assert study.vote(rater, Vote(0, "first"))
    assert study.vote(rater, Vote(0, "first"))
    assert not study.vote(rater, Vote(0, "second"))
    assert study.vote(rater, Vote(0, "equal", revision=1))
    assert not study.vote(rater, Vote(0, "first"))
    assert study.progress(rater) == (1, 6, 1)
    assert study.tasks(rater)[0].vote.answer == "equal"
    assert judge_view(study, rater, 5)["position"] == 1  # no looking ahead


@pytest.mark.parametrize(
    "vote",
    [
        Vote(6, "first"),
        Vote("0", "first"),
        Vote(0, "preedited"),
        Vote(0, "first", scores={"fluency_first": 3}),
        Vote(0, "first", seconds=float("nan")),
        Vote(0, "first", comment="x" * 2001),
    ],
)
def test_a_malformed_vote_is_refused(make_study, vote):
    study = make_study()
    with pytest.raises(StudyError):
        study.vote(study.raters()[0], vote)
    assert study.progress(study.raters()[0]).done == 0


def test_twenty_judges_at_once_lose_nothing(make_study):
    study = make_study(10, raters=[f"r{n}" for n in range(20)], ratings_per_item=20)
    with ThreadPoolExecutor(20) as pool:
        stood = pool.map(
            lambda r: [study.vote(r, Vote(n, "equal")) for n in range(10)], study.raters()
        )
        assert all(map(all, stood))
    assert figures_of(study)["ratings"]["similar"] == 200


def test_a_study_is_one_private_versioned_file_that_is_never_overwritten(make_study):
    study = make_study()
    before = study.path.read_bytes()
    with pytest.raises(StudyError, match="already holds a study"):
        make_study()
    assert [path.read_bytes() for path in study.path.parent.iterdir()] == [before]
    assert study.path.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(study.path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(PreeditError, match="format version 2"):
        Study(study.path)
    study.path.write_text("item,rater,choice\n" * 20)
    with pytest.raises(PreeditError, match="not a database"):
        Study(study.path)


def test_a_rater_who_always_takes_the_first_adds_no_preference_and_is_flagged(make_study):
    study = make_study(40, raters=["lazy", "keen"], checks=4, completion_code="auto")
    lazy = study.rater_named("lazy")
    for position in range(44):
        assert judge_view(study, lazy)["completion_code"] == ""
        study.vote(lazy, Vote(position, "first", seconds=0.6))
    assert judge_view(study, lazy)["completion_code"] == lazy.completion_code
    assert len({rater.completion_code for rater in study.raters()}) == 2
    judge(study, "keen")
    raters = {rater["rater"]: rater for rater in figures_of(study)["raters"]}
    assert (raters["lazy"]["original"], raters["lazy"]["preedited"]) == (20, 20)
    assert raters["lazy"]["flags"] == ["favours a side", "rushed", "failed a check"]
    assert (raters["keen"]["flags"], raters["keen"]["check_passed"]) == ([], 4)
    without = analyse(study_ratings(study).without_raters(["lazy"]))
    assert without["ratings"] == {"original": 0, "similar": 0, "preedited": 40, "identical": 0}


def test_a_clear_study_may_stop_early_but_only_on_complete_items(make_study):
    study = make_study(100)
    assert figures_of(study)["preference"]["verdict"] == "pending"
    judge(study, "rater1")
    judge(study, "rater2")
    figures = figures_of(study)
    assert figures["preference"]["p_value"] < 1e-9
    assert (figures["stopping"]["may_stop"], figures["preference"]["verdict"]) == (False, "pending")
    judge(study, "rater3", count=20)
    figures = figures_of(study)
    assert (figures["stopping"]["may_stop"], figures["preference"]["verdict"]) == (True, "helps")
    assert figures["stopping"]["items_counted"] == 20


def test_a_fixed_size_study_must_finish_and_then_needs_no_allowance_for_looks(make_study):
    fixed = make_study(100, "fixed", fixed_size=True)
    assert not judge_all(fixed, count=60)["stopping"]["may_stop"]
    open_ended = make_study(100, "open")
    results = [
        judge_all(study, lambda n: "new" if n < 61 else "old")["preference"]
        for study in (make_study(100, "whole", fixed_size=True), open_ended)
    ]
    assert [result["verdict"] for result in results] == ["helps", "inconclusive"]
    assert results[1]["p_value"] < 0.05 < results[1]["p_value_after_looks"]


def test_sentences_of_one_post_count_once(make_study):
    pairs = [Pair(f"S {n}", f"post {n % 3}", (), "", f"old {n}", f"new {n}") for n in range(30)]
    figures = judge_all(make_study(pairs))
    assert (figures["preference"]["wins"], figures["preference"]["post_wins"]) == (30, 3)
    assert figures["preference"]["verdict"] == "inconclusive"


def test_added_raters_get_even_sides_and_do_not_hold_the_study_up(make_study):
    study = make_study(20)
    judge_all(study)
    assert add_raters(study, ["2"]) == ["rater4", "rater5"]
    firsts = [
        t.first for name in range(1, 5) for t in study.tasks(study.rater_named(f"rater{name}"))
    ]
    assert set(map(firsts.count, firsts)) == {2}
    assert figures_of(study)["is_finished"]
    with pytest.raises(StudyError, match="is taken"):
        add_raters(study, ["new", "Rater1"])
    assert len(study.raters()) == 5


def test_a_replacement_finishes_what_a_rater_left(make_study):
    study = make_study(20, raters=["gone", "stays"])
    gone = study.rater_named("gone")
    judge(study, "gone", count=5)
    replace_rater(study, "gone", "late")
    assert study.rater_with_key(gone.key) is None
    assert study.progress(study.rater_named("late")).total == 15
    figures = judge_all(study)
    assert (figures["is_finished"], figures["ratings"]["preedited"]) == (True, 40)


@pytest.mark.parametrize("name", ["ratings.csv", "ratings.tsv", "ratings.xlsx", "ratings.jsonl"])
def test_exported_ratings_give_the_same_figures(make_study, tmp_path, name):
    pairs = [
        Pair(
            f"=A source that is long enough {n}",
            f"p{n // 2}",
            ("ab"[n % 2],),
            "",
            f"old {n}",
            f"new {n}",
            f"new {n}",
        )
        for n in range(20)
    ]
    pairs += [Pair(f"Same {n}", f"q{n}", ("a",), "", "x", "x") for n in range(4)]
    study = make_study(pairs, fixed_size=True, checks=1, target="de")
    judge(study, "rater1", lambda n: "old" if n % 3 else "neither")
    judge(study, "rater2")
    judge(study, "rater3")
    export_ratings(study_ratings(study), tmp_path / name)
    direct, again = analyse(study_ratings(study)), analyse(file_ratings(Input(tmp_path / name)))
    differing = {key for key in direct if direct[key] != again[key]}
    assert differing == {"title", "design", "provenance", "stopping"}
    assert (direct["ratings"]["identical"], direct["majority"]["identical"]) == (12, 4)
    assert {m["metric"]: m["accuracy"] for m in direct["metrics"]} == {
        "chrf": 1,
        "bleu": 1,
        "ter": 1,
    }


def test_identical_pairs_enter_an_unfinished_study_at_the_pace_of_the_others(make_study):
    pairs = [
        Pair(f"S {n}", str(n), (), "", f"old {n}", f"{'new' if n < 40 else 'old'} {n}")
        for n in range(80)
    ]
    figures = judge_all(make_study(pairs), count=20)
    assert figures["preference"]["net_gain"] == 0.5


def test_a_workbook_is_blind_and_imports_back_sorted_and_half_filled(make_study, tmp_path):
    study, path = make_study(6, scales=["fluency"], labels="ja"), tmp_path / "sheet.xlsx"
    write_sheet(study, study.rater_named("rater2"), path)
    book = load_workbook(path)
    rows = [list(row) for row in book.active.values]
    assert not any(word in str(rows) for word in ("original", "preedited", "post"))
    book.active.delete_rows(5, 6)
    for row in sorted(rows[4:], key=lambda row: row[1])[:4]:
        is_first = row[2].startswith("new")
        book.active.append([*row[:4], "１" if is_first else 2, 4, 4.0, "良い"])
    book.save(path)
    assert import_sheets(study, [Input(path)]) == {"rater2": 4}
    assert import_sheets(study, [Input(path)]) == {"rater2": 0}
    figures = figures_of(study)
    assert (figures["ratings"]["preedited"], figures["comment_count"]) == (4, 4)
    with pytest.raises(StudyError, match="may hold answers"):
        write_sheet(study, study.rater_named("rater2"), path)


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [(4, "3", "is none of 1"), (0, "r1-3-000000", "belongs to no rater"), (4, "2", "--overwrite")],
)
def test_one_mistake_in_a_sheet_imports_nothing(make_study, tmp_path, column, value, message):
    study, path = make_study(3), tmp_path / "sheet.csv"
    rater = study.raters()[0]
    write_sheet(study, rater, path)
    study.vote(rater, Vote(2, "first"))
    header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    for row in rows:
        row[4] = "1"
    rows[2][column] = value
    path.write_text("\n".join(map(";".join, [header, *rows])), encoding="utf-8")
    with pytest.raises(StudyError, match=f"sheet.csv:4: .*{message}"):
        import_sheets(study, [Input(path)])
    assert study.progress(rater).done == 1
    if message == "--overwrite":
        assert import_sheets(study, [Input(path)], overwrite=True) == {"rater1": 3}
