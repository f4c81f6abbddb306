"""Giving the coordinates reader the points of a picture, and its polygon, line or circle."""

import re
from itertools import permutations

from gold_core.algebra.expressions import Equation, constant, number, quantities
from gold_core.diagram import Diagram, printed_names
from gold_core.problem.coordinates import AXES, joined, measure
from gold_core.problem.facts import Given
from gold_core.reading.coordinates import shapes
from gold_core.reading.coordinates.scene import Ref, Scene, need
from gold_core.reading.coordinates.settling import MOTIONS, PLACING, names_in
from gold_core.reading.grids.amounts import exact_length
from gold_core.reading.grids.nodes import Node, nodes_on, radius_of
from gold_core.reading.grids.outline import lone_polygon
from gold_core.reading.grids.remarks import Remarks
from gold_core.text.spelling import normalise

_OWN_SHAPES = re.compile(r"[A-Z]{2}|\(.*,.*\)|=.*[xy]|[xy].*=")  # by letters, pairs or equations
_OF_A_SEGMENT = re.compile("length|long|distance|mid-? ?point|segment|bisector|end")


class Plotted:
    """A picture whose points have coordinates. Without axes, only their differences count."""

    def __init__(
        self, diagram: Diagram, nodes: dict[str, Node], remarks: Remarks, has_axes: bool
    ) -> None:
        self._diagram, self._by_id, self._remarks = diagram, nodes, remarks
        self._has_axes = has_axes
        self._names = {key: normalise(name) for key, name in printed_names(diagram).items()}
        self._nodes = {self._names[p]: node for p, node in nodes.items() if p in self._names}

    def open(self, scene: Scene) -> None:
        """Set the scale, and bring in the figure's one shape for `the triangle` or `the line`."""
        scene.unit, scene.scale = self._remarks.unit, self._remarks.side or 1.0
        diagram, corners = self._diagram, lone_polygon(self._diagram)
        is_one_line = len(diagram.lines) == 1 and not diagram.circles
        words = scene.text
        for one, other in (
            permutations(self._nodes, 2) if is_one_line and len(self._nodes) == 2 else ()
        ):
            words = words.replace(one + other, "")
        if _OWN_SHAPES.search(words):
            return
        if len(self._nodes) == 2 and re.search(r"\bthe (?:two )?points\b(?! [A-Z])", scene.text):
            for name in self._nodes:
                scene.mention("point", scene.named(name, "point"))
        if corners and self._by_id.keys() >= set(corners):
            names = [self._point(scene, corner) for corner in corners]
            scene.subjects.append(scene.mention("polygon", shapes.polygon(scene, "polygon", names)))
        elif is_one_line:
            self._bring_in_line(scene)
        elif len(diagram.circles) == 1 and not diagram.circles[0].arcs:
            self._bring_in_circle(scene)

    def close(self, scene: Scene) -> list[Given]:
        """Place the points that the words leave open, and return those readings."""
        parts = joined(scene.conditions, scene.wanted)
        used = {scene.find(name) for part in parts for name in names_in(part)}
        need(self._has_axes or not _needs_an_origin(scene, used))
        points = sorted(name for name in used if scene.kinds.get(name) == "point")
        taken = [given for name in points if (given := self._place(scene, name))]
        need(taken)
        return taken

    def _place(self, scene: Scene, name: str) -> Given | None:
        node, stated = self._nodes.get(name), scene.said("at", name)
        is_placed = any(scene.said(predicate, name) for predicate in PLACING)
        if node is None:
            need(is_placed or scene.said("on", name) or name not in self._names.values())
            return None
        drawn = node.at.real, node.at.imag
        for amount, value in zip(stated[0].amounts if stated else (), drawn, strict=False):
            need(constant(amount) in (None, value))
        # A drawn image may be what fixes its transformation.
        if stated or is_placed and not any(scene.said(motion, name) for motion in MOTIONS):
            return None
        scene.state("at", name, *map(number, drawn))
        fact = Equation(measure("x", name), number(drawn[0]))
        return Given(fact, "figure", node.elements, confidence=node.confidence)

    def _point(self, scene: Scene, point: str) -> str:
        printed = self._names.get(point)
        name = (scene.named(printed, "point") if printed else scene.new("point")).name
        self._nodes[name] = self._by_id[point]
        return name

    def _bring_in_line(self, scene: Scene) -> None:
        (line,), grid = self._diagram.lines, self._diagram.grid
        run = self._diagram.points_on(line)
        placed = [point for point in run if point in self._by_id]
        is_segment = len(run) > 1 and {run[0], run[-1]} <= set(placed)
        if is_segment or sum(point in self._names for point in placed) > 1:
            named = placed if is_segment else [point for point in placed if point in self._names]
            ends = [self._point(scene, named[n]) for n in (0, -1)]
        elif grid and not _OF_A_SEGMENT.search(scene.text) and (passed := nodes_on(line, grid)):
            ends = [scene.new("point").name for _ in passed]
            self._nodes |= dict(zip(ends, passed, strict=True))
        else:
            return
        drawn = scene.join(*ends)
        called = re.search(r"\b(?:of|for|line) ([Ll])\b", scene.text)
        spare = called[1] if called and called[1] not in self._names.values() else None
        if name := self._names.get(line.id) or spare:
            scene.merge(scene.named(name, "line").name, drawn.name)
        scene.subjects.append(scene.mention("line", Ref("line", scene.find(drawn.name))))

    def _bring_in_circle(self, scene: Scene) -> None:
        (drawn,) = self._diagram.circles
        if radius := radius_of(drawn, self._diagram, self._by_id):
            circle = scene.new("circle")
            scene.state("centre", self._point(scene, self._diagram.centre_of(drawn) or ""), circle)
            scene.state("equal", measure("radius", circle.name), exact_length(radius**2))
            scene.subjects.append(scene.mention("circle", circle))


def _needs_an_origin(scene: Scene, used: set[str]) -> bool:
    measures = {
        q.kind for part in joined(scene.conditions, scene.wanted) for q in quantities(*part.amounts)
    }
    is_placed = any(condition.predicate in ("at", "graph") for condition in scene.conditions)
    is_asked = any(wanted.kind not in ("number", "ratio", "vector") for wanted in scene.wanted)
    return is_placed or is_asked or not used.isdisjoint(AXES) or not measures.isdisjoint("xy")
