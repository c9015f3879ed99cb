"""Formats that cannot be read. They are refused by name, since as prose they would be damaged."""

import json
import re

_EXPORT = "Put its texts into CSV or JSONL"
_BY_SUFFIX = {
    suffix: advice
    for suffixes, advice in {
        ".xls .xlsm .xlsb .xltx .ods .fods .numbers": "Save it as .xlsx or .csv",
        ".tgz .zip .bz2 .xz .zst .7z .rar .tar": "Unpack it first",
        ".doc .docx .odt .rtf .pdf .pages .epub .ppt .pptx .odp": "Save it as text",
        ".sdlxliff .mqxliff": "Export it as XLIFF, since the tool's own locks would be missed",
        ".tbx": "A termbase is for --glossary",
        ".opml .svg .resx "
        ".po .pot .strings .properties .arb .srt .vtt .ass .yaml .yml .toml .ini .ipynb .tex "
        ".eml .mbox .msg .ics .sql .sqlite .db .parquet .feather .arrow .pkl": _EXPORT,
    }.items()
    for suffix in suffixes.split()
}
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive or an office document. If it is a workbook, name it .xlsx",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file. Save it as .xlsx, with no password",
    b"\x1f\x8b": "gzipped. Give it a name that ends in .gz, or unpack it first",
    b"%PDF-": "a PDF document. Save it as text",
    b"{\\rtf": "an RTF document. Save it as text",
    b"SQLite format 3\0": f"an SQLite database. {_EXPORT}",
}
_XML_ROOTS = {**dict.fromkeys(("rss", "rdf:RDF", "feed"), "xml"), "xliff": "xliff", "tmx": "tmx"}
_XML_ROOT_WITHIN = 10_000
# Declarations, comments and the document type come before the root.
_XML_PIECE = re.compile(r"\s*(?:<!--.*?-->|<[?!][^>]*>|<([\w:.-]+)[\s>])", re.S)
_OTHER_TEXTS = {
    "a gettext catalogue": re.compile(r'(?:#.*\n|\r?\n)*msgid "[^\n]*\n(?:".*\n)*msgstr "'),
    "a file of subtitles": re.compile(r"WEBVTT\s|\d+\r?\n\d\d:\d\d:\d\d,\d+ --> "),
}
_NESTED_JSON = re.compile(r'\s*(?:\[\s*\{\s*"|\{\s*".*?":\s*[\[{])', re.S)
_COLUMN_NAME = re.compile(r"(?:\w[\w .#/()-]{0,40})?")


def unreadable_suffix(suffix: str) -> str | None:
    advice = _BY_SUFFIX.get(suffix)
    return advice and f"{suffix} files are not supported. {advice}."


def unreadable_bytes(start: bytes) -> str | None:
    kinds = (kind for signature, kind in _SIGNATURES.items() if start.startswith(signature))
    return next((f"this is {kind}." for kind in kinds), None)


def not_prose(start: str, field: str, *, is_utf16: bool) -> str | None:
    """Why a file that begins with these lines is no plain text, if it is none."""
    kinds = (kind for kind, pattern in _OTHER_TEXTS.items() if pattern.match(start))
    if kind := next(kinds, None):
        advice = f"this is {kind}, which is not supported. {_EXPORT}."
    elif name := _xml_format(start[:_XML_ROOT_WITHIN]) or _record_format(start, field, is_utf16):
        advice = f"this holds records, not plain text. Pass --format {name}."
    else:
        return None
    return f"{advice} If it is one post, pass --format text."


def _xml_format(start: str) -> str | None:
    position = 0
    while found := _XML_PIECE.match(start, position):
        if root := found[1]:
            is_declared = start.lstrip().startswith("<?xml") and root.lower() != "html"
            return _XML_ROOTS.get(root, "xml" if is_declared else None)
        position = found.end()
    return None


def _record_format(start: str, field: str, is_utf16: bool) -> str | None:
    first, _, rest = start.partition("\n")
    try:
        return "jsonl" if field in json.loads(first).keys() else None  # noqa: SIM118
    except (ValueError, RecursionError, AttributeError):
        pass
    if _is_nested_json(start):
        return "json"
    # Excel's "Unicode text" is UTF-16 with tabs, and may have a title or just one column.
    if is_utf16 and ("\t" in first.strip(" ").removeprefix("\t") or first.strip().lower() == field):
        return "tsv"
    for delimiter in "\t,;":
        names = [name.strip('"') for name in first.rstrip().lower().split(delimiter)]
        is_header = len(names) > 1 and field in names and all(map(_COLUMN_NAME.fullmatch, names))
        if is_header and delimiter in rest:
            return "tsv" if delimiter == "\t" else "csv"
    return None


def _is_nested_json(start: str) -> bool:
    """All of it, as far as it goes: a post may begin with pasted JSON."""
    if not _NESTED_JSON.match(start):
        return False
    try:
        json.loads(start)
    except json.JSONDecodeError as error:
        return not start[error.pos :].strip(", \r\n")
    except (ValueError, RecursionError):
        pass
    return True
