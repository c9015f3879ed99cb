"""Names the language of a post: letter sequences, weighed with frequent words and priors."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from preedit.lang.identify import WORD, language_clues, telling_words

# Links, addresses, handles and hashtags look the same in every language.
_NOT_PROSE = re.compile(r"(?:https?://|www\.|[@#])\S*|(?<!\S)[^\s@]+@\S+|(?<!\S)rt(?= @)")
_STRETCH = re.compile(r"(.)\1{2,}")
_MOST_CHARACTERS = 2000  # more adds time and no certainty
_ODDS_PER_WORD = 8.0
_MOST_WORDS = 20


class Guess(NamedTuple):
    code: str  # ISO 639-1
    confidence: float  # from 0 to 1


def guess_language(text: str) -> Guess:
    """A text with no words is English, with a confidence of 0."""
    prose = _STRETCH.sub(r"\1\1", _NOT_PROSE.sub(" ", text[:_MOST_CHARACTERS].lower()))
    words = set(WORD.findall(prose))
    if not words:
        return Guess(language_clues()["assumed"], 0.0)
    return _guesser()(prose, words)


class _Guesser:
    def __init__(self) -> None:
        from py3langid.langid import MODEL_FILE, LanguageIdentifier

        self._model = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
        # The others are mostly dialects and creoles, which noisy text is mistaken for.
        self._model.set_languages([code for code in self._model.labels if len(code) == 2])
        self._priors = {
            code: float(prior)
            for prior, codes in language_clues()["priors"].items()
            for code in codes.split()
        }
        self._languages_by_word = defaultdict(list)
        for code, words in telling_words().items():
            for word in words:
                self._languages_by_word[word].append(code)

    def __call__(self, prose: str, words: set[str]) -> Guess:
        odds: dict[str, float] = dict(self._model.rank(prose))
        for code, prior in self._priors.items():
            odds[code] *= prior
        telling = Counter(code for word in words for code in self._languages_by_word.get(word, ()))
        for code, count in telling.items():
            odds[code] *= _ODDS_PER_WORD ** min(count, _MOST_WORDS)
        best = max(odds, key=odds.__getitem__)
        return Guess(best, odds[best] / sum(odds.values()))


@cache
def _guesser() -> _Guesser:
    return _Guesser()
