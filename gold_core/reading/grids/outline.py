"""A figure apart from its axes."""

from collections import Counter

from gold_core.diagram import Diagram, Grid, Line

_ON_AN_AXIS = 0.2  # steps


def without_axes(diagram: Diagram, keeps_faces: bool) -> Diagram:
    """The diagram with its axes only where they close a shape, or with `keeps_faces` cross one."""
    grid = diagram.grid
    if not grid or not grid.scale:
        return diagram
    axes = [line for line in diagram.lines if _is_an_axis(line, grid)]
    own = [line for line in diagram.lines if line not in axes]
    ends = Counter(run[n] for line in own if (run := diagram.points_on(line)) for n in (0, -1))
    ends.update(p for circle in diagram.circles if circle.arcs for p in diagram.points_on(circle))
    on_axes = Counter(point for axis in axes for point in diagram.points_on(axis))
    on_figure = {p for line in own for p in diagram.points_on(line)}
    on_figure |= {p for circle in diagram.circles for p in diagram.points_on(circle)}
    runs = {}
    for axis in axes:
        run = diagram.points_on(axis)
        crossed = on_figure.intersection(run) if keeps_faces else set()
        held = crossed if len(crossed) > 1 else {point for point in run if ends[point] == 1}
        if len(held) == 1:  # the shape is closed at the origin
            held |= {point for point in run if on_axes[point] > 1}
        places = sorted(map(run.index, held))
        runs[axis.id] = run[places[0] : places[-1] + 1] if places[1:] else []
    at = diagram.positions
    kept = [
        line.model_copy(update={"start": at[run[0]], "end": at[run[-1]]})
        for line in axes
        if (run := runs[line.id])
    ]
    incidences = [i for i in diagram.incidences if i.point in runs.get(i.shape, [i.point])]
    shapes = Counter(incidence.point for incidence in incidences)
    used = {point for link in diagram.links for point in link.target.points} | set(ends)
    used |= {diagram.centre_of(circle) or "" for circle in diagram.circles}
    gone = {point for point in on_axes.keys() - used if shapes[point] < 2}
    return diagram.replace(
        points=[point for point in diagram.points if point.id not in gone],
        lines=[*own, *kept],
        incidences=[incidence for incidence in incidences if incidence.point not in gone],
        links=[
            link.model_copy(update={"candidates": ()})
            for link in diagram.links
            if link.target.shape not in runs
        ],
    )


def _is_an_axis(line: Line, grid: Grid) -> bool:
    (x, y), (far_x, far_y) = grid.steps_to(line.start), grid.steps_to(line.end)
    return min(max(abs(x), abs(far_x)), max(abs(y), abs(far_y))) < _ON_AN_AXIS


def lone_polygon(diagram: Diagram) -> list[str]:
    """The corners, in order, of a figure that is one polygon and nothing else."""
    sides = [(run[0], run[-1]) for line in diagram.lines if (run := diagram.points_on(line))]
    counts = Counter(point for side in sides for point in side)
    if diagram.circles or len(sides) < 3 or set(counts.values()) != {2}:
        return []
    corners = list(sides.pop())
    while onward := next((side for side in sides if corners[-1] in side), None):
        sides.remove(onward)
        corners.append(onward[onward[0] == corners[-1]])
    return [] if sides else corners[:-1]
