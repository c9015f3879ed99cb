"""Local models on CTranslate2, in int8."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

from preedit.io.cache import cache_folder
from preedit.lang.codes import base_of
from preedit.translate.engine import Engine, EngineError, Settings
from preedit.translate.engines.convert import need
from preedit.translate.engines.families import FAMILIES, Description, Framing, default_model
from preedit.translate.engines.models import open_model, reading
from preedit.translate.patience import PATIENCE

# Typography that a vocabulary may lack, and its plain form.
_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..."}
_TOKENS_PER_BATCH = 1024
_GROUP = 256
_GROUP_WHILE_AWAITED = 32
_GROUPS_QUEUED = 2
_MOST_TOKENS = 500  # the positions that these models know


class LocalModel(Engine):
    most_callers = 2  # so that a long post does not hold up short ones
    shares_batches = True

    def __init__(self, name: str, settings: Settings) -> None:
        need("local", "ctranslate2", "sentencepiece")
        self._source, self._target, self._beam = settings.source, settings.target, settings.beam
        self._name = name or default_model(self._source, self._target)
        self.files = open_model(self._name, lambda model: self._frame(model, self._source))
        model = self.files.description
        self._framing = self._frame(model, self._source)
        self._source_pieces = self.files.pieces(self._source, is_source=True)
        self._target_pieces = self.files.pieces(self._target, is_source=False)
        self._knows = cache(self._source_pieces.knows)
        self._plain = str.maketrans({k: v for k, v in _PLAIN.items() if not self._knows(k)})
        pair = f"{self._source}-{self._target}"
        self.signature = f"{model['identity']}|int8|beam:{self._beam}|{pair}"
        if model["family"] in ("marian", "madlad") and model["language_tokens"]:
            # These may have several tokens for one language.
            token = self._framing.text_before.strip() or self._framing.source_tokens[0]
            self.signature += f"|{token}"

    def _frame(self, model: Description, source: str) -> Framing:
        return FAMILIES[model["family"]].frame(model, source, self._target)

    @cached_property
    def _model(self) -> Any:
        """Not loaded if the cache has every answer."""
        with reading(self._name):
            return _load(str(self.files.weights), self.files.description["identity"])

    def verify(self) -> None:
        """Once for each model and pair."""
        key = repr((self.files.description["identity"], self._source, self._target))
        passed = cache_folder() / "models" / f"{sha256(key.encode()).hexdigest()[:16]}.probed"
        if not passed.exists():
            self._probe()
            with suppress(OSError):  # with a read-only cache, it is probed each time
                passed.parent.mkdir(parents=True, exist_ok=True)
                passed.touch()

    def _probe(self) -> None:
        from preedit.translate.engines.probe import fault_of, probe_sentence

        source, model = self._source, self.files.description
        if not probe_sentence(source) and FAMILIES[model["family"]].has_many_sources:
            source = "de" if base_of(self._target) == "en" else "en"
        if not (sentence := probe_sentence(source)):
            return
        answer = self._finish(self._start([sentence], self._frame(model, source))[0])
        if fault := fault_of(sentence, answer, self._target):
            raise EngineError(
                f"{self._name} is refused: its translation of a test sentence {fault}. "
                f"It turned {sentence!r} into {answer[:200]!r}. Choose another --engine."
            )

    def prepare(self) -> None:
        list(self.translate(["Hello."]))

    def can_read(self, character: str) -> bool:
        return character in _PLAIN or self._knows(character)

    def translate(self, texts: Sequence[str]) -> Iterator[str]:
        # A few groups are queued at a time: enough to keep the cores busy, and quick to interrupt.
        queued: deque[Any] = deque()
        size = _GROUP_WHILE_AWAITED if PATIENCE.get() else _GROUP
        for start in range(0, len(texts), size):
            queued += self._start(texts[start : start + size], self._framing)
            while len(queued) > _GROUPS_QUEUED * size:
                yield self._finish(queued.popleft())
        yield from map(self._finish, queued)

    def _start(self, texts: Sequence[str], framing: Framing) -> Any:
        before, source_tokens, target_tokens = framing
        framed = [before + text.translate(self._plain) for text in texts]
        pieces = self._source_pieces.encode(framed)
        end = ["</s>"] * self.files.needs_end_token
        return self._model.translate_batch(
            [[*source_tokens, *tokens, *end] for tokens in pieces],
            target_prefix=[list(target_tokens)] * len(pieces) if target_tokens else None,
            beam_size=self._beam,
            max_batch_size=_TOKENS_PER_BATCH,
            batch_type="tokens",
            max_input_length=_MOST_TOKENS,
            # Ends a loop early. The texts come sorted, so those of a group are alike in length.
            max_decoding_length=min(2 * max(map(len, pieces)) + 20, _MOST_TOKENS),
            disable_unk=True,
            asynchronous=True,
        )

    def _finish(self, pending: Any) -> str:
        tokens = pending.result().hypotheses[0][len(self._framing.target_tokens) :]
        return self._target_pieces.decode(tokens)


_LOADED: WeakValueDictionary[str, Any] = WeakValueDictionary()


def _load(folder: str, identity: str) -> Any:
    """The language pairs of one model share its weights."""
    import ctranslate2

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Batches side by side scale better than threads within one batch.
    batches = min(cores or 1, 4)
    threads = {"inter_threads": batches, "intra_threads": (cores or 1) // batches}
    if (model := _LOADED.get(identity)) is None:
        model = _LOADED[identity] = ctranslate2.Translator(folder, compute_type="int8", **threads)
    return model
