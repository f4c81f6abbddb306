"""The faces of a figure that are filled."""

import colorsys

import cv2
import numpy as np

from gold_core.diagram import Diagram, Shade
from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.image.frame import paper_of
from gold_core.vision.image.ink import Floats

_LEAST_TINT = 18  # of 255, against the paper
_LEAST_CELLS = 40
_MOST = 60
_HUES = (
    (15, "red"),
    (42, "orange"),
    (68, "yellow"),
    (170, "green"),
    (255, "blue"),
    (300, "purple"),
    (345, "pink"),
    (361, "red"),
)


def find_shades(detection: Detection, diagram: Diagram) -> list[Shade]:
    """One shade for each closed face whose colour is not the paper's."""
    view = detection.close_up[::ZOOM, ::ZOOM]
    open_ground = (~detection.strokes_of(diagram, 1, 4)).astype(np.uint8)
    count, faces = cv2.connectedComponents(open_ground, connectivity=4)
    depth = cv2.distanceTransform(open_ground, cv2.DIST_L2, 3)
    paper = paper_of(view)
    shades: list[Shade] = []
    for face in range(1, min(count, _MOST)):
        inside = faces == face
        if inside[0, 0] or inside.sum() < _LEAST_CELLS:
            continue
        colour = np.median(view[inside], axis=0)
        tint = float(abs(colour - paper).max())
        if tint > _LEAST_TINT:
            row, column = np.unravel_index((depth * inside).argmax(), depth.shape)
            x, y = detection.frame.back(np.array([column, row]) + 0.5).round(1).tolist()
            sureness = round(min(1, tint / (2 * _LEAST_TINT)), 3)
            shades.append(
                Shade(id=f"f{len(shades)}", x=x, y=y, colour=_name(colour), confidence=sureness)
            )
    return shades


def _name(colour: Floats) -> str:
    hue, saturation, _ = colorsys.rgb_to_hsv(*(colour / 255))
    return "grey" if saturation < 0.07 else next(n for limit, n in _HUES if 360 * hue < limit)
