"""Downloading the reviewed posts."""

from functools import partial
from pathlib import Path

import streamlit as st
from preedit.evalapp.workbench.bench import Bench
from preedit.evalapp.workbench.jobs import Job


def export(bench: Bench) -> None:
    workspace, corpus = bench.workspace, bench.posts()
    is_strict = st.checkbox("Only the accepted edits", key=bench.kept("accepted only", False))
    request = workspace.survey, workspace.decisions.read(), is_strict

    def write() -> Path:
        pipeline = bench.review.with_accepted_only() if is_strict else workspace.reviewed
        return corpus.export(pipeline, bench.new_folder())

    job = bench.jobs.get("export")
    if st.button("Export the result") and not (job and job.is_repeated_by(request)):
        job = bench.jobs["export"] = Job(request, write)
    # A file that was made before the last decision is no longer offered.
    if job and job.request == request:
        with bench.showing_errors():
            if path := job.result("Exporting", partial(bench.forget, "export")):
                st.download_button("Download it", path.read_bytes, path.name, on_click="ignore")
