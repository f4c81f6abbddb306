"""Texts and links for Geometry3K's boxes, recovered from its reference forms.

The data set says what each figure states and where its symbols are, but not which says what.
A label is matched to a form with its value, and a mark to the nearest element that a form of its
kind names. What stays ambiguous is left unlinked. The results are model-labelled.
"""

from collections import Counter

import numpy as np
from scipy.optimize import linear_sum_assignment

from gold_core.diagram import Diagram, Incidence, Link, Symbol, Target
from gold_core.research.datasets.geometry3k import Figure
from gold_core.research.evaluation.claims import bare_value
from gold_core.vision.detection.symbols import figure_unit, middle_of
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import bearing, cross, length, off_segment, unit
from gold_core.vision.labels.reader import Reading
from gold_core.vision.labels.reading import read_labels
from gold_core.vision.labels.spelling import CASELESS, spelt
from gold_core.vision.network import Network
from gold_core.vision.relations.candidates import Candidates

_NO_MATCH = 1e3
_SURE = 0.97  # a label that no form confirms keeps its text only when read this surely
_FURTHEST = {"point": 2.5, "text": 7.0, "mark": 2.0}  # in label heights


def recovered(figure: Figure, reader: Network) -> Diagram:
    """The reference geometry with the figure's boxes, linked where the forms allow."""
    symbols, readings = read_labels(reader, figure.pixels, figure.primitives)
    diagram = _with_all_incidences(figure.reference.replace(symbols=symbols, links=()))
    matcher = _Matcher(diagram, readings)
    facts = figure.reference.readings()
    offers = [[matcher.offer(symbol, *fact) for fact in facts] for symbol in symbols]
    costs = np.array([[offer[0] for offer in row] for row in offers]).reshape(len(symbols), -1)
    symbols = [
        s if readings.get(s.id, [("", 1)])[0][1] > _SURE else s.model_copy(update={"text": ""})
        for s in symbols
    ]
    links = []
    for row, column in zip(*linear_sum_assignment(costs), strict=True):
        cost, symbol, target = offers[row][column]
        if cost < _NO_MATCH:
            symbols[row] = symbol
            links.append(Link(symbol=symbol.id, target=target))
    linked = {link.symbol for link in links}
    for row, symbol in enumerate(diagram.symbols):
        if symbol.id not in linked and (line := matcher.line_named_by(symbol)):
            symbols[row] = symbol.model_copy(update={"role": "line", "text": symbol.text.lower()})
            links.append(Link(symbol=symbol.id, target=line))
    return diagram.replace(symbols=symbols, links=links)


def _with_all_incidences(diagram: Diagram) -> Diagram:
    """The forms often leave out that a point, such as a centre, lies on a line through it."""
    known = {(i.point, i.shape) for i in diagram.incidences}
    reach = figure_unit(diagram) / 8
    added = [
        Incidence(point=point, shape=line.id, kind="online")
        for point, at in diagram.positions.items()
        for line in diagram.lines
        if (point, line.id) not in known
        and off_segment(*map(np.array, (at, line.start, line.end))) < reach
    ] + [
        Incidence(point=point, shape=circle.id, kind="oncircle")
        for point, (x, y) in diagram.positions.items()
        for circle in diagram.circles
        if (point, circle.id) not in known
        and abs(np.hypot(x - circle.x, y - circle.y) - circle.radius) < reach
    ]
    return diagram.replace(incidences=[*diagram.incidences, *added])


