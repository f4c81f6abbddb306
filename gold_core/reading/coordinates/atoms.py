"""Phrases with no noun: names, coordinates, equations and numbers."""

import math
import re

import numpy as np

from gold_core.algebra.expressions import (
    Expr,
    Operation,
    constant,
    evaluate,
    is_algebraic,
    multiply,
    number,
    quantities,
)
from gold_core.problem.coordinates import AXES, X, Y
from gold_core.problem.figure import Names
from gold_core.reading.coordinates import motions, shapes
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import equate
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need
from gold_core.reading.coordinates.tokens import Token
from gold_core.text.units import UNITS


def atom(c: Cursor, kind: str = "") -> Readings:
    """A name or something spelt out, or a name with what it is: `A(1, 2)`, `l: y = 2x`.

    `kind` is what the noun before it said, if there was one.
    """
    for token, rest in c.take("names"):
        for sort in [kind] if kind else _sorts(c.scene, token.value):
            for thing, named in rest.do(_named, token.value, sort, bool(kind)):
                for joined in named.over("=", ",", "colon") if thing.kind != "polygon" else ():
                    is_listed = "," in c.tokens.text[named.at : joined.at] and sort == "point"
                    for other, after in () if is_listed else _literal(joined):
                        if other.kind == thing.kind:
                            yield from ((thing, end) for end in after.then(equate, thing, other))
                yield thing, named
    wanted = {"segment": "line"}.get(kind, kind)
    yield from ((thing, rest) for thing, rest in _literal(c) if wanted in ("", thing.kind))


def atoms(c: Cursor, kind: str = "", found: tuple[Ref, ...] = ()) -> Readings:
    """One atom, or a list of them."""
    for thing, rest in atom(c, kind):
        if not found or thing.kind == found[0].kind:
            for more in separators(rest):
                yield from atoms(more, kind, (*found, thing))
            yield group((*found, thing)), rest


def separators(c: Cursor) -> list[Cursor]:
    """What follows a comma, `and`, or both."""
    return [rest for start in c.maybe(",") for rest in start.maybe("and") if rest.at > c.at]


def _sorts(scene: Scene, names: Names) -> list[str]:
    if names[1:]:
        return ["polygon", "line"] if names[2:] else ["line"]
    name = names[0]
    if name in scene.tracks:
        return ["point"]
    if known := scene.kinds.get(name) or scene.kinds.get(name.rstrip("'")):
        return [known]
    return (
        ["point"] * name[0].isupper() + ["line"] * (name[0] in "Ll") + ["circle"] * (name[0] == "C")
    )


def point_named(scene: Scene, name: str) -> str:
    """The point that a letter names."""
    need(name[0].isupper())
    motions.primed(scene, name)
    return scene.named(name, "point").name


def _named(scene: Scene, names: Names, kind: str, has_noun: bool) -> Ref:
    if names[1:]:
        points = [point_named(scene, name) for name in names]
        if kind == "polygon":
            thing = shapes.polygon(scene, kind, points)._replace(note="" if has_noun else "bare")
            return scene.mention(kind, thing) if has_noun else thing
        need(kind in ("line", "segment") and len(points) < 4)
        line = scene.join(points[0], points[-1], kind if has_noun else "bare")
        if points[2:]:
            scene.state("on", points[1], line)
            scene.state("between", points[1], points[0], points[2])
        return scene.mention("segment", line)
    name = names[0]
    if (
        kind == "circle"
        and scene.kinds.get(name, "point" if name[0] not in "CSc" else "") == "point"
    ):
        centre = point_named(scene, name)
        if not scene.said("centre", centre):
            scene.state("centre", centre, scene.new("circle"))
        return scene.mention(kind, Ref(kind, scene.said("centre", centre)[0].names[1]))
    need(kind != "segment" and (kind != "point" or name[0].isupper()))
    motions.primed(scene, name)
    thing = scene.named(name, kind)
    if kind == "circle" and not scene.said("centre", name, 1):
        scene.state("centre", scene.new("point"), thing)
    return scene.mention(kind, thing)


