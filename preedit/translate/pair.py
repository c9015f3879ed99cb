"""Translates whole posts from one language into another."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from preedit.dsl.guidelines import TRANSFER, protected_kinds, with_defaults
from preedit.editor import Editor
from preedit.edits import Edit, Result, replay
from preedit.engine.context import Prose
from preedit.engine.passes import settle
from preedit.errors import PostError
from preedit.lang.codes import has_spaces
from preedit.lang.language import nearest_language
from preedit.lang.splitter import split_sentences
from preedit.markup import markers
from preedit.markup.document import Block, Document
from preedit.markup.spans import Protector
from preedit.translate.assemble import assemble
from preedit.translate.engine import Settings
from preedit.translate.memory import Memory
from preedit.translate.parts import Held, Part, PartReader
from preedit.translate.units import Unit


class Translation(NamedTuple):
    text: str
    untranslated: tuple[str, ...] = ()  # prose for which the engine gave nothing; it is kept

    @property
    def gaps(self) -> str:
        """A message, if there are any."""
        return f"left untranslated: {self.untranslated}" if self.untranslated else ""

    def is_unanswered(self, post: str) -> bool:
        """Whether none of the post's prose was translated."""
        return bool(self.untranslated) and self.text == post


class PairTranslator:
    """With `whole`, each post goes to the engine in one piece, unprotected and unchecked.

    What the editor `copied` would change is kept from the engine and copied.
    """

    def __init__(
        self,
        memory: Memory,
        settings: Settings,
        terms: Iterable[str],
        glossary: dict[str, str],
        copied: Editor | None,
        whole: bool,
    ) -> None:
        self.memory, self.engine, self.target = memory, memory.engine, settings.target
        self._language = nearest_language(settings.source)
        self._protector = Protector(self._language.prose_shapes, [*terms, *glossary])
        actions, kinds = with_defaults(settings.guidelines), protected_kinds()
        passed = {kind for name in kinds if actions[name] == TRANSFER for kind in kinds[name]}
        self._reader = PartReader(glossary, self.engine.can_read, passed, self._language)
        self._copied, self._whole = copied, whole
        self.signature = f"{self.engine.signature}|{'whole' if whole else 'split'}"
        self.signature += f"|glossary:{len(glossary)}" * bool(glossary)

    def translate(self, texts: Sequence[str], markup: str) -> list[Translation | PostError]:
        return self._translate_whole(texts) if self._whole else self._translate_batch(markup, texts)

    def _translate_whole(self, texts: Sequence[str]) -> list[Translation | PostError]:
        lines = [" ".join(text.encode(errors="replace").decode().split()) for text in texts]
        answers = {"": "", **self.memory.translate(filter(None, lines))}
        outcomes: list[Translation | PostError] = []
        for text, line in zip(texts, lines, strict=True):
            if isinstance(answer := answers[line], PostError):
                outcomes.append(answer)
            else:
                is_blank = line and not answer
                outcomes.append(Translation(text, (line,)) if is_blank else Translation(answer))
        return outcomes

    def _translate_batch(self, markup: str, texts: Sequence[str]) -> list[Translation | PostError]:
        outcomes: dict[int, Translation | PostError] = {}
        posts: dict[int, tuple[Document, list[list[Unit]]]] = {}
        for number, text in enumerate(texts):
            try:
                document = Document(text, markup)
                posts[number] = document, [self._units(document, b) for b in document.blocks]
            except PostError as error:
                outcomes[number] = error
        active = [(n, unit) for n, (_, blocks) in posts.items() for unit in chain(*blocks)]
        while active := [(n, u) for n, unit in active if n not in outcomes for u in unit.waiting()]:
            answers = self.memory.translate(unit.request.text for _, unit in active if unit.request)
            for number, unit in active:
                assert unit.request
                if isinstance(answer := answers[unit.request.text], PostError):
                    outcomes[number] = answer
                else:
                    unit.receive(answer)
        return [outcomes.get(n) or self._assemble(*posts[n]) for n in range(len(texts))]

    def _shield(self, hidden: str, role: str) -> str:
        prose = Prose(hidden, role)
        found = settle([prose], self._copied.ruleset)[prose] if self._copied else None
        # Single marks and capitals are how the engine finds its way, so they stay with it.
        edits = [
            edit._replace(new=markers.hide("code", len(edit.old)))
            for edit in (found.edits if isinstance(found, Result) else ())
            if len(edit.old.strip()) > 1 and edit.new != edit.old.capitalize()
        ]
        return replay(hidden, edits)

    def _units(self, document: Document, block: Block) -> list[Unit]:
        hidden = self._shield(self._protector.hide(block.text), block.role)
        paragraphs: list[list[list[Part]]] = []
        for start, end in split_sentences(hidden, self._language, in_quotes=True):
            # A line break between two sentences stays between them.
            starts_line = hidden[start:end].lstrip(" " + markers.TAGS).startswith(markers.NEWLINE)
            if starts_line or not paragraphs or not self.engine.uses_context:
                paragraphs.append([])
            paragraphs[-1].append(self._reader.parts(document, block, hidden, start, end))
        return [Unit([*chain(*lines)], lines if len(lines) > 1 else ()) for lines in paragraphs]

    def _hashtag(self, item: Part | Unit) -> Part | Unit:
        """A transferred hashtag is translated as words and joined again."""
        if not (isinstance(item, Held) and item.kind == "hashtag" and item.name):
            return item
        answer = self.memory.translate([item.name])[item.name]
        words = re.findall(r"\w+", answer) if isinstance(answer, str) else []
        joined = "".join(word[0].upper() + word[1:] for word in words)
        return item._replace(source=item.source[0] + joined) if 0 < len(words) <= 10 else item

    def _assemble(self, document: Document, blocks: list[list[Unit]]) -> Translation:
        edits, untranslated = [], []
        for block, units in zip(document.blocks, blocks, strict=True):
            items = [self._hashtag(item) for unit in units for item in unit.result()]
            untranslated += [
                "".join(map(str, u.parts)).strip() for u in items if isinstance(u, Unit)
            ]
            text = assemble(
                (item for item in items if not isinstance(item, Unit)),
                document.escaper(block, 0, len(block.text)),
                has_spaces=has_spaces(self.target),
            )
            edits.append(Edit(block.start, block.source_offset(len(block.text)), "", text, ()))
        return Translation(replay(document.source, edits), tuple(untranslated))
