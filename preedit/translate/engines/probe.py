"""Tries a local model on one sentence, since a wrongly converted or prompted one fails silently."""

import regex

from preedit.io.resources import RULES, load_data
from preedit.lang.codes import closest, language_name
from preedit.lang.guess import could_be_in

_LONGEST = 3  # times the sentence's bytes
_LOOP = regex.compile(r"(\w.{0,19}?)(?:\W*\1){4}")


def probe_sentence(language: str) -> str | None:
    sentences: dict[str, str] = load_data(RULES / "probes.yaml")
    return sentences.get(closest(language, sentences, any_script=True) or "")


def fault_of(sentence: str, answer: str, target: str) -> str | None:
    if not regex.search(r"\p{L}", answer):
        return "has no words"
    if answer.strip() == sentence:
        return "is not translated"
    if _LOOP.search(answer) or len(answer) > _LONGEST * len(sentence.encode()):
        return "is gibberish"
    return None if could_be_in(answer, target) else f"is not {language_name(target)}"
