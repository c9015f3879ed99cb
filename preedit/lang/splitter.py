"""Finds sentences without a parse, so that results never depend on what was parsed."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from preedit.lang.language import Language
from preedit.lang.sentence import LINKED, QUOTED
from preedit.markup import markers

_EMOJI = f"{markers.PROTECTED['emoji']}{markers.FILL}*+"
_VERBATIM = f"{markers.PROTECTED['verbatim']}{markers.FILL}*+"
_SPACE = rf"[\s{markers.WRAP}]"
_CLOSING = rf"""["'”’»)\]{markers.CLOSERS}]*+"""
_CANDIDATE = re.compile(
    rf"(?=[.!?…。！？\n{markers.WRAP}{markers.ANY_PROTECTED}])(?:"
    rf"(?P<stop>[.!?…]++){_CLOSING}(?>(?:[ ]?{_EMOJI})*)(?P<spaced>(?={_SPACE}))?"
    rf"|(?P<sure>[。！？]++{_CLOSING}|{_VERBATIM}|(?={_SPACE}{_VERBATIM}){_SPACE})"
    rf"|(?P<emoji>{_EMOJI}(?>(?:[ ]?{_EMOJI})*))"
    r"|(?P<line>\n))"
)
_NEXT = re.compile(rf"""[\s{markers.WRAP}{markers.TAGS}"'“‘(]{{0,50}}+(\w*+)""")
_LAST = re.compile(r"([\w']*)([^\w\s]*)$")
_NO_TAGS = str.maketrans("", "", markers.TAGS)


def split_sentences(
    text: str, language: Language, *, in_quotes: bool = False
) -> list[tuple[int, int]]:
    """Spans that cover `text`. The space between two sentences goes with the second."""
    cuts = [0, *_boundaries(text, language, in_quotes), len(text)]
    return [(start, end) for start, end in pairwise(cuts) if end > start]


def is_lead_in(text: str, language: Language) -> bool:
    """Whether a list after `text` finishes its sentence, as after "This lets you:"."""
    text = text[-300:].translate(_NO_TAGS).replace(markers.WRAP, " ").strip()
    last = text[split_sentences(text, language)[-1][0] :] if text else ""
    return bool(language.lead_ins.search(" ".join(last.lower().replace("’", "'").split())))


def _boundaries(text: str, language: Language, in_quotes: bool) -> Iterator[int]:
    # A quotation or a link's text stays whole, so that rules can tell when they are inside one.
    enclosed = [
        [edge for found in pattern.finditer(text) for edge in (found.start() + 1, found.end())]
        for pattern in ((LINKED,) if in_quotes else (QUOTED, LINKED))
    ]
    for found in _CANDIDATE.finditer(text):
        cut = found.start() if found["line"] else found.end()
        if found["sure"] or (
            not any(bisect_right(edges, cut) % 2 for edges in enclosed)
            and _ends_sentence(text, found, language)
        ):
            yield cut


def _ends_sentence(text: str, found: re.Match[str], language: Language) -> bool:
    start = found.start()
    following = _NEXT.findall(text, found.end(), found.end() + 80)[0]
    is_capital = following[:1].isupper() and following.lower() not in language.always_capital
    before = text[max(start - 30, 0) : start].translate(_NO_TAGS).rstrip().rpartition(" ")[2]
    word, mark = _LAST.findall(before)[0]
    if found["line"]:
        if mark == ":":
            return True
        if following[:1].islower() or mark[-1:] in (";", "-", "&", "("):
            return False
        length = start - text.rfind("\n", max(start - 200, 0), start) - 1
        limits = language.line_lengths
        if mark == ",":  # "Hello," or "Thanks," on a line of its own
            return is_capital and length < limits["greeting"]
        return not limits["wrapped_from"] <= length <= limits["wrapped_to"] and (
            bool(mark) or word.lower() not in language.unfinished
        )
    if found["emoji"]:
        return is_capital and bool(word)
    if found["spaced"] is None:
        return False
    stop = found["stop"]
    if stop == ".":
        is_initial = (
            len(word) == 1 and word.isupper() and word.lower() not in language.always_capital
        )
        if not mark and (word.lower() in language.abbreviations or is_initial):
            return False
        if word.lower() in language.final_abbreviations:
            return is_capital
        if not mark and following.islower() and _may_be_abbreviation(word.lower(), language):
            return following in language.sentence_openers
    is_pause = stop.startswith(("..", "…")) or found[0][len(stop) :][:1] in tuple("\"'”’)")
    return is_capital or not is_pause


def _may_be_abbreviation(word: str, language: Language) -> bool:
    """No list has them all, so any short word that is neither in the dictionary nor chat counts."""
    if not language.abbreviation_shape.fullmatch(word) or language.noise.is_sign(word):
        return False
    return word not in language.dictionary and word not in language.whole_words
