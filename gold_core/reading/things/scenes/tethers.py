"""What a tethered animal can reach: in the open, from a corner, or round a building."""

from gold_core.algebra.expressions import (
    Expr,
    add,
    degrees,
    subtract,
)
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_CORNERS = {"square": 90, "rectangle": 90, "equilateral triangle": 60}


def tether(stage: Stage, grazed: Entity, at: int) -> None:
    """At the corner of a field, a tether no longer than its sides sweeps a quarter turn."""
    for plot in [entity for entity in stage.entities if not entity.shape]:
        sides = [measure for measure in stage.measures_of(plot) if measure.has("dimension")]
        is_square = any(measure.has("square") for measure in stage.measures_of(plot))
        plot.shape = "rectangle" if len(sides) == 2 else "square" if is_square else None
    fields = [e for e in stage.shaped() if e is not grazed]
    is_cornered = has(stage.words, "'corner")
    stated = [
        (m.owner is grazed, word.size or 0) for m in stage.spoken() if (word := stage.word_of(m))
    ]
    sizes = dict(sorted(stated, reverse=True))  # the least of the tether's, and of the field's
    is_rest = any(
        stage.words[cue.at].sentence == stage.words[goal.at].sentence
        for cue in stage.find("cue:not")
        for goal in stage.goals
    )
    if is_cornered and len(fields) == 1 and not is_rest and _is_a_building(stage, fields[0]):
        _round_a_building(stage, grazed, fields[0])
        return
    is_outside = (
        bool(stage.find("prep:outside"))
        or is_rest
        and not fields
        or not is_rest
        and bool(stage.find("cue:not"))
        or any(not e.plays("land") for e in fields)
    )
    if (
        fields
        and (
            not is_cornered
            or is_outside
            or fields[0].shape not in _CORNERS
            or fields[0].shape == "equilateral triangle"
            and sizes.get(True, 0) > 0.866 * sizes.get(False, 0)
            or sizes.get(True, 0) > sizes.get(False, 1e9)
        )
        or (is_cornered or is_outside)
        and not fields
    ):
        raise Misread(at)
    stage.link(stage.of(grazed, "angle"), *_free_angle(stage, fields, at))
    whole = _all_grazed(stage, grazed, sizes) if fields else stage.of(grazed, "area")
    if is_rest:
        stage.use("cue:not")
        rest = stage.derive("ungrazed region", "region", at)
        area = subtract(stage.of(fields[0], "area"), whole)
        stage.link(stage.of(rest, "area"), area, "The field less what can be reached")
        for measure in stage.asked("area"):
            measure.owner = rest
        return
    for total in stage.spoken("area") if any(e.count for e in stage.playing("animal")) else ():
        if not says_total(stage, total) and not has(stage.sentence(total.at), "'they"):
            raise Misread(total.at, "say whether each or all are meant")
        total.meaning = whole
    for field in fields:
        for measure in stage.measures_of(field):
            stage.take(measure)
        field.forget_shape()


def _free_angle(stage: Stage, fields: list[Entity], at: int) -> tuple[Expr, str]:
    """How far round an animal can go, and why."""
    if fields:
        return degrees(_CORNERS[fields[0].shape or ""]), "It is the angle at the corner"
    if near := first_run(stage.words, "prep:near|cue:against det noun|unknown"):
        raise Misread(near[0].at, "it is not clear how far round it can go")
    if not has(stage.words, "@wall", "@stream", "'fence"):
        return degrees(360), "It can go all the way round"
    if not (said := first_run(stage.words, "'long comma? 'straight? @wall|'fence")):
        raise Misread(at, "it is not clear how far round it can go")
    leave_out([*said, *stage.find("qual:second", "qual:centre")])
    return degrees(180), "It keeps to one side of the wall"


def longer_tether(stage: Stage, grazed: Entity) -> None:
    """A change of the rope is a change of the radius."""
    for n, change in enumerate(stage.changes):
        is_of_the_rope = has(stage.words[max(0, change.at - 3) : change.at], "@cord")
        if not change.measures and is_of_the_rope:
            radius = stage.measure({"radius"}, change.at, grazed)
            stage.changes[n], stage.result = change._replace(measures=[radius], entity=None), None


def _is_a_building(stage: Stage, thing: Entity) -> bool:
    is_built = thing.nouns[0] in ("barn", "shed", "house", "building", "garage", "cabin")
    is_built |= any("outer" in spot.tags for spot in stage.playing("spot"))
    return is_built and thing.shape in ("square", "rectangle") and not stage.find("prep:inside")


def _round_a_building(stage: Stage, grazed: Entity, building: Entity) -> None:
    """From an outer corner a tether sweeps 270°, and wraps round walls that are shorter."""
    walls = [m for m in stage.measures_of(building, is_asked=False) if stage.word_of(m)]
    walls *= 2 if building.shape == "square" else 1
    if not stage.spoken("radius"):
        raise Misread(building.at, "the tether's length is not given")
    (rope, *others), areas = stage.spoken("radius"), stage.spoken("area")
    reach = size_of(stage, rope)
    if (
        others
        or len(walls) != 2
        or any(m.has("area", "perimeter") for m in walls)
        or len(areas) != 1
    ):
        raise Misread(building.at)
    if reach > sum(size_of(stage, wall) for wall in walls):
        raise Misread(rope.at, "its ways round the building overlap")
    stage.link(stage.of(grazed, "angle"), degrees(270), "The building takes up a right angle")
    parts = [stage.of(grazed, "area")]
    short = [wall for wall in walls if size_of(stage, wall) < reach]
    lengths = {wall: stage.take(wall) for wall in dict.fromkeys(walls)}
    for wall, place in zip(short, ("first", "second"), strict=False):
        beyond = stage.enter(f"{place} quarter circle", "quarter circle")
        spare = subtract(rope.key, lengths[wall])
        stage.link(stage.of(beyond, "radius"), spare, "The tether bends round the next corner")
        parts.append(stage.of(beyond, "area"))
    areas[0].meaning, building.shape, building.is_shape_stated = add(*parts), None, False
    stage.use("prep:outside", "qual:outer")


def _all_grazed(stage: Stage, grazed: Entity, sizes: dict[bool, float]) -> Expr:
    """What all the animals reach, if each has a corner and they can't meet."""
    herd, each = next(iter(stage.playing("animal"))), stage.of(grazed, "area")
    corners = [e.count for e in stage.playing("spot") if e.count and "corner" in e.nouns]
    if not herd.count or [corner.size for corner in corners] != [herd.count.size]:
        return each
    if 2 * sizes.get(True, 0) > sizes.get(False, 0):
        raise Misread(herd.at, "their regions overlap")
    corners[0].is_used = True
    return stage.copies(herd, each)


def says_total(stage: Stage, measure: Measure) -> bool:
    return has(stage.words[measure.at : measure.end], "qual:total")
