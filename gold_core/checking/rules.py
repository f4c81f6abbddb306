"""General rules that students quote, such as `co-interior angles are equal`, right and wrong."""

import re

from gold_core.checking.findings import Finding, Standing
from gold_core.problem.polygons import POLYGON_SIDES

_SAYINGS = {
    "equal": r"\b(?:are|is|be) (?:al\w+ )?(?:equal|congruent|the same)|\bequals?\b(?! \d)",
    "supplementary": r"supplementary|(?:add|sum|total|make|equal)\w*(?: up)?(?: to| is)? 180",
    "complementary": r"complementary|(?:add|sum|total|make)\w*(?: up)?(?: to| is)? 90",
    "a full turn": r"(?:add|sum|total|make)\w*(?: up)?(?: to| is)? 360",
    "half its arc": r"\bhalf\b|\(1/2\)\*",
    "twice the inscribed angle": r"\b2\*",
    "perpendicular": r"perpendicular|right angles?|\b90\b",
    "bisected by each other": r"bisect each other",
}
_EQUAL, _SUPPLEMENTARY, _BISECTED = ["equal"], ["supplementary"], ["bisected by each other"]
# What is spoken of, its name, and all that may rightly be said of it.
_RULES = (
    (r"vertical(?:ly opposite)? angles", "Vertical angles are", _EQUAL),
    (r"(?:alternate|corresponding) (?:\w+ )?angles", "These angles at parallels are", _EQUAL),
    (r"(?:co ?interior|consecutive|same side) (?:\w+ )?angles", "These are", _SUPPLEMENTARY),
    (r"linear pair|angles on a (?:straight )?line", "Angles on a line are", _SUPPLEMENTARY),
    (r"angles (?:a?round|at) (?:a|the) (?:point|cent)", "These make", ["a full turn"]),
    (r"(?=.*opposite angles).*(?:cyclic|inscribed)", "These angles are", _SUPPLEMENTARY),
    (r"(?=.*opposite (?:angles|sides)).*(?:parallelogram|rhombus)", "These are", _EQUAL),
    (r"base angles", "Base angles are", _EQUAL),
    (r"^(?:an? |the )?inscribed angle\b.*(?:arc|central)", "It is", ["half its arc"]),
    (r"^(?:an? |the )?central angle\b.*inscribed", "It is", ["twice the inscribed angle"]),
    (r"^(?:an? |the )?central angle\b.*arc", "A central angle and its arc are", _EQUAL),
    (r"(?=.*diagonals).*parallelogram", "A parallelogram's diagonals are only", _BISECTED),
    (r"(?=.*diagonals).*rhombus", "A rhombus's diagonals are", ["perpendicular", *_BISECTED]),
    (r"(?=.*diagonals).*rectangle", "A rectangle's diagonals are", [*_EQUAL, *_BISECTED]),
    (r"tangent.*radius|radius.*tangent", "A tangent and its radius are", ["perpendicular"]),
    (r"tangent.*(?:same|one|a|external|outside) point", "These tangents are", _EQUAL),
)
_TOTAL = re.compile(
    r"(?:\b(?:add|sum|total|make)\w*(?: up)?(?: to| is)?|\bis|\bhas|=) (\d+)\b(?! ?[-+*/]| sides)"
)
_BETRAYALS = {
    "equal": "as equal|the supplement",
    "supplementary": "as supplementary|the supplement|^180° was",
    "complementary": "as complementary|the complement|^90° was",
    "a full turn": "^360° was",
}
_RIGHT = Finding(Standing.TRUE, "This rule is right.")


def judge_rule(clause: str) -> Finding | None:
    """The finding on a clause that quotes a rule; None if it quotes none."""
    words = clause.lower()
    if re.search(r"[-+/∠]|[A-Z]{2}|\b[xyz]\b", clause.replace("(1/2)", "")):
        return None
    said = [saying for saying, pattern in _SAYINGS.items() if re.search(pattern, words)]
    for subject, name, truths in _RULES:
        if said and re.search(subject, words):
            return _RIGHT if set(said) & set(truths) else _wrong(f"{name} {truths[0]}.")
    return _angle_sum(words) or _of_unnamed_angles(words, said)


def _of_unnamed_angles(words: str, said: list[str]) -> Finding | None:
    """`The angles are equal` is wrong only if the working shows which angles were meant."""
    if not said or said[0] not in _BETRAYALS or re.search(r"=|\b(?!90|180|360)\d", words):
        return None
    if not re.search(r"\b(?:angles|they|these|both)\b", words):
        return None
    comment = "It is not clear which angles are meant, so this is not judged."
    charge = "This is not true of the angles that are used below."
    return Finding(Standing.UNKNOWN, comment, charge, "statement", betrayed_by=_BETRAYALS[said[0]])


def _angle_sum(words: str) -> Finding | None:
    shape = next((shape for shape in POLYGON_SIDES if shape in words), None)
    total = _TOTAL.search(words)
    if not shape or not total or int(total[1]) % 180:
        return None
    if not re.search(r"\bangles\b.*\b(?:add|sum|total|make)|\bsum\b|\bhas\b|angles .*=", words):
        return None
    is_exterior = "exterior" in words
    right = 360 if is_exterior else 180 * (POLYGON_SIDES[shape] - 2)
    if int(total[1]) == right:
        return _RIGHT
    return _wrong(f"The {'exterior ' * is_exterior}angles of this {shape} add up to {right}°.")


def _wrong(rule: str) -> Finding:
    return Finding(Standing.SUSPECT, f"Check this rule. {rule}", rule, "statement")
