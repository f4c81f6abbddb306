"""The stories that are told in too many ways for the grammar.

Each takes its own words before the grammar reads the rest, and says whether it found its story.
They are tried only on a question that was not wholly read without them.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import copy

from gold_core.reading.things.scenes.aspects import aspect
from gold_core.reading.things.scenes.blocks import offcuts, painted_cubes
from gold_core.reading.things.scenes.bounds import percentage_error
from gold_core.reading.things.scenes.charts import pie_chart
from gold_core.reading.things.scenes.earthworks import spreading
from gold_core.reading.things.scenes.filling import filling
from gold_core.reading.things.scenes.gables import gable
from gold_core.reading.things.scenes.hillsides import hillside
from gold_core.reading.things.scenes.loads import loads
from gold_core.reading.things.scenes.map_distances import map_distances
from gold_core.reading.things.scenes.points import choices_of_points, distance_in_space
from gold_core.reading.things.scenes.pressure import pressure
from gold_core.reading.things.scenes.revolving import revolving
from gold_core.reading.things.scenes.rooftops import rooftops
from gold_core.reading.things.scenes.routes import corner_to_corner, surface_route
from gold_core.reading.things.scenes.surveys import survey
from gold_core.reading.things.scenes.tallies import tallied
from gold_core.reading.things.scenes.truncating import sphere_section, truncated_cone
from gold_core.reading.things.scenes.turns import turned
from gold_core.reading.things.stage import Misread, Stage

Retelling = Callable[[Stage], bool]

IN_WORDS: tuple[Retelling, ...] = (survey, hillside, rooftops, gable, map_distances, tallied)
IN_WORDS += (turned, pie_chart, pressure, percentage_error, choices_of_points, distance_in_space)
OF_SOLIDS: tuple[Retelling, ...] = (
    painted_cubes,
    offcuts,
    surface_route,
    corner_to_corner,
    truncated_cone,
    sphere_section,
    revolving,
    aspect,
    spreading,
    loads,
    filling,
)


def told_in(stage: Stage, stories: Iterable[Retelling]) -> Iterator[Retelling]:
    """The stories that find their words on a stage, which is left as it is."""
    for story in stories:
        with suppress(Misread):
            if story(Stage([copy(word) for word in stage.words], stage.unit)):
                yield story
