"""The workbench's frame: the key check, the choice of page and the file of posts."""

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import Bench
from preedit.evalapp.workbench.new_study import new_study_page
from preedit.evalapp.workbench.review import review_page
from preedit.evalapp.workbench.rules import rules_page

from preedit.study.store import is_same_key

_PAGES = {"Rules": rules_page, "Review": review_page, "New study": new_study_page}


def workbench_page(bench: Bench, _url: str) -> None:
    if not is_same_key(w.given_key(), bench.key):
        w.refuse()
        return
    w.start_page("preedit workbench", wide=True)
    with st.container(horizontal=True, vertical_alignment="center"):
        page = st.segmented_control(
            "Page",
            list(_PAGES),
            default="Rules",
            required=True,
            label_visibility="collapsed",
            key="page",
            bind="query-params",
        )
        with st.popover("Load posts"):
            st.text_input("Field or column with the posts", bench.reading.fields[0], key="field")
            st.file_uploader(
                "A table, or text with a post a line", type=[*w.RECORD_TYPES, "txt"], key="upload"
            )
    with w.showing_errors():
        _PAGES[page](bench)
