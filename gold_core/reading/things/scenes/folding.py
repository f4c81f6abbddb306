"""A plane shape made into a solid: rolled, folded or spun."""

from gold_core.algebra.expressions import Expr, add, divide, multiply, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word


def solid_made(stage: Stage, shape: str, at: int) -> Entity:
    """The solid that an event makes: the one that the words name, or a new one."""
    named = [
        e
        for e in stage.entities
        if e.shape == shape
        or not e.is_shape_stated
        and e.plays("vessel", "pipe", "whole")
        and (e.at > at or stage.words[e.at + 2].is_("story:make", "story:tell"))
    ]
    for other in named[1:]:
        stage.merge(other, named[0])
    made = named[0] if named else stage.enter(shape, shape, at)
    made.shape, stage.result = shape, made
    return made


def halving(stage: Stage) -> None:
    """A sheet that is folded in half has half its area."""
    cues, flat = stage.find("cue:fold"), stage.shaped(2)
    halves = [w for cue in cues for w in stage.words[cue.at : cue.at + 9] if _is_in_half(stage, w)]
    if halves and [e.shape for e in flat] == ["square", "rectangle"] and not stage.result:
        side, stage.result = stage.of(flat[0], "side"), flat[1]
        stage.link(stage.of(flat[1], "length"), side, "The fold is as long as a side")
        stage.link(stage.of(flat[1], "width"), divide(side, 2), "It is folded in half")
        halves[0].is_used = cues[0].is_used = len(halves) == 1
    elif halves and len(flat) == 1 and not stage.result:
        folded = stage.derive(f"folded {flat[0].nouns[0]}", "region", cues[0].at)
        stage.link(
            stage.of(folded, "area"), divide(stage.of(flat[0], "area"), 2), "It is folded in half"
        )
        for measure in stage.spoken():
            if measure.is_asked and not measure.has("area"):
                raise Misread(measure.at, "it depends on where the fold is")
            measure.owner = folded if measure.is_asked and not measure.has("old") else measure.owner
        halves[0].is_used = cues[0].is_used = True


def _is_in_half(stage: Stage, word: Word) -> bool:
    return word.is_("factor:0.5") and stage.words[word.at - 1].is_(
        "prep:in", "prep:into", "cue:fold"
    )


def folding(stage: Stage) -> None:
    """A sheet rolled into a tube or a cone, or folded into an open box."""
    cues, flat = stage.find("cue:roll", "cue:fold", "cue:bend"), stage.shaped(2)
    if (
        not cues
        or not flat
        or stage.result
        and stage.result.shape != "sector"
        or not stage.shaped(3)
        and not stage.playing("vessel")
    ):
        return
    sheet = next(
        (e for e in flat if e.shape in ("sector", "semicircle", "quarter circle")), flat[0]
    )
    if sheet.shape in ("sector", "semicircle", "quarter circle"):
        cone = solid_made(stage, "cone", cues[0].at)
        stage.link(
            stage.of(cone, "slant height"),
            stage.of(sheet, "radius"),
            "The radius becomes the slant height",
        )
        stage.link(
            stage.of(cone, "perimeter"),
            stage.of(sheet, "arc"),
            "The arc becomes the rim of the base",
        )
        stage.use("cue:remove", "cue:open")
    elif len(flat) == 2 and has(stage.words, "'corner"):
        _open_box(stage, flat, cues[0].at)
    elif (
        len(flat) == 1
        and sheet.shape in ("rectangle", "square")
        and any(e.shape == "cylinder" for e in stage.entities)
    ):
        _tube(stage, sheet, solid_made(stage, "cylinder", cues[0].at))
    else:
        return
    stage.use("cue:roll", "cue:fold", "cue:bend")
    stage.take_places("lateral")


def _open_box(stage: Stage, flat: list[Entity], at: int) -> None:
    def size(entity: Entity) -> float:
        sizes = [word.size or 0 for m in stage.measures_of(entity) if (word := stage.word_of(m))]
        return max(sizes, default=0)

    corner, sheet = sorted(flat, key=size)
    if corner.shape != "square" or sheet.shape not in ("rectangle", "square"):
        raise Misread(at)
    box, side = solid_made(stage, "cuboid", at), stage.of(corner, "side")
    box.sorts.add("open")
    for span in ("length", "width"):
        stage.link(
            stage.of(box, span),
            subtract(stage.of(sheet, span), multiply(2, side)),
            "A square is cut from each end",
        )
    stage.link(stage.of(box, "height"), side, "The flaps are as high as the squares")
    for area in [m for m in stage.measures_of(sheet, is_asked=True) if m.has("amount")]:
        area.owner = box  # how much of the sheet is used
    stage.use("cue:remove", "cue:open", "qual:remaining")
    stage.take_places("side")
    for entity in (corner, *stage.playing("spot")):
        if entity.count and entity.count.size == 4:
            entity.count.is_used = True


