"""The nets of pyramids, triangular prisms, cylinders and cones."""

from itertools import permutations, product

from gold_core.diagram import Circle
from gold_core.diagram.solids import SolidKind
from gold_core.reading.implied.boxes import folded_box
from gold_core.reading.implied.flat import (
    SQUARE,
    Flat,
    Implied,
    Polygon,
    Side,
    Span,
    are_square,
    middle,
    sides,
    unit,
)

_UNEVEN = 0.25  # between the drawn lengths of two edges that are glued together
_SHORTEST_RIM = 4.6  # radii; a shorter side that a circle touches is the height of a cut-out
_UNMARKED = "The net's triangles were taken to be right-angled, as they are drawn."


def folded(flat: Flat) -> Implied | None:
    """The solid of which a figure is the net."""
    folds = (_cylinder, _cone) if flat.diagram.circles else (folded_box, _pyramid, _prism)
    return next(filter(None, (fold(flat) for fold in folds)), None)


def _apex(flat: Flat, side: Side, face: Polygon) -> complex | None:
    """The far corner of a triangle that is hinged to a face's side."""
    a, b = side
    outward = 1 if ((middle(face) - a) / (b - a)).imag < 0 else -1
    rises = {at: outward * ((at - a) / unit(b - a)).imag for at in flat.joined[a] & flat.joined[b]}
    apex = max(rises, key=rises.__getitem__, default=None)
    return apex if apex is not None and rises[apex] > 2 * flat.near else None


def _foot(apex: complex, side: Side) -> complex:
    a, b = side
    return a + (b - a) * ((apex - a) / (b - a)).real


def _are_alike(*lengths: float) -> bool:
    return max(lengths) < (1 + _UNEVEN) * min(lengths)


