"""The teacher's key: a value, a choice's letter, or one of those for each part."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from gold_core.checking.forms import Form, form_of
from gold_core.checking.reading.amounts import amounts_in
from gold_core.errors import InputError
from gold_core.reasoning.answers import unlettered
from gold_core.text.values import number_in

_MAX_LENGTH = 100  # characters, of one value
_MAX_PARTS = 20
_BETWEEN = re.compile(r"[;\n]|,? and |, +(?!\d{3}\b)| (?=\(?[b-h]\) )")
_LEAD = re.compile(r"^\(?(?:[a-h]|[iv]{1,4})\) *(?=\S)|^.*[=≈]")


class Key(NamedTuple):
    """An answer as the teacher wrote it, and what it comes to."""

    text: str
    value: float
    unit: str | None = None
    form: Form | None = None  # in place of the value


def keys_in(key: str, choices: Sequence[str]) -> list[Key | None]:
    """The key of each part, in order. One that is left empty is None."""
    if (
        (form := form_of(key))
        and form.kind != "expression"
        and not re.search(r";|(?:,| and) *[a-z] ?=", key)
    ):
        return [Key(key.strip(), math.nan, form=form)]
    pieces = [piece.strip() for piece in _BETWEEN.split(key.strip(" ;."), _MAX_PARTS)]
    return [_key(piece, choices) if piece else None for piece in pieces] if any(pieces) else []


def _key(text: str, choices: Sequence[str]) -> Key:
    lettered = dict(zip("ABCDE", map(unlettered, choices), strict=False))
    written = lettered.get(text.strip("().").upper()) or _LEAD.sub("", text).strip()
    written = written[:_MAX_LENGTH]
    amounts, value = amounts_in(written), number_in(written)
    if len(amounts) == 1 and (value is None or amounts[0].unit):
        return Key(written, amounts[0].value, amounts[0].unit)
    if value is None or not math.isfinite(value):
        raise InputError(
            "The key is neither a number nor the letter of a choice. For parts, write 5; 12."
        )
    return Key(written, value)
