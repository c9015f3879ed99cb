"""The pairs that a study can draw from: pre-edited posts, or a table of ready translations."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from preedit.authoring.rule_text import source_of
from preedit.editor import Editor
from preedit.edits import Edit, Result, replay
from preedit.errors import PostError
from preedit.io.records.read import Input
from preedit.lang.splitter import split_sentences
from preedit.markup import markers
from preedit.markup.document import Document
from preedit.study.columns import read_rows
from preedit.study.model import MAX_TEXT_LENGTH, Pair, StudyError, well_formed
from preedit.study.posts import origin, post_rows
from preedit.translate import Translator


@dataclass
class Pool:
    pairs: list[Pair] = field(default_factory=list)
    provenance: dict[str, Any] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)  # by reason
    rules: Sequence[str] = ()  # that were on, whether or not they fired
    # Fills in the translations, or leaves them empty. Only pairs that are drawn are passed to it.
    translate: Callable[[Sequence[Pair]], None] = lambda pairs: None

    def __post_init__(self) -> None:
        self._seen: set[tuple[object, ...]] = set()

    def add(self, pair: Pair) -> None:
        texts = (pair.source, pair.edited, pair.original, pair.preedited)
        if max(map(len, texts)) > MAX_TEXT_LENGTH:
            self.left_out[f"longer than {MAX_TEXT_LENGTH:,} characters"] += 1
        elif (key := (*texts, pair.rules)) in self._seen:
            self.left_out["repeated"] += 1
        else:
            self._seen.add(key)
            self.pairs.append(pair)


def pool_from_table(source: Input, columns: Mapping[str, str] = {}, engine: str = "") -> Pool:
    """`engine` names what made the translations, for the record."""
    pool = Pool(provenance={"file": source.path.name, "engine": engine})
    required, optional = (
        ("source", "original", "preedited"),
        ("rules", "post", "reference", "edited"),
    )
    for number, row in enumerate(read_rows(source, required, optional, columns), start=1):
        text = {role: cell.replace("\r\n", "\n").strip() for role, cell in row.cells.items()}
        if not all(text[role] for role in required):
            pool.left_out["with an empty source or translation"] += 1
            continue
        post = row.name("post") or f"row {number}"
        translations = text["original"], text["preedited"], text["reference"]
        pool.add(Pair(text["source"], post, row.rules(), text["edited"], *translations, row.gains))
    if not pool.pairs:
        raise StudyError(f"{source.name}: no row has a source and two translations")
    return pool


def pool_from_posts(
    source: Input | Sequence[Input],
    editor: Editor,
    translator: Translator | None,
    *,
    screen: bool = False,
    columns: Mapping[str, str] = {},
    on_progress: Callable[[int], None] = lambda posts: None,
) -> Pool:
    """Sentences on which a rule fired. Posts with a reference translation stay whole."""
    sources = [source] if isinstance(source, Input) else source
    posts, markup = _read_posts(sources, columns), editor.markup
    if markup == "auto" and len({it.markup for it in sources}) == 1:
        markup = sources[0].markup
    pool = Pool(provenance=_provenance(origin(sources), editor, translator), rules=editor.enabled)
    if translator:
        pool.translate = lambda pairs: _translate(pairs, translator, markup)
    variants = [editor.with_rules(rule) for rule in editor.enabled] if screen else [editor]
    for round_number, variant in enumerate(variants):
        outcomes = variant.try_many((post.source for post in posts), markup=markup)
        for number, (post, outcome) in enumerate(zip(posts, outcomes, strict=True), start=1):
            on_progress(round_number * len(posts) + number)
            if isinstance(outcome, PostError):
                pool.left_out[f"not edited ({outcome})"] += 1
            elif outcome.edits:
                for part in [outcome] if post.reference else _sentences(outcome, editor, markup):
                    rules = tuple(sorted({rule for edit in part.edits for rule in edit.rules}))
                    before, after = part.original.strip(), part.text.strip()
                    if before and after:
                        pool.add(replace(post, source=before, edited=after, rules=rules, gains={}))
    if not pool.pairs:
        raise StudyError(
            f"{origin(sources)}: no rule fired on these {len(posts):,} posts, so there is nothing "
            "to compare. Try more posts or another --profile."
        )
    return pool


def _read_posts(sources: Sequence[Input], columns: Mapping[str, str]) -> list[Pair]:
    unit = "line" if sources[0].format == "text" else "row"
    rows = enumerate(post_rows(sources, ["post", "reference"], columns), start=1)
    return [
        Pair(
            row.cells["text"],
            row.name("post") or f"{unit} {number}",
            reference=row.cells["reference"].strip(),
        )
        for number, row in rows
    ]


def _provenance(file: str, editor: Editor, translator: Translator | None) -> dict[str, Any]:
    return {
        "file": file,
        "engine": translator.signature if translator else "",
        "editor": editor.signature,
        "language": editor.language,
        "rules": {rule: source_of(editor.rulebook[rule]) for rule in editor.enabled},
        "rule_files": [str(path.resolve()) for path in editor.rule_paths],
        "settings": {name: value.number() for name, value in editor.profile.settings.items()},
        "terms": editor.terms,
        "guidelines": dict(editor.profile.guidelines),
    }


def _translate(pairs: Sequence[Pair], translator: Translator, markup: str) -> None:
    texts = [text for pair in pairs for text in (pair.source, pair.edited)]
    translations = [
        "" if isinstance(outcome, PostError) or outcome.untranslated else well_formed(outcome.text)
        for outcome in translator.try_many(texts, markup=markup)
    ]
    for pair, original, preedited in zip(pairs, translations[::2], translations[1::2], strict=True):
        pair.original, pair.preedited = original.strip(), preedited.strip()


def _sentences(result: Result, editor: Editor, markup: str) -> Iterator[Result]:
    """The edited sentences of a post. Those that one edit touches stay together."""
    spans: list[tuple[int, int, Edit | None]] = [(e.start, e.end, e) for e in result.edits]
    editor = editor.for_post(result.original, markup)
    document, language = Document(result.original, markup), editor.rulebook.language
    for block in document.blocks:
        text = editor.protector.hide(block.text)
        for start, end in split_sentences(text, language):
            start = end - len(text[start:end].lstrip(f" \t{markers.BREAKS}"))
            spans.append((block.source_offset(start), block.source_offset(end), None))
    groups: list[tuple[int, int, list[Edit]]] = []
    for start, end, edit in sorted(spans, key=lambda span: span[:2]):
        edits = [edit] if edit else []
        if groups and start <= groups[-1][1]:
            start, reach, earlier = groups.pop()
            end, edits = max(end, reach), earlier + edits
        groups.append((start, end, edits))
    for start, end, edits in groups:
        if edits:
            text, shifted = result.original[start:end], tuple(e.shifted(-start) for e in edits)
            yield Result(text, replay(text, shifted), shifted)
