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
from gold_core.problem.measures import (
    ANGULAR,
    DIMENSIONS,
    MEASURES,
    ON_A_CIRCLE,
    circle_name,
    name_of,
)
from gold_core.problem.polygons import POLYGON_SIDES, standard
from gold_core.problem.predicates import PREDICATES


class Relation(NamedTuple):
    """A predicate of `PREDICATES` about parts, each part being a tuple of names."""

    predicate: str
    parts: tuple[Names, ...]


Fact = Relation | Equation
Span = tuple[int, int]  # offsets into the question as it was typed
Source = Literal["figure", "question", "assumed", "drawn", "least", "regular", "transversal"]


class Given(NamedTuple):
    """A fact that is not derived.

    `elements` are the ids of the symbols that state it, and `confidence` is how surely they were
    read. `span` is where the question states it.
    """

    fact: Fact
    source: Source
    elements: Names = ()
    span: Span | None = None
    confidence: float = 1.0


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
    if expr.operator in ("+", "-", "*", "/", "neg", "max", "min"):
        return is_angular(*expr.operands)
    return expr.operator.startswith("arc")


def dimension_of(expr: Expr) -> int | None:
    """The power of length in an expression's unit; None if a variable or a mix leaves it open."""
    if isinstance(expr, Number):
        return 0
    if isinstance(expr, Quantity):
        return MEASURES[expr.kind].dimension if expr.kind in MEASURES else None
    powers = [dimension_of(operand) for operand in expr.operands]
    known = [power for power in powers if power is not None]
    if expr.operator in ("+", "-", "neg", "max", "min"):
        return max(known, default=None)
    if len(known) < len(powers):
        return None
    if expr.operator == "^":
        return round(known[0] * (constant(expr.operands[1]) or 0))
    combined = {"*": sum(known), "/": known[0] - known[-1], "sqrt": known[0] // 2}
    return combined.get(expr.operator, 0)


def names_in(fact: Fact) -> list[str]:
    """The points and circles that a fact speaks of."""
    if isinstance(fact, Relation):
        return [name for part in fact.parts for name in part]
    return [name for q in quantities(*fact) if q.kind in MEASURES for name in q.names]


def write(expr: Expr, figure: Figure) -> str:
    """An expression about a figure."""
    return show(expr, lambda quantity: name_of(quantity, figure))


def say(fact: Fact, figure: Figure) -> str:
    """A fact as a sentence, without a full stop."""
    if isinstance(fact, Relation):
        size = len(fact.parts[0])
        parts = [
            circle_name(part[0], figure) if kind == "circle" else "".join(part)
            for kind, part in _arguments(fact)
        ]
        return PREDICATES[fact.predicate].wording.format(
            *parts,
            polygon="△" * (size == 3),
            shape=_SHAPES.get(size, "polygon"),
        )
    texts = [write(side, figure) for side in fact]
    if is_angular(*fact):
        texts = [_with_degree_sign(side, text) for side, text in zip(fact, texts, strict=True)]
    return " = ".join(texts)


def _arguments(fact: Relation) -> list[tuple[str, Names]]:
    return list(zip(PREDICATES[fact.predicate].arguments, fact.parts, strict=True))


def _with_degree_sign(expr: Expr, text: str) -> str:
    if not is_algebraic(expr) or "°" in text:
        return text
    is_simple = isinstance(expr, Quantity) or (constant(expr) is not None and " " not in text)
    return f"{text}°" if is_simple else f"({text})°"


def elements_of(fact: Fact, figure: Figure) -> Names:
    """The diagram's ids of the points, lines and circles that a fact speaks of."""
    if isinstance(fact, Relation):
        groups = list(fact.parts)
        circles = tuple(part[0] for kind, part in _arguments(fact) if kind == "circle")
    else:
        measured = [quantity for quantity in quantities(*fact) if quantity.kind != "variable"]
        groups = [q.names[1:] if q.kind in ON_A_CIRCLE else q.names for q in measured]
        circles = tuple(q.names[0] for q in measured if q.kind in ON_A_CIRCLE)
    rims = (figure.circles[name].element for name in circles)
    found = [element for group in groups for element in figure.elements_of(group)]
    return tuple(dict.fromkeys(filter(None, (*found, *rims))))
