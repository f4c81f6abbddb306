"""A plain solid from its views: a front, a side and a plan, or two of them."""

import re
from typing import NamedTuple

from gold_core.diagram.solids import SolidKind
from gold_core.reading.implied.flat import Flat, Implied, Span

_NAMED = {"front": "front|main", "side": "side|left|right|end", "top": "top|plan"}
_UNEVEN = 1.25  # between two views' drawings of one extent
_AXES = {"front": "xz", "side": "yz", "top": "xy"}
_ROUND = {"x": "diameter", "y": "diameter", "z": "height"}
_BOX = {"x": "length", "y": "width", "z": "height"}
# By the shapes of the plan and of the elevations.
_SOLIDS: dict[tuple[str, str], tuple[SolidKind, dict[str, str]]] = {
    ("rectangle", "rectangle"): ("cuboid", _BOX),
    ("circle", "rectangle"): ("cylinder", _ROUND),
    ("circle", "triangle"): ("cone", _ROUND),
}
_NAMES_A_BOX = re.compile(r"\b(?:cuboid|cube|box|rectangular (?:prism|solid|block))\b")
_ORDER = "The views were taken to stand in the order in which the question names them."


class _View(NamedTuple):
    """One outline, by the box round it."""

    shape: str
    low: complex
    high: complex

    @property
    def size(self) -> complex:
        return self.high - self.low


def viewed(flat: Flat, words: str, question: str) -> Implied | None:
    """The solid whose views the figure's separate outlines are. `words` name those views."""
    views = _outlines(flat)
    if not views or not (roles := _arranged(views) or _as_named(views, words)):
        return None
    elevations = {view.shape for role, view in roles.items() if role != "top"}
    plan = roles["top"].shape if "top" in roles else "rectangle" * bool(len(roles) == 2)
    if len(elevations) != 1 or (plan, shape := elevations.pop()) not in _SOLIDS:
        return None
    kind, names = _SOLIDS[plan, shape]
    spans, drawn = list[Span](), dict[str, list[float]]()
    for role, view in roles.items():
        for axis, way, size in zip(
            _AXES[role], (1, 1j), (view.size.real, view.size.imag), strict=True
        ):
            drawn.setdefault(names[axis], []).append(size)
            spans += [
                Span(names[axis], at, at + way * size) for at in (view.low, view.high - way * size)
            ]
        spans += _inner_spans(view)
    if any(max(sizes) > _UNEVEN * min(sizes) for sizes in drawn.values()):
        return None
    if kind != "cuboid" or _arranged(views):
        return Implied(kind, spans)
    if len(views) == 2 and not _NAMES_A_BOX.search(question):
        return None  # a cylinder and many prisms have two such views
    return Implied(kind, spans, doubt=_ORDER * ("top" in roles))


def _outlines(flat: Flat) -> list[_View]:
    """Two or three plain outlines, if the figure has nothing else."""
    views = [
        _View("circle", centre - reach, centre + reach)
        for circle in flat.diagram.circles
        for centre, reach in [(complex(circle.x, circle.y), (1 + 1j) * circle.radius)]
    ]
    for face in flat.faces:
        xs, ys = sorted(at.real for at in face), sorted(at.imag for at in face)
        is_even = len(face) == 3 and abs(xs[0] + xs[2] - 2 * xs[1]) + ys[2] - ys[1] < 2 * flat.near
        shape = "triangle" if is_even else "rectangle" * (face in flat.rectangles)
        views.append(_View(shape, complex(xs[0], ys[0]), complex(xs[-1], ys[-1])))
    has_arcs = any(circle.arcs for circle in flat.diagram.circles)
    is_plain = not has_arcs and all(view.shape for view in views) and _are_apart(views, flat.near)
    return views if is_plain and len(views) in (2, 3) else []


def _are_apart(views: list[_View], near: float) -> bool:
    gaps = (
        max(max(z.real, z.imag) for z in (one.low - other.high, other.low - one.high))
        for n, one in enumerate(views)
        for other in views[:n]
    )
    return all(gap > near for gap in gaps)


def _arranged(views: list[_View]) -> dict[str, _View]:
    """Three views in their usual places: the side beside the front, and the plan in line."""
    for front in views if len(views) == 3 else ():
        others = [view for view in views if view is not front]
        side, top = sorted(others, key=lambda view: abs((view.low - front.low).imag))
        is_level = abs((side.low - front.low).imag) < front.size.imag / 4
        if is_level and abs((top.low - front.low).real) < front.size.real / 4:
            return {"front": front, "side": side, "top": top}
    return {}


def _as_named(views: list[_View], words: str) -> dict[str, _View]:
    """The views from left to right, or downwards, in the order of their names."""
    found = {role: re.search(rf"\b(?:{names})\b", words.lower()) for role, names in _NAMED.items()}
    roles = sorted((match.start(), role) for role, match in found.items() if match)
    if len(roles) != len(views):
        return {}
    views = sorted(views, key=lambda view: sum(((view.low + view.high).real, view.high.imag)))
    return {role: view for (_, role), view in zip(roles, views, strict=True)}


def _inner_spans(view: _View) -> list[Span]:
    """A circle's radius, or a triangle's sloping sides."""
    centre, half = (view.low + view.high) / 2, view.size / 2
    if view.shape == "circle":
        return [Span("radius", centre, centre + way * half.real) for way in (1, -1, 1j, -1j)]
    if view.shape == "triangle":
        apex = centre - 1j * half.imag
        return [Span("slant height", apex, view.high - shift) for shift in (0, view.size.real)]
    return []
