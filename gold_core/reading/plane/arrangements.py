"""Words that only say how rulers and set squares were laid down, which their drawing shows."""

from itertools import pairwise

from gold_core.text.token import Token
from gold_core.text.vocabulary import SETTINGS

_INSTRUMENTS = frozenset(["ruler", "set square"])
_MEANINGS = {"point", "side", "leg", "hypotenuse", "angle", "right angle", "triangle", "rectangle"}
_MEANINGS |= {"line", "figure", "right", "isosceles", "opposite", "parallel", "acute", "1", "2"}
_MEANINGS |= {"is", "on", "along", "lands", "collinear", "beside", "between", "form", "giving"}
_MEANINGS |= {"30", "45", "60", "90", "of", "and", ",", "lay", *SETTINGS}


def is_arrangement(tokens: list[Token], settings: frozenset[str]) -> bool:
    """Whether words name no point and no measure, but only instruments and their places."""
    words = [token.value.removesuffix(".0") for token in tokens]
    is_numbered = any(one == "angle" and other in ("1", "2") for one, other in pairwise(words))
    has_instrument = not settings.isdisjoint(_INSTRUMENTS)
    return has_instrument and not is_numbered and set(words) <= _MEANINGS
