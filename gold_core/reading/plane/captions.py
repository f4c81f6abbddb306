"""Labels that measure no line or angle beside them: an area inside its face, or an equation."""

import re

import shapely

from gold_core.algebra.expressions import Equation, quantities
from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.pruning import numbers_in
from gold_core.problem.boundaries import area_of, boundary
from gold_core.problem.faces import Face, find_faces
from gold_core.problem.facts import Given, length
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import parse_value

NUMBERS_ARE_AREAS = re.compile(
    r"\b(?:numbers?\b[^.?\d]*\bareas|given the areas|(?:labell?ed|marked) with (?:its|their) area"
    r"|(?:each number|number (?:[a-z]+ )?(?:in|inside|on) (?:each|every|a))\b[^.?\d]*\barea"
    r"|areas\b[^.?\d]*\b(?:are|is) (?:shown|marked|given|written|indicated|labell?ed))\b",
    re.IGNORECASE,
)
_AN_AREA = re.compile(r"(?:[SA]|[Aa]rea) ?=.+|s ?=.*π|(?:s ?=)?[\d.π ]+[a-z]{1,2}²")
_OF_AN_ANGLE = re.compile(r"[∠Zz<L](\d) ?=(.+°)")
_OF_TWO_SIDES = re.compile(r"([A-Z])([A-Z]) ?= ?([A-Z])([A-Z])")
_OF_RADII = re.compile(r"π?\(?(?:R²-)?r²\)?(?:=.+)?")
OF_A_ROUTE = re.compile(r"\((\d)\) ?[=-] ?(\d[\d.]* ?[a-z]+)")  # the bars of = may merge
_CENTRAL = 0.45  # of a face's inradius: how far from its edges a label of the face itself stands
_UNSURE = 0.7  # a face may be only a part of the shape that the label means


def read_areas(problem: Reading, diagram: Diagram, question: str) -> set[str]:
    """Give the areas that are written in the middle of their faces. Returns their labels' ids."""
    targets = {link.symbol: link.target.kind for link in diagram.links}
    labels = [
        symbol
        for symbol in diagram.symbols
        if symbol.box and symbol.origin == "model" and _is_an_area(symbol.text, question)
        if targets.get(symbol.id) not in ("region", "circle")
    ]
    faces, read = find_faces(problem.figure) if labels else [], set()
    for label in labels:
        if face := next((face for face in faces if _is_central(label, face)), None):
            size = area_of(problem.figure, boundary(problem.figure, [face]))
            try:
                fact = Equation(size, parse_value(label.text, problem.unit))
            except NotUnderstood:
                continue
            is_plain = NUMBERS_ARE_AREAS.search(question) or not faces[1:]
            confidence = min(label.confidence, 1.0 if is_plain else _UNSURE)
            problem.givens.append(Given(fact, "figure", (label.id,), confidence=confidence))
            read.add(label.id)
    return read


def _is_an_area(label: str, question: str) -> bool:
    """By its name or unit; or a bare number, where the question calls that number an area."""
    if not re.fullmatch(r"\d+(?:\.\d+)?", label):
        return bool(_AN_AREA.fullmatch(label))
    stated = rf"\bareas?\b[^.?,\d]*(?:\d+ and )?(?<![\d.]){re.escape(label)}(?![\d.]\d|\d)"
    return bool(
        NUMBERS_ARE_AREAS.search(question) or re.search(stated, re.sub(r"[$\\]", "", question))
    )


def _is_central(label: Symbol, face: Face) -> bool:
    spot, shape = shapely.Point(label.middle.real, label.middle.imag), face.shape.buffer(0)
    if not shape.contains(spot):
        return False
    inradius = shapely.maximum_inscribed_circle(shape).length
    return bool(shape.boundary.distance(spot) > _CENTRAL * inradius)


def is_a_caption(label: str) -> bool:
    """Whether a label says what it is of, so that it measures nothing that it stands by."""
    patterns = _OF_AN_ANGLE, _OF_TWO_SIDES, _OF_RADII, OF_A_ROUTE
    return any(pattern.fullmatch(label) for pattern in patterns)


def only_repeats(label: str, question: str) -> bool:
    """Whether a formula of radii, or an area, has no number but the question's."""
    is_worked = _OF_RADII.fullmatch(label) or _AN_AREA.fullmatch(label)
    return bool(is_worked) and set(numbers_in(label)) <= set(numbers_in(question))


def equation_in(problem: Reading, label: str) -> Equation | None:
    """What a label such as `a + b = 36` or `∠2 = 60°` says of the figure's other labels."""
    figure, sides = problem.figure, label.split("=")
    lettered = figure.at.keys() - figure.unlabelled
    try:
        if (match := _OF_AN_ANGLE.fullmatch(label)) and match[1] in figure.angle_numbers:
            return Equation(figure.angle(*figure.angle_numbers[match[1]]), parse_value(match[2]))
        if (match := _OF_TWO_SIDES.fullmatch(label)) and {*match.groups()} <= lettered:
            return Equation(length(*match.groups()[:2]), length(*match.groups()[2:]))
        if len(sides) != 2:
            return None
        equation = Equation(*(parse_value(side, problem.unit) for side in sides))
    except NotUnderstood:
        return None
    letters = quantities(*equation)
    return equation if letters and set(letters) <= set(problem.variables) else None
