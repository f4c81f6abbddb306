"""From a scene to the record: what was left unsaid is settled, and everything gets a name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    is_algebraic,
    number,
    quantities,
    rewrite,
    variable,
)
from gold_core.problem.coordinates import (
    Condition,
    Plot,
    Wanted,
    X,
    Y,
    capitalised,
    joined,
    letters_in,
    measure,
)
from gold_core.problem.facts import Given
from gold_core.problem.record import Goal, Problem
from gold_core.reading.coordinates import journeys, places, referring, shapes
from gold_core.reading.coordinates.scene import Scene
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage

_NARROWS = re.compile(r"[.?] +(?:Give|State|Write|Enter)\b")
_MAX_OBJECTS = 40
MOTIONS = ("reflection", "rotation", "translation", "enlargement")
PLACING = ("at", "midpoint", "section", "centroid", "incentre", *MOTIONS)
_ASKING = {
    "point": "the coordinates of {}",
    "line": "the equation of {}",
    "circle": "the equation of {}",
    "quadrant": "the quadrant of {}",
}


def settle(scene: Scene) -> Scene:
    """A scene with what holds only in the light of the whole question."""
    scene = scene.copied()
    if scene.events:
        raise NotUnderstood("it changes the figure after the question has been asked")
    if scene.moved and not _uses_an_image(scene):
        raise NotUnderstood("it is not clear whether this is before the transformation or after")
    _settle_speeds(scene)
    _settle_strangers(scene)
    _settle_narrowing(scene)
    _settle_one_of_two(scene)
    shapes.settle_triangles(scene)
    for form in scene.forms:
        own = set(quantities(*form.amounts)) - ({X, Y} if form.predicate == "graph" else set())
        if {q for q in own if q.kind == "variable" and q.names[0][0] != "#"} & _letters(scene):
            scene.conditions.append(scene.current(form))
    _settle_x_and_y(scene)
    if "O" in scene.kinds and _is_the_origin(scene):
        scene.state("at", "O", number(0), number(0))
        scene.assume("O is taken to be the origin.")
    is_lettered = any(quantities(*c.amounts) for c in scene.conditions if c.predicate == "at")
    if scene.wants_all or is_lettered and "ratio" not in scene.text and ":" not in scene.text:
        scene.conditions = [c for c in scene.conditions if c.predicate != "within"]
    return scene


def _letters(scene: Scene) -> set[Quantity]:
    return set(letters_in(joined(scene.conditions, scene.wanted)))


def _uses_an_image(scene: Scene) -> bool:
    images = {scene.find(image.name) for image in scene.images.values()}
    others = [c for c in scene.conditions if c.predicate not in (*MOTIONS, "through", "centre")]
    others = [
        c for c in others if not (c.predicate == "at" and c.names[0][0] == "#" and _is_worked(c))
    ]
    return any(
        scene.find(name) in images
        for part in joined(others, scene.wanted)
        for name in names_in(part)
    )


def _is_worked(condition: Condition) -> bool:
    return any(part[0] in ("+", "-", "*") for part in condition.amounts)


def _settle_strangers(scene: Scene) -> None:
    """A place that only the question speaks of may be where the travellers set out."""
    told = {name for condition in scene.conditions for name in names_in(condition)}
    asked = {scene.find(name) for wanted in scene.wanted for name in names_in(wanted)}
    for words, name in list(scene.places.items()):
        if scene.find(name) not in asked - told or name[0] != "#":
            continue
        sort = places.sort_of(words)
        starts = {scene.find(track[0]) for track in scene.tracks.values()}
        named = set(map(scene.find, (n for w, n in scene.places.items() if w not in scene.tracks)))
        if sort == "start" and len(starts) == 1 and min(starts) not in named:
            scene.merge(min(starts), name)
            scene.assume(f"The {words} is taken to be where the journey starts.")
        elif not sort:
            raise NotUnderstood(f"nothing is said of the {words}")


def _settle_narrowing(scene: Scene) -> None:
    """After `Where …?`, `Give the x-coordinate` says how much of the point is wanted."""
    if [w.kind for w in scene.wanted] == ["point", "number"] and _NARROWS.search(scene.text):
        point, (part,) = scene.wanted[0].name, scene.wanted[1].amounts
        if scene.resolved(part) in [measure(axis, scene.find(point)) for axis in "xy"]:
            del scene.wanted[0]


def _settle_one_of_two(scene: Scene) -> None:
    """`The point in the first quadrant` is one of the two unnamed points that were spoken of."""
    pairs = [
        c.names for c in scene.conditions if c.predicate == "distinct" and c.names[0][0] == "#"
    ]
    signs = [c for c in scene.conditions if c.predicate in ("greater", "greatest")]
    placed = {name for c in scene.conditions if c not in signs for name in names_in(c)}
    loose = {name for c in signs for name in names_in(c) if name[0] == "#"} - placed
    if len(pairs) == len(loose) == 1 and scene.kinds.get(min(loose)) == "point":
        scene.merge(pairs[0][0], min(loose))


def _settle_speeds(scene: Scene) -> None:
    waiting = {key: leg for key, leg in scene.legs.items() if not leg.has_length}
    timed = {key: leg.speed for key, leg in waiting.items() if leg.speed}
    if scene.elapsed and not timed or any(leg.seconds for leg in waiting.values()):
        raise NotUnderstood("a time has no speed to go with it")
    if scene.elapsed and scene.has_paused:
        raise NotUnderstood("the time of each leg is needed")
    for key, speed in timed.items() if scene.elapsed else ():
        if len(track := scene.tracks[key]) > 2:
            raise NotUnderstood("the time of each leg is needed")
        length = journeys.covered(speed, scene.elapsed or number(0))
        scene.state("equal", measure("length", *track), length)


def _settle_x_and_y(scene: Scene) -> None:
    """`Find y when x = 3` speaks of a point of the one curve."""
    placed = {q for c in scene.conditions if c.predicate == "at" for q in quantities(*c.amounts)}
    curves = [curve.name for curve in referring.curves(scene)]
    if {X, Y} <= _letters(scene) - placed and len(curves) == 1:
        scene.state("at", point := scene.new("point"), X, Y)
        scene.state("on", point, curves[0])


def _is_the_origin(scene: Scene) -> bool:
    """Whether there are coordinates, and nothing else says where O is."""
    if not any(c.predicate in ("at", "graph") for c in scene.conditions):
        return False
    circles = [c.names[1] for c in scene.said("centre", "O")]
    is_fixed = any(scene.said("graph", name) or scene.said("on", name, 1)[2:] for name in circles)
    is_asked = any(
        "O"
        in (
            scene.find(wanted.name),
            *(q.names[0] for q in quantities(*wanted.amounts) if q.kind in "xy"),
        )
        for wanted in scene.wanted
    )
    lines = scene.said("on", "O")
    is_placed = any(scene.said(predicate, "O") for predicate in PLACING)
    return scene.kinds["O"] == "point" and not (is_fixed or is_asked or is_placed or lines[1:])


def recorded(
    scene: Scene, passage: Passage, has_picture: bool, drawn: Sequence[Given] = ()
) -> Problem:
    """The record of a settled scene."""
    wanted = [
        w._replace(name=scene.find(w.name), amounts=tuple(map(scene.resolved, w.amounts)))
        for w in scene.wanted
    ]
    conditions = _in_use(scene.conditions, wanted)
    objects = list(
        dict.fromkeys(name for part in joined(conditions, wanted) for name in names_in(part))
    )
    if len(objects) > _MAX_OBJECTS:
        raise NotUnderstood(f"it has more than {_MAX_OBJECTS} points, lines and circles")
    for part in joined(conditions, wanted):
        if any(len(set(found.names)) < len(found.names) for found in quantities(*part.amounts)):
            raise NotUnderstood("it measures from a point to the same point")
    namer = _Namer(scene, conditions)
    for name in sorted(objects, key=lambda name: scene.kinds.get(name) != "point"):
        namer.name(name)

    def renamed(expr: Expr) -> Expr:
        return rewrite(expr, lambda q: Quantity(q.kind, tuple(map(namer.name, q.names))))

    conditions = [
        Condition(c.predicate, tuple(map(namer.name, c.names)), tuple(map(renamed, c.amounts)))
        for c in conditions
    ]
    wanted = [
        w._replace(name=w.name and namer.name(w.name), amounts=tuple(map(renamed, w.amounts)))
        for w in wanted
    ]
    kinds = {namer.name(name): scene.kinds[name] for name in objects if name in scene.kinds}
    plot = Plot(kinds, tuple(conditions), {}, namer.legend, scene.scale, has_picture, tuple(drawn))
    writer = _Writer(plot, namer)
    sentences = [writer.clause(c) for c in conditions if not _goes_without_saying(c)]
    asked = {writer.goal(one): one for one in wanted}
    scale = [f"Each unit represents {scene.scale:g} {scene.unit}"] * bool(scene.unit)
    return Problem(
        plot=plot._replace(wanted=asked),
        goals=tuple(map(Goal, asked)),
        sentences=tuple(
            f"{capitalised(clause)}." for clause in (*scale, *sentences, *writer.definitions)
        ),
        assumptions=tuple(scene.assumptions),
        doubts=tuple(scene.doubts),
        instructions=replace(
            passage.instructions, unit=scene.asked_unit or passage.instructions.unit
        ),
        unit=scene.unit,
    )


def names_in(part: Condition | Wanted) -> list[str]:
    """The objects and letters that a condition or a goal speaks of."""
    own = part.names if isinstance(part, Condition) else [part.name] * bool(part.name)
    return [*own, *(name for found in quantities(*part.amounts) for name in found.names)]


def _in_use(conditions: list[Condition], wanted: list[Wanted]) -> list[Condition]:
    """The conditions, without the lines that only served to name two points."""
    others = joined((c for c in conditions if c.predicate != "through"), wanted)
    used = {name for part in others for name in names_in(part)}
    return [c for c in conditions if c.predicate != "through" or c.names[0] in used]


def _goes_without_saying(condition: Condition) -> bool:
    return condition.predicate == "through" and condition.names[0] == "".join(condition.names[1:])


class _Namer:
    """Names for what the question leaves unnamed."""

    def __init__(self, scene: Scene, conditions: list[Condition]) -> None:
        self._scene, self._conditions = scene, conditions
        self._names: dict[str, str] = {}
        self._taken = {*scene.kinds, *scene.tracks, *re.findall(r"\b[a-z]\d?\b", scene.text)}
        self._taken |= {found.names[0] for found in _letters(scene)}
        self.legend: dict[str, str] = {}

    def name(self, old: str) -> str:
        if old[0] == "#" and old not in self._names:
            self._names[old] = self.fresh(self._proposals(old))
            if words := self._words(old):
                self.legend[self._names[old]] = words
        return self._names.get(old, old)

    def fresh(self, proposals: Iterator[str]) -> str:
        name = next(name for name in proposals if name not in self._taken)
        self._taken.add(name)
        return name

    def letters(self) -> Iterator[str]:
        yield from "kpqtuvw"
        yield from (f"{letter}{n}" for n in range(1, 10) for letter in "kpqtuvw")

    def _proposals(self, old: str) -> Iterator[str]:
        scene = self._scene
        kind = scene.kinds.get(old)
        if kind is None:
            yield from self.letters()
        for condition in self._conditions:
            if condition.predicate == "through" and condition.names[0] == old:
                yield "".join(map(self.name, condition.names[1:]))
        if kind != "point":
            yield from (f"{'L' if kind == 'line' else 'C'}{n}" for n in range(1, 10))
            yield from (f"{letter}{n}" for letter in "lmn" for n in range(1, 10))
        if any(c.amounts == (number(0), number(0)) for c in scene.said("at", old)):
            yield "O"
        for source, image in scene.images.items():
            if scene.find(image.name) == old != scene.find(source):
                named = self._names.get(scene.find(source), scene.find(source))
                yield from [f"{named}'"] * bool(re.fullmatch("[A-Z]'{0,2}", named))
        yield from "M" * bool(scene.said("midpoint", old)) + "C" * bool(scene.said("centre", old))
        yield from "ABCDEFGH" * bool(scene.said("at", old) or scene.tracks) + "PQRSTUVWJK"
        yield from (f"{letter}{n}" for n in count(1) for letter in ascii_uppercase)

    def _words(self, old: str) -> str:
        scene = self._scene
        for words, name in scene.places.items():
            if name and scene.find(name) == old and words not in scene.tracks:
                return f"the {words}"
        for key, track in scene.tracks.items():
            stops = list(map(scene.find, track))
            if old in stops:
                leg = stops.index(old)
                return f"the end of leg {leg} ({key})" if leg else f"the start ({key})"
        return ""


class _Writer:
    """Sentences that read back. A measure inside an expression gets a letter of its own."""

    def __init__(self, plot: Plot, namer: _Namer) -> None:
        self._plot, self._namer = plot, namer
        self._letters: dict[Quantity, Quantity] = {}
        self.definitions: list[str] = []

    def clause(self, condition: Condition) -> str:
        is_sentence = not condition.names
        amounts = tuple(self._sayable(part, is_sentence) for part in condition.amounts)
        return self._plot.clause(condition._replace(amounts=amounts))

    def goal(self, wanted: Wanted) -> str:
        if wanted.kind in _ASKING:
            form = " in general form" * wanted.is_general
            return _ASKING[wanted.kind].format(self._plot.called(wanted.name)) + form
        parts = [
            self._plot.spelt(self._sayable(a, wanted.kind == "number")) for a in wanted.amounts
        ]
        if wanted.kind != "number":
            return (
                f"the ratio {' : '.join(parts)}"
                if wanted.kind == "ratio"
                else f"⟨{', '.join(parts)}⟩"
            )
        if wanted.over == "list":
            return f"the possible values of {parts[0]}"
        return f"the {wanted.over} of the values of {parts[0]}" if wanted.over else parts[0]

    def _sayable(self, expr: Expr, may_be_words: bool) -> Expr:
        if is_algebraic(expr) or may_be_words and isinstance(expr, Quantity):
            return expr
        return rewrite(expr, self._lettered)

    def _lettered(self, found: Quantity) -> Quantity:
        if found.kind in ("variable", "length"):
            return found
        if found not in self._letters:
            self._letters[found] = letter = variable(self._namer.fresh(self._namer.letters()))
            self.definitions.append(self._plot.clause(Condition("equal", (), (letter, found))))
        return self._letters[found]
