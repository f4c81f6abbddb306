"""Whether an imported diagram is poorer than the stored one, and so must not replace it."""

from collections.abc import Callable

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.pgdp import from_pgdp, to_pgdp

# What a whole format may lack, so that its absence says nothing of the picture.
_RICHES: tuple[Callable[[Diagram], object], ...] = (
    lambda diagram: diagram.shades,
    lambda diagram: diagram.links,
    lambda diagram: any(symbol.box for symbol in diagram.symbols),
    lambda diagram: any(line.dashed for line in diagram.lines),
)


def is_poorer(incoming: Diagram, stored: Diagram) -> bool:
    """Whether it lacks a kind of thing that the stored one has, or is that one less its doubts."""
    if incoming == stored:
        return False
    if any(has(stored) and not has(incoming) for has in _RICHES):
        return True
    try:
        return incoming == from_pgdp(to_pgdp(stored, "figure", _never_mind), _never_mind)
    except InputError:
        return False


def _never_mind(_loss: str) -> None:
    pass
