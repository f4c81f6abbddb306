"""The end face of a drawn prism: its plane shape, and the attribute that each label gives."""

import math
from dataclasses import replace
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    add,
    degrees,
    divide,
    multiply,
    number,
    subtract,
)
from gold_core.problem.shapes import SHAPES
from gold_core.reading.space.profiles import Span, profile_of
from gold_core.reading.things.labelled import Label, Labelled
from gold_core.reading.things.stage import Entity, Fact, Misread

# A prism's base, with its attributes for the measures that aren't named alike.
_TRAPEZIUM = {"top": "second base", "bottom": "first base", "base height": "height"}
_BASES = {
    "triangle": {"base height": "height", "left side": "second side", "right side": "third side"},
    "isosceles triangle": {
        "base height": "height",
        "left side": "equal side",
        "right side": "equal side",
    },
    "equilateral triangle": {"base height": "height"}
    | dict.fromkeys(("base", "left side", "right side"), "side"),
    "right triangle": {"base": "first leg", "base height": "second leg"}
    | {"base angle": "second angle", "top angle": "first angle"},
    "sector": {"angle": "central angle"},
    "trapezium": _TRAPEZIUM | {"left side": "first leg", "right side": "second leg"},
    "isosceles trapezium": _TRAPEZIUM | {"left side": "leg", "right side": "leg"},
    "right trapezium": _TRAPEZIUM | {"slanted side": "leg"},
}


class _End(NamedTuple):
    """What a prism's end has beside a rectangle: a shape that meets it along `joint`, or a hole."""

    noun: str
    shape: str
    measures: dict[str, str]
    joint: str = ""
    rise: str = ""


_ROOF = {"roof height": "height", "slope": "equal side"}
_ENDS = {
    "gabled prism": _End("gable", "isosceles triangle", _ROOF, "base", "height"),
    "arched prism": _End("arch", "semicircle", {"radius": "radius"}, "diameter", "radius"),
    "drilled prism": _End("bore", "circle", {"radius": "radius", "diameter": "diameter"}),
    "hollow prism": _End("bore", "rectangle", {"inner width": "length", "inner height": "width"}),
}
BASE_OF = {
    "triangular prism": "triangle",
    "right triangular prism": "right triangle",
    "trapezoidal prism": "trapezium",
    "right trapezoidal prism": "right trapezium",
    "quarter cylinder": "quarter circle",
    "three-quarter cylinder": "sector",
    "sector prism": "sector",
    "regular prism": "regular polygon",
    "stepped prism": "region",
    "prism": "region",
} | dict.fromkeys(_ENDS, "region")
_OF_THE_PRISM = ("length", "base area", "volume", "surface area", "total height")


