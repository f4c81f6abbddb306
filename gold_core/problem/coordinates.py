"""A problem on the coordinate plane, or of bearings: its objects, conditions and what is wanted.

East is the positive x-direction and north the positive y-direction. Amounts are expressions over
letters and the `MEASURES` of objects.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from gold_core.algebra.expressions import Expr, Quantity, quantities, variable
from gold_core.algebra.printing import show
from gold_core.problem.facts import Given
from gold_core.problem.figure import Names

X, Y = variable("x"), variable("y")
X_AXIS, Y_AXIS = AXES = ("x-axis", "y-axis")
# Each predicate as a sentence that reads back. Numbers are its objects, and letters its amounts.
PREDICATES = {
    "at": "{0} is ({a}, {b})",
    "graph": "{0} has the equation {a} = {b}",
    "through": "{0} joins {1} and {2}",
    "on": "{1} passes through {0}",
    "between": "{0} lies between {1} and {2}",
    "midpoint": "{0} is the midpoint of {1} and {2}",
    "section": "{0} divides {1}{2} in the ratio {a} : {b}",
    "centre": "{1} has centre {0}",
    "parallel": "{0} is parallel to {1}",
    "perpendicular": "{0} is perpendicular to {1}",
    "tangent": "{0} is a tangent to {1}",
    "contact": "{0} touches {1} at {2}",
    "centroid": "{0} is the centroid of triangle {1}{2}{3}",
    "incentre": "{0} is the incentre of triangle {1}{2}{3}",
    "parallelogram": "{0}{1}{2}{3} is a parallelogram",
    "distinct": "{0} is distinct from {1}",
    "reflection": "{0} is the image of {1} under a reflection in {2}",
    "rotation": "{0} is the image of {1} under a rotation of {a}° anticlockwise about {2}",
    "translation": "{0} is the image of {1} under a translation by the vector ({a}, {b})",
    "enlargement": "{0} is the image of {1} under an enlargement with centre {2} and factor {a}",
    "bearing": "the bearing of {1} from {0} is {a}°",
    "equal": "{a} is equal to {b}",
    "greater": "{a} is greater than {b}",
    "unequal": "{a} is not equal to {b}",
    "integer": "{a} is an integer",
    # These two choose among the figures that the others allow.
    "within": "{0} lies on {1}{2}",
    "greatest": "{a} is the greatest possible",
}
# Each measure's words, and the power of length in its unit; None for degrees.
MEASURES: dict[str, tuple[str, int | None]] = {
    "x": ("the x-coordinate of {0}", 0),
    "y": ("the y-coordinate of {0}", 0),
    "length": ("{0}{1}", 1),
    "distance": ("the distance from {0} to {1}", 1),
    "gap": ("the distance between {0} and {1}", 1),
    "easting": ("the eastward distance from {0} to {1}", 1),
    "northing": ("the northward distance from {0} to {1}", 1),
    "slope": ("the gradient of {0}", 0),
    "radius": ("the radius of {0}", 1),
    "area": ("the area of polygon {all}", 2),
    "angle": ("∠{all}", None),
    "crossing": ("the acute angle between {0} and {1}", None),
    "inclination": ("the inclination of {0}", None),
    "bearing": ("the bearing of {1} from {0}", None),
}


class Condition(NamedTuple):
    """A predicate of `PREDICATES`, with the names of its objects and its amounts."""

    predicate: str
    names: Names = ()
    amounts: tuple[Expr, ...] = ()


class Wanted(NamedTuple):
    """An object by its `name`, or a number by its amount.

    A vector or a ratio has two amounts. `over` lists, sums or multiplies all the values that an
    amount can have. `is_general` asks for a line as ax + by + c = 0.
    """

    kind: Literal["point", "line", "circle", "number", "ratio", "vector", "quadrant"]
    name: str = ""
    amounts: tuple[Expr, ...] = ()
    over: Literal["", "list", "sum", "product"] = ""
    is_general: bool = False


def joined(conditions: Iterable[Condition], wanted: Iterable[Wanted]) -> list[Condition | Wanted]:
    """All that speaks of objects and letters."""
    return [*conditions, *wanted]


def letters_in(parts: Iterable[Condition | Wanted]) -> list[Quantity]:
    """The letters that stand for numbers. The x and y of a curve's equation are not among them."""
    found = [
        letter
        for part in parts
        for letter in quantities(*part.amounts)
        if letter.kind == "variable" and (part[0] != "graph" or letter not in (X, Y))
    ]
    return list(dict.fromkeys(found))


class Plot(NamedTuple):
    """`kinds` says whether each name is a point, a line or a circle. `wanted` goes by goals' names.

    `legend` has the question's words for the points that it gives no letter. A unit of the axes is
    `scale` of the problem's unit. `has_picture` means that a picture may hold more than is here,
    and `drawn` has what was taken from one.
    """

    kinds: Mapping[str, str]
    conditions: tuple[Condition, ...]
    wanted: Mapping[str, Wanted]
    legend: Mapping[str, str]
    scale: float = 1.0
    has_picture: bool = False
    drawn: tuple[Given, ...] = ()

    def called(self, name: str) -> str:
        """An object as a sentence names it."""
        if name in AXES:
            return f"the {name}"
        return name if self.kinds[name] == "point" else f"{self.kinds[name]} {name}"

    def spelt(self, amount: Expr) -> str:
        """An amount in words and signs."""
        return show(amount, self._measure)

    def clause(self, condition: Condition) -> str:
        """A condition in words."""
        amounts = dict(zip("ab", map(self.spelt, condition.amounts), strict=False))
        return PREDICATES[condition.predicate].format(*map(self.called, condition.names), **amounts)

    def _measure(self, quantity: Quantity) -> str:
        if quantity.kind == "variable":
            return quantity.names[0]
        words = MEASURES[quantity.kind][0]
        return words.format(*map(self.called, quantity.names), all="".join(quantity.names))


def measure(kind: str, *names: str) -> Quantity:
    """One of the `MEASURES` of some objects."""
    return Quantity(kind, names)


def capitalised(clause: str) -> str:
    """A clause as it opens a sentence. A letter that stands for a number stays small."""
    opens_with_word = clause.split()[0] in ("the", "line", "circle")
    return clause[0].upper() + clause[1:] if opens_with_word else clause
