"""What a figure says about its geometry: names and marks, all of them true."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from gold_core.diagram import Target
from gold_core.diagram.record import Role, SymbolKind
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import bearing
from gold_core.synthesis.texts import line_letters, point_names

Manner = Literal["plain", "arc", "slanted", "leader", "dimension", "arrowed", "struck", "reflex"]


@dataclass(frozen=True)
class Note:
    """A label or a mark to draw. `manner` is how a label is tied to its target, room allowing.

    A label with `spots` stands at the first of them that is free. With the manner
    "dimension" and no target, it measures from the first of them to the second.
    """

    target: Target | None
    kind: SymbolKind = "text"
    role: Role = "other"
    text: str = ""
    strokes: int = 1
    manner: Manner = "plain"
    spots: tuple[complex, ...] = field(default=(), kw_only=True)


def names(layout: Layout, rng: Random, *, every: bool = False) -> list[Note]:
    """Names for the corners, and for most crossings."""
    sketch = layout.sketch
    corners = [end for stroke in sketch.strokes for end in (stroke.start, stroke.end)]
    meant = set(map(layout.point_at, corners + sketch.dots))
    odds = 1 if every else rng.choice([0, 0, 0.6, 1, 1])
    hidden = layout.unseen | (layout.open_ends if sketch.dots or rng.random() < 0.55 else set())
    points = [p for p in layout.points if p not in hidden and (p in meant or rng.random() < odds)]
    texts = point_names(rng, len(points))
    centres = [circle.centre for circle in layout.circles.values() if circle.centre in points]
    if centres and "O" not in texts and rng.random() < 0.55:
        texts.insert(points.index(centres[0]), "O")
    crowded = [point for point in points if len(layout.neighbours[point]) > 3]
    led = rng.choice(crowded) if crowded and rng.random() < 0.03 else None
    return [
        Note(
            Target(kind="point", points=(point,)),
            role="point",
            text=text,
            manner="leader" if point == led else "plain",
        )
        for point, text in zip(points, texts, strict=False)
    ]


def right_angles(layout: Layout, rng: Random) -> list[Note]:
    """A mark for one right angle at each vertex that has any."""
    angles = [item for item in layout.angles() if abs(layout.measure(item[0]) - 90) < 1e-4]
    rng.shuffle(angles)
    angles.sort(key=lambda item: -item[1])
    by_vertex = {a.points[1]: a for a, inside in angles if not inside or rng.random() < 0.6}
    return [Note(angle, "perpendicular") for angle in by_vertex.values()]


def random_marks(layout: Layout, rng: Random) -> list[Note]:
    """Some of the right angles, equalities and parallels that hold."""
    notes = right_angles(layout, rng)[: rng.choice([0, 1, 1, 2, 4, 8, 8])]
    segments = [segment for segment, inside in layout.segments() if not inside]
    arcs = [arc for arc, inside in layout.arcs() if not inside]
    angles = [a for a, inside in layout.angles() if not inside and layout.measure(a) < 150]
    angles = [angle for angle in angles if abs(layout.measure(angle) - 90) > 1]
    if rng.random() < 0.4:
        notes += _alike("bar", _equal_groups(layout, segments, rng), rng)
    elif rng.random() < 0.3:
        notes += _alike("bar", _equal_groups(layout, arcs, rng), rng)
    if rng.random() < (0.12 if notes else 0.33):
        notes += _alike("angle", [g[:3] for g in _equal_groups(layout, angles, rng)], rng)
    if rng.random() < (0.3 if notes else 0.7) and not layout.sketch.shaded:
        notes += _alike("parallel", _parallel_groups(layout)[:2], rng)
    return notes


def telling_marks(layout: Layout, rng: Random) -> list[Note]:
    """The marks that a reader needs to reason: right angles, parallels and equal sides."""
    centres = {circle.centre for circle in layout.circles.values()}
    sides = [s for s, inside in layout.segments() if not inside and centres.isdisjoint(s.points)]
    notes = right_angles(layout, rng)
    if len(notes) < 3:
        notes += _numbered("parallel", _parallel_groups(layout)[:2])
    unexplained = not any(note.kind == "parallel" for note in notes) or rng.random() < 0.3
    return notes + _numbered("bar", _equal_groups(layout, sides, rng)[: 3 * unexplained])


def _parallel_groups(layout: Layout) -> list[list[Target]]:
    """The sets of two to four lines that share a direction."""
    groups = defaultdict(list)
    for name, line in layout.lines.items():
        direction = round(bearing(line.end - line.start), 3) % 180
        groups[round(direction, 3)].append(Target(kind="line", shape=name))
    return [group for group in groups.values() if 1 < len(group) < 5]


def _equal_groups(layout: Layout, targets: list[Target], rng: Random) -> list[list[Target]]:
    groups = defaultdict(list)
    for target in rng.sample(targets, len(targets)):
        radius = layout.ring_of(target).radius if target.kind == "arc" else 0
        groups[round(layout.measure(target), 3), round(radius, 3)].append(target)
    return [group for group in groups.values() if len(group) > 1]


def _alike(kind: SymbolKind, groups: list[list[Target]], rng: Random) -> list[Note]:
    first = rng.choices([1, 2, 3], [9, 4, 2])[0]
    chosen = groups[: min(rng.choice([1, 2, 2, 3, 4]), (4 if kind == "parallel" else 5) - first)]
    return _numbered(kind, chosen, first)


def _numbered(kind: SymbolKind, groups: list[list[Target]], first: int = 1) -> list[Note]:
    """Marks for each group, with one stroke more than the group before."""
    return [
        Note(target, kind, strokes=strokes)
        for strokes, group in enumerate(groups, first)
        for target in group
    ]


def line_names(layout: Layout, rng: Random) -> Iterator[Note]:
    """Now and then, names for the lines that have an open end."""
    lines = [name for name, line in layout.lines.items() if layout.open_ends & set(line.points)]
    if rng.random() < (0.5 if len(layout.open_ends) > 4 else 0.12):
        for line, text in zip(lines[: rng.choice([2, 3, 6, 6])], line_letters(rng), strict=False):
            yield Note(Target(kind="line", shape=line), role="line", text=text)
