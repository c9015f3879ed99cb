"""What the pages share. Users' text goes through here, or Streamlit would read it as Markdown."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from preedit.edits import Edit
from preedit.errors import PreeditError
from preedit.io.records.read import Input
from preedit.report.html import STYLE, html_part
from preedit.report.model import Part
from preedit.study.links import KEY_PARAMETER
from preedit.study.model import well_formed

RECORD_TYPES = ["csv", "tsv", "xlsx", "jsonl"]
SECONDS_BETWEEN_LOOKS = 5


def asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")


def _html(markup: str) -> None:
    st.html(well_formed(markup))


def start_page(title: str, *, wide: bool = False, has_tables: bool = True) -> None:
    st.set_page_config(page_title=title, layout="wide")
    width = "none" if wide else "62rem"
    _html(f"<style>{STYLE * has_tables}{asset('page.css')}:root {{ --width: {width} }}</style>")


def given_key() -> str:
    return st.query_params.get(KEY_PARAMETER, "")


def refuse() -> None:
    start_page("preedit", has_tables=False)
    st.warning("This page needs a personal link. Please open the whole link that you were sent.")


def heading(text: str) -> None:
    _html(f'<h1 class="title">{escape(text)}</h1>')


def notice(text: str, kind: str = "good") -> None:
    """`kind` is good, bad or plain."""
    _html(f'<div class="notice {kind}" role="status" dir="auto">{escape(text)}</div>')


def show(*parts: Part) -> None:
    _html(f'<div class="report">{"".join(map(html_part, parts))}</div>')


def show_edits(text: str, edits: Iterable[Edit]) -> None:
    parts, position = [], 0
    for edit in edits:
        parts += [
            escape(text[position : edit.start]),
            f"<del>{escape(edit.old)}</del>" * bool(edit.old),
            f"<ins>{escape(edit.new)}</ins>" * bool(edit.new),
            f"<small>{escape(', '.join(edit.rules))}</small>",
        ]
        position = edit.end
    _html(f'<div class="edits">{"".join(parts)}{escape(text[position:])}</div>')


@contextmanager
def showing_errors() -> Iterator[None]:
    try:
        yield
    except PreeditError as error:
        notice(str(error), "bad")
    except OSError as error:
        notice(f"{error.filename}: {error.strerror}", "bad")


@contextmanager
def uploaded(file: UploadedFile, like: Input | None = None) -> Iterator[Input]:
    """The upload as a file on disk. Errors name it as the user does."""
    with TemporaryDirectory() as folder:
        path = Path(folder, Path(file.name).name)
        path.write_bytes(file.getvalue())
        try:
            yield replace(like or Input(path), path=path)
        except PreeditError as error:
            raise PreeditError(str(error).replace(str(path), path.name)) from None


def written(name: str, write: Callable[[Path], Any]) -> bytes:
    """What `write` puts into a file of this name."""
    with TemporaryDirectory() as folder:
        write(Path(folder, name))
        return Path(folder, name).read_bytes()


def downloads(*files: tuple[str, str, Callable[[], str | bytes]]) -> None:
    """A label, a file name and a maker for each. Files are made when asked for."""
    with st.container(horizontal=True):
        for label, name, make in files:
            st.download_button(label, make, name, on_click="ignore")


def live_text(label: str, key: str, value: str = "", *, rows: int, is_code: bool = False) -> str:
    """A text area that reports as one types; Streamlit's own waits for a click elsewhere."""
    mount = st.components.v2.component(
        "live_text",
        html="<label><span></span><textarea></textarea></label>",
        css=asset("live_text.css"),
        js=asset("live_text.js"),
    )
    data = {"label": label, "value": value, "rows": rows, "is_code": is_code, "name": key}
    state = mount(key=key, data=data, default={"text": value}, on_text_change=lambda: None)
    return str(state["text"])
