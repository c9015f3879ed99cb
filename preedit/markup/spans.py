"""Spans inside prose that must not change: URLs, paths, identifiers, emoji and their like."""

import re
from collections.abc import Iterable

import regex

from preedit.markup import markers, sql
from preedit.markup.commands import inline_commands
from preedit.markup.terms import OwnWords, term_pattern
from preedit.markup.verbatim import hide_verbatim

_CHUNK = rf"[^\s{markers.RESERVED}]"
# Runs to the next space, but leaves the sentence its closing punctuation.
_REST = rf"""(?>(?:[^\s{markers.RESERVED}.,;:!?()"”’'<>]|\({_CHUNK}{{0,200}}?\)
    |[.,;:!?'’()]++(?=[^\s{markers.RESERVED}"”]))*)"""
_NAME = r"[^\W\d]\w*+"
_EXTENSION = r"\.[A-Za-z][A-Za-z0-9]{0,7}\b"
_EMOTICON = r"""
    [>}]?[:;=]['’]?[-^o]?(?:[()\[\]/\\|*@$]++|[DPpOoSsxX3bdI]++)|[(][-^]?[:;=]|D:|</?3++|[xX][Dd]++
  | [\^oO0T;>*xX-][_.]++[\^oO0T;<*xX-]|\^\^++|\\[om]/|¯\\?_\(ツ\)_/¯
"""
_SPANS = {
    "url": rf"(?:[A-Za-z][\w+.-]{{0,30}}+://|www\.|mailto:|magnet:){_REST}",
    "email": r"[\w.+%-]{1,64}+@[\w-]++(?>(?:\.[\w-]++)+)",
    "mention": r"@\w++(?>(?:[.@/-]\w++)*)|/?u/[\w-]{2,}+",
    "hashtag": r"[#＃]\w++(?>(?:(?:-|::?)\w++)*)|/?r/\w{2,}+",
    "placeholder": r"""
        \{\{[^{}\n]{0,200}+\}\}|\{%[^{}\n]{0,200}+\}|[$\#%]?\{[^{}\n]{0,200}+\}|\$\([^()\n]{1,200}+\)
      | %\w++%|%(?:\(\w++\)|\d\$)?[-.\d]*+[a-z@]\b|\$[A-Za-z_]\w*+
      | <[/\w][^<>\n]{0,200}+(?<!\ )>|\[\[[^\[\]\n]{1,200}+\]\]|\[[\w-]++\]
    """,
    "emoji": rf":(?:[a-z+-]|(?<!\w:)\w(?!\d*+:\d))[\w+-]*+:(?:t\d:)?|(?:{_EMOTICON})(?![\w/])",
    "abbreviation": r"(?>(?:[a-z]\.){2,})(?!\w)|(?i:e\.g|i\.e|[ap]\.m)\b\.?(?!\w)",
    "path": rf"""
        (?:[A-Za-z]:|\\|%\w++%)(?>(?:\\[^\\\n:*?"<>|,.{markers.RESERVED}]{{1,60}}+(?=\\))*)\\{_REST}
      | (?:[A-Za-z]:|~|\.\.?)?/[\w.~*]{_REST}
      | [\w.*+-]{{1,200}}+(?:\\[\w.*]|/[\w.-]++/|/[\w*-]*+{_EXTENSION}){_REST}
      | (?<![^\s(",{markers.TAGS}{markers.WRAP}])\*?\.[A-Za-z]\w*+(?>(?:[./-]\w++)*)
    """,
    "version": r"[vV]\d++(?>(?:\.\w++)*)(?>(?:-\w++)*)"
    r"|\d++(?>(?:\.(?:\d\w*+|x\b))+)(?:[-+]\w++(?>(?:\.\w++)*))?",
    "code": rf"""
        {_NAME}(?>(?:(?:\.|::|->){_NAME}){{0,20}})
            (?:\((?!s\))(?>(?:[^()\n]|\([^()\n]{{0,200}}+\)){{0,300}})\)|\[[^\[\]\n]{{0,80}}+\]){_REST}
      | [\w.]{{1,80}}+\ ?(?:[=!<>+|&*-]?=|&&|\|\||<<|>>)\ ?(?:"[^"\n]{{0,200}}+"|[\w$*&(-]{_REST})
      | (?<![^\s("{markers.TAGS}{markers.WRAP}])--?[A-Za-z]{_REST}|(?<![\w*&])[*&]++{_NAME}
      | (?i:ctrl|alt|shift|cmd)(?>(?:\ ?\+\ ?\w++)+)|(?i:win|fn|super|meta|option)(?>(?:\+\w++)+)
      | (?i:ctrl|cmd)(?>(?:-\w++)+)|(?:ssh|ecdsa)-[\w-]++\ AAAA[\w+/=]++
    """,
    "identifier": rf"""
        (?>(?:[A-Za-z]\.){{2,}})(?!\w)
      | \w++(?>(?:[/-]\w++)*)(?>(?:(?:[.*@$\#^]|::|->|:(?=\d))\w++)+)(?:[/:?\#-](?=\w){_REST})?
      | (?=[\w/-]{{0,80}}?(?:_|[a-z][A-Z]))\w++(?>(?:[/-]\w++)*)
      | [A-Za-z]\w*+(?:\+\+|\#)|[\w+/=-]{{60,}}+
      | (?=[\w-]{{0,40}}?(?:[A-Za-z]\d++[A-Za-z]++\d|\d[A-Za-z]++\d++[A-Za-z]))\w[\w-]{{6,}}+
    """,
}
_SPAN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _SPANS.items()),
    re.X,
)
# Where a span may start: any chunk that is more than a plain word and its punctuation.
_CANDIDATE = re.compile(
    rf"(?<!{_CHUNK})(?![(\"“]?(?:[A-Z]?[a-z]{{1,40}}+|[A-Z]{{1,40}}+)(?:['’][a-z]++)?"
    rf"(?![:;]\))[.,;:!?)\"”]*+"
    rf"(?!{_CHUNK}| [=!<>+|&*-]?[=&|<>]| \+ ))(?<![xX][Dd]){_CHUNK}+|\b[xX][Dd]+\b|\bD:"
)
_SKIPPED = re.compile(r"\w+(?:['’/-]\w+)*|(.)\1{2,}|\.\.|.")
_LINE = re.compile(f"[^{markers.BREAKS}]+")
_EMOJI = regex.compile(
    r"(?:[#*0-9]\ufe0f?\u20e3|\p{Extended_Pictographic}|\p{Regional_Indicator})"
    r"[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\ufe0f\u200d"
    r"\U000e0020-\U000e007f]*"
)


