"""Tables of rules that respell a student's line."""

import re
from collections.abc import Callable, Iterable

Replacement = str | Callable[[re.Match[str]], str]
Rule = tuple[re.Pattern[str], Replacement]


def rewrites(*pairs: tuple[str, Replacement]) -> list[Rule]:
    """Regular expressions, each with what it is replaced by."""
    return [(re.compile(old), new) for old, new in pairs]


def rewritten(text: str, table: Iterable[Rule]) -> str:
    """A text after each rule in turn."""
    for old, new in table:
        text = old.sub(new, text)
    return text
