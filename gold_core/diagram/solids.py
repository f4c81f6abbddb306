"""The kinds of solid that a figure can show, and what a label on each can measure."""

import re
from typing import Literal

SolidKind = Literal[
    "cuboid",
    "triangular prism",
    "right triangular prism",
    "trapezoidal prism",
    "right trapezoidal prism",
    "stepped prism",
    "gabled prism",
    "arched prism",
    "drilled prism",
    "hollow prism",
    "regular prism",
    "prism",
    "pyramid",
    "pyramid frustum",
    "triangular pyramid",
    "cylinder",
    "half cylinder",
    "quarter cylinder",
    "three-quarter cylinder",
    "sector prism",
    "pipe",
    "cone",
    "frustum",
    "sphere",
    "hemisphere",
    "hollow hemisphere",
]

# No plane figure is drawn as these are, with a whole ellipse.
UNMISTAKABLE = ("cylinder", "pipe", "cone", "frustum", "sphere", "hemisphere")
MOST_STEP_EDGES = 12
# Of any solid. `total height` spans joined solids, and `segment` joins two of its points.
_ANY = ("volume", "surface area", "total height", "segment")
_ROUND = ("radius", "diameter", "circumference")
_TRAPEZOID = ("top", "bottom", "base height", "length", "base area")
_EDGES = tuple(f"edge {n + 1}" for n in range(MOST_STEP_EDGES))
_PROFILE = ("length", "base area", "base distance", *_EDGES)
_LIQUID = ("water height", "empty height")
SectionKind = Literal["length", "width", "height", "level"]
LEVEL: SectionKind = "level"  # the section that is a liquid's surface
PIECES = ("piece length", "piece width", "piece height")  # of a solid that has sections
_CONE_ANGLES = ("face angle", "apex angle")
_WALL = ("radius", "diameter", "inner radius", "inner diameter", "thickness")
_SLANTS = ("height", "slant height", "end slant height", "lateral edge")
_OWN: dict[SolidKind, tuple[str, ...]] = {
    "cuboid": (
        *("length", "width", "height", "diagonal", "base area", "total edge length"),
        *("circumference", "lateral area"),
        *(*_LIQUID, *PIECES),
    ),
    "triangular prism": ("base", "base height", "left side", "right side", "length", "base area"),
    "right triangular prism": (
        "base",
        "base height",
        "hypotenuse",
        "length",
        "base area",
        "base angle",
        "top angle",
    ),
    "trapezoidal prism": (*_TRAPEZOID, "left side", "right side"),
    "right trapezoidal prism": (*_TRAPEZOID, "slanted side", "base distance"),
    "stepped prism": _PROFILE,
    "gabled prism": ("width", "wall height", "roof height", "base height", "slope", "length"),
    "arched prism": ("width", "wall height", "radius", "base height", "length"),
    "drilled prism": ("width", "base height", "length", "radius", "diameter"),
    "hollow prism": ("width", "base height", "length", "inner width", "inner height"),
    "regular prism": ("side", "apothem", "length", "base area"),
    "prism": _PROFILE,
    "pyramid": ("length", "width", *_SLANTS, "base area"),
    "pyramid frustum": (
        *("length", "width", "top length", "top width", *_SLANTS),
        *("tip height", "whole height"),
    ),
    "triangular pyramid": ("height", "base area"),
    "cylinder": (*_ROUND, "height", "diagonal", "base area", "lateral area", *_LIQUID, PIECES[2]),
    "half cylinder": ("radius", "diameter", "height", "base area"),
    "quarter cylinder": ("radius", "height", "base area"),
    "three-quarter cylinder": ("radius", "height", "base area"),
    "sector prism": ("radius", "angle", "missing angle", "height", "base area"),
    "pipe": (*_WALL, "height"),
    "cone": (
        *_ROUND,
        "height",
        "slant height",
        "base area",
        "lateral area",
        *_LIQUID,
        *_CONE_ANGLES,
    ),
    "frustum": (
        *("radius", "diameter", "top radius", "top diameter", "height", "slant height"),
        *("tip height", "tip slant height", "cone height", "cone slant height"),
    ),
    "sphere": _ROUND,
    "hemisphere": (*_ROUND, "base area"),
    "hollow hemisphere": _WALL,
}
MEASURES = {kind: (*own, *_ANY) for kind, own in _OWN.items()}
_HEIGHT = "height|slant height|lateral edge"
_ACROSS = "radius|diameter|circumference"
# What fixes each kind. Any one of the measures between bars will do, and the first is the usual.
NEEDS = {
    "cuboid": ("length", "width", "height"),
    "triangular prism": ("base", "base height|left side|right side", "length"),
    "right triangular prism": ("base", "base height", "length"),
    "trapezoidal prism": ("top", "bottom", "base height|left side|right side", "length"),
    "right trapezoidal prism": ("top", "bottom", "base height", "length"),
    "pyramid": ("length|width", f"{_HEIGHT}|end slant height"),
    "cone": (_ACROSS, _HEIGHT),
    "pipe": ("radius|diameter", "inner radius|inner diameter|thickness", "height"),
    "drilled prism": ("width", "base height", "length", "radius|diameter"),
    "sphere": (_ACROSS,),
    "hemisphere": (_ACROSS,),
} | dict.fromkeys(("cylinder", "half cylinder", "quarter cylinder"), (_ACROSS, "height"))

