"""Ways from one point to another along what is drawn: `route ②`, `the shortest path`."""

from collections.abc import Iterator
from itertools import islice

from gold_core.algebra.expressions import Expr, add, apply
from gold_core.problem.boundaries import length_of
from gold_core.problem.faces import Edge, edges_of, spot_on
from gold_core.problem.facts import length
from gold_core.problem.figure import Figure, Names
from gold_core.text.grammar import NotUnderstood

_MOST_WAYS = 60
_FEW = 4  # ways, among which the shortest can be picked by working all out
_SKEW = 8.0  # degrees
_TURNS = {"straight": (0,), "round": (1, -1), "clockwise": (1,), "anticlockwise": (-1,)}

Way = tuple[Edge, ...]


def shortest(figure: Figure, ends: Names) -> Expr:
    """A straight way is the shortest, and otherwise each must be measured."""
    ways = _ways(figure, ends)
    if any(_is_straight(figure, way) for way in ways):
        return length(*ends)
    if not 0 < len(ways) <= _FEW:
        raise NotUnderstood("the figure doesn't show which way is the shortest")
    return (
        apply("min", *(_length(figure, way) for way in ways))
        if ways[1:]
        else _length(figure, ways[0])
    )


def leg(figure: Figure, ends: Names, manners: set[str]) -> Expr:
    """The one way without a corner that is `straight`, `round`, `clockwise` or `anticlockwise`."""
    ways = [_legs(figure, way) for way in _ways(figure, ends, is_direct=True)]
    legs = [way[0] for way in ways if not way[1:]]
    for manner in manners if any(edge.circle for edge in legs) else manners & {"straight"}:
        legs = [edge for edge in legs if edge.turn in _TURNS[manner]]
    if len(legs) != 1:
        raise NotUnderstood("it doesn't say which way that is")
    return length_of(legs[0])


def past(figure: Figure, ends: Names, label: complex) -> Expr:
    """The way with the fewest turns among those that pass nearest to a label."""
    ways = _ways(figure, ends)
    edges = {min(edge, edge.reversed()) for way in ways for edge in way}
    near = min(sorted(edges), key=lambda edge: _gap(figure, edge, label), default=None)
    ways = [way for way in ways if near and (near in way or near.reversed() in way)]
    ways.sort(key=lambda way: len(_legs(figure, way)))
    if not ways or (ways[1:] and len(_legs(figure, ways[0])) == len(_legs(figure, ways[1]))):
        raise NotUnderstood("the figure doesn't show where that route runs")
    return _length(figure, ways[0])


def nearest(figure: Figure, label: complex) -> Edge:
    """The piece of a line or an arc that a label stands by."""
    if not (edges := sorted(edges_of(figure))):
        raise NotUnderstood
    return min(edges, key=lambda edge: _gap(figure, edge, label))


def beside(figure: Figure, label: complex, way: str, other: Names) -> Names:
    """The line that a label stands by, if it looks `parallel` or `perpendicular` to another."""
    edge = nearest(figure, label)
    if edge.circle or abs(figure.slant(edge[:2], other) - 90 * (way != "parallel")) > _SKEW:
        raise NotUnderstood("the figure doesn't show where that route runs")
    return edge[:2]


def _gap(figure: Figure, edge: Edge, label: complex) -> float:
    return min(abs(spot_on(figure, edge, n / 8) - label) for n in range(1, 8))


def _ways(figure: Figure, ends: Names, *, is_direct: bool = False) -> list[Way]:
    """A dashed line that stands alone just shows the distance, and is only a direct way."""
    if len(set(ends)) != 2 or not figure.at.keys() - figure.unlabelled >= set(ends):
        raise NotUnderstood("the figure doesn't show where that route starts and ends")
    dashed = [set(stroke.points) for stroke in figure.strokes if stroke.dashed]
    aside = dashed[0] if len(dashed) == 1 and dashed[0] >= set(ends) and not is_direct else set()
    edges = sorted(e for e in edges_of(figure) if e.circle or not aside >= set(e[:2]))
    if is_direct:  # only those on a line or a circle through both ends
        paths = [{*figure.line_through(*ends)}, *({*c.rim} for c in figure.circles_through(*ends))]
        edges = [edge for edge in edges if any(path >= {*edge[:2]} for path in paths)]

    def onward(way: Way, seen: Names) -> Iterator[Way]:
        if seen[-1] == ends[1]:
            yield way
            return
        for edge in edges:
            if edge.start == seen[-1] and edge.end not in seen:
                yield from onward((*way, edge), (*seen, edge.end))

    ways = list(islice(onward((), ends[:1]), _MOST_WAYS)) if len(edges) < _MOST_WAYS else []
    if len(ways) in (0, _MOST_WAYS):
        raise NotUnderstood("the figure doesn't show which ways there are")
    return ways


def _legs(figure: Figure, way: Way) -> list[Edge]:
    """A way's edges, with those that run straight on, or on along one arc, as one."""
    legs = [way[0]]
    for edge in way[1:]:
        last = legs[-1]
        if edge[2:] == last[2:] and (
            edge.circle or figure.between(last.start, edge.start, edge.end)
        ):
            legs[-1] = last._replace(end=edge.end)
        else:
            legs.append(edge)
    return legs


def _is_straight(figure: Figure, way: Way) -> bool:
    return [leg.circle for leg in _legs(figure, way)] == [""]


def _length(figure: Figure, way: Way) -> Expr:
    return add(*map(length_of, _legs(figure, way)))
