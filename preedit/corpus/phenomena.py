"""Which phenomena of informal text a corpus has, and which of its words are unknown."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from preedit.dsl.guidelines import protected_kinds, with_defaults
from preedit.editor import Editor
from preedit.edits import Result
from preedit.engine.context import prose_of, sentences_of
from preedit.lang.sentence import Sentence
from preedit.markup import markers
from preedit.markup.document import Document
from preedit.run.batches import batches

_MOST_UNKNOWN_WORDS = 500_000  # beyond this, those seen once are forgotten
_PLAIN_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass
class CorpusStats:
    posts: int = 0
    words: int = 0
    occurrences: Counter[str] = field(default_factory=Counter)  # by phenomenon
    posts_with: Counter[str] = field(default_factory=Counter)
    unknown: Counter[str] = field(default_factory=Counter)  # words that no rule explains either


def corpus_stats(editor: Editor, texts: Iterable[str], markup: str = "auto") -> CorpusStats:
    """A phenomenon is counted where a rule for it fires, so these are lower bounds."""
    phenomena = [*with_defaults({}), *(rule.phenomenon for rule in editor.rulebook.own.values())]
    detector = editor.detecting(phenomena)
    stats = CorpusStats(occurrences=Counter(dict.fromkeys(phenomena, 0)))
    for batch in batches(texts):
        for outcome in detector.try_many(batch, markup=markup):
            if isinstance(outcome, Result):
                _count(stats, detector, outcome, markup)
        if len(stats.unknown) > _MOST_UNKNOWN_WORDS:
            stats.unknown = Counter({word: n for word, n in stats.unknown.items() if n > 1})
    return stats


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
            stats.unknown.update(
                word for word in plain if word not in language.speller.counts.words
            )
    stats.occurrences.update(found)
    stats.posts_with.update(name for name, count in found.items() if count)
