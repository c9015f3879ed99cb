"""The new text of an action."""

from collections.abc import Callable

from preedit.dsl import program as p
from preedit.engine.search import Captures
from preedit.lang.sentence import Sentence, Span, case_of
from preedit.markup import markers

CLOSING = tuple(".,;:!?…)]”")
OPENING = tuple("([“")


class Abstention(Exception):
    """A match that cannot be carried out safely. The message says why."""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    """Takes the capital from "Click", but not from "DNS"."""
    return text[:1].lower() + text[1:] if case_of(text.split(" ")[0]) == "title" else text


_RECASINGS: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "capital": capital,
    "uncapital": uncapital,
    "unshouted": str.lower,
}


def new_text(action: p.Action, sentence: Sentence, captures: Captures) -> str:
    match action.template:
        case (p.Recase(function, p.Copy(name)),) if name == action.capture:
            text = _RECASINGS[function](sentence.slice(captures[name]))  # contractions stay whole
            is_first = function == "unshouted" and _opens_sentence(sentence, captures[name][0])
            return capital(text) if is_first else text
    text = ""
    for piece in action.template:
        part = _text(piece, sentence, captures)
        # The first word loses its capital when it moves; the start gets one again below.
        is_first = isinstance(piece, p.Copy) and captures[piece.capture][0] == sentence.body[0]
        if is_first and part and not starts_with_name(sentence):
            part = uncapital(part)
        is_joined = not text or not part or part.startswith(CLOSING) or text.endswith(OPENING)
        text += part if is_joined else f" {part}"
    if isinstance(action.template[0], p.Recase):
        return text
    span = captures[action.capture]
    old = sentence.slice(span) if action.verb == "replace" else ""
    if old.lower() == text.lower() and isinstance(action.template[0], str | p.LookUp):
        # The rule is about the case itself.
        return capital(text) if old[:1].isupper() and _opens_sentence(sentence, span[0]) else text
    if sentence.is_shouted and not old.islower():
        return text.upper()
    if not old[:1].isupper():
        return text
    # The capitals of "AFAIK" and "I" belong to the word, not to its place.
    first = sentence.words[span[0]]
    is_own = case_of(first) != "title" or len(first) == 1
    return capital(text) if _opens_sentence(sentence, span[0]) or not is_own else text


def _opens_sentence(sentence: Sentence, index: int) -> bool:
    return index <= sentence.body[0] or sentence.words[index - 1] in (".", "!", "?")


def starts_with_name(sentence: Sentence, trusts_tags: bool = False) -> bool:
    language, first = sentence.language, sentence.body[0]
    word = sentence.norms[first]
    if word in language.always_capital or sentence.kind(first) != "word":
        return True
    if trusts_tags and sentence.parse:
        return sentence.parse.parts[first] == "PROPN"
    known = word in language.function_words or word in language.unfinished
    return not known and word not in language.dictionary


def _span(name: str, captures: Captures) -> Span:
    if name not in captures:
        raise Abstention(f"'{name}' is not captured in this match")
    return captures[name]


def _text(piece: p.Piece, sentence: Sentence, captures: Captures) -> str:
    match piece:
        case p.Copy(name):
            return _copy(sentence, _span(name, captures))
        case p.LookUp(table, name):
            start, end = _span(name, captures)
            for phrase in table.at(sentence, start) if end > start else ():
                if len(phrase.tokens) == end - start and phrase.replacement is not None:
                    return phrase.replacement
            raise Abstention(f"the list has no entry for '{sentence.slice((start, end))}'")
        case p.Recase(function, inner):
            return _RECASINGS[function](_text(inner, sentence, captures))
        case p.Respell(function, name):
            word, before, after = _in_context(sentence, _span(name, captures))
            speller = sentence.language.speller
            if function == "guess":
                respelt = speller.guess(word, before, after, sentence.noise)
            else:
                respelt = getattr(speller, function)(word, before, after)
            if respelt is None:
                raise Abstention(f"there is no clear {function} form of '{word}'")
            return str(respelt)
        case p.Fitting(look_up):
            word, before, after = _in_context(sentence, _span(look_up.capture, captures))
            others = _text(look_up, sentence, captures).split(" | ")
            if fittest := sentence.language.speller.fittest(others, word, before, after):
                return fittest
            raise Abstention(f"'{' | '.join(others)}' does not clearly fit better than '{word}'")
        case p.Inflect():
            return _inflect(piece, sentence, captures)
    return piece


def _in_context(sentence: Sentence, span: Span) -> tuple[str, str, str]:
    """A word in lower case, and those before and after it."""
    start, end = span
    before, after = sentence.norms[max(start - 1, 0) : start], sentence.norms[end : end + 1]
    return _copy(sentence, span).lower(), "".join(before), "".join(after)


def _copy(sentence: Sentence, span: Span) -> str:
    start, end = span
    text = sentence.slice(span)
    if markers.MARKER_RUN.search(text):
        raise Abstention("it would move markup or a protected span")
    # Half a contraction cannot stand alone.
    if end > start and start in sentence.clitics:
        text = spelt_out(sentence, start) + text[len(sentence.words[start]) :]
    if end > start and end in sentence.clitics:
        text = text[: -len(sentence.words[end - 1])] + spelt_out(sentence, end - 1)
    return text


def spelt_out(sentence: Sentence, index: int) -> str:
    """One half of a contraction as a word of its own."""
    word, norm = sentence.words[index], sentence.norms[index]
    if not norm[0].isalnum():
        raise Abstention(f"'{word}' may stand for several words")
    if norm == sentence.lowers[index]:
        return word
    return norm.upper() if word.isupper() else capital(norm) if word[0].isupper() else norm


def _inflect(piece: p.Inflect, sentence: Sentence, captures: Captures) -> str:
    assert sentence.parse
    tags = sentence.parse.tags

    def tag_of(name: str) -> str:
        start, end = _span(name, captures)
        return tags[start] if end > start else ""

    new_tag = piece.tag or tag_of(piece.like)
    # In a phrase such as "log in", the first word inflects.
    word, space, rest = _text(piece.piece, sentence, captures).partition(" ")
    dictionary = sentence.language.dictionary
    if isinstance(piece.piece, p.Copy):
        tag = tag_of(piece.piece.capture)
    else:
        tag = next((r.tag for r in dictionary.readings(word.lower()) if r.lemma == r.form), "")
    inflected = dictionary.inflect(word.lower(), tag, new_tag)
    if inflected is None:
        raise Abstention(f"'{word}' has no single {new_tag} form")
    return inflected + space + rest
