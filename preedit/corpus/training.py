"""Fine-tunes a sequence-to-sequence model. A resumed run ends with the same weights."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, get_linear_schedule_with_warmup

from preedit.corpus.examples import Example
from preedit.errors import PreeditError

SECONDS_BETWEEN_SAVES = 120.0
# T5's weights are far larger than those of the other families.
LEARNING_RATES = {"t5": 1e-3, "madlad": 1e-3, "marian": 5e-5, "m2m_100": 5e-5, "nllb": 5e-5}
_WARM_UP_SHARE = 0.05
_SORTED_TOGETHER = 1000
_IGNORED_LABEL = -100

Batch = list[Example]
Mix = Sequence[tuple[Sequence[Example], float]]  # each corpus, and its passes in an epoch


@dataclass(frozen=True)
class Schedule:
    epochs: int
    learning_rate: float
    batch_tokens: int
    seed: int


def epoch_batches(mix: Mix, schedule: Schedule, epoch: int) -> list[Batch]:
    """A corpus with a weight under 1 gives its next part in each epoch."""
    examples = []
    for corpus, weight in mix:
        order = random.Random(schedule.seed).sample(corpus, len(corpus))
        share = math.ceil(weight * len(order))
        examples += [order[n % len(order)] for n in range(epoch * share, (epoch + 1) * share)]
    shuffle = random.Random(f"{schedule.seed} {epoch}").shuffle
    shuffle(examples)
    batches = [*_batches(examples, schedule.batch_tokens)]
    shuffle(batches)
    return batches


def _batches(examples: Sequence[Example], tokens: int) -> Iterator[Batch]:
    """Of like length, so that little is padding."""

    def length(example: Example) -> int:
        return max(map(len, example))

    for start in range(0, len(examples), _SORTED_TOGETHER):
        ordered = sorted(examples[start : start + _SORTED_TOGETHER], key=length, reverse=True)
        while ordered:
            size = max(tokens // length(ordered[0]), 1)
            yield ordered[:size]
            del ordered[:size]


class Training:
    def __init__(self, base: str, mix: Mix, valid: Sequence[Example], schedule: Schedule) -> None:
        self._mix, self._schedule = mix, schedule
        self._valid = [*_batches(valid, schedule.batch_tokens)]
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self.model: Any = AutoModelForSeq2SeqLM.from_pretrained(base, dtype=torch.float32)
        self.model.to(self._device)
        for name, weights in self.model.named_parameters():
            # Marian's fixed position table loads as trainable, but is never saved.
            weights.requires_grad_("embed_positions" not in name)
        self.steps = sum(len(epoch_batches(mix, schedule, n)) for n in range(schedule.epochs))
        self._optimiser = torch.optim.AdamW(
            self.model.parameters(), schedule.learning_rate, weight_decay=0.0, fused=True
        )
        self._rate: Any = get_linear_schedule_with_warmup(  # type: ignore[no-untyped-call]
            self._optimiser, int(_WARM_UP_SHARE * self.steps), self.steps
        )
        self._done = 0
        self._losses: list[float] = []
        self._best: dict[str, torch.Tensor] = {}

    def run(self, checkpoint: Path, show: Callable[[int, Sequence[float]], None]) -> list[float]:
        """The validation loss before and after each epoch. The model is left at its best epoch."""
        if checkpoint.exists():
            self._load(checkpoint)
        self._losses = self._losses or [self._validation_loss()]
        step, saved_at = 0, monotonic()
        for epoch in range(self._schedule.epochs):
            batches = epoch_batches(self._mix, self._schedule, epoch)
            last = step + len(batches)
            for batch in batches:
                step += 1
                if step <= self._done:
                    continue
                self._learn(batch)
                if step == last:
                    self._end_epoch()
                if step < self.steps and monotonic() - saved_at >= SECONDS_BETWEEN_SAVES:
                    self._save(checkpoint)
                    saved_at = monotonic()
                show(step, self._losses)
        self.model.load_state_dict(self._best, strict=False)
        return self._losses

    def _learn(self, batch: Batch) -> None:
        torch.manual_seed(self._schedule.seed * 1_000_003 + self._done)  # for dropout
        self.model.train()
        self._loss(batch).backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        self._optimiser.step()
        self._rate.step()
        self._optimiser.zero_grad()
        if self.model.config.model_type == "marian":  # CTranslate2 starts from a zero vector
            self.model.get_input_embeddings().weight.data[self.model.config.pad_token_id] = 0
        self._done += 1

    def _end_epoch(self) -> None:
        loss = self._validation_loss()
        if not math.isfinite(loss):
            raise PreeditError("training diverged. Lower --learning-rate.")
        if loss < min(self._losses[1:], default=math.inf):
            self._best = {n: p.detach().cpu().clone() for n, p in self.model.named_parameters()}
        self._losses.append(loss)

    def _loss(self, batch: Batch) -> Any:
        def padded(rows: Sequence[Sequence[int]], filler: int) -> torch.Tensor:
            tensors = [torch.tensor(row, device=self._device) for row in rows]
            return torch.nn.utils.rnn.pad_sequence(tensors, True, filler)

        sources, targets = zip(*batch, strict=True)
        with torch.autocast(self._device, torch.bfloat16, enabled=_has_bfloat16(self._device)):
            return self.model(
                input_ids=padded(sources, self.model.config.pad_token_id),
                attention_mask=padded([[1] * len(source) for source in sources], 0),
                labels=padded(targets, _IGNORED_LABEL),
                use_cache=False,
            ).loss

    def _validation_loss(self) -> float:
        self.model.eval()
        sizes = [sum(len(example.labels) for example in batch) for batch in self._valid]
        with torch.no_grad():
            losses = [float(self._loss(batch)) for batch in self._valid]
        return sum(loss * size for loss, size in zip(losses, sizes, strict=True)) / sum(sizes)

    def _stateful(self) -> list[Any]:
        return [self.model, self._optimiser, self._rate]

    def _save(self, path: Path) -> None:
        states = [part.state_dict() for part in self._stateful()]
        scratch = path.with_suffix(".partial")
        with scratch.open("wb") as file:
            torch.save((states, self._done, self._losses, self._best), file)
        scratch.replace(path)

    def _load(self, path: Path) -> None:
        try:
            states, self._done, self._losses, self._best = torch.load(path, map_location="cpu")
        except (RuntimeError, EOFError):
            raise PreeditError(f"{path} is damaged. Delete it to start again.") from None
        for part, state in zip(self._stateful(), states, strict=True):
            part.load_state_dict(state)


def _has_bfloat16(device: str) -> bool:
    """Twice as fast where the processor has it, and far slower where it is emulated."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
