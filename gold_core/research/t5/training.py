"""Fine-tuning T5 on samples, with peft and accelerate. A run that was stopped goes on."""

import math
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from peft import LoraConfig, PeftModel, get_peft_model
from tqdm import tqdm

from gold_core.errors import InputError
from gold_core.models.loading import folder_of
from gold_core.models.t5.generator import pretrained, save
from gold_core.models.t5.prompts import pair_of
from gold_core.models.t5.recipe import Recipe, recipe_in
from gold_core.models.t5.samples import Sample
from gold_core.research.t5.batches import Batches

_CHECKPOINT = "checkpoint.pt"
_WARM_UP = 0.04  # these two are shares of the run
_DECAY = 0.6
_SAVE_SECONDS = 60
_SHOW_EVERY = 25
_MAY_CHANGE = {"epochs", "steps", "minutes"}


class Progress(NamedTuple):
    """How much training a model has had."""

    steps: int = 0
    seconds: float = 0.0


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
    on_gpu = torch.cuda.is_available()
    accelerator = Accelerator(
        cpu=not torch.accelerator.is_available(),
        mixed_precision="bf16" if on_gpu and torch.cuda.is_bf16_supported() else None,
    )
    torch.manual_seed(recipe.seed)
    model, tokenizer = _starting_model(recipe, start)
    run = _Run(model.to(accelerator.device).train(), tokenizer, recipe, out, accelerator)
    each_step = recipe.batch * accelerator.num_processes
    steps = recipe.steps or math.ceil(recipe.epochs * len(samples) / each_step)
    return run.learn(Batches(samples, tokenizer, recipe, accelerator.process_index), steps, workers)


def _check_resumable(out: Path, recipe: Recipe) -> None:
    if (out / _CHECKPOINT).exists():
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


class _Run:
    def __init__(
        self, model: Any, tokenizer: Any, recipe: Recipe, out: Path, accelerator: Accelerator
    ) -> None:
        self._model, self._tokenizer, self._recipe = model, tokenizer, recipe
        self._out, self._accelerator = out, accelerator
        self._weights = {name: p for name, p in model.named_parameters() if p.requires_grad}
        self._optimizer = torch.optim.Adam(
            self._weights.values(),
            betas=(0.9, 0.999 if recipe.steady else 0.98),
            weight_decay=recipe.weight_decay,
            fused=True,
        )

    def learn(self, batches: Batches, steps: int, workers: int) -> Progress:
        accelerator, done = self._accelerator, self._resume(batches.fingerprint)
        prepared = accelerator.prepare(self._model)
        began, saved, losses = monotonic() - done.seconds, done.seconds, []
        bar = tqdm(
            batches.between(min(done.steps, steps), steps, workers),
            desc="Training",
            initial=done.steps,
            total=None if self._recipe.minutes else steps,
            mininterval=5,
            disable=not accelerator.is_main_process,
        )
        for batch in bar:
            if (share := self._share(done, steps)) >= 1:
                break
            torch.manual_seed(hash((self._recipe.seed, done.steps, accelerator.process_index)))
            loss = prepared(**send_to_device(batch, accelerator.device), use_cache=False).loss
            self._step(loss, share)
            done = Progress(done.steps + 1, self._agreed(monotonic() - began))
            losses.append(loss.detach())
            if len(losses) == _SHOW_EVERY:
                bar.set_postfix(loss=torch.stack(losses).mean().item(), refresh=False)
                losses.clear()
            if done.seconds > saved + _SAVE_SECONDS:
                self._save(done, batches.fingerprint)
                saved = done.seconds
        self._save(done, batches.fingerprint)
        accelerator.wait_for_everyone()
        return done

    def _share(self, done: Progress, steps: int) -> float:
        """How far the run is, by its steps or by its time."""
        return max(
            (done.steps + 0.5) / steps, done.seconds / 60 / (self._recipe.minutes or math.inf)
        )

    def _agreed(self, seconds: float) -> float:
        """One clock for all processes, so that they stop at the same step."""
        if self._accelerator.num_processes == 1:
            return seconds
        mine = torch.tensor(seconds, device=self._accelerator.device)
        return self._accelerator.reduce(mine, "mean").item()

    def _step(self, loss: torch.Tensor, share: float) -> None:
        factor = 1 if self._recipe.steady else min(share / _WARM_UP, 1, (1 - share) / _DECAY)
        self._optimizer.param_groups[0]["lr"] = self._recipe.rate * factor
        self._accelerator.backward(loss)
        self._accelerator.clip_grad_norm_(self._weights.values(), 1.0)
        self._optimizer.step()
        self._optimizer.zero_grad()

    def _save(self, done: Progress, samples: int) -> None:
        if not self._accelerator.is_main_process:
            return
        self._out.mkdir(parents=True, exist_ok=True)
        save(self._model, self._tokenizer, self._recipe, self._out)
        state = {
            "weights": self._weights,
            "optimizer": self._optimizer.state_dict(),
            "done": tuple(done),
            "samples": samples,
        }
        torch.save(state, partial := self._out / "checkpoint.partial")
        partial.replace(self._out / _CHECKPOINT)

    def _resume(self, samples: int) -> Progress:
        if not (self._out / _CHECKPOINT).exists():
            return Progress()
        state = torch.load(self._out / _CHECKPOINT, map_location="cpu", weights_only=True)
        if state["samples"] != samples:
            raise InputError(
                f"{self._out.name} holds a run on other samples: --start from it, in a new folder."
            )
        self._model.load_state_dict(state["weights"], strict=False)
        self._optimizer.load_state_dict(state["optimizer"])
        return Progress(*state["done"])
