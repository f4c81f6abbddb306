"""When our own reading of a problem must not be held against a student."""

from gold_core.algebra.exact import decimal
from gold_core.diagram import Diagram
from gold_core.reasoning.answers import matches
from gold_core.result import Result

_UNSURE = 0.5  # the confidence under which a measure's label, or its link, is doubtful
_UNSURE_IF_UNDRAWABLE = 0.9


def doubt_of(
    diagram: Diagram | None,
    result: Result,
    *,
    key: float | None,
    has_choices: bool,
    is_reread: bool,
) -> str:
    """Why the reading is in doubt; empty if it is not. A key that agrees clears the doubt."""
    if result.status not in ("verified", "computed"):
        return f"GeoGloss has no answer of its own. {result.message}".strip()
    if key is not None and result.value is not None:
        if matches(result.value, key):
            return ""
        return f"GeoGloss's answer, {result.answer}, differs from the key, {decimal(key, 4)}."
    if has_choices and result.value is not None and result.choice is None:
        return f"GeoGloss's answer, {result.answer}, is none of the choices."
    if is_reread:
        return result.message
    if result.unread:
        return " ".join(result.unread)
    if result.value is not None and [step.reason[:5] for step in result.steps] == ["Given"]:
        return "As it was read, the problem states its own answer."
    least = _UNSURE if result.status == "verified" else _UNSURE_IF_UNDRAWABLE
    for symbol, link in diagram.readings() if diagram else ():
        is_measure = symbol.role in ("len", "degree", "area")
        if is_measure and min(symbol.confidence, link.confidence) < least:
            return f"GeoGloss is not sure that it read the label “{symbol.text}” rightly."
    return ""
