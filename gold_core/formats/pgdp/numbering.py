"""A diagram cut down and put in order for the loaders of GOLD and PGDPNet.

They take an id's number as its place in a list from which texts of no class are dropped, count
only the heads that a text uses, and know no leader but one head or a dimension line's two.
"""

from collections.abc import Sequence
from typing import Any

from gold_core.diagram import Diagram, Leader, Symbol
from gold_core.diagram.record import Element
from gold_core.formats.notes import Lose
from gold_core.formats.pgdp.schema import symbol_class


def for_loaders(diagram: Diagram, lose: Lose) -> Diagram:
    """The diagram with PGDP5K's classes and leaders alone, and its ids in order from 0."""
    kept = {symbol.id: symbol for symbol in diagram.symbols if symbol_class(symbol)}
    if len(kept) < len(diagram.symbols):
        lose("marks with more strokes than PGDP5K has a class for")
    leaders = [new for leader in diagram.leaders if (new := _heads_of(leader, kept, lose))]
    used = {head for leader in leaders for head in leader.via}

    def rank(symbol: Symbol) -> tuple[bool, bool]:
        return _is_unclassed(symbol), symbol.kind == "head" and symbol.id not in used

    return _numbered(
        diagram.replace(
            symbols=sorted(kept.values(), key=rank),
            links=[link for link in diagram.links if link.symbol in kept],
            leaders=leaders,
            shades=(),
            solids=(),
            dimensions=(),
            grid=None,
        )
    )


def _is_unclassed(symbol: Symbol) -> bool:
    return symbol.kind == "text" and symbol.role == "other"


def _heads_of(leader: Leader, symbols: dict[str, Symbol], lose: Lose) -> Leader | None:
    kinds = {pointer: symbols[pointer].kind for pointer in leader.via}
    heads = [pointer for pointer, kind in kinds.items() if kind == "head"][:1]
    if list(kinds.values()) == ["head_len"] * 2:
        heads = list(kinds)
    if _is_unclassed(symbols[leader.symbol]):
        heads = []
    if not heads or len(heads) < sum(kind != "arrow" for kind in kinds.values()):
        lose("which arrow a label uses, unless it has one head or a dimension line's two")
    return Leader(symbol=leader.symbol, via=tuple(heads)) if heads else None


def _numbered(diagram: Diagram) -> Diagram:
    lists: tuple[Sequence[Element], ...] = (
        diagram.points,
        diagram.lines,
        diagram.circles,
        diagram.symbols,
    )
    ids = {
        element.id: f"{letter}{n}"
        for letter, elements in zip("plcs", lists, strict=True)
        for n, element in enumerate(elements)
    }
    return Diagram.model_validate(_renamed(diagram.model_dump(), ids))


def _renamed(value: Any, ids: dict[str, str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _renamed(item, ids, key) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_renamed(item, ids, field) for item in value]
    names_an_element = field in ("id", "point", "points", "shape", "symbol", "via")
    return ids.get(value, value) if names_an_element else value
