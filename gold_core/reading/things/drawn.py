"""One solid of a picture: the catalogue's shape for it, and the attribute that each label gives."""

from collections import Counter
from dataclasses import replace

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    add,
    degrees,
    multiply,
    subtract,
    variable,
)
from gold_core.problem.shapes import SHAPES
from gold_core.reading.space.labels import letter_of
from gold_core.reading.things.ends import BASE_OF, Prism
from gold_core.reading.things.labelled import Label
from gold_core.reading.things.stage import Entity, Fact, Measure, Misread

SHAPE_OF = {
    kind: kind
    for kind in ("cuboid", "pyramid", "cylinder", "half cylinder", "cone", "frustum", "sphere")
} | {"hemisphere": "hemisphere", "pipe": "hollow cylinder", "triangular pyramid": "pyramid"}
SHAPE_OF |= {kind: kind for kind in ("hollow hemisphere", "pyramid frustum")}

_OUTER = {"radius": "outer radius", "diameter": "outer diameter"}
_SLANTS = {
    "slant height": "slant height over the length",
    "end slant height": "slant height over the width",
}
_RESTS = {"missing angle": "angle", "empty height": "water height"}  # each is a whole less another
_ATTRIBUTES = {
    "": {"circumference": "base perimeter", "total edge length": "edge sum"},
    "cube": dict.fromkeys(("length", "width", "height"), "side"),
    "prism": {"length": "height"},
    "square pyramid": {"length": "side", "width": "side", "end slant height": "slant height"},
    "rectangular pyramid": _SLANTS,
    "pyramid frustum": _SLANTS,
    "hollow cylinder": _OUTER,
    "hollow hemisphere": _OUTER,
    "frustum": {"radius": "bottom radius", "diameter": "bottom diameter"},
}
_TURNED = {"length": "width", "slant height": "end slant height"}
_TURNED |= {other: one for one, other in _TURNED.items()}


