"""Rubbing out a faint grid, whose rulings and dashes would be taken for lines and marks."""

import cv2
import numpy as np

from gold_core.vision.image.ink import Pixels
from gold_core.vision.image.lattice import Lattice

_REACH = 0.05  # of the pitch, to each side of a ruling
_MANY_CELLS = 40  # more than can be solved with every node as a point
_TINT = 25  # of 255
_DARKER, _HEAVIER = 1.5, 1.2  # than the rulings: a figure's strokes must be one or the other


def without_rulings(pixels: Pixels, lattice: Lattice | None) -> Pixels:
    """A picture with its grid painted over, if a figure is drawn on it in darker or thicker ink."""
    if lattice is None or not lattice.is_sure:
        return pixels
    reach = max(2.0, _REACH * lattice.pitch)
    ground = cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((2 * int(reach) + 5,) * 2, np.uint8))
    darkness = cv2.subtract(ground, pixels).max(axis=2)
    is_ruled = _near_rulings(darkness.shape, lattice, reach)
    is_inked = is_ruled & (darkness > 8)
    if not is_inked.any():
        return pixels
    darker = _beyond(darkness, is_inked, _DARKER)
    heavier = _beyond(cv2.blur(darkness, (2 * int(reach) + 1,) * 2), is_inked, _HEAVIER)
    if _long(darker, 1.8 * lattice.pitch).any():
        strokes = darker
    elif not (strokes := _long(heavier, 1.8 * lattice.pitch)).any():
        strokes = _border_round_fills(ground, is_inked, is_ruled, lattice.pitch, reach)
    if not strokes.any():
        return pixels
    is_kept = cv2.dilate(strokes, np.ones((3, 3), np.uint8)) > 0
    return np.where((is_ruled & ~is_kept)[..., None], ground, pixels)


def _border_round_fills(
    ground: np.ndarray, is_inked: np.ndarray, is_ruled: np.ndarray, pitch: float, reach: float
) -> Pixels:
    """The border of a large, whole grid on which only fills mark out a figure; else nothing."""
    border = np.zeros(is_inked.shape, np.uint8)
    left, top, width, height = cv2.boundingRect(is_inked.astype(np.uint8))
    box = np.s_[top : top + height, left : left + width]
    tinted = (ground[box].min(axis=2) < int(np.quantile(ground[box], 0.95)) - _TINT).mean()
    reached = cv2.dilate(is_inked.astype(np.uint8), np.ones((2 * int(reach) + 3,) * 2, np.uint8))
    is_whole = reached[box][is_ruled[box]].mean() > 0.95 - tinted / 2
    if width * height > _MANY_CELLS * pitch**2 and 0.02 < tinted < 0.9 and is_whole:
        cv2.rectangle(border, (left, top), (left + width, top + height), 1, 4 * int(reach))
    return border


def _beyond(darkness: Pixels, rulings: np.ndarray, factor: float) -> Pixels:
    """Where it is much darker than along the middle of the rulings."""
    ridges = cv2.dilate(darkness, np.ones((3, 3), np.uint8))[rulings]
    return (darkness > factor * np.median(ridges)).astype(np.uint8)


def _long(mask: Pixels, least: float) -> Pixels:
    """The parts of a mask that reach so far, across or down."""
    _, parts, stats, _ = cv2.connectedComponentsWithStats(mask)
    return mask * (stats[:, 2:4].max(axis=1) > least)[parts]


def _near_rulings(shape: tuple[int, ...], lattice: Lattice, reach: float) -> np.ndarray:
    rows, columns = np.ogrid[: shape[0], : shape[1]]
    offsets = (columns + 0.5 + 1j * (rows + 0.5) - lattice.node).astype(np.complex64)
    near = np.zeros(shape, bool)
    for step, other in ((lattice.right, lattice.up), (lattice.up, lattice.right)):
        steps = (offsets / other).imag / (step / other).imag
        near |= abs(steps - steps.round()) * lattice.pitch < reach
    return near
