"""The text recogniser's usual slips."""

import re
import unicodedata

_NAME = r"(?:[A-Z]{3}|[A-Z]|\d{1,2})\b"
_BEFORE_ANGLE = "(?:[Ff]ind|measure of|so that|bisects)"
# The recogniser knows the signs of geometry, but takes some for the letters that they resemble.
_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[∆Δ△] ?", "△"),
        ("(?<=[A-Z])i\u0304|i\u0304(?=[A-Z])", "I"),
        ("(?<=[A-Z])[\u0302-\u030c]", ""),  # the bar of a segment or the bow of an arc
        (r"(?<=[A-Z]{2}) ?[≈≃≡] ?(?=[A-Z△∠⌒])|(?<=∠\w) ?≈ ?(?=∠)", " ≅ "),
        (rf"\bm ?[ZL<∠/]+ ?(?={_NAME})", "m∠"),
        (r"(?<=\bm) ?[24](?=[A-Z]{3}\b|[A-Z]\b)", "∠"),
        (r"\b[ZL](?=\d{1,2}\b)", "∠"),
        (rf"\b({_BEFORE_ANGLE} )[ZL](?=[A-Z]{{3}}\b)", r"\1∠"),
        (r"(?<!\d )\bm ?(?=[A-Z]{2,3}\b)", "m⌒"),
        (r"(?:[©Ⓞ◎○]|\b0|(?<=about )O|(?<=^In )O) ?(?=[A-Z]\b)", "⊙"),
        (r"(?<=[A-Za-z]) ?(?:[|∥‖]{2,}|//|‖) ?(?=[A-Za-z])", " ∥ "),
        (r"\b([A-Z]{2}) (?:[|Il]{1,2}) ([A-Z]{2})\b", r"\1 ∥ \2"),
        (r"\b([A-Z]{2}) ?[1丄] ?([A-Z]{2})\b", r"\1 ⊥ \2"),
        (r"\b([Ff]ind)(?=[A-Z∠△]|m∠|[xyz]\b)", r"\1 "),
        (r"(?<=[\d )])[Vv]√?(?=\d)", "√"),
        (r"(?<=\d)[º˚o](?![a-z])", "°"),
        (r"χ|(?<=value of )X\b", "x"),
        (r"(?<![\w)])—(?=[\d(])|(?<=\d )—(?= \d)", "−"),
        (r"∠ +", "∠"),
        (r"(?<=[xy])2(?!\.?\d)", "²"),
    )
]


def repaired(text: str) -> str:
    """A text with the recogniser's usual slips put right."""
    text = unicodedata.normalize("NFD", text)
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return unicodedata.normalize("NFC", text).strip()
