"""Lines of the form `name: value` that are settings or mail headers, and not labelled prose."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from preedit.markup.english import words

_HEADER = re.compile(
    r"(?:From|To|Cc|Bcc|Sender|Received|Subject|Date|Sent|References|Importance|Attachments|Host"
    r"|Accept|Authorization|Cookie|Connection|Server|[A-Z][A-Za-z]*+(?:-[A-Z][A-Za-z]*+)+):(?: |$)"
)
_SETTING = re.compile(r"([a-z_][\w.-]*+|[A-Z][A-Z\d]*+_\w++|[A-Z][a-z]++[A-Z]\w*+) ?:(?: ++(.*))?")
_TECHNICAL_NAME = re.compile(r"[_.]\w|[a-z][A-Z]")
_LITERAL = re.compile(
    r"-?\d[\d.:]*+(?:[A-Za-z%]{1,3})?|[Tt]rue|[Ff]alse|null|\[.*\]|\{.*\}|[~.]*/\S++|\$\S++"
)
# With these people label a remark.
_LABELS = words("""
    edit update ps p.s note tldr pros cons q a re eg e.g question answer me you him her them also
    here this is are says said example before after now then
""")


def are_fields(lines: Sequence[str]) -> list[bool]:
    headers = _in_headers(lines)
    return [a or b for a, b in zip(headers, _in_settings(lines), strict=True)]


def _in_headers(lines: Sequence[str]) -> Iterator[bool]:
    """A subject or a date alone may be a person's label, so a header needs company."""
    for is_header, group in groupby(lines, lambda line: bool(_HEADER.match(line))):
        run = list(group)
        yield from [is_header and len(run) > 1] * len(run)


def _in_settings(lines: Sequence[str]) -> Iterator[bool]:
    for is_setting, group in groupby(map(_setting, lines), bool):
        run = list(group)
        pairs = [pair for pair in run if pair]
        is_terse = all(" " not in value for _, value in pairs) and any(value for _, value in pairs)
        is_sure = (is_terse and len(pairs) > 1) or any(_is_sure(*pair) for pair in pairs)
        yield from [is_setting and is_sure] * len(run)


def _setting(line: str) -> tuple[str, str] | None:
    found = _SETTING.fullmatch(line)
    is_label = not found or found[1].rstrip("0123456789.") in _LABELS
    return (found[1], found[2] or "") if found and not is_label else None


def _is_sure(name: str, value: str) -> bool:
    is_one_word = bool(value) and " " not in value
    return bool(_LITERAL.fullmatch(value) or (is_one_word and _TECHNICAL_NAME.search(name)))
