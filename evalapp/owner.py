"""The owner's page: the live report, its downloads, and the raters."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from preedit.evalapp import widgets as w

from preedit.report.html import html_fragment
from preedit.report.model import Table
from preedit.report.wording import counted
from preedit.study.links import rater_links
from preedit.study.ratings import export_ratings, study_ratings
from preedit.study.report import StudyReport, report_study
from preedit.study.roster import add_raters
from preedit.study.sheets import import_sheets, write_sheet
from preedit.study.store import Study


def owner_page(study: Study, url: str) -> None:
    w.start_page(study.design.title)
    w.heading(study.design.title)
    report, raters = st.tabs(["Report", "Raters"])
    with raters:
        _raters(study, url)
    with report:
        live = st.container()
        with st.expander("Leave out raters or rules"):
            excluded = st.multiselect("Exclude raters", study.everyone())
            without = st.multiselect("Filtered column: leave out rules", study.rules())
        with w.showing_errors():
            current = partial(_report_now, study, excluded, without)
            with live:
                _live_report(current)
            _downloads(study, current)


def _report_now(study: Study, excluded: list[str], without: list[str]) -> StudyReport:
    return _report(study, study.change_stamp(), excluded, without)


@st.cache_resource(max_entries=4, show_spinner=False)
def _report(
    _study: Study, stamp: tuple[int, ...], excluded: list[str], without: list[str]
) -> StudyReport:
    return report_study(study_ratings(_study), without_rules=without, exclude_raters=excluded)


@st.fragment(run_every=w.SECONDS_BETWEEN_LOOKS)
def _live_report(current: Callable[[], StudyReport]) -> None:
    with w.showing_errors():
        st.html(html_fragment(current().sections()))


def _downloads(study: Study, current: Callable[[], StudyReport]) -> None:
    def ratings(name: str) -> bytes:
        return w.written(name, partial(export_ratings, study_ratings(study)))

    w.downloads(
        ("HTML report", "report.html", lambda: current().to_html()),
        ("LaTeX", "report.tex", lambda: current().to_latex()),
        ("JSON", "report.json", lambda: current().to_json()),
        ("Ratings as CSV", "ratings.csv", partial(ratings, "ratings.csv")),
    )


def _raters(study: Study, url: str) -> None:
    links = st.container()
    with st.form("add", clear_on_submit=True):
        name = st.text_input("New rater's name").strip()
        if st.form_submit_button("Add rater"):
            with w.showing_errors():
                w.notice(f"Added {', '.join(add_raters(study, [name]))}.")
    with links:
        rows = rater_links(study, url)
        width = 3 if study.design.completion_code else 2
        header = ["Rater", "Link", "Completion code"]
        w.show(Table(header[:width], [row[:width] for row in rows], is_prose=True))

    st.subheader("Offline judges", anchor=False)
    rater = study.rater_named(st.selectbox("Rater", [row[0] for row in rows]))
    if st.button("Make a blinded spreadsheet"):
        with w.showing_errors():
            sheet = w.written("sheet.xlsx", partial(write_sheet, study, rater))
            st.download_button("Download it", sheet, f"{rater.name}.xlsx", on_click="ignore")
    filled = st.file_uploader("A filled spreadsheet", type=w.RECORD_TYPES)
    if st.button("Import its answers", disabled=not filled) and filled:
        with w.showing_errors(), w.uploaded(filled) as source:
            w.notice(f"Stored {counted(import_sheets(study, [source]).total(), 'new answer')}.")
