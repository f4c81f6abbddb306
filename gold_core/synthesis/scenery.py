"""What a picture shows beside its geometry, and a parser must pass over."""

import numpy as np

from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.fonts import CHINESE, Face, is_installed
from gold_core.synthesis.layout import Layout, Straight
from gold_core.synthesis.notes import Note
from gold_core.synthesis.plane import arc, between, polar, unit
from gold_core.synthesis.typeset import Lettering, typeset

_CAPTIONS = (
    "第{}题图",
    "(第{}题)",
    "图{}",
    "单位:厘米",
    "(单位:米)",
    "如图所示求阴影部分的面积",
    "甲",
    "乙",
    "北",
)


def draw_scenery(canvas: Canvas, layout: Layout) -> None:
    """Hatch a wall or the ground, or turn an upright line into a tree, a person or a house."""
    outer = [
        (line, side)
        for line in layout.lines.values()
        if (way := unit(line.end - line.start)) and min(abs(way.real), abs(way.imag)) < 0.01
        for side in (way * 1j, way * -1j)
        if all(((z - line.start) / side).real < 1 for z in layout.points.values())
    ]
    for line, side in canvas.rng.sample(outer, min(len(outer), canvas.rng.randint(1, 2))):
        is_upright = abs(side.real) > 0.9
        drawings = [_hatching, _tree, _tree, _person, _house] if is_upright else [_hatching]
        canvas.rng.choice(drawings)(canvas, line, side)


def _hatching(canvas: Canvas, line: Straight, side: complex) -> None:
    style, rng = canvas.style, canvas.rng
    count = abs(line.end - line.start) / (style.em * rng.uniform(0.25, 0.8))
    stroke = side * polar(rng.choice([-45, -35, 35, 45]), style.em * rng.uniform(0.3, 0.7))
    for start in np.linspace(line.start, line.end, round(count) + 2)[1:-1]:
        canvas.stroke([start, start + stroke], style.ink, style.stroke * style.em * 0.8)


def _tree(canvas: Canvas, line: Straight, _side: complex) -> None:
    style, rng = canvas.style, canvas.rng
    top, foot = sorted((line.start, line.end), key=lambda z: z.imag)
    spread, grey = min(abs(foot - top) * 0.2, style.em * rng.uniform(0.5, 1.3)), rng.randint(0, 130)
    colour = rng.choice([(grey, grey, grey), (grey // 2, 90 + grey // 2, grey // 2)])
    for _ in range(rng.randint(25, 120)):
        depth = rng.uniform(0.06, 0.75)
        leaf = between(top, foot, depth) + rng.uniform(-1, 1) * spread * min(1, 2 * depth)
        twig = polar(rng.uniform(0, 360), style.em * rng.uniform(0.1, 0.35))
        canvas.stroke([leaf, leaf + twig], colour, style.em * rng.uniform(0.06, 0.25))


def _person(canvas: Canvas, line: Straight, _side: complex) -> None:
    style = canvas.style
    top, foot = sorted((line.start, line.end), key=lambda z: z.imag)
    reach, width = min(abs(foot - top) * 0.12, style.em * 0.6), style.em * 0.14
    canvas.solid(arc(top + 0.7j * reach, 0.7 * reach)[::4], style.ink)
    canvas.stroke([top, between(top, foot, 0.6)], style.ink, 2 * width)
    for joint, tip in ((0.25, 0.55), (0.6, 0.97)):
        for way in (-reach, reach):
            limb = [between(top, foot, joint), between(top, foot, tip) + way]
            canvas.stroke(limb, style.ink, width)


def _house(canvas: Canvas, line: Straight, side: complex) -> None:
    style, rng = canvas.style, canvas.rng
    depth, grey = side * style.em * rng.uniform(0.6, 1.8), rng.randint(90, 200)
    wall = np.array([line.start, line.end, line.end + depth, line.start + depth])
    canvas.solid(wall, (grey, grey, grey))
    for window in np.linspace(line.start, line.end, rng.randint(4, 9))[1:-1]:
        canvas.stroke([window + 0.3 * depth, window + 0.7 * depth], style.paper, style.em * 0.25)


def draw_compass(canvas: Canvas) -> Note | None:
    """A loose arrow beside the figure that points north, and the label to print over it."""
    style, rng, inked = canvas.style, canvas.rng, canvas.inked()
    tip = complex(rng.choice([inked.low, inked.high]).real, inked.low.imag + style.em)
    tail, width = tip + 1j * style.em * rng.uniform(1.2, 2.4), style.stroke * style.em
    if not canvas.is_free(Extent.of([tip - 1j * style.em, tail]).grown(0.8 * style.em)):
        return None
    canvas.stroke([tail, tip + 0.3j * style.em], style.ink, width)
    canvas.arrowhead(tip, -1j, 0.6 * style.em, style.ink)
    return Note(None, text=rng.choice(["N", "N", "North"]), spots=(tip - 0.6j * style.em,))


def draw_foreign_words(canvas: Canvas) -> None:
    """A caption in a script of square characters, made of random strokes if no font has them."""
    style, rng, inked = canvas.style, canvas.rng, canvas.inked()
    count, size = rng.randint(1, 6), style.em * rng.uniform(0.8, 1.1)
    drop = rng.choice([1, 1, -1]) * (inked.size.imag / 2 + size * rng.uniform(0.8, 1.5))
    words = Extent(inked.centre + 1j * drop, size * (1.1 * count + 1j))
    if not canvas.is_free(words):
        return
    if is_installed(CHINESE) and rng.random() < 0.75:
        text = rng.choice(_CAPTIONS).format(rng.randint(1, 28))[:7]
        mask = typeset(text, Lettering(Face(CHINESE, CHINESE)), size)
        if canvas.is_free(Extent(words.centre, complex(*mask.shape[::-1]))):
            canvas.stamp(mask, words.centre, style.text_ink)
        return
    for corner in words.low + 1.1 * size * np.arange(count):
        for _ in range(rng.randint(4, 9)):
            level, near, far = rng.random(), rng.uniform(0, 0.4), rng.uniform(0.6, 1)
            slant = rng.choice([0, 0, rng.uniform(-0.4, 0.4)])
            ends = np.array([complex(near, level), complex(far, min(max(level + slant, 0), 1))])
            ends = ends if rng.random() < 0.55 else 1j * ends.conjugate()
            canvas.stroke(corner + size * ends, style.text_ink, size * 0.07)
