"""The library's front door."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from preedit.dsl.guidelines import NORMALISE, with_defaults
from preedit.dsl.profiles import DEFAULT, default_profile, load_profile
from preedit.dsl.rulebook import Rulebook, rule_files
from preedit.dsl.site_rules import site_rules, site_words
from preedit.dsl.yamlfile import Node, parse_yaml, read_yaml
from preedit.edits import Result
from preedit.engine.compiled import CompiledRule
from preedit.engine.garbage import collector_paused
from preedit.engine.posts import edit_posts
from preedit.engine.ruleset import RuleSet
from preedit.errors import PostError, PreeditError, suggest
from preedit.io.resources import RULES
from preedit.lang.codes import check_language
from preedit.lang.language import LANGUAGE_FILE, load_language
from preedit.markup.document import checked_markup
from preedit.markup.spans import Protector
from preedit.markup.terms import OwnWords, is_plain
from preedit.run.batches import run_batches

if TYPE_CHECKING:
    from preedit.journal import Journal

AUTO = "auto"

Names = str | Iterable[str]
Paths = str | Path | Iterable[str | Path]


class Editor:
    """Pre-edits posts. The arguments mirror the options of `preedit apply`.

    >>> Editor(target="ja").edit("Click on Add.").text
    'Please click on Add.'
    """

    def __new__(cls, **options: Any) -> "Editor":
        if options.get("language") == AUTO:
            from preedit.auto_editor import AutoEditor

            return object.__new__(AutoEditor)
        return object.__new__(cls)

    @collector_paused()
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
        language: str = "en",
    ) -> None:
        if target is not None:
            check_language(target)
        self.markup = checked_markup(markup)
        self.profile = load_profile(profile or default_profile(target), target)
        given = [Path(rules)] if isinstance(rules, str | Path) else [*map(Path, rules)]
        paths = [file for path in (*given, *self.profile.rule_paths) for file in rule_files(path)]
        self.rule_paths = list({path.resolve(): path for path in paths}.values())
        self.terms = self._shielded = [*self.profile.terms, *as_list(protect)]
        self._load(language, [*map(read_yaml, self.rule_paths)])
        self.profile.check_language(self.rulebook.language)
        self._switch_on(self._choose(as_list(only), as_list(enable), as_list(disable)))

    def _load(self, language: str, own_files: list[Node]) -> None:
        self._own_sources = [root.source for root in own_files]
        loaded = load_language(language)
        self.language, self.profile = loaded.code, self.profile.for_languages([loaded])
        profile = self.profile
        own_files = own_files + site_rules(profile.name, profile.words, profile.spellings, loaded)
        self.rulebook = Rulebook(loaded, own_files, profile.settings)
        self.protector = self._protector()
        self._compile = cache(lambda rule: CompiledRule(self.rulebook[rule]))

    def _protector(self) -> Protector:
        language, profile = self.rulebook.language, self.profile
        hidden = [term for term in self._shielded if not is_plain(term)]
        words = site_words(profile.words, profile.spellings, language)
        own_words = OwnWords(filter(is_plain, self._shielded), words)
        return Protector(language.prose_shapes, hidden, own_words)

    def _switch_on(self, rules: Collection[str]) -> None:
        self.enabled = [rule for rule in self.rulebook.rules if rule in rules]
        self.ruleset = RuleSet(map(self._compile, self.enabled), self.rulebook.language)

    def __getstate__(self) -> dict[str, Any]:
        """With the text of the user's files, which another machine does not have."""
        kept = ("markup", "profile", "rule_paths", "terms", "_shielded", "_own_sources", "enabled")
        state = {name: getattr(self, name) for name in kept}
        return state | {"language": self.language, "signature": self.signature}

    def __setstate__(self, state: dict[str, Any]) -> None:
        language, signature = state.pop("language"), state.pop("signature")
        self.__dict__.update(state)
        self._load(language, [*map(parse_yaml, self._own_sources)])
        self._switch_on(self.enabled)
        if self.signature != signature:
            raise PreeditError(
                f"a worker has other built-in rules ({self.signature}) than this machine "
                f"({signature}). Install the same release of preedit on both."
            )

    def with_rules(self, rules: Names) -> "Editor":
        """The same editor with exactly these rules on. Nothing is read or compiled twice."""
        other = self._copy()
        other._switch_on({self.rulebook[rule].id for rule in as_list(rules)})
        return other

    def detecting(self, phenomena: Collection[str]) -> "Editor":
        """An editor whose edits show where these phenomena are, whatever this profile does."""
        book = self.rulebook
        languages = (editor.rulebook.language for editor in self.by_language().values())
        switches = load_profile(DEFAULT).for_languages(languages).switches
        standard = {node.text() for node, is_on in switches if is_on}
        wanted = standard | book.own.keys()
        return self.with_rules(r for r in wanted if book[r].phenomenon in phenomena)

    def protecting(self, terms: Names) -> "Editor":
        """The same editor with more terms that it never edits."""
        other = self._copy()
        other._shielded = [*self._shielded, *as_list(terms)]
        other.protector = other._protector()
        return other

    def with_draft(self, draft: Node) -> "Editor":
        """With an unsaved rule file switched on too. Its rules replace those with the same id.

        For this process only: the draft does not reach `workers`.
        """
        other = self._copy()
        other.rulebook = self.rulebook.with_draft(draft)
        other._compile = cache(lambda rule: CompiledRule(other.rulebook[rule]))
        other._switch_on([*self.enabled, *other.rulebook.drafted])
        return other

    def by_language(self) -> "dict[str, Editor]":
        """The editor of each language: several with `auto`, else only this one."""
        return {self.language: self}

    def for_post(self, text: str, markup: str | None = None) -> "Editor":
        """The editor of one language that this post goes to."""
        return self

    def _copy(self) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        return other

    @property
    def signature(self) -> str:
        """Changes whenever the rules that are on, their files, settings or terms do."""
        from importlib.metadata import version

        return (
            f"profile:{Path(self.profile.name).name}|rules:{len(self.enabled)}"
            f"|hash:{self._fingerprint()[:12]}|version:{version('preedit')}"
        )

    def _fingerprint(self) -> str:
        scopes = (scope for rule in self.enabled for scope in self.rulebook[rule].scope.chain())
        files = sorted({scope.text for scope in scopes})
        settings = {name: value.text() for name, value in self.profile.settings.items()}
        language = (RULES / self.rulebook.language.code / LANGUAGE_FILE).read_bytes()
        recipe = self.enabled, files, settings, sorted(self._shielded), self.profile.words, language
        return sha256(repr(recipe).encode()).hexdigest()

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

    def edit_many(
        self,
        texts: Iterable[str],
        *,
        markup: str | None = None,
        workers: int | None = None,
        executor: Executor | None = None,
        journal: "Journal | None" = None,
    ) -> Iterator[Result]:
        """Results in order, made as they are read. Much faster than `edit` in a loop."""
        for outcome in self.try_many(
            texts, markup=markup, workers=workers, executor=executor, journal=journal
        ):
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
        return edit_posts(texts, self.ruleset, self.protector, markup)


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
