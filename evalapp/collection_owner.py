"""The owner's page of a collection of references: progress, downloads and people."""

import shutil
from functools import partial
from pathlib import Path

import streamlit as st
from preedit.evalapp import widgets as w

from preedit.report.html import html_fragment
from preedit.report.model import Table
from preedit.study.links import rater_links
from preedit.study.references.create import add_people
from preedit.study.references.export import export_corpus, export_log
from preedit.study.references.model import MAX_POSTS, STAGES
from preedit.study.references.report import CollectionReport, report_collection
from preedit.study.references.store import Collection


def collection_owner_page(collection: Collection, url: str) -> None:
    w.start_page(collection.plan.title)
    w.heading(collection.plan.title)
    report, export, people = st.tabs(["Report", "Export", "People"])
    with people:
        _people(collection, url)
    with report:
        _live_report(collection)
    with export:
        _downloads(collection)


@st.cache_resource(max_entries=1, show_spinner=False)
def _report(_collection: Collection, stamp: tuple[int, ...]) -> CollectionReport:
    return report_collection(_collection)


@st.fragment(run_every=w.SECONDS_BETWEEN_LOOKS)
def _live_report(collection: Collection) -> None:
    with w.showing_errors():
        st.html(html_fragment(_report(collection, collection.change_stamp()).sections()))


def _downloads(collection: Collection) -> None:
    w.show("Reviewed and confident translations go to test first, then to valid, then to train.")
    with st.form("corpus"):
        test, valid = (
            st.number_input(label, 0, MAX_POSTS, None, placeholder="A third, up to 2,000")
            for label in ("Posts in test", "Posts in valid")
        )
        is_asked = st.form_submit_button("Make the corpus")

    def write_corpus(path: Path) -> None:
        sizes = export_corpus(collection, path.with_suffix(""), test, valid)
        shutil.make_archive(str(path.with_suffix("")), "zip", path.with_suffix(""))
        w.notice(", ".join(f"{part} {size:,}" for part, size in sizes.items()))

    if is_asked:
        with w.showing_errors():
            corpus = w.written("corpus.zip", write_corpus)
            st.download_button("Download it", corpus, "corpus.zip", on_click="ignore")
    w.downloads(
        (
            "All work as CSV",
            "work.csv",
            partial(w.written, "work.csv", partial(export_log, collection)),
        ),
        ("Report as JSON", "report.json", lambda: report_collection(collection).to_json()),
    )


def _people(collection: Collection, url: str) -> None:
    links = st.container()
    with st.form("add", clear_on_submit=True):
        name = st.text_input("New person's name").strip()
        stages = st.multiselect("Roles", STAGES, placeholder="As the other translators")
        if st.form_submit_button("Add person"):
            with w.showing_errors():
                w.notice(f"Added {', '.join(add_people(collection, [name], stages))}.")
    with links:
        w.show(Table(["Person", "Link"], [row[:2] for row in rater_links(collection, url)], True))
