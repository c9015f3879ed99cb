"""The segments of an evaluation, and all that runs parallel to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preedit.errors import PreeditError
from preedit.io.parallel import column, column_beside, read_columns
from preedit.io.records.model import TEXT_FIELD

Where = str | Path  # a file, or a field of the sources' own records


@dataclass(frozen=True, repr=False)
class Corpus:
    """Columns of texts, a segment in each row: lists, or the columns of a DataFrame."""

    sources: Sequence[str]
    references: Sequence[Sequence[str]] = ()  # each a full set
    human: Sequence[str] | None = None  # the sources as a person edited them
    # Segments of one post are resampled together, because they are not independent.
    posts: Sequence[str] | None = None
    translations: Mapping[str, Sequence[str]] = field(default_factory=dict)  # ready, by system
    paths: Sequence[Path] = ()  # that it was read from
    left_out: int = 0  # units of a translation memory that lack one of the languages

    def __repr__(self) -> str:
        return f"<Corpus of {len(self.sources):,} segments>"

    def __post_init__(self) -> None:
        size = len(self.sources)

        def checked(name: str, texts: Sequence[str]) -> list[str]:
            if isinstance(texts, str) or not all(isinstance(text, str) for text in texts):
                raise PreeditError(f"{name} must be a list of texts, with no value missing")
            if len(texts) != size:
                raise PreeditError(f"{name}: {len(texts)} segments cannot go with {size}")
            return list(texts)  # a DataFrame's column would be indexed by its labels

        vars(self).update(
            sources=checked("sources", self.sources),
            references=[checked("each set of references", it) for it in self.references],
            human=None if self.human is None else checked("human", self.human),
            posts=None if self.posts is None else checked("posts", [*map(str, self.posts)]),
            translations={name: checked(name, it) for name, it in self.translations.items()},
        )
        if not any(self.sources):
            raise PreeditError("there are no segments to evaluate")

    @classmethod
    def read(
        cls,
        source: str | Path,
        ref: Where | Sequence[Where] = (),
        *,
        human: Where | None = None,
        posts: Where | None = None,
        translations: Mapping[str, Where] = {},
        field: str = TEXT_FIELD,
        encoding: str = "utf-8",
        language: str | None = None,
        target: str | None = None,
    ) -> "Corpus":
        """`language` and `target` choose the sides of a TMX file, which is its own reference."""
        own = column(source, field, encoding, language)
        refs = [ref] if isinstance(ref, Where) else list(ref)
        if own.format == "tmx" and not refs:
            refs = [target or "reference"]
        inputs = [
            own,
            *(column_beside(own, it, field, target) for it in (*refs, *translations.values())),
            *(column_beside(own, it, field, language) for it in (human, posts) if it),
        ]
        read = read_columns(*inputs)
        # A memory has units in other languages too, and they would count as empty texts.
        sides = [texts for texts, it in zip(read, inputs, strict=True) if it.format == "tmx"]
        kept = [number for number in range(len(read[0])) if all(side[number] for side in sides)]
        columns = ([texts[number] for number in kept] for texts in read)
        return cls(
            sources=next(columns),
            references=[next(columns) for _ in refs],
            translations={name: next(columns) for name in translations},
            human=next(columns) if human else None,
            posts=next(columns) if posts else None,
            paths=[it.path for it in inputs],
            left_out=len(read[0]) - len(kept),
        )

    @property
    def post_ids(self) -> list[object]:
        """A segment with no id is a post of its own."""
        ids = self.posts or [""] * len(self.sources)
        return [post.strip() or number for number, post in enumerate(ids)]
