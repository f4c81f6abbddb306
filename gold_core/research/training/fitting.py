"""How each of the parser's networks is trained: its task, its schedule and its optimizers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from gold_core.research.loop import Job, new_accelerator, run
from gold_core.research.training.muon import Muon
from gold_core.research.training.workers import streamed

Batch = TypeVar("Batch")

_WARM_UP = 60
_DECAY_SHARE = 0.4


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


def train(model: nn.Module, task: Task, schedule: Schedule, checkpoint: Path) -> None:
    """Train `model` in place, going on from `checkpoint` if it exists."""
    accelerator = new_accelerator()
    norms = [module for module in model.modules() if isinstance(module, nn.BatchNorm2d)]
    process = accelerator.process_index

    def batch_of(step: int) -> object:
        return task.batch(np.random.default_rng([schedule.seed, step, process]), schedule.batch)

    def settle(share: float) -> None:
        for norm in norms:
            norm.train(share < 1 - schedule.settled)

    job = Job(
        model=model,
        batches=lambda first: streamed(batch_of, range(first, schedule.steps)),
        size=lambda _: schedule.batch,
        losses=task.losses,
        optimizers=_optimizers,
        rate=lambda step, _: schedule.rate_at(step),
        steps=schedule.steps,
        largest_norm=10.0,
        seed=schedule.seed,
        checkpoint=checkpoint,
        before_step=settle,
    )
    run(job, accelerator)
    model.cpu().eval()


def _optimizers(parameters: Iterable[nn.Parameter]) -> list[torch.optim.Optimizer]:
    """Muon for the weight matrices; AdamW for depthwise filters, scales and biases."""
    matrices: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for parameter in parameters:
        is_matrix = parameter.ndim > 1 and min(parameter.shape[:2]) >= 16
        (matrices if is_matrix else others).append(parameter)
    return [Muon(matrices), torch.optim.AdamW(others, weight_decay=0)]
