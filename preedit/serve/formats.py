"""Which markup a client's text is in. Clients do not always send what they declare."""

import re

_OPENING = re.compile(r"[<\[]([a-z][a-z0-9]*)[\s>\]=]", re.I)
_CLOSING = re.compile(r"[<\[]/([a-z][a-z0-9]*)[>\]]", re.I)
# A second line, an entity, a tag that the text starts inside, a line break, or an image.
_SIGN_OF_HTML = re.compile(r"\n|&#?\w+;|^<[a-z][^<>]*>\S|[^\s(`'\"]<br\b|<img\s[^<>]*src=", re.I)
_SIGN_OF_MARKDOWN = re.compile(r"`[^`]+`|\]\([^()\s]+\)|\*\*[^*\n]+\*\*|^~~~", re.M)


def _has_element(text: str) -> bool:
    return not set(_OPENING.findall(text)).isdisjoint(_CLOSING.findall(text))


def declared_html(text: str) -> str:
    """Posts come as their server rendered them, but Discourse sends titles raw, as HTML too."""
    is_raw = re.search("[<>&]", text) and not (_SIGN_OF_HTML.search(text) or _has_element(text))
    return "plain" if is_raw else "rendered"


def declared_text(texts: list[str]) -> str:
    """The protocol has no name for Markdown or BBCode, so these come as text too."""
    has_markup = any(_SIGN_OF_MARKDOWN.search(text) or _has_element(text) for text in texts)
    return "auto" if has_markup else "plain"
