"""The `Diagram` record: what a figure shows, in pixels of the upright picture (y points down)."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field, model_validator

from gold_core.diagram.solids import MEASURES, UNMISTAKABLE, SectionKind, SolidKind

Origin = Literal["model", "person"]
SymbolKind = Literal[
    "text", "perpendicular", "angle", "bar", "parallel", "arrow", "head", "head_len"
]
Role = Literal["point", "line", "len", "angle", "degree", "area", "other"]
TargetKind = Literal["point", "line", "circle", "segment", "angle", "arc", "region"]
IncidenceKind = Literal["endpoint", "online", "oncircle", "center"]
Id = Annotated[str, Field(pattern=r"^[a-z][A-Za-z0-9_]{0,23}$")]
Confidence = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[float, Field(gt=-1e9, lt=1e9)]
Box = tuple[Pixels, Pixels, Pixels, Pixels]
Position = tuple[Pixels, Pixels]
_Item = TypeVar("_Item")
Many = Annotated[tuple[_Item, ...], FailFast()]  # a long list of bad items makes one error

MAX_ELEMENTS = 1000
MAX_INCIDENCES = 5000
MAX_LABEL_LENGTH = 200
MAX_SOLIDS = 20

# What a symbol may be linked to: text by its role, a mark by its kind. Arrows and their heads
# carry no link of their own; a `Leader` ties them to the text that does.
TEXT_TARGETS: dict[Role, tuple[TargetKind, ...]] = {
    "point": ("point",),
    "line": ("line", "circle"),
    "len": ("segment", "arc"),
    "angle": ("angle",),
    "degree": ("angle", "arc"),
    "area": ("region", "circle"),
}
MARK_TARGETS: dict[SymbolKind, tuple[TargetKind, ...]] = {
    "perpendicular": ("angle",),
    "angle": ("angle",),
    "bar": ("segment", "arc"),
    "parallel": ("line",),
}
# For each kind of target: how many points it names, and which kind of shape.
_TARGET_PARTS: dict[TargetKind, tuple[range, str | None]] = {
    "point": (range(1, 2), None),
    "line": (range(0, 1), "line"),
    "circle": (range(0, 1), "circle"),
    "segment": (range(2, 3), None),
    "angle": (range(3, 4), None),
    "arc": (range(2, 3), "circle"),
    "region": (range(3, MAX_ELEMENTS), None),
}


class Frozen(BaseModel):
    """An immutable record that refuses unknown fields and non-finite numbers."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Claim(Frozen):
    """Something read from a picture, with who says so and how surely."""

    confidence: Confidence = 1.0
    origin: Origin = "model"


class Point(Claim):
    """A point. Its name is the text of the symbol linked to it."""

    id: Id
    x: Pixels
    y: Pixels


class Line(Claim):
    """A maximal straight stroke."""

    id: Id
    start: tuple[Pixels, Pixels]
    end: tuple[Pixels, Pixels]
    dashed: bool = False


class Circle(Claim):
    """A circle. `arcs` lists the drawn parts of a partial one, and is empty for a whole one.

    Each part is (start, sweep) in degrees, clockwise on the screen from three o'clock.
    """

    id: Id
    x: Pixels
    y: Pixels
    radius: float = Field(gt=0, lt=1e9)
    arcs: Many[tuple[float, float]] = ()


class Shade(Claim):
    """A filled face of the figure, given by any one position inside it."""

    id: Id
    x: Pixels
    y: Pixels
    colour: str = Field(default="", max_length=MAX_LABEL_LENGTH)


