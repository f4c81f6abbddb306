"""The faces of a figure that are filled, hatched or stippled."""

import colorsys

import cv2
import numpy as np

from gold_core.diagram import Diagram, Shade
from gold_core.vision.detection.maps import Detection
from gold_core.vision.image.ink import Floats, Pixels

_LEAST_TINT = 18  # of 255, against the paper
_LEAST_EVEN_TINT = 8  # for a face of just one colour, as a program fills it
_LEAST_CELLS = 40
_MOST = 60
_PATTERNED = 0.9  # the confidence of a face that is shaded by a pattern alone
_ASTRAY = 0.3  # that of a fill whose edge is not all among the lines and circles
_WIDE = 9  # pixels of the frame: wider than any stroke
_HUES = (
    (15, "red"),
    (42, "orange"),
    (68, "yellow"),
    (160, "green"),
    (255, "blue"),
    (310, "purple"),
    (345, "pink"),
    (361, "red"),
)


def find_shades(
    detection: Detection, diagram: Diagram, pixels: Pixels, patterns: Pixels
) -> list[Shade]:
    """One shade for each closed face that is tinted in `pixels`, or under the mask `patterns`."""
    view = detection.frame.view(pixels)
    open_ground = (~detection.strokes_of(diagram, 1, 4)).astype(np.uint8)
    count, faces = cv2.connectedComponents(open_ground, connectivity=4)
    depth = cv2.distanceTransform(open_ground, cv2.DIST_L2, 3)
    outside = (faces == faces[0, 0]) & _on_picture(detection, pixels)
    paper = _colour(view, outside) if outside.sum() > _LEAST_CELLS else np.full(3, 255.0)
    patterned = np.zeros(faces.shape, bool)
    if patterns.any():
        patterned = detection.frame.view(np.dstack([255 * patterns] * 3))[..., 0] > 127
    is_paper: np.ndarray = cv2.inRange(view, paper - 2.0 * _LEAST_TINT, np.full(3, 255.0))
    filled, bare = (cv2.erode(mask, np.ones((_WIDE,) * 2)) > 0 for mask in (~is_paper, is_paper))
    shades: list[Shade] = []
    for face in range(1, min(count, _MOST)):
        inside = faces == face
        if inside.sum() < _LEAST_CELLS:
            continue
        colour = _colour(view, inside)
        sureness = 0 if inside[0, 0] else _tinted(_some(view, inside), colour, paper)
        if not sureness and not inside[0, 0] and patterned[inside].mean() > 0.4:
            sureness, colour = _PATTERNED, view[inside].mean(axis=0)
        lesser = min(filled[inside].sum(), bare[inside].sum())
        if lesser > max(_LEAST_CELLS, 0.02 * inside.size if inside[0, 0] else 0.1 * inside.sum()):
            inside &= filled
            sureness, colour = _ASTRAY, _colour(view, inside)
        if sureness:
            row, column = np.unravel_index((depth * inside).argmax(), depth.shape)
            x, y = detection.frame.back(np.array([column, row]) + 0.5).round(1).tolist()
            shades.append(
                Shade(id=f"f{len(shades)}", x=x, y=y, colour=_name(colour), confidence=sureness)
            )
    return shades


def _some(view: Pixels, part: np.ndarray) -> Pixels:
    """Enough of a part's pixels to tell its colour by."""
    cells = np.flatnonzero(part)
    return view.reshape(-1, 3)[cells[:: 1 + len(cells) // 1000]]


def _colour(view: Pixels, part: np.ndarray) -> Floats:
    return np.median(_some(view, part), axis=0)


def _on_picture(detection: Detection, pixels: Pixels) -> np.ndarray:
    """The part of the frame that is not padding."""
    corners = detection.frame.into(np.array([(0, 0), pixels.shape[1::-1]]))
    left, top, right, bottom = corners.clip(0).astype(int).ravel()
    part = np.zeros(detection.frame.size[::-1], bool)
    part[top:bottom, left:right] = True
    return part


def _tinted(colours: Pixels, colour: Floats, paper: Floats) -> float:
    """How surely a face is filled. One that is whiter than the paper is not."""
    tint = float((paper - colour).max())
    if tint > _LEAST_EVEN_TINT and (abs(colours - colour).max(axis=1) < 2).mean() > 0.75:
        tint *= _LEAST_TINT / _LEAST_EVEN_TINT
    return round(min(1, tint / (2 * _LEAST_TINT)), 3) if tint > _LEAST_TINT else 0


def _name(colour: Floats) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(colour / 255))
    if value < 0.3 and np.ptp(colour) < 30:
        return "black"
    if np.ptp(colour) < 9 or (saturation < 0.09 and value < 0.9):
        return "grey"
    name = next(name for limit, name in _HUES if 360 * hue < limit)
    return "pink" if name == "red" and saturation < 0.35 else name
