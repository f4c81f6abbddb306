"""Prints a solid's measures, where the plane's ways of placing a label don't reach."""

from dataclasses import dataclass

import numpy as np
import shapely

from gold_core.diagram import Target
from gold_core.diagram.record import SymbolKind
from gold_core.synthesis.canvas import Extent
from gold_core.synthesis.notes import Note
from gold_core.synthesis.plane import between, unit
from gold_core.synthesis.pointers import Pointer, draw_dimension
from gold_core.synthesis.printing import Printed, Printer
from gold_core.synthesis.solids.scene import Body

_MOST_COVERED = 0.1  # of a label's box, by lines


@dataclass(frozen=True)
class Measure(Note):
    """A label or a tick that says something of a body. `is_apart`: no line joins its `ends`."""

    body: Body | None = None
    measure: str = ""
    ends: tuple[complex, complex] | None = None
    is_apart: bool = False


class SolidPrinter(Printer):
    """Adds dimension lines that stand clear of the solid, and labels over lines or below it."""

    def print_apart(self, note: Measure) -> None:
        """A dimension line beyond the nearer side, with extension lines to the measure's ends."""
        assert note.ends
        (a, b), em = note.ends, self.style.em
        mask, turn = self._upright(note, self._ink(note), b - a)
        along, box = unit(b - a), Extent(0, complex(*mask.shape[::-1]))
        gap = box.reach(along) + 0.2 * em
        in_gap = abs(b - a) > 2 * gap + 1.6 * em and self.rng.random() < 0.4
        sides = [(self._beyond(a, b, along * side), along * side) for side in (1j, -1j)]
        sides.sort(key=lambda side: side[0] + self.rng.uniform(0, em))
        nearest = max(box.reach(along * 1j) * in_gap, 0.3 * em) + em * self.rng.uniform(0.15, 0.6)
        for further in (0, 0.8, 1.6, 2.6, 3.8):
            for beyond, normal in sides:
                offset = normal * (beyond + nearest + further * em)
                spot = (
                    between(a, b) + offset + normal * (box.reach(normal) + em * 0.2) * (not in_gap)
                )
                is_clear = self.canvas.under(np.linspace(a, b, 40)[4:-4] + offset).max() == 0
                if is_clear and self.canvas.is_free(Extent(spot, box.size).grown(0.08 * em)):
                    pointer = Pointer(spot, self._span(a, b, offset, gap * in_gap))
                    self._write_pointed(note, mask, pointer, turn)
                    return

    def print_below(self, note: Note, solid: Extent) -> None:
        """A label that has no place on the solid, such as its volume."""
        mask, em = self._ink(note), self.style.em
        size = complex(*mask.shape[::-1])
        for drop in (0.5, 1, 1.6, 2.3, 3.2):
            spot = solid.centre + 1j * ((solid.size + size).imag / 2 + drop * em)
            if self.canvas.is_free(Extent(spot, size).grown(0.2 * em)):
                self._write(note, mask, spot)
                return

    def print_square(self, vertex: complex, one: complex, other: complex) -> None:
        """A right-angle mark of which one arm is not drawn, so that it marks no angle."""
        style, side = self.style, self.style.em * self.style.mark_size * 0.5
        u, v = unit(one) * side, unit(other) * side
        square = vertex + np.array([u, u + v, v, 0, u])
        self.canvas.stroke(square, style.mark_ink, min(style.stroke * 0.72, 0.085) * style.em)
        extent = Extent.of(square).grown(0.18 * style.em)
        self.printed.append(Printed(Note(None, "perpendicular"), extent))

    def _beside(self, note: Note, target: Target, mask: np.ndarray) -> bool:
        if super()._beside(note, target, mask):
            return True
        is_last_try = note.manner != "plain" or self.rng.random() < 0.6
        most = _MOST_COVERED * is_last_try
        return target.kind == "segment" and self._crowded(note, target, mask, most)

    def _crowded(self, note: Note, target: Target, mask: np.ndarray, most: float) -> bool:
        """Print a label where it covers least, as books do inside a solid, but never on another."""
        (a, b), box = self.layout.at(target), Extent(0, complex(*mask.shape[::-1]))
        shares = np.linspace(-0.5, 0.5, 15)
        grid = (shares[:, None] * box.size.real + 1j * shares * box.size.imag).ravel()
        spots = []
        for normal in (unit(b - a) * 1j, unit(b - a) * -1j):
            for share in (0.5, 0.42, 0.58, 0.33, 0.67):
                spot = between(a, b, share) + normal * (box.reach(normal) + 0.14 * self.style.em)
                if (beneath := self.canvas.under(spot + grid)).max() < 2:
                    spots.append((beneath.mean() + 0.12 * abs(share - 0.5), beneath.mean(), spot))
        _, covered, spot = min(spots, key=lambda item: item[0], default=(1, 1, 0j))
        if covered > most:
            return False
        if covered and self.rng.random() < 0.4:
            self.canvas.clear(Extent(spot, box.size).grown(0.05 * self.style.em))
        self._write(note, mask, spot)
        return True

    def _beyond(self, a: complex, b: complex, normal: complex) -> float:
        """How far the drawing reaches to one side of a segment, level with it."""
        x, y = shapely.get_coordinates(shapely.segmentize(self.layout.ink, 6)).T
        offsets = x + 1j * y - a
        is_level = abs((offsets / (b - a)).real - 0.5) < 0.505
        return float((offsets[is_level] / normal).real.max(initial=0))

    def _span(
        self, a: complex, b: complex, offset: complex, gap: float
    ) -> list[tuple[SymbolKind, Extent]]:
        style = self.style
        dash = self.rng.choice([0, 0, 0.2 * style.em])
        if abs(offset) > 1.3 * style.em:
            for end in (a, b):
                ends = [end + unit(offset) * 0.15 * style.em, end + offset]
                self.canvas.stroke(ends, style.text_ink, 0.04 * style.em, dash)
        near = unit(offset) * min(abs(offset), style.em)
        return draw_dimension(self.canvas, (a + offset, b + offset), near, gap)
