"""Walk through a corpus's distinct changes, and settle each with one key."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import NEEDS_POSTS, Bench
from preedit.evalapp.workbench.exporting import export
from preedit.evalapp.workbench.jobs import follow
from preedit.evalapp.workbench.marking import show_found

from preedit.authoring.changes import Change, Kind
from preedit.authoring.review import Decision, is_settled
from preedit.errors import PreeditError
from preedit.study.model import well_formed

_PER_PAGE = 8
_MOST_PROBLEMS_SHOWN = 5


def review_page(bench: Bench) -> None:
    survey = bench.workspace.survey
    if not survey:
        st.caption(NEEDS_POSTS)
        return
    with st.container():
        follow(survey)
        if problems := [*bench.posts().problems, *bench.review.failures()]:
            first = bench.in_page_words("\n".join(problems[:_MOST_PROBLEMS_SHOWN]))
            w.notice(f"Records passed on unedited: {len(problems):,}\n{first}", "bad")
    changes, decided = bench.review.changes(), bench.workspace.decisions.read()
    waiting = [change for change in changes if not is_settled(change, decided)]
    first_waiting = waiting[0] if waiting else None
    current, whole = bench.review.find(bench.form.get("open change")) or (first_waiting,) * 2
    left, right = st.columns([5, 2], gap="large")
    with left:
        if current and whole:
            # It stays open while the order changes, so a key never hits another one.
            bench.form["open change"] = current.key
            _Card(bench, current, whole, changes, waiting).show(decided)
        elif survey.wait(0):
            w.notice("Every change is settled." if changes else "No rule changes these posts.")
            _last_decision(bench)
    with right:
        _queue(bench, changes, waiting, whole)
        _standing(bench)
        export(bench)


class _Card:
    """Its buttons' keys name the change, so a double click cannot decide the next one."""

    def __init__(
        self,
        bench: Bench,
        change: Change,
        whole: Change,
        changes: Sequence[Change],
        waiting: Sequence[Change],
    ) -> None:
        self._bench, self._review, self._change = bench, bench.review, change
        keys = [it.key for it in changes]
        place, unsettled = keys.index(whole.key), {it.key for it in waiting}
        others = (
            [whole.key] * (len(whole.kinds) > len(change.kinds)) + keys[place + 1 :] + keys[:place]
        )
        self._neighbours = keys[place - 1], keys[(place + 1) % len(keys)]
        self._next = next((key for key in others if key in unsettled), None)

    def show(self, decided: Mapping[str, bool]) -> None:
        change = self._change
        w.heading(f"{change.title}, {_times(change.count)}")
        if change.rule:
            about = self._bench.workspace.pipeline.editor.rulebook[change.rule].about
            w.show(f"Rule {change.rule}: {about}")
        else:
            w.show("Of several rules. Open one to decide on it alone.")
        with st.container():
            # Never both, or a letter of the new spelling might be taken for a decision.
            if kind := st.session_state.get("respelling"):
                self._respelling(kind)
            else:
                self._keys()
        _last_decision(self._bench)
        with st.container(key="contexts"):
            self._contexts(decided)

    def _keys(self) -> None:
        change, review = self._change, self._review
        kind = next(kind for kind in (*filter(lambda it: it.word, change.kinds), *change.kinds))
        actions: dict[str, tuple[str, Callable[[], None]]] = {
            "A": ("Looks right", self._then(partial(review.accept, change))),
            "N": (f"Never change {_quoted(kind.word)}", self._never(kind)),
            "W": ("Always write it as…", partial(_ask_spelling, kind)),
            "O": ("Switch this rule off", self._then(partial(review.switch_off, change.rule))),
            "K": ("Previous", partial(_open, self._bench, self._neighbours[0])),
            "J": ("Next", partial(_open, self._bench, self._neighbours[1])),
        }
        with st.container(horizontal=True):
            for key, (label, action) in actions.items():
                if (kind.word or key not in "NW") and (change.rule or key != "O"):
                    st.button(
                        label,
                        key=f"{key} {change.key} {kind.key * (key in 'NW')}",
                        shortcut=key,
                        on_click=action,
                        type="tertiary" if key in "JK" else "secondary",
                    )

    def _respelling(self, kind: Kind) -> None:
        def save() -> None:
            decide = partial(self._review.write_as, kind.word, st.session_state.new)
            self._then(decide, moves_on=bool(self._change.word))()

        with st.form("respelling form", border=False):
            row = st.container(horizontal=True, vertical_alignment="bottom")
            row.text_input(f"Always write {_quoted(kind.word)} as", key="new")
            row.form_submit_button("Save", type="primary", on_click=save)
            row.form_submit_button("Cancel", on_click=partial(_ask_spelling, None))
        st.components.v2.component("focus", js=w.asset("focus.js"))(data=".st-key-new input")

    def _contexts(self, decided: Mapping[str, bool]) -> None:
        change, rows = self._change, st.container(gap="xsmall")
        shown = _page(change.count, f"page {change.key}")
        # Decided edits keep their place, so a double click cannot hit the next one.
        examples = islice(enumerate(change.examples()), shown.start, shown.stop)
        for number, (kind, found) in examples:
            with rows.container(horizontal=True, vertical_alignment="center", wrap=False):
                show_found(found)
                key, state = f"{number} {found.keys[0]}", found.state(decided)
                for label, is_accepted in (("Accept", True), ("Reject", False)):
                    decide = partial(self._review.decide, found, is_accepted)
                    st.button(
                        label,
                        key=f"{label} {key}",
                        type="primary" if state is is_accepted else "secondary",
                        on_click=self._then(decide, moves_on=False),
                    )
                if len(change.kinds) > 1:
                    st.button(
                        "Open", key=f"part {key}", on_click=partial(_open, self._bench, kind.key)
                    )

    def _never(self, kind: Kind) -> Callable[[], None]:
        decide = partial(self._review.never_change, kind.word)
        return self._then(decide, moves_on=bool(self._change.word))

    def _then(self, decide: Callable[[], Decision], *, moves_on: bool = True) -> Callable[[], None]:
        def act() -> None:
            self._bench.history.append((self._change.key, decide()))
            _open(self._bench, self._next if moves_on else self._change.key)

        return partial(_attempt, act)


