"""Circles and arcs fitted to the circle mask."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from gold_core.vision.detection.channels import MASK_STRIDE
from gold_core.vision.detection.maps import Detection
from gold_core.vision.image.ink import Floats, drawn_arcs, rim, sample
from gold_core.vision.image.plane import length

_MOST = 12
_TRIALS = 300
_NEAR = 2.5
_LEAST_RADIUS = 9.0
_LEAST_ARC = 40.0  # in pixels, and in degrees


@dataclass(frozen=True)
class Ring:
    """A circle, with its drawn parts as in `Circle.arcs`."""

    centre: Floats
    radius: float
    arcs: tuple[tuple[float, float], ...]
    support: float


def find_rings(detection: Detection) -> list[Ring]:
    """Fit one circle after another by RANSAC, each to what the earlier ones left."""
    cells = (np.argwhere(detection.circle > 0.45)[:, ::-1] + 0.5) * MASK_STRIDE
    rng = np.random.default_rng(0)
    rings = []
    for _ in range(_MOST):
        if len(cells) < _LEAST_ARC / MASK_STRIDE:
            break
        centre, radius = _best_guess(cells, rng)
        for _ in range(3):
            near = abs(length(cells - centre) - radius) < _NEAR + 0.5
            centre, radius = fit_circle(cells[near]) if near.sum() > 5 else (centre, radius)
        off_rim = abs(length(cells - centre) - radius)
        if ring := _confirmed(detection, centre, float(radius), int((off_rim < _NEAR).sum())):
            rings.append(ring)
        cells = cells[off_rim > 1.6 * _NEAR]
    return rings


def fit_circle(positions: Floats) -> tuple[Floats, Floats]:
    """The least-squares centre and radius of positions (..., n, 2)."""
    mean = positions.mean(axis=-2, keepdims=True)
    spread = positions - mean
    squares = (spread**2).sum(axis=-1, keepdims=True)
    across = spread.swapaxes(-1, -2)
    shift = np.linalg.solve(across @ spread + 1e-6 * np.eye(2), across @ squares / 2)
    centre = mean + shift.swapaxes(-1, -2)
    return centre[..., 0, :], length(positions - centre).mean(axis=-1)


def _best_guess(cells: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Among circles through three cells, near together or far apart, the one through most."""
    cells = cells[rng.permutation(len(cells))[:600]]
    firsts = cells[rng.integers(len(cells), size=_TRIALS)]
    nearest = cdist(firsts, cells).argsort(axis=1)
    ranks = rng.random((_TRIALS, 2)) * rng.uniform(0.1, 1, (_TRIALS, 1)) * len(cells)
    others = cells[np.take_along_axis(nearest, ranks.astype(int), axis=1)]
    centres, radii = fit_circle(np.concatenate([firsts[:, None], others], axis=1))
    off_rim = abs(cdist(centres, cells) - radii[:, None])
    best = (1 - (off_rim / (1.5 * _NEAR)) ** 2).clip(0).sum(axis=1).argmax()
    return centres[best], radii[best]


def _confirmed(detection: Detection, centre: Floats, radius: float, cells: int) -> Ring | None:
    x, y, reach = (float(value) / MASK_STRIDE for value in (*centre, radius))
    arcs = drawn_arcs(detection.circle, (x, y, reach), 0.5, 0.35)
    if arcs is None or not _LEAST_RADIUS < radius < max(detection.frame.size):
        return None
    degrees = np.concatenate([np.arange(a, a + sweep) for a, sweep in arcs or [(0, 360)]])
    support = float(sample(detection.circle, rim(x, y, reach, degrees)).mean())
    drawn = np.radians(len(degrees)) * radius
    is_new = cells * MASK_STRIDE > 0.6 * drawn  # not pieced together from other circles' rims
    if min(len(degrees), drawn) < _LEAST_ARC or support < 0.5 or not is_new:
        return None
    return Ring(centre, radius, arcs, min(1, support / 0.8))
