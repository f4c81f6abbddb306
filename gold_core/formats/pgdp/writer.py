"""From a `Diagram` to a PGDP5K record."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gold_core.diagram import Circle, Diagram, Symbol, Target
from gold_core.formats.labels import MEASURES, Labels, in_latex
from gold_core.formats.notes import Lose
from gold_core.formats.pgdp.numbering import for_loaders
from gold_core.formats.pgdp.reader import from_pgdp
from gold_core.formats.pgdp.schema import QUADRANTS, symbol_class
from gold_core.formats.pgdp.targets import Targets
from gold_core.formats.placing import middle, position

_LEAST_DRAWN = 10  # degrees of a quadrant that an arc must cover for it to count as drawn


def to_pgdp(diagram: Diagram, file_name: str, lose: Lose) -> dict[str, Any]:
    """Write one record. It is read back, to report each link that would then mean another thing."""
    diagram = for_loaders(diagram, lose)
    record = {"file_name": file_name, **_Writer(diagram, lose).record()}
    targets = Targets(diagram)
    read = {link.symbol: link.target for link in from_pgdp(record, lose).links}
    for link in diagram.links:
        if link.symbol not in read:
            lose("links to an angle without two drawn arms, or to a shape without a point")
        elif not targets.same(link.target, read[link.symbol]):
            lose("which angle or arc is meant, where its symbol stands in another")
    return record


class _Writer:
    def __init__(self, diagram: Diagram, lose: Lose) -> None:
        self._diagram = diagram
        self._labels = Labels(diagram, lose)
        self._targets = Targets(diagram)
        self._symbols = {symbol.id: symbol for symbol in diagram.symbols}
        self._links = {link.symbol: link.target for link in diagram.links}
        self._leaders = {leader.symbol: leader.via for leader in diagram.leaders}
        self._uses = Counter(via for leader in diagram.leaders for via in leader.via)

    def record(self) -> dict[str, Any]:
        diagram = self._diagram
        return {
            "width": diagram.width,
            "height": diagram.height,
            "geos": {
                "points": [{"id": p.id, "loc": [[p.x, p.y]]} for p in diagram.points],
                "lines": [{"id": n.id, "loc": [[*n.start], [*n.end]]} for n in diagram.lines],
                "circles": [
                    {"id": c.id, "loc": [[c.x, c.y], c.radius, _quadrants(c)]}
                    for c in diagram.circles
                ],
            },
            "symbols": [self._symbol(symbol) for symbol in diagram.symbols],
            "relations": {
                "geo2geo": [[i.point, i.shape, i.kind] for i in diagram.incidences],
                "sym2geo": [
                    [carrier, ids]
                    for symbol, link in diagram.readings()
                    for carrier, ids in self._sym2geo(symbol, link.target)
                ],
                "sym2sym": [[symbol, list(via)] for symbol, via in self._leaders.items()],
            },
        }

    def _symbol(self, symbol: Symbol) -> dict[str, Any]:
        at = self._place(symbol)
        left, top, right, bottom = symbol.box or (at.real, at.imag, at.real, at.imag)
        is_text = symbol.kind == "text"
        return {
            "id": symbol.id,
            "sym_class": symbol_class(symbol),
            "text_class": symbol.role if is_text and symbol.role != "other" else "others",
            "text_content": self._text(symbol) if is_text else None,
            "bbox": [left, top, round(right - left, 6), round(bottom - top, 6)],
        }

    def _text(self, symbol: Symbol) -> str:
        if symbol.role not in MEASURES:
            return symbol.text
        value = self._labels.value(symbol)
        return symbol.text.replace("°", "") if value is None else in_latex(value)

    def _place(self, symbol: Symbol) -> complex:
        if symbol.box:
            return middle(symbol.box)
        target = self._links.get(symbol.id)
        if target is None or self._targets.to_ids(symbol, target, 0j) is None:
            return 0j
        at = self._targets.place(target)
        return complex(round(at.real, 1), round(at.imag, 1))

    def _sym2geo(self, symbol: Symbol, target: Target) -> Iterator[tuple[str, list[str]]]:
        """A leader's head carries its text's link, and a dimension line's heads an end each.

        GOLD's loader refuses a head with two points and no line, or with a region.
        """
        ids = self._targets.to_ids(symbol, target, self._place(symbol))
        if ids is None:
            return
        heads = [self._symbols[i] for i in self._leaders.get(symbol.id, ()) if self._uses[i] == 1]
        if target.kind == "segment" and [head.kind for head in heads] == ["head_len"] * 2:
            one, other = map(self._place, heads)
            start, end = (position(self._diagram, point) for point in target.points)
            in_order = ((other - one) * (end - start).conjugate()).real >= 0
            for head, point in zip(heads, target.points[:: 1 if in_order else -1], strict=True):
                yield head.id, [point]
        elif heads and heads[0].kind == "head" and (len(ids) == 3 or len(target.points) < 2):
            yield heads[0].id, ids
        else:
            yield symbol.id, ids


def _quadrants(circle: Circle) -> str:
    if not circle.arcs:
        return "1111"
    covered = [
        sum(
            any((degree + 0.5 - start) % 360 <= sweep for start, sweep in circle.arcs)
            for degree in range(quadrant, quadrant + 90)
        )
        for quadrant in QUADRANTS
    ]
    least = min(_LEAST_DRAWN, max(covered))
    return "".join("1" if degrees >= least else "0" for degrees in covered)
