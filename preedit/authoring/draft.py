"""A rule that is being written: where it fires in a corpus, and saving it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from preedit.authoring.selftest import check_rule
from preedit.dsl.yamlfile import Source, parse_yaml
from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PreeditError
from preedit.io.records.write import whole_file

TEMPLATE = """\
- id: my-rule
  about: Spells out a word that our users shorten.
  phenomenon: abbreviation
  swap: {cfg: configuration}
  examples: {"Check the cfg.": "Check the configuration."}
"""


def load_draft(editor: Editor, text: str) -> Editor:
    """Raises RuleFileError with the line and column of the first mistake."""
    drafted = editor.with_draft(parse_yaml(Source("draft", text)))
    if not drafted.rulebook.drafted:
        raise PreeditError("the draft holds no rule")
    return drafted


def matches(drafted: Editor, texts: Iterable[str], markup: str) -> Iterator[Result]:
    """The posts that the draft changes when it runs alone."""
    outcomes = drafted.with_rules(drafted.rulebook.drafted).try_many(texts, markup=markup)
    return (outcome for outcome in outcomes if isinstance(outcome, Result) and outcome.edits)


def save_draft(editor: Editor, text: str, path: Path, *, overwrite: bool = False) -> Sequence[str]:
    """Saves only rules that pass their examples, and gives their ids."""
    rules = load_draft(editor, text).rulebook.drafted
    for rule in rules.values():
        if check_rule(rule, editor.protector).failures:
            raise PreeditError(f"not saved: '{rule.id}' fails its own examples")
    if path.suffix not in (".yaml", ".yml"):
        raise PreeditError("a rule file's name ends in .yaml")
    if path.exists() and not overwrite:
        raise PreeditError(f"{path} exists. Choose another name, or agree to replace it.")
    with whole_file(path) as file:
        file.write(f"{text.rstrip()}\n".encode())
    return list(rules)
