"""Pre-edits posts, each with the rules of its own language."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from copy import copy
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from preedit.dsl.guidelines import NORMALISE, with_defaults
from preedit.dsl.profiles import DEFAULT, PROJECT_FILE, Profile, default_profile, load_profile
from preedit.dsl.rulebook import Rulebook, rule_files
from preedit.dsl.yamlfile import Node, read_yaml
from preedit.edits import Result
from preedit.engine.main_loop import edit_posts
from preedit.engine.pack import Pack
from preedit.engine.ruleset import RuleSet
from preedit.errors import PostError, suggest
from preedit.io import decisions
from preedit.lang.codes import check_language
from preedit.lang.language import language_codes, load_language
from preedit.markup.document import checked_markup
from preedit.markup.spans import Protector
from preedit.run.batches import run_batches
from preedit.run.routing import Languages, route

if TYPE_CHECKING:
    from preedit.journal import Journal

Names = str | Iterable[str]
Paths = str | Path | Iterable[str | Path]


class _Running(TypedDict, total=False):
    markup: str | None
    workers: int | None
    executor: Executor | None
    journal: "Journal | None"


class Editor:
    """Pre-edits posts. The arguments mirror the options of `preedit apply`.

    It holds a pack for each language. A rule's id stands for the rule of that name in every
    language that has one.

    >>> Editor(target="ja").edit("Click on Add.").text
    'Please click on Add.'
    """

    def __init__(
        self,
        *,
        target: str | None = None,
        profile: str | Path | None = None,
        rules: Paths = (),
        only: Names = (),
        enable: Names = (),
        disable: Names = (),
        markup: str = "auto",
        protect: Names = (),
        language: Names = "en",
    ) -> None:
        if target is not None:
            check_language(target)
        self.markup = checked_markup(markup)
        chosen = load_profile(profile or default_profile(target), target)
        given = _rule_files([rules] if isinstance(rules, str | Path) else rules)
        paths = given | _rule_files(chosen.rule_paths)
        self.rule_paths = list(paths.values())
        self.terms = [*chosen.terms, *as_list(protect)]
        self.languages = Languages(language)
        if not self.languages.is_auto:
            self.languages = Languages(load_language(code).code for code in self.languages.codes)
        roots = {key: read_yaml(path) for key, path in paths.items()}
        # A profile serves every language, so its files for the others are passed over.
        in_use = [None, *self.languages.codes]
        own_files = [it for key, it in roots.items() if key in given or _declared(it) in in_use]
        self._packs = _load_packs(self.languages.codes, own_files, chosen, self.terms)
        self.profile = chosen.for_languages(map(load_language, self._packs))
        self.profile.check_language(self.rulebook.language)
        enabled = self._choose(as_list(only), as_list(enable), as_list(disable))
        self._packs = {code: pack.with_rules(enabled) for code, pack in self._packs.items()}
        self.rejected: frozenset[str] = frozenset()  # keys of the edits that a review turned down
        if (path := Path(chosen.name)).name == PROJECT_FILE:
            self.rejected = decisions.Decisions(path.with_name(decisions.FILE_NAME)).rejected()

    @property
    def language(self) -> str:
        return str(self.languages)

    @property
    def rulebook(self) -> Rulebook:
        """Each id once, from the first language that has it."""
        first, *others = (pack.rulebook for pack in self._packs.values())
        book = copy(first) if others else first
        for other in others:
            book.own, book.drafted = other.own | book.own, other.drafted | book.drafted
            book.built_in = other.built_in | book.built_in
            book.rules = book.rules | {k: v for k, v in other.rules.items() if k not in book.rules}
        return book

    @property
    def enabled(self) -> list[str]:
        are_on = {rule for pack in self._packs.values() for rule in pack.enabled}
        return [rule for rule in self.rulebook.rules if rule in are_on]

    @property
    def ruleset(self) -> RuleSet:
        """Of the first language."""
        return self._packs[self.languages.codes[0]].ruleset

    @property
    def protector(self) -> Protector:
        """Of the first language."""
        return self._packs[self.languages.codes[0]].protector

    def with_rules(self, rules: Names) -> "Editor":
        """The same editor with exactly these rules on. Nothing is read or compiled twice."""
        book = self.rulebook
        ids = {book[rule].id for rule in as_list(rules)}
        return self._with({code: pack.with_rules(ids) for code, pack in self._packs.items()})

    def detecting(self, phenomena: Collection[str]) -> "Editor":
        """An editor whose edits show where these phenomena are, whatever this profile does."""
        book = self.rulebook
        switches = load_profile(DEFAULT).for_languages(map(load_language, self._packs)).switches
        standard = {node.text() for node, is_on in switches if is_on}
        wanted = standard | book.own.keys()
        return self.with_rules(r for r in wanted if book[r].phenomenon in phenomena)

    def protecting(self, terms: Names) -> "Editor":
        """The same editor with more terms that it never edits."""
        terms = as_list(terms)
        return self._with({code: pack.protecting(terms) for code, pack in self._packs.items()})

    def rejecting(self, keys: Iterable[str]) -> "Editor":
        """The same editor that leaves out exactly the edits with these keys."""
        other = copy(self)
        other.rejected = frozenset(keys)
        return other

    def with_draft(self, draft: Node) -> "Editor":
        """With an unsaved rule file switched on too. Its rules replace those with the same id.

        For this process only: the draft does not reach `workers`.
        """
        code = _language_of_file(draft, self.languages.codes)
        other = self._with(self._packs | {code: self._packs[code].with_draft(draft)})
        return other.with_rules(other.enabled) if len(self._packs) > 1 else other

    def by_language(self) -> "dict[str, Editor]":
        """An editor for each language alone."""
        return {code: self._with({code: pack}) for code, pack in self._packs.items()}

    def for_post(self, text: str, markup: str | None = None) -> "Editor":
        """The editor of this post's language. For one that has no rules, it edits nothing."""
        editors, code = self.by_language(), self.languages.of(text, markup or self.markup)
        return editors.get(code) or editors[self.languages.codes[0]].with_rules(())

    def _with(self, packs: dict[str, Pack]) -> "Editor":
        other = copy(self)
        other._packs = packs
        if packs.keys() != self._packs.keys():
            other.languages = Languages(packs)
        return other

    @property
    def signature(self) -> str:
        """Changes whenever the rules that are on, their files, settings or terms do."""
        from importlib.metadata import version

        each = [pack.fingerprint for pack in self._packs.values()] + sorted(self.rejected)
        digest = sha256(" ".join(each).encode()).hexdigest() if each[1:] else each[0]
        return (
            f"profile:{Path(self.profile.name).name}|rules:{len(self.enabled)}"
            f"|hash:{digest[:12]}|version:{version('preedit')}"
        )

    def _choose(self, only: list[str], enable: list[str], disable: list[str]) -> list[str]:
        book = self.rulebook
        is_on = dict.fromkeys(book.own.keys() - book.built_in.keys(), True)
        for node, state in self.profile.switches:
            for name in book.current_ids(node.text()):
                if name not in book.rules:
                    raise node.error(f"unknown rule '{name}'. {suggest(name, book.rules)}")
                is_on[name] = state
        actions = with_defaults(self.profile.guidelines)
        for rule in book.rules.values():
            if actions.get(rule.phenomenon, NORMALISE) != NORMALISE:
                is_on[rule.id] = False
        if only:
            is_on.clear()
        for names, state in ((only, True), (enable, True), (disable, False)):
            is_on |= {book[it].id: state for name in names for it in book.current_ids(name)}
        return [rule for rule in book.rules if is_on.get(rule)]

    def edit(self, text: str, *, markup: str | None = None) -> Result:
        """Raises PostError for a post past a limit, or one on which a rule runs away."""
        return next(self.edit_many([text], markup=markup))

    def edit_many(self, texts: Iterable[str], **how: Unpack[_Running]) -> Iterator[Result]:
        """Results in order, made as they are read. Much faster than `edit` in a loop.

        It takes `markup`, `workers`, `executor` and `journal`, as `try_many` does.
        """
        for outcome in self.try_many(texts, **how):
            if isinstance(outcome, PostError):
                raise outcome
            yield outcome

    def try_many(
        self,
        texts: Iterable[str],
        *,
        markup: str | None = None,
        workers: int | None = None,
        executor: Executor | None = None,
        journal: "Journal | None" = None,
    ) -> Iterator[Result | PostError]:
        """Like `edit_many`, but a post that fails gives its error and the rest go on."""
        markup = checked_markup(markup or self.markup)
        finished = journal.edits_by(f"{self.signature}|{markup}") if journal else None
        return run_batches(partial(self._edit_batch, markup), texts, workers, executor, finished)

    def _edit_batch(self, markup: str, texts: Sequence[str]) -> list[Result | PostError]:
        def edit(code: str, posts: list[str]) -> Sequence[Result | PostError]:
            if pack := self._packs.get(code):
                return edit_posts(posts, pack.ruleset, pack.protector, markup)
            return [Result(post, post) for post in posts]

        return [
            decisions.without(outcome, self.rejected) if isinstance(outcome, Result) else outcome
            for outcome in route(texts, (self.languages.of(text, markup) for text in texts), edit)
        ]


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _load_packs(
    codes: list[str], own_files: list[Node], profile: Profile, terms: list[str]
) -> dict[str, Pack]:
    """Each language gets its files and the settings that it declares. The first gets the rest."""
    files = {c: [it for it in own_files if _language_of_file(it, codes) == c] for c in codes}
    declared: dict[str, set[str]] = {code: set() for code in codes}
    for code in codes if profile.settings and len(codes) > 1 else ():
        rules = Rulebook(load_language(code), files[code]).rules.values()
        declared[code] = {name for it in rules for s in it.scope.chain() for name in s.settings}
    declared[codes[0]] |= set(profile.settings).difference(*declared.values())
    packs = {}
    for code in codes:
        settings = {k: v for k, v in profile.settings.items() if k in declared[code]}
        own = replace(profile, settings=settings).for_languages([load_language(code)])
        packs[code] = Pack.load(code, files[code], own, terms)
    return packs


def _rule_files(paths: Iterable[str | Path]) -> dict[Path, Path]:
    """By where they really are, so that none is read twice."""
    return {file.resolve(): file for path in paths for file in rule_files(Path(path))}


def _language_of_file(rule_file: Node, codes: list[str]) -> str:
    """The first language takes a file that names none, and refuses one for another language."""
    code = _declared(rule_file)
    return code if code and code in codes else codes[0]


def _declared(rule_file: Node) -> str | None:
    fields = rule_file.value
    if not isinstance(fields, dict) or "language" not in fields:
        return None
    _, code = fields["language"]
    if code.text() not in language_codes():
        raise code.error(f"there are no rules for it. {suggest(code.text(), language_codes())}")
    return code.text()
