"""Writes down what was drawn as a `Diagram`, in the pixels of the finished picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from gold_core.diagram import Circle, Diagram, Incidence, Leader, Line, Link, Point, Shade, Symbol
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import bearing, polar
from gold_core.synthesis.printing import Printed
from gold_core.synthesis.sketch import Ring
from gold_core.synthesis.style import Style


@dataclass(frozen=True)
class Figure:
    """An RGB picture and everything that it shows.

    `turns` has the degrees clockwise of each label that is not level, by its id.
    """

    picture: Image.Image
    diagram: Diagram
    turns: dict[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, picture: Image.Image, diagram: Diagram, printed: list[Printed]) -> "Figure":
        """With the turns of the symbols that the diagram records."""
        turns = zip(diagram.symbols, (symbol.turn for symbol in printed), strict=True)
        return cls(picture, diagram, {symbol.id: turn for symbol, turn in turns if abs(turn) > 1})


@dataclass(frozen=True)
class View:
    """The picture's top left corner on the canvas, its size, and a perspective applied after."""

    corner: complex
    width: int
    height: int
    matrix: np.ndarray | None = None

    def place(self, position: complex) -> tuple[float, float]:
        x, y = (position - self.corner).real, (position - self.corner).imag
        if self.matrix is not None:
            u, v, depth = self.matrix @ (x, y, 1)
            x, y = u / depth, v / depth
        return round(float(x), 2), round(float(y), 2)


def record(
    layout: Layout,
    printed: list[Printed],
    faces: list[complex],
    style: Style,
    view: View,
    colours: Sequence[str] = (),
) -> Diagram:
    """The figure's complete annotation. `faces` holds a position inside each filled face.

    Without `colours`, they all have the style's.
    """
    positions = {point: view.place(position) for point, position in layout.points.items()}
    return Diagram(
        width=view.width,
        height=view.height,
        points=tuple(Point(id=point, x=x, y=y) for point, (x, y) in positions.items()),
        lines=tuple(
            Line(
                id=name,
                start=view.place(line.start),
                end=view.place(line.end),
                dashed=line.helper and style.dash > 0,
            )
            for name, line in layout.lines.items()
        ),
        circles=tuple(_circle(name, circle.ring, view) for name, circle in layout.circles.items()),
        shades=tuple(
            Shade(id=f"f{n}", x=x, y=y, colour=colours[n] if colours else style.fill.name)
            for n, (x, y) in enumerate(map(view.place, faces))
        ),
        symbols=tuple(_symbol(f"s{n}", symbol, view) for n, symbol in enumerate(printed)),
        incidences=tuple(_incidences(layout)),
        links=tuple(
            Link(symbol=f"s{n}", target=symbol.note.target)
            for n, symbol in enumerate(printed)
            if symbol.note.target
        ),
        leaders=tuple(
            Leader(symbol=f"s{n}", via=tuple(f"s{part}" for part in symbol.via))
            for n, symbol in enumerate(printed)
            if symbol.via
        ),
    )


def _circle(name: str, ring: Ring, view: View) -> Circle:
    x, y = view.place(ring.centre)
    rim = np.array(
        [view.place(ring.centre + polar(turn, ring.radius)) for turn in (0, 90, 180, 270)]
    )
    radius = round(float(np.hypot(*(rim - (x, y)).T).mean()), 2)
    tilt = 0 if view.matrix is None else bearing(complex(*(rim[0] - rim[2])))
    arcs = ((round(ring.start + tilt, 2) % 360, ring.sweep),) if ring.sweep < 360 else ()
    return Circle(id=name, x=x, y=y, radius=radius, arcs=arcs)


def _symbol(name: str, printed: Printed, view: View) -> Symbol:
    centre, half = printed.extent.centre, printed.extent.size / 2
    left, right = (view.place(centre + side * half.real)[0] for side in (-1, 1))
    top, *_, bottom = sorted(view.place(corner)[1] for corner in printed.extent.corners)
    box = max(left, 0), max(top, 0), min(right, view.width), min(bottom, view.height)
    note = printed.note
    return Symbol(
        id=name, kind=note.kind, box=box, strokes=note.strokes, role=note.role, text=note.text
    )


def _incidences(layout: Layout) -> Iterator[Incidence]:
    for name, line in layout.lines.items():
        for point in line.points:
            is_end = point in (line.points[0], line.points[-1])
            yield Incidence(point=point, shape=name, kind="endpoint" if is_end else "online")
    for name, circle in layout.circles.items():
        yield from (Incidence(point=point, shape=name, kind="oncircle") for point in circle.points)
        yield Incidence(point=circle.centre, shape=name, kind="center")
