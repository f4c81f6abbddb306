"""Where a picture has strokes, whatever the colour of its paper and fills."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import map_coordinates

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating]

INKED = 0.12  # the least darkness of a stroke against what lies around it
_ARC_STEP = 2  # degrees


def ink_of(pixels: Pixels) -> Floats:
    """From 0 to 1, how much darker each pixel is than the paper or fill around it."""
    size = 2 * max(4, round(max(pixels.shape[:2]) / 60)) + 1
    darkness = cv2.morphologyEx(pixels, cv2.MORPH_BLACKHAT, np.ones((size, size), np.uint8))
    red, green, blue = cv2.split(darkness)
    return np.maximum(np.maximum(red, green), blue).astype(np.float32) / 255


def disc(width: int) -> np.ndarray:
    """A round kernel."""
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))


def within(pixels: Pixels, side: int) -> Pixels:
    """A picture, shrunk if it is wider or higher than `side`."""
    shrink = max(1, max(pixels.shape[:2]) / side)
    size = [max(1, round(length / shrink)) for length in pixels.shape[1::-1]]
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def dark_on_light(pixels: Pixels) -> Pixels:
    """The picture, inverted if it is drawn in light strokes on a dark ground."""
    grey = cv2.cvtColor(within(pixels, 480), cv2.COLOR_RGB2GRAY)
    edge = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
    if np.median(edge) >= 128 or np.median(grey) >= 128:
        return pixels
    strokes = grey.astype(np.float32) - cv2.medianBlur(grey, 21)
    return 255 - pixels if (strokes**3).sum() > 0 else pixels


def sample(values: Floats, positions: Floats) -> Floats:
    """Interpolate a map at positions (..., 2), where pixel (0, 0) spans 0 to 1. Outside is 0."""
    rows, columns = positions[..., 1] - 0.5, positions[..., 0] - 0.5
    return map_coordinates(values, [rows, columns], order=1, mode="grid-constant")


def rim(x: float, y: float, radius: float | Floats, degrees: Floats) -> Floats:
    """Positions on a circle, clockwise on the screen from three o'clock."""
    turns = np.radians(degrees)
    return np.stack([x + radius * np.cos(turns), y + radius * np.sin(turns)], axis=-1)


def drawn_arcs(
    values: Floats, circle: tuple[float, float, float], reach: float, floor: float
) -> tuple[tuple[float, float], ...] | None:
    """The (start, sweep) of a circle's parts where a map passes `floor` within `reach` of the rim.

    Empty for a whole circle, and None when no part is drawn. Short gaps count as drawn.
    """
    x, y, radius = circle
    degrees = np.arange(0.0, 360, _ARC_STEP)
    radii = radius + np.linspace(-reach, reach, 7)[:, None]
    drawn = np.flatnonzero(sample(values, rim(x, y, radii, degrees)).max(axis=0) > floor)
    if not len(drawn):
        return None
    gaps = np.diff(drawn, append=drawn[0] + len(degrees))
    ends = np.flatnonzero(gaps * _ARC_STEP > 30)
    if not len(ends):
        return ()
    starts = degrees[drawn[(np.roll(ends, 1) + 1) % len(drawn)]]
    sweeps = (degrees[drawn[ends]] - starts) % 360
    arcs = tuple((float(a), float(b)) for a, b in zip(starts, sweeps, strict=True) if b >= 20)
    return arcs or None
