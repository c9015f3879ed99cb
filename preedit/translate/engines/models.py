"""Finds a local model, in whichever form it comes, as files that CTranslate2 can run."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from preedit.io.cache import build_once, cache_folder
from preedit.lang.codes import base_of
from preedit.translate.engine import EngineError
from preedit.translate.engines import pieces
from preedit.translate.engines.convert import (
    DESCRIPTION,
    FORMAT_VERSION,
    Check,
    converted_model,
    need,
)
from preedit.translate.engines.families import FAMILIES, Description, family_by_tokens
from preedit.translate.engines.fingerprint import fingerprint

_WEIGHTS = "model.bin"
_ARGOS_METADATA = "metadata.json"


@dataclass(frozen=True)
class Model:
    folder: Path  # with the tokenizer
    weights: Path  # the folder that CTranslate2 loads
    description: Description
    needs_end_token: bool = True  # after each source

    def pieces(self, language: str, *, is_source: bool) -> pieces.Pieces:
        family = FAMILIES[self.description["family"]]
        own = self.folder / (family.source_pieces if is_source else family.target_pieces)
        merges, tokenizer = self.folder / pieces.MERGES_FILE, self.folder / pieces.TOKENIZER_FILE
        others = {*self.folder.glob("*.model"), *self.folder.glob("*.spm")}
        with reading(self.description["name"]):
            if own.is_file():
                return pieces.SentencePieces(own)
            if merges.is_file() and self.folder != self.weights:
                need("run-local", "sacremoses", "tokenizers")
                return pieces.MosesPieces(merges, base_of(language), _vocabulary(self.weights))
            if len(others) == 1:
                return pieces.SentencePieces(others.pop())
            if tokenizer.is_file():
                need("run-local", "tokenizers")
                return pieces.TokenizerPieces(tokenizer)
        raise EngineError(
            f"{self.folder} has no tokenizer. Copy the original model's {own.name} or "
            f"{tokenizer.name} into it."
        )


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except EngineError:
        raise
    except Exception as error:  # the tokenizers raise no narrower kind for a damaged file
        raise EngineError(f"the model '{name}' is damaged or incomplete", str(error)) from None


def open_model(name: str, check: Check) -> Model:
    """`check` sees the description of a model that must be converted, before its weights come."""
    path = Path(name)
    with reading(name):
        if path.is_file():
            return _argos(name, _unpacked(path))
        if (path / _ARGOS_METADATA).is_file() and (path / "model").is_dir():
            return _argos(name, path)
        if (path / _WEIGHTS).is_file() and not (path / DESCRIPTION).is_file():
            return _ready(name, path)
    folder = converted_model(name, check)
    with reading(name):
        return _converted(folder, is_named=folder == path)


def _converted(folder: Path, *, is_named: bool) -> Model:
    description = _json(folder / DESCRIPTION)
    if description["version"] > FORMAT_VERSION:
        raise EngineError(f"{folder} was converted by a later version of preedit")
    if is_named:  # a folder of the user's may be changed
        description["identity"] += f"-{fingerprint([folder / _WEIGHTS])}"
    if description["family"] == "t5" and description["is_instruction_tuned"]:
        family, tokens = family_by_tokens(_vocabulary(folder))  # MADLAD was once stored as T5
        description |= {"family": family or "t5", "language_tokens": tokens}
    return Model(folder, folder, description)


def _ready(name: str, folder: Path) -> Model:
    """A folder that one of CTranslate2's own converters wrote."""
    vocabulary = _vocabulary(folder)
    family, tokens = family_by_tokens(vocabulary)
    if not family:
        is_t5 = "<extra_id_0>" in vocabulary or (folder / FAMILIES["t5"].source_pieces).is_file()
        family = "t5" if is_t5 else "marian"
    stated = _json(folder / "tokenizer_config.json", optional=True)
    description = _described(name, folder, stated.get("source_lang"), stated.get("target_lang"))
    description |= {"family": family, "language_tokens": tokens, "is_instruction_tuned": True}
    # Only the converter for transformers leaves the end token to the tokenizer. The others have
    # CTranslate2 add it, but for OpenNMT's, whose models pad with <blank> and expect none.
    is_added = _json(folder / "config.json", optional=True).get("add_source_eos", True)
    return Model(folder, folder, description, not is_added and "<blank>" not in vocabulary)


def _argos(name: str, folder: Path) -> Model:
    stated = _json(folder / _ARGOS_METADATA)
    description = _described(name, folder, stated.get("from_code"), stated.get("to_code"))
    description["target_prefix"] = stated.get("target_prefix")
    return Model(folder, folder / "model", description, needs_end_token=False)


def _described(name: str, folder: Path, source: str | None, target: str | None) -> Description:
    return {
        "name": name,
        "identity": f"{Path(name).resolve().name}-{fingerprint([folder])}",
        "family": "opennmt",
        "source_language": source,
        "target_language": target,
        "language_tokens": [],
    }


def _unpacked(package: Path) -> Path:
    def unpack(archive: ZipFile, root: Path, scratch: Path) -> Path:
        archive.extractall(scratch)
        shutil.rmtree(scratch / root / "stanza", ignore_errors=True)  # its sentence splitter
        return scratch / root

    folder = cache_folder() / "models" / f"{package.stem}-{fingerprint([package])}"
    if folder.is_dir():
        return folder
    try:
        with ZipFile(package) as archive:
            paths = map(Path, archive.namelist())
            found = [p for p in paths if p.name == _ARGOS_METADATA and len(p.parts) <= 2]
            if not found or found[0].is_absolute() or ".." in found[0].parts:
                raise BadZipFile(f"it has no {_ARGOS_METADATA}")
            build_once(folder, f"Unpacking {package}", partial(unpack, archive, found[0].parent))
    except BadZipFile as error:
        raise EngineError(
            f"{package} is no Argos package ({error}). Name a model by its folder, and a program "
            "as command:PROGRAM."
        ) from None
    return folder


def _json(path: Path, *, optional: bool = False) -> Any:
    return {} if optional and not path.is_file() else json.loads(path.read_bytes())


def _vocabulary(weights: Path) -> list[str]:
    for path in (*weights.glob("shared_vocabulary.*"), *weights.glob("source_vocabulary.*")):
        is_json = path.suffix == ".json"
        return list(_json(path) if is_json else path.read_text(encoding="utf-8").split("\n"))
    raise FileNotFoundError(f"{weights} has no shared_vocabulary or source_vocabulary file")
