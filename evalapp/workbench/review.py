"""Walk through a file's edits, rule by rule, and accept or reject them."""

import math
from collections.abc import Sequence
from functools import partial

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import NEEDS_POSTS, Bench

from preedit.authoring.review import Decisions, Proposal, Review
from preedit.report.model import Table

_PER_PAGE = 10
_MOST_PROBLEMS_SHOWN = 5


def review_page(bench: Bench) -> None:
    review = bench.posts()
    if not review:
        st.caption(NEEDS_POSTS)
        return
    if review.problems:
        first = "\n".join(review.problems[:_MOST_PROBLEMS_SHOWN])
        w.notice(f"Records passed on unedited: {len(review.problems):,}\n{first}", "bad")
    if not review.by_rule:
        w.notice(f"No rule changes {review.name}.", "plain")
        return
    decided = bench.decisions.read()
    edits, overview = st.columns([3, 2], gap="large")
    with edits:
        rule = st.selectbox("Rule", list(review.by_rule))
        w.show(bench.editor.rulebook[rule].about)
        _edits(bench.decisions, rule, review.by_rule[rule], decided)
    with overview:
        _overview(review, decided)
        _export(review, bench.decisions)


def _decide(decisions: Decisions, proposals: Sequence[Proposal], is_accepted: bool) -> None:
    with w.showing_errors():
        decisions.decide(proposals, is_accepted)


def _edits(
    decisions: Decisions, rule: str, proposals: Sequence[Proposal], decided: dict[str, bool]
) -> None:
    pages = math.ceil(len(proposals) / _PER_PAGE)
    page = st.pagination(pages, key=f"page {rule}") if pages > 1 else 1
    # Decided edits keep their place, so a double click cannot hit the next one.
    for proposal in proposals[(page - 1) * _PER_PAGE : page * _PER_PAGE]:
        left, right = st.columns([5, 2], vertical_alignment="center")
        with left:
            text, edit = proposal.excerpt()
            w.show_edits(text, [edit])
        with right, st.container(horizontal=True):
            for label, is_accepted in (("Accept", True), ("Reject", False)):
                st.button(
                    label,
                    key=f"{label} {proposal.key}",
                    type="primary" if decided.get(proposal.key) is is_accepted else "secondary",
                    on_click=partial(_decide, decisions, [proposal], is_accepted),
                )
    undecided = [proposal for proposal in proposals if proposal.key not in decided]
    with st.container(horizontal=True):
        for label, is_accepted in (("Accept", True), ("Reject", False)):
            st.button(
                f"{label} this rule's {len(undecided):,} undecided",
                disabled=not undecided,
                on_click=partial(_decide, decisions, undecided, is_accepted),
            )


def _overview(review: Review, decided: dict[str, bool]) -> None:
    states = {rule: [decided.get(p.key) for p in own] for rule, own in review.by_rule.items()}
    rows = [
        [rule, *(f"{own.count(state):,}" for state in (True, False, None))]
        for rule, own in states.items()
    ]
    w.show(Table(["Rule", "Accepted", "Rejected", "Undecided"], rows))


def _export(review: Review, decisions: Decisions) -> None:
    applies_undecided = st.checkbox("Apply undecided edits too")
    if st.button("Export the result"):
        write = partial(
            review.export, decided=decisions.read(), applies_undecided=applies_undecided
        )
        name = f"reviewed-{review.name}"
        st.download_button("Download it", w.written(name, write), name, on_click="ignore")
    w.show(f"Decisions are kept in {decisions.path}.")
