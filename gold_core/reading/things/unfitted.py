"""The solid that the words name, for a picture in which none was made out.

Some labels need no place: they name their own measure, or the answer is the same in any order.
"""

from gold_core.diagram import Diagram, Dimension, Solid, Symbol
from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.solids import SolidKind, is_measure, named_measure
from gold_core.reading.space.labels import measures_in
from gold_core.reading.things.events import has
from gold_core.reading.things.flats import circle_measure
from gold_core.reading.things.word import Word

_KINDS: dict[str, SolidKind] = {"cube": "cuboid", "cuboid": "cuboid", "cone": "cone"}
_KINDS |= {"cylinder": "cylinder", "sphere": "sphere", "hemisphere": "hemisphere"}
_ONE_FACE = ("measure:base", "measure:face", "qual:lateral", "cue", "@liquid", "qual:top")
_MOST_LINES = 20
_SPANS = ("length", "width", "height")


def with_named_solid(diagram: Diagram, words: list[Word]) -> Diagram | None:
    """The diagram with that solid, if it leaves no doubt what each number measures."""
    named = {word.value for word in words if word.is_("shape", "shaped")}
    named |= {word.value.partition("=")[2] for word in words if word.is_("noun")} - {""}
    labels = measures_in(diagram.symbols)
    if len(named) != 1 or not (kind := _KINDS.get(shape := named.pop())) or not labels:
        return None
    if has(words, "'net", "'unfolded", "cue:fold", "cue:roll") or len(diagram.lines) > _MOST_LINES:
        return None  # a label may span several faces
    if diagram.solids or not all(is_measure(label.text) for label in labels):
        return None
    measures = [named_measure(label.text, kind) for label in labels]
    if kind == "sphere":
        measures = [circle_measure(diagram, label) for label in labels]
    if kind == "cuboid" and not any(measures):
        measures = _edges(shape, labels, words)
    if not measures or not all(measures):
        return None
    solid = Solid(id="solid0", kind=kind, confidence=LIKELY)
    ties = [
        Dimension(symbol=label.id, solid=solid.id, measure=measure, confidence=LIKELY)
        for label, measure in zip(labels, measures, strict=True)
    ]
    return diagram.replace(solids=[solid], dimensions=ties)


def _edges(shape: str, labels: list[Symbol], words: list[Word]) -> list[str]:
    """A cube's one size, or a cuboid's three if no face is singled out."""
    texts = [label.text for label in labels]
    if any(text.endswith(("²", "³")) for text in texts) or has(words, "measure:diagonal"):
        return []
    is_cube = shape == "cube" and len(set(texts)) == 1 and len(texts) <= 3
    is_whole = len(texts) == 3 and not has(words, *_ONE_FACE, *(f"measure:{s}" for s in _SPANS))
    return list(_SPANS[: len(texts)]) if is_cube or shape == "cuboid" and is_whole else []
