"""From a PGDP5K record to a `Diagram`."""

from collections.abc import Iterator
from itertools import product

from gold_core.diagram import Circle, Diagram, Incidence, Leader, Line, Link, Point, Symbol
from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors
from gold_core.formats.labels import MEASURES
from gold_core.formats.notes import Lose
from gold_core.formats.pgdp.schema import QUADRANTS, SYMBOL_CLASSES, Record, RecordSymbol
from gold_core.formats.pgdp.targets import Targets
from gold_core.formats.placing import middle
from gold_core.text.values import as_printed


def from_pgdp(obj: object, lose: Lose) -> Diagram:
    """Read one record, or raise `InputError`. A symbol whose box has no size gets no box."""
    with plain_errors():
        record = Record.model_validate(obj)
        figure = _figure(record)
        _check_ids(record, figure)
        figure = figure.replace(leaders=list(_leaders(record, figure, lose)))
        return figure.replace(links=list(_links(record, figure, lose)))


def _figure(record: Record) -> Diagram:
    geos = record.geos
    return Diagram(
        width=record.width,
        height=record.height,
        points=tuple(Point(id=p.id, x=p.loc[0][0], y=p.loc[0][1]) for p in geos.points),
        lines=tuple(Line(id=line.id, start=line.loc[0], end=line.loc[1]) for line in geos.lines),
        circles=tuple(_circle(circle.id, *circle.loc) for circle in geos.circles),
        symbols=tuple(map(_symbol, record.symbols)),
        incidences=tuple(
            Incidence(point=point, shape=shape, kind=kind)
            for point, shape, kind in dict.fromkeys(record.relations.geo2geo)
        ),
    )


def _circle(circle_id: str, centre: tuple[float, float], radius: float, digits: str) -> Circle:
    drawn = {start for start, digit in zip(QUADRANTS, digits, strict=True) if digit == "1"}
    arcs = [
        (start, next(sweep for sweep in (90, 180, 270) if (start + sweep) % 360 not in drawn))
        for start in sorted(drawn)
        if (start - 90) % 360 not in drawn
    ]
    return Circle(id=circle_id, x=centre[0], y=centre[1], radius=radius, arcs=tuple(arcs))


def _symbol(symbol: RecordSymbol) -> Symbol:
    if symbol.sym_class not in SYMBOL_CLASSES:
        raise InputError(f"The symbol {symbol.id} has the unknown class {symbol.sym_class!r}.")
    kind, strokes = SYMBOL_CLASSES[symbol.sym_class]
    x, y, width, height = symbol.bbox
    text = symbol.text_content or ""
    return Symbol(
        id=symbol.id,
        kind=kind,
        strokes=strokes,
        role="other" if symbol.text_class == "others" else symbol.text_class or "other",
        text=as_printed(text) if symbol.text_class in MEASURES else text,
        box=(x, y, x + width, y + height) if width or height else None,
    )


def _check_ids(record: Record, figure: Diagram) -> None:
    symbols = {symbol.id for symbol in figure.symbols}
    shapes = {element.id for element in figure.elements} - symbols
    for relations, known in (record.relations.sym2geo, shapes), (record.relations.sym2sym, symbols):
        for symbol, ids in relations:
            if unknown := sorted({symbol} - symbols | set(ids) - known):
                raise InputError(f"A relation of {symbol} names {unknown[0]}, which is not there.")


def _leaders(record: Record, figure: Diagram, lose: Lose) -> Iterator[Leader]:
    """A leader arrow may point at a dimension line: the text then gets that line's heads."""
    ties = dict(record.relations.sym2sym)
    kinds = {symbol.id: symbol.kind for symbol in figure.symbols}
    for symbol, heads in ties.items():
        if kinds[symbol] == "text" and heads:
            via = ties.get(heads[0]) or heads
            if len(via) > 2:
                lose("a label's arrows beyond the second")
            yield Leader(symbol=symbol, via=tuple(via[:2]))


def _links(record: Record, figure: Diagram, lose: Lose) -> Iterator[Link]:
    targets = Targets(figure)
    named: set[tuple[str, str]] = set()
    for symbol, ids, at in _meanings(record, figure, lose):
        target = targets.from_ids(symbol, ids, at)
        if target is None:
            lose("links that name nothing which their symbol can mean")
            continue
        if target.kind == "point":
            claims = {("point", target.points[0]), ("name", symbol.text or symbol.id)}
            if claims & named:
                lose("links that give a point two names, or two points one")
                continue
            named |= claims
        yield Link(symbol=symbol.id, target=target)


def _meanings(
    record: Record, figure: Diagram, lose: Lose
) -> Iterator[tuple[Symbol, list[str], complex]]:
    """Each linked symbol, with the ids that it or its arrowheads carry and where it points."""
    carried = dict(record.relations.sym2geo)
    if any(carried[symbol] != ids for symbol, ids in record.relations.sym2geo):
        lose("all but one link of a symbol that has several")
    symbols = {symbol.id: symbol for symbol in figure.symbols}
    leaders = {leader.symbol: leader.via for leader in figure.leaders}
    places = {s.id: complex(*s.bbox[:2]) + complex(*s.bbox[2:]) / 2 for s in record.symbols}
    led = {via for leader in figure.leaders for via in leader.via}
    for symbol in figure.symbols:
        via = [symbols[pointer] for pointer in leaders.get(symbol.id, ())]
        heads = [head for head in via if head.id in carried]
        ids = carried.get(symbol.id) or [i for head in heads for i in carried[head.id]]
        if len(heads) > 1 and heads[0].kind != "head_len":
            lose("all but one link of a symbol that has several")
            ids = carried[heads[0].id]
        if ids and symbol.id not in led:
            # A symbol without a box was written at its target, whatever arrow it has.
            yield symbol, ids, _pointed_at(places[symbol.id], (heads or via) if symbol.box else [])


def _pointed_at(text: complex, via: list[Symbol]) -> complex:
    """An arrowhead's middle, or else the far corner of an arrow, or else the text's own place."""
    for pointer in sorted(via, key=lambda pointer: pointer.kind == "arrow"):
        if pointer.box and pointer.kind == "arrow":
            corners = (complex(*xy) for xy in product(pointer.box[::2], pointer.box[1::2]))
            return max(corners, key=lambda corner: abs(corner - text))
        if pointer.box:
            return middle(pointer.box)
    return text
