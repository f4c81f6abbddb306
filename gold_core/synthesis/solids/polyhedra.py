"""Prisms, pyramids and stacks of cubes, each with the places where its measures run."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gold_core.diagram.solids import SolidKind
from gold_core.synthesis.plane import polar, sides
from gold_core.synthesis.sketch import Ring
from gold_core.synthesis.solids.parts import Cubes, Loft, Profile
from gold_core.synthesis.solids.scene import Body, Corner, Span
from gold_core.synthesis.solids.space import Frame


def rectangle(length: float, width: float) -> list[complex]:
    """Corners round the origin, from the front left one."""
    return [complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def regular(count: int, radius: float) -> list[complex]:
    """A regular polygon's corners round the origin, with a level first side."""
    return [polar(360 / count * (n - 0.5) - 90, radius) for n in range(count)]


def edge_spans(loft: Loft, base: Sequence[complex], names: Sequence[str], rise: str) -> list[Span]:
    """The sides of both ends by their names, and the edges between the ends."""
    spans = [
        Span(name, loft.at(a, share), loft.at(b, share), is_edge=True)
        for share in (0, 1)[: 1 + bool(loft.top)]
        for name, (a, b) in zip(names, sides(list(base)), strict=False)
    ]
    return spans + [Span(rise, loft.at(at, 0), loft.at(at, 1), is_edge=True) for at in base]


def prism(
    kind: SolidKind, frame: Frame, base: Sequence[complex], length: float, names: str, *givens: str
) -> Body:
    """A prism on a polygon, whose sides measure the comma-parted `names`."""
    loft = Loft(frame, Profile.polygon(*base), length)
    spans = edge_spans(loft, base, names.split(","), "height" if kind == "cuboid" else "length")
    corners = [loft.at(corner, share) for share in (0, 1) for corner in base]
    return Body(kind, loft, spans, list(givens), corners)


def cuboid(frame: Frame, length: float, width: float, height: float) -> Body:
    givens = ["length,width,height"] * 9 + ["length,width,height,diagonal", "length,height"]
    base = rectangle(length, width)
    body = prism("cuboid", frame, base, height, "length,width,length,width", *givens)
    at = body.corners
    body.spans += [Span("diagonal", at[0], at[6]), Span("diagonal", at[1], at[7])]
    body.squares = [Corner(at[1], at[0], at[4]), Corner(at[0], at[1], at[2])]
    body.angles = [Corner(at[2], at[0], at[6])]
    return body


def wedge(frame: Frame, base: float, height: float, length: float) -> Body:
    """A prism on a right triangle. A negative base runs to the left."""
    givens = ["base,base height,length", "base,base height,hypotenuse,length"]
    corners, names = [0, base, height * 1j], "base,hypotenuse,base height"
    body = prism("right triangular prism", frame, corners, length, names, *givens)
    at = body.corners
    body.squares = [Corner(at[n + 1], at[n], at[n + 2]) for n in (0, 3)]
    body.angles = [Corner(*at[:3])]
    return body


def tent(frame: Frame, base: float, peak: complex, length: float) -> Body:
    """A prism on a triangle, whose peak is measured from the middle of its base."""
    givens = ["base,base height,length"] * 2 + ["base,base height,right side,length"]
    givens += ["base,left side,right side,length"]
    corners, names = [-base / 2, base / 2, peak], "base,right side,left side"
    body = prism("triangular prism", frame, corners, length, names, *givens)
    body.spans.append(Span("base height", frame.at(peak.real), frame.at(peak), square=frame.u))
    return body


def trough(frame: Frame, lower: float, upper: float, height: float, length: float) -> Body:
    """A prism on an isosceles trapezoid, whose `bottom` is the longer of its parallel sides."""
    low, high = ("bottom", "top") if lower > upper else ("top", "bottom")
    corners = [-lower / 2, lower / 2, complex(upper / 2, height), complex(-upper / 2, height)]
    givens = ["top,bottom,base height,length", "top,bottom,base height,left side,length"]
    names = f"{low},right side,{high},left side"
    body = prism("trapezoidal prism", frame, corners, length, names, *givens)
    x = -min(lower, upper) / 2
    ends = [frame.at(x), frame.at(complex(x, height))][:: 1 if lower > upper else -1]
    body.spans.append(Span("base height", ends[0], ends[1], square=frame.u))
    return body


def ramp(frame: Frame, bottom: float, top: float, height: float, length: float) -> Body:
    """A prism on a right trapezoid."""
    corners = [0, bottom, complex(top, height), height * 1j]
    names = "bottom,slanted side,top,base height"
    givens = ["top,bottom,base height,length", "top,bottom,base height,slanted side,length"]
    body = prism("right trapezoidal prism", frame, corners, length, names, *givens)
    at = body.corners
    body.squares = [Corner(at[1], at[0], at[3]), Corner(at[0], at[3], at[2])]
    return body


