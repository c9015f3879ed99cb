"""One request to an engine: the text it gets, and the checks on what comes back."""

import re
from collections import Counter
from collections.abc import Sequence

from preedit.markup import markers
from preedit.translate.engine import PLACEHOLDER
from preedit.translate.parts import BREAK, CLOSE, OPEN, Held, Part
from preedit.translate.typography import Typography

# Characters that would become markup if the engine made them up.
_SYNTAX = re.compile(rf"[<>*_`|\[\]{markers.RESERVED}]|~~")
_OPENS_STRUCTURE = re.compile(r"^(?:[-+=@#]\s*)+")
_WIDE = re.compile("[\u2e80-\ud7ff]")
_SHORTEST, _LONGEST = 0.45, 3.0  # a plausible translation's length, as a share of its source's
_JUDGED_FROM = 25  # letters


class Request:
    def __init__(self, parts: Sequence[Part], *, shows_names: bool) -> None:
        self._numbered: list[Held] = []
        self._names: list[Held] = []
        shown: list[Part] = []
        text = ""
        for part in parts:
            if isinstance(part, str):
                text += part
            elif part.kind == BREAK:
                text += " "
            elif part.name and shows_names and part.kind != "hashtag":
                self._names.append(part)
                part = part.name
                text += part
            else:
                self._numbered.append(part)
                number = len(self._numbered)
                text += f"[{number}]" if part.kind in (OPEN, CLOSE) else f"\0X{number}\0"
            shown.append(part)
        self._typography = Typography(shown)
        # A placeholder must not run into a neighbouring letter.
        spaced = re.sub(r"(?<=\w)\0+(?=\w)", " ", text).replace("\0", "")
        self.text = " ".join(spaced.split())

    def read(self, answer: str, *, is_last_resort: bool = False) -> list[Part] | None:
        """The answer with all that was held put back; None if anything is lost or made up."""
        found = list(PLACEHOLDER.finditer(answer))
        numbers = [int(match[1] or match[2]) for match in found]
        source, prose = (PLACEHOLDER.sub(" ", text) for text in (self.text, answer))
        if is_last_resort:  # such a request holds nothing back
            kept = _SYNTAX.sub(lambda sign: sign[0] * (sign[0] in self.text), answer)
            kept = kept if _OPENS_STRUCTURE.match(self.text) else _OPENS_STRUCTURE.sub("", kept)
            return self._typography.restore([kept], []) if any(map(str.isalnum, kept)) else None
        if sorted(numbers) != list(range(1, len(self._numbered) + 1)):
            return None
        tags = [n for n in numbers if self._numbered[n - 1].kind in (OPEN, CLOSE)]
        is_made_up = Counter(_SYNTAX.findall(prose)) - Counter(_SYNTAX.findall(source)) or (
            _OPENS_STRUCTURE.match(answer) and not _OPENS_STRUCTURE.match(self.text)
        )
        if tags != sorted(tags) or is_made_up or not _is_plausible(source, prose):
            return None
        if any(_count(held.name, prose) != _count(held.name, source) for held in self._names):
            return None
        if _empty_tags(answer) > _empty_tags(self.text):
            return None
        return self._typography.restore(PLACEHOLDER.split(answer)[::3], [n - 1 for n in numbers])


def _count(name: str, text: str) -> int:
    return len(re.findall(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", text))


def _empty_tags(text: str) -> int:
    return len(re.findall(r"\d ?\](?=\s*\[ ?\d)", text))


def _weight(text: str) -> float:
    """Letters, with a Chinese, Japanese or Korean one worth several."""
    return sum(map(str.isalnum, text)) + 1.5 * len(_WIDE.findall(text))


def _is_plausible(source: str, translation: str) -> bool:
    """A dropped clause makes a translation far too short, and a loop far too long."""
    given, got = _weight(source), _weight(translation)
    least = _SHORTEST * given if given >= _JUDGED_FROM else 1
    return least <= got <= _LONGEST * given + _JUDGED_FROM