class Symbol(Claim):
    """A label or a mark. Marks of one kind with as many strokes say "equal" or "parallel".

    `box` is (left, top, right, bottom), or None for a fact that came without a position.
    `text` is plain Unicode as printed: `(3x+5)°`, `6√2`, `(2/3)x`, `12 cm²`, `A'`.
    A text's role is a point's name, a line's or circle's name, a length, an angle's number,
    a measure in degrees, or an area.
    """

    id: Id
    kind: SymbolKind
    box: Box | None = None
    strokes: int = Field(default=1, ge=1, le=MAX_ELEMENTS)
    role: Role = "other"
    text: str = Field(default="", max_length=MAX_LABEL_LENGTH)

    @property
    def middle(self) -> complex:
        """The middle of its box, as x + yi. With no box, that is the picture's corner."""
        left, top, right, bottom = self.box or (0, 0, 0, 0)
        return complex(left + right, top + bottom) / 2

    @property
    def target_kinds(self) -> tuple[TargetKind, ...]:
        """What this symbol may be linked to."""
        if self.kind == "text":
            return TEXT_TARGETS.get(self.role, ())
        return MARK_TARGETS.get(self.kind, ())

    @model_validator(mode="after")
    def _box_is_ordered(self) -> Self:
        if self.box and (self.box[0] > self.box[2] or self.box[1] > self.box[3]):
            raise ValueError(f"the box of {self.id} has a negative size")
        return self


class Incidence(Claim):
    """geo2geo: a point on a line or a circle."""

    point: Id
    shape: Id
    kind: IncidenceKind


class Target(Frozen):
    """What a symbol speaks of.

    point: one point. line, circle: `shape`. segment: its two ends. angle: a point on one arm, the
    vertex, a point on the other arm. arc: clockwise on the screen from the first point to the
    second, along the circle `shape`. region: a polygon's corners in order.
    """

    kind: TargetKind
    points: Many[Id] = ()
    shape: Id | None = None

    @property
    def elements(self) -> tuple[str, ...]:
        """The ids of everything that the target names."""
        return (*self.points, self.shape) if self.shape else self.points

    @model_validator(mode="after")
    def _has_its_parts(self) -> Self:
        counts, shape = _TARGET_PARTS[self.kind]
        if len(self.points) not in counts or len(set(self.points)) < len(self.points):
            raise ValueError(f"this {self.kind} needs {counts.start} different points")
        if (shape is None) != (self.shape is None):
            raise ValueError(f"this {self.kind} needs {f'a {shape}' if shape else 'points alone'}")
        return self


class Candidate(Frozen):
    """One of the model's readings of a symbol: a target, and the role that text has with it."""

    target: Target
    role: Role = "other"
    confidence: Confidence


class Link(Claim):
    """sym2geo: a symbol's one target, with the model's readings, most likely first."""

    symbol: Id
    target: Target
    candidates: Many[Candidate] = ()


class Leader(Claim):
    """sym2sym: the leader arrow, its head, or the dimension line's two heads that a text uses."""

    symbol: Id
    via: tuple[Id, ...] = Field(min_length=1, max_length=2)


class Solid(Claim):
    """The figure, or a part of it, read as the projection of a solid.

    `outline` has the drawn edges as paths. `corners` are a prism's two bases, or a pyramid's base
    and then its apex; a right triangle starts at its square corner. A solid may stand `on` a face
    of another, which is its own face too if it `is_flush`, or be cut `out_of` it. `strays` box the
    ink on the solid that nothing explains. Each of its `sections` is a plane across one measure,
    or a liquid's `level`, with how far along or down it lies.
    """

    id: Id
    kind: SolidKind
    outline: Many[Annotated[Many[Position], Field(max_length=100)]] = Field(
        default=(), max_length=100
    )
    corners: Many[Position] = Field(default=(), max_length=100)
    on: Id | None = None
    is_flush: bool = Field(default=True, exclude_if=bool)
    out_of: Id | None = None
    strays: Many[Box] = Field(default=(), max_length=100)
    sections: Many[tuple[SectionKind, Annotated[float, Field(gt=0, lt=1)]]] = Field(
        default=(), max_length=100, exclude_if=lambda sections: not sections
    )


class Dimension(Claim):
    """What a label or a tick measures on a solid, and where that runs in the picture."""

    symbol: Id
    solid: Id
    measure: str = Field(max_length=MAX_LABEL_LENGTH)
    span: tuple[Position, Position] | None = None


