"""The one training loop: seeded, resumable, for some steps or some minutes, on accelerate."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from torch import Tensor, nn
from torch.optim import Optimizer
from tqdm import tqdm

from gold_core.errors import InputError

CHECKPOINT = "checkpoint.pt"

_SAVE_SECONDS = 60
_SHOW_STEPS = 10


class Progress(NamedTuple):
    """How much training a model has had. `loss` is the mean of the last few steps."""

    steps: int = 0
    samples: int = 0
    seconds: float = 0.0
    loss: float = math.nan


@dataclass(frozen=True, kw_only=True)
class Job:
    """What to train and how. It ends after its `steps`, or when its `minutes` are up.

    `batches` gives this process's batches from some step on, `accumulation` of them for a step.
    They must depend on nothing but the step, so that a resumed run sees what an unbroken one would.
    `losses` gets `wrapper` if there is one, else `model`, and a batch. `rate` gets the step and the
    share of the run that is done. A `checkpoint` is refused unless it has the same `settings`, and
    `export` is called whenever one is saved.
    """

    model: nn.Module
    wrapper: nn.Module | None = None
    batches: Callable[[int], Iterable[Any]]
    size: Callable[[Any], int]
    losses: Callable[[nn.Module, Any], dict[str, Tensor]]
    optimizers: Callable[[list[nn.Parameter]], list[Optimizer]]
    rate: Callable[[int, float], float]
    steps: float = math.inf
    minutes: float | None = None
    accumulation: int = 1
    largest_norm: float = 1.0
    seed: int = 0
    checkpoint: Path
    settings: Mapping[str, object] = field(default_factory=dict)
    before_step: Callable[[float], None] = lambda share: None
    export: Callable[[], None] = lambda: None


def new_accelerator(**options: Any) -> Accelerator:
    """One for the GPU if there is one. On a CPU it too may be one of several processes."""
    return Accelerator(cpu=not torch.accelerator.is_available(), **options)


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Tiny gradients slow many CPUs down. The setting outlives a call, so it is put back."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_without_denormals()
def run(job: Job, accelerator: Accelerator) -> Progress:
    """Train a job's model in place, going on from its checkpoint if that exists."""
    job.model.to(accelerator.device)
    weights = [weight for weight in job.model.parameters() if weight.requires_grad]
    optimizers = job.optimizers(weights)
    done = _resume(job, optimizers) if job.checkpoint.exists() else Progress()
    prepared = accelerator.prepare((job.wrapper or job.model).train())
    batches, recent = iter(job.batches(done.steps)), list[Tensor]()
    began, saved = monotonic() - done.seconds, done.seconds
    bar = tqdm(
        desc="Training" if job.checkpoint.name == CHECKPOINT else job.checkpoint.stem,
        initial=done.steps,
        total=None if job.minutes else math.ceil(job.steps),
        mininterval=2,
        disable=not accelerator.is_main_process,
    )
    while (share := max(done.steps / job.steps, done.seconds / 60 / (job.minutes or math.inf))) < 1:
        place = [job.seed, done.steps, accelerator.process_index]
        torch.manual_seed(np.random.default_rng(place).integers(2**62))
        job.before_step(share)
        samples = 0
        for _ in range(job.accumulation):
            batch = send_to_device(next(batches), accelerator.device)
            parts = job.losses(prepared, batch)
            loss = torch.stack(list(parts.values())).sum()
            accelerator.backward(loss / job.accumulation)
            recent = [*recent[1 - _SHOW_STEPS * job.accumulation :], loss.detach()]
            samples += job.size(batch) * accelerator.num_processes
        accelerator.clip_grad_norm_(weights, job.largest_norm)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = job.rate(done.steps, share)
            optimizer.step()
            optimizer.zero_grad()
        seconds = _agreed(monotonic() - began, accelerator)
        done = Progress(done.steps + 1, done.samples + samples, seconds, done.loss)
        if done.steps % _SHOW_STEPS == 0:
            bar.set_postfix({name: part.item() for name, part in parts.items()}, refresh=False)
        bar.update()
        if done.seconds >= saved + _SAVE_SECONDS:
            saved = done.seconds
            _save(job, optimizers, done, accelerator)
    bar.close()
    done = done._replace(loss=torch.stack(recent).mean().item()) if recent else done
    accelerator.unwrap_model(prepared, keep_fp32_wrapper=False)
    _save(job, optimizers, done, accelerator)
    accelerator.wait_for_everyone()
    return done


def _agreed(seconds: float, accelerator: Accelerator) -> float:
    """One clock for all processes, so that they stop at the same step."""
    if accelerator.num_processes == 1:
        return seconds
    return accelerator.reduce(torch.tensor(seconds, device=accelerator.device), "mean").item()


def _save(job: Job, optimizers: list[Optimizer], done: Progress, accelerator: Accelerator) -> None:
    if not accelerator.is_main_process:
        return
    job.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    job.export()
    tensors = job.model.state_dict(keep_vars=True).items()
    state = {
        "weights": {
            name: tensor.detach()
            for name, tensor in tensors
            if tensor.requires_grad or not isinstance(tensor, nn.Parameter)
        },
        "optimizers": [optimizer.state_dict() for optimizer in optimizers],
        "progress": done._asdict(),
        "settings": dict(job.settings),
    }
    torch.save(state, partial := job.checkpoint.with_suffix(".partial"))
    partial.replace(job.checkpoint)


def _resume(job: Job, optimizers: list[Optimizer]) -> Progress:
    state = _migrated(torch.load(job.checkpoint, map_location="cpu", weights_only=True))
    if changed := [name for name, was in state["settings"].items() if job.settings[name] != was]:
        raise InputError(
            f"{job.checkpoint.parent.name} holds a run with other settings ({', '.join(changed)}): "
            "repeat those to resume it, or choose another folder."
        )
    job.model.load_state_dict(state["weights"], strict=False)
    for optimizer, own in zip(optimizers, state["optimizers"], strict=True):
        optimizer.load_state_dict(own)
    return Progress(**state["progress"])


def _migrated(state: dict[str, Any]) -> dict[str, Any]:
    """Version 0.1 saved the parser's, the T5's and Geo-LLaVA's runs each in a shape of its own."""
    if "step" in state:
        state |= {"weights": state["model"], "progress": {"steps": state["step"]}, "settings": {}}
    if "lessons" in state:
        progress = dict(zip(("steps", "seconds"), state["done"], strict=True))
        state |= {"progress": progress, "settings": {"samples": state["lessons"]}}
    return {"optimizers": [state.get("optimizer")]} | state
