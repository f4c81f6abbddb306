"""Plane geometry on arrays of positions (..., 2), with broadcasting."""

import numpy as np

from gold_core.vision.image.ink import Floats


def length(vectors: Floats) -> Floats:
    """The vectors' lengths."""
    return np.hypot(vectors[..., 0], vectors[..., 1])


def unit(vectors: Floats) -> Floats:
    """The vectors at length one."""
    return vectors / (length(vectors)[..., None] + 1e-9)


def dot(one: Floats, other: Floats) -> Floats:
    """The dot product."""
    return one[..., 0] * other[..., 0] + one[..., 1] * other[..., 1]


def cross(one: Floats, other: Floats) -> Floats:
    """Positive when `other` is clockwise on the screen from `one`."""
    return one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]


def normal(vectors: Floats) -> Floats:
    """Unit vectors a quarter turn from the vectors."""
    return unit(vectors)[..., ::-1] * (-1, 1)


def bearing(vectors: Floats) -> Floats:
    """Radians, clockwise on the screen from three o'clock."""
    return np.arctan2(vectors[..., 1], vectors[..., 0])


def foot(positions: Floats, starts: Floats, ends: Floats) -> Floats:
    """The nearest position on each segment."""
    spans = ends - starts
    along = dot(positions - starts, spans) / (dot(spans, spans) + 1e-9)
    return starts + along.clip(0, 1)[..., None] * spans


def off_segment(positions: Floats, starts: Floats, ends: Floats) -> Floats:
    """The distance to each segment."""
    return length(positions - foot(positions, starts, ends))


def area(boxes: Floats) -> Floats:
    """The area of boxes (..., 4)."""
    return (boxes[..., 2:] - boxes[..., :2]).clip(0).prod(axis=-1)


def _shared(one: Floats, other: Floats) -> Floats:
    low, high = np.maximum(one[..., :2], other[..., :2]), np.minimum(one[..., 2:], other[..., 2:])
    return (high - low).clip(0).prod(axis=-1)


def overlap(one: Floats, other: Floats) -> Floats:
    """The IoU of boxes."""
    shared = _shared(one, other)
    return shared / (area(one) + area(other) - shared + 1e-9)


def share_inside(one: Floats, other: Floats) -> Floats:
    """How much of one box lies in the other."""
    return _shared(one, other) / (area(one) + 1e-9)


def off_box(positions: Floats, boxes: Floats) -> Floats:
    """The distance to each box, which is 0 inside it."""
    return length(np.maximum(boxes[..., :2] - positions, positions - boxes[..., 2:]).clip(0))
