"""Grids, axes and their numbers. Axes are lines; a grid and a plot's frame are not annotated."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from gold_core.diagram import Target
from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.colours import BLACK, mixed
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.notes import Note
from gold_core.synthesis.spans import draw_head
from gold_core.synthesis.style import Style


def draw_grid(canvas: Canvas, layout: Layout) -> None:
    """The lattice as lines or dots, and the ticks and heads of its axes."""
    style, rng = canvas.style, canvas.rng
    nodes, axes = _nodes(layout), layout.sketch.lattice[3:]
    kind = rng.choices(["lines", "dashes", "dots", "none"], [12, 2, 2, 7 * len(axes)])[0]
    # Chinese books draw a grid in black, and only thinner than the figure.
    is_heavy = not axes and style.stroke * style.em > 1.4 and rng.random() < 0.4
    depth = rng.uniform(0.7, 1) if is_heavy else rng.uniform(0.15, 0.6)
    ink = mixed(style.paper, rng.choice([BLACK, BLACK, BLACK, (0, 110, 200)]), depth)
    width = max(style.stroke * style.em * rng.uniform(0.3, 0.6), 0.7)
    lines = [row[[0, -1]] for row in (*nodes, *nodes.T)]
    if kind == "dots":
        canvas.underlay(list(nodes.reshape(-1, 1) + [0, 0.1]), mixed(ink, style.ink, 0.5), 2.4)
    elif kind == "dashes":
        ends = [np.linspace(a, b, 2 * round(abs(b - a) / 7)).reshape(-1, 2) for a, b in lines]
        canvas.underlay(list(np.concatenate(ends)), mixed(ink, style.ink, 0.3), width)
    elif kind == "lines":
        canvas.underlay(lines, ink, width)
    for corner in nodes[[0, -1], [0, -1]]:
        canvas.reserve([corner, corner + 0.1], 1)
    for origin in axes:
        is_ticked = kind == "none" or rng.random() < 0.5
        for way, marks in zip((1, -1j), _along_axes(nodes, origin), strict=True):
            ticks = marks[1:-1, None] + way * 1j * style.em * np.array([-0.15, 0.15])
            canvas.underlay(list(ticks) * is_ticked, style.ink, width * 1.5)
            if not style.arrowheads and style.dash_share > 0.45:
                tip = max(marks, key=lambda mark: (mark / way).real)
                draw_head(canvas, tip, way, "solid", style.ink, width, 0.55)


def notes_on_grid(layout: Layout, names: list[Note], style: Style, rng: Random) -> list[Note]:
    """Names for the corners, now and then with their coordinates, and the axes' own labels."""
    corners = set(map(layout.point_at, layout.sketch.dots))
    names = [note for note in names if note.target and note.target.points[0] in corners]
    if len(layout.sketch.lattice) < 4:
        return names
    low, _, beside, origin = layout.sketch.lattice
    if rng.random() < 0.3:
        names = [_with_coordinates(note, layout, origin, abs(beside - low)) for note in names]
    zero = str(layout.point_at(origin))
    if zero not in corners and all(note.text[0] != "O" for note in names) and rng.random() < 0.5:
        names.append(Note(Target(kind="point", points=(zero,)), role="point", text="O"))
    for name, line in layout.lines.items():
        if zero in line.points and layout.open_ends & set(line.points):
            is_level = abs((line.end - line.start).imag) < 1
            tip = max(line.start, line.end, key=lambda end: end.real - end.imag)
            spots = tip + style.em * np.array([0.6, 0.7j] if is_level else [-0.7j, 0.7, -0.7])
            axis = Target(kind="line", shape=name)
            names.append(Note(axis, role="line", text="yx"[is_level], spots=tuple(spots)))
    return [*names, *(_numbers(layout, style.em, rng) if rng.random() < 0.7 else ())]


def draw_frame(canvas: Canvas) -> list[Note]:
    """The ticked box that a plotting library leaves round a figure, and the numbers to print."""
    rng, em = canvas.rng, canvas.style.em
    box = canvas.inked().grown(em * rng.uniform(0.5, 2))
    left, top, right, bottom = box.low.real, box.low.imag, box.high.real, box.high.imag
    canvas.stroke([*box.corners, box.high], (0, 0, 0), em * 0.07)
    step, unit = em * rng.uniform(2.6, 5), rng.choice([1, 1, 2, 2, 5, 0.5])
    xs = np.arange(left + step * rng.random(), right, step) + 1j * bottom
    ys = left + 1j * np.arange(bottom - step * rng.random(), top, -step)
    if rng.random() < 0.5:
        lines = [*(xs[:, None] + [0, 1j * (top - bottom)]), *(ys[:, None] + [0, right - left])]
        canvas.underlay(lines, (190, 190, 190), em * 0.06)
    notes = []
    for marks, way in ((xs, 1j), (ys, -1)):
        for number, mark in enumerate(marks, rng.randint(-3, 0)):
            canvas.stroke([mark, mark + way * 0.3 * em], (0, 0, 0), em * 0.07)
            text = f"{number * unit}"
            away = 1 if way == 1j else 0.6 + 0.33 * len(text)
            notes.append(Note(None, text=text, spots=(mark + way * away * em,)))
    return notes


def _nodes(layout: Layout) -> np.ndarray:
    low, high, beside = layout.sketch.lattice[:3]
    step, size = abs(beside - low), high - low
    across, up = (
        np.linspace(0, side, round(abs(side) / step) + 1) for side in (size.real, size.imag)
    )
    return low + across + 1j * up[:, None]


def _along_axes(nodes: np.ndarray, origin: complex) -> list[np.ndarray]:
    return [nodes[0].real + 1j * origin.imag, origin.real + 1j * nodes[:, 0].imag]


def _with_coordinates(note: Note, layout: Layout, origin: complex, step: float) -> Note:
    assert note.target
    at = (layout.at(note.target)[0] - origin) / step
    return replace(note, text=f"{note.text}({round(at.real)},{round(-at.imag)})")


def _numbers(layout: Layout, em: float, rng: Random) -> Iterator[Note]:
    low, _, beside, origin = layout.sketch.lattice
    step = abs(beside - low)
    every = 2 if step < 1.6 * em or rng.random() < 0.15 else 1
    for way, marks in zip((1, -1j), _along_axes(_nodes(layout), origin), strict=True):
        for mark in marks[1:-1]:
            if (number := round(((mark - origin) / way).real / step)) and number % every == 0:
                away = 0.7j if way == 1 else -0.3 - 0.32 * len(str(number))
                yield Note(None, text=str(number), spots=(mark + away * em,))
