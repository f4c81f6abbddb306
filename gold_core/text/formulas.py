"""A question that wants a formula, restated as one for the measure."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gold_core.text.question import ASKS, Passage

_LETTERS = r",? +in terms of (?:π,? (?:and )?)?(?P<{}>[a-z]\b(?:(?:,|,? and) [a-zπ]\b)*),?"
_FORMULA = re.compile(
    r"\b(?:find|write|give|form|state|express|work out|what is)(?: down)?(?: and simplify)?"
    r"(?P<formula> (?:an?|the) (?:simplified |algebraic )*(?:expression|formula))?"
    rf"(?:{_LETTERS.format('before')})?,?(?: +for| +that represents| +to represent)?"
    rf" +(?P<wanted>[^.?]+?)(?:{_LETTERS.format('after')})?(?= *(?:[.?]|$))",
    re.IGNORECASE,
)


def for_a_formula(passage: Passage) -> Iterator[Passage]:
    """`Write an expression for its area` as `Find its area`, if nothing else is asked."""
    for found in _FORMULA.finditer(passage.text):
        letters = found["before"] or found["after"] or ""
        others = passage.text[: found.start()] + passage.text[found.end() :].strip(" ?")
        if (letters or found["formula"]) and not ASKS.search(others):
            named = tuple(re.findall(r"\b[a-z]\b", letters))
            instructions = replace(passage.instructions, in_terms_of=named)
            yield passage.saying(*found.span(), f"Find {found['wanted']}", instructions)
