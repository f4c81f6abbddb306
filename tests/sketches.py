"""Small figures for the solver's tests, written as a few words each."""

import cmath
import math
import re

from gold_core.diagram import Shade
from gold_core.formats.logic_forms import from_logic_forms

_FORMS = [
    (r"(\w)(\w)\|\|(\w)(\w)", r"Parallel(Line(\1, \2), Line(\3, \4))"),
    (r"<(\w)(\w)(\w)=right", r"Perpendicular(Line(\1, \2), Line(\3, \2))"),
    (r"<(\w)(\w)(\w)=#(\d+)", r"Equals(MeasureOf(Angle(\1, \2, \3)), MeasureOf(angle \4))"),
    (
        r"<(\w)(\w)(\w)=<(\w)(\w)(\w)",
        r"Equals(MeasureOf(Angle(\1, \2, \3)), MeasureOf(Angle(\4, \5, \6)))",
    ),
    (r"<(\w)(\w)(\w)=(.+)", r"Equals(MeasureOf(Angle(\1, \2, \3)), \4)"),
    (r"\((\w)(\w)=(.+)", r"Equals(MeasureOf(Arc(\1, \2)), \3)"),
    (r"([A-Z])([A-Z])=([A-Z])([A-Z])", r"Equals(LengthOf(Line(\1, \2)), LengthOf(Line(\3, \4)))"),
    (r"(\w)(\w)=(.+)", r"Equals(LengthOf(Line(\1, \2)), \3)"),
]


def polar(degrees, radius=100, centre=150 + 150j):
    return centre + cmath.rect(radius, math.radians(degrees))


def forms(points, lines="", facts="", circles=""):
    """Lines are like "ADB BC"; facts "AB=5 <ABC=right (AB=40 AB||CD"; circles "O:ABC"."""
    said = [
        f"PointLiesOnLine({inner}, Line({line[0]}, {line[-1]}))"
        for line in lines.split()
        for inner in line[1:-1]
    ]
    said += [
        f"PointLiesOnCircle({point}, Circle({circle[0]}, radius_{n}_0))"
        for n, circle in enumerate(circles.split())
        for point in circle[2:]
    ]
    for fact in facts.split():
        said.append(next(m.expand(to) for p, to in _FORMS if (m := re.fullmatch(p, fact))))
    return {
        "point_positions": {name: [at.real, at.imag] for name, at in points.items()},
        "line_instances": [line[0] + line[-1] for line in lines.split()],
        "circle_instances": [circle[0] for circle in circles.split()],
        "diagram_logic_forms": said,
    }


def sketch(points, lines="", facts="", circles="", shades=(), unlabelled=""):
    """The diagram of `forms`. A shade is a position, or a position and a colour."""
    diagram = from_logic_forms(forms(points, lines, facts, circles))
    hidden = {s.id for s in diagram.symbols if s.role == "point" and s.text in unlabelled}
    filled = [shade if isinstance(shade, tuple) else (shade, "grey") for shade in shades]
    return diagram.replace(
        symbols=[symbol for symbol in diagram.symbols if symbol.id not in hidden],
        links=[link for link in diagram.links if link.symbol not in hidden],
        shades=[
            Shade(id=f"h{n}", x=at.real, y=at.imag, colour=colour)
            for n, (at, colour) in enumerate(filled)
        ],
    )


TRIANGLE = {"A": 120 + 20j, "B": 20 + 200j, "C": 280 + 200j}
RIGHT_TRIANGLE = {"A": 20 + 20j, "B": 20 + 170j, "C": 220 + 170j}


def triangle(facts="", points=TRIANGLE, **more):
    return sketch(points, "AB BC CA", facts, **more)


def transversal(facts):
    """Lines AGB and CHD, cut by EGHF."""
    points = {"A": 100j, "G": 180 + 100j, "B": 300 + 100j, "C": 200j, "H": 120 + 200j}
    points |= {"D": 300 + 200j, "E": 222 + 30j, "F": 78 + 270j}
    return sketch(points, "AGB CHD EGHF", facts)


def tangent(facts):
    """PT touches the circle about O."""
    points = {"O": 150 + 150j, "T": 150 + 50j, "P": 390 + 50j}
    return sketch(points, "OT TP OP", facts, "O:T")
