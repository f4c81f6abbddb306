"""Clauses on how things are written: the form of an answer, and the scale of the axes."""

from collections.abc import Iterator
from typing import Any

from gold_core.algebra.expressions import Expr, constant, multiply, number, quantities
from gold_core.problem.coordinates import Condition, X, Y
from gold_core.reading.coordinates import (
    atoms,
)
from gold_core.reading.coordinates.cursor import Cursor
from gold_core.reading.coordinates.scene import Scene, need
from gold_core.text.units import METRES


def form(c: Cursor) -> Iterator[Cursor]:
    """`Give your answer in the form y = mx + c`."""
    for verb in c.past("give"):
        for start in verb.maybe("answer"):
            yield from in_a_form(start)
            yield from [start] if start.at > verb.at and start.is_done else []
    for start in c.past("answer"):
        for verb in start.over("be", "being", "do"):
            yield from in_a_form(verb) if verb.at > start.at else ()


def in_a_form(c: Cursor) -> Iterator[Cursor]:
    for start in c.after("preposition", "in"):
        for token, rest in (found for at in start.maybe("the") for found in at.take("form")):
            yield from rest.then(_want_form, token.value == "general")
    for start in (*c.past("form"), *c.past("as")):
        for kind in ("equation", "amount", "ratio", "pair"):
            for token, rest in start.take(kind):
                for formed in rest.then(_take_form, kind, token.value) if not token.unit else ():
                    yield from _about_the_letters(formed)
                    yield formed


def _about_the_letters(c: Cursor) -> Iterator[Cursor]:
    """`where a, b and c are integers` says how to write the answer, and nothing of the figure."""
    for start in c.over(",", "if"):
        for things, rest in atoms.atoms(start):
            for verb in rest.past("be") if things.each[0].kind == "number" else ():
                for end in verb.after("relation", "integer", "constant", "counting"):
                    yield from end.maybe("to be found")


def _want_form(scene: Scene, is_general: bool) -> None:
    need(scene.wanted and scene.wanted[-1].kind in ("line", "circle"))
    scene.wanted[-1] = scene.wanted[-1]._replace(is_general=is_general)


def _take_form(scene: Scene, kind: str, spelt: Any) -> None:
    need(scene.wanted)
    last = scene.wanted[-1]
    parts: tuple[Expr, ...] = (spelt,) if kind == "amount" else spelt
    need(set(quantities(*parts)) - ({X, Y} if kind == "equation" else set()) or kind == "pair")
    if kind == "equation":
        need(atoms.kind_of_curve(spelt) == last.kind)
        _want_form(scene, spelt[0] != Y if last.kind == "line" else spelt[1] == number(0))
        scene.forms.append(Condition("graph", (last.name,), spelt))
    elif kind == "pair":
        need(last.kind == "point")
        scene.forms.append(Condition("at", (last.name,), spelt))
    else:
        need(last.kind == ("number" if kind == "amount" else "ratio"))
        sides = (last.amounts[0], parts[0]) if kind == "amount" else ()
        crossed = (multiply(a, b) for a, b in zip(last.amounts, parts[::-1], strict=True))
        scene.forms.append(Condition("equal", (), sides or tuple(crossed)))


def scale(c: Cursor) -> Iterator[Cursor]:
    """`Each unit represents 2 km`; `distances are measured in km`, whose unit was taken already."""
    for start in c.past("unit"):
        for verb in start.past("stand for"):
            for token, rest in verb.take("amount"):
                yield from rest.then(_set_scale, constant(token.value), token.unit)
    for start in (noun for at in c.maybe("the") for noun in at.past("measure")):
        for rest in start.over("be", "measured") if c.tokens.asked_unit else ():
            if rest.at > start.at or rest.is_done or any(rest.past(",")):
                yield from rest.then(_set_scale, 1.0, c.tokens.asked_unit)
        for token, rest in (found for verb in start.past("be") for found in verb.take("unit")):
            yield from rest.then(_set_scale, 1.0, token.value)


def _set_scale(scene: Scene, size: float | None, unit: str | None) -> None:
    if (size, unit) == (1, "units"):  # each unit is a block
        return
    need(size and size > 0 and unit in METRES and scene.scale == 1)
    need(not scene.unit or (size, unit) == (1, scene.unit))
    scene.unit, scene.scale = unit, size or 1.0
