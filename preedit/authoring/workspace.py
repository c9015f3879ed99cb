"""A project and a corpus, kept in step with the files on disk that commands read too."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from threading import RLock

from preedit.authoring.corpus import Corpus
from preedit.authoring.project import TEMPLATE, Project
from preedit.authoring.survey import IsStale, Survey
from preedit.dsl.profiles import PROJECT_FILE, built_in_profiles, find_project, load_profile
from preedit.dsl.rulebook import rule_files
from preedit.errors import PreeditError
from preedit.io.decisions import FILE_NAME, Decisions
from preedit.io.records.atomic import whole_file
from preedit.io.records.posts import as_paths
from preedit.pipeline import Pipeline


class Workspace:
    """The project is the pipeline's profile, or else a `preedit.yaml` made at the first change."""

    def __init__(
        self, options: Pipeline, corpus: Corpus | None = None, decisions: Path | None = None
    ) -> None:
        self.options = options
        self._extends = str(options.profile or "default")
        is_built_in = self._extends in ("default", *built_in_profiles())
        self.project = Project(PROJECT_FILE if is_built_in else self._extends)
        if not is_built_in:
            self.project.profile()
        self._overridden = find_project(Path.cwd()) if is_built_in and options.profile else None
        self.decisions = Decisions(decisions or self.project.path.with_name(FILE_NAME))
        self._lock = RLock()
        self._corpus = corpus
        self._survey: Survey | None = None
        self._loaded_from: object = None
        self._refresh()

    @property
    def pipeline(self) -> Pipeline:
        """With the files as they are now. It makes every edit, even those that were rejected."""
        self._refresh()
        return self._pipeline

    @property
    def reviewed(self) -> Pipeline:
        """The pipeline that commands run, which leaves out the rejected edits."""
        return replace(self.pipeline, rejected=self.decisions.rejected())

    @property
    def corpus(self) -> Corpus | None:
        return self._corpus

    @property
    def survey(self) -> Survey | None:
        self._refresh()
        return self._survey

    def load(self, corpus: Corpus | None) -> None:
        with self._lock:
            self._corpus = corpus
            self._start_survey()

    def start_project(self) -> None:
        """Commands look for decisions beside the project's file, so it has to exist."""
        if not self._overridden and not self.project.path.exists():
            text = TEMPLATE.replace("extends: default", f"extends: {self._extends}")
            with self._lock:
                self._refresh()
                _write(self.project.path, text.encode())
                self._refresh(lambda text, edits: False)

    @contextmanager
    def changing(self, *files: Path, is_stale: IsStale | None = None) -> Iterator[Project]:
        """If the result does not load, the project and these files are put back as they were.

        `is_stale` picks the posts on which the change can have any effect.
        """
        if self._overridden:
            raise PreeditError(
                f"nothing was saved, as the profile '{self._extends}' is in use in place of "
                f"{self._overridden}. Start the workbench again without naming a profile."
            )
        with self._lock:
            self.start_project()
            self._refresh()
            paths = (self.project.path, *files)
            before = {path: path.read_bytes() if path.exists() else None for path in paths}
            try:
                yield self.project
                self._refresh(is_stale)
            except BaseException:
                for path, content in before.items():
                    _write(path, content)
                raise

    def _refresh(self, is_stale: IsStale | None = None) -> None:
        with self._lock:
            options = replace(self.options, rejected=())
            if not self._overridden and self.project.path.exists():
                options = replace(options, profile=self.project.path)
            if (sources := _sources(options)) != self._loaded_from:
                _ = options.editor  # a mistake in a file leaves everything as it was
                self._pipeline, self._loaded_from = options, sources
                if self._survey and is_stale:
                    self._survey = self._survey.again(options.editor, is_stale)
                else:
                    self._start_survey()

    def _start_survey(self) -> None:
        if self._survey:
            self._survey.stop()
        self._survey = Survey(self._pipeline.editor, self._corpus.posts) if self._corpus else None


def _sources(options: Pipeline) -> object:
    """All that a pipeline reads from the user's files."""
    profile = load_profile(options.profile or "default", options.target)
    named = (*as_paths(options.rules), *profile.rule_paths)
    files = [file for path in named for file in rule_files(path)]
    files += (Path(it) for it in (options.terms, options.glossary) if isinstance(it, str | Path))
    return profile, {file: file.read_bytes() for file in files}


def _write(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    elif not path.exists() or path.read_bytes() != content:
        with whole_file(path) as file:
            file.write(content)
