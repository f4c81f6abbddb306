"""Which lengths, angles, arcs and areas a figure prints, and in what words."""

from collections.abc import Iterable, Iterator
from math import radians
from random import Random

from gold_core.diagram import Target
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.notes import Manner, Note
from gold_core.synthesis.phrases import measure_name
from gold_core.synthesis.style import Style
from gold_core.synthesis.texts import GREEK, Wording


class Measures:
    """Chooses what to measure in one figure, and words each measure."""

    def __init__(
        self, layout: Layout, style: Style, rng: Random, names: Iterable[Note] = ()
    ) -> None:
        self.layout, self.style, self.rng = layout, style, rng
        self.names = {note.target.points[0]: note.text for note in names if note.target}
        is_tight = style.lettering.word_gap == 0
        self.wording = Wording.liberal(rng, is_tight) if style.liberal else Wording.random(rng)
        self.scale = rng.uniform(6, rng.choice([15, 30, 30, 70, 200])) / style.size
        if style.takes_liberty(rng, 0.5):
            self.scale = rng.uniform(4, 14) * rng.choices([1, 10, 100], [12, 1, 1])[0] / style.size
        self.error = 9 if style.takes_liberty(rng, 0.3) else 0  # degrees: "not to scale"
        self.unknowns = [letter for letter in "xyzw" if letter not in self.wording.variables]
        if not self.wording.algebra:
            self.unknowns = list(rng.choice(["xyzw", "xyzw", "xyzw", "abcd", "hrst"]))
        if style.takes_liberty(rng, 0.2):
            self.unknowns = ["?"]
        self.leading = rng.choice([0] * 6 + [0.25, 0.5])
        self.leading *= 0.5 if style.liberal else 1

    def choose(self, squared: list[Target | None], at_least_one: bool) -> list[Note]:
        layout, rng = self.layout, self.rng
        odds = [0.2, 4, 1, 2] if len(layout.open_ends) > 3 else [4.5, 3, 2, 0.6]
        if self.style.subject == "mensuration" and len(layout.open_ends) < 4:
            odds = [10, 0.6, 1, 0.1]
        subject = rng.choices(["lengths", "angles", "both", "numbers"], odds)[0]
        angles = [(angle, inside) for angle, inside in layout.angles() if angle not in squared]
        if subject != "numbers" and rng.random() < 0.85:
            angles = [item for item in angles if abs(layout.measure(item[0]) - 90) > 1e-4]
        if subject == "numbers":
            return [*self._numbered(angles), *self._degrees(angles, rng.choice([0, 0, 1, 3]))]
        if not at_least_one and rng.random() < 0.08:
            return []
        few, many = rng.randint(1, 2), rng.randint(2, 5)
        if self.style.subject == "mensuration" and len(layout.lines) > 5:
            many = rng.randint(2, 7)
        counts = {"lengths": (many, 0), "angles": (0, many), "both": (many - 1, few)}
        lengths, degrees = counts["both" if layout.sketch.shaded and few == 1 else subject]
        if self.style.subject == "mensuration" and subject == "lengths":
            lengths, degrees = many, 0
        arcs = [] if self.style.takes_liberty(rng, 0.8) else layout.arcs()
        notes = list(self._degrees([*angles, *arcs], degrees))
        notes += self._lengths(lengths if notes else many)
        plain = len(layout.points) <= sum(map(len, layout.sketch.outlines)) + 2
        if self.style.liberal:
            plain = [len(outline) for outline in layout.sketch.outlines] == [len(layout.lines)]
        is_headed = self.style.fills_outlines and not self.style.liberal
        if plain and lengths and rng.random() < (0.35 if is_headed else 0.05):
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
        dimensioned, slanted = (
            rng.random() < self.style.spanning,
            rng.random() < self.style.slanting,
        )
        chosen = self._pick(parts.items(), count, whole=0.4)
        naming, arrowed, struck = (self.style.takes_liberty(rng, odds) for odds in (0.1, 0.3, 0.05))
        for segment in chosen:
            letter = self._unknown()
            text = self.wording.length(self.layout.measure(segment) * self.scale)
            manner: Manner = "slanted" if slanted and not parts[segment] else "plain"
            odds = 0.4 if parts[segment] else 0.7 * dimensioned
            if rng.random() < odds or (parts[segment] and self._overlaps(segment, chosen)):
                manner = "dimension"
            elif rng.random() < self.leading * 0.35:
                manner = "leader"
            if arrowed and self._is_construction(segment):
                manner = "arrowed"
            elif struck and manner == "plain" and not parts[segment]:
                manner = "struck"
            if letter:
                text = letter + self.wording.spelt_unit * (rng.random() < 0.5)
            elif naming and rng.random() < 0.7:
                text = f"{self._name(segment)}={text}"
            yield Note(segment, role="len", text=text, manner=manner)

    def _is_construction(self, segment: Target) -> bool:
        """Whether it is a whole line that is drawn only to be measured: a height or a radius."""
        line = self.layout.lines[self.layout.line_of(segment)]
        circles = [circle for circle in self.layout.circles.values() if circle.ring.sweep == 360]
        is_radial = any(circle.centre in line.points for circle in circles)
        is_whole = {line.points[0], line.points[-1]} == set(segment.points)
        return is_whole and (line.helper or (is_radial and len(self.layout.lines) < 3))

    def _name(self, segment: Target) -> str:
        letters = "".join(self.names.get(point, "") for point in segment.points)
        is_named = len(letters) == 2 and letters.isalpha() and self.rng.random() < 0.7
        return letters if is_named else measure_name(self.rng)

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
            slip = rng.uniform(-self.error, self.error) if self.error else 0
            text = self.wording.degrees(self.layout.measure(target) + slip)
            if letter := self._unknown():
                text = rng.choices([f"{letter}°", letter, rng.choice(GREEK)], [8, 1, 1])[0]
                if letter == "?" or self.style.takes_liberty(rng, 0.35):
                    text = letter if letter == "?" else rng.choice([letter, letter, "θ", "α"])
            manner: Manner = "arc" if arcs else "plain"
            if target.kind == "arc" and rng.random() < 0.06:
                ring = self.layout.ring_of(target)
                length = self.wording.length(ring.radius * radians(ring.sweep) * self.scale)
                yield Note(target, role="len", text=length)
            elif self._is_lone_corner(target) and self.style.takes_liberty(rng, 0.08):
                reflex = f"{360 - self.layout.measure(target):.0f}°"
                yield Note(target, role="degree", text=reflex, manner="reflex")
            else:
                manner = "leader" if rng.random() < self.leading else manner
                yield Note(target, role="degree", text=text, manner=manner)

    def _is_lone_corner(self, target: Target) -> bool:
        return target.kind == "angle" and len(self.layout.neighbours[target.points[1]]) == 2

    def _numbered(self, angles: list[tuple[Target, int]]) -> Iterator[Note]:
        simple = [angle for angle, inside in angles if not inside]
        count = self.rng.choice([2, 2, 3, 4, 6, 8, 16])
        chosen = set(self.rng.sample(simple, min(count, len(simple))))
        manner: Manner = "arc" if self.rng.random() < self.style.arcs else "plain"
        for number, angle in enumerate(filter(chosen.__contains__, simple), 1):
            yield Note(angle, role="angle", text=str(number), manner=manner)
        angles[:] = [item for item in angles if item[0] not in chosen]
