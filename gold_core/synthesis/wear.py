"""What scanners, cameras and compression do to a picture."""

from collections.abc import Callable
from random import Random

import cv2
import numpy as np

Flaw = Callable[[np.ndarray, float, Random], np.ndarray]


def perspective(pixels: np.ndarray, rng: Random) -> tuple[np.ndarray, np.ndarray]:
    """The picture seen from slightly aside, and the matrix that moves positions with it."""
    height, width = pixels.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    inward = np.array([[rng.uniform(0, 0.025) for _ in "xy"] for _ in corners], np.float32)
    matrix = cv2.getPerspectiveTransform(corners, corners + inward * (corners[2] - 2 * corners))
    seen = cv2.warpPerspective(pixels, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    return seen, matrix


def _shadow(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    cells = rng.choice([2, 2, 3, 4])
    darkest = rng.uniform(140, 230)
    light = np.array([[rng.uniform(darkest, 255) for _ in range(cells)] for _ in range(cells)])
    field = cv2.resize(light.astype(np.uint8), pixels.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    return cv2.multiply(pixels, cv2.cvtColor(field, cv2.COLOR_GRAY2RGB), scale=1 / 255)


def _blur(pixels: np.ndarray, em: float, rng: Random) -> np.ndarray:
    return cv2.GaussianBlur(pixels, (0, 0), em * rng.uniform(0.025, 0.048))


def _coarse(pixels: np.ndarray, em: float, rng: Random) -> np.ndarray:
    """A small picture, enlarged again."""
    scale = min(rng.uniform(11, 18) / em, 0.9)
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    enlarging = rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC])
    return cv2.resize(small, pixels.shape[1::-1], interpolation=enlarging)


def _harsh(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    """A photocopier's contrast."""
    levels = np.interp(np.arange(256), [rng.uniform(70, 150), rng.uniform(190, 240)], [0, 255])
    return cv2.LUT(pixels, levels.astype(np.uint8))


def _two_tone(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    """Black and white alone, as in a fax or an old bitmap."""
    return cv2.threshold(pixels, rng.uniform(165, 205), 255, cv2.THRESH_BINARY)[1]


def _noise(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    source = np.random.default_rng(rng.getrandbits(32))
    grain = source.standard_normal((*pixels.shape[:2], 1), np.float32) * rng.uniform(2, 9)
    grain[source.random(grain.shape, np.float32) < rng.choice([0, 0, 4e-4])] = -140
    return (pixels + grain).clip(0, 255).astype(np.uint8)


def _jpeg(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    _, data = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(30, 85)])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))


# In the order in which they befall a picture. Each takes the pixels and the type size.
FLAWS: dict[str, Flaw] = {
    "shadow": _shadow,
    "blur": _blur,
    "coarse": _coarse,
    "harsh": _harsh,
    "two_tone": _two_tone,
    "noise": _noise,
    "jpeg": _jpeg,
}
