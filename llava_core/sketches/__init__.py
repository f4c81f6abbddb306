"""A figure as a few numbers. `sketches.drawing` has the figure generator draw it."""

from pydantic import PositiveFloat, field_validator

from gold_core.diagram.record import Frozen

SHAPES = (
    *("rectangle", "right_triangle", "triangle", "angled_triangle", "parallelogram", "trapezoid"),
    *("circle", "sector", "cuboid", "cube", "wedge", "tent", "trough", "regular_prism", "house"),
    *("step", "pyramid", "leaning_pyramid", "pyramid_frustum", "tower", "cylinder", "tube", "cone"),
    *("cone_frustum", "sphere", "hemisphere", "cut_sphere", "silo", "capsule", "rocket"),
    "ice_cream",
)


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
        if shape not in SHAPES:
            raise ValueError(f"{shape!r} is no shape that can be drawn")
        return shape
