"""The one object that the command line, the service, the pages and Python users build."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from preedit.dsl.guidelines import COPY
from preedit.editor import Editor, Names, Paths, as_list
from preedit.edits import Edit, Result
from preedit.errors import PostError, PreeditError
from preedit.markup.document import MAX_POST_LENGTH
from preedit.markup.terms import Exact

if TYPE_CHECKING:
    from pandas import DataFrame

    from preedit.translate import Translator
    from preedit.translate.engine import Engine
    from preedit.translate.translator import Glossary


class Translated(NamedTuple):
    """A post, its pre-edited form, and the translation of that as `text`."""

    original: str
    preedited: str
    text: str
    edits: tuple[Edit, ...] = ()

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        parts = Result(self.original, self.preedited, self.edits), Result(self.text, self.text)
        return "".join(part._repr_html_() for part in parts)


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
    glossary: "Glossary" = None
    formality: str | None = None
    beam: int = 1
    whole: bool = False
    cache: bool = True
    rejected: Collection[str] | None = None  # keys of edits. None: those beside preedit.yaml

    @cached_property
    def editor(self) -> Editor:
        """It leaves the glossary's terms, so that the translator still finds slang among them."""
        if not self.glossary:
            return self._editor
        from preedit.translate.translator import glossary_terms

        terms = glossary_terms(self.glossary, self._editor.languages, self._named_target())
        return self._editor.protecting(terms)

    @cached_property
    def translator(self) -> "Translator":
        """Opens the engine. It translates posts as they are given, like `translate --raw`."""
        return self.translator_after(self._editor, self._editor.language)

    def translator_after(self, editor: Editor | None, source: str) -> "Translator":
        """For the posts of an editor that is built already, or of a language with no rules."""
        from preedit.translate import Translator

        guidelines = editor.profile.guidelines if editor else {}
        copied = [name for name, action in guidelines.items() if action == COPY]
        return Translator(
            self.engine,
            source=source,
            target=self._named_target(),
            terms=editor.terms if editor else self.protect,
            glossary=self.glossary,
            guidelines=guidelines,
            copied=editor.detecting(copied) if editor and copied else None,
            formality=self.formality,
            beam=self.beam,
            url=self.engine_url,
            whole=self.whole,
            cache=self.cache,
        )

    def _named_target(self) -> str:
        if not self.target:
            raise PreeditError("name the language to translate into, such as --target de")
        return self.target

    @cached_property
    def _editor(self) -> Editor:
        editor = Editor(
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
        return editor if self.rejected is None else editor.rejecting(self.rejected)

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

    def edit_table(self, posts: Iterable[str], *, workers: int | None = None) -> "DataFrame":
        """A row for each post, under a Series' own index. One that fails has an `error`."""
        import pandas as pd

        if isinstance(posts, str | pd.DataFrame):
            raise TypeError('expected several posts, such as a list or table["text"]')
        column = posts if isinstance(posts, pd.Series) else pd.Series(list(posts), dtype=object)
        texts = ["" if pd.isna(text) else text for text in column]  # pandas' empty cells
        rows = [
            (text, text, [], str(it))
            if isinstance(it, PostError)
            else (text, it.text, [edit.to_dict() for edit in it.edits], "")
            for text, it in zip(texts, self.editor.try_many(texts, workers=workers), strict=True)
        ]
        return pd.DataFrame(rows, column.index, ["original", "preedited", "edits", "error"])

    def translate_table(self, posts: Iterable[str], *, workers: int | None = None) -> "DataFrame":
        """As `edit_table`, with `translated`. Prose left untranslated is an `error` too."""
        translator, table = self.translator, self.edit_table(posts, workers=workers)
        # A post on which a rule failed is still translated, but not one that was too long.
        is_refused = (table["error"] != "") & (table["original"].map(len) > MAX_POST_LENGTH)
        edited = table["preedited"].mask(is_refused, "")
        outcomes = [*translator.try_many(edited, markup=self.editor.markup)]
        texts = ["" if isinstance(it, PostError) else it.text for it in outcomes]
        faults = [str(it) if isinstance(it, PostError) else it.gaps for it in outcomes]
        table.insert(2, "translated", texts)
        table["error"] = [new or old for new, old in zip(faults, table["error"], strict=True)]
        return table


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise PreeditError(f"{path}: not UTF-8. Save the file as UTF-8.") from None
