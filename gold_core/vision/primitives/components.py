"""The pieces of ink that are left when a figure's lines and circles are taken away."""

from dataclasses import dataclass

import cv2
import numpy as np

from gold_core.diagram import Diagram
from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.image.ink import Floats

STROKE = 4  # pixels of the frame that a line or a circle covers

_INKED = 0.25
_OTHER_COLOUR = 45


@dataclass(frozen=True)
class Components:
    """Connected pieces of ink. Boxes and positions are the frame's."""

    boxes: Floats
    tints: Floats
    loose: np.ndarray  # touching no stroke
    positions: list[Floats]

    def like(self, some: np.ndarray) -> np.ndarray:
        """Which components have the colour of some."""
        weights = [len(self.positions[index]) for index in np.flatnonzero(some)]
        tint = np.average(self.tints[some], axis=0, weights=weights)
        return abs(self.tints - tint).max(axis=1) < _OTHER_COLOUR


def find_components(detection: Detection, diagram: Diagram) -> Components:
    """The components beside a diagram's strokes."""
    strokes = detection.strokes_of(diagram, ZOOM, STROKE)
    left = ((detection.ink > _INKED) & ~strokes).astype(np.uint8)
    count, pieces, stats, _ = cv2.connectedComponentsWithStats(left)
    beside = cv2.dilate(strokes.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    boxes, tints, loose, positions = [], [], [], []
    for piece in 1 + np.flatnonzero(stats[1:count, cv2.CC_STAT_AREA] > 2 * ZOOM):
        x, y, width, height, _ = stats[piece]
        rows, columns = np.nonzero(pieces[y : y + height, x : x + width] == piece)
        cells = (rows + y, columns + x)
        colour = np.average(detection.close_up[cells], axis=0, weights=detection.ink[cells] ** 4)
        boxes.append((x, y, x + width, y + height))
        tints.append(colour - colour.mean())
        loose.append(not beside[cells].any())
        positions.append((np.stack(cells[::-1], axis=1) + 0.5) / ZOOM)
    return Components(
        np.reshape(boxes, (-1, 4)) / ZOOM,
        np.reshape(tints, (-1, 3)),
        np.array(loose, bool),
        positions,
    )
