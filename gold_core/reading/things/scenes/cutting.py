"""Solids that are sawn across, carved from others, built of cubes or framed in wire."""

from gold_core.algebra.expressions import Expr, apply, multiply
from gold_core.reading.things.stage import Entity, Stage

_BOXES = ("cube", "cuboid")
_ONE_ROW = (2, 3, 5, 7)  # no other cuboid can be made of so many cubes
_RODS = ("stick", "rod", "bar", "straw")


def frames(stage: Stage) -> None:
    """The wire or the sticks of a frame are as long as all its edges."""
    solids = [e for e in stage.shaped(3) if e.shape in _BOXES and "frame" in e.nouns]
    rods = [e for e in stage.entities if e.plays("cord") or set(e.nouns) & set(_RODS)]
    if len(solids) != 1 or len(rods) != 1 or rods[0].count:
        return
    lengths = [m for m in stage.spoken("length") if m.owner is rods[0] or m.has("total")]
    if len(lengths) == 1 and not (rods[0].is_plural and not lengths[0].has("total")):
        solids[0].roles -= {"border", "edging"}
        rods[0].shape, rods[0].roles = None, {"thing"}
        lengths[0].owner, lengths[0].bag, lengths[0].name = solids[0], {"edge", "sum"}, "edge sum"
        stage.use("cue:bend")


def carving(stage: Stage) -> None:
    """The largest solid that can be cut from another."""
    solids = stage.shaped(3)
    carved = [e for e in solids if "longest" in e.tags and e.is_shape_stated]
    if len(solids) != 2 or len(carved) != 1 or not stage.find("cue:remove") or stage.result:
        return
    (part,), (block,) = carved, [e for e in solids if e not in carved]
    of, reason = stage.named, f"The largest {part.shape} just fits in the {block.nouns[0]}"
    if part.shape in ("cube", "sphere") and block.shape in _BOXES:
        names = ("length", "width", "height") if block.shape == "cuboid" else ("side",)
        sides = [of(block, name) for name in names]
        least: Expr = apply("min", *sides) if sides[1:] else sides[0]
        stage.link(of(part, "side" if part.shape == "cube" else "diameter"), least, reason)
    elif (part.shape, block.shape) == ("cone", "cylinder"):
        for name in ("radius", "height"):
            stage.link(of(part, name), of(block, name), reason)
    elif part.shape in ("cone", "cylinder") and block.shape == "cube":
        for name in ("diameter", "height"):
            stage.link(of(part, name), of(block, "side"), reason)
    else:
        return
    part.tags.discard("longest")
    if all(m.owner is part for m in stage.spoken() if m.is_asked):
        stage.use("cue:remove")


def cubes_in_a_row(stage: Stage) -> None:
    """A few cubes that form a cuboid."""
    cubes = [e for e in stage.shaped(3) if e.shape == "cube" and e.count]
    rows = [e for e in stage.shaped(3) if e.shape == "cuboid" and not e.count]
    is_built = stage.find("story:make") and not stage.find("cue:melt", "cue:remove")
    if len(cubes) != 1 or len(rows) != 1 or not is_built or stage.result:
        return
    if (count := cubes[0].count) and count.size in _ONE_ROW:
        side = stage.named(cubes[0], "side")
        for name in ("length", "width", "height"):
            size = multiply(int(count.size or 0), side) if name == "length" else side
            stage.link(stage.named(rows[0], name), size, "The cubes stand in a row")
        count.is_used, cubes[0].count, stage.result = True, None, rows[0]
        stage.use("cue:join")


def sawing(stage: Stage) -> None:
    """Each cut across a log or a bar bares two faces."""
    solids = [e for e in stage.shaped(3) if not e.count]
    pieces = [e for e in stage.entities if e.count and stage.words[e.at - 1].is_("prep:into")]
    if len(solids) != 1 or len(pieces) != 1 or not (count := pieces[0].count) or not count.is_count:
        return
    (solid,) = solids
    if not _is_across(stage, solid, pieces[0]) or (gain := _take_gain(stage)) is None:
        return
    if solid.shape == "cuboid":
        solid.shape = "prism"  # lying on its side, so that its base is the cross-section
    faces = multiply(2 * (int(count.size or 0) - 1), stage.named(solid, "base area"))
    stage.link(faces, gain, "Each cut bares two cross-sections")
    count.is_used, pieces[0].shape, pieces[0].is_shape_stated = True, None, False
    stage.use("cue:remove", "cue:divide", "extent:across", "qual:parallel", "qual:new", "change:+")
    stage.take_places("section", "base")


def _is_across(stage: Stage, solid: Entity, pieces: Entity) -> bool:
    """Whether the cuts are said to be cross-sections, of a solid with no other width given."""
    sizes = [m for m in stage.measures_of(solid, is_asked=False) if stage.fact_of(m)]
    is_plain = all(m.bag <= {"length", "height", "area", "size"} for m in sizes)
    is_parallel = stage.find("qual:parallel") and any(m.bag == {"base"} for m in stage.measures)
    is_said = any(place.has("section") for place in stage.places) or is_parallel
    is_round = solid.shape == pieces.shape == "cylinder"
    return solid.shape in ("cylinder", "cuboid") and is_plain and bool(is_said or is_round)


def _take_gain(stage: Stage) -> Expr | None:
    """What the surface area is said to increase by."""
    for change in stage.changes:
        if change.operator == "+" and change.measures and change.measures[-1].bag == {"area"}:
            stage.changes.remove(change)
            return change.by
    for word in stage.find("change:+"):
        for measure in stage.spoken("area"):
            if 0 < measure.at - word.at < 6 and measure.bag == {"area"} and stage.fact_of(measure):
                return stage.take(measure)
    return None
