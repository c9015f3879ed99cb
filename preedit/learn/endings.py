"""Carries a change of ending that many words share, as in "goin", over to other common words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordfreq import top_n_list, zipf_frequency

from preedit.editor import Editor
from preedit.lang.language import Language
from preedit.learn.align import folded
from preedit.learn.corrections import Corrected
from preedit.learn.places import find_places
from preedit.learn.swaps import Swap, Thresholds

_VOCABULARY = 30_000  # the most common words of the language
_WORDS_PER_SUPPORT = 20  # the more words show an ending, the further it is carried
_LONGEST_ENDING = 3
_SHORTEST_STEM = 3
_LEAST_PRECISION = 0.8
_LEAST_LEAD = 1.0  # on the Zipf scale; a typed form that is nearly as common is a word or a name


def ending_swaps(
    swaps: Sequence[Swap], texts: Sequence[Corrected], editor: Editor, thresholds: Thresholds
) -> Iterator[Swap]:
    """Each word counts once, so that a few frequent ones cannot carry an ending."""
    language = editor.rulebook.language
    shared = Counter(filter(None, (_endings(swap.old, swap.new) for swap in swaps)))
    tables = {
        endings: _table(*endings, language)
        for endings, words in shared.most_common()
        if words >= thresholds.ending_words
    }
    places = find_places({word for table in tables.values() for word in table}, texts, editor)
    taken = {word for swap in swaps for word in folded(swap.new).split()}  # or they could cycle
    for (old, new), table in tables.items():
        swap = Swap(f"-{old}", f"-{new}", [], [])
        for typed, word in table.items():
            found = places.get(typed, [])
            right = [place for place in found if folded(place.corrected() or "") == word]
            if found and 2 * len(right) <= len(found):
                swap.wrong.append(next(place for place in found if place not in right))
            elif typed not in taken:
                swap.right += right[:1]
                swap.words[typed] = word
        is_supported = len(swap.right) >= max(thresholds.ending_words, thresholds.support)
        if is_supported and swap.precision >= max(_LEAST_PRECISION, thresholds.precision):
            reach = _WORDS_PER_SUPPORT * len(swap.right)
            entries = enumerate(swap.words.items())
            swap.words = dict(sorted(it for n, it in entries if n < reach or it[0] in places))
            taken.update(swap.words)
            yield swap


def _endings(old: str, new: str) -> tuple[str, str] | None:
    """From the last letter that the two words share."""
    stem = sum(old[:n] == new.lower()[:n] for n in range(1, len(old) + 1)) - 1
    endings = old[stem:], new.lower()[stem:]
    is_ending = stem >= _SHORTEST_STEM - 1 and max(map(len, endings)) <= _LONGEST_ENDING
    return endings if is_ending and (old + new).isalpha() and old != new.lower() else None


def _table(old: str, new: str, language: Language) -> dict[str, str]:
    """The most common words come first."""
    known, code = language.speller.words, language.code
    words = (w for w in top_n_list(code, _VOCABULARY) if w.endswith(new) and w in known)
    return {
        typed: word
        for word in words
        if len(typed := word.removesuffix(new) + old) > _SHORTEST_STEM and typed not in known
        if zipf_frequency(word, code) - zipf_frequency(typed, code) >= _LEAST_LEAD
    }
