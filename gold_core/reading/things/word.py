"""One word of a question. A quantity with its unit is one word."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, constant


class Per(NamedTuple):
    """The bottom of a rate: `100 m²` in `$5 per 100 m²`."""

    size: float
    unit: str


@dataclass(eq=False)
class Word:
    """A word or a fixed phrase. An `amount` has a `number`, and a `proportion` has `shares`."""

    kind: str
    value: str
    text: str
    start: int
    end: int
    is_plural: bool = False
    number: Expr | None = None
    unit: str | None = None
    per: Per | None = None
    shares: tuple[float, ...] = ()
    at: int = 0
    sentence: int = 0
    is_used: bool = False

    def is_(self, *senses: str) -> bool:
        """Whether it has one of some senses, each a kind or a `kind:value`."""
        return self.kind in senses or f"{self.kind}:{self.value}" in senses

    def plays(self, *roles: str) -> bool:
        """Whether it is a noun with one of some roles."""
        return self.kind == "noun" and not set(roles).isdisjoint(self.value.split())

    def marks(self) -> frozenset[str]:
        """Its sense, spelling, ending and roles, as the rules for homographs list them."""
        return _marks(self.kind, self.value, self.text, self.is_plural)

    @property
    def size(self) -> float | None:
        """An amount's value, unless it holds a letter."""
        return None if self.number is None else constant(self.number)

    @property
    def is_share(self) -> bool:
        """Whether it is a part of a whole: `half`, `2/3` or `40%`."""
        if self.kind == "factor":
            return float(self.value) < 1
        return self.kind == "amount" and (
            self.unit == "%" or not self.unit and 0 < (self.size or 0) < 1
        )

    @property
    def is_count(self) -> bool:
        """Whether it is a bare whole number."""
        return not self.unit and (size := self.size) is not None and size == int(size) > 0


@lru_cache(maxsize=4096)
def _marks(kind: str, value: str, text: str, is_plural: bool) -> frozenset[str]:
    spelt = text.lower()
    roles = [f"@{role}" for role in value.split()] if kind == "noun" else []
    endings = [f"-{spelt[-size:]}" for size in (1, 2, 3)] + ["-s"] * is_plural
    return frozenset({kind, f"{kind}:{value}", f"'{spelt}", *roles, *endings})