_MEASURE = re.compile(
    r"(?:[A-Za-z][A-Za-z ]{0,30}=)?(?:\d+(?:[.,]\d+)?(?:(?: \d+)?/\d+)?(?:√\d+)?π?|√\d+|π)"
    r" ?(?:(?:[cdmk]?m|in(?:ch(?:es)?)?\.?|ft|feet|yd|units?)[²³]?|m?[lL])?"
)
# What the name before an equals sign stands for. The first that the solid has is meant.
_NAMES = {
    "r": ("radius",),
    "d": ("diameter",),
    "h": ("height",),
    "l": ("slant height", "length", "height"),
    "w": ("width",),
    "c": ("circumference",),
    "v": ("volume",),
    "s": ("surface area",),
    "sa": ("surface area",),
    "a": ("base area",),
    "area": ("base area",),
}
# The same for a name in words, by the first pattern that it holds.
_WORDED = {
    r"(?:total|sum).*edge|edge.*(?:total|sum)": ("total edge length",),
    r"(?:lateral|curved|side).*area": ("lateral area",),
    r"(?:base|bottom|section).*area|area.*(?:base|bottom|section)": ("base area",),
    r"(?:surface|total) ?area": ("surface area",),
    r"circumference|perimeter": ("circumference",),
    r"capacity|volume": ("volume",),
    r"(?:water|liquid).*(?:depth|height|level)": ("water height",),
    r"^(?:edge|side)(?: ?length)?$": ("length",),
    r"^(?:base|outer|outside|external) ?radius$": ("radius",),
    r"^(?:base|outer|outside|external) ?diameter$": ("diameter",),
}


def is_measure(text: str) -> bool:
    """Whether a label is a plain number with perhaps a name and a unit: `6`, `r=2.5 cm`."""
    return bool(_MEASURE.fullmatch(text))


def is_numbering(text: str) -> bool:
    """Whether a label numbers the problem or the figure: `12.`, `(3)`, `Fig. 4.2`."""
    return bool(re.fullmatch(r"\d+\.|\(?\d+\)|\(\d|Fig(?:ure|\.)? ?[\d.]+", text))


def value_of(text: str) -> str:
    """A label without the name before its equals sign."""
    return text.rpartition("=")[2].strip()


def named_measure(text: str, kind: SolidKind) -> str:
    """The measure that a label such as `r=5` names for itself, if it does."""
    name = " ".join(text.rpartition("=")[0].lower().split())
    worded = next((own for words, own in _WORDED.items() if re.search(words, name)), ())
    measure = next((one for one in _NAMES.get(name, (name, *worded)) if one in MEASURES[kind]), "")
    is_side = text.startswith(("a=", "s=")) and not re.search("[²π]", text)
    return "" if is_side else measure
