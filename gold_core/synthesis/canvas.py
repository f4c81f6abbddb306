"""A sheet that remembers what is drawn on it and where there is still room."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import ArrayLike

from gold_core.synthesis.colours import DARK, WHITE, Colour, brightness, mixed
from gold_core.synthesis.plane import Path, pairs, unit
from gold_core.synthesis.style import Style

MARGIN = 9  # ems of room on each side of the geometry
_BITS = 4  # of sub-pixel position


class Extent(NamedTuple):
    """A box, by its centre and its width and height."""

    centre: complex
    size: complex

    @classmethod
    def of(cls, *paths: ArrayLike) -> "Extent":
        positions = np.concatenate([pairs(path) for path in paths])
        low, high = complex(*positions.min(axis=0)), complex(*positions.max(axis=0))
        return cls((low + high) / 2, high - low)

    @property
    def low(self) -> complex:
        return self.centre - self.size / 2

    @property
    def high(self) -> complex:
        return self.centre + self.size / 2

    @property
    def corners(self) -> Path:
        half = self.size / 2
        return self.centre + np.array([half, half.conjugate(), -half, -half.conjugate()])

    @property
    def window(self) -> tuple[slice, slice]:
        """The rows and columns that it covers."""
        low, high = self.low, self.high
        rows = slice(max(round(low.imag), 0), max(round(high.imag), 0))
        return rows, slice(max(round(low.real), 0), max(round(high.real), 0))

    def grown(self, margin: float) -> "Extent":
        return Extent(self.centre, self.size + complex(2 * margin, 2 * margin))

    def reach(self, direction: complex) -> float:
        """How far it extends from its centre along a unit direction."""
        return (abs(direction.real) * self.size.real + abs(direction.imag) * self.size.imag) / 2


@dataclass(frozen=True)
class _Shape:
    paths: list[Path]
    colour: Colour
    width: float  # 0 fills the paths


class Canvas:
    """Drawing is recorded, and painted at the end, when the picture's edges are known."""

    def __init__(self, style: Style, rng: Random) -> None:
        self.style, self.rng = style, rng
        side = ceil(style.size + 2 * MARGIN * style.em)
        self._taken = np.zeros((side, side), np.uint8)
        self._underlays: list[_Shape] = []
        self._shapes: list[_Shape] = []
        self._stamps: list[tuple[np.ndarray, Extent, Colour]] = []
        self._clearings: list[Extent] = []
        self._dark: shapely.Geometry | None = None

    def stroke(self, path: ArrayLike, colour: Colour, width: float, dash: float = 0) -> None:
        """Draw along a path, with the style's wobble. `width` and `dash` are in pixels."""
        line: Path = np.asarray(path, np.complex128)
        self.reserve(line, width)
        width = max(width, 1.8) if dash and self.style.dash_share < 0.2 else width  # dots
        line = self._wobbled(line) if self.style.wobble else line
        paths = _dashes(line, max(dash, 2 * width), self.style.dash_share) if dash else [line]
        self._shapes.append(_Shape(paths, self._legible(colour, line), width))

    def reserve(self, path: ArrayLike, width: float) -> None:
        """Keep labels off a path, and the path inside the picture."""
        cv2.polylines(self._taken, [pairs(path).round().astype(np.int32)], False, 1, ceil(width))

    def darken(self, region: shapely.Geometry) -> None:
        """Say that a region has a dark fill, so that what is drawn inside it comes out white."""
        self._dark = region.buffer(-1.5)

    def clear(self, extent: Extent) -> None:
        """Leave a gap in the strokes under a box."""
        self._clearings.append(extent)

    def solid(self, path: ArrayLike, colour: Colour) -> None:
        """Fill a small shape that labels must keep off."""
        cv2.fillPoly(self._taken, [pairs(path).round().astype(np.int32)], 1)
        outline: Path = np.asarray(path, np.complex128)
        self._shapes.append(_Shape([outline], self._legible(colour, outline), 0))

    def underlay(self, paths: list[Path], colour: Colour, width: float = 0) -> None:
        """Fill or hatch a region. Labels may lie over it."""
        self._underlays.append(_Shape(paths, colour, width))

    def arrowhead(self, tip: complex, heading: complex, length: float, colour: Colour) -> Path:
        """Draw a solid arrowhead, and return its outline."""
        outline = tip + unit(heading) * length * np.array([0, -1 + 0.33j, -0.82, -1 - 0.33j])
        self.solid(outline, colour)
        return outline

    def stamp(self, mask: np.ndarray, centre: complex, colour: Colour) -> Extent:
        """Print a label's ink at the nearest whole pixel, and return where it lies."""
        size = complex(*mask.shape[::-1])
        low = centre - size / 2
        extent = Extent(complex(round(low.real), round(low.imag)) + size / 2, size)
        self._taken[extent.grown(0.1 * self.style.em).window] = 2
        self._stamps.append((mask, extent, self._legible(colour, np.array([centre]))))
        return extent

    def is_free(self, extent: Extent) -> bool:
        """Whether a box lies on the sheet and holds no ink."""
        return self.holds(extent) and not cv2.countNonZero(self._taken[extent.window])

    def holds(self, extent: Extent) -> bool:
        """Whether a box lies on the sheet."""
        low, high, side = extent.low, extent.high, len(self._taken)
        return min(low.real, low.imag) > 1 and max(high.real, high.imag) < side - 1

    def has_label(self, extent: Extent) -> bool:
        return bool(self._taken[extent.window].max(initial=0) > 1)

    def under(self, path: Path) -> np.ndarray:
        """What lies at each position: 0 for nothing, 1 for a stroke and 2 for a label."""
        columns, rows = pairs(path).round().astype(int).clip(0, len(self._taken) - 1).T
        return self._taken[rows, columns]

    def inked(self) -> Extent:
        """The box round everything drawn so far."""
        x, y, width, height = cv2.boundingRect(self._taken)
        return Extent(complex(x + width / 2, y + height / 2), complex(width, height))

    def paint(self, corner: complex, width: int, height: int) -> np.ndarray:
        """The RGB pixels of the part of the sheet that starts at a whole-pixel corner."""
        zoom = 2 if max(width, height) > 260 else 4
        fine = np.empty((height * zoom, width * zoom, 3), np.uint8)
        cv2.rectangle(fine, (0, 0), fine.shape[1::-1], self.style.paper, cv2.FILLED)
        _paint(fine, [*self._pattern(), *self._underlays], corner, zoom)
        gaps = [Extent((gap.centre - corner) * zoom, gap.size * zoom) for gap in self._clearings]
        grounds = [fine[gap.window].copy() for gap in gaps]
        _paint(fine, self._shapes, corner, zoom)
        for gap, ground in zip(gaps, grounds, strict=True):
            fine[gap.window] = ground
        pixels = cv2.resize(fine, (width, height), interpolation=cv2.INTER_AREA)
        for mask, extent, colour in self._stamps:
            window = pixels[Extent(extent.centre - corner, extent.size).window]
            window[:] = window + (np.array(colour) - window) * (mask[..., None] / 255)
        return pixels

    def _legible(self, colour: Colour, path: Path) -> Colour:
        if self._dark is None or brightness(colour) > DARK + 40:
            return colour
        middle = (path[len(path) // 2] + path[(len(path) - 1) // 2]) / 2
        return WHITE if shapely.contains_xy(self._dark, middle.real, middle.imag) else colour

    def _pattern(self) -> list[_Shape]:
        style, side = self.style, len(self._taken)
        if style.pattern == "plain":
            return []
        steps = np.arange(0, 2 * side, style.em * self.rng.uniform(1, 2.2))
        if style.pattern == "stripes":
            stripes = [np.array([step, step * 1j]) for step in steps]
            return [_Shape(stripes, (235, 165, 95), style.em * 0.1)]
        if style.pattern == "dots":
            dots = (steps[steps < side] + 1j * steps[steps < side, None]).reshape(-1, 1) + [0, 0.1]
            return [_Shape(list(dots), mixed(style.paper, style.ink, 0.45), style.em * 0.12)]
        lines = [np.array([0, side]) + step * 1j for step in steps if step < side]
        lines += [line.conjugate() * 1j for line in lines if style.pattern == "grid"]
        red, green, blue = (level - self.rng.randint(30, 42) for level in style.paper)
        return [_Shape(lines, (red, green, blue + self.rng.choice([0, 25])), 0.8)]

    def _wobbled(self, path: Path) -> Path:
        along = _distances(path)
        shares = np.linspace(0, 1, max(int(along[-1] / 4), 8))
        sway = sum(
            complex(self.rng.gauss(0, 1), self.rng.gauss(0, 1)) * np.sin(np.pi * n * shares) / n
            for n in (1, 2, 3, 5, 8)
        )
        amplitude = self.style.wobble * min(along[-1] * 0.02, self.style.em * 0.085)
        return np.interp(shares * along[-1], along, path) + amplitude * sway


def _paint(fine: np.ndarray, shapes: list[_Shape], corner: complex, zoom: int) -> None:
    for shape in (shape for shape in shapes if shape.paths):
        fixed = (pairs(np.concatenate(shape.paths) - corner) * zoom - 0.5) * 2**_BITS
        whole, ends = fixed.round().astype(np.int32), accumulate(map(len, shape.paths), initial=0)
        paths = [whole[start:end] for start, end in pairwise(ends)]
        if shape.width:
            thickness = max(round(shape.width * zoom - 1), 1)
            cv2.polylines(fine, paths, False, shape.colour, thickness, cv2.LINE_AA, _BITS)
        else:
            cv2.fillPoly(fine, paths, shape.colour, cv2.LINE_AA, _BITS)


def _distances(path: Path) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(abs(np.diff(path)))])


def _dashes(path: Path, dash: float, share: float) -> list[Path]:
    """Dashes that begin and end with the path."""
    along = _distances(path)
    count = max(round(along[-1] / (1.8 * dash)), 2)
    cuts = (np.arange(count)[:, None] + [0, share / 2, share]) * along[-1] / (count - 1 + share)
    return list(np.interp(cuts, along, path))
