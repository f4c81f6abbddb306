"""Arithmetic on boxes, each an array of left, top, right and bottom."""

from collections.abc import Iterable

import numpy as np


def around(boxes: Iterable[np.ndarray]) -> np.ndarray:
    """The smallest box that holds some boxes, or some positions."""
    corners = np.reshape(list(boxes), (-1, 2))
    return np.concatenate([corners.min(axis=0), corners.max(axis=0)])


def sides(boxes: np.ndarray) -> np.ndarray:
    """Widths and heights, in the last axis."""
    return boxes[..., 2:] - boxes[..., :2]


def gap(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """How far apart boxes are, across or down, whichever is more. Negative if they overlap."""
    return np.maximum(one[..., :2] - other[..., 2:], other[..., :2] - one[..., 2:]).max(axis=-1)
