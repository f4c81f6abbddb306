"""What scanners, cameras and compression do to a picture."""

from collections.abc import Callable
from functools import partial
from random import Random
from string import ascii_letters, digits

import cv2
import numpy as np

from gold_core.vision.image.frame import paper_of

Flaw = Callable[[np.ndarray, float, Random], np.ndarray]


def perspective(pixels: np.ndarray, rng: Random, most: float) -> tuple[np.ndarray, np.ndarray]:
    """The picture seen askew and from aside, and the matrix that moves positions with it.

    Its corners move inward by at `most` that share of its sides.
    """
    height, width = pixels.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    inward = np.array([[rng.uniform(0, most) for _ in "xy"] for _ in corners])
    tilt = cv2.getRotationMatrix2D((0, 0), rng.gauss(0, 2.8), 1)[:, :2]
    moved = (corners + inward * (corners[2] - 2 * corners)) @ tilt
    moved = (moved - moved.min(axis=0)).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(corners, moved)
    size, paper = np.ceil(moved.max(axis=0)).astype(int).tolist(), paper_of(pixels).tolist()
    return cv2.warpPerspective(pixels, matrix, size, borderValue=paper), matrix


def _darkened(pixels: np.ndarray, light: np.ndarray) -> np.ndarray:
    """The picture under a light of 0 to 255, which is stretched to cover it."""
    field = cv2.resize(light, pixels.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    return cv2.multiply(pixels, cv2.cvtColor(field, cv2.COLOR_GRAY2RGB), scale=1 / 255)


def _show_through(pixels: np.ndarray, em: float, rng: Random) -> np.ndarray:
    """Lines of print and a figure on the back of the page, faint and mirrored."""
    height, width = (side // 2 + 1 for side in pixels.shape[:2])
    back, ink = np.full((height, width), 255, np.uint8), (255 - rng.randint(15, 55),)
    for y in range(rng.randrange(round(em)), height, round(em * rng.uniform(0.8, 1.3))):
        words = "".join(rng.choices(ascii_letters + digits + " " * 10, k=rng.randint(0, 50)))
        cv2.putText(back, words, (rng.randint(-20, 20), y), cv2.FONT_HERSHEY_COMPLEX, em / 60, ink)
    corners = [(rng.randrange(width), rng.randrange(height)) for _ in range(rng.choice([1, 1, 4]))]
    cv2.polylines(back, [np.array(corners, np.int32)], True, ink, 1, cv2.LINE_AA)
    return _darkened(pixels, cv2.GaussianBlur(cv2.flip(back, 1), (0, 0), rng.uniform(0.6, 1.2)))


def _watermark(pixels: np.ndarray, em: float, rng: Random) -> np.ndarray:
    height, width = pixels.shape[:2]
    mark = np.full((height, width), 255, np.uint8)
    words = "".join(rng.choices(ascii_letters, k=rng.randint(4, 10))) + ".com"
    start = rng.randrange(width // 2), rng.randrange(height)
    size, ink = em / rng.uniform(15, 35), (rng.randint(205, 238),)
    cv2.putText(mark, words, start, cv2.FONT_HERSHEY_DUPLEX, size, ink, 2, cv2.LINE_AA)
    return _darkened(pixels, mark)


def _faded(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    """Grey ink, as a camera sees print."""
    return cv2.LUT(pixels, np.linspace(rng.uniform(30, 110), 255, 256).astype(np.uint8))


def _shadow_edge(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    """The shadow of a hand or a phone across part of the page."""
    light = np.full((48, 48), 255, np.uint8)
    centre, radius = (rng.choice([-15, 63]), rng.randint(-10, 58)), rng.randint(28, 52)
    cv2.circle(light, centre, radius, (rng.randint(140, 215),), cv2.FILLED, cv2.LINE_AA)
    light = light if rng.random() < 0.5 else light.T
    return _darkened(pixels, cv2.GaussianBlur(light, (0, 0), rng.uniform(0.8, 3)))


def _shadow(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    cells = rng.choice([2, 2, 3, 4])
    darkest = rng.uniform(140, 230)
    light = np.array([[rng.uniform(darkest, 255) for _ in range(cells)] for _ in range(cells)])
    return _darkened(pixels, light.astype(np.uint8))


def _blur(pixels: np.ndarray, em: float, rng: Random) -> np.ndarray:
    return cv2.GaussianBlur(pixels, (0, 0), em * rng.uniform(0.025, 0.048))


def _coarse(
    pixels: np.ndarray, em: float, rng: Random, small_em: tuple[float, float] = (11, 18)
) -> np.ndarray:
    """A small picture, enlarged again."""
    scale = min(rng.uniform(*small_em) / em, 0.9)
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
    source, spread = np.random.default_rng(rng.getrandbits(32)), rng.uniform(2, 9)
    levels = np.sort(source.normal(0, spread, 256)).round().astype(np.int16)
    grain = levels[source.integers(256, size=pixels.shape[:2], dtype=np.uint8)]
    grain.flat[
        source.integers(grain.size, size=round(grain.size * rng.choice([0, 0, 4e-4])))
    ] = -140
    return cv2.add(pixels, cv2.merge([grain] * 3), dtype=cv2.CV_8U)


def _jpeg(pixels: np.ndarray, _em: float, rng: Random) -> np.ndarray:
    _, data = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(30, 85)])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))


# In the order in which they befall a picture. Each takes the pixels and the type size.
FLAWS: dict[str, Flaw] = {
    "watermark": _watermark,
    "show_through": _show_through,
    "faded": _faded,
    "shadow": _shadow,
    "shadow_edge": _shadow_edge,
    "blur": _blur,
    "coarse": _coarse,
    "tiny": partial(_coarse, small_em=(9, 12)),
    "harsh": _harsh,
    "two_tone": _two_tone,
    "noise": _noise,
    "jpeg": _jpeg,
}
