"""Chooses the posts that are worth translating: at random, or those most like a user's own."""

import math
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from preedit.corpus.duplicates import SIMILARITY, URL, first_alike, wording
from preedit.corpus.files import CorpusFile, Destination, Entry, Source, corpus_file
from preedit.corpus.likeness import CharacterModel, unlikeness
from preedit.corpus.ngrams import Places
from preedit.corpus.spool import Spool, open_spool
from preedit.corpus.tally import Tally
from preedit.files.outputs import guarded
from preedit.io.records.jobs import check_outputs
from preedit.lang.codes import base_of
from preedit.lang.guess import guess_language

SHORT, NEAR_DUPLICATE, LANGUAGE = "too short", "near-duplicate", "other language"
WITH_URL, NOT_NEEDED = "too many with a URL", "not needed"


@dataclass(frozen=True)
class Sampling:
    """The fields are options of `preedit corpus sample`."""

    size: int | None = None  # None for all that pass
    any_language: bool = False  # else only the corpus's own is kept
    min_length: int = 20
    similarity: float = SIMILARITY
    url_share: float = 0.25
    seed: int = 0


def sample_corpus(
    source: Source,
    output: str | Path | None,
    sampling: Sampling | None = None,
    *,
    like: str | Path | None = None,
    on_progress: Callable[[int], None] = lambda posts: None,
) -> Tally:
    """What `preedit corpus sample` does. `like` is a file of the user's own posts."""
    source, sampling, own = corpus_file(source), sampling or Sampling(), None
    source = source.paired() if source.target else source
    tally = Tally("posts", Destination.plan(output, source, pairs=bool(source.ref)))
    if like:
        check_outputs([path for path in tally.destination.paths if path], [Path(like)])
        own = CorpusFile(like, None, source.field, source.encoding).texts()
    with guarded(tally.destination.paths, source.paths):
        return tally.write(_sampled(source, sampling, tally.dropped, own, on_progress))


def _sampled(
    source: CorpusFile,
    sampling: Sampling,
    dropped: Counter[str],
    like: Iterable[str] | None,
    progress: Callable[[int], None],
) -> Iterator[Entry]:
    """Shuffled; or with `like`, the most alike first."""
    language = None if sampling.any_language else base_of(source.languages[0])
    own = None if like is None else CharacterModel(map(wording, like))
    with open_spool() as spool:

        def long_enough() -> Iterator[str]:
            for count, entry in enumerate(source.entries(), start=1):
                progress(count)
                if len(wording(entry.text)) < max(sampling.min_length, 1):
                    dropped[SHORT] += 1
                else:
                    spool.add(entry)
                    yield entry.text

        alike = first_alike(long_enough(), sampling.similarity)
        distinct = np.flatnonzero(alike == np.arange(len(alike)))
        dropped[NEAR_DUPLICATE] += len(alike) - len(distinct)
        if own:
            order = _most_alike_first(spool, distinct, own)
        else:
            order = np.random.default_rng(sampling.seed).permutation(distinct)
        yield from map(
            spool.__getitem__, _choose(spool, order, language, sampling, dropped, progress)
        )


def _most_alike_first(spool: Spool, numbers: Places, own: CharacterModel) -> Places:
    def texts() -> Iterator[str]:
        return (wording(spool[number].text) for number in numbers)

    return numbers[np.argsort(unlikeness(texts(), own, CharacterModel(texts())), kind="stable")]


def _choose(
    spool: Spool,
    order: Places,
    language: str | None,
    sampling: Sampling,
    dropped: Counter[str],
    progress: Callable[[int], None],
) -> Places:
    """Languages take longest to tell, so only as many posts are looked at as are needed."""
    plain, linked = array("q"), array("q")  # places in `order`
    size, share = sampling.size or len(order), sampling.url_share

    def linked_allowed() -> int:
        beside_plain = share * len(plain) / (1 - share) if share < 1 else size
        return min(len(linked), math.floor(min(beside_plain, share * size) + 1e-9))

    for place, number in enumerate(order):
        if len(plain) + linked_allowed() >= size:
            dropped[NOT_NEEDED] += len(order) - place
            break
        progress(place + 1)
        text = spool[number].text
        if language and not _is_in(language, text):
            dropped[LANGUAGE] += 1
        else:
            (linked if URL.search(text) else plain).append(place)
    allowed = min(linked_allowed(), size - len(plain))
    dropped[WITH_URL] += len(linked) - allowed
    return order.take(np.sort(plain + linked[:allowed]))


def _is_in(language: str, text: str) -> bool:
    guess = guess_language(text)
    return guess.code == language and guess.confidence > 0
