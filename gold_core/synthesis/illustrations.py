"""Coloured pictures behind a figure: ground, buildings, trees, ladders and small objects."""

from random import Random

import numpy as np

from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.colours import BLACK, WHITE, Colour, mixed, vivid
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import Path, arc, between, polar, unit

_BROWN = (150, 105, 60)


def illustrate(canvas: Canvas, layout: Layout) -> None:
    """Dress the outer lines of a simple figure. None of it is annotated, and it hides no line."""
    rng = canvas.rng
    if layout.circles or layout.open_ends or len(layout.lines) > 6:
        return
    for line in layout.lines.values():
        way = unit(line.end - line.start)
        for side in (way * 1j, way * -1j):
            if any(((z - line.start) / side).real > 1 for z in layout.points.values()):
                continue
            top, foot = sorted((line.start, line.end), key=lambda z: z.imag)
            is_tall = (foot - top).imag > canvas.style.size / 3
            if abs(side.real) > 0.999 and is_tall and rng.random() < 0.75:
                rng.choice([_building, _tree])(canvas, top, foot, side)
            elif side.imag > 0.999 and rng.random() < 0.5:
                _ground(canvas, line.start, line.end)
            elif side.imag < -0.2 and abs(side.real) > 0.5 and rng.random() < 0.35:
                _ladder(canvas, top, foot, side)
    for position in rng.sample(list(layout.points.values()), rng.choice([0, 1, 1, 2])):
        middle = sum(layout.points.values()) / len(layout.points)
        _thing(canvas, position + unit(position - middle or 1) * canvas.style.em * 0.9)


def _patch(canvas: Canvas, outline: Path | list[complex], colour: Colour) -> None:
    canvas.reserve(outline, 1)
    canvas.underlay([np.asarray(outline, np.complex128)], colour)


def _muted(rng: Random) -> Colour:
    return mixed(mixed(vivid(rng), (150, 150, 150), rng.random()), WHITE, rng.uniform(0.25, 0.65))


def _ground(canvas: Canvas, a: complex, b: complex) -> None:
    rng, em = canvas.rng, canvas.style.em
    more = unit(b - a) * em * rng.uniform(0.3, 2)
    edge = np.linspace(b + more, a - more, 14)
    edge += 1j * em * (rng.uniform(0.2, 0.5) + 0.1 * np.sin(np.arange(14) * rng.uniform(1, 3)))
    colour = rng.choice([(140, 195, 110), (205, 180, 140), (150, 200, 235), (190, 190, 190)])
    _patch(canvas, [a - more, b + more, *edge], colour)


def _building(canvas: Canvas, top: complex, foot: complex, side: complex) -> None:
    rng, em = canvas.rng, canvas.style.em
    depth, wall = side * em * rng.uniform(1, 4), _muted(rng)
    _patch(canvas, [top, foot, foot + depth, top + depth, top], wall)
    if rng.random() < 0.4:
        ridge = top + depth / 2 - 1j * em * rng.uniform(0.5, 1.5)
        _patch(canvas, [top, ridge, top + depth], mixed(vivid(rng), BLACK, 0.2))
    across, up = rng.randint(1, 4), rng.randint(2, 9)
    glass, share = (
        mixed(wall, rng.choice([WHITE, WHITE, (90, 110, 140)]), 0.55),
        rng.uniform(0.2, 0.45),
    )
    pane = share * np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    for column, row in np.ndindex(across, up):
        cell = pane + complex(column + 0.5, row + 0.5)
        canvas.underlay([top + depth * cell.real / across + (foot - top) * cell.imag / up], glass)


def _tree(canvas: Canvas, top: complex, foot: complex, side: complex) -> None:
    rng, em = canvas.rng, canvas.style.em
    spread = min(abs(foot - top) * rng.uniform(0.12, 0.28), 2.5 * em)
    shift = side * spread * rng.choice([0, 1.1])
    top, foot, girth = top + shift, foot + shift, spread * rng.uniform(0.1, 0.2)
    _patch(canvas, [between(top, foot, 0.3), foot - girth, foot + girth], _BROWN)
    is_fir = rng.random() < 0.4
    for number in range(4 if is_fir else 14):
        green = mixed((70, 150, 70), rng.choice([WHITE, (200, 220, 60)]), rng.uniform(0, 0.4))
        if is_fir:
            apex, base = (between(top, foot, 0.15 * number + drop) for drop in (0, 0.3))
            reach = spread * (0.5 + 0.2 * number)
            _patch(canvas, [apex, base - reach, base + reach], green)
        else:
            middle = top + 1j * spread + polar(rng.uniform(0, 360), spread * rng.uniform(0.2, 0.7))
            _patch(canvas, arc(middle, spread * rng.uniform(0.25, 0.45))[::5], green)


def _ladder(canvas: Canvas, top: complex, foot: complex, side: complex) -> None:
    """The figure's line is one of its rails."""
    rng, em = canvas.rng, canvas.style.em
    across = side * em * rng.uniform(0.35, 0.8)
    rungs = np.linspace(top, foot, round(abs(top - foot) / abs(across) / 1.2) + 3)[1:-1]
    parts = [np.array([top, foot]) + across, *(rungs[:, None] + [0, across])]
    canvas.reserve(parts[0], 2)
    canvas.underlay(parts, rng.choice([_BROWN, (120, 120, 125), vivid(rng)]), em * 0.1)


def _thing(canvas: Canvas, middle: complex) -> None:
    """A boat, a plane or a person, as far as a parser cares: a small heap of coloured shapes."""
    rng, size = canvas.rng, canvas.style.em * canvas.rng.uniform(0.5, 1.1)
    colours = [_muted(rng), _muted(rng), vivid(rng)]
    for _ in range(rng.randint(3, 8)):
        blob = arc(0, 1, rng.uniform(0, 360))[:: rng.choice([6, 6, 23, 30])]
        blob = blob.real * rng.uniform(0.3, 1) + 1j * blob.imag * rng.uniform(0.15, 0.5)
        spot = complex(rng.gauss(0, 0.3), rng.gauss(0, 0.3))
        _patch(canvas, middle + size * (spot + blob * polar(rng.gauss(0, 50))), rng.choice(colours))
