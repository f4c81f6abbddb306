"""One solid of a picture: the catalogue's shape for it, and the attribute that each label gives."""

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr, add, multiply, number, subtract, variable
from gold_core.diagram import Diagram, Solid
from gold_core.diagram.doubts import SURE
from gold_core.diagram.solids import value_of
from gold_core.problem.shapes import SHAPES
from gold_core.reading.space.labels import letter_of
from gold_core.reading.space.steps import rectangles_of
from gold_core.reading.things.stage import Entity, Fact, Measure, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import words_of
from gold_core.text.spelling import normalise

DOUBTED = SURE - 0.01
SHAPE_OF = {
    kind: kind
    for kind in ("cuboid", "pyramid", "cylinder", "half cylinder", "cone", "frustum", "sphere")
} | {"hemisphere": "hemisphere", "pipe": "hollow cylinder", "triangular pyramid": "pyramid"}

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
    "right triangle": {"base": "first leg", "base height": "second leg"},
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
_BASE_OF = {
    "triangular prism": "triangle",
    "right triangular prism": "right triangle",
    "trapezoidal prism": "trapezium",
    "right trapezoidal prism": "right trapezium",
    "quarter cylinder": "quarter circle",
    "stepped prism": "region",
} | dict.fromkeys(_ENDS, "region")
_ATTRIBUTES = {
    "": {"circumference": "base perimeter", "total edge length": "edge sum"},
    "cube": dict.fromkeys(("length", "width", "height"), "side"),
    "prism": {"length": "height"},
    "square pyramid": {"length": "side", "width": "side", "end slant height": "slant height"},
    "rectangular pyramid": {
        "slant height": "slant height over the length",
        "end slant height": "slant height over the width",
    },
    "hollow cylinder": {"radius": "outer radius", "diameter": "outer diameter"},
    "frustum": {"radius": "bottom radius", "diameter": "bottom diameter"},
}
_TURNED = {"length": "width", "slant height": "end slant height"}
_TURNED |= {other: one for one, other in _TURNED.items()}


class Label(NamedTuple):
    """A label or a tick on a solid. `word` is its amount, if it is one."""

    symbol: str
    text: str
    measure: str
    confidence: float
    word: Word | None = None
    ticks: int = 0


def labels_on(diagram: Diagram, solid: Solid) -> list[Label]:
    """What is tied to a solid, but for labels that make no sense."""
    symbols, found = {symbol.id: symbol for symbol in diagram.symbols}, []
    for tie in (one for one in diagram.dimensions if one.solid == solid.id):
        symbol = symbols[tie.symbol]
        label = Label(symbol.id, symbol.text, tie.measure, min(symbol.confidence, tie.confidence))
        words = [w for w in words_of(normalise(value_of(symbol.text))) if not w.is_("stop")]
        if symbol.kind == "bar":
            found.append(label._replace(ticks=symbol.strokes))
        elif letter_of(symbol.text):
            found.append(label)
        elif len(words) == 1 and words[0].is_("amount"):
            if tie.measure == "volume" and (unit := words[0].unit):
                words[0].unit = unit.replace("²", "³")  # the two are much alike in small print
            found.append(label._replace(word=words[0]))
    return found