class Grid(Claim):
    """A square grid or a pair of axes: a node, and the next nodes to its right and above it.

    With a `scale` there are axes, which cross at `node`, and a step along each is worth so much.
    """

    node: Position
    right: Position
    up: Position
    scale: (
        tuple[Annotated[float, Field(gt=0, lt=1e9)], Annotated[float, Field(gt=0, lt=1e9)]] | None
    ) = None

    def steps_to(self, position: tuple[float, float]) -> tuple[float, float]:
        """How many steps rightwards and upwards a position is from the first node."""
        right, up, offset = (
            complex(*z) - complex(*self.node) for z in (self.right, self.up, position)
        )
        return (offset / up).imag / (right / up).imag, (offset / right).imag / (up / right).imag

    @model_validator(mode="after")
    def _has_two_ways(self) -> Self:
        right, up = (complex(*z) - complex(*self.node) for z in (self.right, self.up))
        if abs((right * up.conjugate()).imag) < 1e-3:
            raise ValueError("a grid's three nodes lie on one line")
        return self


Element = Point | Line | Circle | Shade | Symbol


class Diagram(Frozen):
    """Primitives, symbols and relations. Build a new one to change it, so that it is validated."""

    version: Literal[1] = 1
    width: int = Field(gt=0, lt=10**9)
    height: int = Field(gt=0, lt=10**9)
    points: Many[Point] = ()
    lines: Many[Line] = ()
    circles: Many[Circle] = ()
    shades: Many[Shade] = ()
    symbols: Many[Symbol] = ()
    incidences: Many[Incidence] = ()
    links: Many[Link] = ()
    leaders: Many[Leader] = ()
    # A second reading, for questions about solids. A plane figure is saved without these two.
    solids: Many[Solid] = Field(
        default=(), max_length=MAX_SOLIDS, exclude_if=lambda found: not found
    )
    dimensions: Many[Dimension] = Field(default=(), exclude_if=lambda found: not found)
    grid: Grid | None = Field(default=None, exclude_if=lambda found: not found)

    @property
    def elements(self) -> tuple[Element, ...]:
        """Everything of the plane reading that has an id."""
        return (*self.points, *self.lines, *self.circles, *self.shades, *self.symbols)

    @cached_property
    def positions(self) -> dict[str, tuple[float, float]]:
        """Each point's position, by id."""
        return {point.id: (point.x, point.y) for point in self.points}

    @property
    def shows_solid(self) -> bool:
        """Whether the figure is plainly of a solid, whatever the question."""
        return any(
            solid.origin == "person"
            or (solid.confidence > 0.9 and solid.kind in UNMISTAKABLE and not solid.strays)
            for solid in self.solids
        )

    def replace(self, **fields: object) -> Diagram:
        """A validated copy with some fields changed. A symbol that goes takes its dimension."""
        kept = {name: getattr(self, name) for name in Diagram.model_fields}
        if self.dimensions and "symbols" in fields:
            changed = Diagram.model_validate(kept | {"dimensions": ()} | fields)
            ids = {symbol.id for symbol in changed.symbols}
            kept["dimensions"] = [one for one in self.dimensions if one.symbol in ids]
        return Diagram.model_validate(kept | fields)

    def readings(self) -> list[tuple[Symbol, Link]]:
        """Each linked symbol with its link, in the order of the symbols."""
        links = {link.symbol: link for link in self.links}
        return [(symbol, links[symbol.id]) for symbol in self.symbols if symbol.id in links]

    def points_on(self, shape: Line | Circle) -> list[str]:
        """Ids of the points on a line, from start to end, or on a circle's rim."""
        ids = [i.point for i in self.incidences if i.shape == shape.id and i.kind != "center"]
        if isinstance(shape, Line):
            dx, dy = shape.end[0] - shape.start[0], shape.end[1] - shape.start[1]
            ids.sort(key=lambda p: self.positions[p][0] * dx + self.positions[p][1] * dy)
        return ids

    def centre_of(self, circle: Circle) -> str | None:
        """The id of a circle's centre point, if it has one."""
        centres = (i.point for i in self.incidences if i.shape == circle.id and i.kind == "center")
        return next(centres, None)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if len(self.elements) > MAX_ELEMENTS:
            raise ValueError(f"a diagram holds at most {MAX_ELEMENTS} elements")
        if len(self.incidences) > MAX_INCIDENCES:
            raise ValueError(f"a diagram holds at most {MAX_INCIDENCES} incidences")
        _once([element.id for element in self.elements], "two elements have the id {}")
        kinds = {element.id: type(element).__name__.lower() for element in self.elements}
        self._check_incidences(kinds)
        self._check_links(kinds)
        self._check_leaders(kinds)
        self._check_solids(kinds)
        return self

    def _check_incidences(self, kinds: dict[str, str]) -> None:
        for incidence in self.incidences:
            on_line = incidence.kind in ("endpoint", "online")
            _expect(kinds, incidence.point, "point")
            _expect(kinds, incidence.shape, "line" if on_line else "circle")
        _once([f"{i.point} and {i.shape}" for i in self.incidences], "{} are related twice")
        _once([i.shape for i in self.incidences if i.kind == "center"], "{} has two centres")

    def _check_links(self, kinds: dict[str, str]) -> None:
        _once([link.symbol for link in self.links], "{} is linked twice")
        for link in self.links:
            _expect(kinds, link.symbol, "symbol")
            for target in (link.target, *(c.target for c in link.candidates)):
                for point in target.points:
                    _expect(kinds, point, "point")
                if target.shape:
                    _expect(kinds, target.shape, _TARGET_PARTS[target.kind][1])
        for symbol, link in self.readings():
            if link.target.kind not in symbol.target_kinds:
                allowed = " or ".join(symbol.target_kinds) or "nothing"
                raise ValueError(
                    f"{symbol.text or symbol.id} can't be linked to this {link.target.kind}: "
                    f"it takes: {allowed}"
                )
        names = [
            (s.text, link.target) for s, link in self.readings() if link.target.kind == "point"
        ]
        _once([text for text, _ in names if text], "two points have the name {}")
        _once([target.points[0] for _, target in names], "point {} has two names")

    def _check_leaders(self, kinds: dict[str, str]) -> None:
        _once([leader.symbol for leader in self.leaders], "{} has two leaders")
        symbols = {symbol.id: symbol.kind for symbol in self.symbols}
        for leader in self.leaders:
            for symbol in (leader.symbol, *leader.via):
                _expect(kinds, symbol, "symbol")
            pointers = all(symbols[via] in ("arrow", "head", "head_len") for via in leader.via)
            if symbols[leader.symbol] != "text" or not pointers:
                raise ValueError("a leader ties a text to an arrow or to arrowheads")

    def _check_solids(self, kinds: dict[str, str]) -> None:
        _once([*kinds, *(solid.id for solid in self.solids)], "two elements have the id {}")
        _once([dimension.symbol for dimension in self.dimensions], "{} measures two things")
        earlier: dict[str, SolidKind] = {}
        for solid in self.solids:
            if {solid.on, solid.out_of} - {None, *earlier} or (solid.on and solid.out_of):
                raise ValueError(f"{solid.id} can be joined only to one solid that comes before it")
            earlier[solid.id] = solid.kind
        for dimension in self.dimensions:
            _expect(kinds, dimension.symbol, "symbol")
            if dimension.solid not in earlier:
                raise ValueError(f"there is no solid with the id {dimension.solid}")
            if dimension.measure not in MEASURES[kind := earlier[dimension.solid]]:
                raise ValueError(f"a {kind} has no {dimension.measure}")


def _once(values: list[str], complaint: str) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise ValueError(complaint.format(value))


def _expect(kinds: dict[str, str], element: str, kind: str | None) -> None:
    if kinds.get(element) != kind:
        raise ValueError(f"there is no {kind} with the id {element}")
