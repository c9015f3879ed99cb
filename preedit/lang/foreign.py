"""Keeps rules off text in another language. It sees each sentence, so it counts words only."""

import regex

from preedit.lang.guess import WORD, language_clues, telling_words
from preedit.lang.language import Language


class ForeignText:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._own = language.function_words
        self._others = {
            words - self._own for code, words in telling_words().items() if code != language.code
        }
        self._own_accents = dict.fromkeys(map(ord, language.accented_letters))
        self._borrowed = frozenset(language_clues()["borrowed"].split())
        self._any_other = frozenset().union(*self._others)
        self._other_script = regex.compile(rf"[\p{{L}}--\p{{{language.script}}}]", regex.V1)

    def __call__(self, text: str) -> bool:
        running = WORD.findall(text.lower())
        words = set(running) - self._borrowed  # saying a word again is no further evidence
        own = len(words & self._own)
        accented = 0
        if not text.isascii():
            if 2 * len(self._other_script.findall(text)) > sum(map(len, running)):
                return True
            accented = sum(not word.translate(self._own_accents).isascii() for word in words)
        suspects = words & self._any_other
        if own > len(suspects) + accented:
            return False
        foreign = accented + max(len(suspects & other) for other in self._others)
        # One short word proves nothing: it may be a name, an acronym or slang.
        is_telling = accented or any(len(word) > 3 for word in suspects)
        if foreign > own and (foreign >= 2 or (is_telling and len(running) <= 6)):
            return True
        # It tips the scales where the dictionary lacks most of the longer words too.
        longer = [word in self._language.speller.words for word in words if len(word) > 3]
        lead = longer.count(False) - longer.count(True)
        return foreign >= own and lead >= (1 if foreign else 3)
