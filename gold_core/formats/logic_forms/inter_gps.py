"""Logic forms that Inter-GPS's solver reads as they are meant.

It passes over, in silence, a name of several characters, a value with a round bracket, and any
measure but a segment's, an angle's or an arc's degrees. It knows a circle by its centre alone.
"""

import re
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from gold_core.algebra.expressions import constant, number, subtract
from gold_core.diagram import Diagram, Symbol, Target, all_names
from gold_core.formats.labels import Labels, in_latex
from gold_core.formats.logic_forms.writing import Writer
from gold_core.formats.notes import Lose

_CHARACTERS = ascii_uppercase + ascii_lowercase + digits
_VALUE = re.compile(r"[A-Za-z0-9 +\-*/.\\{}^_]+")
_IN_RADIANS = re.compile(r"\\(?:arc)?(?:sin|cos|tan)")


def to_inter_gps(diagram: Diagram, question: str, lose: Lose) -> dict[str, Any]:
    """A logic-forms object. Its `names` gives the figure's own name for each that was changed."""
    own = all_names(diagram, question)
    own |= {circle.id: own[diagram.centre_of(circle) or circle.id] for circle in diagram.circles}
    names = _short_names(diagram, own, question)
    changed = {name: own[element] for element, name in names.items() if name != own[element]}
    printed = {symbol.text for symbol in diagram.symbols if symbol.role == "point"}
    if printed.intersection(changed.values()):
        lose("names that Inter-GPS can't tell apart or read: `names` lists their new letters")
    if any(len(name) > 1 for name in names.values()):
        lose(f"for Inter-GPS, the lines through points beyond the first {len(_CHARACTERS)}")
    forms = _Writer(diagram, names, lose).forms()
    listed = {"point_instances": list(forms["point_positions"])}
    return listed | forms | ({"names": changed} if changed else {})


def _short_names(diagram: Diagram, own: dict[str, str], question: str) -> dict[str, str]:
    """One character for each point, and a centre of its own for each circle."""
    used = {*own.values(), *re.findall(r"[A-Z](?![a-z])", question)}
    spare = (n for n in chain(_CHARACTERS, (f"P{n}" for n in count())) if n not in used)
    names = {
        point: own[point] if re.fullmatch("[A-Za-z0-9]", own[point]) else next(spare)
        for point in diagram.positions
    }
    centres = dict(names)
    for circle in diagram.circles:
        names[circle.id] = centres.pop(diagram.centre_of(circle) or "", "") or next(spare)
    return names


class _Writer(Writer):
    def __init__(self, diagram: Diagram, names: dict[str, str], lose: Lose) -> None:
        super().__init__(diagram, names)
        self._labels, self._lose = Labels(diagram, lose), lose

    def label(self, symbol: Symbol, target: Target) -> str | None:
        if symbol.role == "angle":
            if re.fullmatch("[A-Za-z0-9]+", symbol.text):
                return super().label(symbol, target)
        elif (value := self._labels.value(symbol)) is not None:
            term = self.term(symbol, target)
            if term.startswith(("AreaOf", "LengthOf(Arc", "LengthOf(Major")):
                self._lose(
                    "for Inter-GPS, areas and the lengths of arcs: it passes over those forms"
                )
            elif "Major(" in term:
                term = self.term(symbol, target.model_copy(update={"points": target.points[::-1]}))
                degrees = constant(value)
                value = subtract(360, value) if degrees is None else number(360 - degrees)
            text = in_latex(value).replace("(", "{").replace(")", "}")
            if _VALUE.fullmatch(text) and not _IN_RADIANS.search(text):
                return f"Equals({term}, {text})"
        self._lose("labels that Inter-GPS can't read as a value")
        return None

    def marked(self, symbol: Symbol, target: Target) -> str | None:
        term = self.term(symbol, target)
        if "Major(" not in term:
            return term
        self._lose("ticks on a major arc that has no third point")
        return None

    def arc(self, target: Target) -> str:
        """Without its centre first, an arc is taken to lie on any one of the circles."""
        arc = super().arc(target)
        if len(self.diagram.circles) == 1:
            return arc
        return arc.replace("Arc(", f"Arc({self.names[target.elements[-1]]}, ")
