"""A plain rectangle, right triangle or sector in a picture, which a story rolls, folds or spins."""

from gold_core.algebra.expressions import Equation
from gold_core.diagram import Diagram, Link, Symbol, printed_names
from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.solids import value_of
from gold_core.reading.things.stage import Entity, Fact, Stage
from gold_core.reading.things.words import Word, words_of
from gold_core.text.spelling import normalise

_UNMARKED = LIKELY  # that a triangle which is drawn upright is right-angled
_LEVEL = 0.05


def measure_flat(stage: Stage, diagram: Diagram) -> set[str]:
    """Give the words' one plane shape the picture's measures. The labels that were used."""
    shapes = [e for e in stage.shaped(2) if e.is_shape_stated and not stage.measures_of(e, False)]
    if len(shapes) != 1 or not stage.find("cue:roll", "cue:fold", "cue:spin", "cue:remove"):
        return set()
    (flat,), used = shapes, set()
    kinds = {(4, 0): ("rectangle", "square"), (3, 0): ("triangle",), (2, 1): ("sector",)}
    if flat.shape not in kinds.get((len(diagram.lines), len(diagram.circles)), ()):
        return set()
    sureness = 1.0
    if flat.shape == "triangle":
        if not {"length", "width"} <= {_way(line.start, line.end) for line in diagram.lines}:
            return set()
        is_marked = any(symbol.kind == "perpendicular" for symbol in diagram.symbols)
        sureness = 1.0 if is_marked or "right" in flat.sorts else _UNMARKED
        flat.sorts.add("right")
    for symbol, link in diagram.readings():
        if (word := _amount(symbol)) and (name := _attribute(diagram, flat, link)):
            sure = min(symbol.confidence, link.confidence, sureness)
            measure = stage.measure({name.split()[-1]}, 0, flat)
            measure.name = name
            equation = Equation(measure.key, stage.amount(word))
            stage.facts.append(Fact(equation, 0, elements=(symbol.id,), confidence=sure))
            _name_axis(stage, diagram, flat, link, word)
            used.add(symbol.id)
    return used


def _amount(symbol: Symbol) -> Word | None:
    words = [word for word in words_of(normalise(value_of(symbol.text))) if not word.is_("stop")]
    return words[0] if len(words) == 1 and words[0].is_("amount") else None


def _way(start: tuple[float, float], end: tuple[float, float]) -> str:
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    return "length" if down < _LEVEL * across else "width" if across < _LEVEL * down else ""


def _attribute(diagram: Diagram, flat: Entity, link: Link) -> str:
    """What a label gives, if it is on a whole side or on a sector's angle."""
    target = link.target
    if flat.shape == "sector" and target.kind == "angle":
        sweeps = [sweep for _, sweep in diagram.circles[0].arcs]
        return "central angle" if len(sweeps) == 1 and sweeps[0] < 180 else ""
    ends = [{run[0], run[-1]} for line in diagram.lines if (run := diagram.points_on(line))]
    if target.kind != "segment" or set(target.points) not in ends:
        return ""
    way = _way(*(diagram.positions[point] for point in target.points))
    names = {
        "sector": "radius",
        "square": "side",
        "triangle": {"length": "first leg", "width": "second leg"}.get(way, "hypotenuse"),
    }
    return names.get(flat.shape or "", way)


def _name_axis(stage: Stage, diagram: Diagram, flat: Entity, link: Link, size: Word) -> None:
    """In `rotated about AB`, the letters stand for the side that this label measures."""
    letters = {printed_names(diagram).get(point, "?") for point in link.target.points}
    for word in stage.find("points") if stage.find("cue:spin") else ():
        if set(word.text) == letters and word.at > stage.find("cue:spin")[0].at:
            word.is_used = True
            stage.state(stage.measure({"side"}, word.at, flat).key, stage.amount(size), word.at)
