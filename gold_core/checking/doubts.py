"""When our own reading of a problem must not be held against a student."""

from gold_core.algebra.exact import decimal
from gold_core.checking.forms import form_of
from gold_core.checking.keys import Key
from gold_core.checking.reading.amounts import amounts_in
from gold_core.reasoning.answers import matches
from gold_core.reasoning.gate import is_sure
from gold_core.result import Part


def doubt_of(part: Part, key: Key | None, *, has_no_choice: bool, otherwise: str = "") -> str:
    """Why the reading is in doubt; empty if it is not. A key that agrees clears the doubt."""
    if not is_sure(part.status) and part.status != "unverified":
        return f"GeoGloss has no answer of its own. {part.message}".strip()
    ours = form_of(part.answer or "") if key and key.form else None
    if key and key.form and ours and not key.form.is_like(ours):
        return f"GeoGloss's answer, {part.answer}, differs from the key, {key.text}."
    if key and not key.form and part.value is not None:
        is_rounded = key.value == round(part.value) and abs(key.value) >= 5
        is_as_shown = [one.value for one in amounts_in(part.answer or "")] == [key.value]
        if matches(part.value, key.value) or is_rounded or is_as_shown:
            return ""
        return f"GeoGloss's answer, {part.answer}, differs from the key, {decimal(key.value, 4)}."
    if has_no_choice and part.value is not None:
        return f"GeoGloss's answer, {part.answer}, is none of the choices."
    if not is_sure(part.status):
        return part.message or "Nothing confirms GeoGloss's answer."
    if part.value is not None and [step.reason[:5] for step in part.steps] == ["Given"]:
        return "As it was read, the problem states its own answer."
    return otherwise
