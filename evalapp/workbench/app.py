"""The workbench's frame: the key check, the choice of page and the file of posts."""

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import Bench
from preedit.evalapp.workbench.loading import load_posts
from preedit.evalapp.workbench.new_study import new_study_page
from preedit.evalapp.workbench.review import review_page
from preedit.evalapp.workbench.rules import rules_page

from preedit.study.store import is_same_key

_PAGES = {"Review": review_page, "Rules": rules_page, "New study": new_study_page}


def workbench_page(bench: Bench, _url: str) -> None:
    if not is_same_key(w.given_key(), bench.key):
        w.refuse()
        return
    w.start_page("preedit workbench", wide=True)
    st.html(f"<style>{w.asset('workbench.css')}</style>")
    bench.remember()
    with st.container(horizontal=True, vertical_alignment="center"):
        page = st.segmented_control(
            "Page",
            list(_PAGES),
            default="Review" if bench.first_corpus else "Rules",
            required=True,
            label_visibility="collapsed",
            key="page",
            bind="query-params",
        )
        with st.popover("Load posts"), bench.showing_errors():
            load_posts(bench)
        corpus = bench.workspace.corpus
        loaded = f"{len(corpus.posts):,} posts in {corpus.name}. " if corpus else ""
        st.text(f"{loaded}Project: {bench.workspace.project.path}")
    with bench.showing_errors():
        _PAGES[page](bench)
