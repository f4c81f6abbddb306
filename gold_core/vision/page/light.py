"""Taking the shadows and the tint of the paper out of a photograph."""

import cv2
import numpy as np

from gold_core.vision.image.ink import Pixels, within
from gold_core.vision.page.marks import strokes_in

_SIDE = 320  # at which strokes are looked for
_CELLS = 80  # along the map of the light
_DARKEST = 30  # what the darkest ink becomes
_MOST_CONTRAST = 3.0


def evenly_lit(pixels: Pixels) -> Pixels:
    """A photograph of dark ink as it would look on white paper. Other pictures stay as they are.

    The light is measured outside the closed faces alone, so that a shaded face stays shaded.
    """
    small = within(pixels, _SIDE)
    edge = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]]).mean(axis=1)
    if np.median(abs(edge - np.median(edge))) < 1 or np.median(edge) > 245:
        return pixels
    hidden = within(255 * _drawn_on(small), _CELLS) > 0
    if hidden.all() or not hidden.any():
        return pixels
    light = cv2.inpaint(within(small, _CELLS), hidden.astype(np.uint8), 3, cv2.INPAINT_NS)
    light = cv2.resize(cv2.GaussianBlur(light, (3, 3), 0), pixels.shape[1::-1])
    even = cv2.divide(pixels, light, scale=255)
    darkest = float(np.quantile(cv2.cvtColor(even, cv2.COLOR_RGB2GRAY), 0.003))
    contrast = float(np.clip((250 - _DARKEST) / max(250 - darkest, 1), 1, _MOST_CONTRAST))
    levels = (255 - contrast * (250 - np.arange(256))).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(even, levels), np.uint8)


def _drawn_on(pixels: Pixels) -> Pixels:
    """The strokes, and all that they enclose."""
    edges = cv2.Canny(cv2.GaussianBlur(pixels, (3, 3), 0), 40, 90) > 0  # those of solid fills
    strokes = cv2.dilate((strokes_in(pixels) | edges).astype(np.uint8), np.ones((5, 5), np.uint8))
    outlines, _ = cv2.findContours(strokes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.drawContours(strokes, outlines, -1, (1,), cv2.FILLED), np.uint8)
