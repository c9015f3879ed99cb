"""How a stretch of prose was typed, which the engine never sees, and the way to restore it.

An engine gets single spaces, plain characters, and placeholders that touch no letter. Each of these
changes is undone on its answer wherever the answer has a like place. So whatever the engine does to
the words, what stands between them comes back as it was.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from preedit.markup import markers
from preedit.translate.parts import BREAK, CLOSE, OPEN, Held, Part, Spelt, shape

_SPAN = markers.PROTECTED["code"]
_STAND_INS = {OPEN: markers.OPEN, CLOSE: markers.CLOSE, BREAK: "\n"}
_STAND_IN = re.compile(f"[{_SPAN}{markers.OPEN}{markers.CLOSE}]")
_SIGNS = frozenset("&<>\\`*_[]")  # which some format has to escape
_TAG_NAME = re.compile("[A-Za-z]")
_GAP = re.compile(r"\s+")
_WRAP_POINT = re.compile(r"(?<=\S) (?=[^\W\d_]{2})|(?<=[\u3001-\u9fff])(?=[\u3041-\u9fff])")
_LETTERS = ("a", "0")  # the shapes of what spaces set apart

# A stretch of the answer, and the parts that take its place.
_Change = tuple[int, int, Sequence[Part]]


class Typography:
    def __init__(self, parts: Sequence[Part]) -> None:
        self._text = "".join(map(_stand_in, parts))  # with one character for each held piece
        self._typed: dict[int, Part] = {}  # by offset: all but plain prose
        offset = 0
        for part in parts:
            if isinstance(part, Held | Spelt):
                self._typed[offset] = part
            offset += len(_stand_in(part))
        self._places = [found.start() for found in _STAND_IN.finditer(self._text)]

    def restore(self, texts: Sequence[str], order: Sequence[int]) -> list[Part] | None:
        """From an answer's prose, and which placeholder follows each stretch of it but the last.

        None if it has no room for the line breaks.
        """
        places = [self._places[number] for number in order]
        texts = self._spaced(list(texts), places)
        text = "".join(t + self._text[at] for t, at in zip(texts, places, strict=False)) + texts[-1]
        text = text.strip()
        if (gaps := self._gaps(text)) is None:
            return None
        held = (
            (*found.span(), [self._typed[at]])
            for found, at in zip(_STAND_IN.finditer(text), places, strict=True)
        )
        parts: list[Part] = []
        position = 0
        for start, end, new in sorted([*gaps, *held, *self._signs(text)], key=lambda c: c[:2]):
            parts += [text[position:start], *new]
            position = end
        return [part for part in (*parts, text[position:]) if part]

    def _spaced(self, texts: list[str], places: list[int]) -> list[str]:
        """Without the spaces that set placeholders apart, or that an engine put inside tags."""
        numbered = [*enumerate(places)]
        for number, at in numbered:
            if self._text[at] == _SPAN:
                left, right = _neighbours(self._text, at)
                before, after = texts[number], texts[number + 1]
                is_pair = left == _SPAN and number > 0 and places[number - 1] == at - 1
                if (is_pair and before == " ") or _is_padding(before[:-3:-1], left):
                    texts[number] = before[:-1]
                if _is_padding(after[:2], right):
                    texts[number + 1] = after[1:]
        # Both ways, so that a space leaves nested tags.
        for number, at in numbered + numbered[::-1]:
            if self._text[at] != _SPAN:
                texts[number : number + 2] = self._around_tag(at, texts[number], texts[number + 1])
        return texts

    def _around_tag(self, at: int, before: str, after: str) -> tuple[str, str]:
        """Markdown needs its spaces outside. What the author did otherwise is left."""
        left, right = _neighbours(self._text, at)
        is_in_word = shape(before[-1:]) in _LETTERS and shape(after[:1]) in _LETTERS
        joins_words = is_in_word and not (left in _LETTERS and right in _LETTERS)
        if self._text[at] == markers.OPEN:
            if joins_words or (after.startswith(" ") and right != " "):
                return before.rstrip() + " ", after.lstrip()
        elif joins_words or (before.endswith(" ") and left != " "):
            space = "" if re.match(r"\s*[.,;:!?)]", after) else " "
            return before.rstrip(), space + after.lstrip()
        return before, after

    def _gaps(self, text: str) -> list[_Change] | None:
        """With as many words as the source, each gap is as typed. Else only the wraps return."""
        given, got = list(_GAP.finditer(self._text)), list(_GAP.finditer(text))
        wraps = [(at, part) for at, part in self._typed.items() if _stand_in(part) == "\n"]
        # A line must not come to start with what would make it a list or a heading.
        if len(given) == len(got) and all(
            "\n" not in old[0] or shape(text[new.end()]) in ("a", shape(self._text[old.end()]))
            for old, new in zip(given, got, strict=True)
        ):
            return [
                (*new.span(), [self._typed.get(at, self._text[at]) for at in range(*old.span())])
                for old, new in zip(given, got, strict=True)
                if old[0] != " " or old.start() in self._typed
            ]
        points = [found.span() for found in _WRAP_POINT.finditer(text)] if wraps else []
        if len(points) < len(wraps):
            return None
        changes: list[_Change] = []
        for left, (at, wrap) in reversed([*enumerate(wraps)]):
            goal = at / len(self._text) * len(text)
            nearest = min(range(left, len(points)), key=lambda n: abs(points[n][0] - goal))
            changes.append((*points[nearest], [wrap]))
            del points[nearest:]
        return changes

    def _signs(self, text: str) -> Iterator[_Change]:
        """A sign is written as the source wrote it between like neighbours, or else escaped."""
        spelt = {str(p): p for p in self._typed.values() if isinstance(p, Spelt) and p.strip()}
        signs = _SIGNS.union(spelt).intersection(text)
        if not signs:
            return
        typed: dict[object, deque[Part]] = defaultdict(deque)
        for at, character in enumerate(self._text):
            if character in signs:
                typed[_setting(self._text, at)].append(self._typed.get(at, character))
        for at, character in enumerate(text):
            if character in signs:
                alike = typed[_setting(text, at)]
                new = alike.popleft() if alike else spelt.get(character, Spelt(character, None))
                yield at, at + 1, [new]


def _stand_in(part: Part) -> str:
    return _STAND_INS.get(part.kind, _SPAN) if isinstance(part, Held) else part


def _neighbours(text: str, at: int) -> tuple[str, str]:
    return shape(text[max(at - 1, 0) : at]), shape(text[at + 1 : at + 2])


def _setting(text: str, at: int) -> tuple[object, ...]:
    opens_tag = text[at] == "<" and bool(_TAG_NAME.match(text, at + 1))
    return text[at], *_neighbours(text, at), opens_tag


def _is_padding(outwards: str, typed: str) -> bool:
    """Whether a space stands where the source had a letter, and such a letter lies beyond it."""
    return typed in (*_LETTERS, "語", "_") and outwards[:1] == " " and shape(outwards[1:]) == typed