class _Matcher:
    def __init__(self, diagram: Diagram, readings: dict[str, list[Reading]]) -> None:
        self.diagram, self.readings = diagram, readings
        self.candidates = Candidates(diagram)
        self.at, self.height = self.candidates.at, figure_unit(diagram)
        self.has_arrows = any(symbol.kind == "arrow" for symbol in diagram.symbols)
        letters = {symbol.text for symbol in diagram.symbols if len(symbol.text) == 1}
        self.has_capitals = any(c.isupper() and c.lower() not in CASELESS for c in letters)

    def line_named_by(self, symbol: Symbol) -> Target | None:
        """The line at whose loose end a small letter stands. The forms hold no names of lines."""
        text = symbol.text
        is_small = text.islower() or (text.lower() in "cpk" and not self.has_capitals)
        if len(text) != 1 or not is_small:
            return None
        shapes = Counter(incidence.point for incidence in self.diagram.incidences)
        tips = [i for i in self.diagram.incidences if i.kind == "endpoint" and shapes[i.point] == 1]
        near = [i for i in tips if length(self.at[i.point] - middle_of(symbol)) < 1.3 * self.height]
        return Target(kind="line", shape=near[0].shape) if len(near) == 1 else None

    def offer(self, symbol: Symbol, stated: Symbol, link: Link) -> tuple[float, Symbol, Target]:
        """The cost of taking a symbol for a stated fact, with the symbol and target it would be."""
        target, cost = link.target, 0.0
        if symbol.kind != stated.kind:
            return _NO_MATCH, symbol, target
        if symbol.kind == "text":
            spellings = (spelt([reading], stated.role) for reading in self.readings[symbol.id])
            same = str if stated.role == "point" else bare_value
            agreeing = [r for r in spellings if same(r[0]) == same(stated.text)]
            if not agreeing or (stated.role == "point" and self.line_named_by(symbol)):
                return _NO_MATCH, symbol, target
            symbol = symbol.model_copy(update={"text": agreeing[0][0], "role": stated.role})
            cost = -np.log(agreeing[0][1]) / 2
        spot = middle_of(symbol)
        if symbol.kind == "perpendicular":
            target = self._quadrant(target, spot)
        elif symbol.role == "degree" or target.kind == "arc":
            target = self._on_circle(target, spot, may_be_angle=symbol.role == "degree")
        if target.kind == "angle" and not self.has_arrows and not self._in_wedge(target, spot):
            return _NO_MATCH, symbol, target
        distance = self._distance(target, spot, strictly=symbol.kind != "text") / self.height
        limit = "point" if target.kind == "point" else "text" if symbol.kind == "text" else "mark"
        return cost + distance if distance < _FURTHEST[limit] else _NO_MATCH, symbol, target

    def _distance(self, target: Target, spot: Floats, *, strictly: bool) -> float:
        """How far a symbol is from where one for the target would be. A mark must touch it."""
        places = np.array([self.at[point] for point in target.points])
        if target.kind == "line":
            line = next(line for line in self.diagram.lines if line.id == target.shape)
            return 4 * float(off_segment(spot, np.array(line.start), np.array(line.end)))
        if target.kind == "angle":
            outside = strictly and not self._in_wedge(target, spot)
            return np.inf if outside else float(length(spot - places[1])) / (1 + strictly)
        if target.kind == "segment" and strictly:
            off_middle = length(spot - places.mean(axis=0))
            return float(4 * off_segment(spot, places[0], places[1]) + off_middle / 2)
        if target.kind == "arc":
            circle = next(circle for circle in self.diagram.circles if circle.id == target.shape)
            off_rim = abs(length(spot - (circle.x, circle.y)) - circle.radius)
            return float(off_rim) * (4 if strictly else 1)
        return float(length(spot - places.mean(axis=0)))

    def _in_wedge(self, angle: Target, spot: Floats) -> bool:
        one, other, toward = (
            unit(place - self.at[angle.points[1]])
            for place in (self.at[angle.points[0]], self.at[angle.points[2]], spot)
        )
        way = np.sign(cross(one, other))
        return bool(way * cross(one, toward) > 0 and way * cross(toward, other) > 0)

    def _quadrant(self, stated: Target, spot: Floats) -> Target:
        """Of the angles between two perpendicular lines, the one that holds the mark."""
        angles = self.candidates.angle
        arms = [{*c.primitives} for c in angles if self.candidates.same(c.target, stated)]
        quadrants = (c.target for c in angles if {*c.primitives} in arms)
        return next((angle for angle in quadrants if self._in_wedge(angle, spot)), stated)

    def _on_circle(self, stated: Target, spot: Floats, *, may_be_angle: bool) -> Target:
        """The forms mix up major arcs, minor arcs and central angles; the label's place doesn't."""
        ends = (stated.points[0], stated.points[-1])
        for circle in self.diagram.circles:
            centre = self.diagram.centre_of(circle)
            is_central = stated.kind == "angle" and stated.points[1] == centre
            on_rim = {*ends} <= {*self.diagram.points_on(circle)}
            if centre and on_rim and (is_central or stated.shape == circle.id):
                first, last, label = (
                    bearing(place - self.at[centre]) for place in (*map(self.at.get, ends), spot)
                )
                sweep = (last - first) % (2 * np.pi)
                if (label - first) % (2 * np.pi) > sweep:
                    ends, sweep = ends[::-1], 2 * np.pi - sweep
                if length(spot - self.at[centre]) > 0.85 * circle.radius or not may_be_angle:
                    arc = Target(kind="arc", points=ends, shape=circle.id)
                    return stated if is_central and self.has_arrows else arc
                if sweep < np.pi - 0.05 and not self.has_arrows:
                    return Target(kind="angle", points=(ends[0], centre, ends[1]))
        return stated