@dataclass(eq=False)
class Drawn:
    """A solid, its thing on stage, and its labels. `sureness` is that of its shape."""

    stage: Stage
    entity: Entity
    solid: Solid
    labels: list[Label]
    sureness: float = 1.0
    _parts: dict[str, list[tuple[Entity, str]]] = field(default_factory=dict)

    def take_measures(self, whole: Entity | None) -> list[Label]:
        """Settle the shape and state what the labels say. Those that can't be used come back."""
        if whole:
            self._parts["total height"] = [(whole, "height")]
        if self.entity.shape == "cuboid":
            self._settle_cuboid()
        elif self.solid.kind == "pyramid":
            self._settle_pyramid(is_part=whole is not None)
        elif self.solid.kind in _BASE_OF:
            self._settle_prism(_BASE_OF[self.solid.kind])
        elif any(label.measure.startswith(("tip ", "cone ")) for label in self.labels):
            self._restore_tip()
        if self.entity.shape == "cube" and self.entity.nouns[0] == "cuboid":
            self.entity.nouns[0] = "cube"
        for liquid in self.stage.playing("liquid")[:1]:
            self._parts["water height"] = [(liquid, "")]
        return [label for label in self.labels if not self._state(label)]

    def _size(self, measure: str) -> float | None:
        return next((x.word.size for x in self.labels if x.measure == measure and x.word), None)

    def _are_marked(self, *measures: str) -> bool:
        """Whether ticks, or one letter, say that some measures are equal."""
        marks = [x for x in self.labels if not x.word]
        ticks = [{x.ticks or x.text for x in marks if x.measure == one} for one in measures]
        return bool(set.intersection(*ticks))

    def _spoken(self, *senses: str) -> list[Measure]:
        """The measures in the words that may be this solid's."""
        owners = (None, self.entity, self.entity.base)
        return [m for m in self.stage.spoken(*senses) if m.owner in owners]

    def _turn_to_words(self) -> None:
        """Either level edge may be the one that the words call the length."""
        for own in ("length", "width"):
            drawn, other = self._size(own), self._size(_TURNED[own])
            for measure in self._spoken(own):
                word = self.stage.word_of(measure)
                said = word.size if word else None
                is_clash = drawn not in (None, said) and other in (None, said)
                is_only = measure.bag <= {own, "base"}
                if is_only and (is_clash or drawn is None and other == said is not None):
                    turned = (
                        x._replace(measure=_TURNED.get(x.measure, x.measure)) for x in self.labels
                    )
                    self.labels = list(turned)
                    return

    def _settle_cuboid(self) -> None:
        base = self.entity.base
        if base and base.shape not in ("square", "rectangle"):
            raise Misread(base.at, "the picture shows a cuboid")
        sizes = [self._size(name) for name in ("length", "width", "height")]
        has_one = len(set(sizes) - {None}) < 2
        has_side = [m for m in self._spoken("side") if m.rank is None and not m.is_plural]
        if (
            self._are_marked("length", "width", "height")
            or has_side
            and has_one
            and not base
            and self.entity.nouns == ["cuboid", "solid"]
        ):
            self.entity.shape = "cube"
            return
        self._turn_to_words()
        for pair in (("length", "width"), ("length", "height"), ("width", "height")):
            if self._are_marked(*pair):
                one, other = (self.stage.named(self.entity, name) for name in pair)
                self.stage.link(one, other, "The edges are marked as equal")

    def _settle_pyramid(self, is_part: bool) -> None:
        base = self.entity.base
        if base and base.shape not in ("square", "rectangle"):
            raise Misread(base.at, "the picture shows a pyramid on four sides")
        length, width = self._size("length"), self._size("width")
        is_square = (
            base.shape == "square"
            if base
            else self._are_marked("length", "width") or length == width is not None
        )
        is_open = not base and not is_part and None in (length, width)
        if (
            not is_square
            and is_open
            and not self._spoken("length", "width")
            and not self._size("base area")
        ):
            is_square, self.sureness = True, min(self.sureness, DOUBTED)
            self.stage.assumptions.append("The base of the pyramid is a square.")
        self.entity.shape = "square pyramid" if is_square else "rectangular pyramid"
        if not is_square:
            self._turn_to_words()

    def _settle_prism(self, shape: str) -> None:
        stage, said = self.stage, self.entity.base
        if said and shape != "region" and said.shape != shape.split()[-1]:
            raise Misread(said.at, f"the picture shows a {self.solid.kind}")
        base = self.entity.base = said or stage.enter("base", shape)
        sorts = (
            base.sorts & {"isosceles", "equilateral"}
            if shape in ("triangle", "trapezium")
            else set()
        )
        if shape == "right triangle" and ("right" in base.sorts or self._fits_pythagoras()):
            self.sureness = 1
        if sorts or shape in ("triangle", "trapezium") and self._is_isosceles():
            shape = f"{min(sorts, default='isosceles')} {shape}"
        base.shape, base.sorts = shape, set()
        base.roles.add("base")
        self._parts |= {name: [(base, name)] for name in SHAPES[shape].attributes}
        self._parts |= {name: [(base, own)] for name, own in _BASES.get(shape, {}).items()}
        self._parts["height"] = self._parts["length"] = [(self.entity, "height")]
        if self.solid.kind in _ENDS:
            self._split_base(base, _ENDS[self.solid.kind])
        elif self.solid.kind == "stepped prism":
            self._split_steps(base)

    def _fits_pythagoras(self) -> bool:
        a, b, c = (self._size(name) for name in ("base", "base height", "hypotenuse"))
        return bool(a and b and c) and math.isclose(
            math.hypot(a or 0, b or 0), c or 0, rel_tol=0.01
        )

    def _is_isosceles(self) -> bool:
        """Whether ticks say so, or the one side that is labelled is as long as that makes it."""
        left, right = self._size("left side"), self._size("right side")
        run = (self._size("base") or self._size("bottom") or 0) - (self._size("top") or 0)
        even = math.hypot(run / 2, self._size("base height") or 0)
        is_even = None in (left, right) and math.isclose(left or right or 0, even, rel_tol=0.02)
        return self._are_marked("left side", "right side") or is_even and even > 0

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
        self._parts |= {measure: [(part, name)] for measure, name in end.measures.items()}
        self._parts |= {"width": [(wall, "length")], "wall height": [(wall, "width")]}
        self._parts["base height"] = [(wall, "width"), *[(part, end.rise)] * bool(end.joint)]

    def _restore_tip(self) -> None:
        """The cone that was cut off a frustum, which is similar to the whole cone."""
        stage, of, rest = self.stage, self.stage.named, self.entity
        tip = stage.enter("tip", "cone")
        tip.roles, tip.is_shape_stated = {"base"}, False
        stage.link(of(tip, "radius"), of(rest, "top radius"), "The tip stood on the frustum")
        for name in ("height", "slant height"):
            self._parts[f"tip {name}"] = [(tip, name)]
            self._parts[f"cone {name}"] = [(tip, name), (rest, name)]
            if any(label.measure in (f"tip {name}", f"cone {name}") for label in self.labels):
                whole = multiply(of(rest, "top radius"), add(of(tip, name), of(rest, name)))
                part = multiply(of(rest, "bottom radius"), of(tip, name))
                stage.link(part, whole, "The tip is similar to the whole cone")

    def _split_steps(self, base: Entity) -> None:
        edges = [x for x in self.labels if x.measure.startswith("edge ") and x.word]
        sizes = {int(x.measure.split()[1]) - 1: x.word.size or 0 for x in edges if x.word}
        found = rectangles_of(self.solid.corners[: len(self.solid.corners) // 2], sizes)
        if (
            not found
            or len({x.word.unit for x in edges if x.word}) > 1
            or not (word := edges[0].word)
        ):
            return
        rectangles, perimeter = found

        def length(size: float) -> Expr:
            return self.stage.amount(replace(word, number=number(size)))

        area = add(*(multiply(length(one), length(other)) for one, other in rectangles))
        symbols, sureness = tuple(x.symbol for x in edges), min(x.confidence for x in edges)
        for name, value in (("area", area), ("perimeter", length(perimeter))):
            equation = Equation(self.stage.named(base, name), value)
            self.stage.facts.append(Fact(equation, 0, elements=symbols, confidence=sureness))
        self.labels = [label for label in self.labels if label not in edges]

    def _state(self, label: Label) -> bool:
        """State what a label says, if the shape has such an attribute."""
        stage, shape = self.stage, self.entity.shape or ""
        name = (_ATTRIBUTES[""] | _ATTRIBUTES.get(shape, {})).get(label.measure, label.measure)
        own = [(self.entity, name)] * (name in SHAPES[shape].attributes)
        letter = letter_of(label.text)
        is_spoken = any(letter == word.text for word in stage.words)
        if not (parts := self._parts.get(label.measure, own)) or not (
            label.word or letter and is_spoken
        ):
            return False
        value = stage.amount(label.word) if label.word else variable(letter)
        equation = Equation(add(*(self._measure(*part, label).key for part in parts)), value)
        stage.facts.append(Fact(equation, 0, elements=(label.symbol,), confidence=label.confidence))
        return True

    def _measure(self, owner: Entity, name: str, label: Label) -> Measure:
        """A measure as if the words had named it, so that their scenes can use it."""
        bag = set(name.replace("outer ", "").split()) or {"height"}
        if owner.plays("base"):
            bag = {"leg"}
        elif owner.shape == "prism" and label.measure == "length":
            bag = {"length"}
        measure = self.stage.measure(bag, 0, owner)
        measure.name = name
        return measure
