"""Random changes of look that leave every annotation where it is."""

import cv2
import numpy as np

from gold_core.vision.ink import Pixels


def restyled(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Other colours, contrast, sharpness and noise, each now and then."""
    view = pixels.astype(np.float32)
    colours = rng.random()
    if colours < 0.15:
        view[:] = view.mean(axis=2, keepdims=True)
    elif colours < 0.25:
        view[:] = view.min(axis=2, keepdims=True)
    elif colours < 0.35:
        view = np.ascontiguousarray(view[..., rng.permutation(3)])
    if rng.random() < 0.2:
        view = np.asarray(cv2.GaussianBlur(view, (0, 0), rng.uniform(0.4, 1.0)), np.float32)
    if rng.random() < 0.3:
        black, white = rng.uniform(0, 70), rng.uniform(200, 255)
        view = black + view * np.float32((white - black) / 255)
    if rng.random() < 0.15:
        view += rng.uniform(2, 9) * rng.standard_normal((*view.shape[:2], 1), np.float32)
    return view.clip(0, 255).astype(np.uint8)
