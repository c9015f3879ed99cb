"""Words and phrases, looked up by their first token so that size costs nothing."""

from bisect import insort
from functools import cached_property
from typing import NamedTuple

from preedit.lang.language import Language
from preedit.lang.sentence import Sentence


class Phrase(NamedTuple):
    # A token in lower case matches any case; one with a capital matches only itself.
    tokens: tuple[str, ...]
    replacement: str | None


def _precedence(phrase: Phrase) -> tuple[int, tuple[str, ...]]:
    return -len(phrase.tokens), phrase.tokens


class WordList:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.by_first: dict[str, list[Phrase]] = {}
        self.entries: list[str] = []
        self.longest = 0
        self.has_replacements = False
        self.is_plain = True  # each entry is one token in lower case

    def add(self, text: str, replacement: str | None = None) -> None:
        text = text.replace("’", "'")
        self.entries.append(text)
        is_word = text.isalnum() and text.lower() not in self._language.contractions
        if is_word or text in self._language.clitics:
            tokens: tuple[str, ...] = (text,)
        else:
            # The space makes "w/" one token, as it is in a sentence.
            tokens = tuple(Sentence(f"{text} ", self._language).words) or (text,)
        first = tokens[0].lower()
        # The longest phrase is tried first, and an exact spelling before any case.
        insort(self.by_first.setdefault(first, []), Phrase(tokens, replacement), key=_precedence)
        self.is_plain &= tokens == (first,)
        self.longest = max(self.longest, len(tokens))
        self.has_replacements |= replacement is not None

    @cached_property
    def first_words(self) -> frozenset[str]:
        return frozenset(self.by_first)

    def at(self, sentence: Sentence, position: int) -> list[Phrase]:
        """The phrases that start at a token."""
        lowers, norms, words = sentence.lowers, sentence.norms, sentence.words
        phrases = self.by_first.get(lowers[position], [])
        if norms[position] != lowers[position]:
            phrases = phrases + self.by_first.get(norms[position], [])
        found = []
        for phrase in phrases:
            if position + len(phrase.tokens) <= len(words):
                for index, token in enumerate(phrase.tokens, position):
                    if token != lowers[index] and token != norms[index] and token != words[index]:
                        break
                else:
                    found.append(phrase)
        return found
