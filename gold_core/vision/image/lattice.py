"""The square grid behind a figure, whether it is ruled, dashed or dotted."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import KDTree

from gold_core.vision.image.ink import Floats, Pixels, sample, within

_SIDE = 640  # at which it is looked for
_INKED = (9, 28)  # of 255: a faint ruling, and one that stands out from noise
_LEAST_PITCH = 9
_LEAST_CELLS, _LEAST_DOTS = 6, 12
_OFF = 0.12  # pitches by which a cell's middle or a dot may miss its place
_FINE = 34  # squares across: more may be the small squares of graph paper


class Lattice(NamedTuple):
    """A node, and the steps to the next one rightwards and upwards, as complex pixels."""

    node: complex
    right: complex
    up: complex
    is_sure: bool = True

    @property
    def pitch(self) -> float:
        return (abs(self.right) + abs(self.up)) / 2


def find_lattice(pixels: Pixels) -> Lattice | None:
    """The grid that the most cells or dots agree on, if there is one."""
    small = within(pixels, _SIDE)
    zoom = pixels.shape[1] / small.shape[1]
    darkest = cv2.min(cv2.min(small[..., 0], small[..., 1]), small[..., 2])
    darkness = np.asarray(cv2.morphologyEx(darkest, cv2.MORPH_BLACKHAT, np.ones((9, 9))), np.uint8)
    fits = (fit for level in _INKED for fit in _fits((darkness > level).astype(np.uint8)))
    _, best = max(fits, key=lambda fit: fit[0], default=(0, None))
    if best is None:
        return None
    is_coarse = max(small.shape[:2]) / best.pitch < _FINE
    is_sure = best.is_sure and is_coarse and not _is_halved(darkness, best)
    return Lattice(best.node * zoom, best.right * zoom, best.up * zoom, is_sure)


def _is_halved(darkness: Pixels, lattice: Lattice) -> bool:
    """Whether lines that were too faint to be seen run through the middles of the cells."""
    cells = np.arange(-8, 8)[:, None, None] * lattice.right + np.arange(-8, 8)[:, None] * lattice.up
    widened = cv2.dilate(darkness, np.ones((3, 3), np.uint8)).clip(0, 30).astype(np.float32)

    def along(share: float) -> float:
        places = (
            lattice.node + cells + share * lattice.right + np.array([0.2, 0.35, 0.8]) * lattice.up
        )
        return float(sample(widened, np.stack([places.real, places.imag], axis=-1)).mean())

    ground = (along(0.27) + along(0.73)) / 2
    return along(0.5) - ground > 0.25 * (along(0) - ground) > 0 and along(0.5) > 2 * ground


def _fits(ink: Pixels) -> Iterator[tuple[int, Lattice]]:
    if found := _fitted(_dots(ink), _LEAST_DOTS):
        yield found
    joined = [cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones(way)) for way in ((1, 9), (9, 1))]
    for ruled in (ink, np.maximum(*joined)):
        if not _may_have_cells(ruled):
            continue
        middles, side = _cells(ruled)
        found = _fitted(middles, _LEAST_CELLS)
        if found and side > 0.6 * found[1].pitch:
            if _has_depth(ruled, side):
                return
            count, lattice = found
            yield count, lattice._replace(node=lattice.node + (lattice.right + lattice.up) / 2)
            return


def _dots(ink: Pixels) -> Floats:
    _, _, stats, middles = cv2.connectedComponentsWithStats(ink)
    is_dot = (stats[:, 2:4].max(axis=1) < 11) & (np.ptp(stats[:, 2:4], axis=1) < 3)
    areas = stats[:, cv2.CC_STAT_AREA]
    usual = np.median(areas[is_dot]) if is_dot.any() else 0
    return middles[is_dot & (areas > max(2, usual / 2))] + 0.5


def _may_have_cells(ink: Pixels) -> bool:
    """A quick first test: whether some of the ink's holes are squarish."""
    contours, tree = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = np.flatnonzero(tree[0, :, 3] >= 0).tolist() if contours else []
    boxes = (cv2.boundingRect(contours[n])[2:] for n in holes)
    return len(holes) > 60 or sum(w > 6 and abs(w - h) <= 0.12 * w + 2 for w, h in boxes) > 1


def _cells(ink: Pixels) -> tuple[Floats, float]:
    """The middles of the empty squares that are of the commonest size, and their side."""
    _, _, stats, middles = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)
    widths, heights, areas = stats[:, 2:].T
    is_square = (abs(widths - heights) <= 0.12 * widths + 1) & (areas > 0.8 * widths * heights)
    is_square &= widths > _LEAST_PITCH - 3
    is_square[0] = False
    sides = np.sqrt(areas[is_square])
    side = float(np.median(sides)) if len(sides) else 0.0
    return middles[is_square][abs(sides - side) < 0.12 * side + 1] + 0.5, side


def _has_depth(ink: Pixels, side: float) -> bool:
    """Whether the squares are the fronts of cubes, whose tops and flanks are parallelograms."""
    widths, heights, areas = cv2.connectedComponentsWithStats(1 - ink, connectivity=4)[2][1:, 2:].T
    return all(
        ((abs(areas / deep - side) < 0.15 * side) & (long > 1.2 * side) & (deep < side)).sum() > 1
        for long, deep in ((widths, heights), (heights, widths))
    )


def _fitted(positions: Floats, least: int) -> tuple[int, Lattice] | None:
    """The square lattice that most of some positions lie on, and how many do."""
    if not least <= len(positions) < 3000:
        return None
    gaps, nearest = KDTree(positions).query(positions, 2)
    places, pitch = positions @ (1, 1j), float(np.median(gaps[:, 1]))
    is_usual = abs(gaps[:, 1] - pitch) < _OFF * pitch
    if pitch < _LEAST_PITCH or is_usual.mean() < 0.5:
        return None
    steps = (places[nearest[:, 1]] - places)[is_usual]
    right = pitch * np.exp(1j * np.angle((steps**4).sum()) / 4)
    seed = places[is_usual][abs(places[is_usual] - places.mean()).argmin()]
    basis = np.array([seed, right, -1j * right])
    for reach in (2.5, 4.5, 8, 14, np.inf, np.inf):  # outwards, so that errors don't add up
        indices, misses = _indexed(places, basis)
        is_on = (misses < 2 * _OFF) & (abs(places - seed) < reach * pitch)
        is_on &= misses < _OFF if reach == np.inf else True
        if np.linalg.matrix_rank(indices[is_on]) == 3:
            basis = np.linalg.lstsq(indices[is_on], places[is_on])[0]
    node, right, up = basis.tolist()
    is_square = abs(up / right + 1j) < 0.1 and abs(np.angle(right, deg=True)) < 12
    if is_on.sum() < max(least, 0.7 * len(places)) or not is_square:
        return None
    across, down = sorted(np.ptp(indices[is_on, 1:], axis=0) + 1)
    if across < 2 or down < 3 or is_on.sum() < 0.25 * across * down:
        return None
    is_sure = is_on.mean() > 0.85 and np.quantile(misses[is_on], 0.9) < 0.7 * _OFF
    return int(is_on.sum()), Lattice(node, right, up, bool(is_sure))


def _indexed(places: np.ndarray, basis: np.ndarray) -> tuple[Floats, Floats]:
    """For each place, (1, column, row) of the nearest node, and how many pitches off it is."""
    offsets, steps = places - basis[0], basis[1:]
    exact = np.linalg.solve([steps.real, steps.imag], [offsets.real, offsets.imag]).T
    whole = exact.round()
    return np.column_stack([np.ones(len(places)), whole]), np.hypot(*(exact - whole).T)
