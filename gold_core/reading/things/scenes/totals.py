"""The measures of several separate shapes, added up."""

from gold_core.algebra.expressions import add
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Stage

_ADDED = ("area", "perimeter", "volume", "capacity")


def totals(stage: Stage) -> None:
    """`the total area of the two rooms`, `the sum of their volumes`."""
    things = [entity for entity in stage.shaped() if stage.measures_of(entity, is_asked=False)]
    is_apart = not stage.result and not stage.changes and all(w.is_used for w in stage.find("cue"))
    if len(things) < 2 or not is_apart or len({thing.dimension for thing in things}) > 1:
        return
    for total in stage.spoken("total", "sum"):
        group, senses = total.owner, total.bag - {"total", "sum"}
        is_of_all = total.is_of_many and group is not None and group not in things
        is_theirs = has(stage.words[total.at : total.end], "'their")
        if (
            not (total.is_asked or is_theirs)
            or len(senses) != 1
            or not total.has(*_ADDED)
            or group in things
        ):
            continue
        if any(thing.plays("piece", "opening", "hole") for thing in things):
            continue
        if group and group.count:
            group.count.is_used = group.count.size == len(things)
        if group and is_of_all:
            group.forget_shape()
        elif not is_theirs:
            stage.guess("the shapes were taken to be apart, and all to be meant")
        total.meaning = add(*(stage.copies(one, stage.of(one, min(senses))) for one in things))
