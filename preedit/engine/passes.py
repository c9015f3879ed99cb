"""Runs rules over blocks of prose until none has anything left to do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from preedit.edits import Edit, Result
from preedit.engine.context import Prose, sentences_of
from preedit.engine.ruleset import Outcome, RuleSet
from preedit.errors import PostError
from preedit.lang.sentence import Sentence
from preedit.markup import markers
from preedit.markup.terms import OwnWords

MAX_PASSES = 100
_MAX_GROWTH = 50

# Called with a block's text and the edits of one pass over it.
Tracer = Callable[[str, list[Edit]], None]


@dataclass
class _Draft:
    prose: Prose
    result: Result
    # Each earlier text's hash, with the rules that changed it.
    history: dict[int, set[str]] = field(default_factory=dict)

    def advance(self, edits: list[Edit]) -> None:
        self.history[hash(self.result.text)] = {rule for edit in edits for rule in edit.rules}
        self.result = self.result.then(edits)
        passes = list(self.history)
        if hash(self.result.text) in self.history:
            raise self._runaway("undo each other's edits", passes.index(hash(self.result.text)))
        if len(self.result.text) > _MAX_GROWTH * (len(self.prose.text) + 100):
            raise self._runaway("keep making the text longer", -5)
        if len(passes) >= MAX_PASSES:
            raise self._runaway(f"are still editing after {MAX_PASSES} passes", -5)

    def _runaway(self, fault: str, since: int) -> PostError:
        rules = sorted(set().union(*list(self.history.values())[since:]))
        return PostError(
            f"these rules {fault}, a cycle, and were stopped: {', '.join(rules)}. "
            "Add a guard, so that no rule matches the result."
        )


def settle(
    blocks: Iterable[Prose],
    rules: RuleSet,
    trace: Tracer | None = None,
    own_words: OwnWords | None = None,
) -> dict[Prose, Result | PostError]:
    """All blocks move in step, so that the parser gets its sentences in batches."""
    settled: dict[Prose, Result | PostError] = {}
    outcomes: dict[Prose, Outcome] = {}
    drafts = [_Draft(prose, Result(prose.text, prose.text)) for prose in dict.fromkeys(blocks)]
    while drafts:
        splits = [
            sentences_of(draft.prose._replace(text=draft.result.text), rules.language)
            for draft in drafts
        ]
        fresh = dict.fromkeys(s for split in splits for s in split if s not in outcomes)
        sentences = (Sentence(s.text, rules.language, s.role, s.noise, own_words) for s in fresh)
        outcomes.update(zip(fresh, rules.step(sentences), strict=True))
        unsettled = []
        for draft, split in zip(drafts, splits, strict=True):
            try:
                if edits := _edits(split, outcomes):
                    if trace:
                        trace(draft.result.text, edits)
                    draft.advance(edits)
                    unsettled.append(draft)
                else:
                    settled[draft.prose] = draft.result
            except PostError as error:
                settled[draft.prose] = error
        drafts = unsettled
    return settled


def _edits(sentences: list[Prose], outcomes: dict[Prose, Outcome]) -> list[Edit]:
    edits: list[Edit] = []
    offset = 0
    for number, sentence in enumerate(sentences):
        outcome = outcomes[sentence]
        if isinstance(outcome, PostError):
            raise outcome
        for found in outcome:
            if found.edits:
                edits += [edit.shifted(offset) for edit in found.edits]
            elif erasure := _erasure(sentences, number, outcomes, found.rule):
                edits.append(erasure.shifted(offset))
        offset += len(sentence.text)
    return edits


def _erasure(
    sentences: list[Prose], number: int, outcomes: dict[Prose, Outcome], rule: str
) -> Edit | None:
    """A whole sentence may go only where another one keeps its line from becoming empty."""
    text = sentences[number].text
    opening = len(text) - len(text.lstrip(markers.BREAKS))
    if markers.MARKER_RUN.search(text, opening):
        return None
    if number and not opening:
        return Edit(0, len(text), text, "", (rule,))
    if number + 1 == len(sentences) or outcomes[sentences[number + 1]]:
        return None
    following = sentences[number + 1].text
    if not following.startswith(" ") or not following.strip():
        return None
    gone = text[opening:] + following[: len(following) - len(following.lstrip(" "))]
    return Edit(opening, opening + len(gone), gone, "", (rule,))
