"""What all edits share: checked arguments, plain refusals, and putting a record in its place."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from pydantic import ConfigDict, validate_call

from gold_core.diagram.record import (
    Circle,
    Claim,
    Diagram,
    Element,
    Line,
    Point,
    Shade,
    Symbol,
)
from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors

P = ParamSpec("P")
E = TypeVar("E", bound=Element)
C = TypeVar("C", bound=Claim)

BY_PERSON: dict[str, Any] = {"origin": "person", "confidence": 1.0}

_FIELDS = {Point: "points", Line: "lines", Circle: "circles", Shade: "shades", Symbol: "symbols"}
_OPERATIONS: dict[str, Callable[..., Diagram]] = {}


def operation(function: Callable[P, Diagram]) -> Callable[P, Diagram]:
    """Make a function an edit: `apply` knows it, and whatever is invalid raises `InputError`."""
    checked = validate_call(config=ConfigDict(allow_inf_nan=False))(function)

    @wraps(function)
    def edit(*args: P.args, **kwargs: P.kwargs) -> Diagram:
        with plain_errors():
            return checked(*args, **kwargs)

    _OPERATIONS[function.__name__] = edit
    return edit


def apply(diagram: Diagram, edit: Mapping[str, Any]) -> Diagram:
    """Make an edit given as JSON, such as `{"op": "rename", "element": "p0", "name": "A"}`."""
    arguments = dict(edit)
    name = str(arguments.pop("op", ""))
    if name not in _OPERATIONS:
        raise InputError(f"There is no edit called {name!r}.")
    return _OPERATIONS[name](diagram, **arguments)


def find(among: Iterable[E], element: str, noun: str = "element") -> E:
    """The one with this id."""
    for found in among:
        if found.id == element:
            return found
    raise InputError(f"The diagram has no {noun} with the id {element}: it may have been deleted.")


def new_id(diagram: Diagram, prefix: str) -> str:
    """An id that no element has."""
    taken = {element.id for element in diagram.elements}
    return next(f"{prefix}{n}" for n in count() if f"{prefix}{n}" not in taken)


def revised(claim: C, **changes: object) -> C:
    """A validated copy with some fields changed, for which a person now vouches."""
    return claim.model_validate(dict(claim) | changes | BY_PERSON)


def put(diagram: Diagram, element: Element, **fields: object) -> Diagram:
    """The diagram with an element added or replaced, and any other fields changed with it."""
    field = _FIELDS[type(element)]
    elements = {old.id: old for old in getattr(diagram, field)} | {element.id: element}
    return diagram.replace(**{field: tuple(elements.values())}, **fields)


def check_inside(diagram: Diagram, x: float, y: float) -> None:
    """Refuse a position off the picture."""
    if not (0 <= x <= diagram.width and 0 <= y <= diagram.height):
        raise InputError("That is outside the picture.")
