"""Posts and parses as HTML, with edits and matches marked."""

from collections.abc import Sequence
from html import escape

import streamlit as st
from preedit.evalapp import widgets as w

from preedit.authoring.changes import Found
from preedit.authoring.explain import COLUMNS, Analysis, Finding
from preedit.authoring.tree import outline
from preedit.study.model import well_formed

_COLUMNS = ("token", "dep", "tag", "pos", "lemma", "kind")


def show_found(found: Found) -> None:
    text, edit = found.excerpt()
    w.show_edits(text, [edit])


def show_parse(analysis: Analysis, findings: Sequence[Finding]) -> None:
    """Each word stands under its head. Matched words are marked, and captures are named."""
    names: dict[int, dict[str, None]] = {}
    for finding in findings:
        names |= {index: {} for index in range(*finding.span) if index not in names}
        for name, span in finding.captures.items():
            for index in range(*span):
                names.setdefault(index, {})[name] = None
    matched = {index for finding in findings for index in range(*finding.span)}
    tokens = [dict(zip(COLUMNS, row, strict=True)) for row in analysis.rows()]

    def marked(index: int) -> str:
        word = escape(tokens[index]["token"])
        labels = "".join(f"<var>{escape(name)}</var>" for name in names.get(index, ()))
        return (f"<mark>{word}</mark>" if index in matched else word) + labels

    parse = analysis.sentence.parse
    rows = "".join(
        f"<tr><td><span>{branch}</span>{marked(index)}</td>"
        + "".join(f"<td>{escape(tokens[index][name])}</td>" for name in _COLUMNS[1:])
        + "</tr>"
        for index, branch in outline(parse.heads if parse else range(len(tokens)))
        if tokens[index]["token"].strip()
    )
    header = "".join(f"<th>{name}</th>" for name in _COLUMNS)
    sentence = " ".join(map(marked, range(len(tokens))))
    table = f"<table><tr>{header}</tr>{rows}</table>"
    st.html(well_formed(f'<div class="parse"><p>{sentence}</p>{table}</div>'))
