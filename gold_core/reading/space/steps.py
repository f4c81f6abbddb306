"""The base of a stepped prism, whose edges run only two ways, cut into rectangles."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

import shapely

from gold_core.diagram.record import Position


def rectangles_of(
    corners: Sequence[Position], sizes: Mapping[int, float]
) -> tuple[list[tuple[float, float]], float] | None:
    """The sides of each rectangle and the perimeter, if the sizes fix the shape.

    Edge n leaves corner n. The drawing gives only the sense in which each edge runs, and one edge
    of each way may lack a size, since the outline closes.
    """
    at = [complex(*corner) for corner in corners]
    ways = [end - start for start, end in pairwise([*at, *at[:1]])]
    if len(ways) < 4 or len(ways) % 2 or any(n >= len(ways) for n in sizes):
        return None
    senses = [1 if (way * ways[n % 2].conjugate()).real > 0 else -1 for n, way in enumerate(ways)]
    runs = {n: senses[n] * size for n, size in sizes.items()}
    for family in (range(0, len(ways), 2), range(1, len(ways), 2)):
        missing, gap = [n for n in family if n not in runs], -sum(runs.get(n, 0) for n in family)
        if len(missing) > 1 or (gap * senses[missing[0]] <= 0 if missing else abs(gap) > 1e-9):
            return None
        runs |= dict.fromkeys(missing, gap)
    path = accumulate(runs[n] * 1j ** (n % 2) for n in range(len(ways)))
    outline = shapely.Polygon([(round(end.real, 9), round(end.imag, 9)) for end in path])
    if not outline.is_valid:
        return None
    _, low, _, high = outline.bounds
    cuts = sorted({x for x, _ in outline.exterior.coords})
    strips = [(b - a, (outline & shapely.box(a, low, b, high)).area) for a, b in pairwise(cuts)]
    return [(round(wide, 9), round(area / wide, 9)) for wide, area in strips], outline.length
