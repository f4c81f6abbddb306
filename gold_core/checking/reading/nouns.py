"""The kinds of quantity that a student's own words and letters may stand for."""

import re

_LENGTHS = ("segment", "height", "part", "radius")
_NOUNS: dict[tuple[str, ...], str] = {
    ("area",): "area areas shaded unshaded leftover",
    ("area", "circumference"): "circle circles semicircle semicircles sector sectors quarter",
    ("area", "perimeter"): "triangle triangles rectangle square trapezoid trapezium parallelogram "
    "hexagon pentagon octagon polygon kite rhombus region figure shape △ ⊙",
    ("perimeter", "circumference"): "perimeter semiperimeter",
    ("circumference",): "circumference",
    ("radius",): "radius radii",
    ("diameter",): "diameter",
    ("height",): "height altitude apothem",
    ("segment",): "base bases",
    _LENGTHS: "side sides leg legs hypotenuse hyp opposite opp adjacent adj length lengths width "
    "diagonal diagonals chord tangent secant distance median midsegment edge slant",
    (*_LENGTHS, "area"): "segment segments piece pieces part half",
    ("angle", "arc"): "angle angles supplement complement corner ∠",
    ("arc", "circumference"): "arc arcs ⌒",
    ("ratio",): "ratio scale factor fraction",
    ("angle", "arc", "area", "perimeter", "segment"): "sum total difference",
}
_KINDS = {word: kinds for kinds, words in _NOUNS.items() for word in words.split()}
_LETTERS: dict[str, tuple[str, ...]] = {
    "h": ("height",),
    "r": ("radius",),
    "R": ("radius", "angle"),
    "d": ("diameter", "segment"),
    "D": ("diameter", "angle"),
    "A": ("area", "angle"),
    "C": ("circumference", "angle"),
    "P": ("perimeter", "angle"),
    "p": ("perimeter", "segment"),
    "s": ("segment", "perimeter", "circumference"),
    "S": ("area", "angle"),
    "k": ("ratio", "segment"),
    "n": ("count", *_LENGTHS),
    "b": ("segment", "angle"),
    **dict.fromkeys("αβγθφ", ("angle", "arc")),
}
ANY_KIND = (*_LENGTHS, "angle", "arc")
EVERY_KIND = (*ANY_KIND, "area", "perimeter", "circumference")


def kinds_named(words: str) -> tuple[str, ...]:
    """What a phrase may be, by the last noun before its `of`. It is nothing if it has no noun."""
    if re.search(r"\barc length|length of (?:\w+ )?(?:arc|⌒)", words):
        return ("circumference",)
    for part in re.split(r" (?:of|at|to|in|from|for) ", words):
        nouns = [noun for noun in re.findall(r"[a-z]+|[∠⌒△⊙]", part.lower()) if noun in _KINDS]
        if nouns:
            measure = next((noun for noun in nouns if noun in ("area", "perimeter")), nouns[-1])
            return _KINDS[measure]
    return ()


def kinds_of_letter(letter: str) -> tuple[str, ...]:
    """What a letter of the student's own may be, by custom."""
    return _LETTERS.get(letter[0], ANY_KIND)
