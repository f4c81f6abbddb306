"""The piece that a phrase means by its letters, or by a label in it or under it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import shapely

from gold_core.problem.pieces import Piece
from gold_core.problem.polygons import sides
from gold_core.reading.composite.refusals import fail
from gold_core.reading.composite.syntax import REGIONS, Mention
from gold_core.reading.plane import shapes
from gold_core.text.grammar import NotUnderstood
from gold_core.text.spelling import normalise
from gold_core.text.token import POINT_NAME

if TYPE_CHECKING:
    from gold_core.reading.composite.binding import Discourse


def piece(talk: Discourse, words: Mention, label: str) -> Piece:
    """The piece that one of a phrase's labels names."""
    figure, names = talk.drawing.figure, tuple(POINT_NAME.findall(label))
    is_lettered = "".join(names) == label and figure.at.keys() - figure.unlabelled >= set(names)
    if len(set(names)) > 2 and words.noun in ("sector", "quadrant", "semicircle"):
        return _lettered_sector(talk, words.noun, names)
    if is_lettered and len(set(names)) > 2 and (curved := _curved(talk, words, names)):
        return curved
    if is_lettered and len(set(names)) > 2:
        return talk.drawing.polygon(shapes.named_polygon(talk.problem, names))
    if words.noun in ("circle", "semicircle") and is_lettered and label in figure.circles:
        found = [p for p in talk.drawing.shapes(words.noun) if p.names[0] == label]
        return found[0] if found else fail()
    spot, drawing = place_of(talk, label), talk.drawing
    if words.noun in ("", *REGIONS):
        options = [drawing.region([n]) for n in range(len(drawing.faces))]
    else:
        options = drawing.shapes(words.noun, words.kinds)
    if inside := [one for one in options if one.shape.contains(spot)]:
        return inside[-1]
    if not drawing.is_in_pieces or talk.whole.shape.contains(spot):
        fail()
    # A caption stands by the figure that it names.
    figures = drawing.parts_of(talk.whole)
    near = min(figures, key=lambda one: _gap_to_caption(one, spot))
    if words.noun in ("", *REGIONS):
        return near
    return next((one for one in options if one.faces == near.faces), None) or fail()


def place_of(talk: Discourse, label: str) -> shapely.Point:
    """Where a label stands that names a part. It is then no measure of anything."""
    printed = [s for s in talk.labels if re.sub(r"[()\s]", "", normalise(s.text)) == label]
    printed = [s for s in printed if s.text != label or not label.isdigit()] or printed
    if len(printed) != 1 or not (box := printed[0].box):
        raise NotUnderstood(f"no part of the figure is labelled {label}")
    talk.problem.givens = [g for g in talk.problem.givens if printed[0].id not in g.elements]
    talk.problem.unread = [u for u in talk.problem.unread if u.element != printed[0].id]
    return shapely.box(*box).centroid


def _curved(talk: Discourse, words: Mention, names: tuple[str, ...]) -> Piece | None:
    """The face with some corners, where an arc and no line joins two of them."""
    drawing, figure = talk.drawing, talk.drawing.figure
    gaps = [side for side in sides(names) if not figure.line_through(*side)]
    if words.noun not in REGIONS or not any(any(figure.circles_through(*gap)) for gap in gaps):
        return None
    corners = [{edge.start for edge in face.edges} - figure.unlabelled for face in drawing.faces]
    found = [n for n, own in enumerate(corners) if own == set(names)]
    return drawing.region(found) if len(found) == 1 else fail()


def _lettered_sector(talk: Discourse, noun: str, names: tuple[str, ...]) -> Piece:
    """Its letters are its ends, with its centre or a point of its arc, or both."""
    figure = talk.drawing.figure
    found = [p for p in talk.drawing.shapes(noun) if set(p.names[1:]) <= set(names)]
    centred = [p for p in found if figure.circles[p.names[0]].centre in names]
    if len(found := centred or found) != 1:
        raise NotUnderstood(f"the figure has no {noun} {''.join(names)}")
    return found[0]


def _gap_to_caption(piece: Piece, spot: shapely.Point) -> float:
    """A caption is mostly centred over or under its figure."""
    return float(piece.shape.distance(spot) + abs(piece.shape.centroid.x - spot.x))
