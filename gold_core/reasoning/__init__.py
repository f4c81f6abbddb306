"""The symbolic solver: a derivation from school theorems, checked by a numeric construction."""

from gold_core.reasoning.solver import solve

__all__ = ["solve"]
