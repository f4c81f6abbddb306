"""Particular things said of one solid: an angle with its base, or a sloping floor."""

from gold_core.algebra.expressions import add, divide
from gold_core.reading.things.stage import Misread, Stage


def solid_angles(stage: Stage) -> None:
    """`the angle between a slant edge and the base`."""
    solids = stage.shaped(3)
    for net in (
        stage.spoken("central")
        if [solid.shape for solid in solids] == ["cone"] and not stage.shaped(2)
        else ()
    ):
        net.meaning = stage.named(solids[0], "sector angle")
        stage.use("cue:roll")
    angles = [m for m in stage.spoken("angle") if m.bag <= {"angle", "size", "bare"}]
    if len(solids) != 1 or len(angles) != 1 or stage.shaped(2):
        return
    (solid,), (angle,) = solids, angles
    sentence = stage.words[angle.at].sentence
    arms = [place for place in stage.places if stage.words[place.at].sentence == sentence]
    lines = [arm for arm in arms if arm.bag != {"base"}]
    levels = len(arms) - len(lines) + len(stage.use("qual:horizontal"))
    if (
        len(lines) != 1
        or levels != 1
        or lines[0].has("base", "face")
        and lines[0].has("diagonal", "side")
    ):
        raise Misread(angle.at, "say which line makes it with the base")
    is_face = (
        lines[0].has("face")
        or lines[0].has("slant")
        and (lines[0].has("height") or solid.shape == "cone")
    )
    if not is_face and not lines[0].has("diagonal", "side"):
        raise Misread(angle.at)
    sense = "diagonal" if lines[0].has("diagonal") else "face" if is_face else "side"
    angle.owner, angle.bag = solid, {sense, "angle"}
    stage.places = [place for place in stage.places if place not in arms]
    stage.use("cue:lean")


def sloping_floor(stage: Stage) -> None:
    """A pool whose floor slopes evenly holds as much as a level one of its mean depth."""
    depths = [
        m
        for m in stage.spoken()
        if not m.is_asked and (m.has("depth") or m.bag == {"length", "bare"})
    ]
    pools = [e for e in stage.playing("vessel") if e.shape in ("cuboid", "rectangle")]
    ends = [word for word in stage.words if word.text in ("end", "other")]
    if len(depths) != 2 or len(pools) != 1 or len(ends) < 2 or stage.spoken("area", "cost"):
        return
    pools[0].shape = "cuboid"
    mean = divide(add(*map(stage.take, depths)), 2)
    stage.link(
        stage.of(pools[0], "height"), mean, "The side is a trapezium, so take the mean depth"
    )
    stage.use("cue:lean", "qual:other")
    for word in stage.words:
        word.is_used |= word.text in ("deep", "shallow")
    for floor in stage.playing("floor"):
        floor.roles.clear()
