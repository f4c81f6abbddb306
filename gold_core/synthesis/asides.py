"""What books at large add to a figure: text in its faces, words, and its width or height."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

import shapely

from gold_core.diagram import Target
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.measures import Measures
from gold_core.synthesis.notes import Note
from gold_core.synthesis.phrases import random_word
from gold_core.synthesis.plane import between, opening, pairs, polar, unit
from gold_core.synthesis.sketch import path_of
from gold_core.synthesis.texts import CIRCLED, SUBSCRIPTS

_ROOMY = 1.3  # ems from the middle of a face to its sides, for text that is plainly the face's


def asides(measures: Measures) -> Iterator[Note]:
    """Now and then one of each kind."""
    rng, is_measured = measures.rng, measures.style.subject == "mensuration"
    if rng.random() < (0.2 if is_measured else 0.09):
        yield from _in_faces(measures)
    if rng.random() < 0.05:
        yield from _words(measures.layout, measures.style.em, rng)
    if rng.random() < (0.3 if is_measured else 0.03):
        yield from _overall(measures)


def _in_faces(measures: Measures) -> Iterator[Note]:
    rng, layout = measures.rng, measures.layout
    kind = rng.choice(["area", "area", "area", "area", "S", "circled", "roman", "word"])
    for number, (face, middle) in enumerate(_roomy_faces(layout, measures.style.em)):
        if number == len(CIRCLED):
            return
        if kind == "area":
            text = measures.wording.bare_area(layout.measure(face) * measures.scale**2)
            yield Note(face, role="area", text=text, spots=(middle,))
        elif kind == "S":
            yield Note(face, role="area", text="S" + SUBSCRIPTS[number], spots=(middle,))
        else:
            numerals = {"circled": CIRCLED, "roman": ("I", "II", "III", "IV")}
            text = numerals[kind][number] if kind in numerals else random_word(rng)
            yield Note(None, text=text, spots=(middle,))


def _roomy_faces(layout: Layout, em: float) -> Iterator[tuple[Target, complex]]:
    """The polygons that no stroke crosses and that have room for text, with their middles."""
    edges = [
        shapely.linestrings(pairs([layout.points[a], layout.points[b]]))
        for line in layout.lines.values()
        for a, b in pairwise(line.points)
    ]
    for face in shapely.polygonize(edges).geoms:
        middle, outline = face.centroid, path_of(face.exterior)[:-1].tolist()
        is_clear = face.contains(middle) and not layout.ink.intersects(face.buffer(-1))
        if is_clear and layout.ink.distance(middle) > _ROOMY * em:
            turns = zip(outline[-1:] + outline, outline, outline[1:] + outline[:1], strict=False)
            corners = [layout.point_at(b) for a, b, c in turns if abs(opening(a, b, c)) < 179]
            yield Target(kind="region", points=tuple(filter(None, corners))), path_of(middle)[0]


def _words(layout: Layout, em: float, rng: Random) -> Iterator[Note]:
    """Names of places and things, outside the figure's corners and sides."""
    hull = path_of(layout.ink.convex_hull).tolist()
    middle = sum(hull) / len(hull)
    for _ in range(rng.randint(1, 3)):
        anchor = between(*rng.choice(list(pairwise(hull))), rng.choice([0, 0.5]))
        way = unit(anchor - middle or 1j) * polar(rng.uniform(-20, 20))
        spots = tuple(anchor + way * em * away for away in (1, 1.6, 2.3, 3))
        yield Note(None, text=random_word(rng), spots=spots)


def _overall(measures: Measures) -> Iterator[Note]:
    """The figure's width or height, where no side gives it."""
    layout, rng = measures.layout, measures.rng
    left, top, right, bottom = layout.ink.bounds
    if layout.open_ends or layout.sketch.lattice:
        return
    x, y = rng.choice([left, right]), rng.choice([top, bottom, bottom])
    for a, b in ((complex(left, y), complex(right, y)), (complex(x, top), complex(x, bottom))):
        runs = [(line.end - line.start) / unit(b - a) for line in layout.lines.values()]
        is_drawn = any(abs(abs(run.real) - abs(b - a)) + abs(run.imag) < 1 for run in runs)
        if not is_drawn and abs(b - a) > 2.5 * measures.style.em and rng.random() < 0.7:
            text = measures.wording.length(abs(b - a) * measures.scale)
            yield Note(None, role="len", text=text, manner="dimension", spots=(a, b))
