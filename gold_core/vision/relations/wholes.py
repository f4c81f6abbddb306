"""Lengths that the heads tie to a part of a line, where the whole is meant."""

import re

from gold_core.diagram import Candidate, Diagram, Link, Symbol, Target, printed_names

_RADIUS = re.compile(r"[rR]=")
_CENTRED = 0.05  # of a line's length
_CONFIDENCE = 0.9


def with_whole_lengths(diagram: Diagram) -> Diagram:
    """The diagram with each such label linked to the whole."""
    led = {leader.symbol for leader in diagram.leaders}
    for symbol, link in diagram.readings():
        if symbol.role != "len" or link.target.kind != "segment" or symbol.id in led:
            continue
        runs = map(diagram.points_on, diagram.lines)
        run = next((run for run in runs if {*link.target.points} < {*run}), None)
        if not run:
            continue
        if _RADIUS.match(symbol.text):
            ends = _radius_along(diagram, run, link)
        else:
            ends = (run[0], run[-1]) if _is_between_contacts(diagram, run, symbol, link) else None
        if ends:
            diagram = with_length_moved(diagram, link, ends, _CONFIDENCE)
    return diagram


def with_length_moved(
    diagram: Diagram, link: Link, ends: tuple[str, str], confidence: float
) -> Diagram:
    """The diagram with a length on another segment. Its old targets stay as candidates."""
    target = Target(kind="segment", points=ends)
    rivals = (c for c in link.candidates if set(c.target.points) != set(ends))
    candidates = (
        Candidate(target=target, role="len", confidence=confidence),
        *(c.model_copy(update={"confidence": c.confidence * (1 - confidence)}) for c in rivals),
    )
    moved = Link(symbol=link.symbol, target=target, confidence=confidence, candidates=candidates)
    return diagram.replace(links=[moved if other is link else other for other in diagram.links])


def _radius_along(diagram: Diagram, run: list[str], link: Link) -> tuple[str, str] | None:
    """`R=9` beside the outer part of a ring's radius is of all that radius."""
    low, high = sorted(map(run.index, link.target.points))
    for circle in diagram.circles:
        centre = diagram.centre_of(circle)
        if centre and centre in run and not low <= run.index(centre) <= high:
            far = run[high if run.index(centre) < low else low]
            if far in diagram.points_on(circle):
                return centre, far
    return None


def _is_between_contacts(diagram: Diagram, run: list[str], label: Symbol, link: Link) -> bool:
    """Whether a side's only label is at its middle, where nothing but touching circles part it."""
    inner, names = set(run[1:-1]), printed_names(diagram)
    lines = {line.id for line in diagram.lines}
    is_bare = all(
        point not in names
        and sum(i.point == point and i.shape in lines for i in diagram.incidences) == 1
        and any(i.point == point and i.kind == "oncircle" for i in diagram.incidences)
        for point in inner
    )
    is_alone = not any(
        other is not link and other.target.kind == "segment" and {*other.target.points} <= {*run}
        for other in diagram.links
    )
    start, end = (complex(*diagram.positions[point]) for point in (run[0], run[-1]))
    along = ((label.middle - start) / (end - start)).real
    is_a_chord = any({*link.target.points} <= {*diagram.points_on(c)} for c in diagram.circles)
    return is_bare and is_alone and not is_a_chord and abs(along - 0.5) < _CENTRED
