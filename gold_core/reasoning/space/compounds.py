"""Solids that are stacked on one axis, with others cut out of the first.

The first of a stack turns its base to the second, and every other stands on its base. A prism or a
cylinder is cut right through, a pointed solid or a dome from an end, and a ball from within.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from manifold3d import Manifold

from gold_core.algebra.expressions import Equation, Expr, add, apply, multiply, subtract
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Link, Thing, attribute
from gold_core.reasoning.mensuration.models import Measures
from gold_core.reasoning.space.meshes import Measured, limit

_STRAIGHT = ("cube", "cuboid", "cylinder", "prism")
_POINTED = ("cone", "hemisphere", "square pyramid", "rectangular pyramid", "tetrahedron")
# The mesh of any other has the right volume, but not its own faces where the parts meet.
_MESHED = ("cube", "cuboid", "cylinder", "frustum", "sphere", *_POINTED)
_OVERLAP = 1e-8  # of the height, so that rounding leaves no film between two faces


def links(whole: Thing, things: Mapping[str, Thing]) -> list[Link]:
    """The school formulas for a compound's volume, height and surface area."""
    stack, cuts = _parts(whole, things)

    def total(name: str) -> Expr:
        return add(*(attribute(part.name, name) for part in stack))

    def link(name: str, value: Expr, reason: str) -> Link:
        return Link(Equation(attribute(whole.name, name), value), reason)

    volume = total("volume")
    for cut in cuts:
        volume = subtract(volume, attribute(cut.name, "volume"))
    less = "The volume is the whole less what is cut out"
    found = [link("volume", volume, less if cuts else "The volume is the sum of the parts")]
    if all("height" in SHAPES[part.shape].attributes for part in stack):
        found.append(link("height", total("height"), "The parts stand one on another"))
    if _has_known_surface(stack, cuts):
        surface = total("surface area")
        for shared in _contacts(stack):
            surface = subtract(surface, multiply(2, shared))
        for cut in cuts:
            ends = multiply(*[2] * (cut.shape in _STRAIGHT), attribute(cut.name, "base area"))
            surface = subtract(add(surface, attribute(cut.name, "lateral area")), ends)
        opened = "A cut takes its opening from the surface, and adds its wall"
        hidden = "Where two parts meet, a face of each is hidden"
        found.append(link("surface area", surface, opened if cuts else hidden))
    return found


def _parts(whole: Thing, things: Mapping[str, Thing]) -> tuple[list[Thing], list[Thing]]:
    stack, cuts = (
        [things[part.thing] for part in whole.parts if part.is_cut == is_cut]
        for is_cut in (False, True)
    )
    return stack, cuts


def _has_known_surface(stack: list[Thing], cuts: list[Thing]) -> bool:
    """Whether the parts meet and open at flat faces, so that it is plain what is hidden."""
    return (
        all(part.shape in (*_STRAIGHT, "frustum") for part in stack[1:-1])
        and all(part.shape in (*_STRAIGHT, *_POINTED, "frustum") for part in stack)
        and all(part.shape in (*_STRAIGHT, *_POINTED) for part in cuts)
        and (not cuts or stack[0].shape in _STRAIGHT)
        and len(cuts) <= (2 if len(stack) == 1 else 1)
    )


def _contacts(stack: list[Thing]) -> Iterator[Expr]:
    for below, above in pairwise(stack):
        top = "top area" if below.shape == "frustum" else "base area"
        yield apply("min", attribute(below.name, top), attribute(above.name, "base area"))


def measure(
    whole: Thing, things: Mapping[str, Thing], measures: Mapping[str, Measures]
) -> Measures:
    """Join and cut the parts' meshes, and measure the result."""
    stack, cuts = _parts(whole, things)

    def mesh_of(part: Thing, facets: int) -> Manifold:
        built = measures[part.name]
        if not isinstance(built, Measured):
            raise ValueError(f"the {part.name} has no shape to build")
        return built.body(facets)

    @cache
    def body(facets: int) -> Manifold:
        first, *others = (mesh_of(part, facets) for part in stack)
        height = _height(first)
        solid = _upside_down(first) if others and stack[0].shape in _POINTED else first
        for other in others:
            solid += other.translate((0, 0, _height(solid) - _OVERLAP * height))
        for n, cut in enumerate(cuts):
            solid -= _sunk(mesh_of(cut, facets), cut, height, is_from_top=n % 2 == 1)
        return solid

    def surface() -> float:
        if any(part.shape not in _MESHED for part in stack + cuts):
            raise ValueError("it is not known which faces meet")
        return limit(lambda facets: body(facets).surface_area())

    ways = {
        "volume": lambda: limit(lambda facets: body(facets).volume()),
        "surface area": surface,
        "height": lambda: limit(lambda facets: _height(body(facets))),
    }
    return Measured(body, ways)


def _height(mesh: Manifold) -> float:
    return mesh.bounding_box()[5]


def _upside_down(mesh: Manifold) -> Manifold:
    return mesh.mirror((0, 0, 1)).translate((0, 0, _height(mesh)))


def _sunk(mesh: Manifold, cut: Thing, height: float, is_from_top: bool) -> Manifold:
    """A cut's mesh, where it lies in a first part of some height."""
    if cut.shape == "sphere":
        return mesh.translate((0, 0, (height - _height(mesh)) / 2))
    mesh = mesh.scale((1, 1, 1 + 4 * _OVERLAP)).translate((0, 0, -_OVERLAP * _height(mesh)))
    return mesh.mirror((0, 0, 1)).translate((0, 0, height)) if is_from_top else mesh
