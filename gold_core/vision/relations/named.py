"""Labels that say themselves what they measure, such as `AB=6 cm`, wherever they stand."""

import re

from gold_core.diagram import Candidate, Diagram, Link, Target, printed_names
from gold_core.diagram.record import Role

_NAMED = re.compile(r"([A-Za-z][A-Z]|[A-Z][a-z])=[^°]+|∠?([A-Z]{3})=.+°")


def with_named_measures(diagram: Diagram) -> Diagram:
    """Such labels linked to the points that they name, or to nothing if the figure lacks one."""
    names = printed_names(diagram)
    points = {names[point]: point for point in diagram.positions if point in names}
    symbols, links = list(diagram.symbols), {link.symbol: link for link in diagram.links}
    for index, symbol in enumerate(symbols):
        if not (match := _NAMED.fullmatch(symbol.text)):
            continue
        letters = (match[1] or match[2]).upper()
        role: Role = "len" if match[1] else "degree"
        text = letters + symbol.text[symbol.text.index("=") :] if match[1] else symbol.text
        symbols[index] = symbol.model_copy(update={"role": role, "text": text})
        links.pop(symbol.id, None)
        if len(points.keys() & set(letters)) == len(letters):
            ends = tuple(points[letter] for letter in letters)
            target = Target(kind="segment" if match[1] else "angle", points=ends)
            only = Candidate(target=target, role=role, confidence=1)
            links[symbol.id] = Link(symbol=symbol.id, target=target, candidates=(only,))
    return diagram.replace(symbols=symbols, links=list(links.values()))
