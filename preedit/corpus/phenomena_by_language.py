"""Statistics of a corpus in several languages, each judged by its own rules and words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from preedit.corpus.phenomena import CorpusStats, corpus_stats
from preedit.editor import Editor
from preedit.lang.guess import assumed_language, language_of

_POSTS_AT_ONCE = 20_000
_MOST_UNKNOWN_WORDS = 500_000


def stats_by_language(
    editor: Editor, texts: Iterable[str], markup: str = "auto"
) -> tuple[CorpusStats, Counter[str]]:
    """Also counts the posts of each language. Those of one with no rules count only there."""
    editors = editor.by_language()
    if len(editors) == 1:
        stats = corpus_stats(editor, texts, markup)
        return stats, Counter({editor.language: stats.posts})
    total, languages = corpus_stats(editors[assumed_language()], []), Counter[str]()
    texts = iter(texts)
    while chunk := list(islice(texts, _POSTS_AT_ONCE)):
        groups = defaultdict(list)
        for text in chunk:
            groups[language_of(text, markup)].append(text)
        languages.update({code: len(group) for code, group in groups.items()})
        for code in sorted(groups.keys() & editors):
            _add(total, corpus_stats(editors[code], groups[code], markup))
    return total, languages


def _add(total: CorpusStats, part: CorpusStats) -> None:
    total.posts += part.posts
    total.words += part.words
    total.occurrences.update(part.occurrences)
    total.posts_with.update(part.posts_with)
    total.unknown.update(part.unknown)
    total.unknown = Counter(dict(total.unknown.most_common(_MOST_UNKNOWN_WORDS)))
