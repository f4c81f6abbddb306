"""The record of a figure, and the names and description that follow from it."""

from gold_core.diagram.naming import all_names, printed_names
from gold_core.diagram.record import (
    Box,
    Candidate,
    Circle,
    Diagram,
    Dimension,
    Grid,
    Incidence,
    Leader,
    Line,
    Link,
    Point,
    Shade,
    Solid,
    Symbol,
    Target,
)

__all__ = [
    "Box",
    "Candidate",
    "Circle",
    "Diagram",
    "Dimension",
    "Grid",
    "Incidence",
    "Leader",
    "Line",
    "Link",
    "Point",
    "Shade",
    "Solid",
    "Symbol",
    "Target",
    "all_names",
    "printed_names",
]
