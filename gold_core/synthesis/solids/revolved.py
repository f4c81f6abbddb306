"""Round solids, each with the places where its measures run."""

from gold_core.diagram.solids import SolidKind
from gold_core.synthesis.plane import polar
from gold_core.synthesis.sketch import Ring
from gold_core.synthesis.solids.parts import Ball, Loft, Profile
from gold_core.synthesis.solids.polyhedra import edge_spans
from gold_core.synthesis.solids.scene import Body, Corner, Span
from gold_core.synthesis.solids.space import Frame, Projection


def across(frame: Frame, reach: complex, prefix: str = "") -> list[Span]:
    """A radius and a diameter through a frame's origin."""
    return [
        Span(f"{prefix}radius", frame.origin, frame.at(reach)),
        Span(f"{prefix}diameter", frame.at(-reach), frame.at(reach)),
    ]


def _sides(measure: str, loft: Loft, view: Projection) -> list[Span]:
    return [Span(measure, side.start, side.end, is_edge=True) for side in loft.contours(view)[:2]]


def _disc(reach: complex) -> Profile:
    return Profile.rounded(Ring(0, abs(reach)))


def cylinder(frame: Frame, view: Projection, reach: complex, height: float) -> Body:
    """`reach` is the radius, in the direction in which it is drawn."""
    loft, top = Loft(frame, _disc(reach), height), frame.moved(level=height)
    spans = [*across(frame, reach), *across(top, reach), *_sides("height", loft, view)]
    left, right = loft.contours(view)
    spans.append(Span("diagonal", left.start, right.end))
    givens = ["radius,height"] * 9 + ["diameter,height"] * 8
    givens += ["diameter,height,diagonal", "height,base area", "height,circumference"]
    return Body("cylinder", loft, spans, givens)


def pipe(frame: Frame, view: Projection, radius: float, bore: float, height: float) -> Body:
    loft = Loft(frame, _disc(radius).pierced(_disc(bore)), height)
    spans = _sides("height", loft, view)
    for end in (frame, frame.moved(level=height)):
        spans += [*across(end, radius), Span("inner diameter", end.at(-bore), end.at(bore))]
        spans.append(Span("inner radius", end.origin, end.at(polar(140, bore))))
        spans.append(Span("thickness", end.at(-radius), end.at(-bore)))
    pairs = ["radius,inner radius", "inner diameter,diameter", "thickness,diameter"]
    return Body("pipe", loft, spans, [f"height,{pair}" for pair in pairs])


def cone(frame: Frame, view: Projection, reach: complex, height: float) -> Body:
    loft = Loft(frame, _disc(reach), height, top=0)
    apex = loft.at(0, 1)
    spans = [*across(frame, reach), *_sides("slant height", loft, view)]
    spans.append(Span("height", frame.origin, apex, square=frame.way(reach)))
    rises = ["height"] * 3 + ["slant height"] * 2 + ["height,slant height"]
    givens = [f"{width},{rise}" for width in ("radius", "radius", "diameter") for rise in rises]
    return Body("cone", loft, spans, givens, angles=[Corner(frame.origin, frame.at(reach), apex)])


def frustum(frame: Frame, view: Projection, reach: complex, height: float, top: float) -> Body:
    """`top` is the narrow end's share of the radius."""
    loft, end = Loft(frame, _disc(reach), height, top), frame.moved(level=height)
    spans = [*across(frame, reach), *across(end, reach * top, "top ")]
    spans += _sides("slant height", loft, view)
    spans.append(Span("height", frame.origin, end.origin, square=frame.way(reach)))
    widths, rises = ("radius,top radius", "diameter,top diameter"), ("height", "slant height")
    return Body("frustum", loft, spans, [f"{one},{other}" for one in widths for other in rises])


def sphere(frame: Frame, reach: complex, has_equator: bool = True) -> Body:
    ball = Ball(frame, abs(reach), has_equator=has_equator)
    return Body("sphere", ball, across(frame, reach), ["radius", "radius", "diameter"])


def hemisphere(frame: Frame, reach: complex) -> Body:
    ball = Ball(frame, abs(reach), is_half=True)
    return Body("hemisphere", ball, across(frame, reach), ["radius", "radius", "diameter"])


def sector_prism(frame: Frame, radius: float, start: float, sweep: float, height: float) -> Body:
    """A half cylinder, a quarter, or a slice of any other angle."""
    ring = Ring(0, radius, start, sweep)
    first, last = ring.ends
    if sweep == 180:
        loft = Loft(frame, Profile.rounded(ring), height)
        spans = edge_spans(loft, [first, last], ["diameter"], "height")
        spans += [Span("radius", loft.at(0, end), loft.at(first * 1j, end)) for end in (0, 1)]
        return Body("half cylinder", loft, spans, ["diameter,height"] * 2 + ["radius,height"])
    loft = Loft(frame, Profile.rounded(ring, 0), height)
    spans = edge_spans(loft, [last, 0, first], ["radius", "radius"], "height")
    corners = [Corner(*(loft.at(at, end) for at in (first, 0, last))) for end in (0, 1)]
    kind: SolidKind | None = "quarter cylinder" if sweep == 90 else None
    squares, angles = (corners, []) if kind else ([], corners * (sweep < 180))
    return Body(kind, loft, spans, ["radius,height"], squares=squares, angles=angles)


def arch(frame: Frame, width: float, wall: float, length: float) -> Body:
    """A prism on a rectangle under a semicircle."""
    ring = Ring(wall * 1j, width / 2, 0, 180)
    loft = Loft(frame, Profile.rounded(ring, -width / 2, width / 2), length)
    base = [ring.ends[1], -width / 2, width / 2, ring.ends[0]]
    spans = edge_spans(loft, base, ["wall height", "width", "wall height"], "length")
    spans.append(Span("base height", frame.origin, frame.at((wall + width / 2) * 1j)))
    givens = ["width,wall height,length"] * 2 + ["width,base height,length"]
    return Body("arched prism", loft, spans, givens)
