"""What a figure says about its geometry: names, marks and measures, all of them true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

from gold_core.diagram import Target
from gold_core.diagram.record import Role, SymbolKind
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import bearing
from gold_core.synthesis.styles import Style
from gold_core.synthesis.texts import GREEK, Wording, line_names, point_names

Manner = Literal["plain", "arc", "slanted", "leader", "dimension"]


@dataclass(frozen=True)
class Note:
    """A label or a mark to draw. `manner` is how a label is tied to its target, room allowing."""

    target: Target | None
    kind: SymbolKind = "text"
    role: Role = "other"
    text: str = ""
    strokes: int = 1
    manner: Manner = "plain"


def random_notes(layout: Layout, style: Style, rng: Random) -> list[Note]:
    """Names, marks and measures, about as many as a book would print."""
    named = rng.random() < style.naming * (0.5 if layout.sketch.shaded else 1)
    notes = [*(names(layout, rng) if named else []), *_line_names(layout, rng)]
    if rng.random() < style.marking:
        notes += random_marks(layout, rng)
        squared = [note.target for note in notes if note.kind == "perpendicular"]
        notes += _Measures(layout, style, rng).choose(squared, at_least_one=not named)
    elif rng.random() < 0.4:
        notes += right_angles(layout, rng)[:2]
    return notes


def names(layout: Layout, rng: Random, *, every: bool = False) -> list[Note]:
    """Names for the corners, and for most crossings."""
    sketch = layout.sketch
    corners = [end for stroke in sketch.strokes for end in (stroke.start, stroke.end)]
    meant = set(map(layout.point_at, corners + sketch.dots))
    odds = 1 if every else rng.choice([0, 0.6, 1, 1])
    hidden = layout.unseen | (layout.open_ends if sketch.dots or rng.random() < 0.7 else set())
    points = [p for p in layout.points if p not in hidden and (p in meant or rng.random() < odds)]
    texts = point_names(rng, len(points))
    centres = [circle.centre for circle in layout.circles.values() if circle.centre in points]
    if centres and "O" not in texts and rng.random() < 0.55:
        texts.insert(points.index(centres[0]), "O")
    return [
        Note(Target(kind="point", points=(point,)), role="point", text=text)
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
    if rng.random() < (0.22 if notes else 0.55) and not layout.sketch.shaded:
        notes += _alike("parallel", parallel_groups(layout)[:2], rng)
    return notes


def parallel_groups(layout: Layout) -> list[list[Target]]:
    """The sets of two to four lines that share a direction."""
    groups = defaultdict(list)
    for name, line in layout.lines.items():
        direction = round(bearing(line.end - line.start), 3) % 180
        groups[round(direction, 3)].append(Target(kind="line", shape=name))
    return [group for group in groups.values() if 1 < len(group) < 5]


def _equal_groups(layout: Layout, targets: list[Target], rng: Random) -> list[list[Target]]:
    groups = defaultdict(list)
    for target in rng.sample(targets, len(targets)):
        groups[round(layout.measure(target), 3)].append(target)
    return [group for group in groups.values() if len(group) > 1]


def _alike(kind: SymbolKind, groups: list[list[Target]], rng: Random) -> list[Note]:
    first = rng.choices([1, 2, 3], [12, 3, 1])[0]
    chosen = groups[: min(rng.choice([1, 2, 2, 3, 4]), (4 if kind == "parallel" else 5) - first)]
    return [
        Note(target, kind, strokes=strokes)
        for strokes, group in enumerate(chosen, first)
        for target in group[:6]
    ]


def _line_names(layout: Layout, rng: Random) -> Iterator[Note]:
    lines = [name for name, line in layout.lines.items() if layout.open_ends & set(line.points)]
    if rng.random() < (0.5 if len(layout.open_ends) > 4 else 0.12):
        for line, text in zip(lines[: rng.choice([2, 3, 6, 6])], line_names(rng), strict=False):
            yield Note(Target(kind="line", shape=line), role="line", text=text)


class _Measures:
    """Chooses what to measure in one figure, and words each measure."""

    def __init__(self, layout: Layout, style: Style, rng: Random) -> None:
        self.layout, self.style, self.rng = layout, style, rng
        self.wording = Wording.random(rng)
        self.scale = rng.uniform(6, rng.choice([15, 30, 30, 70, 200])) / style.size
        self.unknowns = [letter for letter in "xyzw" if letter not in self.wording.variables]
        if not self.wording.algebra:
            self.unknowns = list(rng.choice(["xyzw", "xyzw", "xyzw", "abcd", "hrst"]))
        self.leading = rng.choice([0] * 6 + [0.25, 0.5])

    def choose(self, squared: list[Target | None], at_least_one: bool) -> list[Note]:
        layout, rng = self.layout, self.rng
        odds = [0.2, 4, 1, 2] if len(layout.open_ends) > 3 else [4.5, 3, 2, 0.6]
        subject = rng.choices(["lengths", "angles", "both", "numbers"], odds)[0]
        angles = [(angle, inside) for angle, inside in layout.angles() if angle not in squared]
        if subject != "numbers" and rng.random() < 0.85:
            angles = [item for item in angles if abs(layout.measure(item[0]) - 90) > 1e-4]
        if subject == "numbers":
            return [*self._numbered(angles), *self._degrees(angles, rng.choice([0, 0, 1, 3]))]
        if not at_least_one and rng.random() < 0.08:
            return []
        few, many = rng.randint(1, 2), rng.randint(2, 5)
        counts = {"lengths": (many, 0), "angles": (0, many), "both": (many - 1, few)}
        lengths, degrees = counts["both" if layout.sketch.shaded and few == 1 else subject]
        notes = list(self._degrees([*angles, *layout.arcs()], degrees))
        notes += self._lengths(lengths if notes else many)
        plain = len(layout.points) <= sum(map(len, layout.sketch.outlines)) + 2
        if plain and lengths and rng.random() < (0.35 if self.style.fills_outlines else 0.05):
            for outline in layout.regions():
                text = self.wording.area(layout.measure(outline) * self.scale**2)
                notes.append(Note(outline, role="area", text=text))
        return notes

    def _pick(
        self, options: Iterable[tuple[Target, int]], count: int, whole: float
    ) -> list[Target]:
        """Some targets. One with points or rays inside it is `whole` times as likely, for each."""
        keyed = [
            (self.rng.expovariate(whole**inside * (1.6 if target.kind == "arc" else 1)), target)
            for target, inside in options
        ]
        return [target for _, target in sorted(keyed, key=lambda item: item[0])[:count]]

    def _unknown(self) -> str:
        return self.unknowns.pop(0) if self.unknowns and self.rng.random() < 0.24 else ""

    def _lengths(self, count: int) -> Iterator[Note]:
        rng, parts = self.rng, dict(self.layout.segments())
        dimensioned, slanted = rng.random() < 0.08, rng.random() < self.style.slanting
        chosen = self._pick(parts.items(), count, whole=0.4)
        for segment in chosen:
            letter = self._unknown()
            text = self.wording.length(self.layout.measure(segment) * self.scale)
            manner: Manner = "slanted" if slanted and not parts[segment] else "plain"
            odds = 0.4 if parts[segment] else 0.7 * dimensioned
            if rng.random() < odds or (parts[segment] and self._overlaps(segment, chosen)):
                manner = "dimension"
            elif rng.random() < self.leading * 0.35:
                manner = "leader"
            text = letter + self.wording.unit * (rng.random() < 0.5) if letter else text
            yield Note(segment, role="len", text=text, manner=manner)

    def _overlaps(self, target: Target, chosen: list[Target]) -> bool:
        """Whether another of the segments or arcs shares a stretch with this one."""
        pieces = self.layout.pieces(target)
        others = (other for other in chosen if other != target and other.kind == target.kind)
        return any(pieces & self.layout.pieces(other) for other in others)

    def _degrees(self, options: list[tuple[Target, int]], count: int) -> Iterator[Note]:
        rng, arcs = self.rng, self.rng.random() < self.style.arcs
        chosen = self._pick(options, count, whole=0.12 if arcs else 0.04)
        for target in chosen:
            if target.kind == "arc" and dict(options)[target] and self._overlaps(target, chosen):
                continue
            text = self.wording.degrees(self.layout.measure(target))
            if letter := self._unknown():
                text = rng.choices([f"{letter}°", letter, rng.choice(GREEK)], [8, 1, 1])[0]
            manner: Manner = "arc" if arcs else "plain"
            if target.kind == "arc" and rng.random() < 0.06:
                ring = self.layout.ring_of(target)
                length = self.wording.length(ring.radius * ring.sweep / 57.3 * self.scale)
                yield Note(target, role="len", text=length)
            else:
                manner = "leader" if rng.random() < self.leading else manner
                yield Note(target, role="degree", text=text, manner=manner)

    def _numbered(self, angles: list[tuple[Target, int]]) -> Iterator[Note]:
        simple = [angle for angle, inside in angles if not inside]
        count = self.rng.choice([2, 2, 3, 4, 6, 8, 16])
        chosen = set(self.rng.sample(simple, min(count, len(simple))))
        manner: Manner = "arc" if self.rng.random() < self.style.arcs else "plain"
        for number, angle in enumerate(filter(chosen.__contains__, simple), 1):
            yield Note(angle, role="angle", text=str(number), manner=manner)
        angles[:] = [item for item in angles if item[0] not in chosen]
