"""What can be said of a figure: its measures, relations between its parts, and their wording."""

from typing import Literal, NamedTuple

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Quantity,
    constant,
    is_algebraic,
    quantities,
)
from gold_core.algebra.printing import show
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import standard
from gold_core.text.vocabulary import POLYGON_SIDES

# For each kind of quantity, the power of length in its unit. Angles and variables have none.
DIMENSIONS = {
    **dict.fromkeys(("length", "radius", "perimeter", "circumference", "arc length"), 1),
    **dict.fromkeys(("area", "circle area", "sector area", "segment area"), 2),
}
ANGULAR = ("angle", "arc")
ON_A_CIRCLE = (
    *("radius", "circumference", "circle area"),  # named by the circle
    *("arc", "arc length", "sector area", "segment area"),  # by the circle, a start and an end
)


class Relation(NamedTuple):
    """A predicate of `WORDING` about parts, each part being a tuple of names."""

    predicate: str
    parts: tuple[Names, ...]


Fact = Relation | Equation
Source = Literal["figure", "question", "assumed", "drawn", "least"]


class Given(NamedTuple):
    """A fact that is not derived. `elements` are the ids of the symbols that state it."""

    fact: Fact
    source: Source
    elements: Names = ()


# The grammar reads these back to the same relation. `convex` and `minor` only keep new points tidy.
WORDING = {
    "parallel": "{0} ∥ {1}",
    "perpendicular": "{0} ⊥ {1}",
    "between": "{0} is on segment {1}",
    "midpoint": "{0} is the midpoint of {1}",
    "bisects": "{0} bisects ∠{1}",
    "tangent": "{0} is tangent to ⊙{1} at {2}",
    "diameter": "{0} is a diameter of ⊙{1}",
    "similar": "{polygon}{0} ∼ {polygon}{1}",
    "congruent": "{polygon}{0} ≅ {polygon}{1}",
    "convex": "{0} is convex",
    "minor": "⌒{1} of ⊙{0} is minor",  # clockwise
    "regular": "{0} is a regular {shape}",
    "equilateral": "△{0} is equilateral",
    "parallelogram": "{0} is a parallelogram",
    "rectangle": "{0} is a rectangle",
    "rhombus": "{0} is a rhombus",
    "square": "{0} is a square",
    "kite": "{0} is a kite",  # its axis runs from the first vertex to the third
    "isosceles trapezoid": "{0} is an isosceles trapezoid",  # its first side is a base
    "centroid": "{0} is the centroid of △{1}",
    "incenter": "{0} is the incenter of △{1}",
    "circumcenter": "{0} is the circumcenter of {1}",
    "orthocenter": "{0} is the orthocenter of △{1}",
}
_WITH_A_CIRCLE = ("tangent", "diameter")  # the predicates whose second part is a circle
_SHAPES = {count: name for name, count in reversed(POLYGON_SIDES.items())}


def relation(predicate: str, *parts: Names | str) -> Relation:
    """A relation; a part that is one point or circle may be given by its name."""
    return Relation(predicate, tuple((part,) if isinstance(part, str) else part for part in parts))


def length(a: str, b: str) -> Quantity:
    """The distance between two points."""
    return Quantity("length", (a, b) if a < b else (b, a))


def radius(circle: str) -> Quantity:
    """The radius of a circle."""
    return Quantity("radius", (circle,))


def area(polygon: Names) -> Quantity:
    """The area of a polygon."""
    return Quantity("area", standard(polygon))


def perimeter(polygon: Names) -> Quantity:
    """The perimeter of a polygon."""
    return Quantity("perimeter", standard(polygon))


def arc(names: Names) -> Quantity:
    """The measure of the arc (circle, start, end)."""
    return Quantity("arc", names)


def is_angular(*expressions: Expr) -> bool:
    """Whether expressions are in degrees: they measure angles, and take no sine of them."""
    return any(_in_degrees(expr) for expr in expressions)


def _in_degrees(expr: Expr) -> bool:
    if isinstance(expr, Quantity | Number):
        return isinstance(expr, Quantity) and expr.kind in ANGULAR
    if expr.operator == "/" and _in_degrees(expr.operands[1]):
        return False
    if expr.operator == "*" and any(q.kind in DIMENSIONS for q in quantities(expr)):
        return False
    if expr.operator in ("+", "-", "*", "/", "neg"):
        return is_angular(*expr.operands)
    return expr.operator.startswith("arc")


