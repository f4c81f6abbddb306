"""The upper or lower bound of an area or a perimeter, from lengths that were rounded."""

import re
from typing import NamedTuple

from gold_core.algebra.expressions import number
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Misread, Stage
from gold_core.text.instructions import blanked
from gold_core.text.units import SPELLINGS, UNIT, converted

_ROUNDED = re.compile(
    r"(?:(?:each|both|all)(?: measurements?| lengths?)?(?: is| are)? )?(?:measured |given )?"
    rf"(?:correct |rounded )?to (?:the nearest (?P<size>\d+(?:\.\d+)?)? ?(?P<unit>{UNIT})"
    r"|(?P<places>\d|one|two) (?:decimal places?|d\.? ?p\b))",
    re.IGNORECASE,
)
_BOUND = re.compile(r"\b(upper|lower) bound (?:for|of)\b")
_GROWING = ("rectangle", "square", "circle", "cuboid", "cube", "cylinder", "sphere")


class Bound(NamedTuple):
    """Half of the step that lengths were rounded to, below zero for a lower bound."""

    error: float
    unit: str | None


def take_bound(text: str) -> tuple[str, Bound | None]:
    """A text without its words for one bound and one accuracy, and what they say."""
    bounds, steps = list(_BOUND.finditer(text)), list(_ROUNDED.finditer(text))
    said = {(step["size"], step["unit"], step["places"]) for step in steps}
    if len(bounds) != 1 or len(said) != 1:
        return text, None
    size, unit, places = said.pop()
    step = float(size or 1) if unit else 10 ** -int({"one": 1, "two": 2}.get(places, places))
    for match in (*bounds, *steps):
        text = blanked(text, *match.span())
    error = step / 2 if bounds[0][1] == "upper" else -step / 2
    return text, Bound(error, SPELLINGS[unit].sign if unit in SPELLINGS else None)


def bounded(stage: Stage, bound: Bound) -> None:
    """Move each length to its bound. That is enough where the goal grows with all of them."""
    amounts = stage.find("amount")
    are_lengths = all(dimension_of(word) == "length" and not word.per for word in amounts)
    for word in amounts if are_lengths else ():
        error = converted(bound.error, bound.unit or word.unit or "", word.unit or "")
        word.number = number((word.size or 0) + (error or 0))
    side = "upper" if bound.error > 0 else "lower"
    stage.assumptions.append(f"Each length is taken at its {side} bound.")

    def ending() -> None:
        is_plain = are_lengths and all(
            measure.has("area", "perimeter", "volume", "diagonal") == measure.is_asked
            for measure in stage.spoken()
        )
        if not is_plain or len(stage.shaped()) != 1 or stage.shaped()[0].shape not in _GROWING:
            raise Misread(0, "it is not clear which bound of each length is needed")

    stage.endings.append(ending)
