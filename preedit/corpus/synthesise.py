"""Makes a parallel corpus of posts as they were typed and translations of their edited form."""

from collections.abc import Callable
from pathlib import Path

from preedit.corpus.clean import EMPTY
from preedit.corpus.files import REFERENCE_FIELD, Destination, Entry, Source, corpus_file
from preedit.corpus.spool import open_spool
from preedit.corpus.tally import Tally
from preedit.files.apply import RecordFlow
from preedit.files.outputs import guarded
from preedit.io.records.model import RecordError
from preedit.pipeline import Pipeline

FAILED, UNTRANSLATED = "failed", "partly untranslated"


def synthesise_corpus(
    pipeline: Pipeline,
    source: Source,
    output: str | Path | None,
    *,
    raw: bool = False,
    on_progress: Callable[[int], None] = lambda posts: None,
    on_problem: Callable[[str], None] = lambda message: None,
) -> Tally:
    """What `preedit corpus synthesise` does. `on_problem` hears why a post failed."""
    source = corpus_file(source).for_pipeline(pipeline)
    tally, own = Tally("posts", Destination.plan(output, source, pairs=True)), source.inputs[0]
    # Nothing is written before every post is translated, so that a killed run has begun no file.
    # Its work is in the translator's cache.
    with guarded(tally.destination.paths, source.paths, pipeline), open_spool() as spool:
        editor = None if raw else pipeline.editor
        flow = RecordFlow(own.fields, editor, pipeline.translator, pipeline.markup)
        rows = (row for row in flow.rows(own) if not row.record.is_filler)
        for count, row in enumerate(rows, start=1):
            on_progress(count)
            record, translation = row.record, row.translations.get(own.fields[0])
            if REFERENCE_FIELD in record.values:
                clash = f"the field '{REFERENCE_FIELD}' would be overwritten"
                raise RecordError(f"{record.place}: {clash}. Rename it.")
            text = record.texts.get(own.fields[0], "")
            if record.problem:
                is_partial = translation and translation.untranslated
                tally.dropped[UNTRANSLATED if is_partial else FAILED] += 1
                on_problem(f"{record.place}: {record.problem}")
            elif translation and text.strip():
                spool.add(Entry(text, translation.text, record))
            else:
                tally.dropped[EMPTY] += 1
        return tally.write(spool)