def _literal(c: Cursor) -> Readings:
    for token, rest in c.take("pair"):
        yield from rest.do(_point, token.value)
    for token, rest in c.take("equation"):
        yield from rest.do(curve, token.value)
    for token, after in (found for start in c.maybe("a") for found in start.take("ratio")):
        for rest in after.maybe("ratio", kind="noun"):
            yield from rest.do(lambda s, t: Ref("ratio", amounts=_with_points(s, t.value)), token)
    for token, rest in c.take("heading"):
        yield amount(token.value, "angle"), rest
    for token, rest in c.take("vector"):
        yield Ref("vector", amounts=token.value), rest
    for token, rest in c.take("amount"):
        yield from rest.do(quantity, token)
    for start in c.maybe("the"):
        for rest in start.after("origin"):
            for origin, made in rest.do(Scene.origin):
                for same, after in atom(made, "point"):
                    yield from ((same, end) for end in after.then(equate, same, origin))
                yield origin, made
        for token, rest in (
            t for at in start.maybe("angle", kind="noun") for t in at.take("diagonal")
        ):
            yield from rest.do(curve, (Y, X if token.value == "1" else Operation("neg", (X,))))
        for half, named in [("", start), *_halves(start)]:
            for token, rest in named.take("axis"):
                names = AXES if token.value == "axes" else [token.value]
                yield group(Ref("line", name, note=half) for name in names), rest


def _halves(c: Cursor) -> list[tuple[str, Cursor]]:
    signs = c.take("adjective", "positive", "negative")
    return [(sign.value, rest) for sign, after in signs for rest in after.maybe(kind="half axis")]


def _point(scene: Scene, pair: tuple[Expr, ...]) -> Ref:
    need(all(map(is_algebraic, pair)))
    return scene.mention("point", scene.literal("at", "point", pair))


def _with_points(scene: Scene, amounts: tuple[Expr, ...]) -> tuple[Expr, ...]:
    for found in quantities(*amounts):
        if found.kind == "variable":
            need(found.names[0] not in scene.kinds)
        else:
            need(found.names == tuple(point_named(scene, name) for name in found.names))
    return amounts


def quantity(scene: Scene, token: Token) -> Ref:
    """A number, in degrees or in the unit of the axes."""
    (size,) = _with_points(scene, (token.value,))
    if token.unit in ("°", "rad"):
        degrees = UNITS[token.unit].size
        return amount(size if degrees == 1 else multiply(number(degrees), size), "angle")
    return amount(scene.in_scene_units(size, token.unit), "size" if token.unit else "")


def curve(scene: Scene, sides: tuple[Expr, ...]) -> Ref:
    """The line or the circle that an equation draws."""
    kind = kind_of_curve(sides)
    return scene.mention(kind, scene.literal("graph", kind, sides))


def kind_of_curve(sides: tuple[Expr, ...]) -> str:
    """Whether an equation can be a line's or a circle's. Any other is not understood."""
    need(all(map(is_algebraic, sides)))
    powers = set().union(*map(_powers, sides))
    if all(x + y < 2 for x, y in powers):
        return "line"
    need({(2, 0), (0, 2)} <= powers <= {(2, 0), (0, 2), (1, 0), (0, 1), (0, 0)})
    need(_is_round(sides))
    return "circle"


def _is_round(sides: tuple[Expr, ...]) -> bool:
    """Whether x² and y² have one coefficient, as far as numbers alone show."""

    def excess(x: float, y: float) -> float:
        left, right = (evaluate(side, lambda q: {X: x, Y: y}.get(q, math.nan)) for side in sides)
        return float(left - right)

    with np.errstate(all="ignore"):
        return not abs(excess(1, 0) + excess(-1, 0) - excess(0, 1) - excess(0, -1)) > 1e-6


def _powers(expr: Expr) -> set[tuple[int, int]]:
    """The powers of x and y in the terms that an expression expands to."""
    if not {X, Y} & set(quantities(expr)):
        return {(0, 0)}
    if not isinstance(expr, Operation):
        return {(1, 0) if expr == X else (0, 1)}
    operator, operands = expr
    if operator in ("+", "-", "neg"):
        return set().union(*map(_powers, operands))
    if operator == "^":
        need(constant(operands[1]) == 2)
        operands = operands[0], operands[0]
    need(operator in "*^" or operator == "/" and _powers(operands[1]) == {(0, 0)})
    first, second = map(_powers, operands)
    return {(a + c, b + d) for a, b in first for c, d in second}


def counted(token: Token, text: str) -> str:
    """The count that a word such as `three` is, or nothing."""
    is_word = re.search(r"[a-z]$", text[: token.end]) and not token.unit
    value = constant(token.value) if is_word else None
    return f"{value:g}" if value in (1, 2, 3, 4) else ""
