"""LoRA fine-tuning on accelerate: for some epochs or some minutes, and resumable."""

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from time import monotonic
from typing import Any

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from peft.helpers import disable_input_dtype_casting
from torch import Tensor
from torch.utils.data import DataLoader
from tqdm import tqdm

from gold_core.errors import InputError
from gold_core.models.loading import folder_of, load
from gold_core.models.watching import Watcher
from llava_core.adapting import ReplyLoss, save_adapter, with_lora
from llava_core.backbone import Formatter, load_backbone
from llava_core.batches import Batches
from llava_core.recipes import Recipe
from llava_core.sets import Sample

CHECKPOINT = "checkpoint.pt"

_SAVE_EVERY = 60  # seconds
_REPORT_EVERY = 10  # seconds


@dataclass
class Progress:
    """How far a run has come. `loss` is a running mean."""

    steps: int = 0
    samples: int = 0
    seconds: float = 0.0
    loss: float = math.nan


def train(
    samples: Sequence[Sample],
    recipe: Recipe,
    out: Path,
    start: Path | None = None,
    workers: int = 0,
) -> Progress:
    """Write an adapter to `out`, beginning with that in `start`, or going on from a checkpoint."""
    trainer = _Trainer(samples, recipe, out, start)
    if (out / CHECKPOINT).exists():
        trainer.resume()
    with disable_input_dtype_casting(trainer.adapted):  # autocast sees to that
        trainer.run(workers)
    return trainer.progress


class _Trainer:
    def __init__(
        self, samples: Sequence[Sample], recipe: Recipe, out: Path, start: Path | None
    ) -> None:
        self.recipe, self.out, self.progress = recipe, out, Progress()
        self.settings = asdict(recipe) | {"samples": len(samples)}
        self.accelerator = Accelerator(
            cpu=not torch.accelerator.is_available(),
            # The last layer of LLaVA's vision tower takes no part in the loss.
            kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
        )
        formatter = load(Formatter, recipe.model, watcher=Watcher())  # refuses a model of no use
        self.backbone = load_backbone(folder_of(recipe.model))
        self.batches = Batches(samples, formatter, self.backbone.end, recipe)
        torch.manual_seed(recipe.seed)
        self.adapted = with_lora(self.backbone.model, recipe, start)
        self.weights = {n: w for n, w in self.adapted.named_parameters() if w.requires_grad}
        self.loss = self.accelerator.prepare(ReplyLoss(self.adapted).train())
        self.optimizer = torch.optim.AdamW(
            self.weights.values(), betas=(0.9, 0.98), weight_decay=0, fused=True
        )
        self.per_step = recipe.accumulation * self.accelerator.num_processes

    def run(self, workers: int) -> None:
        progress, batches = self.progress, self._stream(workers)
        saved = reported = monotonic()
        began, losses = saved - progress.seconds, []
        bar = tqdm(
            total=100,
            desc="Training",
            bar_format="{l_bar}{bar}| {elapsed}{postfix}",
            disable=not self.accelerator.is_main_process,
        )
        while (share := self._share()) < 1:
            self.optimizer.param_groups[0]["lr"] = self.recipe.rate_at(share)
            losses.append(self._step(batches))
            now = monotonic()
            progress.steps, progress.seconds = progress.steps + 1, now - began
            if now - reported > _REPORT_EVERY:
                progress.loss, reported, losses = torch.stack(losses).mean().item(), now, []
                bar.n = round(100 * share)
                bar.set_postfix(samples=progress.samples, loss=progress.loss)
            if now - saved > _SAVE_EVERY:
                self._save()
                saved = now
        if losses:
            progress.loss = torch.stack(losses).mean().item()
        bar.update(100 - bar.n)
        bar.close()
        self._save()

    def resume(self) -> None:
        saved = torch.load(self.out / CHECKPOINT, map_location="cpu", weights_only=True)
        if changed := [
            name for name, was in saved["settings"].items() if self.settings[name] != was
        ]:
            raise InputError(
                f"{self.out.name} holds a run with other settings ({', '.join(changed)}): "
                "repeat those to resume it, or choose another folder."
            )
        self.adapted.load_state_dict(saved["weights"], strict=False)
        self.optimizer.load_state_dict(saved["optimizer"])
        self.progress = Progress(**saved["progress"])

    def _stream(self, workers: int) -> Iterator[dict[str, Tensor]]:
        """This process's batches, from where the run stands."""
        first = self.progress.steps * self.per_step + self.accelerator.process_index
        numbers = range(first, sys.maxsize, self.accelerator.num_processes)
        pinned = self.accelerator.device.type == "cuda"
        yield from DataLoader(
            self.batches, None, sampler=numbers, num_workers=workers, pin_memory=pinned
        )

    def _share(self) -> float:
        """How much of the run is done. Processes agree on it, so that they stop together."""
        if self.recipe.minutes is None:
            return (
                self.progress.steps * self.per_step / (self.recipe.epochs * self.batches.per_epoch)
            )
        share = self.progress.seconds / (60 * self.recipe.minutes)
        if self.accelerator.num_processes == 1:
            return share
        return self.accelerator.reduce(
            torch.tensor(share).to(self.accelerator.device), "mean"
        ).item()

    def _step(self, batches: Iterator[dict[str, Tensor]]) -> Tensor:
        device, dtype, losses = self.accelerator.device, self.backbone.model.dtype, []
        for _ in range(self.recipe.accumulation):
            batch: Any = {k: v.to(device, non_blocking=True) for k, v in next(batches).items()}
            pixels = self.backbone.formatter.normalised(batch["pixel_values"]).to(dtype)
            with torch.autocast(device.type, torch.bfloat16, enabled=dtype == torch.bfloat16):
                loss = self.loss(batch["input_ids"], pixels, batch["labels"])
            self.accelerator.backward(loss / self.recipe.accumulation)
            losses.append(loss.detach())
            self.progress.samples += len(pixels) * self.accelerator.num_processes
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return torch.stack(losses).mean()

    def _save(self) -> None:
        if not self.accelerator.is_main_process:
            return
        save_adapter(self.adapted, self.recipe.model, self.out)
        state = {
            "settings": self.settings,
            "weights": {name: weight.detach() for name, weight in self.weights.items()},
            "optimizer": self.optimizer.state_dict(),
            "progress": asdict(self.progress),
        }
        torch.save(state, partial := self.out / "checkpoint.partial")
        partial.replace(self.out / CHECKPOINT)
