"""The label reader's samples and loss."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.diagram.record import Box
from gold_core.research.training.augment import SMALL_LABELS, shrunk
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Task
from gold_core.synthesis import draw_label, random_label
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.labels.reader import joined, strip_of


@dataclass(frozen=True)
class Label:
    """A label's text, its box in a grey picture, and how far it is turned clockwise."""

    grey: Pixels
    box: Box
    text: str
    degrees: float = 0.0


def labels_of(example: Example, alphabet: str) -> list[Label]:
    """The labels of an example that the reader can spell."""
    grey = np.asarray(cv2.cvtColor(example.pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    return [
        Label(grey, symbol.box, symbol.text, example.turns.get(symbol.id, 0.0))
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


class Strips(NamedTuple):
    """Labels side by side, with each one's frames (padded) and characters."""

    row: Tensor
    frames: Tensor
    frame_counts: Tensor
    characters: Tensor
    character_counts: Tensor


def reader_task(draw: Callable[[np.random.Generator], Label], alphabet: str) -> Task[Strips]:
    """Learning, by CTC, from the labels that `draw` gives."""

    def batch(rng: np.random.Generator, size: int) -> Strips:
        labels = [draw(rng) for _ in range(size)]
        row, frames = joined([_worn(label, rng) for label in labels])
        starts, stops = torch.tensor([(own.start, own.stop) for own in frames]).T
        return Strips(
            torch.from_numpy(row),
            frames=(torch.arange(int((stops - starts).max()))[:, None] + starts).minimum(stops),
            frame_counts=stops - starts,
            characters=torch.tensor([alphabet.index(c) + 1 for one in labels for c in one.text]),
            character_counts=torch.tensor([len(label.text) for label in labels]),
        )

    return Task(batch, _losses)


def _losses(model: nn.Module, strips: Strips) -> dict[str, Tensor]:
    losses = functional.ctc_loss(
        model(strips.row).log_softmax(dim=1)[strips.frames],
        strips.characters,
        strips.frame_counts,
        strips.character_counts,
        reduction="none",
        zero_infinity=True,
    )
    return {"text": losses.mean()}


def _worn(label: Label, rng: np.random.Generator) -> Floats:
    """The label's strip from an inexact box, now and then coarse or noisy."""
    if rng.random() < 0.3 and not label.degrees:
        label = _shrunk(label, rng)
    left, top, right, bottom = label.box
    height = min(right - left, bottom - top) if label.degrees else bottom - top
    slips = rng.normal(0.02, 0.05, 4).clip(-0.06, 0.2) * height
    box = (left - slips[0], top - slips[1], right + slips[2], bottom + slips[3])
    strip = strip_of(label.grey, box, label.degrees)
    if rng.random() < 0.15:
        strip = np.asarray(cv2.GaussianBlur(strip, (0, 0), rng.uniform(0.6, 1.5)), np.float32)
    strip = strip.clip(0) ** np.float32(rng.uniform(0.6, 1.6))
    if rng.random() < 0.2:
        strip = strip + rng.uniform(0.02, 0.1) * rng.standard_normal(strip.shape, np.float32)
    return strip.clip(0, 1)


def _shrunk(label: Label, rng: np.random.Generator) -> Label:
    """The label as a small picture holds it. One with a stacked fraction is twice as high."""
    corners = np.reshape(label.box, (2, 2))
    height = max(float(np.ptp(corners[:, 1])), 1)
    scale = rng.uniform(*SMALL_LABELS) * (1 + ("/" in label.text)) / height
    left, top = (corners[0] - rng.uniform(0.3, 0.6, 2) * height).clip(0).astype(int)
    right, bottom = (corners[1] + 0.4 * height).astype(int)
    around = label.grey[top:bottom, left:right]
    if scale > 0.9 or min(around.shape) * scale < 2:
        return label
    box = ((corners - (left, top)) * scale).ravel().tolist()
    return Label(shrunk(around, scale, rng), tuple(box), label.text)