class Protector:
    """Hides protected spans behind markers, keeping every offset."""

    def __init__(
        self,
        prose_shapes: re.Pattern[str],
        terms: Iterable[str] = (),
        own_words: OwnWords | None = None,
    ) -> None:
        """`terms` are hidden. `own_words` stay in view, and the engine keeps them."""
        self._prose_shapes = prose_shapes
        self._terms = term_pattern(terms)
        self.own_words = own_words or None

    def hide(self, text: str) -> str:
        text = hide_verbatim(_hide_code(text, sql.statements(_with_plain_spaces(text))))
        text = _hide_code(text, inline_commands(_with_plain_spaces(text)))
        hidden = _hide_spans(text, self._prose_shapes)
        text = self._hide_terms(text, hidden) if self._terms else hidden
        if not text.isascii():
            text = _EMOJI.sub(lambda found: markers.hide("emoji", len(found[0])), text)
        return text

    def _hide_terms(self, text: str, hidden: str) -> str:
        assert self._terms
        characters = list(hidden)
        one_line = text.replace(markers.NEWLINE, " ").replace(markers.WRAP, " ")
        for found in self._terms.finditer(one_line):
            start, end = found.span()
            if not markers.MARKER_RUN.match(hidden[start]):
                characters[start] = markers.PROTECTED["term"]
            characters[start + 1 : end] = markers.FILL * (end - start - 1)
        return "".join(characters)


def _with_plain_spaces(text: str) -> str:
    """Code that is copied from a web page often has no-break spaces."""
    return text.replace("\xa0", " ")


def _hide_code(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Line by line, so that the breaks stay in view. A whole line is verbatim."""
    parts, done = [], 0
    for span in spans:
        for line in _LINE.finditer(text, *span):
            start, end = line.span()
            edges = text[max(start - 1, 0) : start] + text[end : end + 1]
            kind = "code" if edges.strip(markers.BREAKS) else "verbatim"
            parts += [text[done:start], markers.hide(kind, end - start)]
            done = end
    return "".join([*parts, text[done:]]) if parts else text


def _hide_spans(text: str, prose_shapes: re.Pattern[str]) -> str:
    parts, done = [], 0
    for chunk in _CANDIDATE.finditer(text):
        position = max(chunk.start(), done)
        while position < chunk.end():
            if prose := prose_shapes.match(text, position):
                position = prose.end()
            elif span := _SPAN.match(text, position):
                assert span.lastgroup
                parts += [text[done:position], markers.hide(span.lastgroup, len(span[0]))]
                position = done = span.end()
            else:
                skipped = _SKIPPED.match(text, position)
                position = skipped.end() if skipped else position + 1
    return "".join([*parts, text[done:]])
