"""One annotated picture to learn from."""

from dataclasses import dataclass

from gold_core.diagram import Diagram
from gold_core.vision.ink import Pixels


@dataclass(frozen=True)
class Example:
    """`complete` is false for data that leaves arrowheads and some links unannotated."""

    pixels: Pixels
    diagram: Diagram
    complete: bool = True
