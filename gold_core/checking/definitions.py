"""What always holds, such as `a hexagon has 6 sides` or `sin = opp/hyp`, and its slips."""

import re

from gold_core.checking.findings import Finding, Standing
from gold_core.problem.polygons import POLYGON_SIDES

_RIGHT = Finding(Standing.TRUE, "This is right.")
_COUNTS = {name: {"sides": count} for name, count in POLYGON_SIDES.items()} | {
    name: dict(zip(("faces", "edges", "vertices"), counts, strict=True))
    for name, counts in {
        "cube": (6, 12, 8),
        "cuboid": (6, 12, 8),
        "triangular prism": (5, 9, 6),
        "square pyramid": (5, 8, 5),
        "tetrahedron": (4, 6, 4),
    }.items()
}
_LEAD = r"(?:an? |the |all |each |every )*"
_HAS = re.compile(
    rf"{_LEAD}(?:regular )?(?P<shape>{'|'.join(_COUNTS)})s? (?:has|have|has got|is|=) "
    r"(?P<count>\d+) (?P<parts>sides|faces|edges|vertices)"
)
_COMES_TO = (
    r"(?:(?:always |all |so )?(?:they )?(?:adds?|sums?|totals?|makes?)(?: up)?(?: to)?"
    r"|is|are|=|equals?)"
)
# Angles whose size is the same in every figure.
_SIZES = {
    r"right angle": ("A right angle is", 90),
    r"angles? in (?:a |the )?semi ?circle": ("The angle in a semicircle is", 90),
    r"angles on (?:a |the )?(?:straight )?line|straight (?:line|angle)": (
        "A straight line is",
        180,
    ),
    r"angles (?:a?round|at) a point|(?:full|whole) turn": ("A full turn is", 360),
    r"(?:sum of (?:the )?)?ext\w* angles(?: of an?y? (?:\w+ )?\w+gon)?(?= (?:a[dl]|sum|total))"
    r"|sum of (?:the )?ext\w* angles": ("The exterior angles of a polygon add up to", 360),
    r"complementary(?: angles)?": ("Complementary angles add up to", 90),
    r"supplementary(?: angles)?": ("Supplementary angles add up to", 180),
} | {
    rf"angles (?:in|of) (?:an?|any) {name}(?= (?:add|sum|total))|angle sum of an? {name}": (
        f"The angles of any {name} add up to",
        180 * (sides - 2),
    )
    for name, sides in POLYGON_SIDES.items()
}
_REST = re.compile(
    rf"{_LEAD}(?:its )?(?P<which>com|sup)pl[ei]ment(?: of \w+)? ?(?:is|=) ?"
    r"\(?(?P<total>90|180|360) ?- ?(?:[a-zθ]|\d+)\)?(?: ?= ?\d+)?"
)
_RATIOS = {"sin": ("o", "h"), "cos": ("a", "h"), "tan": ("o", "a")}
_SIDES = {"o": "opposite", "a": "adjacent", "h": "hypotenuse"}
_SIDE = r"(o|a|h|opp\w*|adj\w*|hyp\w*)(?: side)?"
_RATIO = re.compile(rf"(sin|cos|tan)e? ?(?:\(?[∠\w]+\)? ?)?(?:=|is) ?{_SIDE} ?/ ?{_SIDE}")
_NO_TEST = re.compile(r"(?i)(?<![△≅∼] )(?<![△≅∼])\b(?:aaa|angle angle angle)\b")
_TWO_SIDES = re.compile(
    r"(?i)(?:2|two) (?:pairs of )?sides (?:are )?(?:the same|equal),? so [a-z' ]*congruent\W*"
)
# Sayings that are never so, and what is.
_MYTHS = {
    r"perp\w* lines have (?:the same|equal) (?:gradient|slope)s?": (
        "The gradients of perpendicular lines multiply to −1."
    ),
    r"parallel lines have (?:negative|opposite) (?:reciprocal )?(?:gradient|slope)s?": (
        "Parallel lines have the same gradient."
    ),
    r"(?:quad\w*|shape) with (?:only )?(?:one|1|a) pair of parallel sides is (?:always )?a par.*": (
        "That is a trapezium. A parallelogram has two such pairs."
    ),
    r"radius (?:is|=) 2\* ?diameter|diameter (?:is|=) (?:\(1/2\)\*|half (?:of )?(?:the )?)radius": (
        "The diameter is twice the radius."
    ),
    r"mass ?(?:is|=) ?(?:vol\w* ?/ ?density|density ?/ ?vol\w*)"
    r"|density ?(?:is|=) ?(?:vol\w* ?(?:/|\*|x) ?mass|mass ?[*x] ?vol\w*)"
    r"|vol\w* ?(?:is|=) ?(?:density ?(?:/|\*|x) ?mass|mass ?[*x] ?density)": (
        "Mass is density times volume."
    ),
    r"time ?(?:is|=) ?(?:(?:vol\w*|distance) ?[*x] ?(?:rate|speed)|(?:rate|speed) ?/ ?\w+)": (
        "The time is the amount divided by the rate."
    ),
    r".*sum of the squares of the hypotenuse.*": (
        "The square of the hypotenuse is the sum of the squares of the other two sides."
    ),
}


