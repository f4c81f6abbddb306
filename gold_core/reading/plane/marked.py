"""A letter that the question calls an angle, and that the diagram has not linked to one."""

import cmath
import math
import re

from gold_core.algebra.expressions import Equation, degrees, subtract, variable
from gold_core.diagram import Diagram, Symbol
from gold_core.problem.figure import Figure, Names
from gold_core.reading.plane.state import Reading

_CALLED = re.compile(
    r"(?:∠ ?|\b[Aa]ngle (?:marked |label?led )?)([b-zα-ω])\b(?! ?[=(])|(?<!\w)([αβγθφ])(?!\w)"
)
_NEAR = 3.0  # heights of a letter between it and its vertex


def read_marked_angles(problem: Reading, diagram: Diagram, question: str) -> None:
    """Take each such letter for the angle that it is printed in, with a doubt."""
    figure = problem.figure
    for letter in dict.fromkeys("".join(found) for found in _CALLED.findall(question)):
        symbols = [s for s in diagram.symbols if letter in s.text.lower() and len(s.text) < 8]
        if len(symbols) != 1 or letter.upper() in re.findall("[A-Z]", question[1:]):
            continue
        (symbol,) = symbols
        if symbol.text.lower() != letter or symbol.role not in ("other", "point"):
            continue
        if not (angle := _printed_in(figure, symbol)):
            continue
        is_reflex = figure.sweep(*angle) > 180
        if symbol.role == "point" and (is_reflex or not figure.arms(angle[1])[2:]):
            continue  # as a vertex's name is printed
        size = subtract(degrees(360), variable(letter)) if is_reflex else variable(letter)
        problem.give(Equation(figure.angle(*angle), size), "figure")
        if is_reflex == ("reflex" in question):
            figure.angle_numbers = figure.angle_numbers | {letter: angle}
        problem.doubts.append(f"The letter {letter} is taken to mark the angle it is printed in.")


def _printed_in(figure: Figure, symbol: Symbol) -> Names:
    """The nearest vertex, between its arms before and after the letter, clockwise."""
    corners = [point for point in figure.at if figure.arms(point)[1:]]
    if not symbol.box or not corners:
        return ()
    vertex = min(corners, key=lambda point: abs(figure.at[point] - symbol.middle))
    way = symbol.middle - figure.at[vertex]
    if abs(way) > _NEAR * (symbol.box[3] - symbol.box[1]):
        return ()
    bearing = math.degrees(cmath.phase(way))
    arms = sorted(figure.arms(vertex), key=lambda p: (figure.bearing(vertex, p) - bearing) % 360)
    return () if figure.between(arms[-1], vertex, arms[0]) else (arms[-1], vertex, arms[0])
