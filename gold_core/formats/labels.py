"""A figure's measures as the published data sets spell them: LaTeX, without `°` or a unit."""

import re
import unicodedata

from gold_core.algebra.expressions import Expr
from gold_core.algebra.printing import latex
from gold_core.diagram import Diagram, Symbol
from gold_core.formats.notes import Lose
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import parse_value, units_in

MEASURES = ("len", "degree", "area")


class Labels:
    """Where a figure's units differ, its values are given in the first, so that they still fit."""

    def __init__(self, diagram: Diagram, lose: Lose) -> None:
        measures = (symbol.text for symbol in diagram.symbols if symbol.role in MEASURES)
        units = (unit for text in measures for unit in units_in(text) if unit != "unit")
        self._units = list(dict.fromkeys(units))
        self._lose = lose

    def value(self, symbol: Symbol) -> Expr | None:
        """What a measure says, if it can be read."""
        try:
            value = parse_value(symbol.text, next(iter(self._units), None))
        except NotUnderstood:
            return None
        if units_in(symbol.text):
            converted = ", after a figure's values were converted to its first unit"
            self._lose(f"units{converted if len(self._units) > 1 else ''}")
        return value


def in_latex(value: Expr) -> str:
    """A value, with its Greek letters as commands."""
    return re.sub(r"([α-ω])(?=(\w?))", _command, latex(value))


def _command(letter: re.Match[str]) -> str:
    name = unicodedata.name(letter[1]).split()[-1].lower().replace("lamda", "lambda")
    return f"\\{name}{' ' * letter[2].isalpha()}"
