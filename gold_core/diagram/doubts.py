"""The elements of a diagram that a person should look at."""

from collections import defaultdict

from gold_core.diagram.record import Diagram

SURE = 0.8  # an element under this confidence is doubtful


def doubts(diagram: Diagram) -> dict[str, float]:
    """The doubtful elements with their confidence, least sure first.

    An element is as sure as its weakest relation, and a symbol that the model left unlinked is not
    sure at all.
    """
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
    ranked = sorted((min(found), element) for element, found in claims.items())
    return {element: confidence for confidence, element in ranked if confidence < SURE}
