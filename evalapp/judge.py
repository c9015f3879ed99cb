"""The page on which a judge compares translations.

The card is a component, because Streamlit's buttons cannot tell a double click or a held key from
a second vote.
"""

from typing import Any

import streamlit as st
from preedit.evalapp.widgets import asset, showing_errors, start_page

from preedit.study.judging import judge_view
from preedit.study.model import StudyError, Vote
from preedit.study.store import Rater, Study

_CARD = {"html": asset("card.html"), "css": asset("card.css"), "js": asset("card.js")}


def judge_page(study: Study, rater: Rater) -> None:
    start_page(study.labels["heading"], has_tables=False)
    state = st.session_state
    request = state.get("card", {}).get("request")
    problem = st.empty()
    if isinstance(request, dict):
        with problem, showing_errors():
            state.reply = _answer(study, rater, request)
    reply = state.get("reply", {})
    view = judge_view(study, rater, reply.get("go_to"))
    card = st.components.v2.component("card", isolate_styles=True, **_CARD)
    card(key="card", data=view | {"reply": reply}, on_request_change=lambda: None)


def _answer(study: Study, rater: Rater, request: dict[str, Any]) -> dict[str, Any]:
    """The card repeats a request until a reply bears its id, so a repeat must do no harm."""
    reply = {"id": request.get("id")}
    if type(request.get("go_to")) is int:
        return reply | {"go_to": request["go_to"]}
    try:
        vote = Vote(**request["vote"])
    except (KeyError, TypeError):
        raise StudyError("this is not a valid vote") from None
    return reply | {"is_outdated": not study.vote(rater, vote)}
