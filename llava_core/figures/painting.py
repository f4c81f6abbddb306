"""From a sheet to pixels, in a random style, with each label put where there is room."""

import cmath
from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from PIL import Image

from gold_core.synthesis.typeset import random_lettering, typeset
from gold_core.synthesis.wear import FLAWS
from llava_core.figures.sheet import Measure, Note, Sheet

_SIZE, _MARGIN = 340, 150  # pixels for the shape, and for its labels on each side
_SUBPIXELS = 4  # bits
_BLACK = (15, 15, 15)
_INKS = [_BLACK] * 5 + [(20, 90, 170), (0, 130, 200), (30, 110, 60), (90, 90, 90), (110, 50, 140)]
_ACCENTS = [(210, 30, 50), (220, 30, 130), (20, 80, 200)]
_TINTS = [(130, 190, 240), (250, 200, 110), (150, 215, 150), (240, 160, 170), (175, 175, 175)]
_WEAR = {"shadow": 0.04, "blur": 0.12, "coarse": 0.2, "jpeg": 0.12}

Colour = tuple[int, int, int]
Spot = tuple[complex, complex, float]  # a position, the way out from it, and a cost for using it


def paint(sheet: Sheet) -> Image.Image:
    """The picture of a sheet, cropped to its ink."""
    painter = _Painter(sheet)
    painter.paint_shape()
    for measure in sheet.measures:
        painter.print_measure(measure)
    for note in sheet.notes:
        painter.print_note(note)
    pixels = painter.cropped()
    for flaw, odds in _WEAR.items():
        if sheet.rng.random() < odds:
            pixels = FLAWS[flaw](pixels, painter.em, sheet.rng)
    return Image.fromarray(pixels)


