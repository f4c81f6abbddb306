"""A scene in pixels: the lines to draw, and the points, lines and circles that they make."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from gold_core.diagram import Target
from gold_core.synthesis.canvas import MARGIN, Extent
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import Path, bearing, distance, pairs
from gold_core.synthesis.sketch import Ring, Sketch
from gold_core.synthesis.solids.scene import Body, Scene, Span
from gold_core.synthesis.solids.space import Arc, Edge, Projection, Vector
from gold_core.synthesis.solids.visibility import are_hidden, runs_of, screens_of
from gold_core.synthesis.style import Style

_NEARLY_ROUND = 0.72  # A fatter ellipse would teach a parser to miss circles.
_ON = 0.05  # pixels


class Guide(NamedTuple):
    """A line that is no edge, such as a radius."""

    start: complex
    end: complex
    is_dashed: bool


class SolidLayout(Layout):
    """A layout that knows of ellipses too. An edge is one piece, whatever passes behind it."""

    def __init__(self, sketch: Sketch, paths: list[Path]) -> None:
        super().__init__(sketch)
        self._paths = paths

    @cached_property
    def ink(self) -> shapely.Geometry:
        ink = shapely.multilinestrings([shapely.linestrings(pairs(path)) for path in self._paths])
        shapely.prepare(ink)
        return ink

    def pieces(self, target: Target) -> set[tuple[str, str]]:
        return {(target.points[0], target.points[1])}


@dataclass
class Wireframe:
    """The edges of a scene at a style's size, and the guides and dots that are added to them."""

    scene: Scene
    style: Style
    shows_hidden: bool

    def __post_init__(self) -> None:
        self.runs = [run for run in runs_of(self.scene) if self.shows_hidden or not run.is_hidden]
        self.view = self._fitted()
        self.paths = [self.path(run.edge) for run in self.runs]
        self.guides: list[Guide] = []
        self.dots: list[complex] = []

    def path(self, edge: Edge) -> Path:
        steps = int(edge.sweep / 4) + 3 if isinstance(edge, Arc) else 2
        return self.view.path(edge.at(np.linspace(0, 1, steps)))

    def is_hidden(self, point: Vector, body: Body) -> bool:
        return bool(are_hidden(self.scene, point[None], screens_of(self.scene, body))[0])

    def is_drawn(self, start: complex, end: complex, *, as_seen: bool = False) -> bool:
        """Whether there are straight lines all along a segment; if asked, solid edges alone."""
        lines = [
            (path[0], path[1])
            for run, path in zip(self.runs, self.paths, strict=True)
            if len(path) == 2 and not (as_seen and run.is_hidden)
        ]
        lines += [] if as_seen else [guide[:2] for guide in self.guides]
        return all(
            any(distance(position, *line) < _ON for line in lines)
            for position in np.linspace(start, end, 4)[1:3].tolist() + [start, end]
        )

    def best_span(self, spans: list[Span], body: Body, rng: Random) -> Span | None:
        """An edge on the outline, or else a seen one; or a guide, sooner a seen one."""
        ranked = []
        for span in spans:
            ends = self.view(span.start), self.view(span.end)
            if not span.is_edge:
                is_hidden = self.is_hidden((span.start + span.end) / 2, body)
                cost = is_hidden * (0.4 if self.shows_hidden else 1)
            elif self.is_drawn(*ends):
                middle = shapely.Point(pairs([sum(ends) / 2])[0])
                is_inner = self._hull(body).exterior.distance(middle) > 1
                cost = 0.85 * is_inner + 2 * (not self.is_drawn(*ends, as_seen=True))
                cost += 0.5 * (sum(ends).real + sum(ends).imag < 4 * self._middle(body))
            else:
                continue
            ranked.append((cost + rng.random(), span))
        return min(ranked, key=lambda item: item[0])[1] if ranked else None

    def outline(self, body: Body) -> list[Path]:
        return [path for run, path in zip(self.runs, self.paths, strict=True) if run.body is body]

    def layout(self) -> SolidLayout:
        sketch = Sketch(dots=list(self.dots))
        for run, path in zip(self.runs, self.paths, strict=True):
            if not isinstance(run.edge, Arc):
                sketch.path(*path.tolist(), helper=run.is_hidden)
        for guide in self.guides:
            sketch.path(guide.start, guide.end, helper=guide.is_dashed)
        edges = dict.fromkeys(run.whole if self.shows_hidden else run.edge for run in self.runs)
        arcs = [edge for edge in edges if isinstance(edge, Arc)]
        sketch.rings = [self._ring(arc) for arc in arcs if arc.roundness(self.view) > 0.9999]
        return SolidLayout(sketch, self.paths + [np.array(guide[:2]) for guide in self.guides])

    def has_clear_curves(self) -> bool:
        """Whether each curve is a circle or plainly none."""
        shares = (run.edge.roundness(self.view) for run in self.runs if isinstance(run.edge, Arc))
        return not any(_NEARLY_ROUND < share < 0.9999 for share in shares)

    def _hull(self, body: Body) -> shapely.Geometry:
        return shapely.multipoints(pairs(np.concatenate(self.outline(body)))).convex_hull

    def _middle(self, body: Body) -> float:
        centre = Extent.of(*self.outline(body)).centre
        return (centre.real + centre.imag) / 2

    def _ring(self, arc: Arc) -> Ring:
        centre, u, v = self.view(arc.centre), self.view.way(arc.u), self.view.way(arc.v)
        first = self.view(arc.at(0 if (v / u).imag > 0 else 1))
        start = bearing(first - centre) if arc.sweep < 360 else 0
        return Ring(centre, abs(u), start, arc.sweep)

    def _fitted(self) -> Projection:
        """The scene's projection in pixels, with y pointing down and a margin for labels."""
        scene, style = self.scene, self.style
        points = [run.edge.at(np.linspace(0, 1, 25)) for run in self.runs]
        points += [np.array(join) for join in scene.joins]
        box = Extent.of(scene.view.path(np.concatenate(points)).conjugate())
        scale = style.size / max(box.size.real, box.size.imag)
        shift = (1 + 1j) * MARGIN * style.em - scale * box.low
        return Projection(scene.view.axes.conjugate() * scale, scene.view.towards, shift)
