"""Measures whose meaning turns on the others: the height on a side, or a lone angle."""

from gold_core.algebra.expressions import degrees, divide, multiply
from gold_core.reading.things.shaping import main_thing
from gold_core.reading.things.stage import Entity, Misread, Stage


def particulars(stage: Stage) -> None:
    """Settle what a triangle's or a parallelogram's words leave to be understood."""
    for height in [m for m in stage.spoken() if m.on]:
        owner = height.owner or main_thing(stage)
        if (
            not height.on
            or "triangle" not in (owner.shape or "")
            and owner.shape != "parallelogram"
        ):
            raise Misread(height.at)
        height.on.owner, area = owner, stage.of(owner, "area")
        height.meaning = divide(
            area if owner.shape == "parallelogram" else multiply(2, area), height.on.key
        )
    for entity in stage.entities:
        sides = [
            m
            for m in stage.measures_of(entity, is_asked=False)
            if m.has("side") and m.rank is not None
        ]
        if entity.shape == "right triangle" and len(sides) == 3:
            entity.shape = "triangle"
            stage.link(stage.of(entity, "longest angle"), degrees(90), "It has a right angle")
        elif entity.shape == "isosceles triangle":
            _isosceles_angles(stage, entity)


def _isosceles_angles(stage: Stage, triangle: Entity) -> None:
    angles = [m for m in stage.spoken("angle") if m.owner in (triangle, None)]
    for angle in angles:
        word = stage.word_of(angle)
        if word and angle.bag <= {"angle", "size", "bare"}:
            if (word.size or 0) < 90:
                raise Misread(angle.at, "say whether it is the vertex angle or a base angle")
            angle.bag = {"vertex", "angle"}
    for angle in angles:
        if angle.has("other", "remaining") and not angle.has("base", "vertex"):
            if any(m.has("vertex", "top") for m in angles):
                angle.bag = {"base", "angle"}
            elif any(m.has("base", "equal") and (m.is_plural or m.has("each")) for m in angles):
                angle.bag = {"vertex", "angle"}


def diagonals(stage: Stage) -> None:
    """What runs from corner to corner is a diagonal."""
    if not (cues := stage.find("cue:across")):
        return
    thing = main_thing(stage)
    lengths = [
        m
        for m in stage.spoken("length", "distance", "size")
        if m.has("bare", "distance")
        or m.owner not in (thing, None)
        or m.is_asked
        and stage.measures_of(thing, is_asked=False)[1:]
    ]
    if len(lengths) == 1:
        lengths[0].meaning = stage.of(thing, "diagonal")
        for cue in cues:
            cue.is_used = True
