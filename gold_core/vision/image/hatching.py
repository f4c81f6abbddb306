"""Hatching and stipple taken out of a picture, where they would be read as lines and marks."""

from functools import reduce

import cv2
import numpy as np
from scipy.spatial import KDTree

from gold_core.vision.image.ink import Pixels, disc, within

_SIDE = 640  # at which patterns are looked for
_WIDEST = _SIDE / 30  # the most from the middle of a strip to the lines beside it
_LEAST_STRIPS, _LEAST_DOTS = 7, 40
_WAYS = 18


def without_patterns(pixels: Pixels) -> tuple[Pixels, Pixels]:
    """A picture with paper in the place of its patterns, and a mask of where they were."""
    zoom = _SIDE / max(pixels.shape[:2])
    darkest = reduce(np.minimum, cv2.split(within(pixels, _SIDE)))
    view = cv2.resize(darkest, None, fx=zoom, fy=zoom) if zoom > 1 else darkest
    darkness = cv2.morphologyEx(view, cv2.MORPH_BLACKHAT, np.ones((23, 23))) / np.float32(255)
    nearby = cv2.dilate(darkness, np.ones((5, 5), np.uint8))
    ink = ((darkness > 0.1) & (darkness > 0.45 * nearby)).astype(np.uint8)
    _, pieces, stats, middles = cv2.connectedComponentsWithStats(ink)
    hatched = _hatched(ink, darkness)
    dots, stippled = _stipple(pieces, stats, middles)
    if not hatched.any() and not dots.any():
        return pixels, np.zeros(pixels.shape[:2], np.uint8)
    is_long = stats[:, 2:4].max(axis=1) > _SIDE / 10
    glyphs = cv2.dilate((~is_long[pieces] & (ink > 0)).astype(np.uint8), disc(3))
    erased = (hatched & np.invert(glyphs) & ~_crossing_lines(ink, hatched, darkness)) | dots
    erased, covered = (
        cv2.resize(255 * mask, pixels.shape[1::-1]) > 127 for mask in (erased, hatched | stippled)
    )
    if not covered.any():
        return pixels, covered.astype(np.uint8)
    paper = np.quantile(pixels[covered], 0.8, axis=0).astype(np.uint8)
    return np.where(erased[..., None], paper, pixels), covered.astype(np.uint8)


