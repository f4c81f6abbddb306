"""Words that only say what their drawing shows: which things meet, or how rulers were laid down."""

from itertools import pairwise

from gold_core.text.token import Token
from gold_core.text.vocabulary import SETTINGS

_INSTRUMENTS = frozenset(["ruler", "set square"])
_PARTS = {"point", "line", "segment", "ray", "side", "angle", "triangle", "figure"}
_PLACING = {"is", "on", "along", "beside", "between", "form", "giving", "of", "and", ",", "to"}
# None of these says that anything is equal, parallel, square or changed.
_OF_A_DRAWING = _PARTS | _PLACING | {"chord", "secant", "transversal", "diagonal", "circle", "arc"}
_OF_A_DRAWING |= {"quadrilateral", "pentagon", "hexagon", "polygon", "region", "external", "from"}
_OF_A_DRAWING |= {"intersects", "through", "inside", "outside", "cut by", "draw", "at", "arranged"}
_OF_A_DRAWING |= {"consists of", "composite", "shaded", "start", "starts", "radiate", "emanate"}
_OF_A_DRAWING |= {"horizontal", "vertical", "is drawn to", "are drawn to", "look", "appear"}
_OF_A_DRAWING |= {"which", "road", "street", "path", "third", "interior angle", "exterior angle"}
_OF_INSTRUMENTS = _PARTS | _PLACING | {"leg", "hypotenuse", "right angle", "rectangle", "right"}
_OF_INSTRUMENTS |= {"isosceles", "opposite", "parallel", "acute", "lands", "collinear", "lay"}
_OF_INSTRUMENTS |= {"right angle vertex", "1", "2", "30", "45", "60", "90", *SETTINGS}
# Words that let the drawing say which lines they mean, by the convention that they bring.
_TRUSTING = {"tangent": "tangent", "touches": "tangent", "parallel": "ruler"}


def conventions_of(tokens: list[Token], settings: frozenset[str]) -> set[str] | None:
    """What a description lets one take from the drawing. None if the words are more than one.

    A description names no point and gives no measure.
    """
    words = [token.value.removesuffix(".0") for token in tokens if not _is_a_count(token)]
    if not settings.isdisjoint(_INSTRUMENTS) and set(words) <= _OF_INSTRUMENTS:
        is_numbered = any(a == "angle" and b in ("1", "2") for a, b in pairwise(words))
        return None if is_numbered else set()
    has_size = any(token.kind == "NUMBER" for token in tokens)
    if has_size or not set(words) <= _OF_A_DRAWING | _TRUSTING.keys():
        return None
    return {_TRUSTING[word] for word in words if word in _TRUSTING}


def only_sets_parallels(tokens: list[Token]) -> bool:
    """Whether words only bring in the parallels and the transversal that some angles are on."""
    words = {t.value for t in tokens if t.kind not in ("VARIABLE", "AND") and not _is_a_count(t)}
    return words <= {
        "parallel",
        "line",
        "transversal",
        "cut by",
        "intersects",
        "is",
        "made of",
        "on",
    }


def _is_a_count(token: Token) -> bool:
    return token.kind == "MODIFIER" and token.value.isdigit()
