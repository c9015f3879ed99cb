"""Try rules on a post, and write one with its results in view."""

from itertools import islice

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import NEEDS_ENGINE, NEEDS_POSTS, Bench, local_path

from preedit.authoring.draft import TEMPLATE, load_draft, matches, save_draft
from preedit.authoring.explain import COLUMNS, analyse, explain
from preedit.authoring.reference import source_of
from preedit.authoring.review import proposals
from preedit.authoring.selftest import check_rule
from preedit.editor import Editor
from preedit.edits import Result
from preedit.engine.compiled import CompiledRule
from preedit.report.model import Table

_SAMPLE = "AFAIK it's gonna fail cuz the cfg is old."
_NEW_RULE = "A new rule"
_MOST_MATCHES_SHOWN = 20
_MOST_SENTENCES_PARSED = 20
_POSTS_SEARCHED_LIVE = 1000


def rules_page(bench: Bench) -> None:
    post_column, rule_column = st.columns(2, gap="large")
    editor = bench.editor
    with rule_column:
        start = st.selectbox("Start from", [_NEW_RULE, *editor.rulebook.rules])
        initial = TEMPLATE if start == _NEW_RULE else source_of(editor.rulebook[start])
        draft = w.live_text("Rule", f"draft {start}", initial, rows=11, is_code=True)
        with w.showing_errors():
            editor = load_draft(editor, draft)
            _examples(editor)
        _saving(bench, draft)
    with post_column, w.showing_errors():
        result = editor.edit(w.live_text("Post", "post", _SAMPLE, rows=4))
        w.show_edits(result.original, result.edits)
        w.notice(result.text, "plain")
        _translations(bench, result)
        _parse(result.original, editor.for_post(result.original))
    # Last, because it is the slowest.
    with rule_column, w.showing_errors():
        if editor.rulebook.drafted:
            _matches(bench, editor)


def _examples(editor: Editor) -> None:
    for rule in editor.rulebook.drafted.values():
        verdict = check_rule(rule, editor.protector)
        total = len(rule.examples) + len(rule.keeps)
        lines = [f"{rule.id}: {total - len(verdict.failures)} of {total} examples pass"]
        lines += [f"{failure.text!r} {failure.problem}" for failure in verdict.failures]
        lines += [f"No example needs this {part.kind}: {part.text}" for part in verdict.idle]
        w.notice("\n".join(lines), "bad" if verdict.failures else "good")


def _saving(bench: Bench, draft: str) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Save as", "my-rules.yaml")
        overwrite = st.checkbox("Replace the file")
        is_asked = st.button("Save rule")
    if is_asked:
        with w.showing_errors():
            saved = save_draft(bench.editor, draft, local_path(name), overwrite=overwrite)
            w.notice(f"Saved {', '.join(saved)}. Use it with --rules {name}")


def _translations(bench: Bench, result: Result) -> None:
    if not bench.translator:
        st.caption(NEEDS_ENGINE)
    elif st.button("Translate both versions"):
        with w.showing_errors(), st.spinner("Translating"):
            texts = [result.original, result.text]
            before, after = bench.translator.translate_many(texts, markup=bench.editor.markup)
            w.show(Table(["Original", "Pre-edited"], [[before, after]], is_prose=True))


def _parse(post: str, editor: Editor) -> None:
    drafts = [CompiledRule(rule) for rule in editor.rulebook.drafted.values()]
    analyses = analyse(post, editor.markup, editor.rulebook.language, editor.protector)
    for number, analysis in enumerate(analyses[:_MOST_SENTENCES_PARSED], start=1):
        with st.expander(f"Parse of sentence {number}", expanded=number == 1):
            findings = (f"{d.rule.id}: {f.message}" for d in drafts for f in explain(d, analysis))
            w.show(*findings, Table(COLUMNS, [*analysis.rows()], is_prose=True))


def _matches(bench: Bench, editor: Editor) -> None:
    posts = bench.posts()
    if not posts:
        st.caption(NEEDS_POSTS)
        return
    texts = posts.texts
    if len(texts) > _POSTS_SEARCHED_LIVE and not st.toggle(f"Search all {len(texts):,} posts"):
        texts = texts[:_POSTS_SEARCHED_LIVE]
    with st.spinner("Searching"):
        found = list(matches(editor, texts, posts.markup))
    w.show(f"Changes {len(found):,} of {len(texts):,} posts in {posts.name}.")
    for proposal in islice((p for r in found for p in proposals(r)), _MOST_MATCHES_SHOWN):
        text, edit = proposal.excerpt()
        w.show_edits(text, [edit])
