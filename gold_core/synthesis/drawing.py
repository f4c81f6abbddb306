"""A figure set out by hand, with its points called by name."""

from collections.abc import Iterator
from random import Random

from gold_core.diagram import Target
from gold_core.diagram.record import SymbolKind
from gold_core.synthesis.figure import lay_out, render
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.notes import Note
from gold_core.synthesis.recording import Figure
from gold_core.synthesis.sketch import Sketch
from gold_core.synthesis.styles import Style


class Drawing:
    """Each point is one letter. A capital is printed; a small letter stays unlabelled.

    Two letters name a segment, and three an angle.
    """

    def __init__(self, **points: complex) -> None:
        self.points = points
        self.sketch = Sketch(dots=list(points.values()))
        self._labels: dict[str, str] = {}
        self._arcs: dict[str, str] = {}
        self._marks: list[tuple[str, SymbolKind]] = []

    def at(self, letters: str) -> list[complex]:
        return [self.points[letter] for letter in letters]

    def join(self, *paths: str, helper: bool = False) -> None:
        for path in paths:
            self.sketch.path(*self.at(path), helper=helper)

    def label(self, **texts: str) -> None:
        self._labels |= texts

    def label_arc(self, ends: str, degrees: str) -> None:
        """Give the measure of the first circle's arc, clockwise between two points."""
        self._arcs[ends] = degrees

    def mark(self, kind: SymbolKind, *targets: str) -> None:
        self._marks += [(letters, kind) for letters in targets]

    def figure(self, style: Style) -> Figure:
        layout = lay_out(self.sketch, style)
        return render(layout, list(self._notes(layout)), style, Random(0))

    def _notes(self, layout: Layout) -> Iterator[Note]:
        ids = dict(zip(self.points, map(layout.point_at, layout.sketch.dots), strict=True))

        def target(letters: str) -> Target:
            kind = ("point", "segment", "angle")[len(letters) - 1]
            return Target.model_validate({"kind": kind, "points": [ids[p] for p in letters]})

        for letter in filter(str.isupper, self.points):
            yield Note(target(letter), role="point", text=letter)
        for letters, text in self._labels.items():
            yield Note(target(letters), role="len" if len(letters) == 2 else "degree", text=text)
        for letters, text in self._arcs.items():
            arc = Target(kind="arc", points=target(letters).points, shape="c0")
            yield Note(arc, role="degree", text=text)
        for letters, kind in self._marks:
            marked = target(letters)
            if kind == "parallel":
                marked = Target(kind="line", shape=layout.line_of(marked))
            yield Note(marked, kind)
