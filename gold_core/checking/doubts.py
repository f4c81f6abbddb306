"""When our own reading of a problem must not be held against a student."""

from gold_core.algebra.exact import decimal
from gold_core.reasoning.answers import matches
from gold_core.reasoning.gate import is_sure
from gold_core.result import Result


def doubt_of(
    result: Result,
    *,
    key: float | None,
    has_choices: bool,
    is_reread: bool,
) -> str:
    """Why the reading is in doubt; empty if it is not. A key that agrees clears the doubt."""
    if not is_sure(result.status) and result.status != "unverified":
        return f"GeoGloss has no answer of its own. {result.message}".strip()
    if key is not None and result.value is not None:
        if matches(result.value, key):
            return ""
        return f"GeoGloss's answer, {result.answer}, differs from the key, {decimal(key, 4)}."
    if has_choices and result.value is not None and result.choice is None:
        return f"GeoGloss's answer, {result.answer}, is none of the choices."
    if is_reread or not is_sure(result.status):
        return result.message
    if result.value is not None and [step.reason[:5] for step in result.steps] == ["Given"]:
        return "As it was read, the problem states its own answer."
    return ""
