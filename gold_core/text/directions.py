"""Clauses that only say how to write an answer down, in any wording."""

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
    select got found reached know worked solve solving problem problems
    """.split()  # noqa: SIM905
)
_WORDS = _TOPICS | _OTHERS
_CLAUSE = re.compile(r"(?:[^.?!;:,()]|\.(?=\d)|(?<=\bsq|\bcu)\.)+")
_ASKS = re.compile(r"\bwork out\b|\bsolve\W*$|^\W*the \w+ is\W*$", re.IGNORECASE)


def without_directions(text: str) -> str:
    """A question whose instructions are blanked, with such clauses blanked too."""
    for clause in _CLAUSE.finditer(text):
        words = {*clause[0].lower().split()}
        if words and words <= _WORDS and not _ASKS.search(clause[0]):
            held_an_instruction = " " * 8 in clause[0]
            if held_an_instruction or words & _TOPICS:
                text = blanked(text, *clause.span())
    return text
