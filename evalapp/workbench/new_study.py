"""A form for `preedit study create`."""

import shlex

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import NEEDS_ENGINE, Bench, local_path
from streamlit.runtime.uploaded_file_manager import UploadedFile

from preedit.errors import PreeditError
from preedit.study.create import store_study
from preedit.study.labels import built_in_labels
from preedit.study.model import DEFAULT_ITEMS, MAX_RATINGS, SCALES, Design, rater_names
from preedit.study.planning import plan
from preedit.study.pool import Pool, pool_from_posts, pool_from_table
from preedit.study.store import check_is_free

_SAMPLING = ("At random", "Evenly by rule", "Each rule alone")


def new_study_page(bench: Bench) -> None:
    with st.form("study"):
        left, right = st.columns(2, gap="large")
        name = left.text_input("Folder", "my-study")
        items = left.number_input("Items", 1, MAX_RATINGS, DEFAULT_ITEMS)
        raters = left.text_input("Raters: a number, or names with commas", "3")
        panel = left.number_input("Ratings per item", 1, None, None, placeholder="Up to 3")
        sampling = left.radio("Sampling", _SAMPLING, horizontal=True)
        seed = left.number_input("Seed", 0, value=1)
        table = left.file_uploader(
            "Instead of the loaded posts: a table with source, original and preedited",
            type=w.RECORD_TYPES,
        )
        target = bench.translator.target if bench.translator else ""
        target = right.text_input("Target language", target, disabled=bool(target))
        labels = right.selectbox("Language of the judges' page", built_in_labels())
        guidelines = right.text_area("Guidelines for judges")
        scales = right.multiselect("Scales", SCALES)
        checks = right.number_input("Attention checks for each rater", 0, 100)
        code = right.text_input("Completion code, or auto")
        is_fixed = right.checkbox("Fixed size: never stop early")
        if not st.form_submit_button("Create study", type="primary"):
            return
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
    folder = local_path(name)
    check_is_free(folder)
    with st.spinner("Creating the study"):
        pool = _pool(bench, table, design)
        sample = store_study(folder, pool, design)
    w.notice(f"Created. Next: preedit study serve {shlex.quote(str(folder))}")
    w.show(*plan(pool, design, sample).parts)


def _pool(bench: Bench, table: UploadedFile | None, design: Design) -> Pool:
    if table:
        with w.uploaded(table) as source:
            return pool_from_table(source)
    if not bench.translator:
        raise PreeditError(NEEDS_ENGINE)
    with bench.source() as source:
        return pool_from_posts(source, bench.editor, bench.translator, screen=design.screen)
