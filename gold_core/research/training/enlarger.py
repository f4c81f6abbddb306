"""Teaching the enlarger, on patches of clean figures and the same patches made tiny."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from io import BytesIO
from random import Random

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from gold_core.research.datasets.geometry3k import Figure
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Schedule, Task
from gold_core.research.training.recipes import Run, mixed
from gold_core.research.training.workers import copied
from gold_core.synthesis.figure import random_layout, random_notes, render
from gold_core.synthesis.styles import random_style
from gold_core.vision.image.enlarger import FACTOR, TINY_SIDE
from gold_core.vision.image.ink import Pixels, dark_on_light
from gold_core.vision.networks.enlarger import Enlarger
from gold_core.vision.networks.saving import save_module

_PATCH = 32  # pixels of the tiny picture
_SIDES = (80, TINY_SIDE)  # of a whole tiny picture
_FILTERS = ("LANCZOS", "LANCZOS", "BICUBIC", "BILINEAR", "BOX")


def train_enlarger(figures: Sequence[Figure], run: Run) -> None:
    """Train on Geometry3K's figures and on generated ones, and write the weights."""
    out, run = run.folder, run.on(*(figure.pixels.tobytes() for figure in figures))
    real = [Example(figure.pixels, figure.primitives, complete=False) for figure in figures]
    first = run.seed * 10**6
    drawn = list(copied(_clean_example, range(first, first + 1 + round(500 * run.effort))))
    enlarger = Enlarger()
    run.fit("enlarger", enlarger, _task(mixed(real, drawn)), Schedule(4000, 16, 3e-3))
    save_module(enlarger, out)
    shutil.rmtree(run.folder, ignore_errors=True)


def _clean_example(seed: int) -> Example:
    rng = Random(seed)
    layout, look = random_layout(replace(random_style(None, rng), wear=()), rng)
    figure = render(layout, random_notes(layout, look, rng), look, rng)
    return Example(dark_on_light(np.asarray(figure.picture)), figure.diagram)


def _task(draw: Callable[[np.random.Generator], Example]) -> Task:
    def batch(rng: np.random.Generator, size: int) -> tuple[Tensor, ...]:
        pairs = [_pair(draw(rng), rng) for _ in range(size)]
        return tuple(torch.from_numpy(np.stack(side)) for side in zip(*pairs, strict=True))

    return Task(batch, _losses)


def _losses(model: nn.Module, patches: tuple[Tensor, ...]) -> dict[str, Tensor]:
    tiny, clean = (1 - pixels.permute(0, 3, 1, 2) / 255 for pixels in patches)
    error = model(tiny).float() - clean
    return {"absolute": error.abs().mean(), "squared": 10 * error.square().mean()}


def _pair(example: Example, rng: np.random.Generator) -> tuple[Pixels, Pixels]:
    """A patch as a tiny picture holds it, and as it should look. Most lie around a symbol."""
    size = np.array(example.pixels.shape[1::-1])
    span = max(_PATCH, round(_PATCH * size.max() / np.exp(rng.uniform(*np.log(_SIDES)))))
    boxes = [symbol.box for symbol in example.diagram.symbols if symbol.box]
    middle = rng.uniform(0, size)
    if boxes and rng.random() < 0.8:
        middle = rng.choice(boxes).reshape(2, 2).mean(axis=0) + rng.uniform(-0.3, 0.3, 2) * span
    corner = (middle.clip(0, size - 1) - span / 2).astype(int)
    columns, rows = (
        np.arange(a, a + span).clip(0, n - 1) for a, n in zip(corner, size, strict=True)
    )
    patch = Image.fromarray(example.pixels.take(rows, axis=0).take(columns, axis=1))
    if rng.random() < 0.15:
        patch = patch.convert("L").convert("RGB")
    tiny = patch.resize((_PATCH, _PATCH), Image.Resampling[rng.choice(_FILTERS)])
    if rng.random() < 0.2:
        tiny.save(data := BytesIO(), "JPEG", quality=int(rng.integers(60, 96)))
        tiny = Image.open(data)
    return np.asarray(tiny), np.asarray(patch.resize((FACTOR * _PATCH,) * 2))
