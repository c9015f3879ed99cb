"""Carries out the actions of one match, all or none."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from preedit.dsl.program import Action
from preedit.edits import Edit
from preedit.engine.repair import Cell, repair
from preedit.engine.search import Captures
from preedit.engine.wording import CLOSING, Abstention, new_text
from preedit.lang.sentence import Sentence, Span
from preedit.markup import markers

__all__ = ["Abstention", "Rewrite", "rewrite"]

_MARGIN = 4  # tokens on either side that a repair may reach
_CHUNK = re.compile(r"\w+(?:['’]\w+)*|.", re.S)


class Rewrite(NamedTuple):
    rule: str
    span: Span  # the tokens that the actions name
    edits: tuple[Edit, ...]  # of the sentence's text; none if the whole sentence is to go


def rewrite(
    sentence: Sentence, actions: Sequence[Action], captures: Captures, rule: str, trusts_tags: bool
) -> Rewrite:
    # An action on a capture from a branch that was not taken is skipped.
    actions = [action for action in actions if action.capture in captures]
    if not actions:
        raise Abstention("what it would change is not captured in this match")
    # Most attempts end here, at a word that has no clear new form.
    texts = [new_text(action, sentence, captures) if action.template else "" for action in actions]
    edges = [edge for action in actions for edge in captures[action.capture]]
    span = min(edges), max(edges)
    start, end = max(span[0] - _MARGIN, 0), min(span[1] + _MARGIN, len(sentence))
    cells = {i: Cell(sentence.gaps[i], sentence.words[i], i) for i in range(start, end)}
    cells[end] = Cell(sentence.gaps[end], "")
    old = "".join(cell.gap + cell.text for cell in cells.values())
    edited = _act(cells, zip(actions, texts, strict=True), len(sentence), captures)

    first, last = sentence.body
    is_gone = start <= first < last <= end and not any(
        cell.text
        for cell in edited
        if cell.index is None or (first <= cell.index < last and sentence.is_word(cell.index))
    )
    if is_gone:
        _check_own_words(sentence, "")
        return Rewrite(rule, span, ())

    new = "".join(c.gap + c.text for c in repair(edited, sentence, trusts_tags=trusts_tags))
    if new == old:
        raise Abstention("it would change nothing")
    offset = sentence.end(start - 1) if start else 0
    _check_own_words(sentence, sentence.text[:offset] + new + sentence.text[offset + len(old) :])
    return Rewrite(rule, span, tuple(_differences(old, new, offset, rule)))


def _check_own_words(sentence: Sentence, new: str) -> None:
    if sentence.own_words and not sentence.own_words.survive(sentence.text, new):
        raise Abstention("it would change one of your own words")


def _act(
    cells: dict[int, Cell], actions: Iterable[tuple[Action, str]], size: int, captures: Captures
) -> list[Cell]:
    before: dict[int, list[Cell]] = {index: [] for index in cells}
    after: dict[int, list[Cell]] = {index: [] for index in cells}
    splits = []
    for action, text in actions:
        start, end = captures[action.capture]
        if action.verb == "split":
            splits.append(start)
        elif action.verb in ("replace", "delete") and end > start:
            _replace([cells[index] for index in range(start, end)], text)
        elif text and end and (action.verb == "insert_after" or start == size):
            # Punctuation goes after closing tags, where it cannot upset Markdown's emphasis.
            gap = cells[end].gap
            cells[end].gap = gap.lstrip(markers.CLOSERS) if text.startswith(CLOSING) else gap
            after[end - 1].append(Cell(gap.removesuffix(cells[end].gap) + " ", text, None, True))
        elif text:
            before[start].append(Cell(" ", text, None, True))
    for index, inserted in before.items():
        if inserted:
            inserted[0].gap, cells[index].gap = cells[index].gap, " "
    for index in splits:
        [*before[index], cells[index]][0].opens_sentence = True
    return [cell for index in cells for cell in (*before[index], cells[index], *after[index])]


def _replace(cells: list[Cell], text: str) -> None:
    if any(cell.is_changed for cell in cells):
        raise Abstention("two of its actions change the same word")
    old = "".join(cell.gap + cell.text for cell in cells)[len(cells[0].gap) :]
    if len(old) == len(text) and old != text and old.lower() == text.lower():
        # Only the case changes, so every token, tag and space keeps its place.
        at = -len(cells[0].gap)
        for cell in cells:
            start = at + len(cell.gap)
            at = start + len(cell.text)
            if text[start:at] != cell.text:
                cell.write(text[start:at])
        return
    for cell in cells:
        cell.write(text if cell is cells[0] else "")
        if text and cell is not cells[0]:  # the spaces between the old words go with them
            cell.gap = cell.gap.replace(" ", "")


def _differences(old: str, new: str, offset: int, rule: str) -> Iterator[Edit]:
    """Whole-word edits that turn `old` into `new` and lie between the markers."""
    old_parts, new_parts = markers.MARKER_RUN.split(old), markers.MARKER_RUN.split(new)
    if "".join(old_parts[1::2]) != "".join(new_parts[1::2]):
        raise Abstention("it would change markup or a protected span")
    if old_parts[1::2] != new_parts[1::2]:  # text between two markers came or went
        old_parts, new_parts = (re.split(f"([\n{markers.RESERVED}])", text) for text in (old, new))
    for was, now in zip(old_parts, new_parts, strict=True):
        if was != now:
            a, b = _CHUNK.findall(was), _CHUNK.findall(now)
            shared = _shared_length(a, b)
            start = offset + sum(map(len, a[:shared]))
            a, b = a[shared:], b[shared:]
            shared = _shared_length(a[::-1], b[::-1])
            gone, added = "".join(a[: len(a) - shared]), "".join(b[: len(b) - shared])
            yield Edit(start, start + len(gone), gone, added, (rule,))
        offset += len(was)


def _shared_length(a: list[str], b: list[str]) -> int:
    return next(
        (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )
