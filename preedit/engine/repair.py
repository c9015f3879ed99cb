"""Mends the neighbourhood of an edit: contractions, punctuation, spaces, capitals and articles."""

import re
from dataclasses import dataclass
from itertools import pairwise

from preedit.engine.wording import (
    CLOSING,
    OPENING,
    Abstention,
    capital,
    spelt_out,
    starts_with_name,
    uncapital,
)
from preedit.lang.sentence import Sentence
from preedit.markup import markers

_PAUSES = frozenset({",", ";", "-", "--", "–", "—"})
_BRACKETS = {"(": ")", "[": "]"}
_QUOTES = frozenset("\"'“”‘’")
_SPACES = re.compile(r"[^\S\n]")
_EMPTIED = re.compile(
    f"[{markers.OPENERS}].*[{markers.CLOSERS}]|[{markers.BREAKS}].*[{markers.BREAKS}]", re.S
)


@dataclass(slots=True, eq=False)
class Cell:
    """A token on the workbench, with the spaces and tags before it."""

    gap: str
    text: str  # empty once deleted
    index: int | None = None  # in the sentence; None for new text
    is_changed: bool = False
    opens_sentence: bool = False

    def write(self, text: str) -> None:
        if markers.MARKER_RUN.search(self.text):
            raise Abstention("it would change a protected span")
        self.text, self.is_changed = text, True


def repair(cells: list[Cell], sentence: Sentence, *, trusts_tags: bool) -> list[Cell]:
    """`cells` ends with an empty one that holds the last gap."""
    _mend_contractions(cells, sentence)
    for cell in cells:
        if cell.opens_sentence:
            cells = _end_sentence_before(cell, cells, sentence)
    _drop_orphans(cells, sentence)
    kept = _close_gaps(cells)
    _mend_spaces(kept, sentence)
    if any(cell.index == sentence.body[0] for cell in cells[:-1]):
        _mend_first_capital(kept, sentence, trusts_tags)
    _mend_articles(kept, sentence)
    _check_protected_neighbours(kept, sentence)
    return kept


def _mend_contractions(cells: list[Cell], sentence: Sentence) -> None:
    places = {cell.index: place for place, cell in enumerate(cells)}
    for index in sentence.clitics & places.keys():
        assert index is not None
        if index - 1 not in places:
            continue
        host, clitic = cells[places[index - 1]], cells[places[index]]
        is_adjacent = places[index] == places[index - 1] + 1
        is_bound = sentence.lowers[index] in sentence.language.bound_clitics
        is_bound &= host.text.lower() not in sentence.language.regular_hosts
        can_hold = host.text.lower() == sentence.lowers[index - 1] or (host.text and not is_bound)
        is_same = clitic.text.lower() == sentence.words[index].lower()
        if is_adjacent and can_hold and is_same and not clitic.opens_sentence:
            continue
        for cell, at in ((host, index - 1), (clitic, index)):
            if not cell.is_changed and spelt_out(sentence, at) != cell.text:
                cell.write(spelt_out(sentence, at))
        clitic.gap = clitic.gap or " "


def _end_sentence_before(cell: Cell, cells: list[Cell], sentence: Sentence) -> list[Cell]:
    earlier = [other for other in cells[: cells.index(cell)] if other.text]
    while earlier and earlier[-1].text in _PAUSES:
        earlier.pop().write("")
    if (
        not earlier
        or not cell.text
        or earlier[-1].text.endswith((".", "!", "?", ":", "…", *OPENING))
    ):
        raise Abstention("there is no unfinished sentence to end here")
    if cell.text[0].islower():
        cell.write(capital(cell.text))
    place = cells.index(earlier[-1]) + 1
    # The full stop goes after closing tags, where it cannot upset Markdown's emphasis.
    gap = cells[place].gap
    cells[place].gap = gap.lstrip(markers.CLOSERS)
    stop = Cell(gap[: len(gap) - len(cells[place].gap)], sentence.language.full_stop, None, True)
    return [*cells[:place], stop, *cells[place:]]


def _drop_orphans(cells: list[Cell], sentence: Sentence) -> None:
    """Remove punctuation that a deletion left with nothing to separate or enclose."""
    for place, cell in enumerate(cells[:-1]):
        while not cell.text:
            left = next((c for c in reversed(cells[:place]) if c.text), None)
            right = next((c for c in cells[place:] if c.text), None)
            before, after = left.text if left else "", right.text if right else ""
            if before in _QUOTES and after in _QUOTES:
                raise Abstention("it would leave empty quotation marks")
            was_first = cell.index is not None and cell.index <= sentence.body[0]
            if left and right and _BRACKETS.get(before) == after:
                left.write("")
                right.write("")
            elif left and before in _PAUSES and (not right or after.startswith(CLOSING)):
                left.write("")
            elif (
                right
                and (after in _PAUSES or after[0] in ".!:…")
                and (was_first or before.endswith((*OPENING, *".!?:…")))
            ):
                right.write("")
            else:
                break


