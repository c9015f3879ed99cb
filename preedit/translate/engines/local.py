"""T5, Marian and M2M-100 models on CTranslate2, in int8."""

import json
import os
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any
from weakref import WeakValueDictionary

from preedit.translate.engine import Engine, Settings
from preedit.translate.engines.convert import DESCRIPTION, converted_model, need
from preedit.translate.engines.families import FAMILIES, Framing, default_model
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
        from sentencepiece import SentencePieceProcessor

        def frame(model: dict[str, Any]) -> Framing:
            return FAMILIES[model["family"]].frame(model, settings.source, settings.target)

        self._folder = converted_model(
            name or default_model(settings.source, settings.target), frame
        )
        model = json.loads((self._folder / DESCRIPTION).read_text(encoding="utf-8"))
        family, self._framing, self._beam = FAMILIES[model["family"]], frame(model), settings.beam
        self._source_pieces = SentencePieceProcessor(str(self._folder / family.source_pieces))
        self._target_pieces = SentencePieceProcessor(str(self._folder / family.target_pieces))
        self._knows = cache(self._is_in_vocabulary)
        self._plain = str.maketrans({k: v for k, v in _PLAIN.items() if not self._knows(k)})
        pair = f"{settings.source}-{settings.target}"
        self.signature = f"{model['identity']}|int8|beam:{settings.beam}|{pair}"

    @cached_property
    def _model(self) -> Any:
        """Not loaded if the cache has every answer."""
        return _load(str(self._folder))

    def prepare(self) -> None:
        list(self.translate(["Hello."]))

    def _is_in_vocabulary(self, character: str) -> bool:
        return self._source_pieces.unk_id() not in self._source_pieces.encode(character)

    def can_read(self, character: str) -> bool:
        return character in _PLAIN or self._knows(character)

    def translate(self, texts: Sequence[str]) -> Iterator[str]:
        # A few groups are queued at a time: enough to keep the cores busy, and quick to interrupt.
        queued: deque[Any] = deque()
        size = _GROUP_WHILE_AWAITED if PATIENCE.get() else _GROUP
        for start in range(0, len(texts), size):
            queued += self._start(texts[start : start + size])
            while len(queued) > _GROUPS_QUEUED * size:
                yield self._finish(queued.popleft())
        yield from map(self._finish, queued)

    def _start(self, texts: Sequence[str]) -> Any:
        before, source_tokens, target_tokens = self._framing
        framed = [before + text.translate(self._plain) for text in texts]
        pieces = self._source_pieces.encode(framed, out_type=str)
        return self._model.translate_batch(
            [[*source_tokens, *tokens, "</s>"] for tokens in pieces],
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
        # A joint vocabulary has pieces that the target's own model does not know.
        return str(self._target_pieces.decode(tokens)).replace("▁", " ")


_LOADED: WeakValueDictionary[str, Any] = WeakValueDictionary()


def _load(folder: str) -> Any:
    """The language pairs of one model share its weights."""
    import ctranslate2

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Batches side by side scale better than threads within one batch.
    batches = min(cores or 1, 4)
    threads = {"inter_threads": batches, "intra_threads": (cores or 1) // batches}
    if (model := _LOADED.get(folder)) is None:
        model = _LOADED[folder] = ctranslate2.Translator(folder, compute_type="int8", **threads)
    return model
