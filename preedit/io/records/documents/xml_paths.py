"""Runs XPaths on one part of a document at a time, where that gives the same as on the whole."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from lxml import etree

from preedit.io.records.documents import xml_text
from preedit.io.records.documents.xml_scan import Element
from preedit.io.records.model import InvalidPath

# An element with the name of an attribute, the number of a text in its content, or None for itself.
Node = tuple[Element, str | int | None]
_Originals = dict[etree._Element, tuple[Element, int]]  # with its place in its parent's content

_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_PREFIX = re.compile(r"([^\W\d][\w.-]*):(?!:)")
_STEP = re.compile(r"(//?)(@?(?:\*|[\w.:-]+)|text\(\))((?:\[[^][]*\])*)(?=/|$)")
_LOOKS_AROUND = re.compile(r"\.\.|::|\b(?:position|last|id|lang)\s*\(")
_FROM_THE_ROOT = re.compile(r"[\[(,=<>|+\s-]/")


def _namespace(prefix: str) -> str:
    """Names match as the file writes them, so that nobody has to declare a namespace."""
    return "http://www.w3.org/XML/1998/namespace" if prefix == "xml" else f"urn:{quote(prefix)}"


def _qualified(name: str) -> str:
    prefix, _, local = name.rpartition(":")
    return f"{{{_namespace(prefix)}}}{local}" if prefix else name


class _Path:
    def __init__(self, field: str) -> None:
        self.field = field
        bare = _QUOTED.sub("''", field)
        self._namespaces = {prefix: _namespace(prefix) for prefix in _PREFIX.findall(bare)}
        try:
            self.find = etree.XPath(field, namespaces=self._namespaces, regexp=False)
            if not isinstance(self.find(etree.Element("empty")), list):
                raise InvalidPath(f"--field '{field}' must select elements, attributes or texts")
            self._name, self._depth = self._part(bare)
        except (etree.XPathError, ValueError) as error:
            raise self.invalid(error) from None
        self.reads_text = "[" in bare or "(" in bare

    def invalid(self, error: Exception) -> InvalidPath:
        return InvalidPath(
            f"--field '{self.field}' is no XPath 1.0 ({error}). Write it like //row/@Body."
        )

    def _part(self, bare: str) -> tuple[str, int]:
        """The name and least depth of the elements that each hold all that decides a match."""
        steps = _STEP.findall(bare)
        is_plain = "".join(map("".join, steps)) == bare
        if not is_plain or _LOOKS_AROUND.search(bare) or _FROM_THE_ROOT.search(bare):
            return "*", 1
        part = "*", 1
        for depth, (_, name, predicates) in enumerate(steps, start=1):
            if name.startswith(("@", "text(", ".")):
                break
            tests = re.findall(r"\[([^][]*)\]", predicates)
            if any(map(self._is_position, tests)):
                break
            part = name, depth
            if tests:
                break
        return part

    def _is_position(self, predicate: str) -> bool:
        result = etree.Element("empty").xpath(predicate, namespaces=self._namespaces)
        return isinstance(result, float)

    def starts_at(self, element: Element) -> bool:
        return self._name in ("*", element.name) and element.depth >= self._depth


class XmlPaths:
    def __init__(self, fields: Sequence[str]) -> None:
        self._paths = [*map(_Path, fields)]
        self._reads_text = any(path.reads_text for path in self._paths)

    def is_wanted(self, element: Element) -> bool:
        return any(path.starts_at(element) for path in self._paths)

    def matches(self, part: Element) -> dict[Node, str]:
        """Each node within `part`, with the first field that selects it."""
        around = None
        for ancestor in reversed([*part.lineage()][1:]):
            around = _mirrored(ancestor.name, around)
        originals: _Originals = {}
        tree = self._copy(part, 0, around, originals).getroottree()
        found: dict[Node, str] = {}
        for path in self._paths:
            try:
                results: Any = path.find(tree)
            except etree.XPathError as error:
                raise path.invalid(error) from None
            for node in filter(None, (_node(result, originals) for result in results)):
                found.setdefault(node, path.field)
        return found

    def _copy(
        self,
        element: Element,
        index: int,
        parent: "etree._Element | None",
        originals: _Originals,
    ) -> "etree._Element":
        copy = _mirrored(element.name, parent)
        originals[copy] = element, index
        for name, value in element.attributes.items():
            if name.partition(":")[0] != "xmlns":
                copy.set(_qualified(name), value if self._reads_text else "")
        last = None
        for number, item in enumerate(element.content):
            if isinstance(item, Element):
                last = self._copy(item, number, copy, originals)
            elif self._reads_text and (text := xml_text.allowed(xml_text.read(item))):
                if last is None:
                    copy.text = text
                else:
                    last.tail = text
        return copy


def _mirrored(name: str, parent: "etree._Element | None") -> "etree._Element":
    prefix = name.rpartition(":")[0]
    names = {prefix: _namespace(prefix)} if prefix else None
    if parent is None:
        return etree.Element(_qualified(name), nsmap=names)
    return etree.SubElement(parent, _qualified(name), nsmap=names)


def _node(result: Any, originals: _Originals) -> Node | None:
    is_text = isinstance(result, etree._ElementUnicodeResult)
    element, index = originals.get(result.getparent() if is_text else result, (None, 0))
    if not element:
        return None
    if not is_text:
        return element, None
    if result.is_attribute:
        return element, next(it for it in element.attributes if _qualified(it) == result.attrname)
    if result.is_tail and element.parent:
        return element.parent, index + 1
    return element, 0
