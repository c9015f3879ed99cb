"""Which phenomena of informal text a corpus has, and which of its words are unknown."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from preedit.dsl.guidelines import protected_kinds, with_defaults
from preedit.editor import Editor
from preedit.edits import Result
from preedit.engine.context import prose_of, sentences_of
from preedit.io.records.posts import Post
from preedit.lang.sentence import Sentence
from preedit.markup import markers
from preedit.markup.document import Document
from preedit.pipeline import Pipeline
from preedit.run.batches import batches
from preedit.run.routing import numbers_by_language

if TYPE_CHECKING:
    from pandas import DataFrame

_MOST_UNKNOWN_WORDS = 500_000  # beyond this, those seen once are forgotten
_PLAIN_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass
class CorpusStats:
    posts: int = 0
    words: int = 0
    occurrences: Counter[str] = field(default_factory=Counter)  # by phenomenon
    posts_with: Counter[str] = field(default_factory=Counter)
    unknown: Counter[str] = field(default_factory=Counter)  # words that no rule explains either
    languages: Counter[str] = field(default_factory=Counter)  # posts, also those with no rules

    @property
    def phenomena(self) -> "DataFrame":
        from pandas import DataFrame

        columns = ["phenomenon", "count", "per_1000_words", "share_of_posts"]
        return DataFrame(self.rows(), columns=columns).set_index("phenomenon")

    @property
    def unknown_words(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame(self.unknown.most_common(), columns=["word", "count"]).set_index("word")

    def rows(self) -> list[tuple[str, int, float, float]]:
        """Of `phenomena`, the most frequent first."""
        return [
            (name, n, 1000 * n / (self.words or 1), self.posts_with[name] / (self.posts or 1))
            for name, n in self.occurrences.most_common()
        ]

    def _repr_html_(self) -> str:
        table = self.phenomena.to_html(float_format="{:.2f}".format)
        return f"<p>{self.posts:,} posts, {self.words:,} words</p>{table}"


def corpus_stats(pipeline: Pipeline, posts: Iterable[str | Post]) -> CorpusStats:
    """A phenomenon is counted where a rule for it fires, so these are lower bounds.

    Each post is judged by the rules and words of its own language.
    """
    if isinstance(posts, str):
        raise TypeError("expected several posts, not one string")
    editor = pipeline.editor
    phenomena = [*with_defaults({}), *(rule.phenomenon for rule in editor.rulebook.own.values())]
    detectors = {code: it.detecting(phenomena) for code, it in editor.by_language().items()}
    stats = CorpusStats(occurrences=Counter(dict.fromkeys(phenomena, 0)))
    for own_markup, group in groupby(posts, lambda it: getattr(it, "markup", "auto")):
        markup = pipeline.markup or own_markup
        for batch in batches(it.text if isinstance(it, Post) else it for it in group):
            codes = [editor.languages.of(text, markup) for text in batch]
            stats.languages.update(codes)
            for code, numbers in sorted(numbers_by_language(codes).items()):
                if code in detectors:
                    _count_all(stats, detectors[code], [batch[n] for n in numbers], markup)
    return stats


def _count_all(stats: CorpusStats, editor: Editor, texts: list[str], markup: str) -> None:
    for outcome in editor.try_many(texts, markup=markup):
        if isinstance(outcome, Result):
            _count(stats, editor, outcome, markup)
    if len(stats.unknown) > _MOST_UNKNOWN_WORDS:
        stats.unknown = Counter({word: n for word, n in stats.unknown.items() if n > 1})


def _count(stats: CorpusStats, editor: Editor, result: Result, markup: str) -> None:
    book, language = editor.rulebook, editor.rulebook.language
    found = Counter(
        name for edit in result.edits for name in {book[rule].phenomenon for rule in edit.rules}
    )
    stats.posts += 1
    stats.words += len(result.original.split())
    for block in prose_of(Document(result.text, markup), editor.protector.hide, language):
        for name, kinds in protected_kinds().items():
            found[name] += sum(block.text.count(markers.PROTECTED[kind]) for kind in kinds)
        for text, *_ in sentences_of(block, language):
            norms = () if editor.ruleset.is_foreign(text) else Sentence(text, language).norms
            plain = filter(_PLAIN_WORD.fullmatch, norms)
            stats.unknown.update(word for word in plain if word not in language.speller.words)
    stats.occurrences.update(found)
    stats.posts_with.update(name for name, count in found.items() if count)