def house(frame: Frame, width: float, wall: float, roof: float, length: float) -> Body:
    eave, peak = complex(width / 2, wall), (wall + roof) * 1j
    corners = [-width / 2, width / 2, eave, peak, -eave.conjugate()]
    givens = [
        f"width,wall height,length,{last}" for last in ("roof height", "base height", "slope")
    ]
    names = "width,wall height,slope,slope,wall height"
    body = prism("gabled prism", frame, corners, length, names, *givens)
    body.spans.append(Span("roof height", frame.at(wall * 1j), frame.at(peak), square=frame.u))
    body.spans.append(Span("base height", frame.at(0), frame.at(peak), square=frame.u))
    return body


def stepped(frame: Frame, corners: Sequence[complex], length: float) -> Body:
    """A prism on a shape whose corners are all square."""
    names = [f"edge {n + 1}" for n in range(len(corners))]
    givens = [",".join(["length", *names[:n], *names[n + 2 :]]) for n in range(1, len(names) - 2)]
    return prism("stepped prism", frame, corners, length, ",".join(names), *givens)


def regular_prism(frame: Frame, count: int, radius: float, length: float) -> Body:
    names = "base,right side,left side" if count == 3 else ",".join(["segment"] * count)
    kind: SolidKind = "triangular prism" if count == 3 else "prism"
    givens = [f"length,{names.split(',')[0]}"] * 3 + ["length,base area"]
    return prism(kind, frame, regular(count, radius), length, names, *givens)


def pierced(frame: Frame, size: complex, hole: complex, length: float) -> Body:
    """A box with a hole along its axis: a rectangle, or a circle if the hole has no height."""
    base, names = rectangle(size.real, size.imag), ["width", "base height"] * 2
    inner = rectangle(hole.real, hole.imag)
    bore = Profile.polygon(*inner) if hole.imag else Profile.rounded(Ring(0, hole.real / 2))
    loft = Loft(frame, Profile.polygon(*base).pierced(bore), length)
    spans = edge_spans(loft, base, names, "length")
    corners = [loft.at(corner, share) for share in (0, 1) for corner in base]
    if hole.imag:
        spans += edge_spans(loft, inner, ["inner width", "inner height"] * 2, "")[:8]
        givens = ["width,base height,length,inner width,inner height"]
        return Body("hollow prism", loft, spans, givens, corners)
    for share in (0, 1):
        centre, left, right = (loft.at(side * hole / 2, share) for side in (0, -1, 1))
        spans += [Span("radius", centre, right), Span("diameter", left, right)]
    givens = [f"width,base height,length,{across}" for across in ("radius", "diameter")]
    return Body("drilled prism", loft, spans, givens, corners)


def pyramid(frame: Frame, base: Sequence[complex], height: float) -> Body:
    """A pyramid whose apex is above the frame's origin."""
    loft, count = Loft(frame, Profile.polygon(*base), height, top=0), len(base)
    apex, middles = loft.at(0, 1), [frame.at((a + b) / 2) for a, b in sides(list(base))]
    corners = [*(frame.at(corner) for corner in base), apex]
    spans = [Span("height", frame.origin, apex, square=frame.u)]
    angles = [Corner(frame.origin, corner, apex) for corner in corners[:2]]
    spans.append(Span("slant height", middles[0], apex, square=frame.way(base[1] - base[0])))
    if count != 4:
        spans += edge_spans(loft, base, ["segment"] * count, "")[:count]
        givens = ["height,segment", "height,segment", "height,base area"]
        kind: SolidKind | None = "triangular pyramid" if count == 3 else None
        return Body(kind, loft, spans, givens, corners, angles=angles)
    spans += edge_spans(loft, base, ["length", "width"] * 2, "lateral edge")
    spans += [Span("end slant height", middles[1], apex, square=frame.v)]
    rises = ["height"] * 3 + ["slant height", "end slant height", "lateral edge"]
    givens = [f"length,width,{rise}" for rise in [*rises, "height,end slant height"]]
    squares = [Corner(corners[0], corners[1], corners[2])]
    return Body("pyramid", loft, spans, givens, corners, squares, angles)


def pyramid_frustum(frame: Frame, base: Sequence[complex], height: float, top: float) -> Body:
    loft, count = Loft(frame, Profile.polygon(*base), height, top), len(base)
    spans = edge_spans(loft, base, ["bottom"] * count, "lateral edge")
    spans[count : 2 * count] = [span._replace(measure="top") for span in spans[count : 2 * count]]
    if count == 4:
        del spans[1:8:2]  # a rectangle's other sides are of another length
    spans.append(Span("height", frame.origin, loft.at(0, 1), square=frame.u))
    corners = [loft.at(corner, share) for share in (0, 1) for corner in base]
    return Body(None, loft, spans, ["bottom,top,height", "bottom,top,lateral edge"], corners)


def cubes(frame: Frame, heights: Sequence[Sequence[int]], side: float) -> Body:
    """Columns of cubes, counted by x and then by y."""
    centred = replace(frame, origin=frame.at(-side * complex(*np.shape(heights)) / 2))
    part = Cubes(centred, np.array(heights), side)
    span = Span("length", part.corner(0, 0, 0), part.corner(1, 0, 0), is_edge=True)
    return Body(None, part, [span], ["", "", "length"])
