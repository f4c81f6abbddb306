"""The teacher's key: a value, a choice's letter, or one of those for each part."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from gold_core.checking.forms import Form, form_of
from gold_core.checking.reading.amounts import amounts_in
from gold_core.errors import InputError
from gold_core.reasoning.answers import matches, unlettered
from gold_core.result import Part
from gold_core.text.values import number_in

_MAX_LENGTH = 100  # characters, of one value
_MAX_PARTS = 20
_BETWEEN = re.compile(r"[;\n](?![-−\d. ]+\))|,? and |, +(?!\d{3}\b|[^(),]*\))| (?=\(?[b-h]\) )")
_LEAD = re.compile(r"^\(?(?:[a-h]|[iv]{1,4})\) *(?=\S)|^.*[=≈]")


class Key(NamedTuple):
    """An answer as the teacher wrote it, and what it comes to."""

    text: str
    value: float
    unit: str | None = None
    form: Form | None = None  # in place of the value


def keys_in(key: str, choices: Sequence[str]) -> list[Key | None]:
    """The key of each part, in order. One that is left empty, or skipped by `(b) 5`, is None."""
    if re.fullmatch(r"[^;]*\) (?:and|or) \([^;]*", key) and (both := _as_a_form(key)):
        return [both]
    keys: list[Key | None] = []
    for piece in map(str.strip, _BETWEEN.split(key.strip().rstrip(" ;."), _MAX_PARTS)):
        if label := re.match(r"\(?([a-h])\) *\S", piece):
            keys += [None] * (ord(label[1]) - ord("a") - len(keys))
        keys.append(_as_a_form(piece) or _key(piece, choices) if piece else None)
    return keys if any(keys) else []


def placed(keys: list[Key | None], parts: Sequence[Part]) -> list[Key | None]:
    """A lone key that is not our first answer is for the one part that we could not answer."""
    unanswered = [n for n, part in enumerate(parts) if not part.answer]
    if len(keys) != 1 or len(unanswered) != 1 or not keys[0] or parts[0].value is None:
        return keys
    return keys if matches(parts[0].value, keys[0].value) else [*[None] * unanswered[0], *keys]


def _as_a_form(text: str) -> Key | None:
    text = re.sub(r"^\(?[a-h]\) *", "", text.strip())
    if re.fullmatch("(?i)yes|no", text):
        return Key(text.capitalize(), math.nan, form=Form("whether", frozenset(), (), text))
    form = form_of(text)
    return Key(text, math.nan, form=form) if form and form.kind != "expression" else None


def _key(text: str, choices: Sequence[str]) -> Key:
    lettered = dict(zip("ABCDE", map(unlettered, choices), strict=False))
    written = lettered.get(text.strip("().").upper()) or _LEAD.sub("", text).strip()
    written = written[:_MAX_LENGTH]
    amounts, value = amounts_in(written), number_in(written)
    if len(amounts) == 1 and (value is None or amounts[0].unit):
        return Key(written, amounts[0].value, amounts[0].unit)
    if value is None or not math.isfinite(value):
        raise InputError(
            "The key is neither a number nor the letter of a choice, a point, an equation, yes or "
            "no. For parts, write 5; 12."
        )
    return Key(written, value)
