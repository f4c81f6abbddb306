"""Everything that one look settles about a figure."""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypeVar

from gold_core.synthesis.colours import BLACK, GREY, WHITE, Colour, Fill
from gold_core.synthesis.typeset import Lettering

_Option = TypeVar("_Option")
Span = Literal["solid", "open", "stops", "slashes", "brace", "bow"]


@dataclass(frozen=True)
class Style:
    """`size` is the geometry's long side and `em` the type size, in pixels. Widths are in ems."""

    size: float
    em: float
    lettering: Lettering
    stroke: float = 0.07
    ink: Colour = BLACK
    helper_ink: Colour = BLACK
    mark_ink: Colour = BLACK
    text_ink: Colour = BLACK
    dot_ink: Colour = BLACK
    paper: Colour = WHITE
    pattern: Literal["plain", "grid", "dots", "ruled", "stripes"] = "plain"
    fill: Fill = GREY
    fills_outlines: bool = False
    fills_angles: bool = False
    hatched: bool = False
    hollow: bool = False
    dash: float = 0.35  # 0 draws helper lines solid
    dots: Literal["needed", "named", "ticks"] = "needed"
    dot_radius: float = 0.16
    arrowheads: bool = True
    chevrons: bool = False  # parallel marks and the ends of lines open, not solid triangles
    mark_size: float = 1.0
    wobble: float = 0.0
    spacing: float = 0.6  # the least distance between two points
    circle_bias: float = 1.0
    patchwork: float = 0.0  # the odds that a name was added later, in another type
    border: tuple[float, float] = (0.2, 1.1)  # the least and most blank paper on each side
    # The odds of names for points, of marks and measures, of an arc under an angle's label, of
    # lengths written along their side, and of each added line.
    naming: float = 0.6
    marking: float = 1.0
    arcs: float = 0.15
    slanting: float = 0.0
    clutter: float = 0.1
    # The names of flaws in `wear.FLAWS`, and of what `finishing` and `scenery` add.
    wear: tuple[str, ...] = ()
    subject: Literal["theorems", "mensuration", "lattice"] = "theorems"
    shading: Literal["given", "some", "each"] = "given"  # which faces are filled
    hatching: Literal["lines", "crossed", "dots"] = "lines"
    outlined: bool = True  # whether a fill has strokes round it
    dash_share: float = 0.5  # of a dashed line that is ink
    helper_stroke: float = 0.9  # against the other strokes
    uneven: bool = False  # strokes differ in width
    motley: bool = False  # strokes differ in colour
    dot_shape: Literal["disc", "ring", "cross"] = "disc"
    wedges: bool = False  # angles are filled in strong colours
    wide_arcs: bool = False  # an angle's arc passes beyond its label
    span: Span | None = None  # the form of dimension lines, if it is not the textbook's
    spanning: float = 0.2  # the odds that a figure's lengths have them
    # Whether it takes the liberties of books at large: words and units in labels, labels on
    # lines and in faces, arrows along heights and radii, reflex angles and plain leaders.
    liberal: bool = False

    def takes_liberty(self, rng: Random, odds: float) -> bool:
        """True at those odds in a liberal style, and never in another."""
        return self.liberal and rng.random() < odds


def some(rng: Random, **odds: float) -> tuple[str, ...]:
    """Each name at its odds."""
    return tuple(name for name, chance in odds.items() if rng.random() < chance)


def one_of(rng: Random, weights: dict[_Option, float]) -> _Option:
    """An option, as often as its weight says."""
    return rng.choices(list(weights), list(weights.values()))[0]
