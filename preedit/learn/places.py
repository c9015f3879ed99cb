"""The places where a phrase stands in corrected texts, and what became of it there."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import regex

from preedit.dsl.wordlist import WordList
from preedit.editor import Editor
from preedit.edits import replay
from preedit.engine.context import Prose, sentences_of
from preedit.lang.sentence import Sentence
from preedit.learn.corrections import Corrected
from preedit.markup.document import Block, Document

MAX_OLD_WORDS, MAX_NEW_WORDS = 4, 6
# What a swap may hold: words, and no markup, sentence ends or control characters.
_SWAPPABLE = regex.compile(r"(?:[\w'’/&@+ -]|(?<=\w), (?=\w))*")
_REACH = 200
# The rest of the chunk that the phrase is in, then further short chunks.
_QUOTABLE = regex.compile(r"(?P<chunk>[^\s\p{C}]{0,20})(?P<chunk> [^\s\p{C}]{1,20}(?!\S))*")
_ENDINGS_OF_SENTENCES = (".", "!", "?", ":", '"', "“", "„")


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """Found with the engine's own tokens, so that counts describe where a rule would fire."""

    source: Corrected
    block: Block
    offset: int  # of the sentence in the block
    sentence: Sentence
    first: int
    last: int

    @property
    def start(self) -> int:
        return self.block.source_offset(self.offset + self.sentence.starts[self.first])

    @property
    def end(self) -> int:
        return self.block.source_offset(self.offset + self.sentence.end(self.last))

    @property
    def typed(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def opens_sentence(self) -> bool:
        before = self.sentence.words[self.first - 1]
        return self.first <= self.sentence.body[0] or before.endswith(_ENDINGS_OF_SENTENCES)

    def corrected(self) -> str | None:
        """None where it is part of a wider change."""
        edits, start, end = self.source.edits, self.start, self.end
        after = bisect_right(edits, start, key=lambda edit: edit.end)
        touching = edits[after : bisect_left(edits, end, key=lambda edit: edit.start)]
        if any(edit.start < start or edit.end > end for edit in touching):
            return None
        return " ".join(replay(self.typed, (e.shifted(-start) for e in touching)).split())

    def around(self, count: int = 3) -> tuple[str, str]:
        """Up to `count` words to each side, short of a handle or any other protected span."""
        text = self.sentence.text
        start, end = self.sentence.starts[self.first], self.sentence.end(self.last)
        before = _QUOTABLE.match(text[max(start - _REACH, 0) : start][::-1])
        after = _QUOTABLE.match(text[end : end + _REACH])
        assert before and after
        left, right = ("".join(side.captures(1)[: count + 1]) for side in (before, after))
        return left[::-1].lstrip(" :,.!?-"), right.rstrip()

    def neighbour(self, step: int) -> "Place | None":
        at = self.first - 1 if step < 0 else self.last + 1
        is_there = 0 <= at < len(self.sentence)
        return replace(self, first=at, last=at) if is_there else None


def is_swappable(text: str, most_words: int) -> bool:
    return len(text) <= 60 and len(text.split()) <= most_words and bool(_SWAPPABLE.fullmatch(text))


def find_places(
    wanted: Iterable[str], texts: Sequence[Corrected], editor: Editor
) -> dict[str, list[Place]]:
    """By phrase, in lower case. Protected spans are left out, as no rule can change them."""
    language = editor.rulebook.language
    phrases = WordList(language)
    # "im" and "i m" are the same tokens, and so the same phrase.
    spellings = {
        tuple(Sentence(phrase, language).lowers): phrase
        for phrase in sorted(wanted, key=lambda phrase: (-len(phrase), phrase))
        if is_swappable(phrase, MAX_OLD_WORDS)
    }
    for phrase in spellings.values():
        phrases.add(phrase, phrase)
    places = defaultdict(list)
    for text in texts if phrases.by_first else ():
        for block, offset, sentence in _sentences(text.text, editor):
            for at in range(len(sentence)):
                for found in phrases.at(sentence, at):
                    place = Place(text, block, offset, sentence, at, at + len(found.tokens) - 1)
                    places[str(found.replacement)].append(place)
    return places


def _sentences(text: str, editor: Editor) -> Iterator[tuple[Block, int, Sentence]]:
    language, document = editor.rulebook.language, Document(text, editor.markup)
    for block in document.blocks:
        offset = 0
        for part in sentences_of(Prose(editor.protector.hide(block.text), block.role), language):
            yield block, offset, Sentence(part.text, language)
            offset += len(part.text)
