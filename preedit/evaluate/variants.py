"""The versions of the sources that an evaluation compares."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from preedit.editor import Editor
from preedit.evaluate.survey import posts_by_rule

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
        self.preedited: list[str] = []
        self._edited = defaultdict[str, list[int]](list)  # by rule: a segment for each of its edits
        for number, result in enumerate(editor.edit_many(sources)):
            self.preedited.append(result.text)
            for rule in (rule for edit in result.edits for rule in set(edit.rules)):
                self._edited[rule].append(number)
        reached = posts_by_rule(editor, sources) if by_rule else {}
        self.rules = [self._of_rule(it, reached.get(it, [])) for it in editor.enabled if by_rule]

    def _of_rule(self, rule: str, reached: Sequence[int]) -> RuleVariants:
        results = self.editor.with_rules(rule).edit_many(self.raw[number] for number in reached)
        alone = {number: it.text for number, it in zip(reached, results, strict=True) if it.edits}
        return RuleVariants(rule, len(self._edited[rule]), alone, self.without({rule}))

    def without(self, rules: Collection[str]) -> Changes:
        touched = sorted({number for rule in rules for number in self._edited[rule]})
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
