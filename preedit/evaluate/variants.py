"""The versions of the sources that an evaluation compares."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from preedit.editor import Editor

Changes = dict[int, str]  # the segments that differ, by number


@dataclass(frozen=True)
class RuleVariants:
    rule: str
    edits: int  # that it has a part in, with all other rules on
    alone: Changes  # from the raw sources
    left_out: Changes  # from the fully pre-edited ones


class Variants:
    def __init__(self, editor: Editor, sources: Sequence[str], *, by_rule: bool) -> None:
        self.editor, self.raw = editor, sources
        self._results = list(editor.edit_many(sources))
        self.preedited = [result.text for result in self._results]
        self.rules = [self._of_rule(rule) for rule in editor.enabled] if by_rule else []

    def _of_rule(self, rule: str) -> RuleVariants:
        edits = sum(rule in edit.rules for result in self._results for edit in result.edits)
        alone = enumerate(self.editor.with_rules(rule).edit_many(self.raw))
        return RuleVariants(
            rule, edits, {n: r.text for n, r in alone if r.edits}, self.without({rule})
        )

    def without(self, rules: Collection[str]) -> Changes:
        touched = [
            number
            for number, result in enumerate(self._results)
            if any(rule in rules for edit in result.edits for rule in edit.rules)
        ]
        if not touched:
            return {}
        rest = self.editor.with_rules([rule for rule in self.editor.enabled if rule not in rules])
        texts = zip(touched, rest.edit_many(self.raw[number] for number in touched), strict=True)
        return {number: r.text for number, r in texts if r.text != self.preedited[number]}

    def __iter__(self) -> Iterator[tuple[int, str]]:
        """Every version of every segment."""
        yield from enumerate(self.raw)
        yield from enumerate(self.preedited)
        for rule in self.rules:
            yield from rule.alone.items()
            yield from rule.left_out.items()
