"""How a shape is built from coordinates and measured, with none of its formulas."""

import inspect
from collections.abc import Callable, Mapping
from typing import NamedTuple

Measures = Mapping[str, float]
Builder = Callable[..., Measures]


class Model(NamedTuple):
    """`build` takes a positive number for each of `parameters` and measures every attribute.

    A parameter that is named as an attribute is (`slant_height`) must be that attribute. Where
    the numbers make no such shape, `build` raises `ValueError`.
    """

    parameters: tuple[str, ...]
    build: Builder


MODELS: dict[str, Model] = {}


def builds(*shapes: str) -> Callable[[Builder], Builder]:
    """Enter a function as the model of some shapes of the catalogue."""

    def enter(build: Builder) -> Builder:
        names = tuple(name.replace("_", " ") for name in inspect.signature(build).parameters)
        MODELS.update(dict.fromkeys(shapes, Model(names, build)))
        return build

    return enter
