"""Reading a passage about a figure on a grid, on axes or with north lines."""

import re
from dataclasses import replace

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.diagram.doubts import GRID, LIKELY
from gold_core.diagram.pruning import without
from gold_core.problem.record import Problem
from gold_core.reading.coordinates import question as coordinates
from gold_core.reading.dimensions import why_solid
from gold_core.reading.grids.bearings import Charted, north_lines
from gold_core.reading.grids.framework import in_the_plane
from gold_core.reading.grids.key import scale_key
from gold_core.reading.grids.nodes import nodes_of
from gold_core.reading.grids.outline import lone_polygon, without_axes
from gold_core.reading.grids.plotting import Plotted
from gold_core.reading.grids.remarks import Remarks, remarks_in
from gold_core.text.question import Passage

_UNIT_SQUARES = "A square of the grid is taken to have a side of 1."
_MOST_NODES = 24
_A_SIZE = re.compile(
    r"(?:=|\b(?:is|are|of|length|radius|side)) *√? ?[\d.]*\d"
    r"(?![\d.]* *(?:°|degrees|units? (?:up|down|to|left|right)))"
)
_LIKE_A_KEY = re.compile(r"(?:.*=)?[\d.,]*\d ?[a-z]*²?")
_SHADED = re.compile(
    r"\b(?:shaded|colou?red)\b(?= +(?:shape|figure|region|polygon|triangle|quadrilateral))"
)


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage states about what a picture's grid, axes or compass fix."""
    if diagram is None:
        return None
    least = 1 if re.search(r"bearing|north|east|south|west", passage.text, re.IGNORECASE) else 2
    is_charted = len(north_lines(diagram)) >= least and not re.search(r"N(?![a-z])", passage.text)
    charted = coordinates.read_with(Charted(diagram), passage, budget) if is_charted else None
    return charted or _on_nodes(diagram, passage, budget)


def _on_nodes(diagram: Diagram, passage: Passage, budget: Budget) -> Problem | None:
    nodes, remarks = nodes_of(diagram), remarks_in(passage)
    if not nodes or not remarks or why_solid(None, remarks.passage.text):
        return None
    if why_solid(diagram, remarks.passage.text) and not lone_polygon(diagram):
        return None
    if remarks.side and diagram.grid and diagram.grid.scale not in (None, (1, 1)):
        return None  # a square and a unit of the axes differ, and the words may mean either
    diagram, remarks, trust = _with_key(diagram, remarks)
    nodes = {point: n._replace(confidence=min(n.confidence, trust)) for point, n in nodes.items()}
    words = remarks.passage
    figure = without_axes(diagram, keeps_faces=bool(re.search("shad|colou?r", words.text)))
    is_labelled = any(GRID not in node.elements for node in nodes.values())
    has_axes = is_labelled or bool(diagram.grid and diagram.grid.scale)
    has_measures = any(symbol.role in ("len", "degree", "area") for symbol in diagram.symbols)
    is_sized = has_measures or bool(_A_SIZE.search(words.text))
    # Squared paper is often only what a figure with measures of its own was drawn on.
    is_meant = remarks.speaks_of_grid or is_labelled or not is_sized
    side = remarks.side or (1.0 if has_axes or not is_sized else None)
    problem = None
    if side and not has_measures and (is_meant or coordinates.is_of_this_kind(words)):
        plotted = Plotted(figure, nodes, remarks, has_axes)
        problem = coordinates.read_with(plotted, _of_the_polygon(words, figure), budget)
    if not problem and is_meant and len(nodes) <= _MOST_NODES:
        problem = in_the_plane(figure, nodes, remarks._replace(side=side), budget)
    if problem and side and not has_axes and not remarks.side:
        return replace(problem, assumptions=(*problem.assumptions, _UNIT_SQUARES))
    return problem


def _with_key(diagram: Diagram, remarks: Remarks) -> tuple[Diagram, Remarks, float]:
    """The diagram less its key, the remarks with the key's scale, and how sure the scale is."""
    if key := scale_key(diagram):
        keyed = remarks._replace(side=key.side, unit=key.unit, speaks_of_grid=True)
        return without(diagram, key.labels), remarks if remarks.side else keyed, key.confidence
    loose = [s.text for s in diagram.symbols if s.role == "other"]
    is_bare = diagram.grid is not None and not diagram.grid.scale and not remarks.side
    may_be_a_key = is_bare and any(_LIKE_A_KEY.fullmatch(text) for text in loose)
    return diagram, remarks, LIKELY if may_be_a_key else 1


def _of_the_polygon(passage: Passage, figure: Diagram) -> Passage:
    """Where one polygon is all that is drawn, and it is filled, `shaded` says nothing more."""
    if not lone_polygon(figure) or [shade.confidence >= 0.5 for shade in figure.shades] != [True]:
        return passage
    return replace(passage, text=_SHADED.sub(lambda found: " " * len(found[0]), passage.text))
