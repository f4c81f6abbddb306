"""Textbook figures of solids and plane shapes, drawn from a few numbers."""

from collections.abc import Callable
from random import Random

from PIL import Image
from pydantic import PositiveFloat, field_validator

from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from llava_core.figures import flat, polyhedra, revolved
from llava_core.figures.painting import paint
from llava_core.figures.sheet import Sheet

_SHAPES: dict[str, Callable[[Sheet], None]] = {
    shape.__name__: shape for module in (flat, polyhedra, revolved) for shape in module.SHAPES
}


class Sketch(Frozen):
    """A shape with its true `sizes`, and the `labels` that are printed on it, both by symbol.

    `names` are the letters of its vertices, `joins` are further segments between two of them,
    and `look` seeds the style.
    """

    shape: str
    sizes: dict[str, PositiveFloat]
    labels: dict[str, str] = {}
    names: tuple[str, ...] = ()
    joins: tuple[tuple[str, str], ...] = ()
    look: int = 0

    @field_validator("shape")
    @classmethod
    def _is_known(cls, shape: str) -> str:
        if shape not in _SHAPES:
            raise ValueError(f"{shape!r} is no shape that can be drawn")
        return shape


def draw(sketch: Sketch, variation: int = 0) -> Image.Image:
    """The picture of a sketch. Each `variation` has another viewpoint, typeface and colouring."""
    rng = Random(f"{sketch.look} {variation}")
    sheet = Sheet(sketch.sizes, sketch.labels, sketch.names, rng)
    try:
        _SHAPES[sketch.shape](sheet)
        for start, end in sketch.joins:
            sheet.stroke(sheet.vertices[start], sheet.vertices[end], manner="guide")
    except KeyError as missing:
        raise InputError(f"The sketch of a {sketch.shape} lacks {missing}.") from None
    return paint(sheet)
