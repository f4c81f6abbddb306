"""A goal that only describes what its letter marks: `the length x of the ladder`, `the ramp, x`."""

from gold_core.algebra.expressions import variable
from gold_core.problem.facts import is_angular
from gold_core.reading.plane.state import Reading
from gold_core.text.plain import is_plain_word
from gold_core.text.token import Token
from gold_core.text.vocabulary import SETTINGS

_LENGTHS = {"length", "distance", "height", "width", "side", "leg", "hypotenuse", "base", *SETTINGS}
_LENGTHS |= {"arc", "arc length"}
_ANGLES = {"angle", "inclination", "acute", "obtuse", "interior angle", "exterior angle"}
_ANGLES |= {"base angle", "vertex angle", "inscribed angle", "central angle"}
_EITHER = {"measure", "of", ",", "figure", "triangle"}


def letter_meant(problem: Reading, tokens: list[Token]) -> list[Token]:
    """The letter alone, if it follows a noun for what it labels in the figure; else nothing."""
    places = [n for n, token in enumerate(tokens) if token.kind == "VARIABLE"]
    if len(places) != 1 or not places[0] or tokens[places[0] - 1].kind == "OF":
        return []
    letter = tokens[places[0]]
    labelled = [eq.left for eq in problem.equations if eq.right == variable(letter.value)]
    fitting = _EITHER | (_ANGLES if is_angular(*labelled) else _LENGTHS)
    fits = (
        token.value in fitting or (token.kind == "UNKNOWN" and is_plain_word(token.value))
        for token in tokens
        if token is not letter
    )
    return [letter] if labelled and all(fits) else []
