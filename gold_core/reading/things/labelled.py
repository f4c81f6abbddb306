"""A solid of a picture with its labels, while the labels are given their attributes."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.diagram import Diagram, Solid
from gold_core.diagram.doubts import LIKELY, SURE
from gold_core.diagram.record import Position
from gold_core.diagram.solids import value_of
from gold_core.reading.space.labels import letter_of
from gold_core.reading.things.stage import Entity, Stage
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import words_of
from gold_core.text.question import Passage
from gold_core.text.spelling import normalise
from gold_core.text.units import SPELLINGS, UNIT

DOUBTED = SURE - 0.01


class Label(NamedTuple):
    """A label or a tick on a solid. `word` is its amount, if it is one."""

    symbol: str
    text: str
    measure: str
    confidence: float
    span: tuple[Position, Position] | None = None
    word: Word | None = None
    ticks: int = 0


def labels_on(diagram: Diagram, solid: Solid) -> list[Label]:
    """What is tied to a solid, but for labels that make no sense."""
    symbols, found = {symbol.id: symbol for symbol in diagram.symbols}, []
    for tie in (one for one in diagram.dimensions if one.solid == solid.id):
        symbol = symbols[tie.symbol]
        sureness = min(symbol.confidence, tie.confidence)
        label = Label(symbol.id, symbol.text, tie.measure, sureness, tie.span)
        if symbol.kind == "bar":
            found.append(label._replace(ticks=symbol.strokes))
        elif letter_of(symbol.text):
            found.append(label)
        elif word := amount_in(symbol.text):
            if tie.measure == "volume" and word.unit:
                word.unit = word.unit.replace("²", "³")  # the two are much alike in small print
            found.append(label._replace(word=word))
    return found


def amount_in(text: str) -> Word | None:
    """The amount that is the whole of a label, but for its name."""
    words = [word for word in words_of(normalise(value_of(text))) if not word.is_("stop")]
    return words[0] if len(words) == 1 and words[0].is_("amount") else None


def with_levels(solid: Solid, labels: list[Label]) -> list[Label]:
    """The labels of a vessel, where its one section is a liquid's level though it is not tinted."""
    if [name for name, _ in solid.sections] != ["height"]:
        return labels
    share = solid.sections[0][1]
    top, foot = (pick(y for path in solid.outline for _, y in path) for pick in (min, max))

    def measure(label: Label) -> str:
        if label.measure != "piece height" or not label.span:
            return label.measure
        is_under = (label.span[0][1] + label.span[1][1]) / 2 > top + (0.25 + share / 2) * (
            foot - top
        )
        return "water height" if is_under else "empty height"

    return [label._replace(measure=measure(label)) for label in labels]


def with_areas(labels: list[Label], passage: Passage) -> list[Label]:
    """The labels, where `S`, which stands for any area, is a base's if an edge is given too."""
    said = passage.normalised.text.lower()
    given, asked = re.split(r"\b(?:find|what|calculate|how)\b|$", said, maxsplit=1)
    is_base = bool(re.search(r"\b(?:base|bottom|section\w*|shaded|end)\b", given))
    is_bare = len(labels) == 1 and re.search(r"\b(?:cub(?:e|ic)|sphere|ball)", said)
    if not is_base and ("surface" in given and asked or is_bare):
        return labels
    return [
        x._replace(measure="base area", confidence=min(x.confidence, 1 if is_base else LIKELY))
        if x.measure == "surface area" and re.match("[Ss] ?=", x.text)
        else x
        for x in labels
    ]


def unit_noted(diagram: Diagram, passage: Passage) -> str | None:
    """The unit that a note such as `(unit: cm)` gives the lengths that have none."""
    labels = (re.sub(r"(?i)(units?)\W*", r"\1: ", symbol.text) for symbol in diagram.symbols)
    note = re.search(rf"\b[Uu]nits?: ?({UNIT})", " ".join([passage.normalised.text, *labels]))
    return SPELLINGS[note[1]].sign if note else passage.instructions.labelled_in


@dataclass(eq=False)
class Labelled:
    """A solid, its thing on stage, and its labels. `sureness` is that of its shape.

    `parts` has, for a measure that is not the thing's own, the attributes that add up to it.
    """

    stage: Stage
    entity: Entity
    solid: Solid
    labels: list[Label]
    sureness: float = 1.0
    parts: dict[str, list[tuple[Entity, str]]] = field(default_factory=dict)

    def size(self, measure: str) -> float | None:
        """The number that a label gives a measure."""
        return next((x.word.size for x in self.labels if x.measure == measure and x.word), None)

    def are_marked(self, *measures: str) -> bool:
        """Whether ticks, or one letter, say that some measures are equal."""
        marks = [x for x in self.labels if not x.word]
        ticks = [{x.ticks or x.text for x in marks if x.measure == one} for one in measures]
        return bool(set.intersection(*ticks))

    def assume(self, sentence: str) -> None:
        """Take the solid to be as it looks, which leaves its shape in doubt."""
        self.sureness = min(self.sureness, DOUBTED)
        self.stage.assumptions.append(sentence)
