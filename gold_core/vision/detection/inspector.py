"""A second look at each box, from close by.

The detector sees a mark as a few cells, which is too coarse to count its strokes or to tell it
from the arrowhead at the end of a line.
"""

import cv2
import numpy as np

from gold_core.vision.detection.channels import BOX_KINDS
from gold_core.vision.image.ink import Floats, Pixels

SIZE = 40
NOTHING = len(BOX_KINDS)  # the class of a box that holds no symbol

_CONTEXT = 1.45


def patch_of(pixels: Pixels, corners: Floats, degrees: float = 0.0) -> Pixels:
    """The square round a box's corners (2, 2), turned about its middle."""
    middle, side = corners.mean(axis=0), max(4.0, _CONTEXT * float(np.ptp(corners, axis=0).max()))
    turn = cv2.getRotationMatrix2D((middle - 0.5).tolist(), degrees, 2 * SIZE / side)
    turn[:, 2] += SIZE - middle
    double = cv2.warpAffine(pixels, turn, (2 * SIZE, 2 * SIZE), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(double, (SIZE, SIZE), interpolation=cv2.INTER_AREA), np.uint8)
