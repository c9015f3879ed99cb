"""How each family of local models is told the language pair, and which pair gets which model."""

import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from preedit.lang.codes import base_of, closest, is_language, language_name
from preedit.translate.engine import EngineError

# Not Japanese: Opus-MT's model into it was trained on the Bible.
_OPUS_MT = frozenset(
    {"cs", "da", "de", "es", "fi", "fr", "hu", "id", "it", "nl", "ru", "sv", "uk", "zh"}
)
_MOST_LISTED = 12

Description = dict[str, Any]


def default_model(source: str, target: str) -> str:
    pair = source, target = base_of(source), base_of(target)
    if "en" in pair and (_OPUS_MT.intersection(pair) or source == "ja"):
        return f"Helsinki-NLP/opus-mt-{source}-{target}"
    return "facebook/m2m100_418M"


class Framing(NamedTuple):
    text_before: str = ""
    source_tokens: tuple[str, ...] = ()
    target_tokens: tuple[str, ...] = ()


class Family(NamedTuple):
    source_pieces: str  # the SentencePiece models' file names
    target_pieces: str
    # From the model's description and the two language codes.
    frame: Callable[[Description, str, str], Framing]
    language_token: str = "(?!)"  # a pattern, whose group is the code
    has_many_sources: bool = False


def family_by_tokens(vocabulary: Collection[str]) -> tuple[str | None, list[str]]:
    """The family that a vocabulary's language tokens show, and those tokens."""
    for name, family in FAMILIES.items():
        if tokens := sorted(filter(re.compile(family.language_token).fullmatch, vocabulary)):
            return name, tokens
    return None, []


def _unsupported(model: Description, source: str, target: str, able: str) -> EngineError:
    return EngineError(f"{model['name']} does not translate {source} to {target}: {able}")


def _token(model: Description, source: str, target: str, *, is_source: bool = False) -> str:
    """The model's token for one of the two languages."""
    pattern = re.compile(FAMILIES[model["family"]].language_token)
    tokens = {m[1]: m[0] for m in map(pattern.fullmatch, model["language_tokens"]) if m}
    wanted = source if is_source else target
    if code := closest(wanted, tokens, any_script=is_source):
        return tokens[code]
    reason = f"it has no {language_name(wanted, with_script=True)}"
    if other := closest(wanted, tokens, any_script=True):
        reason += f", only '{other}' in another script"
    elif 0 < len(tokens) <= _MOST_LISTED:
        reason += f", only {', '.join(tokens)}"
    raise _unsupported(model, source, target, reason)


def _t5(model: Description, source: str, target: str) -> Framing:
    pairs = {("en", other) for other in ("de", "fr", "ro")}
    if model["is_instruction_tuned"]:
        pairs |= {(other, one) for one, other in pairs}
    if (base_of(source), base_of(target)) not in pairs:
        raise _unsupported(model, source, target, f"only {', '.join(map('-'.join, sorted(pairs)))}")
    return Framing(f"translate {language_name(source)} to {language_name(target)}: ")


def _madlad(model: Description, source: str, target: str) -> Framing:
    return Framing(f"{_token(model, source, target)} ")


def _one_pair(model: Description, source: str, target: str) -> Framing:
    stated = model["source_language"] or "", model["target_language"] or ""
    # Any other name is that of a group of languages, or a private code.
    knows = [is_language(code) and len(base_of(code)) == 2 for code in stated]
    has_tokens = bool(model["language_tokens"])
    if (knows[0] and not closest(source, stated[:1], any_script=True)) or (
        knows[1] and not has_tokens and not closest(target, stated[1:])
    ):
        raise _unsupported(model, source, target, f"only {' to '.join(stated)}")
    return Framing(
        source_tokens=(_token(model, source, target),) if has_tokens else (),
        target_tokens=(prefix,) if (prefix := model.get("target_prefix")) else (),
    )


def _both_tokens(model: Description, source: str, target: str) -> Framing:
    return Framing(
        source_tokens=(_token(model, source, target, is_source=True),),
        target_tokens=(_token(model, source, target),),
    )


_BPE = "sentencepiece.bpe.model"
FAMILIES = {
    "t5": Family("spiece.model", "spiece.model", _t5),
    "madlad": Family(
        "spiece.model", "spiece.model", _madlad, r"<2([a-z]{2,3}(?:_[A-Za-z]+)?)>", True
    ),
    "marian": Family("source.spm", "target.spm", _one_pair, r">>(\w+)<<"),
    "m2m_100": Family(_BPE, _BPE, _both_tokens, r"__([a-z]{2,3})__", True),
    "nllb": Family(_BPE, _BPE, _both_tokens, r"([a-z]{3}_[A-Z][a-z]{3})", True),
    # Argos packages, and other models that were trained with OpenNMT.
    "opennmt": Family("sentencepiece.model", "sentencepiece.model", _one_pair),
}
