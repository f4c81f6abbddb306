"""Fine-tuning T5 on samples, with peft and accelerate. A run that was stopped goes on."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model

from gold_core.errors import InputError
from gold_core.models.loading import folder_of
from gold_core.models.t5.generator import pretrained, save
from gold_core.models.t5.prompts import pair_of
from gold_core.models.t5.recipe import Recipe, recipe_in
from gold_core.models.t5.samples import Sample
from gold_core.research.loop import CHECKPOINT, Job, Progress, new_accelerator, run
from gold_core.research.t5.batches import Batches

_WARM_UP = 0.04  # these two are shares of the run
_DECAY = 0.6
_MAY_CHANGE = {"epochs", "steps", "minutes"}


def train(
    samples: Sequence[Sample],
    out: Path,
    recipe: Recipe,
    start: Path | None = None,
    workers: int = 0,
) -> Progress:
    """Train into a folder. `start` is a trained model to go on from, in place of the base."""
    if not any(pair_of(sample, recipe.view) for sample in samples):
        raise InputError("There is no problem with a program to learn from.")
    _check_resumable(out, recipe)
    has_bf16 = torch.cuda.is_available() and torch.cuda.is_bf16_supported()
    accelerator = new_accelerator(mixed_precision="bf16" if has_bf16 else None)
    torch.manual_seed(recipe.seed)
    model, tokenizer = _starting_model(recipe, start)
    each_step = recipe.batch * accelerator.num_processes
    steps = recipe.steps or math.ceil(recipe.epochs * len(samples) / each_step)
    batches = Batches(samples, tokenizer, recipe, accelerator.process_index)
    job = Job(
        model=model,
        batches=lambda first: batches.between(min(first, steps), steps, workers),
        size=lambda _: recipe.batch,
        losses=lambda prepared, batch: {"loss": prepared(**batch, use_cache=False).loss},
        optimizers=lambda weights: [_adam(weights, recipe)],
        rate=lambda step, share: _rate(recipe, max(share, (step + 0.5) / steps)),
        steps=steps,
        minutes=recipe.minutes,
        seed=recipe.seed,
        checkpoint=out / CHECKPOINT,
        settings={"samples": batches.fingerprint},
        export=lambda: save(model, tokenizer, recipe, out),
    )
    return run(job, accelerator)


def _adam(weights: list[torch.nn.Parameter], recipe: Recipe) -> torch.optim.Optimizer:
    betas = (0.9, 0.999 if recipe.steady else 0.98)
    return torch.optim.Adam(weights, betas=betas, weight_decay=recipe.weight_decay, fused=True)


def _rate(recipe: Recipe, share: float) -> float:
    return recipe.rate * (1 if recipe.steady else min(share / _WARM_UP, 1, (1 - share) / _DECAY))


def _check_resumable(out: Path, recipe: Recipe) -> None:
    if (out / CHECKPOINT).exists():
        earlier = recipe_in(out).model_dump(exclude=_MAY_CHANGE)
        for name, value in earlier.items():
            if value != getattr(recipe, name):
                raise InputError(
                    f"{out.name} holds a run whose {name} is {value}: keep it, or use a new folder."
                )


def _starting_model(recipe: Recipe, start: Path | None) -> tuple[Any, Any]:
    folder = start if start and not recipe.rank else folder_of(recipe.base)
    try:
        model, tokenizer = pretrained(folder, recipe.dropout)
    except (OSError, ValueError):
        raise InputError(f"{Path(recipe.base).name} is not a text-to-text model.") from None
    if not recipe.rank:
        return model, tokenizer
    if start:
        return PeftModel.from_pretrained(model, start, is_trainable=True), tokenizer
    adapter = LoraConfig(
        task_type="SEQ_2_SEQ_LM",
        r=recipe.rank,
        lora_alpha=2 * recipe.rank,
        target_modules="all-linear",
    )
    return get_peft_model(model, adapter), tokenizer
