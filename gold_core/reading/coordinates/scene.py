"""What has been read so far. The grammar copies a scene before each step that it may take back."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    constant,
    multiply,
    number,
    rewrite,
    variable,
)
from gold_core.problem.coordinates import AXES, Condition, Wanted, measure
from gold_core.problem.figure import Names
from gold_core.text.grammar import NotUnderstood
from gold_core.text.units import METRES, length_unit

OBJECTS = ("point", "line", "circle", "polygon")


class Ref(NamedTuple):
    """What a noun phrase stands for.

    A point, line, circle, polygon or motion has a `name`, which starts with `#` if the question
    gives it none. A number has one amount, and a ratio or a vector two. A group has `members`.
    `key` is the name or the words of something that may travel. `note` is what the phrase says
    beyond that, such as `segment` for a line or `positive` for an axis.
    """

    kind: str
    name: str = ""
    amounts: tuple[Expr, ...] = ()
    members: tuple[Ref, ...] = ()
    key: str = ""
    note: str = ""

    @property
    def each(self) -> tuple[Ref, ...]:
        """The members of a group, or else the thing itself."""
        if self.kind != "group":
            return (self,)
        return tuple(inner for member in self.members for inner in member.each)


class Motion(NamedTuple):
    """A transformation, as far as it is known. `about` is its mirror or its centre."""

    kind: str
    about: Ref | None = None
    size: Expr | None = None  # an angle or a scale factor
    spin: int = 0
    dx: Expr | None = None
    dy: Expr | None = None
    rule: tuple[Expr, ...] = ()


class Leg(NamedTuple):
    """What is known of the latest leg of a journey. A speed is in the scene's unit a second."""

    has_length: bool = False
    has_end: bool = False
    bearing: Expr | None = None
    speed: Expr | None = None
    seconds: Expr | None = None


def group(members: Iterable[Ref]) -> Ref:
    """Several things as one; one thing as itself."""
    members = tuple(members)
    return members[0] if len(members) == 1 else Ref("group", members=members)


def amount(expr: Expr, note: str = "") -> Ref:
    """A number."""
    return Ref("number", amounts=(expr,), note=note)


def need(is_met: object) -> None:
    """Give up a reading in which something is not so."""
    if not is_met:
        raise NotUnderstood


