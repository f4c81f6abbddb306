"""What the labels on a solid say."""

import re
from collections.abc import Iterable

from gold_core.diagram import Symbol
from gold_core.diagram.solids import is_numbering
from gold_core.text.quantities import Amount, quantity_at
from gold_core.text.spelling import normalise

STRAY = "is not explained by the solid that was found, which may have further parts"


def amount_of(text: str) -> Amount | None:
    """The number and unit that are the whole of a label."""
    text = normalise(text).strip(" .")
    amount = quantity_at(text, 0)
    return amount if amount and amount.end == len(text) else None


def letter_of(text: str) -> str:
    """The letter of a label such as `x` or `y cm`."""
    match = re.fullmatch(r"([a-zA-Z])(?: ?[cdmk]?m)?", text)
    return match[1] if match else ""


def measures_in(symbols: Iterable[Symbol]) -> list[Symbol]:
    """The labels that hold a number, other than a name such as `A1`, or `Top v1ew` as misread."""
    numbered = (s for s in symbols if re.search(r"\d", s.text) and not is_numbering(s.text))
    return [
        s for s in numbered if not re.fullmatch(r"[A-Z]\d'?|[A-Za-z ]{3,}[01][a-z]{2,}", s.text)
    ]
