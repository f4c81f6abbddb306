"""Adding and changing labels and marks, and naming things."""

import re

from annotate.edits.operation import BY_PERSON, check_inside, find, new_id, operation, put, revised
from annotate.edits.relations import check_name_is_free, lead, link, unlink
from annotate.edits.targets import nearest_measure, nearest_target
from gold_core.diagram.record import (
    Box,
    Diagram,
    Element,
    Point,
    Role,
    Symbol,
    SymbolKind,
    Target,
)
from gold_core.errors import InputError

_POINT_NAME = re.compile(r"[A-Z][\d₀-₉]*['′]*")
_AREA = re.compile(r".*\d\s*[a-z]{2,}\.?²")
_POINTERS = ("arrow", "head", "head_len")


@operation
def add_symbol(
    diagram: Diagram,
    kind: SymbolKind,
    box: Box | None,
    text: str = "",
    role: Role | None = None,
    strokes: int = 1,
    target: Target | None = None,
) -> Diagram:
    """Add a label or mark. Without them, its role follows from its text and its target from its
    place. An arrow is tied to the nearest measure that has none."""
    _check_box(diagram, box)
    if kind == "text" and not text.strip():
        raise InputError("A label needs its text.")
    words = {"text": text.strip(), "role": role or _role_of(text)} if kind == "text" else {}
    fields = {"id": new_id(diagram, "s"), "kind": kind, "box": box, "strokes": strokes}
    symbol = Symbol.model_validate(fields | words | BY_PERSON)
    diagram = put(diagram, symbol)
    if kind == "arrow" and box and (label := nearest_measure(diagram, box)):
        return lead(diagram, label, (symbol.id,))
    return _linked(diagram, symbol, target)


@operation
def change_symbol(
    diagram: Diagram,
    symbol: str,
    kind: SymbolKind | None = None,
    role: Role | None = None,
    text: str | None = None,
    strokes: int | None = None,
    box: Box | None = None,
) -> Diagram:
    """Change what is given. A link that the new class can't have gives way to the nearest one."""
    _check_box(diagram, box)
    old = find(diagram.symbols, symbol, "symbol")
    changes = {"kind": kind, "role": role, "text": text and text.strip(), "strokes": strokes}
    given = {name: value for name, value in changes.items() if value is not None}
    new = revised(old, box=box or old.box, **given)
    if new.kind != "text":
        new = revised(new, role="other", text="")
    elif text and not role and _is_other_sort(old, new.text):
        new = revised(new, role=_role_of(new.text))
    if new.kind != old.kind and not (new.kind in _POINTERS and old.kind in _POINTERS):
        leaders = [led for led in diagram.leaders if symbol not in (led.symbol, *led.via)]
        diagram = diagram.replace(leaders=leaders)
    target = next((old.target for old in diagram.links if old.symbol == symbol), None)
    if target and target.kind in new.target_kinds:
        if new.role in ("point", "line"):
            check_name_is_free(diagram, new.text, target.elements[0])
        return put(diagram, new)
    diagram = put(diagram, new, links=[old for old in diagram.links if old.symbol != symbol])
    return diagram if new.target_kinds == old.target_kinds else _linked(diagram, new, None)


@operation
def rename(diagram: Diagram, element: str, name: str) -> Diagram:
    """Name a point, line or circle, through its label if it has one. No name removes the name."""
    nameable: list[Element] = [*diagram.points, *diagram.lines, *diagram.circles]
    found = find(nameable, element, "point, line or circle")
    role: Role = "point" if isinstance(found, Point) else "line"
    parts = {"points": (element,)} if role == "point" else {"shape": element}
    target = Target.model_validate({"kind": type(found).__name__.lower(), **parts})
    name = name.strip()
    check_name_is_free(diagram, name, element)
    for symbol, old in diagram.readings():
        if symbol.role == role and old.target == target:
            if not name:
                return unlink(diagram, symbol.id)
            return change_symbol(diagram, symbol.id, role=role, text=name)
    if not name:
        return diagram
    linked = {old.symbol for old in diagram.links}
    for symbol in diagram.symbols:
        if symbol.text == name and symbol.id not in linked:
            return link(diagram, symbol.id, target, role)
    return add_symbol(diagram, "text", None, name, role, target=target)


def _linked(diagram: Diagram, symbol: Symbol, target: Target | None) -> Diagram:
    target = target or nearest_target(diagram, symbol)
    return link(diagram, symbol.id, target) if target else diagram


def _role_of(text: str) -> Role:
    if _POINT_NAME.fullmatch(text.strip()):
        return "point"
    if _AREA.fullmatch(text.strip()):
        return "area"
    return "degree" if "°" in text else "len"


def _is_other_sort(symbol: Symbol, text: str) -> bool:
    """Whether a corrected text shows that the role was misread too, as `40°` for `400` does."""
    said = _role_of(text)
    if said == _role_of(symbol.text) or symbol.role == "line":
        return False
    return said != "len" or (symbol.role == "point" and not text[:1].isalpha())


def _check_box(diagram: Diagram, box: Box | None) -> None:
    if box:
        check_inside(diagram, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
        if min(box[2] - box[0], box[3] - box[1]) < 1:
            raise InputError("That box is too small to hold a symbol.")
