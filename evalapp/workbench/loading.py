"""Uploading a file of posts, in place of those that the command named."""

import streamlit as st
from preedit.evalapp.workbench.bench import CONTROLS, Bench

from preedit.authoring.corpus import Corpus
from preedit.io.records.model import FORMATS, TEXT_FIELD, format_of
from preedit.io.records.posts import Reading

_BY_NAME = "by the file's name"


def load_posts(bench: Bench) -> None:
    def receive() -> None:
        file = st.session_state.upload
        bench.upload = bench.store(file) if file else None

    def go_back() -> None:
        bench.upload = None

    first, workspace = bench.first_corpus, bench.workspace
    st.file_uploader("A forum's export, a table or a text", key="upload", on_change=receive)
    field = st.text_input(
        CONTROLS["--field"],
        key=bench.kept("field", bench.reading.field_names[0]),
        help="The column with the posts, or their JSONPath or XPath.",
    )
    chosen = st.selectbox(
        CONTROLS["--format"], [_BY_NAME, *FORMATS], key=bench.kept("format", _BY_NAME)
    )
    st.text_input(
        CONTROLS["--encoding"],
        key=bench.kept("encoding", bench.reading.encoding),
    )
    lines = st.checkbox(CONTROLS["--lines"], key=bench.kept("lines", True), help="In a text.")
    if not bench.upload:
        if workspace.corpus is not first:
            workspace.load(first)
        return
    if first:
        st.button("Go back to the first posts", on_click=go_back)
    named = None if chosen == _BY_NAME else chosen
    is_text = (named or format_of(bench.upload)) == "text"
    reading = Reading(
        [TEXT_FIELD if is_text else field.strip()], lines and is_text, named, bench.encoding()
    )
    loaded = workspace.corpus
    if not loaded or (loaded.paths, loaded.reading) != ([bench.upload], reading):
        workspace.load(Corpus(bench.upload, reading, workspace.options.markup))
