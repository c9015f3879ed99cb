"""Slow work runs beside the page, so that not even an engine that hangs can freeze it."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Generic, TypeVar

import streamlit as st

from preedit.authoring.survey import Survey

T = TypeVar("T")
_SECONDS_BETWEEN_LOOKS = 1.0
_SECONDS_WORTH_WAITING = 2.0
_POSTS_WORTH_WAITING = 2000


class Job(Generic[T]):
    """`request` is what was asked for, to tell a repeated click from a new wish."""

    def __init__(self, request: object, work: Callable[[], T]) -> None:
        self.request = request
        self._future = Future[T]()
        self._ended = float("inf")
        # An executor's thread would keep Ctrl+C from ending the process.
        Thread(target=self._run, args=[work], daemon=True).start()
        wait([self._future], _SECONDS_BETWEEN_LOOKS)

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._future.set_result(work())
        except Exception as error:
            self._future.set_exception(error)
        self._ended = time.monotonic()

    def is_repeated_by(self, request: object) -> bool:
        return request == self.request and time.monotonic() < self._ended + _SECONDS_WORTH_WAITING

    def result(self, doing: str, forget: Callable[[], None]) -> T | None:
        """None while it runs, and the page is drawn again when it ends. Raises its error."""
        if self._future.done():
            return self._future.result()
        with st.container(horizontal=True, vertical_alignment="center"):
            _watch(self._future.done, lambda: f"{doing}…")
            st.button("Stop waiting", key=f"stop {doing}", on_click=forget)
        return None


def follow(*surveys: Survey) -> None:
    """Waits for a few posts. With more, the page shows those so far and catches up as they come."""
    total = len(surveys[0].posts)

    def done() -> int:
        return min(survey.done for survey in surveys)

    is_brief = total - done() <= _POSTS_WORTH_WAITING
    if not all(survey.wait(_SECONDS_WORTH_WAITING * is_brief) for survey in surveys):
        enough = 2 * done() + 1
        _watch(
            lambda: done() >= enough or all(survey.wait(0) for survey in surveys),
            lambda: f"Editing the posts: {done():,} of {total:,} so far…",
        )


def _watch(has_news: Callable[[], bool], status: Callable[[], str]) -> None:
    is_drawn = False

    @st.fragment(run_every=_SECONDS_BETWEEN_LOOKS)
    def look() -> None:
        # A rerun in the middle of the page would lose a click on a button below.
        if is_drawn and has_news():
            st.rerun()
        st.caption(status())

    look()
    is_drawn = True
