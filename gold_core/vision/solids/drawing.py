"""A picture's edges at one working size, and how well they support a path.

Positions are complex numbers, in pixels of the working size.
"""

from collections.abc import Iterable
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from gold_core.diagram import Box, Diagram
from gold_core.diagram.doubts import SURE
from gold_core.vision.image.ink import Floats, Pixels

Path = NDArray[np.complexfloating]
Mask = NDArray[np.bool_]

SIDE = 400  # of the figure
NEAR = 3.2  # how far an edge may lie from the path that it supports
DRAWN = 0.8  # the share of a path that a full stroke supports

_BEARINGS = 12
_STEP = 3
_LONGEST_GAP = 16  # between dashes
_LARGEST_SIDE = 900
_RIM = 12  # further from an edge than this is simply far


class Drawing:
    """The edges of strokes and of fills, with the lines and symbols that the parser found."""

    def __init__(self, pixels: Pixels, diagram: Diagram) -> None:
        self.diagram = diagram
        self.zoom = min(SIDE / _figure_side(pixels, diagram), _LARGEST_SIDE / max(pixels.shape))
        self._pixels = pixels
        self._drawn: dict[bytes, bool] = {}
        height, width = (max(1, round(self.zoom * side)) for side in pixels.shape[:2])
        self.shape = height, width
        labels = (s.box for s in diagram.symbols if s.kind == "text" and s.box)
        self.covered = self.mask(boxes=map(self.box, labels))  # a stroke may be broken there

    @cached_property
    def view(self) -> Pixels:
        """The picture at the working size."""
        blend = cv2.INTER_AREA if self.zoom < 0.6 else cv2.INTER_LINEAR
        return np.asarray(cv2.resize(self._pixels, self.shape[::-1], interpolation=blend), np.uint8)

    @cached_property
    def _smooth(self) -> Pixels:
        return np.asarray(cv2.GaussianBlur(_thinned(self.view), (5, 5), 0.9), np.uint8)

    @cached_property
    def edges(self) -> Mask:
        """Where the colour changes."""
        return cv2.Canny(self._smooth, 25, 55, L2gradient=True) > 0

    @cached_property
    def strong_edges(self) -> Mask:
        """Where the colour changes sharply."""
        return cv2.Canny(self._smooth, 45, 80, L2gradient=True) > 0

    def cover(self, labels: Iterable[Path]) -> None:
        """Say anew where the labels are, by their corners."""
        self.covered, self._drawn = self.mask(areas=labels), {}

    def at(self, position: tuple[float, float]) -> complex:
        """A position of the picture, at the working size."""
        return complex(*position) * self.zoom

    def box(self, box: Box) -> tuple[complex, complex]:
        """Two opposite corners of a box of the picture, at the working size."""
        return self.at(box[:2]), self.at(box[2:])

    def back(self, position: complex) -> tuple[float, float]:
        """A position in the picture's own pixels."""
        x, y = (round(float(part) / self.zoom, 1) for part in (position.real, position.imag))
        return x, y

    @cached_property
    def lines(self) -> list[tuple[complex, complex]]:
        """The ends of the parser's lines."""
        return [(self.at(line.start), self.at(line.end)) for line in self.diagram.lines]

    @cached_property
    def linked(self) -> dict[str, list[complex]]:
        """The ends of the segment that the plane reading surely gives each label."""
        return {
            link.symbol: [self.at(self.diagram.positions[point]) for point in link.target.points]
            for link in self.diagram.links
            if link.target.kind == "segment" and link.confidence >= SURE
        }

    @cached_property
    def _rules(self) -> list[list[complex]]:
        """The two heads of each dimension line."""
        heads = {s.id: s.box for s in self.diagram.symbols if s.kind == "head_len" and s.box}
        vias = ([heads[one] for one in led.via if one in heads] for led in self.diagram.leaders)
        return [[sum(self.box(box)) / 2 for box in via] for via in vias if len(via) == 2]

    def is_ruled_near(self, position: complex, length: float, reach: float) -> bool:
        """Whether a dimension line of about some length has its middle within reach."""
        return any(
            abs((start + end) / 2 - position) < reach and abs(abs(end - start) - length) < 22
            for start, end in self._rules
        )

    def is_rule(self, start: complex, end: complex) -> bool:
        """Whether a line is a dimension line: it runs through both heads of one."""
        way = (end - start) / abs(end - start)
        return any(all(abs(((at - start) / way).imag) < 4.5 for at in ends) for ends in self._rules)

    @cached_property
    def long_lines(self) -> list[tuple[complex, complex]]:
        """The parser's lines, and the long straight edges that it missed, as a fill's may be."""
        read = self.mask(map(np.array, self.lines), 15)
        left = cv2.dilate((self.edges & ~self.covered).astype(np.uint8), np.ones((2, 2), np.uint8))
        found = cv2.HoughLinesP(left, 1, np.pi / 180, 50, minLineLength=60, maxLineGap=8)
        lines = list(self.lines)
        edges: list[list[complex]] = (
            [] if found is None else (found.reshape(-1, 2, 2) @ (1, 1j)).tolist()
        )
        for ends in sorted(edges, key=_length, reverse=True)[:40]:
            if read[self.cells(dense(np.array(ends)))].mean() < 0.75:
                lines.append((self._run_on(*ends[::-1]), self._run_on(*ends)))
                read |= self.mask([np.array(lines[-1])], 15)
        return lines

    def _run_on(self, start: complex, end: complex) -> complex:
        """Where an edge that passes from one position to another stops."""
        way = (end - start) / abs(end - start)
        path = end + way * np.arange(0, SIDE, _STEP)
        return complex(path[max(0, int((self.off(path, way) > 2).argmax()) - 1)])

    @cached_property
    def window(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of the part that has edges, with a rim round it."""
        left, top, width, height = cv2.boundingRect(self.edges.view(np.uint8))
        return left - _RIM, top - _RIM, width + 2 * _RIM, height + 2 * _RIM

    def _windowed(self, mask: Mask) -> Mask:
        left, top, width, height = self.window
        return np.pad(mask, _RIM)[top + _RIM :, left + _RIM :][:height, :width]

    def _places(self, positions: Path) -> np.ndarray:
        """Where positions are in the window's flat maps. Those beyond it are on its rim."""
        left, top, width, height = self.window
        rows = np.minimum(np.maximum(positions.imag - top, 0), height - 1).astype(np.int32)
        columns = np.minimum(np.maximum(positions.real - left, 0), width - 1).astype(np.int32)
        return rows * width + columns

    @cached_property
    def _distances(self) -> Floats:
        """For each bearing, how far away the nearest edge that runs that way is."""
        left, top, width, height = self.window
        rows, columns = self.edges.nonzero()
        grey = cv2.cvtColor(self._smooth, cv2.COLOR_RGB2GRAY)
        across, down = (slopes[rows, columns] for slopes in cv2.spatialGradient(grey))
        bearings = np.arctan2(across, -down) / np.pi * _BEARINGS
        maps = np.empty((_BEARINGS, height, width), np.float32)
        for bearing in range(_BEARINGS):
            off = abs((bearings - bearing + _BEARINGS / 2) % _BEARINGS - _BEARINGS / 2)
            blank = np.ones((height, width), np.uint8)
            blank[rows[off < 1.3] - top, columns[off < 1.3] - left] = 0
            cv2.distanceTransform(blank, cv2.DIST_L2, 3, maps[bearing])
        return maps

    @cached_property
    def _distance(self) -> Floats:
        blank = (~self._windowed(self.edges)).view(np.uint8)
        return np.asarray(cv2.distanceTransform(blank, cv2.DIST_L2, 3))

    @cached_property
    def _is_near(self) -> Mask:
        return (self._distance <= NEAR + 1) | self._windowed(self.covered)

    def is_near(self, positions: Path) -> Mask:
        """A quick first test: whether any edge or label is at positions."""
        return self._is_near.take(self._places(positions))

    def cells(self, positions: Path) -> tuple[np.ndarray, np.ndarray]:
        """The rows and columns of positions."""
        height, width = self.shape
        rows, columns = positions.imag.astype(int), positions.real.astype(int)
        rows, columns = np.minimum(rows, height - 1), np.minimum(columns, width - 1)
        return np.maximum(rows, 0), np.maximum(columns, 0)

    def off(self, positions: Path, ways: Path | complex | None = None) -> Floats:
        """How far positions are from an edge, or from one that runs the given ways."""
        if ways is None:
            return self._distance.take(self._places(positions))
        bearings = np.rint(np.angle(ways) * (_BEARINGS / np.pi)).astype(np.int32) % _BEARINGS
        return self._distances.take(bearings * self._distance.size + self._places(positions))

    def support(self, paths: Path) -> tuple[Floats, Floats]:
        """For paths (..., positions): the share that edges follow, and how closely, from 0 to 1."""
        off = self.off(paths, tangents(paths))
        held = np.maximum(off <= NEAR, 0.5 * self.covered[self.cells(paths)])
        return held.sum(axis=-1) / off.shape[-1], closeness(off)

    def is_drawn(self, path: Path) -> bool:
        """Whether a stroke, full or dashed, follows a path."""
        if (key := path.tobytes()) not in self._drawn:
            self._drawn[key] = self._is_followed(dense(path))
        return self._drawn[key]

    def is_dashed(self, path: Path) -> bool:
        """Whether a stroke with gaps follows a path, though it may be too sparse to be `drawn`."""
        path = dense(path)
        return bool(self.is_near(path).mean() > 0.5 and (self.off(path) > 2.5).mean() > 0.08)

    def _is_followed(self, path: Path) -> bool:
        hits = self.off(path, tangents(path)) <= NEAR
        passed = hits | self.covered[self.cells(path)]
        gap = (np.diff(np.flatnonzero([True, *passed, True])).max() - 1) * _STEP
        longest = min(_LONGEST_GAP, 0.3 * _STEP * len(path))
        is_stroked = hits.mean() > 0.4 and passed.mean() > 0.6 and gap <= longest
        return bool(is_stroked) or self._is_dotted(path)

    def _is_dotted(self, path: Path) -> bool:
        """Dots run no way, so they are known by lying all along a path with none beside it."""
        is_free = ~self.covered[self.cells(path)]
        if is_free.sum() < 9 or (self.off(path[is_free]) <= NEAR).mean() < 0.85:
            return False
        aside = 7j * np.exp(1j * np.angle(tangents(path)))[is_free]
        return all((self.off(path[is_free] + s * aside) < 2).mean() < 0.35 for s in (1, -1))

    def mask(
        self,
        paths: Iterable[Path] = (),
        width: int = 13,
        boxes: Iterable[tuple[complex, complex]] = (),
        areas: Iterable[Path] = (),
    ) -> Mask:
        """The pixels along paths, in boxes and in polygons."""
        canvas = np.zeros(self.shape, np.uint8)
        cv2.polylines(canvas, [_whole(path) for path in paths], False, (1,), width)
        for box in boxes:
            low, high = _whole(np.array(box)).tolist()
            cv2.rectangle(canvas, low, high, (1,), -1)
        for area in areas:
            cv2.fillPoly(canvas, [_whole(area)], (1,))
        return canvas.view(bool)

    def patches(self, mask: Mask, reach: int = 5) -> list[tuple[complex, complex, Mask]]:
        """The connected parts of a mask, across gaps up to `reach`, each with its box."""
        if mask.sum() < 4:
            return []
        grown = cv2.dilate(mask.astype(np.uint8), np.ones((reach, reach), np.uint8))
        _, numbers, stats, _ = cv2.connectedComponentsWithStats(grown, ltype=cv2.CV_16U)
        rim = complex(reach // 2, reach // 2)
        return [
            (complex(x, y) + rim, complex(x + width, y + height) - rim, (numbers == n) & mask)
            for n, (x, y, width, height, _) in enumerate(stats.tolist())
            if n and max(width, height) > reach + 4
        ]


def dense(path: Path) -> Path:
    """A path with a position every few pixels."""
    if len(path) == 2:
        count = max(4, int(abs(path[1] - path[0]) / _STEP))
        return path[0] + (path[1] - path[0]) / (count - 1) * np.arange(count)
    along = np.append(0, abs(np.diff(path)).cumsum())
    return np.interp(np.linspace(0, along[-1], max(4, int(along[-1] / _STEP))), along, path)


def tangents(paths: Path) -> Path:
    """The way that paths (..., positions) run at each position."""
    ways = np.empty_like(paths)
    ways[..., :-1] = steps = paths[..., 1:] - paths[..., :-1]
    ways[..., -1] = 0
    ways[..., 1:] += steps
    return ways


def closeness(off: Floats) -> Floats:
    """How closely edges follow paths that are so far off them, from 0 to 1."""
    return np.maximum(1 - off / (NEAR + 2), 0).sum(axis=-1) / off.shape[-1]


def segment(start: complex, end: complex) -> Path:
    """A straight path."""
    return np.array([start, end])


def _thinned(view: Pixels) -> Pixels:
    """The picture with its thick strokes pared down, so that their two edges lie together."""
    square = np.ones((13, 13), np.uint8)
    darkness = cv2.morphologyEx(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY), cv2.MORPH_BLACKHAT, square)
    depth = cv2.distanceTransform((darkness > 60).astype(np.uint8), cv2.DIST_L2, 3)
    deepest = cv2.dilate(depth, np.ones((7, 7), np.uint8))
    is_pared = (deepest > 2.5) & (depth < deepest - 1.5)
    if not is_pared.any():
        return view
    ground = cv2.morphologyEx(view, cv2.MORPH_CLOSE, square)
    return np.asarray(cv2.copyTo(ground, is_pared.astype(np.uint8), view.copy()), np.uint8)


def _length(ends: list[complex]) -> float:
    return abs(ends[1] - ends[0])


def _whole(path: Path) -> np.ndarray:
    return np.ascontiguousarray(path, complex).view(float).reshape(-1, 2).round().astype(np.int32)


def _figure_side(pixels: Pixels, diagram: Diagram) -> float:
    """The longer side of what the parser found, and never a small part of the picture."""
    ends = np.array([end for line in diagram.lines for end in (line.start, line.end)] or [(0, 0)])
    found = max([np.ptp(ends, axis=0).max() * 1.15, *(2 * c.radius for c in diagram.circles)])
    return float(np.clip(found, 0.7 * max(pixels.shape[:2]), max(pixels.shape[:2])))
