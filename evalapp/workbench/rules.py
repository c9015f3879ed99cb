"""Try rules on a post, and write one with its results in view."""

from functools import partial
from secrets import token_hex

import streamlit as st
from preedit.evalapp import widgets as w
from preedit.evalapp.workbench.bench import NEEDS_ENGINE, NEEDS_POSTS, Bench, local_path
from preedit.evalapp.workbench.jobs import Job, follow
from preedit.evalapp.workbench.marking import show_found, show_parse

from preedit.authoring.draft import (
    compare,
    drafts_in,
    first_draft,
    home_of,
    load_draft,
    save_draft,
    switched_off,
)
from preedit.authoring.explain import analyse, explain
from preedit.authoring.selftest import check_rule
from preedit.authoring.survey import Survey
from preedit.editor import Editor
from preedit.edits import Result
from preedit.engine.compiled import CompiledRule
from preedit.io.decisions import key_of
from preedit.report.model import Table

_SAMPLE = "AFAIK it's gonna fail cuz the cfg is old."
_NEW_RULE = "A new rule"
_MOST_SHOWN = 10
_MOST_SENTENCES_PARSED = 20


def rules_page(bench: Bench) -> None:
    post_column, rule_column = st.columns(2, gap="large")
    current = bench.workspace.pipeline.editor
    running, explained = current, None
    with rule_column:
        draft, is_changed, is_template = _draft(bench, current)
        with w.showing_errors():
            drafted = load_draft(current, draft)
            _examples(drafted)
            off = switched_off(current, drafted)
            switch_on = bool(off) and st.checkbox(
                "This rule is off. Switch it on", key=bench.kept(f"switch on {off}", False)
            )
            if not is_template:
                explained = drafted
                _saving(bench, draft, drafted, switch_on)
            if is_changed or switch_on:
                stays_off = () if switch_on else off
                running = drafted.with_rules(it for it in drafted.enabled if it not in stays_off)
        if saved := st.session_state.pop("saved", None):
            w.notice(saved)
    with post_column, w.showing_errors():
        post = w.live_text("Post", "post", _SAMPLE, rows=4)
        result = running.rejecting(bench.workspace.decisions.rejected()).edit(post)
        w.show_edits(result.original, result.edits)
        w.notice(result.text, "plain")
        _translations(bench, result)
        _parse(post, (explained or current).for_post(post))
    # Last, because it is the slowest.
    with rule_column, w.showing_errors():
        _difference(bench, draft, None if running is current else running)


def _draft(bench: Bench, editor: Editor) -> tuple[str, bool, bool]:
    """Its text, whether the user has changed that, and whether it is the untouched template."""
    editors = editor.by_language()
    code = first = next(iter(editors))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if len(editors) > 1:
            code = st.selectbox("Language", editors, key=bench.kept("language", first), width=110)
        rules, key = editors[code].rulebook.rules, bench.kept(f"start {code}", _NEW_RULE)
        wanted = st.session_state.pop("just saved", st.session_state[key])
        bench.form[key] = st.session_state[key] = wanted if wanted in rules else _NEW_RULE
        start = st.selectbox("Start from", [_NEW_RULE, *rules], key=key)
        built_in = editors[code].rulebook.built_in.get(start)
        begin = partial(first_draft, language=None if code == first == "en" else code)
        initial = begin(rules.get(start))
        st.session_state["draft name"] = name = f"draft {key_of(initial)}"
        st.button("Restore", on_click=partial(_restore, bench, name, None))
        if built_in and built_in is not rules[start]:
            st.button("Built-in text", on_click=partial(_restore, bench, name, begin(built_in)))
    version, shown = bench.form.get(name, ("", None))
    draft = w.live_text("Rule", f"{name} {version}", shown or initial, rows=11, is_code=True)
    is_changed = draft.strip() != initial.strip()
    return draft, is_changed, start == _NEW_RULE and not is_changed


def _restore(bench: Bench, name: str, text: str | None) -> None:
    """The browser keeps what was typed under the box's key, so the box gets a new one."""
    bench.form[name] = token_hex(4), text


