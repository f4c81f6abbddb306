"""One pass of the detector: a picture framed on its ink and scaled, and the maps that came out."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from gold_core.diagram import Diagram
from gold_core.vision.detection.channels import STRIDE
from gold_core.vision.image.frame import Frame, paper_of
from gold_core.vision.image.ink import INKED, Floats, Pixels, ink_of, rim
from gold_core.vision.network import Network

SIDE = 320  # the figure's longer side at a first look
ZOOM = 2  # of `Detection.close_up`

_SIDES = (160, 960)
_LABEL_HEIGHTS = (18, 32)  # where the detector sees best
_MARGIN = 12
_PREVIEW_SIDE = 480


@dataclass(frozen=True)
class Detection:
    """The detector's `Maps` for one picture, as probabilities. Positions are the frame's."""

    frame: Frame
    close_up: Pixels
    features: Floats
    point: Floats
    offset: Floats
    direction: Floats
    heads: Floats
    symbol: Floats
    box: Floats
    kind: Floats
    strokes: Floats
    line: Floats
    circle: Floats

    @cached_property
    def ink(self) -> Floats:
        """The strokes and glyphs of `close_up`."""
        return ink_of(self.close_up)

    def strokes_of(self, diagram: Diagram, zoom: int, width: int) -> np.ndarray:
        """Where the frame, enlarged by `zoom`, has a diagram's lines and circles."""
        paths = [np.array([line.start, line.end]) for line in diagram.lines] + [
            rim(circle.x, circle.y, circle.radius, np.linspace(start - 4, start + sweep + 4, 90))
            for circle in diagram.circles
            for start, sweep in circle.arcs or [(0, 360)]
        ]
        canvas = np.zeros([zoom * side for side in self.frame.size[::-1]], np.uint8)
        placed = [(zoom * self.frame.into(path)).astype(np.int32) for path in paths]
        return cv2.polylines(canvas, placed, False, (1,), zoom * width) > 0


def dark_on_light(pixels: Pixels) -> Pixels:
    """The picture, inverted if it is drawn in light strokes on a dark ground."""
    red, green, blue = paper_of(pixels)
    grey = cv2.cvtColor(_preview(pixels), cv2.COLOR_RGB2GRAY).astype(np.float32)
    middle = float(np.median(grey))
    is_dark = 0.3 * red + 0.59 * green + 0.11 * blue < 128 and middle < 128
    return 255 - pixels if is_dark and grey.max() - middle > middle - grey.min() else pixels


def _preview(pixels: Pixels) -> Pixels:
    shrink = max(1, max(pixels.shape[:2]) / _PREVIEW_SIDE)
    size = [math.ceil(side / shrink) for side in pixels.shape[1::-1]]
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def inked_part(pixels: Pixels) -> tuple[slice, slice]:
    """The rows and columns that hold the picture's strokes, with a little paper round them."""
    preview = _preview(pixels)
    ink = ink_of(preview)
    x, y, width, height = cv2.boundingRect((ink > min(INKED, ink.max() / 2)).astype(np.uint8))
    if not width:
        return slice(0, pixels.shape[0]), slice(0, pixels.shape[1])
    grow, pad = max(pixels.shape[:2]) / max(preview.shape[:2]), 2 + max(width, height) / 50
    rows, columns = (
        slice(max(0, int((start - pad) * grow)), min(limit, math.ceil((start + span + pad) * grow)))
        for start, span, limit in ((y, height, pixels.shape[0]), (x, width, pixels.shape[1]))
    )
    return rows, columns


def best_side(label_height: float) -> float:
    """The side at which to look at a figure whose labels are this high at `SIDE`."""
    return float(np.clip(SIDE * np.clip(label_height, *_LABEL_HEIGHTS) / label_height, *_SIDES))


def detect(detector: Network, pixels: Pixels, part: tuple[slice, slice], side: float) -> Detection:
    """Run the detector on a part of a picture, scaled so that its longer side is `side`."""
    crop = pixels[part]
    scale = side / max(crop.shape[:2])
    height, width = (32 * math.ceil((n * scale + 2 * _MARGIN) / 32) for n in crop.shape[:2])
    view, close_up = (
        Frame(scale * zoom, (-_MARGIN * zoom,) * 2, (width * zoom, height * zoom)).view(crop)
        for zoom in (1, ZOOM)
    )
    corner = (part[1].start * scale - _MARGIN, part[0].start * scale - _MARGIN)
    return Detection(Frame(scale, corner, (width, height)), close_up, *detector.run(view[None]))


@dataclass(frozen=True)
class Peak:
    """A local maximum of a map, with the cells around it and their shares of a vote."""

    score: float
    rows: np.ndarray
    columns: np.ndarray
    shares: Floats

    @property
    def middles(self) -> Floats:
        """Where the cells are, as (2, cells)."""
        return (np.stack([self.columns, self.rows]) + 0.5) * STRIDE

    def vote(self, values: Floats) -> Floats:
        """The cells' weighted mean of a (channels, height, width) map."""
        return values[:, self.rows, self.columns] @ self.shares

    @property
    def middle(self) -> Floats:
        """The cells' weighted mean position."""
        return self.middles @ self.shares


def peaks(heat: Floats, floor: float, most: int) -> list[Peak]:
    """A map's highest local maxima, the highest first."""
    highest = cv2.dilate(heat, np.ones((3, 3), np.uint8))
    cells = np.argwhere((heat >= highest) & (heat > floor))
    found = []
    for row, column in cells[np.argsort(-heat[tuple(cells.T)], kind="stable")[:most]]:
        top, left = max(row - 1, 0), max(column - 1, 0)
        rows, columns = np.indices(heat[top : row + 2, left : column + 2].shape).reshape(2, -1)
        weights = heat[rows + top, columns + left] ** 4
        found.append(
            Peak(float(heat[row, column]), rows + top, columns + left, weights / weights.sum())
        )
    return found
