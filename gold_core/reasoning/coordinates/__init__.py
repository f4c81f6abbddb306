"""Coordinates and bearings: a derivation by the school formulas, and a numeric construction."""

from gold_core.reasoning.coordinates import comparisons, motions, sections

__all__ = ["comparisons", "motions", "sections"]  # importing them enters their rules
