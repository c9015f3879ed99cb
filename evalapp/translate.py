"""The page on which people translate posts and review each other's translations.

The form is a component, because Streamlit's text areas keep what is typed to themselves until a
click elsewhere, and a reload would lose it.
"""

import streamlit as st
from preedit.evalapp.widgets import asset, showing_errors, start_page

from preedit.study.references.store import Collection
from preedit.study.references.view import answer, translator_view
from preedit.study.store import Rater

_FORM = {
    "html": asset("form.html"),
    "css": asset("card.css") + asset("form.css"),
    "js": asset("form.js"),
}


def translate_page(collection: Collection, rater: Rater) -> None:
    start_page(collection.plan.title, has_tables=False)
    state = st.session_state
    request = state.get("form", {}).get("request")
    problem = st.empty()
    if isinstance(request, dict):
        with problem, showing_errors():
            state.reply = answer(collection, rater, request) | {"id": request.get("id")}
    reply = state.get("reply", {})
    if "view" not in state or (request and reply.get("moves_on")):
        state.view = translator_view(collection, rater)
    form = st.components.v2.component("form", isolate_styles=True, **_FORM)
    form(key="form", data=state.view | {"reply": reply}, on_request_change=lambda: None)
