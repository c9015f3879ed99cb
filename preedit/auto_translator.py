"""Translates each post from the language that it is in."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from preedit.auto_editor import by_language
from preedit.editor import AUTO, Editor
from preedit.errors import PostError, PreeditError
from preedit.lang.codes import base_of, check_language, is_same_language
from preedit.lang.guess import with_script
from preedit.lang.language import language_codes
from preedit.lang.post_language import language_of
from preedit.run.batches import run_batches
from preedit.translate import Translation, Translator
from preedit.translate.glossary import read_glossary


class AutoTranslator(Translator):
    """Takes the arguments of `Translator` but `source`, and opens the engine once per language.

    A post that is in the target language already comes back as it is. One in a language for which
    the engine cannot be opened gives a PostError with the reason.
    """

    def __init__(
        self,
        engine: str | None = None,
        *,
        target: str,
        glossary: str | Path | None = None,
        copied: Editor | None = None,
        **options: Any,
    ) -> None:
        check_language(target)
        self.source, self.target = AUTO, target
        self.glossary = _all_terms(Path(glossary), target) if glossary else {}
        self._open = partial(Translator, engine, target=target, glossary=glossary, **options)
        self._copiers = copied.by_language() if copied else {}
        self._opened: dict[str, Translator | PostError] = {}
        self.memory = _Total(self._opened)  # type: ignore[assignment]

    @property
    def signature(self) -> str:
        """Of the engines that have been opened so far."""
        opened = (it for _, it in sorted(self._opened.items()) if isinstance(it, Translator))
        return " and ".join(it.signature for it in opened) or f"{AUTO}-{self.target}"

    def reversed(self, engine: str | None) -> Translator:
        raise PreeditError("there is no one language to translate back into. Name it with --lang.")

    def try_many(
        self, texts: Iterable[str], *, markup: str = "auto"
    ) -> Iterator[Translation | PostError]:
        translate = partial(self._translate_from, markup)
        job = partial(by_language, markup=markup, job=translate, tell=_source_of)
        return run_batches(job, texts, workers=1)

    def open_for(self, texts: Iterable[str], markup: str = "auto") -> None:
        """Opens the engines that these posts need, so that the signature is complete."""
        for source in {_source_of(text, markup) for text in texts}:
            if not is_same_language(source, self.target):
                self._from(source)

    def _from(self, source: str) -> Translator | PostError:
        if source not in self._opened:
            try:
                self._opened[source] = self._open(source=source, copied=self._copiers.get(source))
            except PreeditError as error:
                self._opened[source] = PostError(f"cannot translate from '{source}': {error}")
        return self._opened[source]

    def _translate_from(
        self, markup: str, source: str, texts: list[str]
    ) -> Sequence[Translation | PostError]:
        if is_same_language(source, self.target):
            return [*map(Translation, texts)]
        if isinstance(opened := self._from(source), Translator):
            return list(opened.try_many(texts, markup=markup))
        return [opened if text.strip() else Translation(text) for text in texts]


def _source_of(text: str, markup: str) -> str:
    return with_script(language_of(text, markup), text)


class _Total:
    """Stands in for a translator's memory, of which callers read only the count."""

    def __init__(self, opened: dict[str, Translator | PostError]) -> None:
        self._opened = opened

    @property
    def sent(self) -> int:
        return sum(it.memory.sent for it in self._opened.values() if isinstance(it, Translator))


def _all_terms(path: Path, target: str) -> dict[str, str]:
    """Of each language that has rules and a column in the glossary, which must be at least one."""
    terms: dict[str, str] = {}
    errors = []
    sources = [code for code in language_codes() if code != base_of(target)]
    for source in sources:
        try:
            terms |= read_glossary(path, source, target)
        except PreeditError as error:
            errors.append(error)
    if len(errors) == len(sources):
        raise errors[0]
    return terms
