"""From corrected texts to a rule file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from preedit.editor import Editor, Names, as_list
from preedit.errors import PreeditError
from preedit.files.outputs import guarded
from preedit.io.records.atomic import whole_file
from preedit.io.records.model import TEXT_FIELD
from preedit.io.records.posts import Paths, as_paths
from preedit.learn.align import folded
from preedit.learn.corrections import Corrected, read_corrections
from preedit.learn.endings import ending_swaps
from preedit.learn.places import find_places
from preedit.learn.proof import with_examples, without_clashes, without_cycles
from preedit.learn.rulefile import LearnedRule, name_rules, rule_file
from preedit.learn.swaps import Swap, Thresholds, swaps_of
from preedit.pipeline import Pipeline

_HEADING = """\
# Learned by `preedit rules learn` from {texts:,} texts. Delete the rules that you do not want.
# Support counts the places where people made the same change. Precision is their share of all
# the places where the rule applies. Both describe those texts, and the examples quote them.
# The rules for one phrase stand together, and the first that applies wins.
"""


class Learned(NamedTuple):
    rules: list[LearnedRule]
    text: str  # the rule file
    dropped: int  # swaps that the engine could not run
    texts: int

    def __repr__(self) -> str:
        return self.text


def learn_rules(
    pipeline: Pipeline,
    files: Paths,
    output: str | Path | None = None,
    *,
    corrected: Names = (),
    field: str = TEXT_FIELD,
    encoding: str = "utf-8",
    thresholds: Thresholds | None = None,
    overwrite: bool = False,
) -> Learned:
    """What `preedit rules learn` does. Each of `corrected`, a file or a field, is one version."""
    paths, versions = as_paths(files), as_list(corrected)
    if len(pipeline.editor.languages.codes) > 1:
        raise PreeditError("a rule file is for one language. Name it, such as --lang de")
    if len(paths) > 1 and any(Path(name).exists() for name in versions):
        raise PreeditError("a --corrected file goes with one file of originals")
    output = Path(output) if output else None
    with guarded([output] if output else [], [*paths, *map(Path, versions)], pipeline):
        if output and output.suffix not in (".yaml", ".yml"):
            raise PreeditError(f"{output}: a rule file's name ends in .yaml")
        if output and output.exists() and not overwrite:
            raise PreeditError(f"{output} exists. Choose another name, or pass --overwrite.")
        texts = [
            text
            for path in paths
            for version in versions or [""]
            for text in read_corrections(path, version or None, field, encoding)
        ]
        learned = learn(texts, pipeline.editor, thresholds, output.stem if output else "learned")
        if output:
            with whole_file(output) as file:
                file.write(learned.text.encode())
    return learned


def learn(
    texts: Sequence[Corrected],
    editor: Editor | None = None,
    thresholds: Thresholds | None = None,
    prefix: str = "learned",
) -> Learned:
    """`editor` gives the language, the protected terms and the rules to get along with."""
    editor = editor or Editor()
    language = editor.rulebook.language
    thresholds = thresholds or Thresholds()
    changed = {folded(edit.old) for text in texts for edit in text.edits}
    groups = [
        list(swaps_of(old, places, language, thresholds))
        for old, places in find_places(changed, texts, editor).items()
    ]
    swaps = [swap for group in sorted(filter(None, groups), key=_rank) for swap in group]
    endings = list(ending_swaps(swaps, texts, editor, thresholds))
    covered = {pair for ending in endings for pair in ending.words.items()}
    swaps = [swap for swap in swaps if (swap.old, swap.new) not in covered]
    rules = name_rules([*without_cycles(swaps, language), *endings], prefix)
    rules = rules and list(with_examples(rules, editor))
    rules = rules and without_clashes(rules, editor)
    if not rules:
        changes = sum(len(text.edits) for text in texts)
        raise PreeditError(
            f"no rule could be learned. Texts: {len(texts):,}. Changed words and phrases: "
            f"{changes:,}. Add texts, or lower --min-support or --min-precision."
        )
    text = rule_file(rules, language, _HEADING.format(texts=len(texts)))
    return Learned(rules, text, len(swaps) + len(endings) - len(rules), len(texts))


def _rank(group: list[Swap]) -> tuple[int, str]:
    return -sum(len(swap.right) for swap in group), group[0].old
