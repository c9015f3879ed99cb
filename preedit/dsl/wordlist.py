"""Words and phrases, looked up by their first token so that size costs nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from preedit.lang.language import Language
from preedit.lang.sentence import Sentence


class Phrase(NamedTuple):
    # A token in lower case matches any case; one with a capital matches only itself.
    tokens: tuple[str, ...]
    replacement: str | None


class WordList:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.by_first: dict[str, list[Phrase]] = {}
        self.longest = 0
        self.has_replacements = False

    def add(self, text: str, replacement: str | None = None) -> None:
        text = text.replace("’", "'")
        is_word = text.isalnum() and text.lower() not in self._language.contractions
        if is_word or text in self._language.clitics:
            tokens: tuple[str, ...] = (text,)
        else:
            tokens = tuple(Sentence(text, self._language).words) or (text,)
        phrases = self.by_first.setdefault(tokens[0].lower(), [])
        phrases.append(Phrase(tokens, replacement))
        # The longest phrase is tried first, and an exact spelling before any case.
        phrases.sort(key=lambda phrase: (-len(phrase.tokens), phrase.tokens))
        self.longest = max(self.longest, len(tokens))
        self.has_replacements |= replacement is not None

    @property
    def plain_words(self) -> frozenset[str] | None:
        """All entries, if each is one token in lower case."""
        entries = (phrase.tokens for phrases in self.by_first.values() for phrase in phrases)
        is_plain = self.longest == 1 and all(word == word.lower() for (word,) in entries)
        return frozenset(self.by_first) if is_plain else None

    def at(self, sentence: Sentence, position: int) -> Iterator[Phrase]:
        """The phrases that start at a token."""
        lower, norm = sentence.lowers[position], sentence.norms[position]
        for first in (lower,) if lower == norm else (lower, norm):
            for phrase in self.by_first.get(first, ()):
                if position + len(phrase.tokens) <= len(sentence) and all(
                    token == sentence.lowers[index]
                    or token == sentence.norms[index]
                    or token == sentence.words[index]
                    for index, token in enumerate(phrase.tokens, position)
                ):
                    yield phrase
