"""What `is` means between two noun phrases, and what a phrase means as another kind."""

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    is_algebraic,
    multiply,
    number,
    quantities,
)
from gold_core.problem.coordinates import MEASURES, X, Y, measure
from gold_core.reading.coordinates import shapes
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need


def as_point(thing: Ref) -> str:
    """The name of a point. An intercept is a point too."""
    if thing.kind == "number" and thing.note == "intercept":
        return quantities(*thing.amounts)[0].names[0]
    need(thing.kind == "point")
    return thing.name


def as_number(scene: Scene, thing: Ref) -> Expr:
    """A number, or the length of a segment."""
    if thing.kind == "line":
        return measure("length", *scene.ends(thing))
    need(thing.kind == "number")
    return thing.amounts[0]


def as_points(scene: Scene, things: tuple[Ref, ...]) -> tuple[str, ...]:
    """Some points, or the ends of one segment, or the vertices of one polygon."""
    if len(things) == 1 and things[0].kind in ("line", "polygon"):
        return scene.ends(things[0]) if things[0].kind == "line" else scene.vertices(things[0])
    return tuple(map(as_point, things))


def equate(scene: Scene, one: Ref, other: Ref) -> None:
    """State that two phrases stand for the same."""
    if other.kind in ("vertices", "diameter"):
        one, other = other, one
    if one.kind == "vertices":
        points = tuple(map(as_point, other.each))
        shapes.set_vertices(scene, one._replace(kind="polygon"), points, one.note)
    elif one.kind == "diameter":
        _diameter(scene, one._replace(kind="circle"), other)
    elif "group" in (one.kind, other.kind):
        need(len(one.each) == len(other.each))
        for pair in zip(one.each, other.each, strict=True):
            equate(scene, *pair)
    elif one.kind == other.kind == "polygon":
        shapes.same_polygon(scene, one, other)
    elif one.kind == other.kind and one.kind in ("point", "line", "circle"):
        _same_object(scene, one, other)
    elif {one.kind, other.kind} == {"point", "number"}:
        scene.merge(as_point(one), as_point(other))
    elif one.kind == "vector" and other.kind in ("vector", "point"):
        for sides in zip(one.amounts, other.amounts or scene.coordinates(other.name), strict=True):
            scene.state("equal", *sides)
    elif "ratio" in (one.kind, other.kind):
        need({one.kind, other.kind} <= {"ratio", "number"})
        (a, b, *_), (c, d, *_) = ((*thing.amounts, number(1)) for thing in (one, other))
        scene.state("equal", _times(d, a), _times(c, b))
    else:
        need(all(is_algebraic(n.amounts[0]) for n in (one, other) if n.amounts) or other.amounts)
        equal(scene, one, other)


def equal(scene: Scene, one: Ref, other: Ref) -> None:
    """State that two numbers, or the lengths of segments, are equal."""
    left, right = as_number(scene, one), as_number(scene, other)
    if isinstance(right, Quantity) and right.kind == "bearing":
        (left, right), (one, other) = (right, left), (other, one)
    notes = {_sort(left, one.note), _sort(right, other.note)} - {""}
    need(len(notes) < 2)
    if isinstance(left, Quantity) and left.kind == "bearing":
        scene.state("bearing", *left.names, right)
    else:
        scene.state("equal", left, right)


def is_an_angle(thing: Ref) -> bool:
    """Whether a number is known to be one."""
    return _sort(thing.amounts[0], thing.note) == "angle"


def _sort(expr: Expr, note: str) -> str:
    """Whether an amount is known to be an angle or a size."""
    if isinstance(expr, Quantity) and expr.kind in MEASURES:
        return {None: "angle", 0: ""}.get(MEASURES[expr.kind][1], "size")
    return note if note in ("angle", "size") else ""


def _times(factor: Expr, other: Expr) -> Expr:
    return other if factor == number(1) else multiply(factor, other)


def _same_object(scene: Scene, one: Ref, other: Ref) -> None:
    if one.kind == "line" and all(scene.said("through", line.name) for line in (one, other)):
        ends = scene.ends(one), scene.ends(other)
        need(any(name[0] == "#" for name in ends[0] + ends[1]) or set(ends[0]) == set(ends[1]))
        for pair in zip(*ends, strict=True) if set(ends[0]) != set(ends[1]) else ():
            scene.merge(*pair)
    scene.merge(one.name, other.name)


def _diameter(scene: Scene, circle: Ref, other: Ref) -> None:
    if other.kind == "number":
        equal(scene, amount(multiply(2, measure("radius", circle.name)), "size"), other)
    elif other.kind == "line" and scene.said("graph", other.name):
        scene.state("on", scene.centre(circle), other)
    else:
        ends = as_points(scene, other.each)
        need(len(ends) == 2)
        scene.state("midpoint", scene.centre(circle), *ends)
        scene.state("on", ends[0], circle)


def diameter_ends(scene: Scene, circle: Ref) -> Ref:
    """The ends of the diameter that was spoken of, or of a new one."""
    if not scene.said("midpoint", scene.centre(circle)):
        _diameter(scene, circle, group([scene.new("point"), scene.new("point")]))
    ends = scene.said("midpoint", scene.centre(circle))[0].names[1:]
    return group(Ref("point", name) for name in ends)


def place_at(scene: Scene, point: str, where: Ref, axis: str = "") -> None:
    """State where a point is: at another, at `x = 3`, or at a number along an axis."""
    graphs = scene.said("graph", where.name) if where.kind == "line" else []
    if graphs and graphs[0].amounts[0] in (X, Y):
        scene.state("on", point, where)
    elif where.kind == "number" and where.note != "intercept":
        need(axis)
        scene.state("equal", measure(axis[0], point), where.amounts[0])
    else:
        scene.merge(point, as_point(where))
