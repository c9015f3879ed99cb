"""`Editor(language="auto")`: each post goes to the rules of its own language."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import replace
from hashlib import sha256
from typing import TypeVar

from preedit.dsl.rulebook import Rulebook
from preedit.dsl.yamlfile import Node
from preedit.editor import Editor, Names
from preedit.edits import Result
from preedit.errors import PostError, suggest
from preedit.lang.language import language_codes, load_language
from preedit.lang.post_language import assumed_language, language_of

T = TypeVar("T")


def by_language(
    texts: Sequence[str],
    markup: str,
    job: Callable[[str, list[str]], Sequence[T]],
    tell: Callable[[str, str], str] = language_of,
) -> list[T]:
    """Gives `job` each language's posts together, and returns its results in the posts' order."""
    numbers = defaultdict(list)
    for number, text in enumerate(texts):
        numbers[tell(text, markup)].append(number)
    results: dict[int, T] = {}
    for code, group in numbers.items():
        results.update(zip(group, job(code, [texts[n] for n in group]), strict=True))
    return [results[number] for number in range(len(texts))]


class AutoEditor(Editor):
    """A rule's id stands for the rule of that name in every language that has one.

    `rulebook` has each id once. `ruleset` and `protector` are those of the assumed language.
    """

    def _load(self, language: str, own_files: list[Node]) -> None:
        self.language = language
        self._own_sources = [root.source for root in own_files]
        codes = sorted(language_codes(), key=lambda code: code != assumed_language())
        files = {code: [root for root in own_files if _language(root) == code] for code in codes}
        settings = self._settings(files)
        self._editors: dict[str, Editor] = {}
        for code in codes:
            editor = self._editors[code] = object.__new__(Editor)
            editor.__dict__.update(self.__dict__, _editors=None)
            editor.profile = replace(self.profile, settings=settings[code])
            editor._load(code, files[code])
        self.profile = self.profile.for_languages(map(load_language, codes))
        self._gather()

    def _settings(self, files: dict[str, list[Node]]) -> dict[str, dict[str, Node]]:
        """Each language gets those that it declares. The assumed one refuses the unknown ones."""
        given = self.profile.settings
        settings: dict[str, dict[str, Node]] = {code: {} for code in files}
        for code, own_files in files.items() if given else ():
            rules = Rulebook(load_language(code), own_files).rules.values()
            declared = {name for rule in rules for it in rule.scope.chain() for name in it.settings}
            settings[code] = {name: given[name] for name in declared.intersection(given)}
        unknown = set(given).difference(*settings.values())
        settings[assumed_language()] |= {name: given[name] for name in unknown}
        return settings

    def _gather(self) -> None:
        first, *others = self._editors.values()
        self.protector = first.protector
        book = self.rulebook = copy(first.rulebook)
        for other in (editor.rulebook for editor in others):
            book.own, book.drafted = other.own | book.own, other.drafted | book.drafted
            book.rules = book.rules | {k: v for k, v in other.rules.items() if k not in book.rules}

    def _switch_on(self, rules: Collection[str]) -> None:
        self.enabled = [rule for rule in self.rulebook.rules if rule in rules]
        self._editors = {
            code: editor.with_rules(editor.rulebook.rules.keys() & self.enabled)
            for code, editor in self._editors.items()
        }
        self.ruleset = self._editors[assumed_language()].ruleset

    def _with_editors(self, editors: dict[str, Editor]) -> "AutoEditor":
        other = self._copy()
        other._editors = self._editors | editors
        other._gather()
        return other

    def protecting(self, terms: Names) -> Editor:
        terms = [terms] if isinstance(terms, str) else list(terms)
        other = self._with_editors({c: e.protecting(terms) for c, e in self._editors.items()})
        other._shielded = [*self._shielded, *terms]
        return other

    def with_draft(self, draft: Node) -> Editor:
        code = _language(draft)
        other = self._with_editors({code: self._editors[code].with_draft(draft)})
        other._switch_on([*self.enabled, *other.rulebook.drafted])
        return other

    def by_language(self) -> dict[str, Editor]:
        return dict(self._editors)

    def for_post(self, text: str, markup: str | None = None) -> Editor:
        code = language_of(text, markup or self.markup)
        return self._editors.get(code) or self._editors[assumed_language()].with_rules(())

    def _fingerprint(self) -> str:
        each = (editor._fingerprint() for editor in self._editors.values())
        return sha256(" ".join(each).encode()).hexdigest()

    def _edit_batch(self, markup: str, texts: Sequence[str]) -> list[Result | PostError]:
        def edit(code: str, posts: list[str]) -> Sequence[Result | PostError]:
            if code in self._editors:
                return self._editors[code]._edit_batch(markup, posts)
            return [Result(post, post) for post in posts]

        return by_language(texts, markup, edit)


def _language(rule_file: Node) -> str:
    fields = rule_file.value
    if not isinstance(fields, dict) or "language" not in fields:
        return assumed_language()
    _, code = fields["language"]
    if code.text() not in language_codes():
        raise code.error(f"there are no rules for it. {suggest(code.text(), language_codes())}")
    return code.text()
