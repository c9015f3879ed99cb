"""Names the language of a post: letter sequences, weighed with frequent words and priors."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import Any, NamedTuple

import regex

from preedit.errors import PostError
from preedit.io.resources import RULES, load_data
from preedit.lang.codes import closest, script_of
from preedit.lang.language import load_language
from preedit.markup.document import Document
from preedit.markup.spans import Protector

WORD = re.compile(r"[^\W\d_]+")
# Links, addresses, handles and hashtags look the same in every language.
_NOT_PROSE = re.compile(r"(?:https?://|www\.|[@#])\S*|(?<!\S)[^\s@]+@\S+|(?<!\S)rt(?= @)")
_STRETCH = re.compile(r"(.)\1{2,}")
_MOST_CHARACTERS = 2000  # more adds time and no certainty
_MOST_BLOCKS = 50
_ODDS_PER_WORD = 8.0
_MOST_WORDS = 20
_LEAST_SHARE = 0.02  # of the likeliest language's odds


class Guess(NamedTuple):
    code: str  # ISO 639-1
    confidence: float  # from 0 to 1


@cache
def language_clues() -> Any:
    return load_data(RULES / "languages.yaml")


def telling_words() -> dict[str, frozenset[str]]:
    """The frequent words by which each language is known."""
    lists = language_clues()["words"].items()
    return {code: frozenset(words.split()) for codes, words in lists for code in codes.split()}


def assumed_language() -> str:
    return str(language_clues()["assumed"])


def language_of(post: str, markup: str = "auto", in_doubt: str | None = None) -> str:
    """If the guess is not sure, `in_doubt` or else the assumed language."""
    try:
        code, confidence = guess_language(telling_prose(post, markup))
    except PostError:  # whoever gets the post will report it
        code, confidence = "", 0.0
    return code if confidence >= float(language_clues()["sure"]) else in_doubt or assumed_language()


def telling_prose(post: str, markup: str) -> str:
    """Without code and markup, which look English."""
    hide = Protector(load_language(assumed_language()).prose_shapes).hide
    blocks = Document(post, markup).blocks[:_MOST_BLOCKS]
    return " ".join(hide(block.text[:_MOST_CHARACTERS]) for block in blocks)


def guess_language(text: str) -> Guess:
    """A text with no words is English, with a confidence of 0."""
    prose = _STRETCH.sub(r"\1\1", _NOT_PROSE.sub(" ", text[:_MOST_CHARACTERS].lower()))
    words = set(WORD.findall(prose))
    if not words:
        return Guess(assumed_language(), 0.0)
    return _guesser()(prose, words)


def with_script(code: str, text: str) -> str:
    """`zh-Hant` for `zh`, if the traditional character set lacks less of the text."""
    if code != "zh":
        return code
    lacking = [text.encode(name, "replace").count(b"?") for name in ("gb2312", "big5")]
    return "zh-Hant" if lacking[1] < lacking[0] else "zh"


def could_be_in(text: str, language: str) -> bool:
    """Whether little speaks against it. For a language unknown here, its script must do."""
    odds = _guesser().letter_odds(text.lower())
    if code := closest(language, odds):
        return odds[code] >= _LEAST_SHARE * max(odds.values())
    script = {"Hans": "Hani", "Hant": "Hani"}.get(script_of(language), script_of(language))
    return bool(regex.search(rf"\p{{{script}}}", text)) and max(odds, key=odds.__getitem__) != "en"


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

    def letter_odds(self, prose: str) -> dict[str, float]:
        return dict(self._model.rank(prose))

    def __call__(self, prose: str, words: set[str]) -> Guess:
        odds = self.letter_odds(prose)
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