def _edges(darkness: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where strokes have their sides, and in which of `_WAYS` they run there."""
    smooth = cv2.GaussianBlur(darkness, (5, 5), 1.2)
    across, down = (cv2.Sobel(smooth, cv2.CV_32F, x, 1 - x) for x in (1, 0))
    degrees = cv2.phase(across, down, angleInDegrees=True) + 90
    return cv2.magnitude(across, down) > 0.12, np.rint(degrees * _WAYS / 180).astype(int) % _WAYS


def _hatched(ink: np.ndarray, darkness: np.ndarray) -> np.ndarray:
    """Narrow closed strips that lie side by side and run one way, with the lines between them."""
    none = np.zeros_like(ink)
    count, cells, stats, _ = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)
    if (stats[:, 2:4].max(axis=1) > _SIDE / 50).sum() <= _LEAST_STRIPS + 2:
        return none
    depth = cv2.distanceTransform(1 - ink, cv2.DIST_L2, 3)
    radii = np.zeros(count, np.float32)
    np.maximum.at(radii, cells.ravel(), depth.ravel())
    is_narrow = (radii < _WIDEST) & (stats[:, cv2.CC_STAT_AREA] > 8)
    is_narrow[[0, *cells[[0, 0, -1, -1], [0, -1, 0, -1]]]] = False
    if is_narrow.sum() < _LEAST_STRIPS:
        return none
    is_edge, ways = _edges(darkness)
    votes = np.bincount(cells[is_edge] * _WAYS + ways[is_edge], minlength=count * _WAYS)
    votes = votes.reshape(count, _WAYS)
    near = votes + np.roll(votes, 1, axis=1) + np.roll(votes, -1, axis=1)
    shares = near / votes.sum(axis=1, keepdims=True).clip(1)
    way = int((shares[is_narrow] > 0.33).sum(axis=0).argmax())
    way = (way - 1 + int(np.roll(votes[is_narrow].sum(axis=0), 1 - way)[:3].argmax())) % _WAYS
    strips = is_narrow & (shares[:, way] > 0.33)
    if strips.sum() < _LEAST_STRIPS:
        return none
    areas = stats[:, cv2.CC_STAT_AREA]
    usual = float(np.quantile(radii[strips], 0.5, weights=areas[strips], method="inverted_cdf"))
    even = strips & (abs(radii - usual) < 0.2 * usual + 0.6)
    is_long = np.median(areas[even]) > 12 * usual**2
    is_slanted = way % (_WAYS // 2) != 0
    if even.sum() < (_LEAST_STRIPS - 2 if is_long else 14) or not (is_long or is_slanted):
        return none  # a few cells alike, or a grid
    strips &= radii < 1.5 * usual + 1
    strips |= is_narrow & (radii < usual + 1) & (areas < 6 * usual**2)  # in the corners
    strips[0] = False
    thickness = 2 * float(np.median(cv2.distanceTransform(ink, cv2.DIST_L2, 3)[ink > 0]))
    mask = strips[cells].astype(np.uint8)
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, disc(2 * round(thickness) + 5))
    groups, group_of = cv2.connectedComponents(closed)
    owners = np.zeros(count, int)
    owners[cells[mask > 0]] = group_of[mask > 0]
    is_hatched = np.bincount(owners[strips & (shares[:, way] > 0.33)], minlength=groups) >= 3
    is_hatched &= np.bincount(owners[even], minlength=groups) >= 1
    is_hatched[0] = False
    is_enough = np.bincount(owners[even], minlength=groups)[is_hatched].max(initial=0) >= 3
    return is_hatched[group_of.astype(int)].astype(np.uint8) if is_enough else none


def _crossing_lines(ink: np.ndarray, hatched: np.ndarray, darkness: np.ndarray) -> np.ndarray:
    """The long straight strokes in a hatched area that run another way than most."""
    kept = np.zeros_like(ink)
    if not hatched.any():
        return kept
    is_edge, ways = _edges(darkness)
    votes = np.bincount(ways[is_edge & (hatched > 0)], minlength=_WAYS)
    common = np.flatnonzero(votes > 0.4 * votes.max()) * 180 / _WAYS
    shortest = _SIDE // 8
    found = cv2.HoughLinesP(ink, 1, np.pi / 360, shortest, minLineLength=shortest, maxLineGap=1)
    for x, y, end_x, end_y in () if found is None else found.reshape(-1, 4).tolist():
        degrees = np.degrees(np.arctan2(end_y - y, end_x - x))
        if abs((degrees - common + 90) % 180 - 90).min() > 12:
            cv2.line(kept, (int(x), int(y)), (int(end_x), int(end_y)), (1,), 2)
    for degrees, run in ((0, (1, shortest // 2)), (90, (shortest // 2, 1))):  # it misses some
        if abs((degrees - common + 90) % 180 - 90).min() > 25:
            kept |= cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(run, np.uint8))
    return kept


def _stipple(
    pieces: np.ndarray, stats: np.ndarray, middles: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Small dots that have neighbours all round, unlike those of a line, and what they cover."""
    spans = stats[:, 2:4]
    small = np.flatnonzero((spans.max(axis=1) < _SIDE / 40) & (np.ptp(spans, axis=1) < 4))
    none = np.zeros(pieces.shape, np.uint8)
    if len(small) < _LEAST_DOTS:
        return none, none
    tree = KDTree(middles[small])
    gaps = tree.query(middles[small], 4)[0]
    pitch = float(np.median(gaps[:, 1]))
    inner = small[(gaps[:, 1] > 0.75 * pitch) & (gaps[:, 3] < 1.55 * pitch)]
    if len(inner) < max(_LEAST_DOTS, len(small)) / 3 or pitch > _SIDE / 18:
        return none, none
    dots = small[KDTree(middles[inner]).query(middles[small])[0] < 6 * pitch]
    mask = np.isin(pieces, dots).astype(np.uint8)
    return cv2.dilate(mask, disc(5)), cv2.dilate(mask, disc(2 * round(0.7 * pitch) + 1))
