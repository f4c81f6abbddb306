"""What each noun means, given the phrases that complete it. Importing a module enters its nouns."""

from gold_core.reading.coordinates.nouns import moving
from gold_core.reading.coordinates.nouns.entries import NOUNS, Complements
from gold_core.reading.coordinates.nouns.measures import (
    closest_approach,
    crossing,
    distance,
    length_of,
    towards,
)
from gold_core.reading.coordinates.nouns.objects import (
    contact,
    enclosed,
    midpoint,
    perpendicular_from,
    point_on,
    touch,
)
from gold_core.reading.coordinates.nouns.parts import keep_to_half

__all__ = [
    "NOUNS",
    "Complements",
    "closest_approach",
    "contact",
    "crossing",
    "distance",
    "towards",
    "enclosed",
    "keep_to_half",
    "length_of",
    "midpoint",
    "moving",
    "perpendicular_from",
    "point_on",
    "touch",
]
