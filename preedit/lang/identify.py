"""Tells text in another language. Identifiers misjudge noisy posts, so this wants proof."""

import re

import regex

from preedit.lang.language import Language
from preedit.resources import RULES, load_data

_WORD = re.compile(r"[^\W\d_]+")


class ForeignText:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._own = language.function_words
        self._others = [
            frozenset(words.split()) - self._own
            for code, words in load_data(RULES / "languages.yaml").items()
            if code != language.code
        ]
        self._any_other = frozenset().union(*self._others)
        self._other_script = regex.compile(rf"[\p{{L}}--\p{{{language.script}}}]", regex.V1)

    def __call__(self, text: str) -> bool:
        words = _WORD.findall(text.lower())
        own = sum(word in self._own for word in words)
        accented = 0
        if not text.isascii():
            if 2 * len(self._other_script.findall(text)) > sum(map(len, words)):
                return True
            accented = sum(not word.isascii() for word in words)
        suspects = [word for word in words if word in self._any_other]
        if own and not suspects and not accented:
            return False
        foreign = accented + max(sum(word in other for word in suspects) for other in self._others)
        # One short word proves nothing: it may be a name, an acronym or slang.
        is_telling = accented or any(len(word) > 3 for word in suspects)
        if foreign > own and (foreign >= 2 or (is_telling and len(words) <= 6)):
            return True
        # It tips the scales where the dictionary lacks most of the longer words too.
        longer = [word in self._language.speller.counts.words for word in words if len(word) > 3]
        lead = longer.count(False) - longer.count(True)
        return foreign >= own and lead >= (1 if foreign else 3)
