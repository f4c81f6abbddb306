"""The part of a picture that the network sees, and the way back to the picture's coordinates."""

from dataclasses import dataclass

import cv2
import numpy as np

from gold_core.vision.image.ink import Floats, Pixels


@dataclass(frozen=True)
class Frame:
    """A window on a picture: a position in it is `position * scale - corner`."""

    scale: float
    corner: tuple[float, float]
    size: tuple[int, int]

    def into(self, positions: Floats) -> Floats:
        """From the picture's coordinates to the frame's."""
        return positions * self.scale - self.corner

    def back(self, positions: Floats) -> Floats:
        """From the frame's coordinates to the picture's."""
        return (positions + self.corner) / self.scale

    def view(self, pixels: Pixels) -> Pixels:
        """The picture inside the frame, with paper where the frame passes its edge."""
        blend = cv2.INTER_AREA if self.scale < 1 else cv2.INTER_CUBIC
        scaled = cv2.resize(pixels, None, fx=self.scale, fy=self.scale, interpolation=blend)
        shift = np.array([[1.0, 0, -self.corner[0]], [0, 1, -self.corner[1]]])
        paper = paper_of(np.asarray(scaled, np.uint8)).tolist()
        view = cv2.warpAffine(scaled, shift, self.size, flags=cv2.INTER_NEAREST, borderValue=paper)
        return np.asarray(view, np.uint8)


def paper_of(pixels: Pixels) -> Floats:
    """The paper's colour: the median of the picture's edge."""
    return np.median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0)
