"""Students' words for their reasons, American and British, and the theorems that they mean."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from gold_core.reasoning.theorems import THEOREMS, Theorem

_ANGLES = r"(?:angles?|∠s?|<s|angs?)"
_INSIDE = r"(?:(?:int|ext)\w* )?"
_SHAPES = "parallelogram|rhombus|rectangle|square|kite|trapezoid"
_OF_PARALLELS = "|parallelogram_parallels"
_ALIKE = "congruent_parts|^similar_"
# Each entry is some words, and the ids of the theorems that they may mean. The words of the first
# table are no more than that, so they can be found not to apply. An earlier entry takes its words.
_FIRM = {
    r"side side side|\bsss\b": "^sss_",
    r"side angle side|\bsas\b": "^sas_",
    r"angle side angle|\basa\b": "^asa_",
    r"angle angle side|side angle angle|\b(?:aas|saa)\b": "^aas_",
    r"hypotenuse leg|side side angle|\b(?:hl|ssa|ass)\b|\brhs\b(?! ?=)(?<!= rhs)": "^hl_",
    r"angle angle\b|equiangular|\baaa?\b": "^aa_",
    r"\bc ?p ?c ?t(?: ?c)?\b|corr\w* parts": "congruent_parts",
    r"\balt\w* seg\w*": "tangent_chord_angle|inscribed_angle",
    rf"\bvert\w* (?:opp\w*|{_ANGLES})|\bvertically\b|\bvoa\b|\(vertical\)": "vertical_angles",
    rf"\balt(?:ernat\w+)? {_INSIDE}{_ANGLES}|\balternate\b|\balt (?:int|ext)|\bz {_ANGLES}": (
        f"^alternate_|bent_transversal{_OF_PARALLELS}"
    ),
    rf"\bcorr(?:esp\w*)? {_ANGLES}|\(corresponding\)|\bf {_ANGLES}": (
        f"^corresponding_|congruent_parts|similar_angles{_OF_PARALLELS}"
    ),
    rf"\bco ?int\w*|\ballied\b|(?:consec\w*|same side) {_INSIDE}{_ANGLES}|\bc {_ANGLES}": (
        f"consecutive|bent_transversal{_OF_PARALLELS}"
    ),
    r"same segment": "same_arc",
    r"same (?:arc|chord)": "same_arc|inscribed_angle",
    rf"{_ANGLES} (?:\w+ )?(?:at|in) (?:the )?cent(?:re|er)": "inscribed_angle|thales$|regular_cen",
    rf"{_ANGLES} (?:\w+ )?in (?:a |the )?semi ?circle|\bthales": "thales|^semicircle|side_splitter",
    r"\btan\w* (?:\w+ ){0,4}rad\w*|\brad\w* (?:\w+ ){0,4}tangent": "tangent_and_radius",
    r"\bcyc(?:lic)?\b": "cyclic|linear_pair",
    rf"linear pair|{_ANGLES} (?:on|in) (?:a |the )?(?:straight |str )?line": (
        "linear_pair|angles_on_a_line"
    ),
    rf"{_ANGLES} (?:a?round|at|about) (?:a |the )?point": "angles_at_a_point",
    rf"\bext\w* {_ANGLES}": "exterior_angle|linear_pair",
    rf"base {_ANGLES}|\bisos\w*|\bissos\w*": "isosceles|equilateral|equal_radii",
    rf"{_ANGLES} (?:sum )?(?:in|of) (?:a |the )?(?:triangle|△)(?! ?[a-z]{{3}}\b(?<!add|sum|are))"
    r"|triangle (?:angle )?sum": "triangle_angle_sum",
    rf"{_ANGLES} (?:sum )?(?:in|of) (?:an? |the )?(?:quad\w*|\w+gon)\b": (
        "polygon_angle_sum|regular|cyclic|exterior_angle_sum"
    ),
}
_LOOSE = {
    r"straight|supplement|adjacent": "linear_pair|angles_on_a_line|consecutive|cyclic",
    rf"equal (?:sides|{_ANGLES})|equilateral|opp\w* (?:to )?equal": "isosceles|equilateral",
    r"\bsum\b|third angle|add\w* (?:up )?to|complement|remaining": "angle_sum|angles_at_a_point",
    r"interior angles|parallel lines|transversal": "^alternate_|^corresponding_|consecutive",
    r"parallel to the same": "same_line",
    r"similar|proportion|corr\w*|matching|scale|ratio": f"{_ALIKE}|side_splitter|three_parallels",
    r"congruen": "congruent_parts",
    rf"{_SHAPES}|trapezium|\bopp\w*|diagonals?|\bgram\b": f"{_SHAPES}|vertical_angles",
    r"regular|polygon|(?:pent|hex|oct)agon": "regular|angle_sum",
    r"bisect|median|altitude|coincide": "bisector|^midpoint|isosceles_axis|centroid|chord",
    r"mid ?point|middle": "^midpoint|midsegment|chord_midpoint",
    r"mid ?(?:segment|line)": "midsegment",
    r"perp|right angle": "perpendicular|right_angles|tangent_and_radius",
    r"inscribed|\barcs?\b|semi ?circle|central|circumference|diameter|circle theorem": (
        "inscribed|arc|thales|central|cyclic|diameter"
    ),
    r"chord|secant|power of": "chord|secant|outside_angle",
    r"tangent": "tangent",
    r"radi(?:i|us)": "radi(?:i|us)",
    r"pythag|pyth\b|pythg": "pythagoras",
    r"sine? (?:rule|law)|law of sines": "law_of_sines",
    r"cos\w* (?:rule|law)|law of cosines": "law_of_cosines",
    r"trig|soh|cah|toa": "^sine|^cosine|tangent_ratio",
    r"centroid|(?:in|circum|ortho)cent": "centroid|center",
}
_OF_ALGEBRA = re.compile(
    r"subst|transitiv|algebra|simplif|property of (?:equ|congr)|(?:addition|subtraction|division"
    r"|multiplication) prop|from (?:above|line|step|\(?\d)|solv|rearrang|proved above"
)
# HL may be a segment.
_LABELS = re.compile(r"(?<=[=≅∥⊥+∠△/·]) ?[A-Z]{2,3}\b|\b[A-Z]{2,3}(?= ?[=≅∥⊥+/·²])")
_STATEMENT = re.compile(
    r"(?i:(?:so|hence|therefore|thus|triangle|[∴△∆Δ]),? ?)*[A-Z]{1,4} "
    r"(?:bisects|is (?:an? |the )?[a-z]+(?: triangle)?)(?: of| to| angle| ?[∠<]| ?[A-Z]{1,4})*"
    r"[ ,]*\(?(?i:given)?\)?\.?"
)
_SELF_EVIDENT = re.compile(r"common|shared?\b|reflexive|same (?:side|angle|line)\b")


class Citation(NamedTuple):
    """The theorems that a line names. Those of one that `is_firm` are all that it can mean."""

    theorems: frozenset[Theorem] = frozenset()
    is_firm: bool = False
    is_algebra: bool = False
    is_self_evident: bool = False

    def __bool__(self) -> bool:
        return bool(self.theorems)


@lru_cache(maxsize=4096)
def citation_in(line: str) -> Citation:
    """What a line gives as its reason, wherever in the line that stands."""
    whole = words = _plain(_LABELS.sub(" ", line))
    named: set[Theorem] = set()
    for theorem in _by_length():
        if (name := _plain(theorem.name)) in words:
            named.add(theorem)
            words = words.replace(name, ",")
    firm: set[Theorem] = set()
    for pattern, ids in _FIRM.items():
        if re.search(pattern, whole):
            firm |= matching(ids)
            whole, words = re.sub(pattern, ",", whole), re.sub(pattern, ",", words)
    others = (matching(ids) for pattern, ids in _LOOSE.items() if re.search(pattern, words))
    loose = set[Theorem]().union(*others)
    if firm and (firm <= STRICT or not re.search(r"\band\b|then", words)):
        loose = set()  # the other words spell the reason out, as in `… are supplementary`
    return Citation(
        frozenset(named | firm | loose),
        is_firm=bool(firm or named) and not loose,
        is_algebra=bool(_OF_ALGEBRA.search(words)),
        is_self_evident=bool(_SELF_EVIDENT.search(words)),
    )


def only_states(line: str) -> bool:
    """Whether a line's word for a theorem is its claim and no reason, as in `AD bisects ∠A`."""
    return bool(_STATEMENT.fullmatch(line))