def _close_gaps(cells: list[Cell]) -> list[Cell]:
    kept: list[Cell] = []
    gaps: list[str] = []
    for cell in cells:
        gaps.append(cell.gap)
        if not cell.text and cell is not cells[-1]:
            continue
        if len(gaps) > 1:
            # A closing mark keeps its own distance; anything else takes the deleted word's place.
            is_closing = bool(kept) and (not cell.text or cell.text.startswith(CLOSING))
            is_closing |= bool(kept) and cell.text in _QUOTES and not gaps[-1]
            is_glued = (
                bool(kept) and not gaps[0] and not kept[-1].text.endswith((*OPENING, *_QUOTES))
            )
            cell.gap = _merge_gaps(gaps, gaps[-1] if is_closing or is_glued else gaps[0])
            if cell.text.startswith(CLOSING) and (not kept or markers.NEWLINE in cell.gap):
                raise Abstention("it would leave punctuation alone at the start of a line")
        kept.append(cell)
        gaps = []
    return kept


def _merge_gaps(gaps: list[str], model: str) -> str:
    """One gap with the tags and line breaks of all, spaced like `model`."""
    tags = _SPACES.sub("", "".join(gaps))
    if _EMPTIED.search(tags):
        raise Abstention("it would leave a tag or a line empty")
    if tags.strip(markers.TAGS):
        return tags
    openers = tags.lstrip(markers.CLOSERS)
    return tags[: len(tags) - len(openers)] + "".join(_SPACES.findall(model)) + openers


def _mend_spaces(cells: list[Cell], sentence: Sentence) -> None:
    for left, right in pairwise(cells[:-1]):
        is_attached = right.index in sentence.clitics and not right.gap
        were_neighbours = left.index is not None and right.index == left.index + 1
        if is_attached or (were_neighbours and not (left.is_changed or right.is_changed)):
            continue
        is_closing = right.is_changed and right.text.startswith(CLOSING)
        if is_closing or (left.is_changed and left.text.endswith(OPENING)):
            right.gap = _SPACES.sub("", right.gap)
        elif not right.gap.strip(markers.TAGS) and _would_run_together(left.text, right.text):
            right.gap = _merge_gaps([right.gap], " ")


def _would_run_together(left: str, right: str) -> bool:
    last, first = left.rstrip(markers.FILL)[-1], right[0]
    is_wordlike = first.isalnum() or first in markers.KIND_OF
    return is_wordlike and (last.isalnum() or last in markers.KIND_OF or last in CLOSING)


def _mend_first_capital(cells: list[Cell], sentence: Sentence, trusts_tags: bool) -> None:
    first = sentence.body[0]
    words = [
        cell
        for cell in cells
        if (cell.index is None or cell.index >= first)
        and (cell.text[:1].isalnum() or cell.text[:1] in markers.KIND_OF)
    ]
    if not words or words[0].index == first or not sentence.words[first][0].isupper():
        return
    if not markers.MARKER_RUN.search(words[0].text):
        words[0].text = capital(words[0].text)
    for cell in words[1:]:
        if (
            cell.index == first
            and not cell.is_changed
            and not starts_with_name(sentence, trusts_tags)
        ):
            cell.text = uncapital(cell.text)


def _mend_articles(cells: list[Cell], sentence: Sentence) -> None:
    language = sentence.language
    for article, word in pairwise(cells[:-1]):
        if not language.is_article(article.text) or article.index is None or article.is_changed:
            continue
        after = article.index + 1
        if after == len(sentence) or (word.index == after and not word.is_changed):
            continue
        # "plan A" and "a or b" hold no article; one that agreed before is real.
        is_letter = article.text.isupper() and article.index > sentence.body[0]
        was_wrong = language.article_before(sentence.words[after]) not in (
            article.text.lower(),
            None,
        )
        if (is_letter and not sentence.is_shouted) or was_wrong or not word.text[0].isalnum():
            continue
        form = language.article_before(word.text.lower() if sentence.is_shouted else word.text)
        if form is None:
            raise Abstention(f"the article before '{word.text}' is unclear")
        is_capital = article.text[0].isupper()
        article.text = (
            form.upper() if sentence.is_shouted else capital(form) if is_capital else form
        )


def _check_protected_neighbours(cells: list[Cell], sentence: Sentence) -> None:
    """New punctuation right after a bare address would look like part of it."""
    for cell, following in pairwise(cells):
        if cell.index is None or following.gap or not following.text:
            continue
        kind, after = sentence.kind(cell.index), cell.index + 1
        was_spaced = after == len(sentence) or bool(sentence.gaps[after])
        is_new = was_spaced or following.text != sentence.words[after]
        if (kind == "url" and is_new) or (kind in ("email", "path", "emoji") and was_spaced):
            raise Abstention(f"it would attach punctuation to a protected span ({kind})")
