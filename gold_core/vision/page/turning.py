"""Positions and diagrams, carried between a picture and a turned, cropped or scaled copy."""

from dataclasses import dataclass

import numpy as np

from gold_core.diagram import Diagram
from gold_core.vision.page.boxes import around

Size = tuple[int, int]


def turned(pixels: np.ndarray, turns: int) -> np.ndarray:
    """A picture after some quarter turns clockwise."""
    return np.ascontiguousarray(np.rot90(pixels, -turns))


@dataclass(frozen=True)
class Move:
    """Quarter turns clockwise, then a scaling and a shift, onto a picture of `size`."""

    size: Size
    turns: int = 0
    scale: float = 1.0
    shift: tuple[float, float] = (0, 0)

    @classmethod
    def turning(cls, size: Size, turns: int) -> "Move":
        """The move that turns a whole picture of this size."""
        width, height = size
        shifts = ((0, 0), (height, 0), (width, height), (0, width))
        return cls((height, width) if turns % 2 else size, turns % 4, 1, shifts[turns % 4])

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
        return Diagram.model_validate(fields)

    def _box(self, box: tuple) -> list:
        return around(self._rounded((box[:2], box[2:]))).tolist()

    def _rounded(self, positions: tuple) -> list:
        return self.positions(np.array(positions)).round(2).tolist()


def turned_diagram(diagram: Diagram, turns: int) -> Diagram:
    """A diagram on its picture after some quarter turns clockwise."""
    return Move.turning((diagram.width, diagram.height), turns).diagram(diagram)
