"""Adding and moving points, lines, circles and shaded regions."""

import math
from itertools import combinations

from annotate.edits.contact import XY, along, point_at, reach, reattach
from annotate.edits.merging import merged
from annotate.edits.operation import BY_PERSON, check_inside, find, new_id, operation, put, revised
from annotate.edits.symbols import change_symbol
from gold_core.diagram.record import Circle, Diagram, Line, Point, Shade, Symbol
from gold_core.errors import InputError

Arcs = tuple[tuple[float, float], ...]


@operation
def add_point(diagram: Diagram, x: float, y: float) -> Diagram:
    """Add a point, related to the lines and circles that pass through it."""
    if _other_point(diagram, (x, y)):
        raise InputError("There is a point here already.")
    return _place(diagram, Point(id=new_id(diagram, "p"), x=x, y=y, **BY_PERSON))


@operation
def add_line(diagram: Diagram, start: XY, end: XY, dashed: bool = False) -> Diagram:
    """Add a line with a point at each end. Lines that it continues or overlaps become one."""
    line = Line(id=new_id(diagram, "l"), start=start, end=end, dashed=dashed, **BY_PERSON)
    return _lay(diagram, line)


@operation
def change_line(
    diagram: Diagram,
    line: str,
    start: XY | None = None,
    end: XY | None = None,
    dashed: bool | None = None,
) -> Diagram:
    """Give a line other ends, or say whether it is dashed."""
    old = find(diagram.lines, line, "line")
    new = revised(old, start=start or old.start, end=end or old.end)
    if dashed is not None:
        new = revised(new, dashed=dashed)
    return _lay(diagram, new) if start or end else put(diagram, new)


@operation
def add_circle(diagram: Diagram, x: float, y: float, radius: float, arcs: Arcs = ()) -> Diagram:
    """Add a circle or, with `arcs` as in `Circle`, parts of one. Its centre becomes a point."""
    circle = Circle(id=new_id(diagram, "c"), x=x, y=y, radius=radius, arcs=arcs, **BY_PERSON)
    diagram = _draw(diagram, circle)
    on_picture = 0 <= x <= diagram.width and 0 <= y <= diagram.height
    return add_point(diagram, x, y) if on_picture and not point_at(diagram, (x, y)) else diagram


@operation
def change_circle(
    diagram: Diagram, circle: str, radius: float | None = None, arcs: Arcs | None = None
) -> Diagram:
    """Give a circle another radius, or say which parts of it are drawn."""
    changes = {"radius": radius, "arcs": arcs}
    given = {name: value for name, value in changes.items() if value is not None}
    return _draw(diagram, revised(find(diagram.circles, circle, "circle"), **given))


@operation
def add_shade(diagram: Diagram, x: float, y: float) -> Diagram:
    """Say that the face of the figure around a position is shaded."""
    check_inside(diagram, x, y)
    return put(diagram, Shade(id=new_id(diagram, "f"), x=x, y=y, **BY_PERSON))


@operation
def move(diagram: Diagram, element: str, dx: float, dy: float) -> Diagram:
    """Shift any element. Lines and their end points move together, and a circle with its centre.

    A point moved onto another becomes one with it.
    """
    match find(diagram.elements, element):
        case Point() as point:
            to = (point.x + dx, point.y + dy)
            under = _other_point(diagram, to, than=element)
            diagram = _place(diagram, revised(point, x=to[0], y=to[1]))
            return merged(diagram, element, into=under) if under else diagram
        case Line() as line:
            return _move_line(diagram, line, dx, dy)
        case Circle() as circle:
            if centre := diagram.centre_of(circle):
                diagram = move(diagram, centre, dx, dy)
            return _draw(diagram, revised(circle, x=circle.x + dx, y=circle.y + dy))
        case Shade() as shade:
            check_inside(diagram, shade.x + dx, shade.y + dy)
            return put(diagram, revised(shade, x=shade.x + dx, y=shade.y + dy))
        case Symbol(box=(left, top, right, bottom)):
            box = (left + dx, top + dy, right + dx, bottom + dy)
            return change_symbol(diagram, element, box=box)
    raise InputError("This symbol has no box to move.")


def _other_point(diagram: Diagram, position: XY, than: str = "") -> str | None:
    here = (p for p, xy in diagram.positions.items() if p != than and math.dist(xy, position) < 1)
    return next(here, None)


def _place(diagram: Diagram, point: Point) -> Diagram:
    """Put a point where it says, taking along the lines that end at it."""
    position = (point.x, point.y)
    check_inside(diagram, *position)
    ending = {i.shape for i in diagram.incidences if i.point == point.id and i.kind == "endpoint"}
    for line in [line for line in diagram.lines if line.id in ending]:
        was = diagram.positions[point.id]
        end = "start" if math.dist(was, line.start) < math.dist(was, line.end) else "end"
        moved = revised(line, **{end: position})
        if math.dist(moved.start, moved.end) < 1:
            raise InputError("A line needs two different ends.")
        diagram = put(diagram, moved)
    return reattach(put(diagram, point), [point], [*diagram.lines, *diagram.circles])


def _move_line(diagram: Diagram, line: Line, dx: float, dy: float) -> Diagram:
    ends = [i.point for i in diagram.incidences if i.shape == line.id and i.kind == "endpoint"]
    for point in ends:
        diagram = move(diagram, point, dx, dy)
    start, end = ((x + dx, y + dy) for x, y in (line.start, line.end))
    check_inside(diagram, *start)
    check_inside(diagram, *end)
    moved = revised(line, start=start, end=end)
    return reattach(put(diagram, moved), diagram.points, [moved])


def _lay(diagram: Diagram, line: Line) -> Diagram:
    """Put a line down as a maximal one that ends in points."""
    if math.dist(line.start, line.end) <= 2 * reach(diagram):
        raise InputError("A line needs two different ends.")
    for other in diagram.lines:
        if other.id != line.id and (ends := _union(line, other, reach(diagram))):
            line = revised(line, start=ends[0], end=ends[1])
            diagram = merged(put(diagram, line), other.id, into=line.id)
    for end in ("start", "end"):
        if point := point_at(diagram, getattr(line, end)):
            line = revised(line, **{end: (point.x, point.y)})
        else:
            diagram = add_point(diagram, *getattr(line, end))
    return reattach(put(diagram, line), diagram.points, [line])


def _union(one: Line, other: Line, within: float) -> tuple[XY, XY] | None:
    """The ends of the one stroke that two lines make, if they are in line and meet."""
    ends = (one.start, one.end, other.start, other.end)
    start, end = max(combinations(ends, 2), key=lambda pair: math.dist(*pair))
    lengths = math.dist(one.start, one.end) + math.dist(other.start, other.end)
    in_line = all(along(position, start, end)[1] <= within for position in ends)
    return (start, end) if in_line and math.dist(start, end) <= lengths + within else None


def _draw(diagram: Diagram, circle: Circle) -> Diagram:
    if circle.radius <= reach(diagram):
        raise InputError("That circle is too small to see.")
    if any(not 0 < sweep <= 360 for _, sweep in circle.arcs):
        raise InputError("An arc sweeps between 0 and 360 degrees.")
    return reattach(put(diagram, circle), diagram.points, [circle])
