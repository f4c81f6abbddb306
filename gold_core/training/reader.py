"""The label reader's samples and loss."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.diagram.record import Box
from gold_core.synthesis import draw_label, random_label
from gold_core.training.example import Example
from gold_core.training.loop import Losses
from gold_core.vision.ink import Floats, Pixels
from gold_core.vision.reader import joined, strip_of

_BATCH = 64


@dataclass(frozen=True)
class Label:
    """A label's text, and its box in a grey picture."""

    grey: Pixels
    box: Box
    text: str


def labels_of(example: Example, alphabet: str) -> list[Label]:
    """The labels of an example that the reader can spell."""
    grey = np.asarray(cv2.cvtColor(example.pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    return [
        Label(grey, symbol.box, symbol.text)
        for symbol in example.diagram.symbols
        if symbol.box and symbol.text and set(symbol.text) <= set(alphabet)
    ]


def drawn_label(rng: np.random.Generator) -> Label:
    """A random label, a little askew, with strokes of the figure passing by."""
    dice = random.Random(int(rng.integers(2**62)))
    texts = [random_label(dice) for _ in range(3)]
    text = max(texts, key=lambda text: "/" in text or "√" in text)  # the hard ones come more often
    glyphs = np.asarray(draw_label(text, dice))
    height, width = glyphs.shape
    margin = height // 2
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), dice.gauss(0, 2), 1)
    turn[:, 2] += margin
    size = (width + 2 * margin, height + 2 * margin)
    grey = np.asarray(cv2.warpAffine(glyphs, turn, size, borderValue=255), np.uint8)
    for _ in range(dice.choice((0, 0, 1, 1, 2))):
        corner = np.array([dice.choice((0, width)), dice.choice((0, height))]) + margin
        reach = 200 * rng.standard_normal(2)
        if np.prod(reach) * np.prod(corner - np.array(size) / 2) > 0:
            reach[0] *= -1  # pass the corner, and don't cross the text
        ends = [(corner + way * reach).astype(int).tolist() for way in (-1, 1)]
        shade, thickness = dice.randint(0, 170), dice.randint(1, 1 + height // 16)
        cv2.line(grey, ends[0], ends[1], (shade,), thickness, cv2.LINE_AA)
    loose = dice.uniform(0, 0.15) * height
    near, far = margin - loose, margin + loose
    return Label(grey, (near, near, far + width, far + height), text)


def reader_losses(draw: Callable[[np.random.Generator], Label], alphabet: str) -> Losses:
    """The CTC loss on batches of the labels that `draw` gives."""

    def losses(model: nn.Module, rng: np.random.Generator, on: torch.device) -> dict[str, Tensor]:
        labels = [draw(rng) for _ in range(_BATCH)]
        row, frames = joined([_worn(label, rng) for label in labels])
        scores = model(row.to(on)).log_softmax(dim=1)
        lengths = [own.stop - own.start for own in frames]
        steps = torch.arange(max(lengths))[:, None] + torch.tensor([own.start for own in frames])
        wanted = [alphabet.index(char) + 1 for label in labels for char in label.text]
        loss = functional.ctc_loss(
            scores[steps.clamp(max=len(scores) - 1)],
            torch.tensor(wanted),
            torch.tensor(lengths),
            torch.tensor([len(label.text) for label in labels]),
            reduction="sum",
            zero_infinity=True,
        )
        return {"text": loss / _BATCH}

    return losses


def _worn(label: Label, rng: np.random.Generator) -> Floats:
    """The label's strip from an inexact box, now and then coarse or noisy."""
    left, top, right, bottom = label.box
    height = bottom - top
    slips = rng.normal(0.02, 0.05, 4).clip(-0.06, 0.2) * height
    strip = strip_of(
        label.grey, (left - slips[0], top - slips[1], right + slips[2], bottom + slips[3])
    )
    if rng.random() < 0.3:
        size = strip.shape[::-1]
        scale = rng.uniform(0.45, 0.8)
        coarse = cv2.resize(strip, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        strip = np.asarray(cv2.resize(coarse, size), np.float32)
    strip = strip.clip(0) ** np.float32(rng.uniform(0.6, 1.6))
    if rng.random() < 0.2:
        strip = strip + rng.uniform(0.02, 0.1) * rng.standard_normal(strip.shape, np.float32)
    return strip.clip(0, 1)
