"""A scene as a diagram of its own, so that the overlay shows the sides that the steps use."""

from collections.abc import Iterable
from itertools import count

from gold_core.diagram import Diagram, Incidence, Line, Link, Point, Symbol, Target, printed_names
from gold_core.reading.illustrated.scene import Part, Scene


class Redrawing:
    """A scene's lines and the picture's labels. A point that the parser found keeps its id."""

    def __init__(self, original: Diagram, scene: Scene, near: float) -> None:
        self._original, self._near = original, near
        self.ids: dict[complex, str] = {}
        self._lines: list[tuple[list[complex], bool]] = []
        self._linked: dict[str, tuple[Symbol, Link]] = {}
        for places in scene.lines:
            self._draw(places, is_dashed=False)

    def link(self, symbol: Symbol, part: Part, confidence: float) -> None:
        """Link a label or a mark to a side or an angle, and draw what it is printed at."""
        is_an_angle, points = bool(part.points[2:]), tuple(map(self.ids.__getitem__, part.points))
        target = Target(kind="angle" if is_an_angle else "segment", points=points)
        if symbol.kind == "text":
            symbol = symbol.model_copy(update={"role": "degree" if is_an_angle else "len"})
        link = Link(symbol=symbol.id, target=target, confidence=confidence)
        self._linked[symbol.id] = symbol, link
        if not self.ids.keys() >= set(part.drawn):
            self._draw(part.drawn[:2], is_dashed=True)

    def diagram(self) -> Diagram:
        """All that has been drawn and linked. Other words stay, as captions."""
        original, kept = self._original, set(self.ids.values())
        linked = {
            symbol.id: (symbol, link.model_copy(update={"candidates": ()}))
            for symbol, link in original.readings()
            if symbol.role == "point" and link.target.points[0] in kept
        } | self._linked
        captions = [s for s in original.symbols if s.kind == "text" and s.id not in linked]
        lines, incidences = [], []
        for n, (places, is_dashed) in enumerate(self._lines):
            start, end = ((place.real, place.imag) for place in (places[0], places[-1]))
            lines.append(Line(id=f"side{n}", start=start, end=end, dashed=is_dashed))
            incidences += [
                Incidence(
                    point=self.ids[place],
                    shape=f"side{n}",
                    kind="online" if place in places[1:-1] else "endpoint",
                )
                for place in places
            ]
        return Diagram(
            width=original.width,
            height=original.height,
            points=tuple(Point(id=id, x=at.real, y=at.imag) for at, id in self.ids.items()),
            lines=tuple(lines),
            symbols=(
                *(symbol for symbol, _ in linked.values()),
                *(caption.model_copy(update={"role": "other"}) for caption in captions),
            ),
            incidences=tuple(incidences),
            links=tuple(link for _, link in linked.values()),
        )

    def _draw(self, places: Iterable[complex], *, is_dashed: bool) -> None:
        start, end, *_ = distinct = list(dict.fromkeys(places))
        for place in distinct:
            self.ids[place] = self.ids.get(place) or self._id_at(place)
        self._lines.append((sorted(distinct, key=lambda z: (z / (end - start)).real), is_dashed))

    def _id_at(self, place: complex) -> str:
        """That of the nearest free point, a lettered one before others, or else a new one."""
        printed, taken = printed_names(self._original), set(self.ids.values())
        gaps = {p.id: abs(complex(p.x, p.y) - place) for p in self._original.points}
        if close := [p for p, gap in gaps.items() if gap < self._near and p not in taken]:
            return min(close, key=lambda point: (point not in printed, gaps[point]))
        return next(new for n in count() if (new := f"corner{n}") not in taken | gaps.keys())