def names_in(fact: Fact) -> list[str]:
    """The points and circles that a fact speaks of."""
    if isinstance(fact, Relation):
        return [name for part in fact.parts for name in part]
    return [name for q in quantities(*fact) if q.kind != "variable" for name in q.names]


def name_of(quantity: Quantity, figure: Figure) -> str:
    """A quantity as a textbook writes it: `AB`, `m∠1`, `m⌒ACB`, `area of △ABC`."""
    kind, names = quantity
    joined = "".join(names)
    if kind == "angle":
        numbers = (n for n, at in figure.angle_numbers.items() if figure.angle(*at) == quantity)
        letters = ("".join(at) for at in figure.angle_names if figure.angle(*at) == quantity)
        return f"m∠{next(letters, None) or next(numbers, joined)}"
    if kind in ("area", "perimeter"):
        return f"{kind} of {'△' * (len(names) == 3)}{joined}"
    if kind in ("radius", "circumference", "circle area"):
        return f"{kind.removeprefix('circle ')} of ⊙{_circle_name(joined, figure)}"
    if kind not in ON_A_CIRCLE:
        return joined
    major, ends = _arc_name(names, figure)
    if kind == "sector area":
        return f"area of {major}sector {names[1]}{figure.circles[names[0]].centre}{names[2]}"
    if kind == "segment area":
        return f"area of {major}segment {ends}"
    if kind == "arc":
        return f"measure of major ⌒{ends}" if major else f"m⌒{ends}"
    return f"length of {major}⌒{ends}"


def _circle_name(name: str, figure: Figure) -> str:
    """A circle's centre, with a point of its rim if another circle has that centre too."""
    circle = figure.circles[name]
    is_shared = sum(other.centre == circle.centre for other in figure.circles.values()) > 1
    return f"{circle.centre} through {circle.rim[0]}" if is_shared and circle.rim else circle.centre


def _arc_name(names: Names, figure: Figure) -> tuple[str, str]:
    """An arc's letters, after `major ` if they alone would name the minor arc."""
    circle, start, end = figure.circles[names[0]], *names[1:]
    sweep = figure.sweep(start, circle.centre, end)
    inner = [p for p in circle.rim if 0 < figure.sweep(start, circle.centre, p) < sweep]
    start, end = sorted((start, end))
    if sweep < 179 or not inner:
        return "major " * (sweep > 181), start + end
    return "", start + min(inner, key=lambda point: point in figure.unlabelled) + end


def write(expr: Expr, figure: Figure) -> str:
    """An expression about a figure."""
    return show(expr, lambda quantity: name_of(quantity, figure))


def say(fact: Fact, figure: Figure) -> str:
    """A fact as a sentence, without a full stop."""
    if isinstance(fact, Relation):
        size = len(fact.parts[0])
        parts = ["".join(part) for part in fact.parts]
        if fact.predicate in _WITH_A_CIRCLE:
            parts[1] = _circle_name(parts[1], figure)
        return WORDING[fact.predicate].format(
            *parts,
            polygon="△" * (size == 3),
            shape=_SHAPES.get(size, "polygon"),
        )
    texts = [write(side, figure) for side in fact]
    if is_angular(*fact):
        texts = [_with_degree_sign(side, text) for side, text in zip(fact, texts, strict=True)]
    return " = ".join(texts)


def _with_degree_sign(expr: Expr, text: str) -> str:
    if not is_algebraic(expr) or "°" in text:
        return text
    is_simple = isinstance(expr, Quantity) or (constant(expr) is not None and " " not in text)
    return f"{text}°" if is_simple else f"({text})°"


def elements_of(fact: Fact, figure: Figure) -> Names:
    """The diagram's ids of the points, lines and circles that a fact speaks of."""
    if isinstance(fact, Relation):
        groups = list(fact.parts)
        circles = fact.parts[1] if fact.predicate in _WITH_A_CIRCLE else ()
    else:
        measured = [quantity for quantity in quantities(*fact) if quantity.kind != "variable"]
        groups = [q.names[1:] if q.kind in ON_A_CIRCLE else q.names for q in measured]
        circles = tuple(q.names[0] for q in measured if q.kind in ON_A_CIRCLE)
    rims = (figure.circles[name].element for name in circles)
    found = [element for group in groups for element in figure.elements_of(group)]
    return tuple(dict.fromkeys(filter(None, (*found, *rims))))
