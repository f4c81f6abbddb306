"""General rules that students quote, such as `co-interior angles are equal`, right and wrong."""

import re

from gold_core.checking.definitions import judge_definition
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.wording import PROSE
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
# What no figure makes so.
_NEVER = re.compile(
    r"(?:the )?(?:(?:co ?interior|allied|same side interior) angles "
    r"are (?:equal|the same|congruent)"
    r"|(?:alternate|corresponding|vertical(?:ly opposite)?) (?:interior )?angles "
    r"(?:are supplementary|(?:add|sum)(?: up)? to 180)"
    r"|opposite angles (?:in|of) a cyclic quad\w* are (?:equal|the same|congruent))"
)
_AT = r"(?:the )?(?:angle|one|∠) ?(?:at|on|in) (?:the )?"
_TWO_ANGLES = re.compile(
    rf"{_AT}(?P<first>cent|circum|edge)\w*(?P<link>.{{1,22}}?){_AT}(?P<second>cent|circum|edge)\w*"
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
    if found := judge_definition(clause) or _at_the_centre(words) or _choice_of_ratio(words):
        return found
    if re.search(r"[-+/∠]|[A-Z]{2}|\b[xyz]\b", clause.replace("(1/2)", "")):
        return None
    said = [saying for saying, pattern in _SAYINGS.items() if re.search(pattern, words)]
    for subject, name, truths in _RULES:
        if said and re.search(subject, words):
            found = _RIGHT if set(said) & set(truths) else _wrong(f"{name} {truths[0]}.")
            is_plain = found is not _RIGHT and _NEVER.fullmatch(" ".join(words.split()))
            return found._replace(standing=Standing.FALSE) if is_plain else found
    return _angle_sum(words) or _of_unnamed_angles(words, said)


def _at_the_centre(words: str) -> Finding | None:
    """The angle at the centre against the angle at the circumference, either way round."""
    said = _TWO_ANGLES.search(words)
    if not said or (said["first"] == "cent") == (said["second"] == "cent"):
        return None
    link, is_central = said["link"], said["first"] == "cent"
    is_twice, is_half = re.search(r"\b2 ?[*x]|double", link), re.search(r"half|1/2", link)
    if is_twice if is_central else is_half:
        return _RIGHT
    if not (
        is_twice or is_half or re.fullmatch(r" *(?:=|equals|is equal to|is the same as) *", link)
    ):
        return None
    rule = _wrong("The angle at the centre is twice the angle at the circumference.")
    return rule._replace(standing=Standing.FALSE) if said.end() == len(words) else rule


def _choice_of_ratio(words: str) -> Finding | None:
    """`Use tan` is wrong if the working shows that another ratio was needed."""
    said = re.fullmatch(r"(?:(?:i |we )?(?:use|need|using) +)?(sin|cos|tan|soh|cah|toa)e?", words)
    if not said:
        return None
    ratio = {"s": "sine", "c": "cosine", "t": "tangent"}[said[1][0]]
    charge = "This is not the ratio that is needed."
    slips = f"^{ratio} was used" + "|^the complement" * (ratio != "tangent")
    return Finding(Standing.UNKNOWN, PROSE, charge, "statement", betrayed_by=slips)


def _of_unnamed_angles(words: str, said: list[str]) -> Finding | None:
    """`The angles are equal` is wrong only if the working shows which angles were meant."""
    if not said or said[0] not in _BETRAYALS or re.search(r"=|\b(?!90|180|360)\d", words):
        return None
    is_of_shapes = "congruent" in words and "angles" not in words.replace("triangles", "")
    if is_of_shapes or not re.search(r"\b(?:angles|they|these|both)\b", words):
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
