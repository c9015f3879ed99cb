"""Converts a Hugging Face model to CTranslate2, once."""

import json
import re
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from preedit.errors import need_extra
from preedit.io.cache import build_once, cache_folder
from preedit.translate.engine import EngineError
from preedit.translate.engines.families import FAMILIES, family_by_tokens
from preedit.translate.engines.pieces import TOKENIZER_FILE

DESCRIPTION = "preedit.json"
FORMAT_VERSION = 1
_MODEL_TYPES = ("t5", "marian", "m2m_100")  # MADLAD is a T5, and NLLB an M2M-100

Check = Callable[[dict[str, Any]], object]
need = partial(need_extra, error=EngineError)


def converted_model(name: str, check: Check) -> Path:
    """The converted model's folder. `check` sees its description before any weights are fetched."""
    origin = Path(name)
    if (origin / DESCRIPTION).is_file():
        return origin
    identity = name
    if origin.is_dir():  # a model that is trained further is another model
        files = sorted((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in origin.iterdir())
        identity = repr((str(origin.resolve()), files))
    label = re.sub(r"[^\w.-]", "_", origin.name)
    folder = cache_folder() / "models" / f"{label}-{sha256(identity.encode()).hexdigest()[:12]}"
    if not folder.is_dir():
        need("local", "torch", "transformers")
        build_once(folder, f"Converting {name}", partial(_convert, name, folder.name, check))
    return folder


def _convert(name: str, identity: str, check: Check, scratch: Path) -> Path:
    import transformers
    from ctranslate2.converters import TransformersConverter

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        config = transformers.AutoConfig.from_pretrained(name)
        if config.model_type not in _MODEL_TYPES:
            raise EngineError(
                f"{name} is a {config.model_type} model, not T5, MADLAD, Marian, M2M-100 or NLLB"
            )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        # M2M-100's tokenizer leaves its language tokens out, but the converter needs them all.
        tokens = tokenizer.get_vocab() | getattr(tokenizer, "lang_token_to_id", {})
        tokenizer.get_vocab = lambda: tokens  # type: ignore[method-assign]
        family_name, language_tokens = family_by_tokens(tokens)
        description = {
            "version": FORMAT_VERSION,
            "name": name,
            "identity": identity,
            "family": family_name or config.model_type,
            "is_instruction_tuned": getattr(config, "is_gated_act", False),
            "source_language": getattr(tokenizer, "source_lang", None),
            "target_language": getattr(tokenizer, "target_lang", None),
            "language_tokens": language_tokens,
        }
        check(description)
        family = FAMILIES[family_name or config.model_type]
        pieces = list({family.source_pieces, family.target_pieces})
        if Path(name).is_dir() and not Path(name, family.source_pieces).is_file():
            pieces = [TOKENIZER_FILE]
        converter = TransformersConverter(name, copy_files=pieces)
        converter.load_tokenizer = lambda *_, **__: tokenizer
        converter.convert(str(scratch), quantization="int8")
    except (OSError, ValueError) as error:
        raise EngineError(
            f"the model '{name}' could not be loaded: {str(error).strip().splitlines()[0]}\n"
            "An engine is a Hugging Face model's name, a model's folder, an Argos package, "
            "command:PROGRAM, deepl, google, libretranslate or openai:MODEL."
        ) from None
    (scratch / DESCRIPTION).write_text(json.dumps(description), encoding="utf-8")
    return scratch
