"""Quick tests for what any drawing of a solid has, so that a plane figure costs little."""

from itertools import combinations

import numpy as np

from gold_core.vision.solids.drawing import Drawing, segment
from gold_core.vision.solids.fits import dot, sine, unit

_TURNS = np.exp(1j * np.linspace(0, 2 * np.pi, 40))
_LEAST_CURVE = 120  # pixels of edges


def has_faces(drawing: Drawing) -> bool:
    """Whether there are lines enough for two faces, with three of them meeting at a corner."""
    ends = [end for line in drawing.lines for end in line]
    meet = (sum(abs(end - other) < 10 for other in ends) for end in ends)
    return len(drawing.lines) >= 5 and any(count >= 3 for count in meet)


def has_curves(drawing: Drawing) -> bool:
    """Whether an ellipse may be drawn. The parser reads one as arcs, short lines or nothing."""
    diagram = drawing.diagram
    if any(circle.arcs for circle in diagram.circles) or _bends(drawing) > 1:
        return True
    paths = [segment(*ends) for ends in drawing.lines]
    paths += [drawing.at((c.x, c.y)) + c.radius * drawing.zoom * _TURNS for c in diagram.circles]
    boxes = [drawing.box(symbol.box) for symbol in diagram.symbols if symbol.box]
    read = drawing.mask(paths, 13, [(low - 3 - 3j, high + 3 + 3j) for low, high in boxes])
    return bool((drawing.edges & ~read).sum() > _LEAST_CURVE)


def _bends(drawing: Drawing) -> int:
    """How often one line runs on from another, turning a little, where no third one ends."""
    rays = [(a, unit(b - a)) for ends in drawing.lines[:40] for a, b in (ends, ends[::-1])]
    return sum(
        abs(start - other) < 25
        and dot(way, back) < 0
        and 0.03 < sine(way, back) < 0.65
        and sum(abs(start - end) < 6 for end, _ in rays) < 3
        for (start, way), (other, back) in combinations(rays, 2)
    )
