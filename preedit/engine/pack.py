"""One language's rules, ready to run."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from preedit.dsl.profiles import Profile
from preedit.dsl.rulebook import Rulebook
from preedit.dsl.site_rules import site_rules, site_words
from preedit.dsl.yamlfile import Node, Source, parse_yaml
from preedit.engine.compiled import CompiledRule
from preedit.engine.ruleset import RuleSet
from preedit.errors import PreeditError
from preedit.io.resources import RULES
from preedit.lang.language import LANGUAGE_FILE, Language, load_language
from preedit.markup.spans import Protector
from preedit.markup.terms import OwnWords, is_plain


@dataclass(frozen=True)
class Pack:
    rulebook: Rulebook
    own_sources: Sequence[Source]
    profile: Profile
    terms: Sequence[str]
    protector: Protector
    enabled: Sequence[str]
    ruleset: RuleSet
    compiled: dict[str, CompiledRule]  # shared with its variants

    @classmethod
    def load(
        cls, code: str, own_files: Sequence[Node], profile: Profile, terms: Sequence[str]
    ) -> "Pack":
        """With no rule on."""
        language = load_language(code)
        site_files = site_rules(profile.name, profile.words, profile.spellings, language)
        return cls(
            rulebook=Rulebook(language, [*own_files, *site_files], profile.settings),
            own_sources=[root.source for root in own_files],
            profile=profile,
            terms=terms,
            protector=_protector(language, profile, terms),
            enabled=(),
            ruleset=RuleSet((), language),
            compiled={},
        )

    def with_rules(self, rules: Collection[str]) -> "Pack":
        """Ids that this language lacks are passed over."""
        enabled = [rule for rule in self.rulebook.rules if rule in rules]
        for rule in enabled:
            if rule not in self.compiled:
                self.compiled[rule] = CompiledRule(self.rulebook[rule])
        ruleset = RuleSet((self.compiled[rule] for rule in enabled), self.rulebook.language)
        return replace(self, enabled=enabled, ruleset=ruleset)

    def protecting(self, terms: Iterable[str]) -> "Pack":
        terms = [*self.terms, *terms]
        protector = _protector(self.rulebook.language, self.profile, terms)
        return replace(self, terms=terms, protector=protector)

    def with_draft(self, draft: Node) -> "Pack":
        other = replace(self, rulebook=self.rulebook.with_draft(draft), compiled={})
        return other.with_rules([*self.enabled, *other.rulebook.drafted])

    @property
    def fingerprint(self) -> str:
        scopes = (scope for rule in self.enabled for scope in self.rulebook[rule].scope.chain())
        files = sorted({scope.text for scope in scopes})
        settings = {name: value.text() for name, value in self.profile.settings.items()}
        language = (RULES / self.rulebook.language.code / LANGUAGE_FILE).read_bytes()
        recipe = self.enabled, files, settings, sorted(self.terms), self.profile.words, language
        return sha256(repr(recipe).encode()).hexdigest()

    def __reduce__(self) -> tuple[object, ...]:
        """With the text of the user's files, which another machine does not have."""
        recipe = self.own_sources, self.profile, self.terms, self.enabled
        return _load_again, (self.rulebook.language.code, *recipe, _release(self))


def _protector(language: Language, profile: Profile, terms: Sequence[str]) -> Protector:
    hidden = [term for term in terms if not is_plain(term)]
    words = site_words(profile.words, profile.spellings, language)
    return Protector(language.prose_shapes, hidden, OwnWords(filter(is_plain, terms), words))


def _release(pack: Pack) -> str:
    from importlib.metadata import version

    return f"hash:{pack.fingerprint[:12]}|version:{version('preedit')}"


def _load_again(
    code: str,
    sources: Sequence[Source],
    profile: Profile,
    terms: Sequence[str],
    enabled: Sequence[str],
    release: str,
) -> Pack:
    pack = Pack.load(code, [*map(parse_yaml, sources)], profile, terms).with_rules(enabled)
    if _release(pack) != release:
        raise PreeditError(
            f"a worker has other built-in rules ({_release(pack)}) than this machine "
            f"({release}). Install the same release of preedit on both."
        )
    return pack
