"""Particular things said of one solid: an angle with its base, its floor, walls or depth."""

from gold_core.algebra.expressions import add, divide, multiply, subtract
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
    angles = [m for m in angles if not (m.owner and m.owner.shape == "sector")]
    if len(solids) != 1 or len(angles) != 1 or stage.shaped(2):
        return
    (solid,), (angle,) = solids, angles
    sentence = stage.words[angle.at].sentence
    arms = [place for place in stage.places if stage.words[place.at].sentence == sentence]
    lines = [arm for arm in arms if arm.bag != {"base"}]
    levels = len(arms) - len(lines) + len(stage.use("qual:horizontal"))
    if not lines and solid.shape == "cone":  # `its slant height is 5 and makes 30° with the base`
        lines = [m for m in stage.spoken("slant") if m.at == stage.sentence(angle.at)[0].at]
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


def layers(stage: Stage) -> None:
    """Mulch or rain that lies to some depth on a plane shape is a prism on it."""
    flat = [e for e in stage.shaped(2) if not e.plays("filling", "liquid")]
    stuffs = stage.playing("filling", "liquid")
    depths = [
        m
        for m in stage.spoken("depth", "thickness", "length")
        if m.owner in stuffs and not m.is_asked and not m.has("bare")
    ]
    if len(flat) != 1 or len(depths) != 1 or stage.shaped(3) or not (stuff := depths[0].owner):
        return
    stuff.shape, stuff.is_shape_stated, stuff.is_derived, stage.result = "prism", True, True, stuff
    depths[0].bag = {"height"}
    stage.link(
        stage.of(stuff, "base area"), stage.of(flat[0], "area"), f"It covers the {flat[0].nouns[0]}"
    )
    stage.use("cue:fall")
    for other in [e for e in stuffs if e is not stuff and not stage.measures_of(e, is_asked=False)]:
        stage.merge(other, stuff)
    stuff.roles.clear()


def thick_box(stage: Stage) -> None:
    """A box with walls of some thickness is its outside less its inside."""
    boxes = [e for e in stage.shaped(3) if e.shape == "cuboid" and e.plays("vessel")]
    walls = stage.given("thickness")
    sizes = [m for box in boxes for m in stage.measures_of(box, is_asked=False) if m not in walls]
    is_inside = stage.find("prep:inside") or any(m.has("inner") for m in sizes)
    is_outside = stage.find("prep:outside") or sizes and sizes[0].has("outer")
    if len(boxes) != 1 or len(walls) != 1 or len(sizes) != 3 or is_inside and not is_outside:
        return
    if not is_outside:
        stage.guess(f"the {boxes[0].nouns[0]} was taken to be measured on the outside")
    (box,), thickness = boxes, stage.take(walls[0])
    inside = stage.enter("inside", "cuboid", walls[0].at)
    for name in ("length", "width", "height"):
        lost = (
            thickness
            if name == "height" and ("open" in box.sorts or box.plays("lidless"))
            else multiply(2, thickness)
        )
        stage.link(
            stage.named(inside, name),
            subtract(stage.named(box, name), lost),
            "The walls take up their thickness",
        )
    held = stage.named(inside, "volume")
    for measure in stage.asked():
        is_held = (
            measure.has("capacity", "inner")
            or stage.find("story:hold", "story:fill")
            or measure.owner
            and measure.owner.plays("liquid", "air")
        )
        if (
            not measure.has("volume", "capacity")
            or not is_held
            and not (measure.owner and measure.owner.plays("filling", "covering"))
        ):
            raise Misread(measure.at, "say whether the inside or the material is meant")
        measure.meaning = held if is_held else subtract(stage.named(box, "volume"), held)
