"""GOLD's description of a diagram: the templates of its Table 4, and more in their voice."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from gold_core.diagram.phrases import Phrase, Phrases
from gold_core.diagram.record import Circle, Diagram, Line, Shade, Symbol, Target
from gold_core.diagram.solid_phrases import solid_phrases

_SAMENESS = {
    "angle": "has the same degree with",
    "bar": "has the same length with",
    "parallel": "is parallel with",
}
_BRACKETED = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class Sentence:
    """One sentence, with the ids of the elements that it speaks of."""

    text: str
    elements: tuple[str, ...]


def describe(diagram: Diagram, question: str = "", is_solid: bool = False) -> str:
    """The description as one text. Unlabelled points get names that `question` doesn't use."""
    return " ".join(sentence.text for sentence in sentences(diagram, question, is_solid))


def sentences(diagram: Diagram, question: str = "", is_solid: bool = False) -> list[Sentence]:
    """The description in the paper's order: primitives, then what labels say, then marks.

    Solids take the place of these if the figure plainly shows one, or the problem `is_solid`.
    """
    say = Phrases(diagram, question)
    if diagram.shows_solid or (is_solid and diagram.solids):
        found = list(solid_phrases(diagram))
    else:
        found = [*_primitives(diagram, say), *_labels(diagram, say), *_marks(diagram, say)]
    return [_sentence(phrase, diagram) for phrase in found]


def _sentence(phrase: Phrase, diagram: Diagram) -> Sentence:
    arrows = [via for led in diagram.leaders if led.symbol in phrase.elements for via in led.via]
    elements = tuple(dict.fromkeys([*phrase.elements, *arrows]))
    return Sentence(f"{phrase.text[0].upper()}{phrase.text[1:]}.", elements)


def _primitives(diagram: Diagram, say: Phrases) -> Iterator[Phrase]:
    if diagram.points:
        ids = sorted(diagram.positions, key=say.names.__getitem__)
        names = ", ".join(say.names[point] for point in ids)
        yield Phrase(f"the diagram contains Point {names}", (*ids, *say.labels(ids)))
    for line in diagram.lines:
        yield _line(line, diagram, say)
        if line.dashed:
            yield Phrase(f"Line {say.names[line.id]} is dashed", (line.id,))
    for circle in diagram.circles:
        yield _circle(circle, diagram, say)
        if circle.arcs:
            yield Phrase(f"only part of Circle {say.names[circle.id]} is drawn", (circle.id,))
    for shade in diagram.shades:
        yield _shade(shade, diagram, say)


def _line(line: Line, diagram: Diagram, say: Phrases) -> Phrase:
    points = diagram.points_on(line)
    endpoints = {i.point for i in diagram.incidences if i.shape == line.id and i.kind == "endpoint"}
    ends = [point for point in points if point in endpoints]
    inner = [point for point in points if point not in endpoints]
    text = f"the diagram contains Line {say.names[line.id]}"
    if ends:
        text += f", which has endpoint{'s' * (len(ends) > 1)}: {say.points(ends, ' and ')}"
    if inner:
        verb = "are" if len(inner) > 1 else "is"
        text += f", In addition, there {verb} {say.points(inner)} on the line"
    return Phrase(text, (line.id, *points, *say.labels([line.id])))


def _circle(circle: Circle, diagram: Diagram, say: Phrases) -> Phrase:
    centre, rim = diagram.centre_of(circle), diagram.points_on(circle)
    text = f"the diagram contains Circle {say.names[circle.id]}"
    if centre:
        text += f", whose center point is {say.points([centre])}"
    if rim:
        text += f", which has {say.points(rim)} on its arc"
    return Phrase(text, (circle.id, *filter(None, [centre]), *rim, *say.labels([circle.id])))


def _shade(shade: Shade, diagram: Diagram, say: Phrases) -> Phrase:
    at = (shade.x, shade.y)
    text = "the diagram contains a shaded region"
    if shade.colour:
        text += f", whose color is {shade.colour}"
    sides = [
        f"{'inside' if math.dist(at, (c.x, c.y)) < c.radius else 'outside'} "
        f"Circle {say.names[c.id]}"
        for c in diagram.circles
    ]
    if sides:
        text += f", which lies {' and '.join(sides)}"
    nearest = sorted(diagram.positions, key=lambda p: math.dist(at, diagram.positions[p]))[:3]
    if nearest:
        text += f", next to {say.points(nearest)}"
    return Phrase(text, (shade.id,))


def _labels(diagram: Diagram, say: Phrases) -> Iterator[Phrase]:
    targets = {link.symbol: link.target for link in diagram.links}
    for symbol in diagram.symbols:
        if symbol.kind != "text" or not symbol.text:
            continue
        if symbol.id not in targets:
            yield Phrase(f'the diagram contains the text "{symbol.text}"', (symbol.id,))
        elif symbol.role not in ("point", "line"):
            phrase = _label(symbol, targets[symbol.id], say)
            yield Phrase(phrase.text, (symbol.id, *phrase.elements))


def _label(symbol: Symbol, target: Target, say: Phrases) -> Phrase:
    if symbol.role == "angle":
        angle = say.angle_by_points(target)
        return angle.within(f"the diagram contains Angle {symbol.text}, which is ", "")
    if symbol.role == "degree":
        return say.measured(target).within("", f" has degree of {_degrees(symbol.text)}")
    quantity = "area" if symbol.role == "area" else "length"
    return say.target(target).within(f"the {quantity} of ", f" is {symbol.text}")


def _degrees(text: str) -> str:
    """`(3x+5)°` without its sign and brackets, as the template already says "degree"."""
    bare = text.removesuffix("°").strip()
    bracketed = _BRACKETED.fullmatch(bare)
    return bracketed[1] if bracketed else bare


def _marks(diagram: Diagram, say: Phrases) -> Iterator[Phrase]:
    alike: dict[tuple[str, int, str], list[Phrase]] = defaultdict(list)
    right_angles = []
    for symbol, link in diagram.readings():
        if symbol.kind == "perpendicular":
            phrase = say.right_angle(link.target)
            right_angles.append(Phrase(phrase.text, (symbol.id, *phrase.elements)))
        elif symbol.kind in _SAMENESS:
            phrase = say.target(link.target)
            marked = Phrase(phrase.text, (symbol.id, *phrase.elements))
            alike[symbol.kind, symbol.strokes, link.target.kind].append(marked)
    for (kind, _, _), phrases in sorted(alike.items()):
        yield from _sameness(phrases, _SAMENESS[kind])
    yield from right_angles


def _sameness(phrases: Sequence[Phrase], verb: str) -> Iterable[Phrase]:
    first, *others = dict.fromkeys(phrase.text for phrase in phrases)
    elements = tuple(element for phrase in phrases for element in phrase.elements)
    return [Phrase(f"{first} {verb} {', '.join(others)}", elements)] if others else []
