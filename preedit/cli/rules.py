"""`preedit rules`"""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import PATH, editor_options, markup_option, with_pipeline
from preedit.cli.output import columns, say, word_diff

if TYPE_CHECKING:
    from preedit.authoring.selftest import Verdict
    from preedit.dsl.rulefile import Rule
    from preedit.editor import Editor
    from preedit.pipeline import Pipeline


@click.group()
def rules() -> None:
    """List, read, test and debug rules."""


@rules.command("list")
@editor_options
@click.option("--markdown", is_flag=True, help="Print a full reference in Markdown.")
@with_pipeline
def list_rules(pipeline: "Pipeline", markdown: bool) -> None:
    """List every rule, and whether the profile has it on."""
    from preedit.authoring.reference import reference

    editor = pipeline.editor
    editors = editor.by_language()
    if markdown:
        say("\n\n".join(reference(each.rulebook) for each in editors.values()))
        return
    rows = [("language", "rule", editor.profile.name, "phenomenon", "about")] + [
        (code, rule.id, "on" if rule.id in each.enabled else "off", rule.phenomenon, rule.about)
        for code, each in editors.items()
        for rule in each.rulebook.rules.values()
    ]
    say(columns(rows if len(editors) > 1 else [row[1:] for row in rows]))


@rules.command()
@click.argument("rule_id", metavar="ID")
@editor_options
@with_pipeline
def show(pipeline: "Pipeline", rule_id: str) -> None:
    """Show one rule as it is written, ready to copy."""
    from preedit.authoring.reference import profiles_by_rule
    from preedit.authoring.rule_text import source_of

    for editor, rule in _named(pipeline.editor, [rule_id]):
        profiles = profiles_by_rule(editor.rulebook.language).get(rule.id, ["none"])
        say(f"# {rule.place}")
        say(f"# Built-in profiles: {', '.join(profiles)}")
        say(source_of(rule))


def _named(editor: "Editor", rule_ids: Iterable[str]) -> "list[tuple[Editor, Rule]]":
    """The rules with these ids in each language, and that language's editor."""
    known = [editor.rulebook[rule_id].id for rule_id in rule_ids]
    return [
        (each, each.rulebook[rule_id])
        for each in editor.by_language().values()
        for rule_id in known
        if rule_id in each.rulebook.rules
    ]


@rules.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@editor_options
@click.option("--strict", is_flag=True, help="Fail on a branch or guard that no example needs.")
@with_pipeline
def test(pipeline: "Pipeline", paths: tuple[Path, ...], strict: bool) -> None:
    """Run the examples of the rules in PATH, or of the built-in rules."""
    from preedit.authoring.selftest import check_rule
    from preedit.dsl.site_rules import CAPITALS, SPELLINGS
    from preedit.editor import as_list
    from preedit.errors import PreeditError
    from preedit.io.records.posts import as_paths

    editor = replace(pipeline, rules=[*paths, *as_paths(pipeline.rules)]).editor
    book, only = editor.rulebook, as_list(pipeline.only)
    # The rules that a project's words stand for have no examples that a person wrote.
    written = [rule for rule in book.rules if rule not in (CAPITALS, SPELLINGS)]
    chosen = _named(editor, only or written)
    if editor.rule_paths and not only:
        chosen = [(each, rule) for each, rule in chosen if rule.id in each.rulebook.own]
    if not chosen:
        raise PreeditError("there are no rules to test in these files")
    failed = 0
    for each, rule in chosen:
        verdict = check_rule(rule, each.protector)
        _show_verdict(verdict, each)
        failed += bool(verdict.failures or (strict and verdict.idle))
    say(f"{len(chosen) - failed} passed, {failed} failed")
    if failed:
        sys.exit(1)


def _show_verdict(verdict: "Verdict", editor: "Editor") -> None:
    rule = verdict.rule
    for failure in verdict.failures:
        say(f"FAIL {rule.id} ({rule.place}): {failure.text!r} {failure.problem}")
        _show_analysis(failure.text, editor, [rule.id], is_asked=True)
    for part in verdict.idle:
        place = f"{part.node.source.name}:{part.line}"
        say(f"UNUSED {part.kind.upper()} {rule.id} ({place}): no example needs: {part.text}")
    if verdict.idle:
        say("  For each, add a sentence that needs it to `examples` or `keeps`, or remove it.")


@rules.command("try")
@click.argument("text")
@click.option("--rule", "rule_ids", multiple=True, metavar="ID", help="Explain this rule.")
@editor_options
@markup_option
@with_pipeline
def try_text(pipeline: "Pipeline", text: str, rule_ids: tuple[str, ...]) -> None:
    """Show TEXT's tokens and parse, and why rules do or do not fire on it."""
    from preedit.authoring.explain import later_steps
    from preedit.editor import as_list

    editor = replace(pipeline, enable=[*as_list(pipeline.enable), *rule_ids]).editor
    if len(editor.by_language()) > 1:
        code = editor.languages.of(text, editor.markup)
        say(f"Language: {code}" + ", which has no rules" * (code not in editor.by_language()))
        editor = editor.for_post(text)
    asked = [rule for rule in (*rule_ids, *as_list(pipeline.only)) if rule in editor.rulebook.rules]
    result = editor.edit(text)
    _show_analysis(text, editor, asked or editor.enabled, is_asked=bool(asked))
    # A rule may fire only on what an earlier one wrote.
    for step in later_steps(text, editor):
        _show_analysis(step, editor, asked or editor.enabled, is_asked=False, shows_parse=False)
    say(f"Result with profile {editor.profile.name}: {result.text}")
    if result.edits:
        click.echo(f"Edits: {word_diff(result)}")


def _show_analysis(
    text: str, editor: "Editor", rule_ids: list[str], *, is_asked: bool, shows_parse: bool = True
) -> None:
    from preedit.authoring.explain import COLUMNS, analyse, explain
    from preedit.engine.compiled import CompiledRule

    compiled = [CompiledRule(editor.rulebook[rule_id]) for rule_id in rule_ids]
    for analysis in analyse(text, editor.markup, editor.rulebook.language, editor.protector):
        findings = [
            f"  {rule.rule.id}: {finding.message}"
            for rule in compiled
            for finding in explain(rule, analysis)
            if is_asked or finding.is_matched
        ]
        if editor.ruleset.is_foreign(analysis.sentence.text):
            findings = ["  This looks like another language, so no rule runs."]
        if shows_parse:
            shown = None if editor.rulebook.language.pipeline else COLUMNS.index("lemma")
            table = columns([row[:shown] for row in (COLUMNS, *analysis.rows())], "  ")
            say(f"Sentence: {analysis.show()}\nNoise: {analysis.sentence.noise}\n{table}")
        elif findings:
            say(f"After earlier edits: {analysis.show()}")
        if shows_parse or findings:
            say("\n".join([*findings, ""]))
