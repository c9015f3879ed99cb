"""Both guards of `guard`, for a call that writes what it has made of some files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from preedit.files.guard import as_private_as, settings_files
from preedit.io.records.jobs import check_outputs
from preedit.io.records.posts import as_paths
from preedit.pipeline import Pipeline


@contextmanager
def guarded(
    outputs: Iterable[str | Path | None], sources: Sequence[Path], pipeline: Pipeline | None = None
) -> Iterator[None]:
    """Refuses to replace a source or a file of the pipeline's, and keeps new files as private."""
    paths = [Path(path) if path else None for path in outputs]
    check_outputs(paths, [*sources, *(pipeline_files(pipeline) if pipeline else ())])
    with as_private_as(sources):
        yield


def pipeline_files(pipeline: Pipeline) -> Iterator[Path]:
    return settings_files(
        paths=[pipeline.terms, *as_paths(pipeline.rules)],
        glossary=pipeline.glossary,
        engines=[pipeline.engine],
        profile=pipeline.profile,
    )
