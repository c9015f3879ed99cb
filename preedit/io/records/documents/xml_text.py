"""Text as XML spells it, and the way back."""

import re
from xml.parsers import expat
from xml.sax.saxutils import quoteattr

from preedit.errors import PostError

ATTRIBUTE = re.compile(r"""(?<=\s)([^\s=]++)\s*+=\s*+("[^"]*+"|'[^']*+')""")
_SPACE = " \t\r\n"
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&apos;": "'"}
_CDATA = r"<!\[CDATA\[(.*?)\]\]>"
_REFERENCE = re.compile("&[^;]*+;")
_SPECIAL = re.compile(rf"&[^;]*+;|{_CDATA}|<!--.*?-->|<\?.*?\?>", re.S)
_LINE_END = re.compile(r"\r\n?")
_FORBIDDEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _referent(reference: str) -> str | None:
    if reference[1] != "#":
        return _ENTITIES.get(reference)
    return chr(int(reference[3:-1], 16) if reference[2] in "xX" else int(reference[2:-1]))


def read(spelling: str, *, in_attribute: bool = False, is_to_edit: bool = False) -> str:
    """With `is_to_edit`, PostError is raised for what `spelt_like` could not put back."""

    def meaning(found: re.Match[str]) -> str:
        whole = found[0]
        text = _ENTITIES.get(whole) or (_referent(whole) if whole[0] == "&" else found[1])
        if text is None and is_to_edit:
            is_entity = whole[0] == "&"
            cause = f"the entity {whole}, which only a DTD explains" if is_entity else "a comment"
            raise PostError(f"the text holds {cause}")
        return text or ""

    spelling = _LINE_END.sub("\n", spelling)
    if in_attribute:
        spelling = spelling.replace("\n", " ").replace("\t", " ")
    return _SPECIAL.sub(meaning, spelling)


def without_layout(text: str) -> tuple[str, str, str]:
    """Splits off a pretty-printer's space around a text, which in Markdown would make it code."""
    core = text.strip(_SPACE)
    start = len(text) - len(text.lstrip(_SPACE))
    if "\n" not in text[:start] and not core.startswith("<![CDATA["):
        return "", text, ""
    return text[:start], core, text[start + len(core) :]


def allowed(text: str, also: str = "") -> str:
    return _FORBIDDEN.sub(lambda found: found[0] if found[0] in also else "\ufffd", text)


def spelt_like(spelling: str, text: str, quote: str = "") -> str:
    """With the references, line ends or CDATA of `spelling`. An attribute has its `quote`."""
    # Some dumps hold characters that XML forbids. Those stay, but no more are added.
    if _FORBIDDEN.search(text):
        text = allowed(text, also=read(spelling))
    line_end = "\r\n" if "\r\n" in spelling else "\n"
    if spelling.startswith("<![CDATA[") and spelling.endswith("]]>") and "\r" not in text:
        return f"<![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]>".replace("\n", line_end)
    spelt = {"&": "&amp;", "<": "&lt;", "\r": "&#xD;", "\n": line_end}
    if ">" not in spelling or "]]>" in text:
        spelt[">"] = "&gt;"
    if quote:
        spelt |= {"\n": "&#xA;", "\t": "&#x9;", quote: f"&#{ord(quote)};"}
    for reference in sorted(set(_REFERENCE.findall(re.sub(_CDATA, "", spelling, flags=re.S)))):
        if character := _referent(reference):
            spelt[character] = reference
    return text.translate(str.maketrans(spelt))


def with_attribute(tag: str, name: str, value: str) -> str:
    """A start tag, with one attribute set and the others as they are."""
    for found in ATTRIBUTE.finditer(tag):
        if found[1] == name:
            return tag[: found.start(2)] + quoteattr(value) + tag[found.end(2) :]
    head = tag.rstrip("/> \t\r\n")
    return f"{head} {name}={quoteattr(value)}{tag[len(head) :]}"


def well_formed(content: str) -> str:
    try:
        expat.ParserCreate().Parse(f"<all>{allowed(content)}</all>", True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise PostError(f"the result would not be valid XML ({cause})") from None
    return content
