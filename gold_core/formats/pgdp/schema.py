"""The shape and the vocabulary of a PGDP5K record."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from gold_core.diagram import Symbol
from gold_core.diagram.record import MAX_ELEMENTS, MAX_INCIDENCES, IncidenceKind, Role, SymbolKind

_COUNTS = ("", "double ", "triple ", "quad ", "penta ")
_MOST_STROKES: dict[SymbolKind, int] = {
    "text": 1,
    "perpendicular": 1,
    "arrow": 1,
    "head": 1,
    "head_len": 1,
    "angle": 5,
    "bar": 4,
    "parallel": 3,
}
SYMBOL_CLASSES: dict[str, tuple[SymbolKind, int]] = {
    count + kind: (kind, strokes)
    for kind, most in _MOST_STROKES.items()
    for strokes, count in enumerate(_COUNTS[:most], 1)
}
_CLASS_NAMES = {meaning: name for name, meaning in SYMBOL_CLASSES.items()}

# Where each digit's quadrant starts, in degrees clockwise on the screen from three o'clock.
QUADRANTS = (270, 180, 90, 0)

_Xy = tuple[float, float]
_Item = TypeVar("_Item")
_Some = Annotated[list[_Item], Field(max_length=2 * MAX_INCIDENCES, fail_fast=True)]
_Ids = Annotated[list[str], Field(max_length=MAX_ELEMENTS)]


def symbol_class(symbol: Symbol) -> str | None:
    """PGDP5K's name for a symbol's kind and strokes, or None if it has too many strokes."""
    counted = symbol.kind in ("angle", "bar", "parallel")
    return _CLASS_NAMES.get((symbol.kind, symbol.strokes if counted else 1))


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)


class _Point(_Part):
    id: str
    loc: tuple[_Xy]


class _Line(_Part):
    id: str
    loc: tuple[_Xy, _Xy]


class _Circle(_Part):
    id: str
    loc: tuple[_Xy, float, Annotated[str, Field(pattern=r"^[01]{4}$")]]


class _Geos(_Part):
    points: _Some[_Point] = []
    lines: _Some[_Line] = []
    circles: _Some[_Circle] = []


class RecordSymbol(_Part):
    """A label or a mark. `bbox` is x, y, width and height."""

    id: str
    sym_class: str
    text_class: Role | Literal["others"] | None = None
    text_content: str | None = None
    bbox: tuple[float, float, float, float]


class _Relations(_Part):
    geo2geo: _Some[tuple[str, str, IncidenceKind]] = []
    sym2geo: _Some[tuple[str, _Ids]] = []
    sym2sym: _Some[tuple[str, _Ids]] = []


class Record(_Part):
    """One picture's annotation."""

    width: int
    height: int
    geos: _Geos
    symbols: _Some[RecordSymbol] = []
    relations: _Relations = _Relations()
