"""The connected pieces of ink on a page, and a quick test for writing among them."""

from dataclasses import dataclass

import cv2
import numpy as np

from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.page.boxes import around, sides

_CONTRASTS = (12, 36)  # of 255: what ink must pass in a faint picture, and in a strong one
_CHALK = 70  # the same for light ink on a dark ground
_SPECK = 3  # pixels
_DRAWING = 0.2  # of all the ink's extent
_DASH = 0.75  # a piece that is more compact than this has no shape of a letter
_SPACE = 0.7  # this and the next three are in glyph heights
_ADRIFT = 1.5  # a label lies nearer than this to a stroke
_SHORTEST_PHRASE, _LONGEST_LABEL = 2.5, 11


@dataclass(frozen=True)
class Marks:
    """Connected pieces of a mask. `owners` has each pixel's piece, counted from 1."""

    owners: np.ndarray
    boxes: Floats
    areas: np.ndarray

    @classmethod
    def of(cls, mask: np.ndarray, reach: float = 0) -> "Marks":
        """The pieces of a mask, with those joined that are under `reach` pixels apart."""
        size = 2 * round(reach / 2) + 1
        grown = cv2.dilate(mask.astype(np.uint8), np.ones((size, size), np.uint8))
        count, owners, stats, _ = cv2.connectedComponentsWithStats(grown)
        corners, spans = stats[1:, :2], stats[1:, 2:4]
        boxes = np.hstack([corners + size // 2, corners + spans - size // 2]).astype(float)
        return cls(owners * mask, boxes, np.bincount(owners[mask], minlength=count)[1:])

    def mask(self, chosen: np.ndarray) -> np.ndarray:
        """The pixels of the pieces whose flag is set."""
        return np.concatenate([[False], chosen])[self.owners]

    def totals(self, values: np.ndarray) -> Floats:
        """Each piece's sum over a map."""
        inked = self.owners > 0
        sums = np.bincount(self.owners[inked], values[inked], len(self.boxes) + 1)
        return sums[1:].astype(float)

    def compactness(self) -> Floats:
        """Each piece's area, beside that of the bar which spreads as far."""
        rows, columns = self.owners.nonzero()
        pieces = self.owners[rows, columns] - 1

        def mean(values: np.ndarray) -> Floats:
            return np.bincount(pieces, values) / self.areas

        x, y = columns - mean(columns)[pieces], rows - mean(rows)[pieces]
        spread = (mean(x * x) + 1 / 12) * (mean(y * y) + 1 / 12) - mean(x * y) ** 2
        return self.areas / (12 * np.sqrt(spread))


def strokes_in(pixels: Pixels) -> np.ndarray:
    """Where thin ink stands out from the ground around it, darker or lighter."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    size = 2 * max(4, max(grey.shape) // 120) + 1
    kernel = np.ones((size, size), np.uint8)
    ground = cv2.resize(cv2.medianBlur(grey[::4, ::4], size), grey.shape[::-1])
    dark = cv2.min(cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, kernel), cv2.subtract(ground, grey))
    light = cv2.min(cv2.morphologyEx(grey, cv2.MORPH_TOPHAT, kernel), cv2.subtract(grey, ground))
    strongest = int(np.quantile(dark[::2, ::2], 0.998))
    least = np.maximum(ground // 8, np.uint8(np.clip(strongest // 3, *_CONTRASTS)))
    return (dark > least) | ((light > _CHALK) & (ground < 100))


def may_hold_writing(strokes: np.ndarray) -> bool:
    """Whether some run of glyphs is too long for a label, or too far from the drawing."""
    marks = Marks.of(strokes)
    extents = sides(marks.boxes).max(axis=1, initial=0)
    if not len(extents):
        return False
    is_drawing = extents > _DRAWING * sides(around(marks.boxes)).max()
    is_glyph = ~is_drawing & (extents > _SPECK)
    if not (is_letter := is_glyph & (marks.compactness() < _DASH)).any():
        return False
    height = float(np.quantile(sides(marks.boxes[is_letter]).min(axis=1), 0.75)) * 1.4
    phrases = Marks.of(marks.mask(is_glyph), _SPACE * height)
    lengths = sides(phrases.boxes).max(axis=1) / height
    lengths *= phrases.totals(marks.mask(is_letter)) > 0.4 * phrases.areas  # or it is a dashed line
    distances = cv2.distanceTransform((~marks.mask(is_drawing)).astype(np.uint8), cv2.DIST_C, 3)
    is_adrift = phrases.totals(distances < _ADRIFT * height) == 0
    return bool((lengths > np.where(is_adrift, _SHORTEST_PHRASE, _LONGEST_LABEL)).any())
