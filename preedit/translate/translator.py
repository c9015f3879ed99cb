"""Translates whole posts."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import NamedTuple

from preedit.dsl.guidelines import TRANSFER, protected_kinds, with_defaults
from preedit.editor import Editor
from preedit.edits import Edit, Result, replay
from preedit.engine.context import Prose
from preedit.engine.runner import settle
from preedit.errors import PostError
from preedit.io.cache import cache_folder
from preedit.lang.codes import has_spaces
from preedit.lang.language import nearest_language
from preedit.lang.splitter import split_sentences
from preedit.markup import markers
from preedit.markup.document import Block, Document
from preedit.markup.spans import Protector
from preedit.run.batches import run_batches
from preedit.translate.assemble import assemble
from preedit.translate.engine import Engine, Settings
from preedit.translate.engines import open_engine
from preedit.translate.glossary import glossary_key, path_for, read_glossary
from preedit.translate.memory import Memory
from preedit.translate.parts import Held, Part, PartReader
from preedit.translate.units import Unit

NO_ANSWER = "the engine gave no usable answer"


class Translation(NamedTuple):
    text: str
    untranslated: tuple[str, ...] = ()  # prose for which the engine gave nothing; it is kept

    def is_unanswered(self, post: str) -> bool:
        """Whether none of the post's prose was translated."""
        return bool(self.untranslated) and self.text == post


class Translator:
    """Translates posts as they are given; pre-edit them first with an `Editor`.

    With `whole`, each post goes to the engine in one piece, unprotected and unchecked. What the
    editor `copied` would change is kept from the engine and copied.
    """

    def __init__(
        self,
        engine: str | Engine | None = None,
        *,
        target: str,
        source: str = "en",
        terms: Iterable[str] = (),
        glossary: str | Path | Mapping[str, str] | None = None,
        guidelines: Mapping[str, str] | None = None,
        copied: Editor | None = None,
        formality: str | None = None,
        beam: int = 1,
        url: str | None = None,
        whole: bool = False,
        cache: bool = True,
    ) -> None:
        self.source, self.target = source, target
        if isinstance(glossary, str | Path):
            glossary = read_glossary(path_for(Path(glossary), source, target), source, target)
        self.glossary = {glossary_key(term): text for term, text in (glossary or {}).items()}
        settings = Settings(source, target, url, formality, beam, guidelines or {})
        self.engine = engine if isinstance(engine, Engine) else open_engine(engine, settings)
        self.memory = Memory(self.engine, cache_folder() / "translations.sqlite" if cache else None)
        self._spec, self._url, self._whole, self._caches = engine, url, whole, cache
        self._language = nearest_language(source)
        self._protector = Protector(self._language.prose_shapes, [*terms, *self.glossary])
        actions = with_defaults(guidelines or {})
        kinds = protected_kinds()
        passed = {kind for name in kinds if actions[name] == TRANSFER for kind in kinds[name]}
        self._reader = PartReader(self.glossary, self.engine.can_read, passed, self._language)
        self._copied = copied

    @property
    def signature(self) -> str:
        glossary = f"|glossary:{len(self.glossary)}" * bool(self.glossary)
        return f"{self.engine.signature}|{'whole' if self._whole else 'split'}{glossary}"

    def reversed(self, engine: str | None) -> "Translator":
        """For the way back. The address is kept only if the engine is."""
        url = self._url if engine == self._spec else None
        return Translator(
            engine,
            source=self.target,
            target=self.source,
            url=url,
            cache=self._caches,
            whole=self._whole,
        )

    def translate(self, text: str, *, markup: str = "auto") -> str:
        return next(self.translate_many([text], markup=markup))

    def translate_many(self, texts: Iterable[str], *, markup: str = "auto") -> Iterator[str]:
        """Raises PostError for a post that fails or gets no answer, and warns of a partial one."""
        if isinstance(texts, str):
            raise TypeError("expected several posts, not one string")
        sent, posts = tee(texts)
        for outcome, post in zip(self.try_many(sent, markup=markup), posts, strict=True):
            if isinstance(outcome, PostError):
                raise outcome
            if outcome.is_unanswered(post):
                raise PostError(NO_ANSWER)
            if outcome.untranslated:
                warnings.warn(f"left untranslated: {outcome.untranslated}", stacklevel=2)
            yield outcome.text

    def try_many(
        self, texts: Iterable[str], *, markup: str = "auto"
    ) -> Iterator[Translation | PostError]:
        """A post that fails gives its error and the rest go on."""
        job = self._translate_whole if self._whole else partial(self._translate_batch, markup)
        return run_batches(job, texts, workers=1)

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
