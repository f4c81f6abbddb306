"""The training loop that every network shares: seeded, resumable, on accelerate."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from torch import Tensor, nn
from tqdm import tqdm

from gold_core.research.training.muon import Muon
from gold_core.research.training.workers import streamed

Batch = TypeVar("Batch")

_WARM_UP = 60
_DECAY_SHARE = 0.4
_SAVE_EVERY = 100
_SHOW_EVERY = 10


@dataclass(frozen=True)
class Task(Generic[Batch]):
    """How to draw a batch of some size, as tensors, and a network's losses on one."""

    batch: Callable[[np.random.Generator, int], Batch]
    losses: Callable[[nn.Module, Batch], dict[str, Tensor]]


@dataclass(frozen=True)
class Schedule:
    """The rate warms up, holds, and falls to nothing over the last two fifths of the steps.

    In the last share `settled` of the steps, batch norm keeps its statistics as it does in use.
    """

    steps: int
    batch: int
    rate: float = 3e-3
    seed: int = 0
    settled: float = 0.1

    def rate_at(self, step: int) -> float:
        """The learning rate of one step."""
        falling = (self.steps - step) / (_DECAY_SHARE * self.steps)
        return self.rate * min(1, (step + 1) / min(_WARM_UP, self.steps / 10), falling)


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Tiny gradients slow many CPUs down. The setting outlives a call, so it is put back."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_without_denormals()
def train(model: nn.Module, task: Task, schedule: Schedule, checkpoint: Path) -> None:
    """Train `model` in place, going on from `checkpoint` if it exists.

    A batch depends only on the seed, the step and the process. So a resumed run sees the
    batches that an unbroken one would.
    """
    accelerator = Accelerator(cpu=not torch.accelerator.is_available())
    model.to(accelerator.device).train()
    optimizers = _optimizers(model.parameters())
    first = _resume(model, optimizers, checkpoint) if checkpoint.exists() else 0
    prepared = accelerator.prepare(model)
    norms = [module for module in model.modules() if isinstance(module, nn.BatchNorm2d)]
    process = accelerator.process_index

    def batch_of(step: int) -> object:
        return task.batch(np.random.default_rng([schedule.seed, step, process]), schedule.batch)

    bar = tqdm(
        streamed(batch_of, range(first, schedule.steps)),
        desc=checkpoint.stem,
        initial=first,
        total=schedule.steps,
        mininterval=2,
        disable=not accelerator.is_main_process,
    )
    for step, batch in enumerate(bar, first):
        torch.manual_seed(np.random.default_rng([schedule.seed, step, process]).integers(2**62))
        for norm in norms:
            norm.train(step < (1 - schedule.settled) * schedule.steps)
        parts = task.losses(prepared, send_to_device(batch, accelerator.device))
        accelerator.backward(torch.stack(list(parts.values())).sum())
        accelerator.clip_grad_norm_(model.parameters(), 10.0)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = schedule.rate_at(step)
            optimizer.step()
            optimizer.zero_grad()
        if step % _SHOW_EVERY == 0:
            bar.set_postfix({name: loss.item() for name, loss in parts.items()}, refresh=False)
        done = step + 1
        if accelerator.is_main_process and (done % _SAVE_EVERY == 0 or done == schedule.steps):
            _save(model, optimizers, done, checkpoint)
    accelerator.unwrap_model(prepared, keep_fp32_wrapper=False).cpu().eval()


def _optimizers(parameters: Iterable[nn.Parameter]) -> list[torch.optim.Optimizer]:
    """Muon for the weight matrices; AdamW for depthwise filters, scales and biases."""
    matrices: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for parameter in parameters:
        is_matrix = parameter.ndim > 1 and min(parameter.shape[:2]) >= 16
        (matrices if is_matrix else others).append(parameter)
    return [Muon(matrices), torch.optim.AdamW(others, weight_decay=0)]


def _save(model: nn.Module, optimizers: list[torch.optim.Optimizer], step: int, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    states = [optimizer.state_dict() for optimizer in optimizers]
    partial = to.with_suffix(".partial")
    torch.save({"model": model.state_dict(), "optimizers": states, "step": step}, partial)
    partial.replace(to)


def _resume(model: nn.Module, optimizers: list[torch.optim.Optimizer], checkpoint: Path) -> int:
    saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
    model.load_state_dict(saved["model"])
    for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
        optimizer.load_state_dict(state)
    return saved["step"]
