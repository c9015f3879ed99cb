"""The one object that the command line, the service, the pages and Python users build."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from preedit.editor import AUTO, Editor, Names, Paths, as_list
from preedit.edits import Edit, Result
from preedit.errors import PreeditError
from preedit.markup.terms import Exact

if TYPE_CHECKING:
    from preedit.translate import Translator
    from preedit.translate.engine import Engine


class Translated(NamedTuple):
    """A post, its pre-edited form, and the translation of that as `text`."""

    original: str
    preedited: str
    text: str
    edits: tuple[Edit, ...] = ()

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    """Rules, languages, terms, glossary and engine. The fields are the options of the commands.

    Nothing is loaded before it is used, so `dataclasses.replace` makes a variant at no cost.

    >>> Pipeline(target="ja").edit("Click on Add.").text
    'Please click on Add.'
    """

    language: str = "en"
    target: str | None = None
    profile: str | Path | None = None
    rules: Paths = ()
    only: Names = ()
    enable: Names = ()
    disable: Names = ()
    protect: Names = ()
    protect_exact: Names = ()  # terms only with these capitals
    terms: str | Path | None = None  # a file of more terms to protect, one a line
    markup: str | None = None  # None: by a file's extension, else auto
    engine: "str | Engine | None" = None  # None: a local model for the language pair
    engine_url: str | None = None
    glossary: str | Path | Mapping[str, str] | None = None
    formality: str | None = None
    beam: int = 1
    whole: bool = False
    cache: bool = True

    @cached_property
    def editor(self) -> Editor:
        """It leaves the glossary's terms, so that the translator still finds slang among them."""
        return self._editor.protecting(self.translator.glossary) if self.glossary else self._editor

    @cached_property
    def translator(self) -> "Translator":
        """Opens the engine. It translates posts as they are given, like `translate --raw`."""
        from preedit.auto_translator import AutoTranslator
        from preedit.translate import Translator

        editor = self._editor
        if not self.target:
            raise PreeditError("name the language to translate into, such as --target de")
        copied = [name for name, action in editor.profile.guidelines.items() if action == "copy"]
        is_auto = editor.language == AUTO
        return (AutoTranslator if is_auto else Translator)(  # type: ignore[no-any-return,operator]
            self.engine,
            **({} if is_auto else {"source": editor.language}),
            target=self.target,
            terms=editor.terms,
            glossary=self.glossary,
            guidelines=editor.profile.guidelines,
            copied=editor.detecting(copied) if copied else None,
            formality=self.formality,
            beam=self.beam,
            url=self.engine_url,
            whole=self.whole,
            cache=self.cache,
        )

    @cached_property
    def _editor(self) -> Editor:
        return Editor(
            language=self.language,
            target=self.target,
            profile=self.profile,
            rules=self.rules,
            only=self.only,
            enable=self.enable,
            disable=self.disable,
            protect=[
                *as_list(self.protect),
                *map(Exact, as_list(self.protect_exact)),
                *(_lines(Path(self.terms)) if self.terms else ()),
            ],
            markup=self.markup or "auto",
        )

    def edit(self, text: str) -> Result:
        return self.editor.edit(text)

    def edit_many(self, texts: Iterable[str], *, workers: int | None = None) -> Iterator[Result]:
        return self.editor.edit_many(texts, workers=workers)

    def translate(self, text: str) -> Translated:
        """Pre-edits the post and translates it."""
        return next(self.translate_many([text]))

    def translate_many(
        self, texts: Iterable[str], *, workers: int | None = None
    ) -> Iterator[Translated]:
        """Raises PostError for a post that fails or gets no answer, and warns of a partial one."""
        results, ahead = tee(self.edit_many(texts, workers=workers))
        answers = self.translator.translate_many(map(str, ahead), markup=self.editor.markup)
        for result, answer in zip(results, answers, strict=True):
            yield Translated(result.original, result.text, answer, result.edits)


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise PreeditError(f"{path}: not UTF-8. Save the file as UTF-8.") from None
