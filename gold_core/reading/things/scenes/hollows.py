"""Holes and hollows in a solid: right through it, or from one end or both."""

from gold_core.algebra.expressions import subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Entity, Misread, Stage

_WIDTHS = ("radius", "diameter", "across", "width", "side", "size")
_CUT_FROM = {"pipe": "cylinder", "drilled prism": "cuboid", "hollow prism": "cuboid"}
_CUT_FROM |= {"frustum": "cone", "pyramid frustum": "pyramid"}
_DEPTHS = ("height", "depth", "length")


def mark_hollows(stage: Stage) -> None:
    """Give a hole its solid shape and its own depth, and count one at each end as two."""
    solids = stage.shaped(3)
    for bulge in solids if has(stage.words, "'raised") and len(solids) == 2 else ():
        if bulge is solids[1] and stage.words[bulge.at + 1].text == "raised":
            bulge.roles.add("hole")
            stage.use("qual:bottom")
    for hole in stage.playing("hole") if solids else ():
        if hole.shape == "square" and stage.find("prep:through"):
            hole.shape = "cuboid"
            for side in stage.measures_of(hole):
                side.bag = {"length"} if side.has("side", "size") else side.bag
            stage.link(stage.named(hole, "width"), stage.named(hole, "length"), "It is square")
        for depth in stage.spoken("depth"):
            is_full = depth.owner and len(stage.measures_of(depth.owner, is_asked=False)) > 3
            if is_full and hole.shape and hole.at < depth.at:
                depth.owner = hole


def hollow_out(stage: Stage, rest: Entity, whole: Entity, piece: Entity) -> None:
    """Make `rest` the compound of a solid and what is cut from it."""
    piece.shape = "cylinder" if piece.shape == "circle" else piece.shape
    if piece.dimension != 3:
        raise Misread(piece.at)
    if {whole.shape, piece.shape} <= {"cube", "cuboid"} and not stage.find("prep:through"):
        _notch(stage, rest, whole, piece)
        return
    ends = first_run(stage.words, "det:each of? det:its|det:the? amount? qual|plain? 'end")
    for word in ends:
        word.is_used = True
    rest.shape, rest.parts = "compound", [(whole, False), *[(piece, True)] * (1 + bool(ends))]
    own = stage.measures_of(piece)
    is_unsized = not any(m.has(*_WIDTHS) for m in own) and not piece.plays("fitted")
    if is_unsized and ends and (whole.shape, piece.shape) == ("cylinder", "hemisphere"):
        stage.link(stage.of(piece, "radius"), stage.of(whole, "radius"), "It spans the end")
    has_depth = any(m.has(*_DEPTHS[:2] if piece.shape == "cuboid" else _DEPTHS) for m in own)
    if stage.find("prep:through") and not has_depth and whole.shape in ("cube", "cylinder"):
        stage.link(
            stage.of(piece, "height"), stage.of(whole, "height"), "The hole goes right through"
        )
    elif piece.shape == "cylinder" and any(m.is_asked and m.has("area") for m in stage.spoken()):
        raise Misread(piece.at)
    made = [e for e in stage.entities if e.at < min(whole.at, piece.at) and not e.shape]
    for thing in [e for e in made if not e.plays("person", "spot") and stage.measures_of(e)][:1]:
        if not stage.measures_of(thing, is_asked=False):
            for measure in stage.measures_of(thing):
                measure.owner = rest


def _notch(stage: Stage, rest: Entity, whole: Entity, piece: Entity) -> None:
    """A cube from a corner leaves the surface as it was."""
    of = stage.named
    volume = subtract(of(whole, "volume"), of(piece, "volume"))
    stage.link(of(rest, "volume"), volume, "The whole less what is taken away")
    for area in stage.asked("area"):
        is_corner = has(stage.words, "'corner", "qual:vertex")
        if not is_corner or piece.shape != "cube":
            raise Misread(area.at, "it depends on where the cut is")
        area.meaning = of(whole, "surface area")
        stage.result = None
        stage.use("qual:vertex")


def claim_hole(stage: Stage, drawn: Entity, kind: str) -> None:
    """Words for a hole, or for what it was cut from, only say how a drawn solid came about."""
    if kind not in _CUT_FROM or len(stage.playing("hole")) > 1:
        return
    sized = {m.owner or m.near[0] for m in stage.spoken() if m.near and stage.fact_of(m)}
    asked = {m.owner for m in stage.spoken() if m.is_asked}
    told = [e for e in stage.entities if e.plays("hole") or e.shape == _CUT_FROM[kind]]
    told = [entity for entity in told if entity is not drawn]
    if not told or any(e in sized or e in asked or e.count for e in told):
        return
    for entity in told:
        stage.entities.remove(entity)
    for cut in stage.use("cue:remove", "cue:left", "qual:remaining", "qual:top"):
        cut.kind = "filler"
    for entity in stage.playing("whole"):
        entity.tags -= {"remaining", "new"}