def _attempt(act: Callable[[], object]) -> None:
    try:
        act()
    except PreeditError as error:
        st.session_state.refusal = str(error)


def _open(bench: Bench, change: str | None) -> None:
    bench.form["open change"] = change
    _ask_spelling(None)


def _ask_spelling(kind: Kind | None) -> None:
    st.session_state.respelling = kind


def _last_decision(bench: Bench) -> None:
    def undo() -> None:
        if bench.history:
            change, decision = bench.history[-1]
            decision.undo()
            bench.history.pop()
            _open(bench, change)

    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if refusal := st.session_state.pop("refusal", None):
            w.notice(refusal, "bad")
        elif bench.history:
            w.notice(f"Saved: {bench.history[-1][1].about}")
        if bench.history:
            shortcut = None if st.session_state.get("respelling") else "U"
            key = f"undo {len(bench.history)}"
            st.button("Undo", key=key, shortcut=shortcut, on_click=partial(_attempt, undo))


def _queue(
    bench: Bench, changes: Sequence[Change], waiting: Sequence[Change], current: Change | None
) -> None:
    total, left = (sum(change.count for change in it) for it in (changes, waiting))
    st.progress(
        1 - left / total if total else 1.0,
        f"{len(waiting):,} of {len(changes):,} changes left, with {left:,} of {total:,} edits",
    )
    unsettled = {change.key for change in waiting}
    with st.container(key="queue"):
        for change in changes:
            tick = "✓ " * (change.key not in unsettled)
            st.button(
                f"{tick}{_literal(change.title)} ({change.count:,})",
                key=f"open {change.key}",
                type="primary" if change is current else "tertiary",
                width="stretch",
                on_click=partial(_open, bench, change.key),
            )


def _standing(bench: Bench) -> None:
    def take_back(decision: Decision) -> None:
        decision.undo()
        bench.history[:] = [it for it in bench.history if it[1].about != decision.about]

    expander = st.expander("Decisions so far", key="standing", on_change="rerun")
    if not expander.open:
        return
    decisions = list({it.about: it for it in bench.review.standing()}.values())
    with expander:
        for decision in decisions[_page(len(decisions), "page of decisions")]:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                w.show(decision.about)
                act = partial(_attempt, partial(take_back, decision))
                st.button("Take back", key=f"back {decision.about!a}", on_click=act)


def _page(count: int, key: str) -> slice:
    pages = math.ceil(count / _PER_PAGE)
    page = st.pagination(pages, key=key) if pages > 1 else 1
    return slice((page - 1) * _PER_PAGE, page * _PER_PAGE)


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"


def _quoted(word: str) -> str:
    return f"“{_literal(word)}”"


def _literal(text: str) -> str:
    """Streamlit reads a label as Markdown."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", well_formed(" ".join(text.split())))
