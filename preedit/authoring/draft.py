"""A rule that is being written: what it changes in a corpus, and saving it."""

import re
import textwrap
from codecs import BOM_UTF8
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preedit.authoring.audit import GAINED, differences
from preedit.authoring.changes import Found
from preedit.authoring.rule_text import source_of, with_draft
from preedit.authoring.selftest import check_rule
from preedit.authoring.survey import Survey
from preedit.authoring.workspace import Workspace
from preedit.dsl.rulefile import Rule, RuleFile
from preedit.dsl.site_rules import CAPITALS, SPELLINGS
from preedit.dsl.yamlfile import Source, parse_yaml, read_yaml
from preedit.editor import Editor
from preedit.errors import PostError, PreeditError
from preedit.io.records.atomic import whole_file
from preedit.lang.language import Language

TEMPLATE = """\
- id: my-rule
  about: Spells out a word that our users shorten.
  phenomenon: abbreviation
  swap: {cfg: configuration}
  examples: {"Check the cfg.": "Check the configuration."}
"""


def first_draft(rule: Rule | None, language: str | None = None) -> str:
    """A copy of the rule, or else the template."""
    text = source_of(rule) + "\n" if rule else TEMPLATE
    if not language:
        return text
    return f"language: {language}\nrules:\n{textwrap.indent(text, '  ')}"


def load_draft(editor: Editor, text: str) -> Editor:
    """With the draft's rules on. Raises RuleFileError with the place of the first mistake."""
    drafted = editor.with_draft(parse_yaml(Source("draft", text)))
    if not drafted.rulebook.drafted:
        raise PreeditError("the draft holds no rule")
    return drafted


def switched_off(editor: Editor, drafted: Editor) -> list[str]:
    """The draft's copies of rules that are off, which stay off when it is saved."""
    off = editor.rulebook.rules.keys() - editor.enabled
    return [rule for rule in drafted.rulebook.drafted if rule in off]


def drafts_in(drafted: Editor) -> list[tuple[Editor, Rule]]:
    """Each rule of the draft, with the editor of its language."""
    editors = drafted.by_language().values()
    return [(editor, rule) for editor in editors for rule in editor.rulebook.drafted.values()]


@dataclass
class Difference:
    """What a profile does with a draft, against what it does without."""

    posts: int = 0  # that both have edited so far
    changed: int = 0
    gained: list[Found] = field(default_factory=list)
    lost: list[Found] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)  # only with the draft


def compare(current: Survey, drafted: Survey) -> Difference:
    difference, outcomes = Difference(), current.so_far()
    for number, ours in drafted.so_far().items():
        if (theirs := outcomes.get(number)) is None:
            continue
        difference.posts += 1
        post = current.posts[number]
        if isinstance(ours, PostError):
            if not isinstance(theirs, PostError):
                difference.failed.append(f"{post.place}: {ours}")
        elif ours != theirs:
            sides = list(differences(ours, () if isinstance(theirs, PostError) else theirs))
            difference.changed += bool(sides)
            for side, edit in sides:
                (difference.gained if side == GAINED else difference.lost).append(Found(post, edit))
    return difference


def home_of(editor: Editor, rule: Rule) -> Path | None:
    """The user's file that holds a rule of this id and language."""
    saved = editor.by_language()[rule.scope.language.code].rulebook.own.get(rule.id)
    path = Path(saved.node.source.name) if saved else None
    return path if path in editor.rule_paths else None


def save_draft(workspace: Workspace, text: str, path: Path, *, switch_on: bool = False) -> Path:
    """Updates the rules in the file that holds them, or adds them to `path`. Gives the file.

    Only rules that pass their examples are saved, and the project then uses the file.
    """
    editor = workspace.pipeline.editor
    drafted = load_draft(editor, text)
    homes = set()
    for own_editor, rule in drafts_in(drafted):
        if rule.id in (CAPITALS, SPELLINGS):
            raise PreeditError(
                f"'{rule.id}' is made from {workspace.project.path}. Change it there."
            )
        if check_rule(rule, own_editor.protector).failures:
            raise PreeditError(f"not saved: '{rule.id}' fails its own examples")
        homes.add(home_of(editor, rule))
    if len(homes := homes - {None}) > 1:
        raise PreeditError("not saved: these rules live in different files. Save one at a time.")
    path = next(filter(None, homes), path)
    if path.suffix not in (".yaml", ".yml"):
        raise PreeditError("a rule file's name ends in .yaml")
    content = _merged(path, text, rule.scope.language, editor.languages.codes[0])
    with workspace.changing(path) as project:
        with whole_file(path) as file:
            file.write(content)
        if not _is_used(project.profile().rule_paths, path):
            project.add_rule_file(path)
        for rule_id in switched_off(editor, drafted) if switch_on else ():
            project.remove("disable", rule_id)
            project.add("enable", rule_id)
    return path


def _is_used(used: Sequence[Path], path: Path) -> bool:
    return any(path.resolve().is_relative_to(it.resolve()) for it in used)


def _merged(path: Path, draft: str, language: Language, assumed: str) -> bytes:
    """The file keeps its line ends and its byte order mark."""
    content = path.read_bytes() if path.exists() else b""
    if re.search(rb"(?m)^\s*[^#\s]", content.removeprefix(BOM_UTF8)):
        root = read_yaml(path)
        RuleFile(root, language)  # refuses a profile, or a file that names another language
        if language.code != assumed and (
            isinstance(root.value, list) or "language" not in root.value
        ):
            raise PreeditError(f"{path} holds rules for '{assumed}'. Name another file.")
    text = with_draft(content.decode("utf-8-sig").replace("\r\n", "\n"), draft)
    encoding = "utf-8-sig" if content.startswith(BOM_UTF8) else "utf-8"
    return text.replace("\n", "\r\n" if b"\r\n" in content else "\n").encode(encoding)