@dataclass
class Scene:
    """Objects, the conditions on them, and what later words may refer back to."""

    text: str
    kinds: dict[str, str] = field(default_factory=lambda: dict.fromkeys(AXES, "line"))
    conditions: list[Condition] = field(default_factory=list)
    wanted: list[Wanted] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    mentions: list[tuple[str, Ref]] = field(default_factory=list)  # each with its noun
    subjects: list[Ref] = field(default_factory=list)
    corners: dict[str, Names] = field(default_factory=dict)
    shapes: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    nicknames: dict[str, str] = field(default_factory=dict)  # the letters of `two ships`
    tracks: dict[str, Names] = field(default_factory=dict)
    legs: dict[str, Leg] = field(default_factory=dict)
    motions: dict[str, Motion] = field(default_factory=dict)
    images: dict[str, Ref] = field(default_factory=dict)
    moved: list[str] = field(default_factory=list)  # names that may now mean their images
    forms: list[Condition] = field(default_factory=list)  # that hold if their letters are used
    gap: Ref | None = None  # what `where` or `in what ratio` stands for, until a verb takes it
    motion: Ref | None = None  # the latest
    viewpoint: Ref | None = None  # that this sentence's distances and bearings are taken from
    elapsed: Expr | None = None  # the seconds after which the question looks at its travellers
    triangles: list[tuple[str, Names]] = field(default_factory=list)  # right or isosceles ones
    unit: str | None = None
    asked_unit: str | None = None  # as in `how many miles`
    scale: float = 1.0
    map_scale: tuple[float, str] | None = None  # the real length of a metre of the map
    has_paused: bool = False
    speaks_of_images: bool = False  # in this sentence
    wants_all: bool = False
    events: int = 0  # since the last goal
    count: int = 0

    def copied(self) -> Scene:
        """A scene that can change without changing this one."""
        other = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(other, name, value.copy())
        return other

    def new(self, kind: str, note: str = "") -> Ref:
        """An object with no name yet."""
        self.count += 1
        self.kinds[name := f"#{self.count}"] = kind
        return Ref(kind, name, note=note)

    def letter(self) -> Quantity:
        """A number with no name yet."""
        self.count += 1
        return variable(f"#{self.count}")

    def named(self, name: str, kind: str) -> Ref:
        """The object with a name. A traveller is where it has got to."""
        if name in self.tracks or name in self.nicknames:
            need(kind == "point")
            key = self.nicknames.get(name, name)
            return self.now(Ref("point", self.places.get(key, name), key=key))
        need(self.kinds.setdefault(name, kind) == kind)
        need(name not in self.moved or self.speaks_of_images)
        return Ref(kind, name, key=name)

    def find(self, name: str) -> str:
        """The name that an object goes by now."""
        while name in self.aliases:
            name = self.aliases[name]
        return name

    def resolved(self, expr: Expr) -> Expr:
        """An expression with the names that its objects go by now."""
        return rewrite(expr, lambda q: Quantity(q.kind, tuple(map(self.find, q.names))))

    def state(self, predicate: str, *parts: Ref | str | Expr) -> None:
        """Add a condition on some objects and amounts."""
        names = [p.name if isinstance(p, Ref) else p for p in parts if isinstance(p, Ref | str)]
        amounts = [part for part in parts if not isinstance(part, Ref | str)]
        condition = self.current(Condition(predicate, tuple(names), tuple(amounts)))
        if condition not in self.conditions:
            self.conditions.append(condition)

    def current(self, condition: Condition) -> Condition:
        """A condition with the names that its objects go by now."""
        predicate, names, amounts = condition
        return Condition(
            predicate, tuple(map(self.find, names)), tuple(map(self.resolved, amounts))
        )

    def said(self, predicate: str, name: str, place: int = 0) -> list[Condition]:
        """The conditions of one kind that have an object in a given place."""
        name = self.find(name)
        return [c for c in self.conditions if c.predicate == predicate and c.names[place] == name]

    def rename(self, old: str, new: str) -> None:
        """Let an object go by another's name from now on."""
        self.aliases[old] = new
        self.conditions = list(dict.fromkeys(map(self.current, self.conditions)))

    def merge(self, one: str, other: str) -> None:
        """Take two objects of one kind to be the same."""
        one, other = sorted((self.find(one), self.find(other)), key=lambda name: name[0] == "#")
        if one == other:
            return
        if other[0] == "#":
            self.rename(other, one)
            for first, *others in [self.said("centre", one, 1)] * (self.kinds[one] == "circle"):
                for centre in others:
                    self.merge(first.names[0], centre.names[0])
            return
        joined = [set(c.names[1:]) for c in self.conditions if c.predicate == "through"]
        need(self.kinds[one] == "point" and {one, other} not in joined)
        if self.said("at", one) and not self.said("at", other):
            one, other = other, one
        self.state("at", one, *self.coordinates(other))

    def coordinates(self, point: str) -> tuple[Expr, ...]:
        """A point's coordinates: as they were given, if they were."""
        given = self.said("at", point)
        return given[0].amounts if given else (measure("x", point), measure("y", point))

    def literal(self, predicate: str, kind: str, amounts: tuple[Expr, ...]) -> Ref:
        """The object that a pair of coordinates or an equation spells."""
        for condition in self.conditions:
            if (condition.predicate, condition.amounts) == (predicate, amounts):
                return Ref(kind, condition.names[0])
        thing = self.circle() if kind == "circle" else self.new(kind)
        self.state(predicate, thing, *amounts)
        return thing

    def origin(self) -> Ref:
        """The point (0, 0)."""
        return self.literal("at", "point", (number(0), number(0)))

    def circle(self) -> Ref:
        """A new circle, with its centre."""
        circle = self.new("circle")
        self.state("centre", self.new("point"), circle)
        return circle

    def centre(self, circle: Ref) -> str:
        """The centre of a circle."""
        need(circle.kind == "circle")
        return self.said("centre", circle.name, 1)[0].names[0]

    def join(self, start: str, end: str, note: str = "") -> Ref:
        """The line from one point to another."""
        ends = (self.find(start), self.find(end))
        need(ends[0] != ends[1])
        for condition in self.conditions:
            if condition.predicate == "through" and condition.names[1:] == ends:
                return Ref("line", condition.names[0], note=note)
        self.state("through", line := self.new("line", note), *ends)
        return line

    def ends(self, line: Ref) -> Names:
        """The two points that make a segment of a line."""
        need(line.kind == "line")
        if through := self.said("through", line.name):
            return through[0].names[1:]
        points = tuple(condition.names[0] for condition in self.said("on", line.name, 1))
        need(len(points) == 2 and self.find(line.name) not in AXES)
        return points

    def vertices(self, polygon: Ref) -> Names:
        """The vertices of a polygon, in order."""
        need(polygon.kind == "polygon" and self.find(polygon.name) in self.corners)
        return tuple(map(self.find, self.corners[self.find(polygon.name)]))

    def mention(self, noun: str, thing: Ref) -> Ref:
        """Note that a noun was used for something."""
        self.mentions.append((noun, thing))
        return thing

    def recent(self) -> Iterator[Ref]:
        """What `it` may be: subjects before other things, and the latest first."""
        things = [*reversed(self.subjects), *(thing for _, thing in reversed(self.mentions))]
        seen = set()
        for thing in things:
            if thing.kind != "number" and (key := thing.key or thing[:4]) not in seen:
                seen.add(key)
                yield self.now(thing)

    def now(self, thing: Ref) -> Ref:
        """A thing where it has travelled to."""
        if thing.kind == "group":
            return group(map(self.now, thing.members))
        return (
            thing._replace(name=self.tracks[thing.key][-1]) if thing.key in self.tracks else thing
        )

    def in_scene_units(self, size: Expr, unit: str | None) -> Expr:
        """A length or an area in the unit of the axes. The first unit that is used is theirs."""
        if unit in (None, "units"):
            return size
        if self.map_scale and unit in ("mm", "cm", "in"):
            need((drawn := constant(size)) is not None)
            size = number((drawn or 0) * METRES[unit] * self.map_scale[0])
            unit = self.map_scale[1]
        need(base := length_unit(unit or ""))
        self.unit = self.unit or base
        factor = METRES[base or ""] / METRES[self.unit or ""] / self.scale
        factor **= 1 if unit == base else 2
        value = constant(size)
        if factor == 1:
            return size
        return multiply(number(factor), size) if value is None else number(value * factor)

    def assume(self, sentence: str) -> None:
        """Note a choice that was made in reading."""
        if sentence not in self.assumptions:
            self.assumptions.append(sentence)
