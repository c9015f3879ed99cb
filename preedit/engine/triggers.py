"""Words without which a pattern cannot match. They let most rules skip most sentences."""

from preedit.dsl import program as p
from preedit.lang.language import Language

# Stands, among a pattern's first words, for the start of the sentence.
START = ""

Triggers = frozenset[str] | None  # None: any word may do


def required_words(pattern: p.Pattern, language: Language) -> Triggers:
    """One of these is in every match."""
    match pattern:
        case p.Words(words):
            return frozenset(words.by_first)
        case p.Lemma(lemma):
            return frozenset(language.dictionary.forms_of(lemma))
        case p.Attribute("form", tags):
            return language.dictionary.forms_tagged(tags)
        case p.Attribute("text", values):
            return frozenset(value.lower().replace("’", "'") for value in values)
        case p.Capture(_, inner):
            return required_words(inner, language)
        case p.Repeat(inner, least) if least:
            return required_words(inner, language)
        case p.OneOf(parts):
            return _union([required_words(part, language) for part in parts])
        case p.AllOf(parts) | p.Series(parts):
            return _fewest([required_words(part, language) for part in parts])
    return None


def first_words(pattern: p.Pattern, language: Language) -> Triggers:
    """Every match starts with one of these."""
    match pattern:
        case p.Edge(is_start=True):
            return frozenset({START})
        case p.Capture(_, inner):
            return first_words(inner, language)
        case p.Repeat(inner, least):
            return first_words(inner, language) if least else None
        case p.OneOf(parts):
            return _union([first_words(part, language) for part in parts])
        case p.AllOf(parts):
            return _fewest([first_words(part, language) for part in parts])
        case p.Series((head, *rest)):
            while isinstance(head, p.Capture):
                head = head.pattern
            if isinstance(head, p.Repeat) and not head.least and rest:
                ways = head.pattern, p.Series(tuple(rest))
                return _union([first_words(way, language) for way in ways])
            return first_words(head, language)
    return required_words(pattern, language)


def first_part(pattern: p.Pattern) -> p.Pattern:
    """The smallest part with which every match starts."""
    match pattern:
        case p.Capture(_, inner) | p.Series((inner, *_)):
            return first_part(inner)
        case p.Repeat(inner, least) if least:
            return first_part(inner)
    return pattern


def ends_sentence(pattern: p.Pattern) -> bool:
    return isinstance(pattern, p.Series) and p.Edge(is_start=False) in pattern.patterns


def _union(sets: list[Triggers]) -> Triggers:
    return None if None in sets else frozenset().union(*filter(None, sets))


def _fewest(sets: list[Triggers]) -> Triggers:
    return min(filter(None, sets), key=len, default=None)
