"""The theorems of school geometry, one module a topic."""

from gold_core.reasoning.theorems import (
    areas,
    centres,
    chords,
    circle_angles,
    lines,
    parallels,
    quadrilaterals,
    regular,
    right_triangles,
    similarity,
    triangles,
)
from gold_core.reasoning.theorems.theorem import Level, Theorem

# In this order a relation that one topic finds is used by the next in the same round.
_TOPICS = (
    *(lines, centres, regular, quadrilaterals, parallels, triangles, right_triangles),
    *(circle_angles, chords, similarity, areas),
)
THEOREMS = tuple(
    member for topic in _TOPICS for member in vars(topic).values() if isinstance(member, Theorem)
)

__all__ = ["THEOREMS", "Level", "Theorem"]
