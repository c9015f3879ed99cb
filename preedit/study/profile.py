"""Saves a study's verdicts as a profile."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from preedit.authoring.rule_text import source_of
from preedit.editor import Editor
from preedit.files.saved_profiles import save_profile
from preedit.report.base import Figures
from preedit.study.model import StudyError


def save_verdicts(
    path: Path, figures: Figures, profile: str | None, only_helpful: bool
) -> list[str]:
    verdicts = {rule["rule"]: rule["verdict"] for rule in figures["rules"]}
    if not verdicts:
        raise StudyError("no rated item names a rule, so there are no verdicts to save")
    editor = _recorded_editor(figures["provenance"] or {})
    if editor is None:
        base = Editor(profile=profile)
        editor = base.with_rules([*base.enabled, *verdicts])
    without = [
        rule
        for rule in editor.enabled
        if (verdicts.get(rule) != "helps" if only_helpful else verdicts.get(rule) == "harms")
    ]
    kept = "Only the rules that helped" if only_helpful else "Without the rules that harmed"
    state = "study" if figures["is_finished"] else "unfinished study"
    save_profile(path, editor, without, f"{kept} in the {state} '{figures['title']}'.")
    return without


def _recorded_editor(provenance: Figures) -> Editor | None:
    if "editor" not in provenance:
        return None
    with TemporaryDirectory() as folder:
        profile = Path(folder, "recorded.yaml")
        recorded = {key: provenance[key] for key in ("settings", "guidelines")}
        profile.write_text(yaml.safe_dump(recorded), encoding="utf-8")
        editor = Editor(
            profile=profile,
            rules=provenance["rule_files"],
            only=provenance["rules"],
            protect=provenance["terms"],
            language=provenance["language"],
        )
    for rule, text in provenance["rules"].items():
        if source_of(editor.rulebook[rule]) != text:
            raise StudyError(
                f"the rule '{rule}' has changed since the study was made, so its verdict no longer "
                "applies. `preedit study report --json` shows the rule as it was."
            )
    return editor
