"""Prints notes on a canvas, and keeps account of the symbols that result."""

from dataclasses import dataclass, replace

import numpy as np

from gold_core.diagram import Target
from gold_core.synthesis import manners, pointers
from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.fonts import random_face
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.marks import Marker
from gold_core.synthesis.notes import Note
from gold_core.synthesis.phrases import random_caption, random_notice
from gold_core.synthesis.plane import bearing, between, polar, unit
from gold_core.synthesis.sketch import path_of
from gold_core.synthesis.spots import Spotter
from gold_core.synthesis.typeset import random_lettering, turned, typeset

# Geometry3K's boxes stand this many ems off the ink, and a detector should learn one habit.
_TEXT_MARGIN, _MARK_MARGIN, _HEAD_MARGIN = 0.12, 0.18, 0.08
_ORDER = ("angle", "degree", "point", "line", "len", "area")


@dataclass(frozen=True)
class Printed:
    """A symbol on the canvas. `via` numbers the arrows and heads that tie it to its target.

    A label that is not level is turned clockwise by `turn` degrees.
    """

    note: Note
    extent: Extent
    via: tuple[int, ...] = ()
    turn: float = 0


class Printer:
    """A note that finds no room is left out: `printed` holds exactly what the picture shows."""

    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        self.canvas, self.layout, self.style, self.rng = canvas, layout, canvas.style, canvas.rng
        self.printed: list[Printed] = []
        self._bold = random_face(self.rng, "bold")
        self._clearance = self.rng.uniform(0.02, 0.12)
        self._squeezes = self.rng.random() < 0.35
        self._marker = Marker(canvas, layout)
        slack = self.rng.uniform(1, 2.6) if self.style.takes_liberty(self.rng, 0.4) else 1
        self._spotter = Spotter(layout, self.style.em, self.rng, slack)

    def print_notes(self, notes: list[Note]) -> None:
        """Marks first, then the labels that fit beside their targets, then those with pointers."""
        self._print_marks([note for note in notes if note.kind != "text"])
        labels = [note for note in notes if note.kind == "text" and not note.spots]
        labels.sort(key=lambda note: _ORDER.index(note.role))
        waiting = []
        for note in labels:
            assert note.target
            mask = self._ink(note)
            if note.manner in ("leader", "dimension") or not self._beside(note, note.target, mask):
                waiting.append((note, note.target, mask))
        for note, target, mask in sorted(waiting, key=lambda item: item[0].manner != "dimension"):
            if not self._point_out(note, target, mask) and not self._is_whole(target):
                self._beside(note, target, mask)
        for note in notes:
            if note.spots:
                (self._print_overall if note.manner == "dimension" else self._print_at)(note)

    def print_notice(self) -> None:
        """A line or two such as "Not to scale", beside the figure or under it."""
        inked, rng, em = self.canvas.inked(), self.rng, self.style.em * self.rng.uniform(0.8, 1.05)
        lines, lettering = random_notice(rng), replace(self.style.lettering, italic=False)
        masks = [typeset(line, lettering, em) for line in lines]
        size = complex(max(mask.shape[1] for mask in masks), 1.3 * em * len(lines))
        corner = complex(inked.high.real + size.real * rng.uniform(-0.3, 0.6), inked.low.imag)
        below = complex(inked.centre.real, inked.high.imag + size.imag / 2 + 0.6 * em)
        spots = [corner + 0.5j * size.imag, below][:: rng.choice([1, -1])]
        for spot in (s for s in spots if self.canvas.is_free(Extent(s, size).grown(0.4 * em))):
            for row, (line, mask) in enumerate(zip(lines, masks, strict=True)):
                self._write(
                    Note(None, text=line), mask, spot + 1.3j * em * (row - (len(lines) - 1) / 2)
                )
            return

    def _print_at(self, note: Note) -> None:
        mask = self._ink(note)
        for spot in note.spots:
            if self.canvas.is_free(Extent(spot, complex(*mask.shape[::-1])).grown(1)):
                self._write(note, mask, spot)
                return

    def _print_overall(self, note: Note) -> None:
        a, b = note.spots
        mask, turn = self._upright(note, self._ink(note), b - a)
        normal = unit(between(a, b) - Extent.of(path_of(self._spotter.hull)).centre or 1j)
        if pointer := pointers.overall(self.canvas, a, b, normal, complex(*mask.shape[::-1])):
            self._write_pointed(note, mask, pointer, turn)

    def print_caption(self) -> None:
        """Stray text outside the figure, such as a problem's number."""
        em, inked, rng = self.style.em, self.canvas.inked(), self.rng
        text = random_caption(rng)
        mask = typeset(text, replace(self.style.lettering, italic=False), em)
        size = complex(*mask.shape[::-1])
        side = rng.choice([-1, 1]) * (inked.size.imag + size.imag + em * rng.uniform(0.8, 2)) / 2
        spot = inked.low - size.real * 0.4 if len(text) < 4 else inked.centre + 1j * side
        if self.canvas.is_free(Extent(spot, size).grown(0.4 * em)):
            self._write(Note(None, text=text), mask, spot)

    def _print_marks(self, notes: list[Note]) -> None:
        marker = self._marker
        pens = {"perpendicular": marker.perpendicular, "angle": marker.angle}
        pens |= {"bar": marker.bar, "parallel": marker.parallel}
        # Ticks need the middle of their segment, and parallel arrows make way for them.
        for note in sorted(notes, key=lambda note: note.kind == "parallel"):
            if note.target and (extent := pens[note.kind](note.target, note.strokes)):
                self.printed.append(Printed(note, extent.grown(_MARK_MARGIN * self.style.em)))

    def _ink(self, note: Note) -> np.ndarray:
        wobble, rng, lettering = self.style.wobble, self.rng, self.style.lettering
        if self._is_heading(note):
            lettering = replace(lettering, face=self._bold)
        em = self.style.em * (1 + wobble * rng.uniform(-0.15, 0.15))
        if self.style.patchwork and note.role == "point" and rng.random() < self.style.patchwork:
            lettering, em = random_lettering(rng, italic=0.3), em * rng.uniform(0.75, 1.4)
        mask = typeset(note.text, lettering, em)
        return turned(mask, wobble * rng.uniform(-10, 10)) if wobble else mask

    def _is_heading(self, note: Note) -> bool:
        """Books print a filled figure's area in bold, and in the figure's colour."""
        return note.role == "area" and self.style.fills_outlines and not self.style.liberal

    def _beside(self, note: Note, target: Target, mask: np.ndarray) -> bool:
        if note.manner == "slanted" and self._along(note, target, mask):
            return True
        size = complex(*mask.shape[::-1])
        if self.style.liberal and (spot := self._unusual_spot(note, target, size)) is not None:
            self._write(note, mask, spot)
            return True
        if note.manner == "reflex":
            return False
        is_wide = self._has_wide_arc(note, target)
        if target.kind == "angle" and not is_wide and not self._prepare_angle(note, target):
            return False
        # A point's name is always squeezed in, even against a line, sooner than left out.
        squeezed = target.kind == "point" or self._squeezes
        for clearance in (self._clearance, -0.08)[: 1 + squeezed]:
            for spot in self._spotter.around(target, size):
                if self.canvas.is_free(Extent(spot, size).grown(clearance * self.style.em)):
                    self._write(note, mask, spot)
                    if is_wide and (arc := self._marker.beyond(target, Extent(spot, size))):
                        arc = arc.grown(_MARK_MARGIN * self.style.em)
                        self.printed.append(Printed(Note(target, "angle"), arc))
                    return True
        return False

    def _unusual_spot(self, note: Note, target: Target, size: complex) -> complex | None:
        """Draw what a label's manner needs, and give its spot if that is not beside its target."""
        if note.manner == "reflex":
            taken = (p.note.target.points[1:2] for p in self.printed if p.note.target)
            return (
                None if target.points[1:2] in taken else manners.reflex(self._marker, target, size)
            )
        if note.manner == "arrowed":
            manners.draw_heads(self.canvas, self.layout, target)
        is_ticked = any(p.note.kind in ("bar", "parallel") for p in self.printed)
        if target.kind != "segment" or is_ticked or self._is_whole(target):
            return None
        if self.rng.random() < {"struck": 1, "arrowed": 0.3}.get(note.manner, 0):
            return manners.in_a_gap(self.canvas, self.layout, target, size)
        if "careless" in self.style.wear and note.manner == "plain" and self.rng.random() < 0.4:
            return manners.touching(self.canvas, self._spotter, target, size)
        return None

    def _has_wide_arc(self, note: Note, target: Target) -> bool:
        if not self.style.wide_arcs or note.manner != "arc" or target.kind != "angle":
            return False
        is_marked = any(p.note.target == target and p.note.kind != "text" for p in self.printed)
        return not is_marked and not self._spotter.encloses_a_ray(target)

    def _prepare_angle(self, note: Note, angle: Target) -> bool:
        """Draw an angle's arc if it has none. A split angle needs one, and the vertex to itself."""
        if any(p.note.target == angle and p.note.kind != "text" for p in self.printed):
            return True
        split = self._spotter.encloses_a_ray(angle)
        taken = (p.note.target for p in self.printed if p.note.target)
        if split and any(t.kind == "angle" and t.points[1] == angle.points[1] for t in taken):
            return False
        if (split or note.manner == "arc") and (extent := self._marker.angle(angle, 1)):
            extent = extent.grown(_MARK_MARGIN * self.style.em)
            self.printed.append(Printed(Note(angle, "angle"), extent))
            return True
        return not split

    def _along(self, note: Note, segment: Target, mask: np.ndarray) -> bool:
        a, b = self.layout.at(segment)
        turn, (height, width) = (bearing(b - a) + 92) % 180 - 92, mask.shape
        if abs(turn) > 60 and len(note.text) < 3:  # a lone 6 on its side could be a 9
            return False
        normal = self._spotter.normals(a, b)[0]
        spot = between(a, b) + normal * (height / 2 + self._spotter.gap)
        grid = np.linspace(-0.55, 0.55, 24)[:, None] * width + np.linspace(-0.5j, 0.5j, 8) * height
        if width > 0.8 * abs(b - a) or self.canvas.under((spot + grid * polar(turn)).ravel()).any():
            return False
        self._write(note, turned(mask, turn), spot, turn=turn)
        return True

    def _is_whole(self, target: Target) -> bool:
        """Whether it is a segment with points inside it, at which an arrow would be unclear."""
        return target.kind == "segment" and len(self.layout.pieces(target)) > 1

    def _point_out(self, note: Note, target: Target, mask: np.ndarray) -> bool:
        if note.manner == "reflex" or (
            target.kind == "angle" and self._spotter.encloses_a_ray(target)
        ):
            return False
        spanning, turn = self._is_whole(target) or note.manner == "dimension", 0.0
        if spanning and self.style.span == "bow":
            spot = pointers.bow(self.canvas, self._spotter, target, complex(*mask.shape[::-1]))
            if spot is not None:
                self._write(note, mask, spot)
            return spot is not None
        if spanning:
            a, b = self.layout.at(target)
            mask, turn = self._upright(note, mask, b - a)
        draw = pointers.dimension if spanning else pointers.leader
        pointer = draw(self.canvas, self._spotter, target, complex(*mask.shape[::-1]))
        if pointer is None:
            return False
        self._write_pointed(note, mask, pointer, turn)
        return True

    def _upright(self, note: Note, mask: np.ndarray, way: complex) -> tuple[np.ndarray, float]:
        """A dimension's label, now and then turned to read up a vertical line, and its turn."""
        can_turn = abs(unit(way).real) < 0.02 and len(note.text) > 2 and "/" not in note.text
        if can_turn and self.style.takes_liberty(self.rng, 2 * self.style.slanting):
            return turned(mask, -90), -90
        return mask, 0

    def _write_pointed(
        self, note: Note, mask: np.ndarray, pointer: pointers.Pointer, turn: float
    ) -> None:
        first = len(self.printed)
        for kind, extent in pointer.parts:
            self.printed.append(
                Printed(Note(None, kind), extent.grown(_HEAD_MARGIN * self.style.em))
            )
        self._write(note, mask, pointer.spot, via=(first, first + 1), turn=turn)

    def _write(
        self,
        note: Note,
        mask: np.ndarray,
        spot: complex,
        via: tuple[int, ...] = (),
        turn: float = 0,
    ) -> None:
        colour = self.style.fill.edge if self._is_heading(note) else self.style.text_ink
        extent = self.canvas.stamp(mask, spot, colour)
        if self.style.hatched and self.style.liberal:
            self.canvas.underlay([extent.grown(0.15 * self.style.em).corners], self.style.paper)
        self.printed.append(Printed(note, extent.grown(_TEXT_MARGIN * self.style.em), via, turn))
