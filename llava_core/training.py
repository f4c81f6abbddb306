"""LoRA fine-tuning on accelerate: for some epochs or some minutes, and resumable."""

import math
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from accelerate import DistributedDataParallelKwargs
from peft.helpers import disable_input_dtype_casting
from torch import Tensor, nn
from torch.utils.data import DataLoader

from gold_core.models.loading import folder_of, load
from gold_core.models.watching import Watcher
from gold_core.research.loop import CHECKPOINT, Job, Progress, new_accelerator, run
from llava_core.adapting import ReplyLoss, save_adapter, with_lora
from llava_core.backbone import Formatter, load_backbone
from llava_core.batches import Batches
from llava_core.recipes import Recipe
from llava_core.sets import Sample


def train(
    samples: Sequence[Sample],
    recipe: Recipe,
    out: Path,
    start: Path | None = None,
    workers: int = 0,
) -> Progress:
    """Write an adapter to `out`, beginning with that in `start`, or going on from a checkpoint."""
    # The last layer of LLaVA's vision tower takes no part in the loss.
    handlers = [DistributedDataParallelKwargs(find_unused_parameters=True)]
    accelerator = new_accelerator(kwargs_handlers=handlers)
    formatter = load(Formatter, recipe.model, watcher=Watcher())  # refuses a model of no use
    backbone = load_backbone(folder_of(recipe.model))
    batches = Batches(samples, formatter, backbone.end, recipe)
    torch.manual_seed(recipe.seed)
    adapted = with_lora(backbone.model, recipe, start)
    per_step, device = recipe.accumulation * accelerator.num_processes, accelerator.device.type

    def stream(step: int) -> DataLoader:
        first = step * per_step + accelerator.process_index
        numbers = range(first, sys.maxsize, accelerator.num_processes)
        return DataLoader(
            batches, None, sampler=numbers, num_workers=workers, pin_memory=device == "cuda"
        )

    def losses(reply_loss: nn.Module, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        dtype = backbone.model.dtype
        pixels = formatter.normalised(batch["pixel_values"]).to(dtype)
        with torch.autocast(device, torch.bfloat16, enabled=dtype == torch.bfloat16):
            return {"loss": reply_loss(batch["input_ids"], pixels, batch["labels"])}

    job = Job(
        model=adapted,
        wrapper=ReplyLoss(adapted),
        batches=stream,
        size=lambda batch: len(batch["pixel_values"]),
        losses=losses,
        optimizers=lambda weights: [
            torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0, fused=True)
        ],
        rate=lambda _, share: recipe.rate_at(share),
        steps=math.inf if recipe.minutes else recipe.epochs * batches.per_epoch / per_step,
        minutes=recipe.minutes,
        accumulation=recipe.accumulation,
        seed=recipe.seed,
        checkpoint=out / CHECKPOINT,
        settings=asdict(recipe) | {"samples": len(samples)},
        export=lambda: save_adapter(adapted, recipe.model, out),
    )
    with disable_input_dtype_casting(adapted):  # autocast sees to that
        return run(job, accelerator)
