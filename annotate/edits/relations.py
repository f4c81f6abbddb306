"""Making, changing and removing sym2geo, geo2geo and sym2sym relations."""

import math

from annotate.edits.contact import SLACK, XY, along, contact, reach, reattach
from annotate.edits.operation import BY_PERSON, find, operation, put, revised
from annotate.edits.removal import unlinked
from annotate.edits.spelling import read_target
from gold_core.diagram.naming import printed_names
from gold_core.diagram.record import (
    TEXT_TARGETS,
    Circle,
    Diagram,
    Incidence,
    IncidenceKind,
    Leader,
    Line,
    Link,
    Role,
    Symbol,
    Target,
    TargetKind,
)
from gold_core.errors import InputError

_NOUNS = {
    "point": "A point's name",
    "line": "A line's name",
    "len": "A length",
    "angle": "An angle's number",
    "degree": "A measure in degrees",
    "area": "An area",
}
_PLACES: dict[TargetKind, str] = {
    "point": "a single point",
    "line": "a whole line",
    "circle": "a circle",
    "segment": "a segment",
    "angle": "an angle",
    "arc": "an arc",
    "region": "a region",
}
_MEASURES: dict[TargetKind, Role] = {"segment": "len", "angle": "degree", "arc": "degree"}


@operation
def link(diagram: Diagram, symbol: str, target: Target, role: Role | None = None) -> Diagram:
    """Link a symbol to a target, in place of its old one.

    Without `role`, a number becomes the measure that the target takes. A point's new name displaces
    its old one, which is left unlinked.
    """
    found = find(diagram.symbols, symbol, "symbol")
    if found.kind == "text":
        found = revised(found, role=role or _role_for(found, target))
    _check_fits(diagram, found, target)
    others = [old for old in diagram.links if old.symbol != symbol]
    if found.role in ("point", "line"):
        names = {s.id for s in diagram.symbols if s.role == found.role}
        displaced = [old.symbol for old in others if old.target == target and old.symbol in names]
        diagram = unlinked(diagram, displaced)
        others = [old for old in others if old.symbol not in displaced]
        check_name_is_free(diagram.replace(links=others), found.text, target.elements[0])
    candidates = next((old.candidates for old in diagram.links if old.symbol == symbol), ())
    new = Link(symbol=symbol, target=target, candidates=candidates, **BY_PERSON)
    return put(diagram, revised(found), links=[*others, new])


@operation
def link_by_name(diagram: Diagram, symbol: str, name: str, question: str = "") -> Diagram:
    """Link a symbol to a target as typed: `AB`, `∠ABC`, `arc AB`. No name removes the link."""
    if not name.strip():
        return unlink(diagram, symbol)
    target = read_target(diagram, find(diagram.symbols, symbol, "symbol"), name, question)
    return link(diagram, symbol, target)


@operation
def unlink(diagram: Diagram, symbol: str) -> Diagram:
    """Remove a symbol's link."""
    return unlinked(put(diagram, revised(find(diagram.symbols, symbol, "symbol"))), [symbol])


@operation
def relate(diagram: Diagram, point: str, shape: str, kind: IncidenceKind | None) -> Diagram:
    """Say how a point lies on a line or circle, or with None that it doesn't.

    A line grows to a point beyond its end, and is cut back to a new endpoint.
    """
    find(diagram.points, point, "point")
    shapes: list[Line | Circle] = [*diagram.lines, *diagram.circles]
    found = find(shapes, shape, "line or circle")
    if kind and isinstance(found, Line) != (kind in ("endpoint", "online")):
        raise InputError("A point ends or lies on a line, and centres or lies on a circle.")
    if kind and isinstance(found, Line):
        diagram = _reach_to(diagram, found, diagram.positions[point], kind == "endpoint")
    elif kind and isinstance(found, Circle):
        whole, within = revised(found, arcs=()), max(SLACK * reach(diagram), found.radius / 5)
        if contact(diagram.positions[point], whole, within) != kind:
            place = "centre" if kind == "center" else "rim"
            raise InputError(f"That point is too far from the circle's {place}: move it first.")
    incidences = [
        i
        for i in diagram.incidences
        if not (i.shape == shape and (i.point == point or i.kind == kind == "center"))
    ]
    if kind:
        incidences.append(Incidence(point=point, shape=shape, kind=kind, **BY_PERSON))
    return diagram.replace(incidences=incidences)


@operation
def lead(diagram: Diagram, symbol: str, via: tuple[str, ...]) -> Diagram:
    """Tie a text to its arrow or arrowheads, or to none."""
    find(diagram.symbols, symbol, "symbol")
    if len(set(via)) < len(via) or len(via) > 2:
        raise InputError("A text is tied to one arrow, or to the two heads of a dimension line.")
    leaders = [leader for leader in diagram.leaders if leader.symbol != symbol]
    if via:
        leaders.append(Leader(symbol=symbol, via=via, **BY_PERSON))
    return diagram.replace(leaders=leaders)


@operation
def confirm(diagram: Diagram, element: str) -> Diagram:
    """Vouch for an element and its own relations as they are."""
    found = find(diagram.elements, element)
    return put(
        diagram,
        revised(found),
        incidences=[revised(i) if i.point == element else i for i in diagram.incidences],
        links=[revised(old) if old.symbol == element else old for old in diagram.links],
        leaders=[revised(old) if old.symbol == element else old for old in diagram.leaders],
        dimensions=[revised(old) if old.symbol == element else old for old in diagram.dimensions],
    )


def check_name_is_free(diagram: Diagram, name: str, element: str) -> None:
    """Refuse a name that the figure gives to another element of the same sort."""
    is_point = element in diagram.positions
    for other, taken in printed_names(diagram).items():
        if taken == name and other != element and (other in diagram.positions) == is_point:
            sort = "point" if is_point else "line or circle"
            raise InputError(f"Another {sort} is already named {name}.")


def _role_for(symbol: Symbol, target: Target) -> Role:
    if target.kind in symbol.target_kinds:
        return symbol.role
    if symbol.role == "other":
        fitting = (role for role, kinds in TEXT_TARGETS.items() if target.kind in kinds)
        return _MEASURES.get(target.kind) or next(fitting)
    if symbol.role in ("len", "degree", "angle") and "°" not in symbol.text:
        return _MEASURES.get(target.kind, symbol.role)
    return symbol.role


def _check_fits(diagram: Diagram, symbol: Symbol, target: Target) -> None:
    if not symbol.target_kinds:
        raise InputError("This symbol takes no link of its own: link the text that it belongs to.")
    if target.kind not in symbol.target_kinds:
        noun = _NOUNS[symbol.role] if symbol.kind == "text" else "This mark"
        allowed = " or ".join(_PLACES[kind] for kind in symbol.target_kinds)
        raise InputError(f"{noun} belongs on {allowed}, not on {_PLACES[target.kind]}.")
    if target.kind == "arc" and target.shape:
        rim = diagram.points_on(find(diagram.circles, target.shape, "circle"))
        if not set(target.points) <= set(rim):
            raise InputError("Both ends of an arc must lie on its circle.")


def _reach_to(diagram: Diagram, line: Line, position: XY, as_end: bool) -> Diagram:
    far, off = along(position, line.start, line.end)
    length = math.dist(line.start, line.end)
    if off > SLACK * reach(diagram):
        raise InputError("That point is too far from the line: move it first.")
    if 0 <= far <= length and not as_end:
        return diagram
    related = [find(diagram.points, point, "point") for point in diagram.points_on(line)]
    line = revised(line, **{"start" if far < length / 2 else "end": position})
    return reattach(put(diagram, line), related, [line])
