"""The inline codes of an XLIFF source, shown to the editor and the engine as HTML tags."""

import re
from typing import NamedTuple

from preedit.errors import PostError
from preedit.io.records.documents import xml_text
from preedit.io.records.documents.xml_scan import Element

_STAND_IN = re.compile(r'</?(?:span|div|x) xliff="(\d+)"/?>')
_AROUND_PROSE = ("g", "pc", "mrk")
_OPENING, _CLOSING = ("bpt", "bx", "sc", "sm"), ("ept", "ex", "ec", "em")
_PAIRED_BY = ("startRef", "rid", "id")


class _Code(NamedTuple):
    spelling: str
    is_segment_mark: bool = False
    is_fixed: bool = False  # in its order among other such codes


class CodedText:
    """`held` has the ids of the open <sm translate="no"/>, which may reach across segments."""

    def __init__(self, source: Element, held: set[str]) -> None:
        self._held = held
        self._codes: list[_Code] = []
        self._pairs: list[tuple[int, int]] = []
        self._opened: dict[str, int] = {}
        self._prose = ""  # as it is spelt
        self._before, self.text, self._after = xml_text.without_layout(self._content(source))

    def _content(self, element: Element) -> str:
        return "".join(
            self._element(item) if isinstance(item, Element) else self._text(item)
            for item in element.content
        )

    def _text(self, spelling: str) -> str:
        if self._held and spelling:
            return self._code(spelling, "<x {}/>")
        self._prose += spelling
        return xml_text.read(spelling, is_to_edit=True)

    def _code(self, spelling: str, shape: str, element: Element | None = None) -> str:
        stand_in = shape.format(f'xliff="{len(self._codes)}"')
        is_fixed = bool(element and element.attributes.get("canReorder", "yes") != "yes")
        self._codes.append(_Code(spelling, "div" in shape, is_fixed))
        return stand_in

    def _element(self, element: Element) -> str:
        name, attributes, number = element.local_name, element.attributes, len(self._codes)
        is_protected = attributes.get("translate") == "no" or attributes.get("mtype") == "protected"
        if name in _AROUND_PROSE and element.end_tag and not is_protected:
            tag = "div" if attributes.get("mtype") == "seg" else "span"
            text = self._code(element.start_tag, f"<{tag} {{}}>", element) + self._content(element)
            self._pairs.append((number, len(self._codes)))
            return text + self._code(element.end_tag, f"</{tag} {{}}>")
        pair = next((attributes[it] for it in _PAIRED_BY if it in attributes), "")
        shape = "<x {}/>"
        if name in _OPENING:
            self._opened[pair], shape = number, "<span {}>"
            self._held.update([pair] * is_protected)
        elif name in _CLOSING:
            shape = "</span {}>"
            self._held.discard(pair)
            if pair in self._opened:
                self._pairs.append((self._opened.pop(pair), number))
        return self._code(str(element), shape, element)

    def spelt(self, text: str, *, with_segment_marks: bool = True) -> str:
        """The content of an element that holds `text`, with each code back in its place."""
        parts = _STAND_IN.split(self._before + text + self._after)
        order = [*map(int, parts[1::2])]
        at = {number: index for index, number in enumerate(order)}
        if sorted(order) != [*range(len(self._codes))]:
            raise PostError("an inline code was lost or doubled")
        fixed = [number for number in order if self._codes[number].is_fixed]
        if any(at[start] > at[end] for start, end in self._pairs) or fixed != sorted(fixed):
            raise PostError("the inline codes came back in a wrong order")
        parts[::2] = (part and xml_text.spelt_like(self._prose, part) for part in parts[::2])
        codes = (self._codes[number] for number in order)
        parts[1::2] = (it.spelling * (with_segment_marks or not it.is_segment_mark) for it in codes)
        return xml_text.well_formed("".join(parts))