class Drawn(Prism):
    """States what a solid's labels say."""

    def take_measures(self, whole: Entity | None, is_sized: bool = False) -> list[Label]:
        """Settle the shape and state what the labels say. Those that can't be used come back.

        It `is_sized` if it shares its base with another solid that gives the size.
        """
        if whole:
            self.parts["total height"] = [(whole, "height")]
        self._join_pieces()
        if self.entity.shape == "cuboid":
            self._settle_cuboid()
        elif self.solid.kind == "pyramid":
            self._settle_pyramid(is_sized)
        elif self.solid.kind in BASE_OF:
            self.settle_prism()
        elif self.solid.kind == "pyramid frustum":
            self._settle_frustum()
        elif any(label.measure.startswith(("tip ", "cone ")) for label in self.labels):
            self._restore_tip()
        if self.entity.shape == "cube" and self.entity.nouns[0] == "cuboid":
            self.entity.nouns[0] = "cube"
        if self.size("water height") and not self.stage.playing("liquid") and self.stage.endings:
            self.stage.enter("liquid", None).roles.add("liquid")  # a story took its words
        for liquid in self.stage.playing("liquid")[:1]:
            self.parts["water height"] = [(liquid, "")]
        return [label for label in self.labels if not self._state(label)]

    def _join_pieces(self) -> None:
        """Where every piece along an edge has a label, they add up to the edge."""
        for name, count in Counter(name for name, _ in self.solid.sections).items():
            own = [x for x in self.labels if x.measure == f"piece {name}" and x.word]
            units = {x.word.unit for x in own if x.word}
            if len(own) == count + 1 and len(units) == 1 and (first := own[0].word):
                total = add(*(x.word.number for x in own if x.word and x.word.number))
                sureness = min(x.confidence for x in own)
                whole = own[0]._replace(measure=name, confidence=sureness)
                self.labels = [x for x in self.labels if x not in own]
                self.labels.append(whole._replace(word=replace(first, number=total)))

    def _spoken(self, *senses: str) -> list[Measure]:
        """The measures in the words that may be this solid's."""
        owners = (None, self.entity, self.entity.base)
        return [m for m in self.stage.spoken(*senses) if m.owner in owners]

    def _turn_to_words(self) -> None:
        """Either level edge may be the one that the words call the length."""
        for own in ("length", "width"):
            drawn, other = self.size(own), self.size(_TURNED[own])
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
        sizes = [self.size(name) for name in ("length", "width", "height")]
        has_one = len(set(sizes) - {None}) < 2
        has_side = [m for m in self._spoken("side") if m.rank is None and not m.is_plural]
        if (
            self.are_marked("length", "width", "height")
            or has_side
            and has_one
            and not base
            and self.entity.nouns == ["cuboid", "solid"]
        ):
            self.entity.shape = "cube"
            return
        spoken = [m for m in self._spoken("length", "width", "height") if not m.is_asked]
        if self.size("base area") and len(spoken) + 3 - sizes.count(None) == 1:
            self.entity.shape = "prism"  # a bar, whose one edge is square to that face
            self.labels = [
                x._replace(measure=x.measure.replace("width", "length")) for x in self.labels
            ]
            return
        self._turn_to_words()
        for pair in (("length", "width"), ("length", "height"), ("width", "height")):
            if self.are_marked(*pair):
                one, other = (self.stage.named(self.entity, name) for name in pair)
                self.stage.link(one, other, "The edges are marked as equal")

    def _settle_pyramid(self, is_sized: bool) -> None:
        base = self.entity.base
        if base and base.shape not in ("square", "rectangle"):
            raise Misread(base.at, "the picture shows a pyramid on four sides")
        length, width = self.size("length"), self.size("width")
        is_square = (
            base.shape == "square"
            if base
            else self.are_marked("length", "width") or length == width is not None
        )
        is_open = not base and not is_sized and None in (length, width)
        if (
            not is_square
            and is_open
            and not self._spoken("length", "width")
            and not self.size("base area")
        ):
            is_square = True
            self.assume("The base of the pyramid is a square.")
        self.entity.shape = "square pyramid" if is_square else "rectangular pyramid"
        if not is_square:
            self._turn_to_words()
        elif any(self.are_marked(name, "lateral edge") for name in ("length", "width")):
            edges = (self.stage.named(self.entity, name) for name in ("side", "lateral edge"))
            self.stage.link(next(edges), next(edges), "The edges are marked as equal")

    def _settle_frustum(self) -> None:
        stage, of, rest = self.stage, self.stage.named, self.entity
        given = [
            {self.size(name), self.size(f"top {name}")} - {None} for name in ("length", "width")
        ]
        if sum(map(len, given)) < 3:
            stage.link(of(rest, "width"), of(rest, "length"), "The base is a square")
            self.assume("The base of the frustum is a square.")
        if self.size("tip height") or self.size("whole height"):
            tip = stage.enter("tip", "pyramid")
            tip.roles, tip.is_shape_stated = {"base"}, False
            self.parts["tip height"] = [(tip, "height")]
            self.parts["whole height"] = [(tip, "height"), (rest, "height")]
            whole = multiply(of(rest, "top length"), add(of(tip, "height"), of(rest, "height")))
            part = multiply(of(rest, "length"), of(tip, "height"))
            stage.link(part, whole, "The tip is similar to the whole pyramid")

    def _restore_tip(self) -> None:
        """The cone that was cut off a frustum, which is similar to the whole cone."""
        stage, of, rest = self.stage, self.stage.named, self.entity
        tip = stage.enter("tip", "cone")
        tip.roles, tip.is_shape_stated = {"base"}, False
        stage.link(of(tip, "radius"), of(rest, "top radius"), "The tip stood on the frustum")
        for name in ("height", "slant height"):
            self.parts[f"tip {name}"] = [(tip, name)]
            self.parts[f"cone {name}"] = [(tip, name), (rest, name)]
            if any(label.measure in (f"tip {name}", f"cone {name}") for label in self.labels):
                whole = multiply(of(rest, "top radius"), add(of(tip, name), of(rest, name)))
                part = multiply(of(rest, "bottom radius"), of(tip, name))
                stage.link(part, whole, "The tip is similar to the whole cone")

    def _state(self, label: Label) -> bool:
        """State what a label says, if the shape has such an attribute."""
        stage, shape = self.stage, self.entity.shape or ""
        renamed = _ATTRIBUTES[""] | _ATTRIBUTES.get(shape, {})
        names = [renamed.get(term, term) for term in label.measure.split(" + ")]
        own = [(self.entity, name) for name in names if SHAPES[shape].attributes.keys() >= {*names}]
        letter = letter_of(label.text)
        is_spoken = any(letter == word.text for word in stage.words)
        parts = self.parts.get(_RESTS.get(label.measure, label.measure), own)
        if not parts or not (label.word or letter and is_spoken):
            return False
        value: Expr = stage.amount(label.word) if label.word else variable(letter)
        if label.measure in _RESTS:
            is_angle = label.measure == "missing angle"
            value = subtract(degrees(360) if is_angle else stage.of(self.entity, "height"), value)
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
