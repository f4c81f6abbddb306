"""Coordinates and bearings: a derivation by the school formulas, and a numeric construction."""
