"""Makes a parallel corpus of posts as they were typed and translations of their edited form."""

from collections.abc import Callable, Iterator

from preedit.corpus.clean import EMPTY
from preedit.corpus.files import REFERENCE_FIELD, CorpusFile, Entry
from preedit.corpus.spool import open_spool
from preedit.files.apply import RecordFlow
from preedit.io.records.model import RecordError
from preedit.io.records.read import BOM

FAILED, UNTRANSLATED = "failed", "partly untranslated"


def synthesised(
    source: CorpusFile, pipeline: RecordFlow, on_post: Callable[[Entry, str | None], None]
) -> Iterator[Entry]:
    """`on_post` hears of each post, with the reason to drop it or None.

    The first pair comes only once every post is translated, so that a killed run has begun no
    output file. Its work is in the translator's cache.
    """
    (name,) = pipeline.fields
    with open_spool() as spool:
        for row in pipeline.rows(source.input):
            record, translation = row.record, row.translations.get(name)
            if record.is_filler:
                continue
            if REFERENCE_FIELD in record.values:
                clash = f"the field '{REFERENCE_FIELD}' would be overwritten"
                raise RecordError(f"{record.place}: {clash}. Rename it.")
            text = record.texts.get(name, "").removeprefix(BOM)
            entry = Entry(text, translation.text.removeprefix(BOM) if translation else "", record)
            if record.problem:
                is_partial = translation and translation.untranslated
                on_post(entry, UNTRANSLATED if is_partial else FAILED)
            elif not text.strip():
                on_post(entry, EMPTY)
            else:
                on_post(entry, None)
                spool.add(entry)
        yield from spool
