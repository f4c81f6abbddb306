"""Taking the shadows, the tint of the paper and its faint marks out of a photograph."""

import cv2
import numpy as np

from gold_core.vision.image.ink import Pixels, disc, ink_of, within
from gold_core.vision.page.marks import Marks, strokes_in

_SIDE = 320  # at which strokes are looked for
_CELLS = 80  # along the map of the light
_DARKEST = 30  # what the darkest ink becomes
_MOST_CONTRAST = 3.0
_BARE = 0.9  # a face is bare paper if it is this bright beside the paper outside it
_TINT = 0.05  # and its colours' shares of that differ by no more than this
_TRACE, _FAINT = 0.15, 0.45  # of the drawing's darkness


def is_photo(pixels: Pixels) -> bool:
    """Whether the paper is neither white nor of one even colour."""
    small = within(pixels, _SIDE)
    edge = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]]).mean(axis=1)
    return bool(np.median(abs(edge - np.median(edge))) >= 1 and np.median(edge) <= 245)


def evenly_lit(pixels: Pixels) -> Pixels:
    """A photograph of dark ink as it would look on white paper. Other pictures stay as they are.

    The light is measured on bare paper alone, so that a shaded face stays shaded.
    """
    if not is_photo(pixels):
        return pixels
    small = within(pixels, _SIDE)
    strokes = _strokes(small)
    drawn = _filled(strokes)
    if (light := _light(small, drawn)) is None:
        return pixels
    drawn[_bare_faces(small, light, drawn & ~strokes)] = 0
    if (inner := _light(small, drawn)) is not None:
        light = inner
    even = cv2.divide(pixels, cv2.resize(light, pixels.shape[1::-1]), scale=255)
    darkest = float(np.quantile(cv2.cvtColor(even, cv2.COLOR_RGB2GRAY), 0.003))
    contrast = float(np.clip((250 - _DARKEST) / max(250 - darkest, 1), 1, _MOST_CONTRAST))
    levels = (255 - contrast * (250 - np.arange(256))).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(even, levels), np.uint8)


def without_faint_marks(pixels: Pixels) -> Pixels:
    """An evenly lit photograph without show-through, grain and light pencil.

    What touches a dark stroke, or nearly does as a decimal point, stays.
    """
    ink = ink_of(pixels)
    ridges = ink[(ink > _TRACE) & (ink >= cv2.dilate(ink, np.ones((3, 1), np.uint8)))]
    if not len(ridges):
        return pixels
    darkness, reach = np.quantile(ridges, 0.75), max(pixels.shape[:2]) / 80
    marks = Marks.of(ink > _TRACE * darkness, reach)
    kept = marks.mask(marks.totals(ink > _FAINT * darkness) > 0).astype(np.uint8)
    paper = cv2.medianBlur(pixels, 2 * round(1.5 * reach) + 3)
    paper[paper.min(axis=2) > 235] = 255
    return np.where(cv2.dilate(kept, disc(2 * round(reach) + 3))[..., None] > 0, pixels, paper)


def _strokes(pixels: Pixels) -> Pixels:
    edges = cv2.Canny(cv2.GaussianBlur(pixels, (3, 3), 0), 40, 90) > 0  # those of solid fills
    strokes = (strokes_in(pixels) | edges).astype(np.uint8)
    return np.asarray(cv2.dilate(strokes, np.ones((5, 5), np.uint8)), np.uint8)


def _filled(strokes: Pixels) -> Pixels:
    """The strokes, and all that they enclose."""
    outlines, _ = cv2.findContours(strokes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.drawContours(strokes.copy(), outlines, -1, (1,), cv2.FILLED), np.uint8)


def _light(pixels: Pixels, drawn: Pixels) -> Pixels | None:
    """The paper's colour, carried on under what is drawn."""
    hidden = within(255 * drawn, _CELLS) > 0
    if hidden.all() or not hidden.any():
        return None
    light = cv2.inpaint(within(pixels, _CELLS), hidden.astype(np.uint8), 3, cv2.INPAINT_NS)
    return np.asarray(cv2.GaussianBlur(light, (3, 3), 0), np.uint8)


def _bare_faces(pixels: Pixels, light: Pixels, faces: Pixels) -> np.ndarray:
    """The closed faces that are no darker at their rim than the paper round them."""
    shares = pixels / cv2.resize(light, pixels.shape[1::-1]).clip(1)
    marks = Marks.of(faces > 0)
    rims = faces - cv2.erode(faces, np.ones((7, 7), np.uint8))
    sums = np.array([marks.totals(rims * shares[..., colour]) for colour in range(3)])
    means = sums / marks.totals(rims).clip(1)
    return marks.mask((means.min(axis=0) > _BARE) & (np.ptp(means, axis=0) < _TINT))
