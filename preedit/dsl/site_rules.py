"""The rules that a profile's own words and spellings stand for."""

import json
from collections.abc import Mapping, Sequence

from preedit.dsl.yamlfile import Node, Source, parse_yaml
from preedit.lang.language import Language
from preedit.markup.terms import Exact

CAPITALS, SPELLINGS = "site-words", "site-spellings"
# The "ca" of "can't" is no word of the site.
_WHOLE = 'where not w precedes "not" & [space!=before]'
_PLAIN = rf"{_WHOLE} and not w contains /.*\p{{Lu}}.*/ and not quoted(w)"


def site_words(words: Sequence[str], spellings: Mapping[str, str], language: Language) -> list[str]:
    """Those that no rule may change. Beside an ordinary word, only its own capitals make one."""
    if not words and not spellings:
        return []
    known, respelt = language.speller.words, {word.lower() for word in spellings}
    coined = [word for word in spellings.values() if word.isalpha() and word.lower() not in known]
    return [
        Exact(word) if word.lower() in known and not word.islower() else word
        for word in (*coined, *words)
        if word.lower() not in respelt
    ]


def site_rules(
    name: str, words: Sequence[str], spellings: Mapping[str, str], language: Language
) -> list[Node]:
    """One rule file, or none. "DO" gives no capitals to "do", which is a word of its own."""
    usual = {word.lower(): word for word in words}
    known = language.speller.words if usual else ()
    capitals = {
        plain: word
        for plain, word in usual.items()
        if plain != word and plain not in known and plain not in map(str.lower, spellings)
    }
    rules = [
        _swap(SPELLINGS, "Writes words as the profile says.", "spelling", spellings, _WHOLE),
        _swap(
            CAPITALS, "Gives the site's words their capitals.", "capitalisation", capitals, _PLAIN
        ),
    ]
    if not any(rules):
        return []
    file = {"version": 2, "language": language.code, "rules": [*filter(None, rules)]}
    return [parse_yaml(Source(name, json.dumps(file, ensure_ascii=False, indent=1)))]


def _swap(
    rule: str, about: str, phenomenon: str, pairs: Mapping[str, str], guards: str
) -> dict[str, object]:
    example = next(({old: new} for old, new in pairs.items() if old != new), None)
    fields = {"id": rule, "about": about, "phenomenon": phenomenon, "examples": example}
    return {**fields, "swap": pairs, "guards": guards} if example else {}
