"""What can be told of a pattern or a condition without a sentence."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from preedit.dsl import program as p
from preedit.lang.language import Language

Words = frozenset[str] | None  # None: any word may do
_Part = p.Pattern | p.Condition | p.Number

PARSE_COLUMNS = {"tag": "parse.tags", "pos": "parse.parts", "dep": "parse.labels"}


def longest(pattern: p.Pattern) -> int:
    """An upper bound on the tokens that a pattern spans."""
    match pattern:
        case p.Words(words):
            return words.longest
        case p.Edge():
            return 0
        case p.SameAs():
            return p.MAX_REPEATS
        case p.Capture(_, inner):
            return longest(inner)
        case p.Repeat(inner, _, most):
            return longest(inner) * most
        case p.OneOf(parts) | p.AllOf(parts):
            return max(map(longest, parts))
        case p.Series(parts):
            return sum(map(longest, parts))
    return 1


def is_one_token(pattern: p.Pattern) -> bool:
    match pattern:
        case p.Words(words):
            return words.longest == 1
        case p.Capture(_, inner):
            return is_one_token(inner)
        case p.AllOf(parts) | p.OneOf(parts):
            return all(map(is_one_token, parts))
    return isinstance(pattern, p.Lemma | p.Attribute | p.Regex | p.AnyToken | p.OtherThan)


def _inner(part: _Part) -> Sequence[_Part]:
    match part:
        case p.Capture(_, inner) | p.Repeat(inner) | p.OtherThan(inner) | p.Not(inner):
            return [inner]
        case p.Test(first, _, second) | p.Related(first, _, _, _, second):
            return first, second
        case p.Order(first, second) | p.Compare(first, _, second):
            return first, second
        case p.AllOf(parts) | p.OneOf(parts) | p.Series(parts):
            return parts
        case p.And(conditions) | p.Or(conditions):
            return conditions
    return part.arguments if isinstance(part, p.Call | p.Stretch) else ()


def depends_on_sentence_alone(part: _Part) -> bool:
    """Whether it looks at no capture."""
    match part:
        case p.Stretch(name):
            return name == p.SENTENCE
        case p.Call(definition):
            return _defined_by_sentence_alone(definition)
        case p.Capture() | p.SameAs() | p.Related() | p.Order() | p.Compare():
            return False
    return all(map(depends_on_sentence_alone, _inner(part)))


@lru_cache(maxsize=1000)
def _defined_by_sentence_alone(definition: p.Definition) -> bool:
    return depends_on_sentence_alone(definition.body)


def starts_sentence(pattern: p.Pattern) -> bool:
    match pattern:
        case p.Capture(_, inner) | p.Series((inner, *_)):
            return starts_sentence(inner)
    return pattern == p.Edge(is_start=True)


def binds(part: _Part) -> bool:
    """Whether it can add a capture that what follows will see."""
    if isinstance(part, p.Not | p.OtherThan):
        return False
    return isinstance(part, p.Capture) or any(map(binds, _inner(part)))


def needs_parse(part: _Part, language: Language) -> bool:
    match part:
        case p.Related() | p.Stretch("subtree"):
            return True
        case p.Attribute(name):
            return name in PARSE_COLUMNS
        case p.Lemma(lemma):
            return bool(shared_forms(lemma, language))
        case p.Call(definition) if _definition_needs_parse(definition, language):
            return True
    return any(needs_parse(it, language) for it in _inner(part))


@lru_cache(maxsize=1000)
def _definition_needs_parse(definition: p.Definition, language: Language) -> bool:
    return needs_parse(definition.body, language)


def shared_forms(lemma: str, language: Language) -> set[str]:
    """Those that only a tag can tell: "saw" may be "see" or "saw"."""
    dictionary = language.dictionary
    return {
        form
        for form in dictionary.forms_of(lemma)
        if not form[0].isalpha() or any(r.lemma != lemma for r in dictionary.readings(form))
    }


def needed_words(part: p.Pattern | p.Condition, language: Language) -> Words:
    """Words of which the sentence must hold one for this to match, or to be true."""
    match part:
        case p.Words(words):
            return words.first_words
        case p.Lemma(lemma):
            return frozenset(language.dictionary.forms_of(lemma))
        case p.Attribute("text", values):
            return frozenset(value.lower().replace("’", "'") for value in values)
        case p.Capture(_, inner) | p.Test(_, _, inner) | p.Related(_, _, _, _, inner):
            return needed_words(inner, language)
        case p.Repeat(inner, least) if least:
            return needed_words(inner, language)
        case p.Call(definition):
            return _needed_by_definition(definition, language)
        case p.AllOf(parts) | p.Series(parts):
            return rarest((needed_words(it, language) for it in parts), language)
        case p.And(conditions):
            return rarest((needed_words(it, language) for it in conditions), language)
        case p.OneOf(parts):
            return _union(needed_words(it, language) for it in parts)
        case p.Or(conditions):
            return _union(needed_words(it, language) for it in conditions)
    return None


@lru_cache(maxsize=1000)  # definitions that each call the next twice would double the work
def _needed_by_definition(definition: p.Definition, language: Language) -> Words:
    return needed_words(definition.body, language)


def is_common(words: frozenset[str], language: Language) -> bool:
    return not words.isdisjoint(language.function_words) or "," in words or "." in words


def rarest(choices: Iterable[Words], language: Language) -> Words:
    sets = filter(None, choices)
    return min(sets, key=lambda words: (is_common(words, language), len(words)), default=None)


def _union(choices: Iterable[Words]) -> Words:
    sets = []
    for words in choices:
        if words is None:
            return None
        sets.append(words)
    return frozenset().union(*sets)
