"""One annotated picture to learn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from PIL import Image

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.synthesis import generate
from gold_core.vision.detection.maps import SIDE, Detection, best_side, detect, inked_part
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.image.fills import outlined
from gold_core.vision.image.hatching import without_patterns
from gold_core.vision.image.ink import Pixels
from gold_core.vision.network import Network
from gold_core.vision.parser import Parser


@dataclass(frozen=True)
class Example:
    """`complete` is false for data that leaves arrowheads and some links unannotated.

    `turns` has the degrees clockwise of the labels that are known not to be level.
    """

    pixels: Pixels
    diagram: Diagram
    complete: bool = True
    turns: Mapping[str, float] = field(default_factory=dict)

    def read_by(self, parser: Parser) -> Diagram:
        """A parser's reading of the picture, which is empty if it finds no figure."""
        try:
            return parser.parse(Image.fromarray(self.pixels))
        except InputError:
            return Diagram(width=self.diagram.width, height=self.diagram.height)

    def redrawn(self) -> "Example":
        """As the networks get it from the parser: without patterns, and with fills outlined."""
        return replace(self, pixels=outlined(without_patterns(self.pixels)[0]))

    def seen_by(self, detector: Network) -> Detection:
        """The detector's look at the picture, at the size that the parser would choose."""
        part = inked_part(self.pixels)
        scale = SIDE / max(self.pixels[part].shape[:2])
        return detect(detector, self.pixels, part, best_side(scale * figure_unit(self.diagram)))


def drawn_example(seed: int) -> Example:
    """A generated figure in any shipped style."""
    figure = generate(seed)
    return Example(np.asarray(figure.picture), figure.diagram, turns=figure.turns)