def _pyramid(flat: Flat) -> Implied | None:
    if len(flat.rectangles) != 1:
        return None
    (base,), spans, legs = flat.rectangles, list[Span](), list[float]()
    for n, side in enumerate(sorted(sides(base), key=lambda s: abs(unit(s[1] - s[0]).imag))):
        apex = _apex(flat, side, base)
        if apex is None or abs(apex - middle(side)) < 1.1 * abs(middle(base) - middle(side)):
            return None
        name, slant = (("length", "slant height"), ("width", "end slant height"))[n // 2]
        spans += [Span(name, *side), Span(slant, apex, _foot(apex, side))]
        spans += [Span("lateral edge", apex, end) for end in side]
        legs += [abs(apex - end) for end in side]
    return Implied("pyramid", spans) if _are_alike(*legs) else None


def _prism(flat: Flat) -> Implied | None:
    """Three rectangles in a row, with a triangle on each side of it."""
    if len(flat.rectangles) != 3 or not (row := _row(flat)):
        return None
    along = unit(middle(row[2]) - middle(row[0]))
    spans, ends, widths = list[Span](), list[tuple[int, Side, complex]](), list[list[Side]]()
    for n, face in enumerate(row):
        level = [s for s in sides(face) if abs((unit(s[1] - s[0]) / along).imag) < SQUARE]
        widths.append([(a, b) if ((b - a) / along).real > 0 else (b, a) for a, b in level])
        spans += [Span("length", *side) for side in sides(face) if side not in level]
        apexes = ((side, _apex(flat, side, face)) for side in widths[-1])
        ends += [(n, side, apex) for side, apex in apexes if apex is not None]
    if len(ends) != 2:
        return None
    names, doubt = _sides_of_end(flat, *ends[0])
    spans += [Span(names[n], *side) for n in range(3) for side in widths[n]]
    for n, (a, b), apex in ends:
        legs = {(n + 2) % 3: (a, apex), (n + 1) % 3: (b, apex)}
        if not all(_are_alike(_length(leg), _length(widths[m][0])) for m, leg in legs.items()):
            return None
        spans += [Span(names[m], *leg) for m, leg in legs.items()]
        if "hypotenuse" not in names:
            spans.append(Span("base height" * (names[n] == "base"), apex, _foot(apex, (a, b))))
    kind: SolidKind = "right triangular prism" if "hypotenuse" in names else "triangular prism"
    return Implied(kind, spans, doubt=doubt)


def _length(side: Side) -> float:
    return abs(side[1] - side[0])


def _row(flat: Flat) -> tuple[Polygon, ...] | None:
    """The three rectangles in order, if each is hinged to the next in one straight row."""
    for row in permutations(flat.rectangles):
        first, second = (middle(row[n + 1]) - middle(row[n]) for n in (0, 1))
        hinges = (product(sides(row[n]), sides(row[n + 1])) for n in (0, 1))
        is_hinged = all(any(flat.is_same(*pair) for pair in pairs) for pairs in hinges)
        if is_hinged and abs(unit(first) - unit(second)) < SQUARE:
            return row
    return None


def _sides_of_end(flat: Flat, n: int, side: Side, apex: complex) -> tuple[list[str], str]:
    """The names of the row's three widths, from the triangle on its face n, and any doubt."""
    names, doubt = ["base", "right side", "left side"], ""
    squares = list(are_square([*side, apex]))
    marks = [symbol for symbol in flat.diagram.symbols if symbol.kind == "perpendicular"]
    has_height = any(abs(_foot(apex, side) - at) < flat.near for at in flat.joined[apex] - {*side})
    if any(squares) and not has_height:
        legs = iter(("base", "base height"))
        opposite = (squares.index(True) + 1) % 3
        names = ["hypotenuse" if m == opposite else next(legs) for m in range(3)]
        doubt = _UNMARKED if squares[2] and not marks else ""
    return [names[(m - n) % 3] for m in range(3)], doubt


def _across(circle: Circle, flat: Flat) -> list[Span]:
    """A base's radius and diameter: wherever one is drawn, and level and upright."""
    centre, radius = complex(circle.x, circle.y), circle.radius
    on_rim = (at for at in flat.at.values() if abs(abs(at - centre) - radius) < flat.near)
    reaches = [*(at - centre for at in on_rim), radius, -radius, 1j * radius, -1j * radius]
    spans = [Span("radius", centre, centre + reach) for reach in reaches]
    return spans + [Span("diameter", centre - reach, centre + reach) for reach in reaches]


def _cylinder(flat: Flat) -> Implied | None:
    """A rectangle, with a circle touching one side or two opposite ones from outside."""
    circles = flat.diagram.circles
    if len(flat.rectangles) != 1 or len(circles) > 2 or any(one.arcs for one in circles):
        return None
    (wall,), spans, tips = flat.rectangles, list[Span](), dict[int, complex]()
    for circle, (n, side) in product(circles, enumerate(sides(wall))):
        centre = complex(circle.x, circle.y)
        foot = _foot(centre, side)
        is_outside = ((centre - foot) / (middle(wall) - middle(side))).real < 0
        is_beside = abs(foot - middle(side)) < _length(side) / 2 + flat.near
        touches = is_outside and is_beside and abs(centre - foot) < circle.radius + 2 * flat.near
        if touches and _length(side) > _SHORTEST_RIM * circle.radius:
            tips[n] = 2 * centre - foot
            spans += _across(circle, flat)
    is_alike = _are_alike(*(circle.radius for circle in circles))
    if len(tips) != len(circles) or len({n % 2 for n in tips}) != 1 or not is_alike:
        return None
    for n, side in enumerate(sides(wall)):
        spans.append(Span("height" if (n - min(tips)) % 2 else "circumference", *side))
    way = unit(wall[min(tips) - 1] - wall[min(tips)])
    spans += [Span("height + diameter", tip, wall[n - 1], way) for n, tip in tips.items()]
    if len(tips) == 2:
        spans.append(Span("height + diameter + diameter", tips[min(tips)], tips[max(tips)], way))
    return Implied("cylinder", spans, is_open=len(circles) == 1)


def _cone(flat: Flat) -> Implied | None:
    """A sector, with a circle touching its arc from outside."""
    if [len(circle.arcs) for circle in sorted(flat.diagram.circles, key=_radius)] != [0, 1]:
        return None
    base, sector = sorted(flat.diagram.circles, key=_radius)
    apex = complex(sector.x, sector.y)
    gap = abs(complex(base.x, base.y) - apex) - base.radius - sector.radius
    ends = {at for line in flat.lines for at in line if abs(at - apex) < flat.near}
    rim = [b for a in ends for b in flat.joined[a] if _are_alike(abs(b - a), sector.radius)]
    if abs(gap) > 2 * flat.near or len(rim) < 2:
        return None
    return Implied("cone", [*_across(base, flat), *(Span("slant height", apex, at) for at in rim)])


def _radius(circle: Circle) -> float:
    return circle.radius
