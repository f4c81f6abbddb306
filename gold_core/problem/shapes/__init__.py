"""The catalogue of shapes. Importing a file of entries enters them."""

from gold_core.problem.shapes import plane, solids, triangles
from gold_core.problem.shapes.entry import SHAPES, Formula, Shape

__all__ = ["SHAPES", "Formula", "Shape", "plane", "solids", "triangles"]