def _examples(drafted: Editor) -> None:
    for editor, rule in drafts_in(drafted):
        verdict = check_rule(rule, editor.protector)
        total = len(rule.examples) + len(rule.keeps)
        lines = [f"{rule.id}: {total - len(verdict.failures)} of {total} examples pass"]
        lines += [f"{failure.text!r} {failure.problem}" for failure in verdict.failures]
        lines += [f"No example needs this {part.kind}: {part.text}" for part in verdict.idle]
        w.notice("\n".join(lines), "bad" if verdict.failures else "good")


def _saving(bench: Bench, draft: str, drafted: Editor, switch_on: bool) -> None:
    _, rule = drafts_in(drafted)[0]
    home, code = home_of(bench.workspace.pipeline.editor, rule), rule.scope.language.code
    default = "my-rules.yaml" if code == "en" else f"my-rules-{code}.yaml"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if home:
            name = st.text_input("Save in", str(home), disabled=True)
        else:
            name = st.text_input("Save in", key=bench.kept(f"file {code}", default))
        if not st.button("Save rule", type="primary"):
            return
    with w.showing_errors():
        path = save_draft(bench.workspace, draft, home or local_path(name), switch_on=switch_on)
        st.session_state.saved = f"Saved {', '.join(drafted.rulebook.drafted)} in {path}."
        st.session_state["just saved"] = rule.id
        _restore(bench, st.session_state["draft name"], None)
        st.rerun()


def _translations(bench: Bench, result: Result) -> None:
    if not bench.workspace.options.engine:
        st.caption(NEEDS_ENGINE)
        return
    texts = [result.original, result.text]

    def translate() -> list[str]:
        pipeline = bench.workspace.reviewed
        return [*pipeline.translator.translate_many(texts, markup=pipeline.markup or "auto")]

    job = bench.jobs.get("translation")
    if st.button("Translate both versions") and not (job and job.is_repeated_by(texts)):
        job = bench.jobs["translation"] = Job(texts, translate)
    if job and job.request == texts:
        with bench.showing_errors():
            if both := job.result("Translating", partial(bench.forget, "translation")):
                w.show(Table(["Original", "Pre-edited"], [both], is_prose=True))


def _parse(post: str, editor: Editor) -> None:
    drafts = [CompiledRule(rule) for rule in editor.rulebook.drafted.values()]
    analyses = analyse(post, editor.markup, editor.rulebook.language, editor.protector)
    for number, analysis in enumerate(analyses[:_MOST_SENTENCES_PARSED], start=1):
        findings = [(draft.rule.id, it) for draft in drafts for it in explain(draft, analysis)]
        is_matched = any(finding.is_matched for _, finding in findings)
        with st.expander(f"Parse of sentence {number}", expanded=number == 1 or is_matched):
            w.show(*(f"{rule}: {finding.message}" for rule, finding in findings))
            show_parse(analysis, [finding for _, finding in findings])


def _difference(bench: Bench, draft: str, drafted: Editor | None) -> None:
    current = bench.workspace.survey
    request = drafted and (current, draft, drafted.enabled)
    if bench.trial and bench.trial[0] != request:
        bench.trial[1].stop()
        bench.trial = None
    if not current:
        st.caption(NEEDS_POSTS)
        return
    if not drafted:
        st.caption("Change the rule to see what difference it makes to the posts.")
        return
    _, trial = bench.trial = bench.trial or (request, Survey(drafted, current.posts))
    with st.container():
        follow(trial, current)
    found = compare(current, trial)
    w.notice(
        f"Changes {found.changed:,} of {found.posts:,} posts in {bench.posts().name}. "
        f"Edits gained: {len(found.gained):,}. Edits lost: {len(found.lost):,}. "
        f"Posts failed: {len(found.failed):,}.",
        "bad" if found.failed else "plain",
    )
    if found.failed:
        st.markdown("**Failed**")
        w.notice(bench.in_page_words("\n".join(found.failed[:_MOST_SHOWN])), "bad")
    for title, edits in (("Gained", found.gained), ("Lost", found.lost)):
        if edits:
            with st.container(key=title.lower(), gap="xsmall"):
                st.markdown(f"**{title}**")
                for edit in edits[:_MOST_SHOWN]:
                    show_found(edit)
