"""The inspector's samples and losses."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.research.training.augment import coarsened, restyled
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Task
from gold_core.vision.detection.channels import BOX_KINDS, MAX_STROKES
from gold_core.vision.detection.inspector import NOTHING, patch_of
from gold_core.vision.detection.maps import Detection
from gold_core.vision.detection.symbols import corners_of, proposals
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.image.plane import overlap, share_inside
from gold_core.vision.networks.module import as_ink

_CLEAR, _FITTING = 0.22, 0.35  # a box's IoU with the truth, if it holds nothing and if something


@dataclass(frozen=True)
class Patch:
    """A box in a picture, and what it holds."""

    pixels: Pixels
    corners: Floats
    kind: int
    strokes: int = 1


def patches_of(example: Example, detection: Detection) -> list[Patch]:
    """The true marks, and the detector's proposals with what they really hold.

    Marks of several strokes and the detector's mistakes are repeated, since they are few.
    """
    boxed = [s for s in example.diagram.symbols if s.box and s.kind in BOX_KINDS]
    true = [
        Patch(example.pixels, corners_of(s), BOX_KINDS.index(s.kind), min(s.strokes, MAX_STROKES))
        for s in boxed
    ]
    boxes = np.array([symbol.box for symbol in boxed]).reshape(-1, 4)
    patches = [patch for patch in true if patch.kind for _ in range(min(patch.strokes, 3))]
    for index, (peak, corners) in enumerate(proposals(detection)):
        box = detection.frame.back(corners)
        fits = overlap(box.ravel(), boxes)
        for n, symbol in enumerate(boxed):
            if symbol.kind == "arrow" and peak.vote(detection.kind).argmax() == true[n].kind:
                fits[n] = max(fits[n], share_inside(box.ravel(), boxes[n]) / 2)  # a part will do
        if fits.max(initial=0) < _CLEAR:
            patches += [Patch(example.pixels, box, NOTHING)] * (1 + round(8 * peak.score))
        elif fits.max() > _FITTING and (true[fits.argmax()].kind or index % 3 == 0):
            patches.append(replace(true[fits.argmax()], corners=box))
    return patches


def inspector_task(draw: Callable[[np.random.Generator], Patch]) -> Task[tuple[Tensor, Tensor]]:
    """Learning from the patches that `draw` gives."""

    def batch(rng: np.random.Generator, size: int) -> tuple[Tensor, Tensor]:
        patches = [draw(rng) for _ in range(size)]
        views = torch.from_numpy(np.stack([_view(patch, rng) for patch in patches]))
        return views, torch.tensor([(patch.kind, patch.strokes - 1) for patch in patches])

    return Task(batch, _losses)


def _losses(model: nn.Module, batch: tuple[Tensor, Tensor]) -> dict[str, Tensor]:
    views, wanted = batch
    kinds, strokes = model(as_ink(views)).split([NOTHING + 1, MAX_STROKES], dim=1)
    return {
        "kind": functional.cross_entropy(kinds, wanted[:, 0], label_smoothing=0.01),
        "strokes": functional.cross_entropy(strokes, wanted[:, 1], label_smoothing=0.01),
    }


def _view(patch: Patch, rng: np.random.Generator) -> Pixels:
    """The patch from an inexact box, mirrored now and then, and turned unless it is a label."""
    corners = patch.corners + rng.normal(0, 0.06, (2, 2)) * np.ptp(patch.corners, axis=0)
    degrees = 0 if patch.kind == 0 else 90 * rng.integers(4) + rng.normal(0, 15)
    view = patch_of(patch.pixels, corners, float(degrees))
    if rng.random() < 0.15:
        view = coarsened(view, int(rng.integers(12, 28)), rng)
    return restyled(view[:, :: rng.choice((1, -1))], rng)
