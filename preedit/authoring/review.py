"""Deciding on a corpus's changes. Each decision is saved at once, and can be undone."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from preedit.authoring.changes import Change, Found, Sorter
from preedit.authoring.survey import IsStale
from preedit.authoring.workspace import Workspace
from preedit.dsl.site_rules import SPELLINGS
from preedit.editor import as_list
from preedit.edits import Edit
from preedit.errors import PostError, PreeditError
from preedit.pipeline import Pipeline


class Decision(NamedTuple):
    about: str
    undo: Callable[[], object]


class Review:
    """Each method that decides gives the `Decision`, with which to undo it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._gathered_from: object = None
        self._changes: list[Change] = []
        self._failures: list[str] = []

    def changes(self) -> list[Change]:
        """Of the posts that are edited so far, the most pressing first."""
        self._gather()
        return self._changes

    def find(self, key: str | None) -> tuple[Change, Change] | None:
        """A change or a part of one, and the whole."""
        for change in self.changes() if key else ():
            if change.key == key:
                return change, change
            for kind in change.kinds:
                if kind.key == key:
                    return change.part(kind), change
        return None

    def failures(self) -> list[str]:
        self._gather()
        return self._failures

    def _gather(self) -> None:
        survey = self._workspace.survey
        if not survey:
            self._changes, self._failures = [], []
        elif (state := (survey, survey.done)) != self._gathered_from:
            books = (editor.rulebook for editor in survey.editor.by_language().values())
            sorter = Sorter(rule for book in books for rule in book.rules.values())
            outcomes = sorted(survey.so_far().items())
            self._changes = sorter.changes(
                Found(survey.posts[number], edit)
                for number, edits in outcomes
                if isinstance(edits, tuple)
                for edit in edits
            )
            self._failures = [
                f"{survey.posts[number].place}: {error}"
                for number, error in outcomes
                if isinstance(error, PostError)
            ]
            self._gathered_from = state

    def accept(self, change: Change) -> Decision:
        states = dict.fromkeys((kind.key for kind in change.kinds), True)
        return self._store(f"Accepted {change.title}", states, change.rule)

    def decide(self, found: Found, is_accepted: bool | None) -> Decision:
        """For one edit in one post. None takes the decision back."""
        verb = {True: "Accepted", False: "Rejected", None: "Reopened"}[is_accepted]
        own, *others = found.keys
        states = {own: is_accepted, **dict.fromkeys(others)}
        return self._store(f"{verb} one edit", states, *found.edit.rules)

    def never_change(self, word: str) -> Decision:
        word = _one_line(word).lower()
        with self._workspace.changing(is_stale=_holding(word)) as project:
            earlier = project.write_as(word, None) if word in project.spellings() else None
            is_new = project.add("words", word)

        def undo() -> None:
            with self._workspace.changing(is_stale=_holding(word)) as project:
                if is_new:
                    project.remove("words", word)
                if earlier is not None:
                    project.write_as(word, earlier)

        return Decision(_never(word), undo)

    def write_as(self, word: str, new: str) -> Decision:
        word, new = _one_line(word).lower(), _one_line(new)
        earlier = self._respell(word, new)
        return Decision(_always(word, new), partial(self._respell, word, earlier))

    def switch_off(self, rule: str) -> Decision:
        options = self._workspace.options
        if rule in (*as_list(options.only), *as_list(options.enable)):
            raise PreeditError(
                f"'{rule}' was switched on when the workbench was started, which overrides the "
                "project. Start it again without naming this rule."
            )
        with self._workspace.changing(
            is_stale=lambda text, edits: any(rule in edit.rules for edit in edits)
        ) as project:
            project.add("disable", rule)
        return Decision(_off(rule), partial(self._unlist, "disable", rule))

    def standing(self) -> Iterator[Decision]:
        """Those that hold now, whenever and however they were made."""
        project, decided = self._workspace.project, self._workspace.decisions.read()
        for word in reversed(project.listed("words")):
            yield Decision(_never(word), partial(self._unlist, "words", word, _holding(word)))
        for word, new in reversed(project.spellings().items()):
            yield Decision(_always(word, new), partial(self._respell, word, None))
        for rule in reversed(project.listed("disable")):
            yield Decision(_off(rule), partial(self._unlist, "disable", rule))
        for change in self.changes():
            if keys := [kind.key for kind in change.kinds if kind.key in decided]:
                reopen = partial(self._workspace.decisions.write, dict.fromkeys(keys))
                yield Decision(f"Accepted {change.title}", reopen)

    def with_accepted_only(self) -> Pipeline:
        """A pipeline that also leaves out the undecided edits. It waits for the last post."""
        while (survey := self._workspace.survey) and survey.done < len(survey.posts):
            survey.wait()
        decided = self._workspace.decisions.read()
        unwanted = {
            key
            for change in self.changes()
            for kind, found in change.examples()
            if not found.state(decided, kind.key in decided or kind.rule == SPELLINGS)
            for key in found.keys
        }
        return replace(self._workspace.pipeline, rejected=unwanted)

    def _store(self, about: str, states: Mapping[str, bool | None], *rules: str) -> Decision:
        self._workspace.start_project()
        decisions = self._workspace.decisions
        before = decisions.read()
        decisions.write(states, rules)
        earlier = {key: before.get(key) for key in states}
        return Decision(about, partial(decisions.write, earlier, rules))

    def _respell(self, word: str, new: str | None) -> str | None:
        spellings = self._workspace.project.spellings()
        # A new spelling is itself left alone wherever it stands.
        touched = filter(None, (word, new, spellings.get(word)))
        with self._workspace.changing(is_stale=_holding(*touched)) as project:
            return project.write_as(word, new)

    def _unlist(self, key: str, entry: str, is_stale: IsStale | None = None) -> None:
        with self._workspace.changing(is_stale=is_stale) as project:
            project.remove(key, entry)


def is_settled(change: Change, decided: Mapping[str, bool]) -> bool:
    """By the user's own spelling, as a whole, or edit by edit."""
    return all(
        kind.key in decided
        or kind.rule == SPELLINGS
        or all(found.state(decided) is not None for found in edits)
        for kind, edits in change.kinds.items()
    )


def _holding(*phrases: str) -> IsStale:
    """Markup may stand between a phrase's words, and an apostrophe has several forms."""
    parts = [max(re.split(r"\W", phrase.lower()), key=len) for phrase in phrases]

    def is_stale(text: str, edits: tuple[Edit, ...]) -> bool:
        written = " ".join([text, *(edit.new for edit in edits)]).lower()
        return any(part in written for part in parts)

    return is_stale


def _one_line(text: str) -> str:
    if not text.strip():
        raise PreeditError("type a word first")
    return " ".join(text.split())


def _never(word: str) -> str:
    return f"Never change “{word}”"


def _always(word: str, new: str) -> str:
    return f"Always write “{word}” as “{new}”"


def _off(rule: str) -> str:
    return f"Rule {rule} is off"
