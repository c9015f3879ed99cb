"""A form for `preedit study create`."""

import shlex
from dataclasses import replace
from functools import partial
from pathlib import Path

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import CONTROLS, NEEDS_ENGINE, Bench, local_path
from preedit.evalapp.workbench.jobs import Job

from preedit.errors import PreeditError
from preedit.io.records.posts import Reading
from preedit.report.model import Part
from preedit.study.create import create_study
from preedit.study.labels import built_in_labels
from preedit.study.model import DEFAULT_ITEMS, MAX_RATINGS, SCALES, Design, rater_names

_SAMPLING = ("At random", "Evenly by rule", "Each rule alone")


def new_study_page(bench: Bench) -> None:
    kept = bench.kept
    left, right = st.columns(2, gap="large")
    name = left.text_input("Folder", key=kept("folder", "my-study"), live=True)
    items = left.number_input("Items", 1, MAX_RATINGS, key=kept("items", DEFAULT_ITEMS))
    raters = left.text_input(
        "Raters: a number, or names with commas", key=kept("raters", "3"), live=True
    )
    panel = left.number_input(
        "Ratings per item", 1, None, None, placeholder="Up to 3", key=kept("panel", None)
    )
    sampling = left.radio(
        "Sampling", _SAMPLING, horizontal=True, key=kept("sampling", _SAMPLING[0])
    )
    seed = left.number_input("Seed", 0, key=kept("seed", 1))
    with left:
        _table(bench)
    target = bench.workspace.options.target or ""
    target = right.text_input(
        CONTROLS["--target"], disabled=bool(target), key=kept("target", target), live=True
    )
    known = built_in_labels()
    labels = right.selectbox("Language of the judges' page", known, key=kept("labels", known[0]))
    with right:
        guidelines = w.live_text("Guidelines for judges", "guidelines", rows=3)
    scales = right.multiselect("Scales", SCALES, key=kept("scales", []))
    checks = right.number_input("Attention checks for each rater", 0, 100, key=kept("checks", 0))
    code = right.text_input("Completion code, or auto", key=kept("code", ""), live=True)
    is_fixed = right.checkbox("Fixed size: never stop early", key=kept("fixed", False))
    if st.button("Create study", type="primary"):
        design = Design(
            target=target.strip() or None,
            items=items,
            raters=rater_names([part.strip() for part in raters.split(",") if part.strip()]),
            ratings_per_item=panel,
            seed=seed,
            by_rule=sampling == _SAMPLING[1],
            screen=sampling == _SAMPLING[2],
            fixed_size=is_fixed,
            checks=checks,
            completion_code=code.strip(),
            scales=scales,
            guidelines=guidelines.strip(),
            labels=labels,
        )
        request, job = (local_path(name), design), bench.jobs.get("study")
        if not (job and job.is_repeated_by(request)):
            bench.jobs["study"] = Job(request, partial(_create, bench, *request))
    job = bench.jobs.get("study")
    if job and (made := job.result("Creating the study", partial(bench.forget, "study"))):
        folder, parts = made
        w.notice(f"Created. Next: preedit study serve {shlex.quote(str(folder))}")
        w.show(*(bench.in_page_words(it) if isinstance(it, str) else it for it in parts))


def _table(bench: Bench) -> None:
    def receive() -> None:
        file = st.session_state.table
        bench.table = bench.store(file) if file else None

    def forget() -> None:
        bench.table = None

    st.file_uploader(
        "Instead of the loaded posts: a table with source, original and preedited",
        type=w.RECORD_TYPES,
        key="table",
        on_change=receive,
    )
    if bench.table:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(f"The study uses {bench.table.name}")
            st.button("Use the posts instead", on_click=forget)


def _create(bench: Bench, folder: Path, design: Design) -> tuple[Path, list[Part]]:
    pipeline = bench.workspace.reviewed
    if bench.table:
        reading = Reading(encoding=bench.encoding())
        plan = create_study(
            replace(pipeline, engine=None), folder, design, table=bench.table, reading=reading
        )
    elif pipeline.engine:
        corpus = bench.posts()
        plan = create_study(pipeline, folder, design, posts=corpus.paths, reading=corpus.reading)
    else:
        raise PreeditError(NEEDS_ENGINE)
    return folder, plan.sections()[0].parts
