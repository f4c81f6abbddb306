"""A plain plane figure in a picture, which a story makes into a solid or a solid's base."""

import math

from gold_core.algebra.expressions import Equation, degrees
from gold_core.diagram import Diagram, Line, Link, Symbol, printed_names
from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.solids import is_measure, named_measure
from gold_core.reading.things.labelled import amount_in
from gold_core.reading.things.stage import Entity, Fact, Stage

_UNMARKED = LIKELY  # that a triangle which is drawn upright is right-angled
_LEVEL = 0.05
_DRAWN_AS = {"rectangle": (4, 0), "square": (4, 0), "triangle": (3, 0), "sector": (2, 1)}
_SIDES = {
    "rectangle": {"length": "length", "width": "width"},
    "square": {"length": "side", "width": "side"},
    "triangle": {"length": "first leg", "width": "second leg", "": "hypotenuse"},
    "sector": dict.fromkeys(("length", "width", ""), "radius"),
}


def measure_flat(stage: Stage, diagram: Diagram) -> set[str]:
    """Give the words' one plane shape the picture's measures. The labels that were used."""
    shapes = [entity for entity in stage.shaped(2) if entity.is_shape_stated]
    if len(shapes) > 1 and stage.find("cue:fold"):
        shapes = [entity for entity in shapes if not stage.measures_of(entity, is_asked=False)]
    if len(shapes) != 1:
        return set()
    (flat,) = shapes
    if flat.shape == "circle" and [circle.arcs for circle in diagram.circles] == [()]:
        return _measure_circle(stage, diagram, flat)
    if _DRAWN_AS.get(flat.shape or "") != (len(diagram.lines), len(diagram.circles)):
        return set()
    ways = [_way(line.start, line.end) for line in diagram.lines]
    if flat.shape != "sector" and not ({"length", "width"} <= set(ways) and ways.count("") < 2):
        return set()
    sureness, used = 1.0, set()
    if flat.shape == "triangle":
        sureness = 1.0 if _marks(diagram) or "right" in flat.sorts else _UNMARKED
        flat.sorts.add("right")
    for symbol, link in diagram.readings():
        if name := _attribute(diagram, flat, symbol, link):
            used |= give_label(stage, flat, name, symbol, min(link.confidence, sureness))
    if flat.shape == "sector":
        _square_sector(stage, diagram, flat)
    elif stage.find("cue:spin"):
        _name_axis(stage, diagram, flat)
    return used


def _marks(diagram: Diagram) -> list[Symbol]:
    return [symbol for symbol in diagram.symbols if symbol.kind == "perpendicular"]


def give_label(stage: Stage, flat: Entity, name: str, symbol: Symbol, sureness: float) -> set[str]:
    """Give a label as one of a shape's measures. Its id, if it holds an amount."""
    if not (word := amount_in(symbol.text)):
        return set()
    measure = stage.measure({name.split()[-1]}, 0, flat)
    measure.name = name
    equation, sure = Equation(measure.key, stage.amount(word)), min(symbol.confidence, sureness)
    stage.facts.append(Fact(equation, 0, elements=(symbol.id,), confidence=sure))
    return {symbol.id}


def _way(start: tuple[float, float], end: tuple[float, float]) -> str:
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    return "length" if down < _LEVEL * across else "width" if across < _LEVEL * down else ""


def circle_measure(diagram: Diagram, label: Symbol) -> str:
    """What a label names, or else whether it is on the one circle's radius or its diameter."""
    if name := named_measure(label.text, "sphere"):
        return name
    link = next((one for one in diagram.links if one.symbol == label.id), None)
    if not link or link.target.kind != "segment" or [c.arcs for c in diagram.circles] != [()]:
        return ""
    ends = (diagram.positions[point] for point in link.target.points)
    radii = round(math.dist(*ends) / diagram.circles[0].radius, 1)
    return {1.0: "radius", 2.0: "diameter"}.get(radii, "")


def _measure_circle(stage: Stage, diagram: Diagram, flat: Entity) -> set[str]:
    used: set[str] = set()
    links = {link.symbol: link.confidence for link in diagram.links}
    for label in (symbol for symbol in diagram.symbols if is_measure(symbol.text)):
        if (name := circle_measure(diagram, label)) in ("radius", "diameter", "circumference"):
            used |= give_label(
                stage, flat, name, label, 1 if "=" in label.text else links[label.id]
            )
    return used


def _attribute(diagram: Diagram, flat: Entity, symbol: Symbol, link: Link) -> str:
    """What a label gives, if it is on a whole side or on a sector's angle."""
    target = link.target
    if flat.shape == "sector" and named_measure(symbol.text, "sphere") == "radius":
        return "radius"
    if flat.shape == "sector" and target.kind == "angle":
        size, sweeps = (word := amount_in(symbol.text)) and word.size, diagram.circles[0].arcs
        is_inside = len(sweeps) == 1 and (sweeps[0][1] < 180) == ((size or 0) < 180)
        return "central angle" if is_inside else ""
    if target.kind != "segment" or not any(
        _is_side(diagram, target.points, x) for x in diagram.lines
    ):
        return ""
    way = _way(*(diagram.positions[point] for point in target.points))
    return _SIDES[flat.shape or ""].get(way, "")


def _corners(diagram: Diagram, line: Line) -> list[str]:
    """The points where other lines meet a line."""
    others = {p for other in diagram.lines if other is not line for p in diagram.points_on(other)}
    return [point for point in diagram.points_on(line) if point in others]


def _is_side(diagram: Diagram, ends: tuple[str, ...], line: Line) -> bool:
    run = diagram.points_on(line)
    return set(ends) in (set(run[:1] + run[-1:]), set(_corners(diagram, line)))


def _square_sector(stage: Stage, diagram: Diagram, sector: Entity) -> None:
    """A right-angle mark at the centre gives a quarter of a turn, or the other three."""
    marks, sweeps = _marks(diagram), [sweep for _, sweep in diagram.circles[0].arcs]
    is_given = any(measure.has("angle") for measure in stage.measures_of(sector, is_asked=False))
    for angle in (90, 270) if len(marks) == len(sweeps) == 1 and not is_given else ():
        if abs(sweeps[0] - angle) < 15:
            equation = Equation(stage.named(sector, "central angle"), degrees(angle))
            stage.facts.append(Fact(equation, 0, "", (marks[0].id,), marks[0].confidence))


def _name_axis(stage: Stage, diagram: Diagram, flat: Entity) -> None:
    """`about AB` names a side by its letters, and `about the line l` one that is drawn longer."""
    at, names = stage.find("cue:spin")[0].at, printed_names(diagram)
    after = stage.after(at)
    for line in diagram.lines:
        corners = _corners(diagram, line)
        letters = {names.get(point, "?") for point in corners}
        said = [word for word in after if word.is_("points") and set(word.text) == letters]
        is_longer = len(diagram.points_on(line)) > len(corners)
        if is_longer and any(word.text in ("line", "axis") for word in after):
            said = [w for w in after if w.is_("letter") or w.text in ("line", "axis")]
        if said and (name := _SIDES[flat.shape or ""].get(_way(line.start, line.end))):
            for word in said:
                word.is_used = True
            axis = stage.measure({name.split()[-1]}, said[0].at, flat)
            axis.name = name
            return
