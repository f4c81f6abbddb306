"""Clauses that go on from the last result without naming it, as `÷ 3 = 378` and `halve it` do."""

import re

from gold_core.checking.reading.rewriting import rewrites, rewritten

_IT = r"(?: (?:it|that|this|them|ans))?"
_NOUN = r"(?: the)?(?: (?!by\b)[a-z]{4,}(?= [\d(]))?"
_OPERATIONS = rewrites(
    (r"(?i)^(?:(?:and|now|next|finally|just) )+", ""),
    (rf"(?i)^(?:times|multiply|multiplied){_IT}(?: by)?{_NOUN} |^\* ?by{_NOUN} ", "* "),
    (rf"(?i)^divided?{_IT} by{_NOUN} ", "/ "),
    (rf"(?i)^(?:plus|add(?: on)?){_NOUN} (?![a-z]{{3}})", "+ "),
    (rf"(?i)^(?:minus|subtract|take (?:away|off)){_NOUN} (?![a-z]{{3}})", "- "),
    (rf"(?i)^(?:halved?{_IT}|half (?:of )?(?:it|that|this))(?: is)? *=? *(?=[\d√π])", "/ 2 = "),
    (rf"(?i)^(?:doubled?{_IT}|2\*(?:it|that|this))(?: is)? *=? *(?=[\d√π])", "* 2 = "),
    (r"(?i)^ans ?", ""),
    (r"^[xX] ?(?=[\d(π])", "* "),
)
_SEQUEL = re.compile(r"\s*(?:[*/^+]|- )[-+*/^()\d.π√ ]+(?:(?:[a-z][a-z ]{3,})?[=≈]|$)")
_FUNCTION = re.compile(r"\s*(√|arc(?:sin|cos|tan)) *(?:it|that|this|ans)? *([=≈].*)")


def going_on(clause: str, last: float) -> str | None:
    """A tidy clause with the `last` result put before it; None if it does not go on from one."""
    if taken := _FUNCTION.fullmatch(clause):
        return f"{taken[1]}({last:.10g}) {taken[2]}"
    text = rewritten(clause, _OPERATIONS)
    return f"({last:.10g}) {text}" if _SEQUEL.match(text) else None
