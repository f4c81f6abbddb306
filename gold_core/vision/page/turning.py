"""Positions and diagrams, carried between a picture and a turned, cropped or scaled copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from gold_core.diagram import Diagram
from gold_core.vision.page.boxes import around

Size = tuple[int, int]


def turned(pixels: np.ndarray, turns: int) -> np.ndarray:
    """A picture after some quarter turns clockwise."""
    return np.ascontiguousarray(np.rot90(pixels, -turns))


@dataclass(frozen=True)
class Move:
    """Quarter turns clockwise, whole or not, then a scaling and a shift, onto `size`."""

    size: Size
    turns: float = 0
    scale: float = 1.0
    shift: tuple[float, float] = (0, 0)

    @classmethod
    def turning(cls, size: Size, turns: int) -> "Move":
        """The move that turns a whole picture of this size."""
        width, height = size
        shifts = ((0, 0), (height, 0), (width, height), (0, width))
        return cls((height, width) if turns % 2 else size, turns % 4, 1, shifts[turns % 4])

    @classmethod
    def levelling(cls, size: Size, slope: float) -> "Move":
        """The move that sets level what falls by `slope` degrees, and loses none of a picture."""
        turn = cls(size, -slope / 90)
        left, top, right, bottom = turn.box((0, 0, *size)).tolist()
        return cls((round(right - left), round(bottom - top)), turn.turns, 1, (-left, -top))

    def back(self, size: Size) -> "Move":
        """The opposite move, onto the picture of `size` that this one starts from."""
        turn = Move(size, -self.turns, 1 / self.scale)
        x, y = turn.positions(-np.array(self.shift)).tolist()
        return replace(turn, shift=(x, y))

    def then(self, other: "Move") -> "Move":
        """This move and then another."""
        x, y = other.positions(np.array(self.shift)).tolist()
        return Move(other.size, self.turns + other.turns, self.scale * other.scale, (x, y))

    def pixels(self, pixels: np.ndarray, paper: Sequence[float]) -> np.ndarray:
        """A picture after the move, on paper of some colour."""
        origin, across, down = self.positions(np.array([(0, 0), (1, 0), (0, 1)]) + 0.5) - 0.5
        matrix = np.column_stack([across - origin, down - origin, origin])
        return cv2.warpAffine(pixels, matrix, self.size, flags=cv2.INTER_CUBIC, borderValue=paper)

    def box(self, box: Sequence[float] | np.ndarray) -> np.ndarray:
        """The level box round a box after the move."""
        return around(self.positions(np.array(box)[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2)))

    def positions(self, positions: np.ndarray) -> np.ndarray:
        """Where positions (..., 2) go."""
        moved = (positions @ (1, 1j)) * 1j**self.turns * self.scale + complex(*self.shift)
        return np.stack([moved.real, moved.imag], axis=-1)

    def diagram(self, diagram: Diagram) -> Diagram:
        """The same figure on the other picture."""
        if self == Move((diagram.width, diagram.height)):
            return diagram
        fields = diagram.model_dump()
        fields["width"], fields["height"] = self.size
        for placed in (*fields["points"], *fields["circles"], *fields["shades"]):
            placed["x"], placed["y"] = self._rounded((placed["x"], placed["y"]))
        for line in fields["lines"]:
            line["start"], line["end"] = self._rounded((line["start"], line["end"]))
        for circle in fields["circles"]:
            circle["radius"] = round(circle["radius"] * self.scale, 2) or circle["radius"]
            circle["arcs"] = [((a + 90 * self.turns) % 360, sweep) for a, sweep in circle["arcs"]]
        for symbol in fields["symbols"]:
            if box := symbol["box"]:
                symbol["box"] = self._box(box)
        for solid in fields.get("solids", ()):
            solid["outline"] = [self._rounded(path) for path in solid["outline"] if path]
            solid["corners"] = solid["corners"] and self._rounded(solid["corners"])
            solid["strays"] = [self._box(box) for box in solid["strays"]]
        for dimension in fields.get("dimensions", ()):
            dimension["span"] = dimension["span"] and self._rounded(dimension["span"])
        for node in ("node", "right", "up") if diagram.grid else ():
            fields["grid"][node] = self._rounded(fields["grid"][node])
        return Diagram.model_validate(fields)

    def _box(self, box: tuple) -> list:
        return self.box(box).round(2).tolist()

    def _rounded(self, positions: tuple) -> list:
        return self.positions(np.array(positions)).round(2).tolist()


def turned_diagram(diagram: Diagram, turns: int) -> Diagram:
    """A diagram on its picture after some quarter turns clockwise."""
    return Move.turning((diagram.width, diagram.height), turns).diagram(diagram)
