"""The elements of a diagram that a person should look at."""

from collections import defaultdict
from collections.abc import Collection

from gold_core.diagram.naming import all_names
from gold_core.diagram.record import Diagram, Symbol, Target

SURE = 0.75  # an element under this confidence is doubtful
LIKELY = SURE - 0.05  # the confidence of a guess that is usually right, but must stay in doubt
GRID = "Grid"  # stands among ids for a diagram's grid, which has none
_MARKS = {
    "perpendicular": "right-angle mark",
    "angle": "angle mark",
    "bar": "tick mark",
    "parallel": "parallel mark",
}


def doubts(diagram: Diagram, is_solid: bool = False) -> dict[str, float]:
    """The doubtful elements with their confidence, least sure first.

    An element is as sure as its weakest relation, and a symbol that the model left unlinked is not
    sure at all. In a problem about a solid, only the measures count, and what they measure.
    """
    if is_solid:
        return _ranked(_measures(diagram))
    claims: dict[str, list[float]] = defaultdict(list)
    for element in diagram.elements:
        claims[element.id].append(element.confidence)
    for incidence in diagram.incidences:
        claims[incidence.point].append(incidence.confidence)
    for leader in diagram.leaders:
        claims[leader.symbol].append(leader.confidence)
    links = {link.symbol: link.confidence for link in diagram.links}
    for symbol in diagram.symbols:
        if symbol.id in links or (symbol.target_kinds and symbol.origin == "model"):
            claims[symbol.id].append(links.get(symbol.id, 0.0))
    return _ranked(claims)


def _measures(diagram: Diagram) -> dict[str, list[float]]:
    tied = {dimension.symbol: dimension.confidence for dimension in diagram.dimensions}
    return {
        symbol.id: [symbol.confidence, tied.get(symbol.id, 0.0)]
        for symbol in diagram.symbols
        if symbol.id in tied or (symbol.origin == "model" and any(map(str.isdigit, symbol.text)))
    }


def _ranked(claims: dict[str, list[float]]) -> dict[str, float]:
    ranked = sorted((min(found), element) for element, found in claims.items())
    return {element: confidence for confidence, element in ranked if confidence < SURE}


def symbol_words(diagram: Diagram, ids: Collection[str], question: str) -> list[str]:
    """The doubtful ones among some symbols, as `the label 5 on segment AB`."""
    measures = {one.symbol: f" as the {one.measure}" for one in diagram.dimensions}
    solids = [f"the shape of the {solid.kind}" for solid in diagram.solids if solid.id in ids]
    solids += ["the places of the points on the grid"] * (GRID in ids)
    is_solid = bool(measures) and measures.keys() >= {s.id for s in diagram.symbols} & {*ids}
    names, unsure = all_names(diagram, question), doubts(diagram, is_solid)
    targets = {link.symbol: f" on {target_words(link.target, names)}" for link in diagram.links}
    targets = measures if is_solid else targets
    symbols = [symbol for symbol in diagram.symbols if symbol.id in ids]
    named = [symbol for symbol in symbols if symbol.id in unsure] or ([] if solids else symbols)
    return solids + [f"the {kind_words(symbol)}{targets.get(symbol.id, '')}" for symbol in named]


def kind_words(symbol: Symbol) -> str:
    """What a symbol is called: `label 5`, `tick mark`."""
    return f"label {symbol.text}" if symbol.kind == "text" else _MARKS.get(symbol.kind, "arrow")


def target_words(target: Target, names: dict[str, str]) -> str:
    """What a symbol is linked to: `segment AB`."""
    letters = "".join(names[element] for element in target.points or target.elements)
    return f"{target.kind} {letters}"
