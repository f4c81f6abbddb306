"""A lettered triangle, rectangle or right trapezium that turns about one of its sides."""

from collections.abc import Callable

from gold_core.algebra.expressions import Expr, Quantity, add, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import first_run, joined, runs
from gold_core.reading.things.scenes.telling import answer, asked_part, drop, take_goal
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word

Side = frozenset[str]

_AXIS = (
    "prep:around|'about det? 'line|'straight|measure:side|measure:leg|measure:hypotenuse* points"
)
_SQUARE = ("measure:angle letter|points be amount", "sort:right prep:at letter")
_TOLD = ("shape", "sort:right", "points", "cue:spin", "measure:turns", "qual:total", "cue:full")


def revolving(stage: Stage) -> bool:
    """Take the figure with its sides, and ask for the volume or the surface that it sweeps out."""
    words, asked = stage.words, asked_part(stage)
    named = first_run(words, "shape:triangle|shape:rectangle|shape:square|shape:trapezium points")
    axis = first_run(words, _AXIS)
    wanted = first_run(asked, "measure:volume", "'surface_area")
    if not (named and axis and wanted and has(words, "cue:spin")) or has(asked, "qual:lateral"):
        return False
    kind, corners, about = named[0].value, named[1].text, frozenset(axis[-1].text)
    said = [joined(run) for run in runs(words, "points be amount")]
    said = [run for run in said if len(run[0].text) == 2]
    sizes = {frozenset(run[0].text): taken(stage, run[2]) for run in said}
    square = _square_corner(words)
    parallel = first_run(words, "points '∥|qual:parallel|be+ prep:to? points")
    bases = [frozenset(word.text) for word in parallel if word.is_("points")]
    sides = [frozenset(pair) for pair in zip(corners, corners[1:] + corners[0], strict=True)]
    if not {about, *sizes, *bases} <= set(sides) or has(words, "factor"):
        return False
    goal, is_volume = take_goal(stage, asked), wanted[0].value == "volume"
    leave_out([*joined(said), *axis, *wanted, *parallel])
    leave_out(first_run(words, "amount|det:a qual:total|cue:full? measure:turns"))
    drop(words, *_TOLD, "qual:new")

    def ending() -> None:
        figure = _Figure(stage, sides, sizes, about)
        if kind == "triangle" and square:
            volume, area = figure.triangle(square)
        elif kind == "trapezium" and square and len(bases) == 2:
            volume, area = figure.trapezium(square, bases)
        elif kind in ("rectangle", "square"):
            volume, area = figure.rectangle(kind)
        else:
            raise Misread(goal.at, "it is not said where the right angle is")
        name = "volume" if is_volume else "area"
        answer(stage, goal, (volume if is_volume else area)(), name, f"{name} of the solid")

    stage.endings.append(ending)
    return True


def _square_corner(words: list[Word]) -> str:
    run = first_run(words, *_SQUARE)
    name = next((word.text for word in run if word.is_("letter", "points")), "")
    if not run or run[-1].is_("amount") and run[-1].size != 90:
        return ""
    leave_out(run)
    return name[len(name) // 2]


Later = Callable[[], Expr]


class _Figure:
    """Puts the figure on stage with the solids that it makes: their volume, and their surface."""

    def __init__(
        self, stage: Stage, sides: list[Side], sizes: dict[Side, Expr], axis: Side
    ) -> None:
        self._stage, self._sides, self._sizes, self._axis = stage, sides, sizes, axis

    def _enter(self, shape: str, names: dict[Side, str]) -> dict[Side, Expr]:
        flat = self._stage.enter(shape, shape)
        for side, size in self._sizes.items():
            self._stage.state(self._stage.named(flat, names[side]), size, 0)
        return {side: self._stage.named(flat, name) for side, name in names.items()}

    def _solid(self, shape: str, **sizes: Expr) -> Entity:
        solid = self._stage.enter(shape, shape)
        for name, size in sizes.items():
            own = self._stage.named(solid, name.replace("_", " "))
            self._stage.link(own, size, "The figure sweeps it out")
        return solid

    def _whole(self, solid: Entity) -> tuple[Later, Later]:
        of = self._stage.named
        return lambda: of(solid, "volume"), lambda: of(solid, "surface area")

    def rectangle(self, kind: str) -> tuple[Later, Later]:
        spans = ("length", "width") if kind == "rectangle" else ("side", "side")
        size = self._enter(kind, {side: spans[n % 2] for n, side in enumerate(self._sides)})
        across = self._sides[self._sides.index(self._axis) - 1]
        return self._whole(self._solid("cylinder", radius=size[across], height=size[self._axis]))

    def triangle(self, square: str) -> tuple[Later, Later]:
        *legs, longest = sorted(self._sides, key=lambda side: square not in side)
        names = zip((*legs, longest), ("first leg", "second leg", "hypotenuse"), strict=True)
        size, of = self._enter("right triangle", dict(names)), self._stage.named
        if self._axis in legs:
            across = legs[legs[0] == self._axis]
            return self._whole(self._solid("cone", radius=size[across], height=size[self._axis]))
        radius = divide(multiply(*(size[leg] for leg in legs)), size[longest])
        cones = [self._solid("cone", radius=radius, slant_height=size[leg]) for leg in legs]
        return (
            lambda: add(*(of(cone, "volume") for cone in cones)),
            lambda: add(*(of(cone, "lateral area") for cone in cones)),
        )

    def trapezium(self, square: str, bases: list[Side]) -> tuple[Later, Later]:
        upright, slope = sorted(set(self._sides) - set(bases), key=lambda side: square not in side)
        known = [self._sizes.get(base) for base in bases]
        words = [self._stage.amounts[int(q.names[0])] for q in known if isinstance(q, Quantity)]
        if len(words) != 2 or words[0].unit != words[1].unit or self._axis == slope:
            raise Misread(0, "give both parallel sides, in one unit")
        short, long = bases if (words[0].size or 0) < (words[1].size or 0) else bases[::-1]
        names = {long: "first base", short: "second base", upright: "height", slope: "leg"}
        size, of = self._enter("right trapezium", names), self._stage.named
        if self._axis == upright:
            radii = {"bottom_radius": size[long], "top_radius": size[short]}
            return self._whole(self._solid("frustum", height=size[upright], **radii))
        along, sign = (short, add) if self._axis == long else (long, subtract)
        body = self._solid("cylinder", radius=size[upright], height=size[along])
        cone = self._solid("cone", radius=size[upright], height=subtract(size[long], size[short]))
        return (
            lambda: sign(of(body, "volume"), of(cone, "volume")),
            lambda: add(of(body, "base area"), of(body, "lateral area"), of(cone, "lateral area")),
        )
