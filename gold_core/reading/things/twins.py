"""Two drawn solids of one kind, told apart as the words tell them: by letter, size or order."""

import math

import shapely

from gold_core.diagram import Diagram, Solid
from gold_core.reading.things.stage import Entity, Misread, Stage

_CLEARLY = 1.15  # times as large on the page


def twins_on(stage: Stage, diagram: Diagram, shape: str) -> list[Entity]:
    """The thing that each of a picture's two solids is, in the picture's order."""
    named = [e for e in stage.entities if e.shape in (shape, "cube" if shape == "cuboid" else "")]
    group = next((e for e in named if e.is_plural or e.count), None)
    told = [entity for entity in named if entity is not group]
    tags = tags_of(diagram)
    found = [[entity for entity in told if entity.tags and entity.tags <= own] for own in tags]
    if sum(map(len, found)) != len(told) or max(map(len, found)) > 1 or not (group or told):
        raise Misread(0, "it is not clear which of the picture's solids is meant")
    twins = []
    for entities, own in zip(found, tags, strict=True):
        rank = own & {"longest", "shortest"} or own & {"first", "second"}
        if entities:
            twins.append(entities[0])
        else:
            twins.append(stage.member(group, rank) if group else stage.enter(shape, shape))
        twins[-1].tags |= rank
    return twins


def tags_of(diagram: Diagram) -> list[set[str]]:
    """What tells each of two solids from the other."""
    outlines = [outline_of(solid) for solid in diagram.solids]
    tags: list[set[str]] = [set(), set()]
    left = int(outlines[1].centroid.x < outlines[0].centroid.x)
    tags[left], tags[1 - left] = {"first"}, {"second"}
    for n in (0, 1):
        if math.sqrt(outlines[n].area) > _CLEARLY * math.sqrt(outlines[1 - n].area):
            tags[n].add("longest")
            tags[1 - n].add("shortest")
    for symbol in diagram.symbols:
        letter = symbol.text.split()[-1] if symbol.text.strip() else ""
        if symbol.box and len(letter) == 1 and letter.isupper():
            away = [outline.distance(shapely.box(*symbol.box)) for outline in outlines]
            tags[away.index(min(away))].add(letter)
    return tags


def outline_of(solid: Solid) -> shapely.Geometry:
    """A solid's convex outline in the picture."""
    return shapely.MultiPoint([at for path in solid.outline for at in path] or [(0, 0)]).convex_hull
