"""What a pupil and a teacher write over a printed figure. None of it is annotated."""

from random import Random

import cv2
import numpy as np

from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.colours import Colour
from gold_core.synthesis.plane import Path, arc, polar
from gold_core.synthesis.typeset import random_lettering, turned, typeset

_RED = (225, 60, 80)


def scribble(canvas: Canvas) -> None:
    """Numbers and sums in pencil or ink, strokes of the pen, and now and then a red tick."""
    rng, inked, em = canvas.rng, canvas.inked(), canvas.style.em
    grey = rng.randint(70, 150)
    ink: Colour = rng.choice([(grey, grey, grey + 5)] * 3 + [(50, 70, 170), (45, 45, 55)])
    lettering = random_lettering(rng, "hand")
    for _ in range(rng.randint(1, 7)):
        mask = typeset(_working(rng), lettering, em * rng.uniform(0.9, 1.6))
        mask = turned(_shaky(mask, rng), rng.gauss(-6, 10))
        spot = _somewhere(inked, rng)
        if canvas.is_free(Extent(spot, complex(*mask.shape[::-1]))):
            canvas.stamp(mask, spot, ink)
    for _ in range(rng.randint(0, 3)):
        canvas.underlay([_somewhere(inked, rng) + em * _flourish(rng)], ink, em * 0.06)
    if rng.random() < 0.2:
        tick = np.array([-0.6 - 0.6j, -0.2 - 0.1j, 0, 0.5 - 0.4j, 1.3 - 1.3j, 2 - 2.3j])
        tick = _somewhere(inked, rng) + tick * polar(rng.gauss(5, 12), em * rng.uniform(1, 3))
        canvas.underlay([tick], _RED, em * rng.uniform(0.06, 0.13))


def _somewhere(box: Extent, rng: Random) -> complex:
    x, y = rng.uniform(-0.6, 0.6), rng.uniform(-0.6, 0.6)
    return box.centre + complex(x * box.size.real, y * box.size.imag)


def _working(rng: Random) -> str:
    a, b = rng.randint(2, 12), rng.randint(2, 12)
    sums = [f"{a}×{b}={a * b}", f"{a}+{b}", f"={a * b}", f"{a * b}÷2"]
    return rng.choice([f"{a}", f"{a}", f"{5 * b}°", f"{10 * a}°", "x", rng.choice(sums)])


def _shaky(mask: np.ndarray, rng: Random) -> np.ndarray:
    """Ink with its rows and columns pushed about, so that no two digits come out alike."""
    mask = np.pad(mask, 3)
    rows, columns = np.indices(mask.shape)
    reach, wave = len(mask) * 0.06, len(mask) * rng.uniform(0.15, 0.3)
    down = rows + reach * np.sin(columns / wave + rng.uniform(0, 6))
    across = columns + reach * np.sin(rows / wave + rng.uniform(0, 6))
    return cv2.remap(mask, across.astype(np.float32), down.astype(np.float32), cv2.INTER_LINEAR)


def _flourish(rng: Random) -> Path:
    """A loop, a wave or a crossing out, about an em across."""
    along = np.linspace(0, 1, 40)
    loop = arc(0, 0.7, rng.uniform(0, 360), rng.uniform(300, 420))
    loop = (loop + 0.3 * loop.real) * np.linspace(1, 1.3, len(loop))
    wave = along * rng.uniform(1, 3) + 1j * rng.uniform(0.1, 0.5) * np.sin(
        along * rng.uniform(8, 30)
    )
    return rng.choice([loop, wave]) * polar(rng.gauss(0, 30))
