"""Clauses that only say how to work, how to write an answer down, or what a figure's marks mean."""

import re

from gold_core.text.instructions import blanked

# A clause needs one of these, or an instruction that was taken out of it.
_TOPICS = frozenset(
    """
    answer answers result results round rounded rounding unit units work working workings show
    showing method reasoning formula formulas calculator calculators protractor calculation
    calculations computations option enter type simplify explain question questions exercises
    """.split()  # noqa: SIM905
)
# No word here names a shape, a measure, a unit or an operation.
_OTHERS = frozenset(
    """
    a an the your you each all any this these it its following final intermediate only no not do
    don't please be is are should must may can need needed necessary required allowed permitted
    possible sure if when where wherever unless otherwise as and then but until or to of in on at
    for with without out off by how first clearly carefully directly correct correctly appropriate
    suitable best exact approximate decimal integer whole number numerical value full complete
    sentence sentences words end box boxed space grid line sheet document bubbles provided below
    give given giving write written put state stated include including label leave keep kept use
    using step steps shown express record provide mark fill remember forget check read choose
    brief rational denominator select got found reached know worked solve solving problem problems
    """.split()  # noqa: SIM905
)
_WORDS = _TOPICS | _OTHERS
# What a method may be said in. Without it, the question asks the same.
_OF_A_METHOD = frozenset(
    """
    a an the your this these it that what you know about of on in into for from and or then first
    use write set up form solve make sure is put substitute apply choose correct suitable given
    equation equations proportion trigonometric trigonometry calculator degree mode knowledge fact
    facts rule rules theorem formula values exact information soh cah toa sohcahtoa angle angles
    vertical vertically opposite alternate corresponding co-interior interior exterior adjacent
    complementary supplementary straight line lines point at sum sides marks markings state whether
    used identify name relationship relationships pair type
    """.split()  # noqa: SIM905
)
_WHAT_IS_ASKED = frozenset(["of", "for", "line", "lines", "point", "sum", "angles", "values"])
_METHOD = re.compile(
    r"(?:^|(?<=[.?!;,]))\s*(?P<words>(?:[Uu]se|[Ww]rite|[Ss]et up|[Ff]orm|[Ss]ubstitute|[Aa]pply"
    r"|[Mm]ake sure|[Ss]tate whether you|[Ii]dentify)\b(?:[A-Za-z -]|,(?= \w+ or | \w+, ))+?)"
    r"(?: to(?= (?:find|calculate|determine|work out|solve)\b)| and(?= solve for)|(?=[.;,]|\s*$))"
    r"|\b(?P<named>using (?i:soh ?cah ?toa))"
)
_MARKS = frozenset(
    ["tick", "ticks", "hash", "dashes", "arrows", "arrowheads", "marking", "markings"]
)
_OF_MARKS = _MARKS | frozenset(
    """
    the a that which with by are is have has same matching identical mark marks marked show shows
    indicate indicates denote denotes mean means represent side sides segments line lines angles
    equal congruent parallel length lengths in of
    """.split()  # noqa: SIM905
)
_CLAUSE = re.compile(r"(?:[^.?!;:,()]|\.(?=\d)|(?<=\bsq|\bcu)\.)+")
_ASKS = re.compile(r"\bwork out\b|\bsolve\W*$|^\W*the \w+ is\W*$", re.IGNORECASE)
_ASKS_ELSEWHERE = re.compile(
    r"\?|\b(?:find|calculate|determine|work out|solve for)\b", re.IGNORECASE
)


def without_directions(text: str) -> str:
    """A question whose instructions are blanked, with such clauses blanked too."""
    for method in _METHOD.finditer(text):
        words = {*re.findall(r"[\w-]+", (method["words"] or "").lower())}
        rest = blanked(text, *method.span())
        may_ask = words & {"write", "form", "identify", "set"} and words & _WHAT_IS_ASKED
        if words <= _OF_A_METHOD and not may_ask and _ASKS_ELSEWHERE.search(rest):
            text = rest
    for clause in _CLAUSE.finditer(text):
        words = {*clause[0].lower().split()}
        if words & _MARKS and words <= _OF_MARKS and words & {"show", "indicate", "are", "have"}:
            text = blanked(text, *clause.span())
        if words and words <= _WORDS and not _ASKS.search(clause[0]):
            held_an_instruction = " " * 8 in clause[0]
            if held_an_instruction or words & _TOPICS:
                text = blanked(text, *clause.span())
    return text
