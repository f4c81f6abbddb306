"""The figure of a lettered question that came with none, as it was constructed."""

from collections.abc import Iterator, Sequence

from gold_core.algebra.expressions import Equation, Quantity, is_algebraic
from gold_core.diagram.record import (
    MAX_LABEL_LENGTH,
    Circle,
    Diagram,
    Incidence,
    Line,
    Link,
    Point,
    Symbol,
    Target,
)
from gold_core.problem.facts import Given, say
from gold_core.problem.figure import Figure

_SIZE, _MARGIN, _GAP, _TEXT = 320, 48, 16, 14  # pixels
Label = tuple[str, str, complex, Target]  # its text, role and middle, and what it speaks of


def drawing(figure: Figure, givens: Sequence[Given]) -> Diagram:
    """A figure with its points' names, and the lengths and angles that are given."""
    reach = [
        figure.at[circle.centre] + circle.radius * corner
        for circle in figure.circles.values()
        for corner in (1 + 1j, -1 - 1j)
    ]
    xs, ys = zip(*((z.real, z.imag) for z in (*figure.at.values(), *reach)), strict=True)
    scale = _SIZE / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1)
    origin = complex(min(xs), min(ys))
    figure = figure.moved(
        {name: (z - origin) * scale + _MARGIN * (1 + 1j) for name, z in figure.at.items()},
        {name: circle.radius * scale for name, circle in figure.circles.items()},
    )
    ids = {name: f"p{n}" for n, name in enumerate(figure.at)}
    at = {name: (z.real, z.imag) for name, z in figure.at.items()}
    labels = [*_names(figure, ids), *_measures(figure, givens, ids)]
    return Diagram(
        width=round((max(xs) - min(xs)) * scale) + 2 * _MARGIN,
        height=round((max(ys) - min(ys)) * scale) + 2 * _MARGIN,
        points=tuple(Point(id=ids[name], x=x, y=y) for name, (x, y) in at.items()),
        lines=tuple(
            Line(id=f"l{n}", start=at[line[0]], end=at[line[-1]])
            for n, line in enumerate(figure.lines)
        ),
        circles=tuple(
            Circle(id=f"c{n}", x=at[circle.centre][0], y=at[circle.centre][1], radius=circle.radius)
            for n, circle in enumerate(figure.circles.values())
        ),
        incidences=tuple(_incidences(figure, ids)),
        symbols=tuple(_symbol(f"s{n}", label) for n, label in enumerate(labels)),
        links=tuple(Link(symbol=f"s{n}", target=label[3]) for n, label in enumerate(labels)),
    )


def _incidences(figure: Figure, ids: dict[str, str]) -> Iterator[Incidence]:
    for n, line in enumerate(figure.lines):
        for point in line:
            is_inner = point in line[1:-1]
            yield Incidence(
                point=ids[point], shape=f"l{n}", kind="online" if is_inner else "endpoint"
            )
    for n, circle in enumerate(figure.circles.values()):
        yield Incidence(point=ids[circle.centre], shape=f"c{n}", kind="center")
        yield from (Incidence(point=ids[p], shape=f"c{n}", kind="oncircle") for p in circle.rim)


def _names(figure: Figure, ids: dict[str, str]) -> Iterator[Label]:
    middle, _ = figure.extent()
    for name, position in figure.at.items():
        beside = position + _GAP * _unit(position - middle)
        yield name, "point", beside, Target(kind="point", points=(ids[name],))


def _measures(figure: Figure, givens: Sequence[Given], ids: dict[str, str]) -> Iterator[Label]:
    middle, _ = figure.extent()
    stated = (given.fact for given in givens if isinstance(given.fact, Equation))
    for left, right in dict(fact for fact in stated if is_algebraic(fact.right)).items():
        if not isinstance(left, Quantity) or left.kind not in ("length", "angle"):
            continue
        text = say(Equation(left, right), figure).partition(" = ")[2][:MAX_LABEL_LENGTH]
        points, corners = tuple(ids[p] for p in left.names), [figure.at[p] for p in left.names]
        if left.kind == "length":
            halfway, across = sum(corners) / 2, 1j * _unit(corners[1] - corners[0])
            outward = across if ((halfway - middle) / across).real > 0 else -across
            yield text, "len", halfway + _GAP * outward, Target(kind="segment", points=points)
        else:
            inward = _unit(_unit(corners[0] - corners[1]) + _unit(corners[2] - corners[1]))
            yield (
                text,
                "degree",
                corners[1] + 3 * _GAP * inward,
                Target(kind="angle", points=points),
            )


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if abs(vector) > 1e-6 else -1j


def _symbol(id_: str, label: Label) -> Symbol:
    text, role, at, _ = label
    across, up = max(len(text), 2) * _TEXT / 4, _TEXT / 2
    box = (at.real - across, at.imag - up, at.real + across, at.imag + up)
    return Symbol.model_validate(
        {"id": id_, "kind": "text", "box": box, "role": role, "text": text}
    )
