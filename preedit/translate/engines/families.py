"""How each family of local models is told the language pair, and which pair gets which model."""

from collections.abc import Callable
from typing import Any, NamedTuple

from preedit.language_codes import base_of, language_name
from preedit.translate.engine import EngineError

# Opus-MT's English-Japanese model was trained on the Bible, so Japanese gets FuguMT.
_OPUS_MT = frozenset(
    {"cs", "da", "de", "es", "fi", "fr", "hu", "id", "it", "nl", "ru", "sv", "uk", "zh"}
)
_MARIAN_TARGETS = {"zh": "cmn_Hans", "zh-hant": "cmn_Hant", "zh-tw": "cmn_Hant"}


def default_model(source: str, target: str) -> str:
    pair = source, target = base_of(source), base_of(target)
    if set(pair) == {"en", "ja"}:
        return f"staka/fugumt-{source}-{target}"
    if "en" in pair and _OPUS_MT.intersection(pair):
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
    frame: Callable[[dict[str, Any], str, str], Framing]


def _unsupported(model: dict[str, Any], source: str, target: str, able: str) -> EngineError:
    return EngineError(f"{model['name']} does not translate {source} to {target}, only {able}")


def _t5(model: dict[str, Any], source: str, target: str) -> Framing:
    pairs = {("en", other) for other in ("de", "fr", "ro")}
    if model["is_instruction_tuned"]:
        pairs |= {(other, one) for one, other in pairs}
    if (base_of(source), base_of(target)) not in pairs:
        raise _unsupported(model, source, target, ", ".join(map("-".join, sorted(pairs))))
    return Framing(f"translate {language_name(source)} to {language_name(target)}: ")


def _marian(model: dict[str, Any], source: str, target: str) -> Framing:
    tokens = {token[2:-2]: token for token in model["language_tokens"]}
    stated = model["source_language"] or "", model["target_language"] or ""
    # A longer name than two letters is a group of languages, or a private code.
    is_other = any(
        len(base_of(own)) == 2 and base_of(own) != base_of(asked)
        for own, asked in zip(stated, (source, target), strict=True)
    )
    wanted = _MARIAN_TARGETS.get(target.lower(), target)
    fitting = (
        [wanted] if wanted in tokens else [c for c in tokens if base_of(c) == base_of(target)]
    )
    if is_other or (tokens and not fitting):
        raise _unsupported(model, source, target, " to ".join(stated))
    return Framing(source_tokens=tuple(tokens[code] for code in sorted(fitting, key=len)[:1]))


def _m2m(model: dict[str, Any], source: str, target: str) -> Framing:
    tokens = f"__{base_of(source)}__", f"__{base_of(target)}__"
    if not set(tokens) <= set(model["language_tokens"]):
        able = ", ".join(token.strip("_") for token in model["language_tokens"])
        raise _unsupported(model, source, target, f"between {able}")
    return Framing(source_tokens=tokens[:1], target_tokens=tokens[1:])


FAMILIES = {
    "t5": Family("spiece.model", "spiece.model", _t5),
    "marian": Family("source.spm", "target.spm", _marian),
    "m2m_100": Family("sentencepiece.bpe.model", "sentencepiece.bpe.model", _m2m),
}
