"""Names for every point, line and circle, whether or not the figure prints one."""

import re
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase

from gold_core.diagram.record import Diagram

# A capital that does not begin an ordinary word: the letters of "ABC" and "mAB", not "Find".
_CAPITAL = re.compile(r"[A-Z]\d*(?![a-z])")
# A point's label with its coordinates, as `A(2,-3)`. The name may be empty.
PLACED_NAME = re.compile(r"(?P<name>(?:[A-Z]['₁-₉]*)?) ?\((?P<x>[^(),]+), ?(?P<y>[^(),]+)\)")


def printed_names(diagram: Diagram) -> dict[str, str]:
    """The names that the figure prints, by the id of the point, line or circle."""
    return {
        link.target.elements[0]: name
        for symbol, link in diagram.readings()
        if symbol.role in ("point", "line") and (name := _name_in(symbol.text))
    }


def _name_in(text: str) -> str:
    return found["name"] if (found := PLACED_NAME.fullmatch(text)) else text


def all_names(diagram: Diagram, question: str = "") -> dict[str, str]:
    """A name for each point, line and circle, by id.

    An unlabelled point gets a letter that neither the figure nor the question uses, so a name in
    the question can only mean a printed label. Lines and circles get GOLD's `L0` and `C0`.
    """
    names = printed_names(diagram)
    texts = [question, *(symbol.text for symbol in diagram.symbols)]
    taken = {*names.values(), *_CAPITAL.findall(" ".join(texts))}
    for elements, spare in (
        (diagram.points, _letters()),
        (diagram.lines, (f"L{n}" for n in count())),
        (diagram.circles, (f"C{n}" for n in count())),
    ):
        for element in elements:
            if element.id not in names:
                names[element.id] = next(name for name in spare if name not in taken)
                taken.add(names[element.id])
    return names


def _letters() -> Iterator[str]:
    yield from ascii_uppercase
    yield from (f"P{n}" for n in count())
