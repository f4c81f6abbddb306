"""The points along each line, which tell when two spellings mean one angle."""

from gold_core.diagram.record import Diagram, Target


class Runs(dict[str, list[str]]):
    """The ids of each line's points in order, by the line's id."""

    def __init__(self, diagram: Diagram) -> None:
        super().__init__((line.id, diagram.points_on(line)) for line in diagram.lines)

    def through(self, *points: str) -> str | None:
        """The id of the line through these points, if one is drawn."""
        return next((line for line, run in self.items() if set(points) <= set(run)), None)

    def widest(self, angle: Target) -> tuple[str, ...]:
        """An angle spelt by the far ends of its arms: the same, whichever points spelt it."""
        first, vertex, last = angle.points
        ends = self._farthest(vertex, first), vertex, self._farthest(vertex, last)
        return min(ends, ends[::-1])

    def _farthest(self, vertex: str, point: str) -> str:
        """The last point on the ray from `vertex` through `point`."""
        line = self.through(vertex, point)
        if line is None:
            return point
        run = self[line]
        return run[-1] if run.index(point) > run.index(vertex) else run[0]