def judge_definition(clause: str) -> Finding | None:
    """The finding on a clause that says such a thing and no more; None if it does not."""
    words = " ".join(clause.lower().split()).replace("mentary means ", "mentary is ")
    words = re.sub(r" is (?=they |add|sum)", " ", words)
    for myth, truth in _MYTHS.items():
        if re.fullmatch(f"{_LEAD}(?:{myth})", words):
            return _false(truth)
    return _count(words) or _rest(words) or _size(words) or _ratio(words)


def judge_test(line: str) -> list[Finding]:
    """Three equal angles, or two equal sides, make no triangles congruent."""
    is_claimed = re.search("(?i)≅|≡|congruent", line) and not re.search(r"(?i)similar|[~∼]", line)
    if is_claimed and _TWO_SIDES.fullmatch(line):
        return [Finding(Standing.FALSE, "", "Two sides are not enough for that.", "reason")]
    if not is_claimed or not _NO_TEST.search(line) or re.search(r"(?i)\bnot?\b|n'?t\b", line):
        return []
    return [Finding(Standing.FALSE, "", "Equal angles make triangles only similar.", "reason")]


def _count(words: str) -> Finding | None:
    said = _HAS.fullmatch(words)
    if not said or not (true := _COUNTS[said["shape"]].get(said["parts"])):
        return None
    article = "An" if said["shape"][0] == "o" else "A"
    rule = f"{article} {said['shape']} has {true} {said['parts']}."
    return _RIGHT if int(said["count"]) == true else _false(rule)


def _size(words: str) -> Finding | None:
    for subject, (name, true) in _SIZES.items():
        if said := re.fullmatch(rf"{_LEAD}(?:{subject}) {_COMES_TO} (?:always )?(\d+)", words):
            return _RIGHT if int(said[1]) == true else _false(f"{name} {true}°.")
    return None


def _rest(words: str) -> Finding | None:
    """`The complement is 90 − x`."""
    said = _REST.fullmatch(words)
    if not said or int(said["total"]) == (true := 90 if said["which"] == "com" else 180):
        return None
    return _false(f"The {said['which']}plement of an angle is {true}° less the angle.")


def _ratio(words: str) -> Finding | None:
    """In `sin A = a/h` the `a` may be the side opposite A, so it is not judged."""
    said = _RATIO.fullmatch(words)
    if not said or {said[2], said[3]} == {"a", "h"}:
        return None
    top, bottom = true = _RATIOS[said[1]]
    rule = f"It is {said[1]} = {_SIDES[top]}/{_SIDES[bottom]}."
    return _RIGHT if (said[2][0], said[3][0]) == true else _false(rule)


def _false(truth: str) -> Finding:
    return Finding(Standing.FALSE, "", truth, "statement")
