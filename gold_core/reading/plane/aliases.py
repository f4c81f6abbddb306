"""Finding the points that a question names but whose labels the figure lacks."""

from collections.abc import Set

from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import namings, polygons
from gold_core.reading.plane.state import Reading


def find_aliases(drawn: Figure, problem: Reading) -> dict[str, str]:
    """For each name that the question adds to a figure, the drawn point that alone fits it.

    `problem` is the question as read against the figure. The result is from old name to new.
    """
    missing = sorted(problem.figure.unplaced - problem.figure.unlabelled)
    aliases = {name.lower(): name for name in missing if name.lower() in drawn.at}
    unused = drawn.at.keys() - drawn.unlabelled - drawn.reserved if drawn.is_seen else set()
    aliases |= {f"{name}'": name for name in missing if f"{name}'" in unused}
    for name in missing:
        if name not in aliases.values():
            fits = _fits(drawn, problem, name, drawn.unlabelled) - aliases.keys()
            if not fits and _ties(drawn, problem, name) > 1:  # its label may have been misread
                fits = _fits(drawn, problem, name, unused) - aliases.keys()
            if len(fits) == 1:
                aliases[fits.pop()] = name
    for part in problem.mentioned:
        if part.kind == "polygon" and set(part.names) & set(missing) - set(aliases.values()):
            aliases = _polygon_aliases(drawn, problem, part.names) | aliases
    is_one_to_one = len(set(aliases.values())) == len(aliases)
    return aliases if is_one_to_one else {}


def _ties(drawn: Figure, problem: Reading, name: str) -> int:
    """On how many lines and circles of the drawing the question puts a point. A centre has two."""
    figure = problem.figure
    lines = [line for line in figure.lines if name in line and drawn.at.keys() & line]
    circles = [circle for circle in figure.circles_through(name) if circle.name in drawn.circles]
    return len(lines) + len(circles) + 2 * (name in figure.circles)


def _fits(drawn: Figure, problem: Reading, name: str, among: Set[str]) -> set[str]:
    """The points that lie as the question says that a named point does."""
    figure = problem.figure
    if name in figure.circles:
        return {circle.centre for circle in drawn.circles.values()}.intersection(among)
    lines = [[p for p in line if p in drawn.at] for line in figure.lines if name in line]
    circles = [
        circle.name for circle in figure.circles_through(name) if circle.name in drawn.circles
    ]
    if not any(lines) and not circles:
        return set()
    return {
        point
        for point in among
        if all(set(line) <= set(drawn.line_through(point, line[0])) for line in lines if line)
        and all(point in drawn.circles[circle].rim for circle in circles)
        and not _is_defined_elsewhere(problem, name, point)
    }


def _is_defined_elsewhere(problem: Reading, name: str, point: str) -> bool:
    """Whether the question makes a name the midpoint of a segment, and the point is far from it."""
    figure = problem.figure
    return any(
        fact.parts[0] == (name,)
        and figure.distance(name, point) > figure.distance(*fact.parts[1]) / 8
        for fact in problem.relations("midpoint")
    )


def _polygon_aliases(drawn: Figure, problem: Reading, names: Names) -> dict[str, str]:
    """The one way to letter a drawn polygon so that it agrees with the labels that it has."""
    options = [
        naming
        for polygon in polygons(drawn, len(names))
        for naming in namings(polygon)
        if all(
            old == new or (old in drawn.unlabelled and new not in drawn.at)
            for old, new in zip(naming, names, strict=True)
        )
    ]
    if len(options) != 1:
        return {}
    return {old: new for old, new in zip(options[0], names, strict=True) if old != new}
