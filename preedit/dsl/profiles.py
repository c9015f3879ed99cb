"""Profiles: which rules are on, with which settings."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from preedit.dsl.guidelines import read_guidelines
from preedit.dsl.yamlfile import Node, Source, read_yaml
from preedit.errors import RuleFileError, suggest
from preedit.io.resources import RULES
from preedit.lang.codes import base_of
from preedit.lang.language import LANGUAGE_FILE, Language
from preedit.markup.markers import MARKER_RUN
from preedit.markup.terms import Exact

DEFAULT = "standard"
PROJECT_FILE = "preedit.yaml"
_FOR_TARGET = "default"
_FOLDER = RULES / "profiles"
_KEYS = (
    "version",
    "about",
    "extends",
    "rules",
    "enable",
    "disable",
    "settings",
    "protect",
    "protect_exact",
    "words",
    "learned_words",
    "not_words",
    "write",
    "guidelines",
)
_MAX_ANCESTORS = 20


@dataclass(frozen=True)
class Profile:
    name: str
    about: str = ""
    rule_paths: tuple[Path, ...] = ()
    switches: tuple[tuple[Node, bool], ...] = ()  # a rule's id and its state; the last one counts
    settings: dict[str, Node] = field(default_factory=dict)
    terms: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # the site's own, with their usual capitals; the last one counts
    spellings: dict[str, str] = field(default_factory=dict)
    guidelines: dict[str, str] = field(default_factory=dict)  # an action by phenomenon
    lineage: tuple[str, ...] = ()  # the built-in profiles that it is or extends, the base first

    def for_languages(self, languages: Iterable[Language]) -> "Profile":
        """The built-in files name English rules. Other packs list their own for each profile."""
        switches: list[tuple[Node, bool]] = []
        settings = {name: node for name, node in self.settings.items() if not _is_built_in(node)}
        for language in languages:
            if not language.profiles:
                switches += (switch for switch in self.switches if _is_built_in(switch[0]))
                settings = self.settings
            source = Source(str(RULES / language.code / LANGUAGE_FILE), "")
            listed = (rule for name in self.lineage for rule in language.profiles.get(name, ()))
            switches += ((Node(source, 0, 0, rule), True) for rule in listed)
        switches += (switch for switch in self.switches if not _is_built_in(switch[0]))
        return replace(self, switches=tuple(switches), settings=settings)

    def check_language(self, language: Language) -> None:
        if self.lineage and language.profiles and language.profiles.keys().isdisjoint(self.lineage):
            raise RuleFileError(
                f"the profile '{self.lineage[-1]}' has no rules for the language "
                f"'{language.code}'. Choose from: {', '.join(language.profiles)}."
            )


def _is_built_in(node: Node) -> bool:
    return Path(node.source.name).parent.parent == RULES


def built_in_profiles() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def default_profile(target: str | None) -> str:
    """The profile named after the target language, if there is one."""
    code = base_of(target or "")
    return code if len(code) == 2 and code in built_in_profiles() else DEFAULT


def find_project(folder: Path) -> Path | None:
    """The nearest `preedit.yaml` in a folder or above it."""
    folder = folder.resolve()
    files = (it / PROJECT_FILE for it in (folder, *folder.parents))
    return next(filter(Path.is_file, files), None)


def load_profile(name: str | Path, target: str | None = None) -> Profile:
    """A built-in profile by name, or a YAML file by path. `default` is that of the target."""
    path = _locate(str(name), Path(), target)
    if not path.is_file():
        raise RuleFileError(_unknown(str(name)))
    return replace(_load(path, (), target), name=str(name))


def _locate(name: str, folder: Path, target: str | None) -> Path:
    name = default_profile(target) if name == _FOR_TARGET else name
    return _FOLDER / f"{name}.yaml" if name in built_in_profiles() else folder / name


def _unknown(name: str) -> str:
    return f"there is no profile or file named '{name}'. {suggest(name, built_in_profiles())}"


def _load(path: Path, descendants: tuple[Path, ...], target: str | None) -> Profile:
    fields = read_yaml(path).fields(_KEYS)
    parent = Profile("")
    if extends := fields.get("extends"):
        above, lineage = (
            _locate(extends.text(), path.parent, target),
            (*descendants, path.resolve()),
        )
        if not above.is_file():
            raise extends.error(_unknown(extends.text()))
        if above.resolve() in lineage or len(lineage) > _MAX_ANCESTORS:
            raise extends.error("these profiles extend each other without end.")
        parent = _load(above, lineage, target)

    def items(key: str) -> list[Node]:
        return fields[key].items() if key in fields else []

    for item in items("rules"):
        if not ((file := path.parent / item.text()).is_file() or file.is_dir()):
            raise item.error(f"there is no such file or folder in {path.parent.resolve()}.")

    def texts(key: str) -> list[str]:
        return [item.filled_text() for item in items(key)]

    unlearned = {word.lower() for word in texts("not_words")}
    learned = (word for word in texts("learned_words") if word.lower() not in unlearned)
    spellings = fields["write"].pairs() if "write" in fields and fields["write"].value else []
    for _, new in spellings:
        if MARKER_RUN.search(new.text()):
            raise new.error("a replacement must be on one line.")
    settings = fields["settings"].pairs() if "settings" in fields else []
    return Profile(
        name=str(path),
        about=" ".join(fields["about"].text().split()) if "about" in fields else "",
        rule_paths=(*parent.rule_paths, *(path.parent / item.text() for item in items("rules"))),
        switches=(
            *parent.switches,
            *((item, True) for item in items("enable")),
            *((item, False) for item in items("disable")),
        ),
        settings=parent.settings | {key.text(): value for key, value in settings},
        terms=(*parent.terms, *texts("protect"), *map(Exact, texts("protect_exact"))),
        words=(*parent.words, *learned, *texts("words")),
        spellings=parent.spellings | {old.filled_text(): new.text() for old, new in spellings},
        guidelines=parent.guidelines | read_guidelines(fields.get("guidelines")),
        lineage=(*parent.lineage, *[path.stem] * (path.parent == _FOLDER)),
    )
