"""A random window on an example, with the maps that the detector should give for it."""

from dataclasses import dataclass

import numpy as np

from gold_core.diagram import Diagram
from gold_core.research.training.augment import SMALL_LABELS, coarsened, restyled
from gold_core.research.training.example import Example
from gold_core.vision.detection.channels import (
    BOX_KINDS,
    DIRECTIONS,
    HEAD_KINDS,
    MASK_STRIDE,
    MAX_STROKES,
    STRIDE,
)
from gold_core.vision.detection.symbols import figure_unit, label_height
from gold_core.vision.image.frame import Frame
from gold_core.vision.image.ink import Floats, Pixels, rim

WINDOW = 224
Targets = dict[str, Floats]

_SIDES = (230, 420)  # the figure's longer side, as the network sees it
_LABEL_HEIGHTS = (12, 36)
_POINT_SPREAD = 3.0
_STROKE_SPREAD = 1.5


def _middles(stride: int) -> Floats:
    steps = (np.arange(WINDOW // stride, dtype=np.float32) + 0.5) * stride
    return np.stack(np.meshgrid(steps, steps))


_CELLS, _FINE_CELLS = _middles(STRIDE), _middles(MASK_STRIDE)


@dataclass(frozen=True)
class _Window:
    frame: Frame
    flips: tuple[bool, bool]
    transposed: bool

    def place(self, positions: object) -> Floats:
        placed = self.frame.into(np.array(positions, np.float32).reshape(-1, 2))
        placed = np.where(self.flips, WINDOW - placed, placed).astype(np.float32)
        return placed[:, ::-1] if self.transposed else placed

    def view(self, pixels: Pixels) -> Pixels:
        view = self.frame.view(pixels)[:: -1 if self.flips[1] else 1, :: -1 if self.flips[0] else 1]
        return np.ascontiguousarray(view.transpose(1, 0, 2) if self.transposed else view)


def window_of(example: Example, rng: np.random.Generator) -> tuple[Pixels, Targets]:
    """One training sample."""
    diagram = example.diagram
    flips = (rng.random() < 0.4, rng.random() < 0.25)
    window = _Window(_random_frame(diagram, rng), flips, transposed=rng.random() < 0.12)
    targets = _points(diagram, window) | _strokes(diagram, window) | _boxes(diagram, window)
    targets["complete"] = np.full((1, 1, 1), example.complete, np.float32)
    view = window.view(example.pixels)
    if rng.random() < 0.15:
        coarse_unit = rng.uniform(*SMALL_LABELS) / (window.frame.scale * figure_unit(diagram))
        view = coarsened(view, round(WINDOW * min(max(coarse_unit, 0.2), 1)), rng)
    return restyled(view, rng), targets


def _random_frame(diagram: Diagram, rng: np.random.Generator) -> Frame:
    size = np.array([diagram.width, diagram.height])
    scale = rng.uniform(*_SIDES) / size.max()
    if height := label_height(diagram.symbols):
        scale = float(np.clip(scale * height, *_LABEL_HEIGHTS)) / height
    slack = size * scale - WINDOW
    x, y = rng.uniform(np.minimum(slack, 0) - 12, np.maximum(slack, 0) + 12)
    return Frame(scale, (round(x), round(y)), (WINDOW, WINDOW))


def _peaks(positions: Floats) -> tuple[Floats, Floats]:
    """A bump at each position, and each cell's offset to the nearest."""
    bumps, nearest = np.zeros((1, *_CELLS.shape[1:]), np.float32), np.zeros_like(_CELLS)
    for position in positions:
        near = _around(position[None], STRIDE, 4 * _POINT_SPREAD)
        offsets = position[:, None, None] - _CELLS[near]
        bump = np.exp(-(offsets**2).sum(axis=0) / (2 * _POINT_SPREAD**2))
        nearest[near] = np.where(bump > bumps[near], offsets / STRIDE, nearest[near])
        bumps[near] = np.maximum(bumps[near], bump)
    return bumps, nearest


def _around(positions: Floats, stride: int, reach: float) -> tuple[slice, slice, slice]:
    """Every channel of the cells within `reach` of the box round some positions."""
    columns, rows = (
        slice(max(0, int((min(side) - reach) / stride)), max(0, int((max(side) + reach) / stride)))
        for side in positions.T.tolist()
    )
    return slice(None), rows, columns


def _points(diagram: Diagram, window: _Window) -> Targets:
    point, offset = _peaks(window.place(list(diagram.positions.values())))
    heads = []
    for kind in HEAD_KINDS:
        corners = window.place([s.box for s in diagram.symbols if s.kind == kind and s.box])
        heads.append(_peaks(corners.reshape(-1, 2, 2).mean(axis=1))[0])
    return {"point": point, "offset": offset, "heads": np.concatenate(heads)}


def _segment(cells: Floats, start: Floats, end: Floats, spread: float) -> Floats:
    (x, y), (dx, dy) = cells - start[:, None, None], end - start
    along = ((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-6)).clip(0, 1)
    return np.exp(-((x - along * dx) ** 2 + (y - along * dy) ** 2) / (2 * spread**2))


def _strokes(diagram: Diagram, window: _Window) -> Targets:
    masks = np.zeros((2, *_FINE_CELLS.shape[1:]), np.float32)
    direction = np.zeros((DIRECTIONS, *_CELLS.shape[1:]), np.float32)
    for line in diagram.lines:
        start, end = ends = window.place([line.start, line.end])
        near = _around(ends, MASK_STRIDE, 4 * _STROKE_SPREAD)
        mask = _segment(_FINE_CELLS[near], start, end, _STROKE_SPREAD)
        np.maximum(masks[near][0], mask, out=masks[near][0])
        turn = np.arctan2(*(end - start)[::-1]) / np.pi * DIRECTIONS
        away = abs((np.arange(DIRECTIONS) - turn + DIRECTIONS / 2) % DIRECTIONS - DIRECTIONS / 2)
        shares = (1.5 - 1.5 * away).clip(0, 1).astype(np.float32)[:, None, None]
        near = _around(ends, STRIDE, 4 * _POINT_SPREAD)
        ways = shares * _segment(_CELLS[near], start, end, _POINT_SPREAD)
        np.maximum(direction[near], ways, out=direction[near])
    for circle in diagram.circles:
        offsets = _FINE_CELLS - window.place([circle.x, circle.y])[0][:, None, None]
        distances = np.hypot(*offsets)
        off_rim = distances - circle.radius * window.frame.scale
        ring = np.exp(-(off_rim**2) / (2 * _STROKE_SPREAD**2))
        for start, sweep in circle.arcs or [(0, 360)]:
            ends = window.place([(0, 0), rim(0, 0, 100, np.array(start + sweep / 2))])
            towards = (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
            drawn = np.tensordot(towards, offsets, 1) >= distances * np.cos(np.radians(sweep / 2))
            masks[1] = np.maximum(masks[1], ring * drawn)
    return {"masks": masks, "direction": direction}


def _boxes(diagram: Diagram, window: _Window) -> Targets:
    """FCOS's targets: each cell belongs to the box that it is most central in."""
    shape = _CELLS.shape[1:]
    centre_ness, share, kind, strokes = np.zeros((4, 1, *shape), np.float32)
    box = np.ones((4, *shape), np.float32)
    for symbol in diagram.symbols:
        if symbol.kind not in BOX_KINDS or not symbol.box:
            continue
        corners = np.sort(window.place(symbol.box), axis=0)
        near, (low, high) = _around(corners, STRIDE, 4 * _POINT_SPREAD), corners[:, :, None, None]
        cells, spread = _CELLS[near], ((high - low) / 6).clip(_POINT_SPREAD, 9)
        bump = np.exp(-(((cells - (low + high) / 2) / spread) ** 2).sum(axis=0) / 2)
        owned = bump > np.maximum(centre_ness[near][0], 0.2)
        box[near][:, owned] = np.concatenate([cells - low, high - cells]).clip(0.5)[:, owned]
        share[near][0, owned] = bump[owned] / (2 * np.pi * spread.prod() / STRIDE**2)
        kind[near][0, owned] = BOX_KINDS.index(symbol.kind)
        strokes[near][0, owned] = min(symbol.strokes, MAX_STROKES) - 1
        centre_ness[near] = np.maximum(centre_ness[near], bump)
    return {"symbol": centre_ness, "share": share, "box": box, "kind": kind, "strokes": strokes}
