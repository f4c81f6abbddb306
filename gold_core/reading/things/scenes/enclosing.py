"""A ball in a solid, a solid in a ball, and balls in a tube."""

from gold_core.algebra.expressions import Expr, add, divide, multiply, square, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.scenes.fitting import asks_for_the_rest
from gold_core.reading.things.stage import Entity, Misread, Stage

_POINTED = ("cone", "square pyramid", "tetrahedron", "regular pyramid")
_CIRCUMRADII = ("equilateral triangle", "right triangle", "regular polygon", "triangle")


def enclosing(stage: Stage) -> None:
    """The radius of a ball that touches every face of a solid, or passes through its corners."""
    cues, solids = stage.find("cue:inscribe", "cue:circumscribe"), stage.shaped(3)
    balls = [solid for solid in solids if solid.shape == "sphere"]
    if not cues or len(solids) != 2 or len(balls) != 1 or stage.result:
        return
    (ball,), other = balls, solids[solids[0] is balls[0]]
    if ball.count:
        _in_a_tube(stage, ball, other)
        return
    named = list(stage.mentioned(stage.sentence(cues[0].at)[0].at, cues[0].at))
    subject = next((e for e in named[::-1] if e in solids), None)
    is_inside = (subject is ball) == (cues[0].value == "inscribe")
    radius = stage.named(ball, "radius")
    if subject and is_inside and other.shape in _POINTED:
        share = divide(
            multiply(3, stage.named(other, "volume")), stage.named(other, "surface area")
        )
        stage.link(radius, share, "The solid is made of pyramids that are as high as that radius")
    elif subject and not is_inside and (reach := _circumradius(stage, other)):
        height = stage.named(other, "height")
        if other.shape in _POINTED:
            value = divide(add(square(reach), square(height)), multiply(2, height))
            stage.link(radius, value, "The centre is on the axis, as far from the apex as the rim")
        else:
            sides = add(square(reach), square(divide(height, 2)))
            stage.link(square(radius), sides, "Pythagoras' theorem, from the middle of the axis")
    else:
        return
    cues[0].kind, cues[0].is_used = "filler", True
    (ball if is_inside else other).roles.add("fitted")


def _circumradius(stage: Stage, solid: Entity) -> Expr | None:
    """Of the base."""
    if solid.shape in ("cone", "cylinder"):
        return stage.named(solid, "radius")
    if solid.shape == "square pyramid":
        return divide(stage.named(solid, "base diagonal"), 2)
    if solid.shape == "tetrahedron":
        return divide(multiply(2, stage.named(solid, "slant height")), 3)
    is_known = solid.base and solid.base.shape in _CIRCUMRADII and solid.shape != "pyramid"
    return stage.named(solid.base, "circumradius") if solid.base and is_known else None


def _in_a_tube(stage: Stage, balls: Entity, tube: Entity) -> None:
    """Balls that just fit, one on another."""
    if tube.shape != "cylinder":
        raise Misread(balls.at, "it is not said how they lie")
    of, reason = stage.named, "The balls just fit, one on another"
    stage.link(of(tube, "radius"), of(balls, "radius"), reason)
    stage.link(of(tube, "height"), stage.copies(balls, of(balls, "diameter")), reason)
    for cue in stage.use("cue:inscribe", "cue:join"):
        cue.kind = "filler"
    if asks_for_the_rest(stage) or has(stage.words, "cue:empty", "'unoccupied", "@air"):
        rest = subtract(of(tube, "volume"), stage.copies(balls, of(balls, "volume")))
        for measure in stage.asked("volume"):
            measure.meaning = rest
        for word in stage.use("cue:empty", "cue:left", "cue:not", "qual:remaining"):
            word.kind = "filler"
        stage.take_places("volume")
