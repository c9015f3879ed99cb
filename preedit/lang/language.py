"""What `rules/<code>/language.yaml` says about a language."""

import re
from functools import cache, cached_property
from typing import Any

from preedit.errors import PreeditError
from preedit.io.resources import RULES, load_data
from preedit.lang.codes import base_of
from preedit.lang.dictionary import Dictionary
from preedit.lang.dictionary_speller import DictionarySpeller
from preedit.lang.noise import Noise
from preedit.lang.speller import Speller

LANGUAGE_FILE = "language.yaml"
_NEVER = "(?!)"
# What a language may leave out: its contractions, articles and all that goes with a parser.
_DEFAULTS: dict[str, Any] = {
    **dict.fromkeys(
        ("pipeline", "accented_letters", "regular_hosts", "always_capital", "labels"), ""
    ),
    **dict.fromkeys(("abbreviations", "final_abbreviations", "unfinished"), ""),
    **{name: {} for name in ("clitics", "hosts", "articles", "stand_ins", "profiles")},
    **{name: {} for name in ("parts_of_speech", "part_by_label", "part_by_word", "dictionary")},
    **{"bound_clitics": [], "contractions": [], "lead_ins": [_NEVER], "prose_shapes": [_NEVER]},
    **{"abbreviation_shape": _NEVER, "sentence_openers": "", "whole_words": ""},
    "noise": {"benefit_of_doubt": 1, "entries_of": {}, "words": {}, "shapes": {}},
}


class Language:
    def __init__(self, code: str) -> None:
        data = _DEFAULTS | load_data(RULES / "defaults.yaml")
        data |= load_data(RULES / code / LANGUAGE_FILE)
        self.code = code
        self.script: str = data["script"]
        self.accented_letters: str = data["accented_letters"]
        self.pipeline: str = data["pipeline"]  # empty where nothing is ever parsed
        self.full_stop: str = data["full_stop"]
        self.clitics: dict[str, str] = data["clitics"]
        self.bound_clitics = frozenset(data["bound_clitics"])
        self.regular_hosts = frozenset(data["regular_hosts"].split())
        self.hosts: dict[str, str] = data["hosts"]
        self.contractions = {
            word.replace("|", ""): word.split("|") for word in data["contractions"]
        }
        self.abbreviations = frozenset(data["abbreviations"].split())
        self.function_words = frozenset(data["function_words"].split())
        self.unfinished = frozenset(data["unfinished"].split())
        self.lead_ins = re.compile("|".join(data["lead_ins"]))
        self.always_capital = frozenset(data["always_capital"].split())
        self.stand_ins: dict[str, str] = data["stand_ins"]
        self.labels = frozenset(data["labels"].split())
        self.part_of_tag: dict[str, str] = {
            tag: part for part, tags in data["parts_of_speech"].items() for tag in tags.split()
        }
        self._part_by_label: dict[str, dict[str, str]] = data["part_by_label"]
        self._part_by_word: dict[str, str] = {
            word: part for part, words in data["part_by_word"].items() for word in words.split()
        }
        self._articles = {form: re.compile(test) for form, test in data["articles"].items()}
        self._dictionary_data = data["dictionary"]
        self._noise_data = data["noise"]
        self._spelling_data = data["spelling"]
        self.final_abbreviations = frozenset(data["final_abbreviations"].split())
        self.abbreviation_shape = re.compile(data["abbreviation_shape"])
        self.sentence_openers = frozenset(data["sentence_openers"].split())
        self.whole_words = self.function_words | self.unfinished | {*data["whole_words"].split()}
        self.line_lengths = {name: int(n) for name, n in data["line_lengths"].items()}
        self.least_shouted_words = int(data["least_shouted_words"])
        # The rules of each built-in profile; empty for the language that the profiles' files name.
        self.profiles: dict[str, list[str]] = data["profiles"]
        self.prose_shapes = re.compile("|".join(data["prose_shapes"]))

    def __reduce__(self) -> tuple[object, ...]:
        return load_language, (self.code,)

    @cached_property
    def speller(self) -> Speller:
        if self._spelling_data.get("method") == "frequencies":
            from preedit.lang.frequency_speller import FrequencySpeller

            return FrequencySpeller(self.code, self._spelling_data)
        return DictionarySpeller(self.code, self._spelling_data, self.dictionary.plain_forms)

    @cached_property
    def noise(self) -> Noise:
        return Noise(RULES / self.code, self._noise_data, lambda: self.speller)

    @cached_property
    def dictionary(self) -> Dictionary:
        if not self._dictionary_data:
            return _NoDictionary(self.code)
        return Dictionary(self._dictionary_data)

    @property
    def parts_of_speech(self) -> set[str]:
        by_label = (part for parts in self._part_by_label.values() for part in parts.values())
        return {*self.part_of_tag.values(), *self._part_by_word.values(), *by_label}

    def part_of_speech(self, norm: str, tag: str, label: str) -> str:
        part = self.part_of_tag.get(tag, "X")
        if part == "VERB" and norm in self._part_by_word:
            return self._part_by_word[norm]
        return self._part_by_label.get(label, {}).get(part, part)

    def is_article(self, word: str) -> bool:
        return word.lower() in self._articles

    def article_before(self, word: str) -> str | None:
        """The form of the article that goes before `word`; None where its sound is unclear."""
        return next((form for form, test in self._articles.items() if test.match(word)), None)


class _NoDictionary(Dictionary):
    """Knows no word. A rule that asks for a lemma is refused, since it would miss most forms."""

    def __init__(self, code: str) -> None:
        self._code = code
        self.names, self.tags_by_form = frozenset(), {}

    def forms_of(self, lemma: str) -> set[str]:
        raise PreeditError(
            f"the language '{self._code}' has no dictionary, so a rule cannot ask for the forms "
            f"of '{lemma}'. List them instead."
        )


def language_codes() -> list[str]:
    """Of the languages that have rules."""
    return sorted(path.parent.name for path in RULES.glob(f"*/{LANGUAGE_FILE}"))


def nearest_language(code: str) -> Language:
    """To find sentences, English conventions do for a language without rules."""
    return load_language(code if base_of(code) in language_codes() else "en")


@cache
def load_language(code: str) -> Language:
    """`de-AT` and `DE` are `de`."""
    if base_of(code) not in (known := language_codes()):
        hint = f"Choose from: {', '.join(known)}, auto."
        raise PreeditError(f"there are no rules for the language '{code}'. {hint}")
    return Language(code) if code in known else load_language(base_of(code))
