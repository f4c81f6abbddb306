"""Telling a solid from a plane figure. Plane theorems say false things of a solid's drawing."""

import re
from collections import defaultdict
from itertools import combinations

from gold_core.diagram import Diagram
from gold_core.diagram.pruning import without
from gold_core.problem.vectors import cross

_SOLID_WORDS = re.compile(
    r"""\b(?:
        (?:prism|pyramid|cylinder|cone|(?:hemi)?sphere|cuboid|frustum|parallelepiped|volume)s?
      | cubes?(?!\ (?:root|of\b)) | [a-z]+hedr(?:on|a|al)
      | solids?(?![ -](?:lines?|segments?|arcs?|curves?|dots?|parts?))
      | (?:surface|lateral)\ (?:area|edge|face|surface)s? | slant\ height | generatrix
      | (?:space|body)\ diagonals? | (?:three|3)[ -]dimensional | skew\ lines
      | (?:rectangular|cubic|closed|open)\ (?:[a-z]+\ )?(?:box|block|tank)
      | (?:cylindr|con|spher)ical(?!.*cross.section)
      | (?-i:(?:plane|face)\ [A-Z]{3,4}) | (?-i:[A-Z]{3,4}-(?:[A-Z](?:'|\d)){3,4})
    )(?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
_PLANE_NOTE = re.compile(r"\b(?:this|it) is a plane figure\b\.?", re.IGNORECASE)
# Plane figures that are drawn as a box or a hidden corner would be.
_PLANE_WORDS = re.compile(
    r"▱|\b(?:regular|\w+gon|parallelogram|rhombus|similar|homothetic|ruler|translat\w+)\b",
    re.IGNORECASE,
)
# Circles and arcs may be drawn as a round solid is, and then the question names something flat.
_FLAT_WORDS = re.compile(
    r"\b(?:(?:semi)?circles?|sectors?|shaded|fan|triangles?|rectangles?|trapez\w+|perimeter|ladder"
    r"|square(?! (?:units?|[a-z]*met(?:er|re)s?|inch|feet|foot|yard|[cdmk]?m\b)))\b",
    re.IGNORECASE,
)
_VESSEL_WORDS = re.compile(
    r"\b(?:tanks?|box(?:es)?|containers?|capacity|lit(?:re|er)s?|aquariums?|cartons?|sheds?|tents?"
    r"|pools?|water|[a-z]+lit(?:re|er)s)\b",
    re.IGNORECASE,
)
_SAME = 0.06  # how far two edges of a prism may differ, as a share of their length

Edge = tuple[str, str]


def why_solid(diagram: Diagram | None, question: str) -> str:
    """What shows a problem to be about a solid, or nothing if it is plane."""
    if _PLANE_NOTE.search(question):
        return ""
    if word := _SOLID_WORDS.search(question):
        return f"The question speaks of a solid (“{word[0]}”), so plane theorems were not used."
    if diagram is None:
        return ""
    is_declared = any(solid.origin == "person" for solid in diagram.solids)
    if _PLANE_WORDS.search(question) and not is_declared:
        return ""
    is_round = diagram.shows_solid and (is_declared or not _FLAT_WORDS.search(question))
    is_vessel = diagram.dimensions and _VESSEL_WORDS.search(question)
    if is_round or is_vessel or _has_hidden_corner(diagram) or _has_prism(diagram):
        return (
            "The figure is drawn like a solid, so plane theorems were not used. "
            "If it is flat, add “This is a plane figure.” to the question."
        )
    return ""


def names_a_solid(question: str) -> bool:
    """Whether a question has a word that is said of solids."""
    return bool(_SOLID_WORDS.search(question))


def names_a_flat_shape(question: str) -> bool:
    """Whether a question has a word that is said of plane figures."""
    return bool(_FLAT_WORDS.search(question) or _PLANE_WORDS.search(question))


def flat_part(diagram: Diagram) -> Diagram:
    """A diagram without the labels that measure only a solid which stands beside its figure."""
    solids = {s.id for s in diagram.solids if s.confidence > 0.9 and not s.strays}
    theirs = {one.symbol for one in diagram.dimensions if one.solid in solids}
    theirs -= {link.symbol for link in diagram.links}
    return without(diagram, theirs) if theirs else diagram


def _edges(diagram: Diagram) -> dict[Edge, bool]:
    """Each whole line by its ends, both ways round, and whether it is dashed."""
    edges = {}
    for line in diagram.lines:
        if len(points := diagram.points_on(line)) > 1:
            edges[points[0], points[-1]] = edges[points[-1], points[0]] = line.dashed
    return edges


def _has_hidden_corner(diagram: Diagram) -> bool:
    """Whether three dashed edges, each from a visible corner, meet where nothing else is drawn."""
    edges = _edges(diagram)
    dashed = {line.id for line in diagram.lines if line.dashed}
    visible = {i.point for i in diagram.incidences if i.shape not in dashed}
    corners = {start for (start, _), is_dashed in edges.items() if not is_dashed}
    hidden = [start for start, end in edges if start not in visible and end in corners]
    return any(hidden.count(point) >= 3 for point in set(hidden))


def _has_prism(diagram: Diagram) -> bool:
    """Whether two parallelograms share an edge and bend at it, as a prism's sides do."""
    at = {point: complex(*position) for point, position in diagram.positions.items()}
    edges = _edges(diagram)
    ends = defaultdict(list)
    for start, end in edges:
        ends[start].append(end)

    def is_shifted(one: Edge, other: Edge) -> bool:
        along, beside = (at[end] - at[start] for start, end in (one, other))
        return abs(along - beside) <= _SAME * abs(along)

    for start, end in edges:
        sides = [
            at[near] - at[start]
            for near in ends[start]
            for far in ends[near]
            if near != end and (end, far) in edges and is_shifted((start, end), (near, far))
        ]
        if any(_is_bent(one, other) for one, other in combinations(sides, 2)):
            return True
    return False


def _is_bent(one: complex, other: complex) -> bool:
    return abs(cross(one, other)) > 0.2 * abs(one) * abs(other)
