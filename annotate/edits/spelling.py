"""Targets as a person types them: `A`, `AB`, `∠ABC`, `arc AB`, `major arc AB`, `region ABCD`."""

import re

from annotate.edits.contact import bearing
from gold_core.diagram.naming import all_names
from gold_core.diagram.record import Diagram, Symbol, Target, TargetKind
from gold_core.errors import InputError

_WORD = re.compile(r"(?:(major arc|minor arc|arc|angle|region|line|circle|point)\s+|([∠<]))?", re.I)
_BY_COUNT: dict[int, TargetKind] = {1: "point", 2: "segment", 3: "angle"}


def read_target(diagram: Diagram, symbol: Symbol, text: str, question: str = "") -> Target:
    """What `text` names, for this symbol. Unlabelled points have the names they have with
    `question`."""
    _, word, sign, rest = (part or "" for part in _WORD.split(text.strip(), maxsplit=1))
    word = "angle" if sign else word.lower()
    names = all_names(diagram, question)
    for kind, shapes in (("line", diagram.lines), ("circle", diagram.circles)):
        for shape in shapes:
            if names[shape.id] == rest and word in ("", kind):
                return Target.model_validate({"kind": kind, "shape": shape.id})
    points = _points(rest, {names[point]: point for point in diagram.positions})
    if word.endswith("arc"):
        return _arc(diagram, points, major=word == "major arc")
    if word == "circle":
        return _circle(diagram, points)
    if len(points) == 2 and "line" in symbol.target_kinds:
        return _line(diagram, points)
    if word == "angle" and len(points) != 3:
        raise InputError("An angle is named by three points, with its vertex in the middle.")
    if word == "region" or (len(points) > 2 and symbol.role == "area"):
        return Target(kind="region", points=points)
    return Target(kind=_BY_COUNT.get(len(points), "region"), points=points)


def _points(text: str, ids: dict[str, str]) -> tuple[str, ...]:
    longest_first = sorted(ids, key=len, reverse=True)
    found = re.findall("|".join([*map(re.escape, longest_first), r"[^\s,]"]), text)
    for name in found:
        if name not in ids and name.upper() not in ids:
            raise InputError(f"No point is named {name}.")
    if not found:
        raise InputError("Name a target, such as AB or ∠ABC.")
    return tuple(ids.get(name) or ids[name.upper()] for name in found)


def _line(diagram: Diagram, points: tuple[str, ...]) -> Target:
    for line in diagram.lines:
        if set(points) <= set(diagram.points_on(line)):
            return Target(kind="line", shape=line.id)
    raise InputError("No line passes through both of those points.")


def _circle(diagram: Diagram, points: tuple[str, ...]) -> Target:
    for circle in diagram.circles:
        if points == (diagram.centre_of(circle),):
            return Target(kind="circle", shape=circle.id)
    raise InputError("No circle has that centre.")


def _arc(diagram: Diagram, points: tuple[str, ...], major: bool) -> Target:
    circle = next((c for c in diagram.circles if set(points) <= set(diagram.points_on(c))), None)
    if circle is None or len(points) not in (2, 3):
        raise InputError("An arc is named by two or three points of one circle.")
    turns = [bearing((circle.x, circle.y), diagram.positions[point]) for point in points]
    sweep = (turns[-1] - turns[0]) % 360
    clockwise = (turns[1] - turns[0]) % 360 < sweep if len(points) == 3 else (sweep > 180) == major
    ends = (points[0], points[-1])
    return Target(kind="arc", points=ends if clockwise else ends[::-1], shape=circle.id)
