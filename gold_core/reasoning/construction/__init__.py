"""The numeric engine: it moves the drawn points until the givens hold, and measures the result."""

from gold_core.reasoning.construction.build import construct, is_drawable, other_layouts, settle
from gold_core.reasoning.construction.needs import Gradients
from gold_core.reasoning.construction.scene import Scene

__all__ = ["Gradients", "Scene", "construct", "is_drawable", "other_layouts", "settle"]
