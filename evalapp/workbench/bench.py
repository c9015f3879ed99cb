"""What the workbench's pages work on."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import streamlit as st
from preedit.evalapp.widgets import uploaded

from preedit.authoring.review import Decisions, Review
from preedit.editor import Editor
from preedit.errors import PreeditError
from preedit.io.records.read import Input
from preedit.translate import Translator

NEEDS_ENGINE = "To translate, start the workbench with --engine and --target."
NEEDS_POSTS = "Load a file of posts at the top of the page, or name one after `preedit app`."


@dataclass(frozen=True)
class Bench:
    key: str
    editor: Editor
    translator: Translator | None
    decisions: Decisions
    reading: Input  # how to read posts; its path counts only with `corpus`
    corpus: Review | None

    def posts(self) -> Review | None:
        """This tab's upload, else the file named on the command line."""
        file = st.session_state.get("upload")
        if not file:
            return self.corpus
        reading = self.reading_of_upload()
        if st.session_state.get("reviewed") != (file.file_id, reading):
            with st.spinner("Editing the posts"), uploaded(file, reading) as source:
                st.session_state.review = Review(self.editor, source)
            st.session_state.reviewed = file.file_id, reading
        review: Review = st.session_state.review
        return review

    def reading_of_upload(self) -> Input:
        name, field = Path(st.session_state.upload.name), st.session_state.field
        is_text = Input(name).format == "text"
        return Input(name, ["text" if is_text else field], is_text, encoding=self.reading.encoding)

    @contextmanager
    def source(self) -> Iterator[Input]:
        if file := st.session_state.get("upload"):
            with uploaded(file, self.reading_of_upload()) as source:
                yield source
        elif self.corpus:
            yield self.reading
        else:
            raise PreeditError(NEEDS_POSTS)


def local_path(name: str) -> Path:
    """Pages write only below the folder in which the workbench was started."""
    path = Path(name.strip())
    if not name.strip() or not path.resolve().is_relative_to(Path.cwd().resolve()):
        raise PreeditError(f"give a name within {Path.cwd()}")
    return path
