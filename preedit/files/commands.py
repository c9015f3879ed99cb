"""`preedit apply` and `preedit translate` as calls."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from preedit.errors import PreeditError
from preedit.files.apply import RecordFlow
from preedit.files.outputs import pipeline_files
from preedit.files.run import Run, check_runs
from preedit.files.summary import Summary, Watcher
from preedit.io.records.jobs import Output
from preedit.io.records.posts import Paths, Reading
from preedit.io.records.read import STANDARD_INPUT, Input
from preedit.pipeline import Pipeline

_TARGET = "{target}"
_AS_USUAL = Reading()


def edit_files(
    pipeline: Pipeline,
    paths: Paths,
    output: str | Path | None = None,
    reading: Reading = _AS_USUAL,
    *,
    in_place: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    watcher: Watcher | None = None,
) -> Summary:
    """Pre-edits files and folders into `output`, which with None is standard output.

    A post that fails is passed on as it is and counted, so look at the summary's `is_success`.
    """
    run = Run(reading.inputs(paths), _output(output, in_place), in_place, watcher or Watcher())
    check_runs([run], pipeline_files(pipeline), in_place)
    flow = RecordFlow(
        reading.field_names, pipeline.editor, None, pipeline.markup, workers, executor
    )
    return _summed_up(run, flow)


def translate_files(
    pipeline: Pipeline,
    paths: Paths,
    output: str | Path | None = None,
    reading: Reading = _AS_USUAL,
    *,
    raw: bool = False,
    in_place: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    watcher: Watcher | None = None,
) -> Summary:
    """As `edit_files`, and translates. With `raw`, the posts are not pre-edited.

    The pipeline's target may be several, as in "de,es,ja". Each takes the place of {target} in the
    output, the profile and the glossary. An output without it gains a folder for each.
    """
    inputs, pattern = reading.inputs(paths), _output(output, in_place)
    codes = [*dict.fromkeys(filter(None, map(str.strip, (pipeline.target or "").split(","))))]
    if not codes:
        raise PreeditError("name the language to translate into, such as --target de")
    if len(codes) > 1:
        pattern = _for_several(pattern, inputs)
    pipelines = [_for_target(pipeline, code, is_shared=len(codes) > 1) for code in codes]
    places = [_place(pattern, code) for code in codes]
    runs = [Run(inputs, place, in_place, watcher or Watcher()) for place in places]
    settings = [file for it in (pipeline, *pipelines) for file in pipeline_files(it)]
    check_runs(runs, settings, in_place)
    # All are made first, so that a fault in the last one's glossary does not come an hour late.
    fields, markup = reading.field_names, pipeline.markup
    flows = [
        RecordFlow(fields, None if raw else it.editor, it.translator, markup, workers, executor)
        for it in pipelines
    ]
    summaries = dict(zip(codes, map(_summed_up, runs, flows), strict=True))
    return Summary.of_targets(summaries) if len(codes) > 1 else summaries[codes[0]]


def _output(output: str | Path | None, in_place: bool) -> Output | None:
    if output and in_place:
        raise PreeditError("give either -o or --in-place")
    if not output or Path(output) == STANDARD_INPUT:
        return None
    return Output(Path(output), is_folder=str(output).endswith(("/", os.sep)))


def _for_several(output: Output | None, inputs: Sequence[Input]) -> Output:
    if any(source.path == STANDARD_INPUT or not source.path.is_file() for source in inputs):
        raise PreeditError("a pipe can be read only once. For several targets, name a file.")
    if output and _TARGET in str(output.path):
        return output
    if not output or (output.path.suffix and not (output.is_folder or output.path.is_dir())):
        raise PreeditError(
            "each target needs its own output. Give -o a folder, or a name such as "
            "'posts.{target}.json'."
        )
    return Output(output.path / _TARGET)


def _place(output: Output | None, code: str) -> Output | None:
    if not output or _TARGET not in str(pattern := output.path):
        return output
    is_folder = output.is_folder or (_TARGET in pattern.name and not pattern.suffix)
    return Output(Path(str(pattern).replace(_TARGET, code)), is_folder, makes_folders=True)


def _for_target(pipeline: Pipeline, code: str, *, is_shared: bool) -> Pipeline:
    from preedit.translate.translator import SharedGlossary

    profile, glossary = pipeline.profile, pipeline.glossary
    if _TARGET in str(profile):
        profile = Path(str(profile).replace(_TARGET, code))
    if is_shared and isinstance(glossary, Mapping):
        raise PreeditError("a glossary for several targets must be a file that names the languages")
    if is_shared and isinstance(glossary, str | Path) and _TARGET not in str(glossary):
        glossary = SharedGlossary(Path(glossary))
    return replace(pipeline, target=code, profile=profile, glossary=glossary)


def _summed_up(run: Run, flow: RecordFlow) -> Summary:
    summary = run.go(flow)
    summary.profile = flow.editor.profile.name if flow.editor else None
    if flow.translator:
        summary.engine, summary.sent = flow.translator.signature, flow.translator.sent
    return summary