class _Painter:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rng = sheet, sheet.rng
        rng = sheet.rng
        outline = np.array([point for points, _ in sheet.strokes for point in points]) * sheet.turn
        left, right, low, high = (
            f(part) for part in (outline.real, outline.imag) for f in (min, max)
        )
        self.scale = _SIZE / max(right - left, high - low)
        self.origin = complex(left, high)
        self.middle = self._pixel(outline.mean() / sheet.turn)
        shape = [round(side * self.scale) + 2 * _MARGIN for side in (high - low, right - left)]
        self.pixels = np.full((*shape, 3), 255, np.uint8)
        self.taken = np.zeros(shape, np.uint8)
        self.em = rng.uniform(24, 40)
        self.lettering = random_lettering(rng)
        self.ink = rng.choice(_INKS)
        self.accent = rng.choice(_ACCENTS) if rng.random() < 0.25 else self.ink
        self.tint = rng.choice(_TINTS) if rng.random() < 0.5 else None
        self.weight = rng.choice([1, 2, 2, 2, 3])
        self.dash = rng.uniform(6, 13)
        self.dimension_lines = rng.random() < 0.25
        self.shows_hidden = bool(sheet.names) or self.tint is None or rng.random() < 0.75
        self.dashes_guides = rng.random() < 0.65

    def paint_shape(self) -> None:
        sheet = self.sheet
        for points, depth in sheet.faces:
            corners = [_fixed(map(self._pixel, points))]
            if self.tint:
                colour = [255 - depth * (255 - channel) for channel in self.tint]
                cv2.fillPoly(self.pixels, corners, colour, cv2.LINE_AA, _SUBPIXELS)
        for points, manner in sheet.strokes:
            line = [self._pixel(point) for point in points]
            if manner == "edge":
                self._line(line, self.ink, self.weight)
            elif manner == "guide":
                self._line(line, self.accent, min(self.weight, 2), self.dashes_guides)
            elif self.shows_hidden:
                self._line(line, self.ink, min(self.weight, 2), dashed=True)
        for corner in sheet.corners:
            vertex, *ends = map(self._pixel, corner)
            one, other = (14 * _unit(end - vertex) for end in ends)
            self._line([vertex + one, vertex + one + other, vertex + other], self.accent, 1)
        for dot in map(self._pixel, sheet.dots):
            cv2.circle(
                self.pixels, (round(dot.real), round(dot.imag)), 4, self.ink, -1, cv2.LINE_AA
            )

    def print_measure(self, measure: Measure) -> None:
        start, end = self._pixel(measure.start), self._pixel(measure.end)
        out = _unit(end - start) * 1j
        if ((start + end - 2 * self.middle) / out).real < 0:
            out = -out
        is_outer = measure.place != "inside"
        if measure.place == "apart" or (is_outer and self.dimension_lines):
            start, end = start + 16 * out, end + 16 * out
            self._dimension_line(start, end)
        spots = [
            (start + (end - start) * share, side * out, 30 * abs(share - 0.5) + (side < 0) * cost)
            for share in (0.5, 0.38, 0.62, 0.27)
            for side, cost in ((1, 0), (-1, 25 if is_outer else self.rng.uniform(-3, 3)))
        ]
        self._print(measure.text, spots, 1 if is_outer else 0.9)

    def print_note(self, note: Note) -> None:
        at = self._pixel(note.at)
        if note.towards:
            out = _unit(self._pixel(note.at + note.towards) - at)
            self._print(note.text, [(at + far * out, out, far / 3) for far in (0, 12, 26, 44)], 0.8)
            return
        out = _unit(at - self.middle)
        turns = [step * cmath.pi / 4 for step in range(-3, 5)]
        self._print(note.text, [(at, out * cmath.rect(1, turn), abs(turn)) for turn in turns])

    def cropped(self) -> np.ndarray:
        x, y, width, height = cv2.boundingRect(self.taken)
        border = self.rng.randint(4, 28)
        rows = slice(max(y - border, 0), y + height + border)
        return np.ascontiguousarray(self.pixels[rows, max(x - border, 0) : x + width + border])

    def _pixel(self, point: complex) -> complex:
        moved = (point * self.sheet.turn - self.origin) * self.scale
        return moved.conjugate() + _MARGIN * (1 + 1j)

    def _line(
        self, points: Sequence[complex], colour: Colour, weight: int, dashed: bool = False
    ) -> None:
        pieces = _dashes(points, self.dash) if dashed else [_fixed(points)]
        cv2.polylines(self.pixels, pieces, False, colour, weight, cv2.LINE_AA, _SUBPIXELS)
        cv2.polylines(self.taken, pieces, False, 1, 1, shift=_SUBPIXELS)

    def _dimension_line(self, start: complex, end: complex) -> None:
        self._line([start, end], self.accent, 1)
        for tip, tail in ((start, end), (end, start)):
            back = _unit(tail - tip)
            self._line([tip + back * (11 + 4j), tip, tip + back * (11 - 4j)], self.accent, 2)
            self._line([tip + back * 9j, tip - back * 9j], self.accent, 1)

    def _print(self, text: str, spots: Sequence[Spot], size: float = 1) -> None:
        """Print a label at the spot where it covers least."""
        mask = typeset(text, self.lettering, self.em * size)[:_MARGIN, : 2 * _MARGIN]
        windows = [(self._window(mask, at, out), cost) for at, out, cost in spots]
        window = min(windows, key=lambda pair: int(self.taken[pair[0]].sum()) + pair[1])[0]
        if self.taken[window].any():  # as books do, clear the lines behind the label
            self.pixels[window] = np.median(self.pixels[window], axis=(0, 1))
        cover = mask[..., None] / 255
        self.pixels[window] = self.pixels[window] * (1 - cover) + cover * _BLACK
        self.taken[window] = 5

    def _window(self, mask: np.ndarray, at: complex, out: complex) -> tuple[slice, slice]:
        height, width = mask.shape
        centre = at + out * (7 + abs(out.real) * width / 2 + abs(out.imag) * height / 2)
        top = min(max(round(centre.imag - height / 2), 0), self.taken.shape[0] - height)
        left = min(max(round(centre.real - width / 2), 0), self.taken.shape[1] - width)
        return slice(top, top + height), slice(left, left + width)


def _unit(direction: complex) -> complex:
    return direction / abs(direction) if direction else 1


def _fixed(points: Iterable[complex]) -> np.ndarray:
    """Points in OpenCV's fixed-point form."""
    pairs = np.fromiter(points, complex).view(float).reshape(-1, 2)
    return (pairs * 2**_SUBPIXELS).round().astype(np.int32)


def _dashes(points: Sequence[complex], dash: float) -> list[np.ndarray]:
    along = np.cumsum([0, *np.abs(np.diff(points))])
    starts = np.arange(0, along[-1], 1.8 * dash)
    ends = np.interp(np.stack([starts, starts + dash], axis=1), along, points)
    return list(_fixed(np.ravel(ends)).reshape(-1, 2, 2))
