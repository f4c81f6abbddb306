"""The kinds of quantity that a student's own words and letters may stand for."""

import re

Kinds = tuple[str, ...]

LENGTHS = ("segment", "height", "part", "radius")
AREAS = ("polygon area", "circle area", "slice area")
ANY_KIND = (*LENGTHS, "angle", "arc")
EVERY_KIND = (*ANY_KIND, *AREAS, "perimeter", "circumference")
DRAWN = ("segment", "radius", "angle", "arc", *AREAS, "perimeter", "circumference")
# The kinds of which one figure has several, though its problem needs a certain one.
ROLES = (("height",), ("base",), ("diagonal", "diameter"), ("scale factor",))
OF_A_CIRCLE = (("radius",), ("diameter",), ("circle area",))
# The kinds of which we know every one that a figure has.
NARROW = (*OF_A_CIRCLE, LENGTHS, ("hypotenuse",), ("height",), ("angle", "arc"))

_NOUNS: dict[Kinds, str] = {
    AREAS: "area areas shaded unshaded leftover region figure shape",
    ("circle area", "circumference"): "circle circles ⊙",
    ("slice area", "circumference"): "semicircle semicircles sector sectors quarter",
    ("polygon area", "perimeter"): "triangle triangles rectangle square trapezoid trapezium "
    "parallelogram hexagon pentagon octagon polygon kite rhombus △",
    ("perimeter", "circumference"): "perimeter semiperimeter",
    ("circumference",): "circumference",
    ("radius",): "radius radii",
    ("diameter",): "diameter",
    ("height",): "height altitude apothem",
    ("base",): "base bases",
    ("hypotenuse",): "hypotenuse hyp",
    ("diagonal", "diameter"): "diagonal diagonals",
    ("segment", "height"): "side sides",
    LENGTHS: "leg legs opposite opp adjacent adj length lengths width "
    "chord tangent secant distance median midsegment edge slant rise run breadth",
    (*LENGTHS, *AREAS): "segment segments piece pieces part half",
    ("angle", "arc"): "angle angles supplement complement corner ∠",
    ("arc", "circumference"): "arc arcs ⌒",
    ("scale factor",): "scale factor",
    ("ratio",): "ratio fraction gradient slope",
    ("angle", "arc", *AREAS, "perimeter", "segment"): "sum total difference volume capacity cost",
}
_KINDS = {word: kinds for kinds, words in _NOUNS.items() for word in words.split()}
_LETTERS: dict[str, Kinds] = {
    **dict.fromkeys(("d1", "d2"), ("diagonal", "diameter")),
    **dict.fromkeys("αβγθφ", ("angle", "arc")),
    "h": ("height",),
    "r": ("radius",),
    "R": ("radius", "angle"),
    "d": ("diameter", "segment"),
    "D": ("diameter", "angle"),
    "A": (*AREAS, "angle"),
    "C": ("circumference", "angle"),
    "P": ("perimeter", "angle"),
    "p": ("perimeter", "segment"),
    "s": ("segment", "perimeter", "circumference"),
    "S": (*AREAS, "angle"),
    "k": ("scale factor", "segment"),
    "n": ("count", *LENGTHS),
    "b": ("segment", "angle"),
    "V": EVERY_KIND,
}


def kinds_named(words: str) -> Kinds:
    """What a phrase may be, by the last noun before its `of`. It is nothing if it has no noun."""
    if re.search(r"\barc length|length of (?:\w+ )?(?:arc|⌒)", words):
        return ("circumference",)
    nouns = _nouns(words)
    if re.search(r"\b(?:half|quarter|average|together)\b", words.lower()):
        return EVERY_KIND
    if not nouns and re.search(r"\b(?:each|other|rest|remaining|top|bottom)\b", words.lower()):
        return EVERY_KIND
    if not nouns and re.fullmatch(r"(?:larg|bigg|small|great)e(?:r|st)(?: one)?", words.lower()):
        return EVERY_KIND
    if "area" in nouns and (shapes := [noun for noun in nouns if _KINDS[noun][0] in AREAS][1:]):
        return tuple(kind for kind in _KINDS[shapes[0]] if kind in AREAS)
    for part in re.split(r" (?:of|at|to|in|from|for) ", words):
        if nouns := _nouns(part):
            return _KINDS[next((n for n in nouns if n in ("area", "perimeter")), nouns[-1])]
    return ()


def kinds_of_letter(letter: str) -> Kinds:
    """What a letter of the student's own may be, by custom."""
    return _LETTERS.get(letter) or _LETTERS.get(letter[0], ANY_KIND)


def _nouns(words: str) -> list[str]:
    return [noun for noun in re.findall(r"[a-z]+|[∠⌒△⊙]", words.lower()) if noun in _KINDS]
