"""Checks a rule against its own examples."""

from dataclasses import dataclass, field

from preedit.dsl.parts import Part, Parts
from preedit.dsl.program import Program
from preedit.dsl.rulefile import Rule
from preedit.edits import Edit, replay
from preedit.engine.compiled import CompiledRule
from preedit.engine.main_loop import edit_posts
from preedit.engine.ruleset import RuleSet
from preedit.errors import PostError
from preedit.markup.spans import Protector


@dataclass(frozen=True)
class Failure:
    text: str
    problem: str


@dataclass
class Verdict:
    rule: Rule
    failures: list[Failure] = field(default_factory=list)
    idle: list[Part] = field(default_factory=list)  # what no example needs


def check_rule(rule: Rule, protector: Protector) -> Verdict:
    """Each rule is run alone, so its examples hold in any profile."""
    verdict = Verdict(rule)
    wanted = {**rule.examples, **{text: text for text in rule.keeps}}
    results = _run(rule, rule.programs, [*wanted], protector)
    for (text, expected), result in zip(wanted.items(), results, strict=True):
        if isinstance(result, PostError):
            verdict.failures.append(Failure(text, str(result)))
        elif text != expected and _fires_on_own_output(rule, text, protector):
            verdict.failures.append(Failure(text, f"fires on its own output, and gives {result!r}"))
        elif result != expected:
            wish = "must be kept" if text == expected else f"should give {expected!r}"
            outcome = "is unchanged" if result == text else f"gives {result!r}"
            verdict.failures.append(Failure(text, f"{wish}, but {outcome}"))
    if not verdict.failures:
        rule.build(parts := Parts())
        verdict.idle = [
            part
            for part in sorted(parts.seen, key=lambda part: (*part.start[:2], part.start[2] or 0))
            if _run(rule, rule.build(Parts(part)), [*wanted], protector) == results
        ]
    return verdict


def _alone(rule: Rule, programs: list[Program]) -> RuleSet:
    return RuleSet([CompiledRule(rule, programs)], rule.scope.language)


def _run(
    rule: Rule, programs: list[Program], texts: list[str], protector: Protector
) -> list[str | PostError]:
    outcomes = edit_posts(texts, _alone(rule, programs), protector, "auto")
    return [outcome if isinstance(outcome, PostError) else outcome.text for outcome in outcomes]


def _fires_on_own_output(rule: Rule, text: str, protector: Protector) -> bool:
    """Whether a later pass rewrites words that an earlier one wrote."""
    written: dict[str, set[int]] = {}  # by text: where the pass before put new letters
    clashes: list[Edit] = []

    def trace(before: str, edits: list[Edit]) -> None:
        fresh: set[int] = set()
        growth = 0
        for edit in edits:
            if not written.get(before, set()).isdisjoint(range(edit.start, edit.end)):
                clashes.append(edit)
            letters = (at for at, character in enumerate(edit.new) if character.isalnum())
            if edit.new.lower().strip(" .,") not in edit.old.lower():  # more than a repair
                fresh.update(edit.start + growth + at for at in letters)
            growth += len(edit.new) - len(edit.old)
        written[replay(before, edits)] = fresh

    edit_posts([text], _alone(rule, rule.programs), protector, "auto", trace)
    return bool(clashes)