@cache
def matching(ids: str) -> frozenset[Theorem]:
    """The theorems whose ids match a pattern."""
    return frozenset(theorem for theorem in THEOREMS if re.search(ids, theorem.id))


def school_name(theorem: Theorem) -> str:
    """A theorem's name as part of a sentence."""
    name = theorem.name.removesuffix(" congruence").removesuffix(" similarity")
    return name if name.isupper() else f"“{name}”"


@cache
def _by_length() -> list[Theorem]:
    return sorted(THEOREMS, key=lambda theorem: -len(theorem.name))


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[-–.'’$\\{}]", " ", text.lower()).split())


# What a line may use without saying so: definitions, and adding up the parts of a whole.
TACIT = matching(
    "_addition$|^midpoint|perpendicular_lines|four_right|^angle_bisector$|^equal_radii|^radius_l"
    "|^diameter|^central_angle|^semicircle|whole_circle|^(?:equilateral|square|rhombus|regular)_sides"
    "|rectangle_angles|parallelogram_parallels|polygon_perimeter"
) - matching("area")
# The small steps that a teacher lets a student skip on the way to what they do say.
SMALL = matching(
    "vertical_angles|linear_pair|angles_on_a_line|angles_at_a_point|triangle_angle_sum"
    "|tangent_and_radius|equilateral_angles|rectangle_sides"
)
TESTS = matching("_congruence$|_similarity$")
# Whoever cites one of these must have shown what it needs.
STRICT = TESTS | matching("congruent_parts")