class Prism(Labelled):
    """Settles the base of a drawn prism."""

    def settle_prism(self) -> None:
        """Enter the base, and say which labels are its own."""
        stage, said, shape = self.stage, self.entity.base, BASE_OF[self.solid.kind]
        if any(label.measure == "base distance" for label in self.labels):
            shape = "region"
        names = (shape.split()[-1], str(len(self.solid.corners) // 2))
        if said and shape != "region" and said.shape not in names:
            raise Misread(said.at, f"the picture shows a {self.solid.kind}")
        base = self.entity.base = said or stage.enter("base", shape)
        sorts = (
            base.sorts & {"isosceles", "equilateral"}
            if shape in ("triangle", "trapezium")
            else set()
        )
        if shape == "right triangle" and ("right" in base.sorts or self._fits_pythagoras()):
            self.sureness = 1
        if shape == "triangle" and self.are_marked("base", "left side", "right side"):
            sorts = {"equilateral"}
        if shape == "regular polygon":
            self._count_sides(base, "regular" in base.sorts | self.entity.sorts)
        if sorts or shape in ("triangle", "trapezium") and self._is_isosceles():
            shape = f"{min(sorts, default='isosceles')} {shape}"
        base.shape, base.sorts = shape, set()
        base.roles.add("base")
        self.parts |= {name: [(base, name)] for name in SHAPES[shape].attributes}
        self.parts |= {name: [(base, own)] for name, own in _BASES.get(shape, {}).items()}
        self.parts["height"] = self.parts["length"] = [(self.entity, "height")]
        if self.solid.kind in _ENDS:
            self._split_base(base, _ENDS[self.solid.kind])
        elif shape == "region":
            self._set_out(base)
        elif self.solid.kind == "three-quarter cylinder":
            self.assume("A quarter of the cylinder is missing.")
            stage.link(stage.named(base, "central angle"), degrees(270), "Three quarters of a turn")
        elif shape == "right triangle" and self.are_marked("base", "base height"):
            legs = stage.named(base, "first leg"), stage.named(base, "second leg")
            stage.link(*legs, "The edges are marked as equal")

    def _fits_pythagoras(self) -> bool:
        a, b, c = (self.size(name) for name in ("base", "base height", "hypotenuse"))
        return bool(a and b and c) and math.isclose(
            math.hypot(a or 0, b or 0), c or 0, rel_tol=0.01
        )

    def _is_isosceles(self) -> bool:
        """Whether ticks say so, or the one side that is labelled is as long as that makes it."""
        left, right = self.size("left side"), self.size("right side")
        run = (self.size("base") or self.size("bottom") or 0) - (self.size("top") or 0)
        even = math.hypot(run / 2, self.size("base height") or 0)
        is_even = None in (left, right) and math.isclose(left or right or 0, even, rel_tol=0.02)
        return self.are_marked("left side", "right side") or is_even and even > 0

    def _split_base(self, base: Entity, end: _End) -> None:
        """A base that is a rectangle with another shape set on it or cut from it."""
        stage, of = self.stage, self.stage.named
        wall, part = stage.enter("rectangle", "rectangle"), stage.enter(end.noun, end.shape)
        for entity in (wall, part):
            entity.roles, entity.is_shape_stated = {"base"}, False  # no scene is to join them
        reason = f"The end is a rectangle {'and' if end.joint else 'less'} the {end.noun}"
        area = (add if end.joint else subtract)(of(wall, "area"), of(part, "area"))
        rim = "circumference" if end.shape == "circle" else "perimeter"
        around = add(of(wall, "perimeter"), of(part, rim))
        if end.joint:
            stage.link(of(part, end.joint), of(wall, "length"), reason)
            around = subtract(around, multiply(2, of(wall, "length")))
        stage.link(of(base, "area"), area, reason)
        stage.link(of(base, "perimeter"), around, reason)
        self.parts |= {measure: [(part, name)] for measure, name in end.measures.items()}
        self.parts |= {"width": [(wall, "length")], "wall height": [(wall, "width")]}
        self.parts["base height"] = [(wall, "width"), *[(part, end.rise)] * bool(end.joint)]

    def _count_sides(self, base: Entity, is_said: bool) -> None:
        count = len(self.solid.corners) // 2
        if count > 2:
            sides = self.stage.named(base, "number of sides")
            self.stage.link(sides, number(count), f"The base has {count} sides")
        if is_said or self.size("apothem"):
            self.sureness = 1

    def _set_out(self, base: Entity) -> None:
        """A base whose area and perimeter follow from the labels all together."""
        own = [x for x in self.labels if x.measure not in _OF_THE_PRISM and (x.word or x.ticks)]
        words = [label.word for label in own if label.word]
        spans = [span for label in own if (span := self._span(label))]
        if not words or len(spans) < len(own) or len({word.unit for word in words}) > 1:
            return
        if not (profile := profile_of(self.solid.corners, spans)):
            return

        def length(size: float) -> Expr:
            return self.stage.amount(replace(words[0], number=number(size)))

        def strip(one: float, other: float, height: float) -> Expr:
            sides = [length(side) for side in (one, other) if side]
            return multiply(sides[0] if one == other else divide(add(*sides), 2), length(height))

        values = {"area": add(*(strip(*sizes) for sizes in profile.strips))}
        values |= {"perimeter": length(profile.perimeter)} if profile.perimeter else {}
        symbols, sureness = tuple(x.symbol for x in own), min(x.confidence for x in own)
        for name, value in values.items():
            equation = Equation(self.stage.named(base, name), value)
            self.stage.facts.append(Fact(equation, 0, elements=symbols, confidence=sureness))
        self.labels = [label for label in self.labels if label not in own]
        if profile.is_by_look:
            self.assume("The end face is as level and as symmetric as it is drawn.")

    def _span(self, label: Label) -> Span | None:
        """Where a label runs. A person names an edge by its number alone."""
        face, ends = self.solid.corners[: len(self.solid.corners) // 2], label.span
        if label.measure.startswith("edge ") and (n := int(label.measure[5:])) <= len(face):
            ends = face[n - 1], face[n % len(face)]
        return ends and Span(ends, label.word.size if label.word else None, str(label.ticks))
