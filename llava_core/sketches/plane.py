"""Sketches of plane shapes, as the generator's drawings."""

from math import radians, sin
from random import Random

from gold_core.synthesis.drawing import Drawing
from gold_core.synthesis.plane import polar
from llava_core.sketches import Sketch
from llava_core.sketches.sizing import drawn_sizes


def _polygon(corners: str, **points: complex) -> Drawing:
    drawing = Drawing(**points)
    drawing.sketch.polygon(*drawing.at(corners))
    return drawing


def _labelled(drawing: Drawing, sketch: Sketch, **targets: str) -> Drawing:
    """With each symbol's label on its segment or angle."""
    labels = sketch.labels
    drawing.label(**{targets[symbol]: labels[symbol] for symbol in labels if symbol in targets})
    return drawing


def _with_height(sketch: Sketch, top: complex, **corners: complex) -> Drawing:
    """A polygon on the base `pq`, with the height h from its last corner `t` if that is given."""
    if "h" not in sketch.labels:
        return _polygon("".join(corners) + "t", **corners, t=top)
    drawing = _polygon("".join(corners) + "t", **corners, t=top, f=top.real)
    drawing.join("tf", helper=True)
    drawing.mark("perpendicular", "tfq")
    return _labelled(drawing, sketch, h="tf")


def rectangle(sketch: Sketch, rng: Random) -> Drawing:
    """Length l, width w and diagonal D."""
    length, width = drawn_sizes(sketch, "lw", rng)
    drawing = _polygon("pqrs", p=0, q=length, r=complex(length, width), s=width * 1j)
    drawing.mark("perpendicular", "pqr")
    drawing.join("pr" if "D" in sketch.labels else "", helper=True)
    return _labelled(
        drawing, sketch, l=rng.choice(["pq", "sr"]), w=rng.choice(["qr", "ps"]), D="pr"
    )


def right_triangle(sketch: Sketch, rng: Random) -> Drawing:
    """Legs a and b, and hypotenuse c."""
    a, b = drawn_sizes(sketch, "ab", rng)
    drawing = _polygon("pqr", p=0, q=rng.choice([a, -a]), r=b * 1j)
    drawing.mark("perpendicular", "qpr")
    return _labelled(drawing, sketch, a="pq", b="pr", c="qr")


def triangle(sketch: Sketch, rng: Random) -> Drawing:
    """Base b and height h."""
    b, h = drawn_sizes(sketch, "bh", rng)
    drawing = _with_height(sketch, complex(b * rng.uniform(0.25, 0.7), h), p=0, q=b)
    return _labelled(drawing, sketch, b="pq")


def angled_triangle(sketch: Sketch, _rng: Random) -> Drawing:
    """The angles α and β at its base, and γ at its top."""
    alpha, beta = (sketch.sizes[symbol] for symbol in "αβ")
    top = polar(alpha, sin(radians(beta)) / sin(radians(alpha + beta)))
    return _labelled(_polygon("pqr", p=0, q=1, r=top), sketch, α="qpr", β="pqr", γ="prq")


def parallelogram(sketch: Sketch, rng: Random) -> Drawing:
    """Base b and height h."""
    b, h = drawn_sizes(sketch, "bh", rng)
    top = complex(b * rng.uniform(0.2, 0.4), h)
    drawing = _with_height(sketch, top, p=0, q=b, r=b + top)
    return _labelled(drawing, sketch, b=rng.choice(["pq", "tr"]))


def trapezoid(sketch: Sketch, rng: Random) -> Drawing:
    """Parallel sides b below and a above, which are h apart."""
    b, h = drawn_sizes(sketch, "bh", rng)
    left, right = (complex(b * rng.uniform(x, x + 0.18), h) for x in (0.14, 0.7))
    return _labelled(_with_height(sketch, left, p=0, q=b, r=right), sketch, b="pq", a="tr")


def circle(sketch: Sketch, rng: Random) -> Drawing:
    """Radius r or diameter d."""
    rim = polar(rng.choice([0, rng.uniform(-60, 60)]))
    points = {"p": -rim} if "d" in sketch.labels else {}
    points |= {"o": 0, "q": rim} if sketch.labels else {"o": 0}
    drawing = Drawing(**points)
    drawing.sketch.circle(0, 1)
    drawing.join("".join(points))
    return _labelled(drawing, sketch, r="oq", d="pq")


def sector(sketch: Sketch, rng: Random) -> Drawing:
    """Radius R and central angle θ."""
    sweep = sketch.sizes["θ"]
    start = rng.choice([0, 270 - sweep / 2])
    drawing = Drawing(o=0, p=polar(start), q=polar(start + sweep))
    drawing.sketch.arc(0, 1, start, sweep)
    drawing.join("poq")
    if sweep > 170 and "θ" in sketch.labels:
        drawing.label_arc("qp", sketch.labels["θ"])
        return _labelled(drawing, sketch, R="op")
    return _labelled(drawing, sketch, R="op", θ="poq")


SHAPES = (
    *(rectangle, right_triangle, triangle, angled_triangle),
    *(parallelogram, trapezoid, circle, sector),
)
