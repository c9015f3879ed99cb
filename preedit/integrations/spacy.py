"""The editor as a spaCy component. spaCy finds it by an entry point: `nlp.add_pipe("preedit")`."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from preedit.errors import PreeditError


class Component:
    def __init__(self, nlp: Language, replace: bool, options: dict[str, Any]) -> None:
        # spaCy imports this module whenever it loads any pipeline.
        from preedit.editor import Editor

        self._nlp = nlp
        self._replaces = replace
        options = {"language": nlp.lang, **options}
        self.editor = Editor(**options)
        for name in ("original", "preedited", "edits"):
            if not Doc.has_extension(name):
                Doc.set_extension(name, default=None)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        docs, ahead = tee(docs)
        results = self.editor.edit_many(doc.text for doc in ahead)
        for doc, result in zip(docs, results, strict=True):
            if self._replaces:
                doc = self._in_place_of(doc, result.text)
            doc._.original, doc._.preedited = result.original, result.text
            doc._.edits = [edit.to_dict() for edit in result.edits]
            yield doc

    def _in_place_of(self, doc: Any, text: str) -> Doc:
        if doc.tensor.size or any(
            map(doc.has_annotation, ("TAG", "DEP", "ENT_IOB")) if doc else ()
        ):
            raise PreeditError(
                "the edited text would lose the annotations of earlier components. Add preedit "
                'with first=True, or with config={"replace": False}.'
            )
        edited: Any = self._nlp.make_doc(text)
        edited.user_data, edited._context = doc.user_data, doc._context  # for `as_tuples`
        return edited  # type: ignore[no-any-return]


@Language.factory("preedit", default_config={"replace": True, "editor": {}}, retokenizes=True)
def make_component(nlp: Language, name: str, replace: bool, editor: dict[str, Any]) -> Component:
    return Component(nlp, replace, editor)
