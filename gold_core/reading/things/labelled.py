"""A solid of a picture with its labels, while the labels are given their attributes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.diagram import Diagram, Solid
from gold_core.diagram.doubts import SURE
from gold_core.diagram.record import Position
from gold_core.diagram.solids import value_of
from gold_core.reading.space.labels import letter_of
from gold_core.reading.things.stage import Entity, Stage
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import words_of
from gold_core.text.spelling import normalise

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
