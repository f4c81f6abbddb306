"""The detector's losses."""

from collections.abc import Callable, Iterable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.research.training.detector_targets import window_of
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Task
from gold_core.vision.networks.detector import Maps
from gold_core.vision.networks.module import as_ink

Windows = tuple[Tensor, dict[str, Tensor]]


def rare_ones_repeated(examples: Iterable[Example]) -> list[Example]:
    """Figures with arrows, or with marks of several strokes, come more often."""
    return [
        example
        for example in examples
        for _ in range(
            1
            + any(symbol.kind in ("arrow", "head_len") for symbol in example.diagram.symbols)
            + any(symbol.strokes > 1 for symbol in example.diagram.symbols)
        )
    ]


def detector_task(draw: Callable[[np.random.Generator], Example]) -> Task[Windows]:
    """Learning from windows on the examples that `draw` gives."""

    def batch(rng: np.random.Generator, size: int) -> Windows:
        views, targets = zip(*(window_of(draw(rng), rng) for _ in range(size)), strict=True)
        wanted = {name: np.stack([t[name] for t in targets]) for name in targets[0]}
        halves = {name: torch.from_numpy(maps).half() for name, maps in wanted.items()}
        return torch.from_numpy(np.stack(views)), halves

    return Task(batch, _losses)


def _losses(model: nn.Module, windows: Windows) -> dict[str, Tensor]:
    views, halves = windows
    with torch.autocast(views.device.type, torch.bfloat16, enabled=views.is_cuda):
        maps = Maps(*(one.float() for one in model(as_ink(views))))
    wanted = {name: half.float() for name, half in halves.items()}
    near_point = wanted["point"] * (wanted["point"] > 0.2)
    offset = (maps.offset - wanted["offset"]).abs().sum(dim=1, keepdim=True)
    is_mark = wanted["kind"] > 0
    return {
        "point": 6 * _heat(maps.point, wanted["point"]),
        "offset": _mean(offset, near_point),
        "masks": 6 * _heat(maps.masks, wanted["masks"]),
        "direction": 2 * _heat(maps.direction, wanted["direction"]),
        "heads": 4 * _heat(maps.heads, wanted["heads"], wanted["complete"]),
        "symbol": 6 * _heat(maps.symbol, wanted["symbol"]),
        "box": 3 * _mean(1 - _overlap(maps.box, wanted["box"]), wanted["share"]),
        "kind": _mean(_classes(maps.kind, wanted["kind"]), wanted["share"] * (1 + 2 * is_mark)),
        "strokes": _mean(_classes(maps.strokes, wanted["strokes"]), wanted["share"] * is_mark) / 2,
    }


def _heat(logits: Tensor, wanted: Tensor, known: Tensor | float = 1.0) -> Tensor:
    """Quality focal loss, for each unit of the target's mass."""
    errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    focus = (logits.sigmoid() - wanted).square()
    return (errors * focus * known).sum() / (wanted.sum() + 20)


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.sum() + 2)


def _classes(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.cross_entropy(logits, wanted[:, 0].long(), reduction="none")[:, None]


def _overlap(one: Tensor, other: Tensor) -> Tensor:
    """IoU of boxes given as distances from one position to their four sides."""

    def area(sides: Tensor) -> Tensor:
        return (sides[:, 0:1] + sides[:, 2:3]) * (sides[:, 1:2] + sides[:, 3:4])

    shared = area(torch.minimum(one, other))
    return shared / (area(one) + area(other) - shared)
