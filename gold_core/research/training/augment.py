"""Random changes of a picture's look and size."""

import cv2
import numpy as np

from gold_core.vision.image.ink import Pixels

SMALL_LABELS = (6, 17)  # the heights of labels in the smallest pictures that people bring


def restyled(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Other colours, contrast, sharpness and noise, each now and then."""
    view: np.ndarray = np.ascontiguousarray(pixels)
    colours = rng.random()
    if colours < 0.15:
        view = cv2.cvtColor(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    elif colours < 0.25:
        view = cv2.cvtColor(np.minimum.reduce(cv2.split(view)), cv2.COLOR_GRAY2RGB)
    elif colours < 0.35:
        view = cv2.transform(view, np.eye(3)[rng.permutation(3)])
    if rng.random() < 0.2:
        view = cv2.GaussianBlur(view, (0, 0), rng.uniform(0.4, 1.0))
    if rng.random() < 0.3:
        black, white = rng.uniform(0, rng.choice([70, 130])), rng.uniform(200, 255)
        levels = np.linspace(black, white, 256)[:, None] - rng.uniform(0, 12, 3)
        view = cv2.LUT(view, levels.clip(0).astype(np.uint8)[None])
    if rng.random() < 0.15:
        grain = rng.uniform(2, 9) * rng.standard_normal((*view.shape[:2], 1), np.float32)
        view = (view + grain).clip(0, 255)
    return np.asarray(view, np.uint8)


def shrunk(pixels: Pixels, scale: float, rng: np.random.Generator) -> Pixels:
    """A smaller picture as programs save one: smooth, sharpened or jagged, now and then as JPEG."""
    blend = cv2.INTER_LINEAR if scale > 0.5 and rng.random() < 0.3 else cv2.INTER_AREA
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=blend)
    if rng.random() < 0.4:
        soft = cv2.GaussianBlur(small, (0, 0), 0.8)
        strength = rng.uniform(0.1, 0.6)
        small = cv2.addWeighted(small, 1 + strength, soft, -strength, 0)
    if rng.random() < 0.25:
        _, data = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(50, 95))])
        small = np.asarray(cv2.imdecode(data, cv2.IMREAD_UNCHANGED))
    return np.asarray(small, np.uint8)


def coarsened(square: Pixels, side: int, rng: np.random.Generator) -> Pixels:
    """A square view as it would be if enlarged from one of `side` pixels."""
    small = shrunk(square, side / len(square), rng)
    return np.asarray(cv2.resize(small, square.shape[:2], interpolation=cv2.INTER_CUBIC), np.uint8)
