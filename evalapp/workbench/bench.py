"""What the workbench's pages work on. It lives in the server, so a refresh loses nothing."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.jobs import Job
from streamlit.runtime.uploaded_file_manager import UploadedFile

from preedit.authoring.corpus import Corpus
from preedit.authoring.review import Decision, Review
from preedit.authoring.survey import Survey
from preedit.authoring.workspace import Workspace
from preedit.errors import PreeditError
from preedit.io.records.posts import Reading

NEEDS_ENGINE = "To translate, start the workbench again: preedit app --target LANG --engine NAME"
NEEDS_POSTS = "Load a file of posts at the top of the page, or name one after `preedit app`."

CONTROLS = {
    "--field": "Field",
    "--format": "Format",
    "--encoding": "Encoding",
    "--lines": "Each line is a post",
    "--target": "Target language",
}
_CONTROL = re.compile(rf"(?:\b([Pp])ass )?({'|'.join(CONTROLS)})\b")
_START_OPTION = re.compile(r"--(engine|engine-url|no-cache|profile|glossary|lang)\b")
_COLUMN_HINT = re.compile(r"(?<=\.) [^.]*--column\b.*")


@dataclass
class Bench:
    key: str
    workspace: Workspace
    scratch: Path  # for uploads and exports, until the server stops
    reading: Reading  # as the command gave it
    form: dict[str, Any] = field(default_factory=dict)
    jobs: dict[str, Job[Any]] = field(default_factory=dict)
    history: list[tuple[str | None, Decision]] = field(default_factory=list)  # with its change
    upload: Path | None = None
    table: Path | None = None
    trial: tuple[object, Survey] | None = None  # of a draft, with what it was made from

    def __post_init__(self) -> None:
        self.review = Review(self.workspace)
        self.first_corpus = self.workspace.corpus

    def kept(self, name: str, default: object) -> str:
        """The key of a widget whose value outlasts a refresh and a visit to another page."""
        st.session_state.setdefault(name, self.form.setdefault(name, default))
        return name

    def remember(self) -> None:
        self.form |= {
            name: st.session_state[name] for name in self.form if name in st.session_state
        }

    def forget(self, job: str) -> None:
        self.jobs.pop(job, None)

    def posts(self) -> Corpus:
        if not self.workspace.corpus:
            raise PreeditError(NEEDS_POSTS)
        return self.workspace.corpus

    def encoding(self) -> str:
        """Of the uploads."""
        name = self.form["encoding"]
        try:
            "".encode(name)
            return codecs.lookup(name).name
        except LookupError:
            raise PreeditError(f"unknown encoding '{name}'") from None

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))

    def store(self, file: UploadedFile) -> Path:
        path = self.new_folder() / Path(file.name).name
        path.write_bytes(file.getvalue())
        return path

    def in_page_words(self, message: str) -> str:
        """The library names files by their paths, and settings by the command's options."""

        def control(found: re.Match[str]) -> str:
            return {"P": "Set ", "p": "set ", None: ""}[found[1]] + f"“{CONTROLS[found[2]]}”"

        message = re.sub(rf"{re.escape(str(self.scratch))}[/\\]\w+[/\\]", "", message)
        message = _CONTROL.sub(control, _COLUMN_HINT.sub("", message))
        if _START_OPTION.search(message):
            message += " Options are given to `preedit app` when it starts."
        return message

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except PreeditError as error:
            w.notice(self.in_page_words(str(error)), "bad")
        except OSError as error:
            w.notice(self.in_page_words(f"{error.filename}: {error.strerror}"), "bad")


def local_path(name: str) -> Path:
    """Pages write only below the folder in which the workbench was started."""
    path = Path(name.strip())
    if not name.strip() or not path.resolve().is_relative_to(Path.cwd().resolve()):
        raise PreeditError(f"give a name within {Path.cwd()}")
    return path