def _tube(stage: Stage, sheet: Entity, tube: Entity) -> None:
    height, rim = stage.of(tube, "height"), stage.of(tube, "perimeter")
    along = [
        p
        for p in stage.take_places("length", "width", "side")
        if stage.words[p.at - 1].is_("prep:along")
    ]
    is_net = not stage.measures_of(sheet, is_asked=False) and stage.find("cue:roll")
    if is_net and any(m.has("length", "width") for m in stage.measures_of(sheet)):
        stage.assumptions.append("The rectangle's length runs round the base.")
    if is_net or sheet.shape == "square" or along and along[0].bag in ({"length"}, {"width"}):
        first = "width" if along and along[0].has("width") else "length"
        stage.link(rim, stage.of(sheet, first), "The edge that is rolled becomes the circumference")
        stage.link(
            height,
            stage.of(sheet, "length" if first == "width" else "width"),
            "The other edge is the height",
        )
    elif any(
        m.has("height", "radius", "perimeter") for m in stage.measures_of(tube, is_asked=False)
    ):
        stage.link(
            stage.of(tube, "lateral area"),
            stage.of(sheet, "area"),
            "The sheet becomes the curved surface",
        )
    else:
        raise Misread(sheet.at, "say which edge becomes the height")
    stage.use("cue:not", "cue:overlap")


def spinning(stage: Stage) -> None:
    """A rectangle, a right triangle or a semicircle that turns about a side sweeps out a solid."""
    cues, flat = stage.find("cue:spin"), stage.shaped(2)
    shapes = {
        "rectangle": "cylinder",
        "square": "cylinder",
        "right triangle": "cone",
        "semicircle": "sphere",
        "circle": "sphere",
    }
    if not cues or cues[0].is_used or len(flat) != 1 or flat[0].shape not in shapes:
        return
    (figure,), at = flat, cues[0].at
    solid = solid_made(stage, shapes[figure.shape or ""], at)
    cues[0].is_used = True
    for volume in stage.spoken("volume"):
        volume.owner = solid
    for turn in [m for m in stage.spoken("angle") if (w := stage.word_of(m)) and w.size == 360]:
        stage.take(turn)
    stage.take_places("turns")
    axes = [
        m
        for m in stage.places + stage.spoken()
        if m.at > at
        and not m.is_asked
        and m.owner in (figure, None)
        and stage.words[m.at].sentence == cues[0].sentence
    ]
    stage.take_places("side", "leg", "length", "width", "diameter")
    if solid.shape == "sphere":
        stage.link(
            stage.of(solid, "radius"), stage.of(figure, "radius"), "It turns about a diameter"
        )
        return
    if solid.shape == "cone" and stage.take_places("hypotenuse"):
        _double_cone(stage, figure, solid)
        return
    noun = "leg" if solid.shape == "cone" else "side"
    axes.sort(key=lambda axis: not axis.name)
    height, sides = (
        stage.of(solid, "height"),
        [stage.of(figure, f"{rank} {noun}") for rank in ("longest", "shortest")]
        if figure.shape != "square"
        else [stage.of(figure, "side")] * 2,
    )
    stage.link(
        height, _axis(stage, figure, axes, noun, at), "The side that it turns about is the height"
    )
    stage.link(
        stage.of(solid, "radius"), subtract(add(*sides), height), "The other side is the radius"
    )


def _double_cone(stage: Stage, triangle: Entity, solid: Entity) -> None:
    """About its hypotenuse, a right triangle sweeps out a cone with each leg."""
    legs = [stage.named(triangle, f"{place} leg") for place in ("first", "second")]
    radius = divide(multiply(*legs), stage.named(triangle, "hypotenuse"))
    solid.shape, solid.parts = "compound", [(stage.enter("cone", "cone"), False) for _ in legs]
    solid.nouns[:1] = ["solid"]
    for (cone, _), leg in zip(solid.parts, legs, strict=True):
        stage.link(stage.named(cone, "radius"), radius, "It is the height on the hypotenuse")
        stage.link(stage.named(cone, "slant height"), leg, "The leg sweeps out the cone")


def _axis(stage: Stage, figure: Entity, axes: list[Measure], noun: str, at: int) -> Expr:
    if figure.shape == "square":
        return stage.of(figure, "side")
    for axis in axes:
        if axis.name and axis.name != "hypotenuse":
            return axis.key
        if axis.meaning is None and stage.fact_of(axis):
            return stage.take(axis)
        if ranks := axis.bag & {"longest", "shortest"}:
            return stage.of(figure, f"{ranks.pop()} {noun}")
        if axis.bag in ({"length"}, {"width"}):
            return stage.of(figure, min(axis.bag))
    raise Misread(at, "say which side it turns about")
