"""Equal pieces of a shape, and the ring or the frame that lies round one."""

from gold_core.algebra.expressions import Expr, apply, divide, multiply, number, subtract
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Entity, Stage
from gold_core.reading.things.word import Word

_TAKEN = "'eat|'eats|'ate|'eaten|'removed|'taken|'served|'sold"
_PARTS_OF_A_CIRCLE = {"semicircle": 2, "quarter circle": 4}


def dividing(stage: Stage) -> None:
    """A shape that is cut into equal pieces, or a ring between two circles."""
    circles = [e for e in stage.entities if e.shape == "circle" and len(e.members) < 2]
    if (
        len(circles) == 2
        and not stage.result
        and (stage.find("sort:concentric") or any(e.shape == "ring" for e in stage.entities))
    ):
        stage.use("sort:concentric", "prep:between")
        ring = next((e for e in stage.entities if e.shape == "ring"), None) or stage.derive(
            "ring", "ring", 0
        )
        stage.result = ring
        for area in [
            m for m in stage.spoken("area") if m.owner not in circles and not m.is_of_many
        ]:
            area.owner = area.owner or ring
        if any(measure.is_asked and measure.owner in circles for measure in stage.spoken()):
            stage.result = None
        radii = [stage.of(circle, "radius") for circle in circles]
        for side, extreme in (("outer", "max"), ("inner", "min")):
            tags = {side, "longest" if side == "outer" else "shortest"}
            told = [radius for radius, e in zip(radii, circles, strict=True) if e.tags & tags]
            stage.link(
                stage.of(ring, f"{side} radius"),
                told[0] if told else apply(extreme, *radii),
                "The ring lies between the circles",
            )
        return
    for cue in stage.find("cue:divide", "cue:remove"):
        is_halved = stage.words[cue.at + 1].is_("cue:across")
        pieces = [
            piece
            for piece in stage.mentioned(cue.at, _end_of_into(stage, cue) + is_halved)
            if piece.count
            and (
                "equal" in piece.sorts
                or is_halved
                and piece.count.size == 2
                or _PARTS_OF_A_CIRCLE.get(piece.shape or "") == piece.count.size
            )
        ]
        wholes = [e for e in stage.shaped() if e not in pieces]
        if not wholes and pieces and pieces[0].shape == "sector":
            wholes = [stage.enter("circle", "circle")]
        if stage.playing("cord") and stage.find("cue:bend") and not stage.shaped(3):
            continue
        if not pieces or len(wholes) != 1 or not pieces[0].count or not pieces[0].count.number:
            continue
        (piece,), (whole,), count = pieces, wholes, pieces[0].count.number
        cue.is_used = pieces[0].count.is_used = True
        stage.words[cue.at + 1].is_used |= is_halved
        piece.count, piece.is_plural, stage.result = None, False, piece
        piece.roles.discard("piece")
        for total in [m for m in stage.asked("total", "sum") if not m.change]:
            if total.owner is not whole and whole.dimension == 2:
                total.meaning = multiply(
                    count, stage.of(piece, " ".join(total.bag - {"total", "sum"}))
                )
        reason = "The pieces are equal"
        if _is_partly_eaten(stage, whole, piece, count):
            continue
        if whole.shape == "circle" and piece.shape in (None, "sector"):
            piece.shape = "sector"
            stage.link(
                stage.of(piece, "radius"), stage.of(whole, "radius"), "It is part of the circle"
            )
            stage.link(stage.of(piece, "angle"), divide(number(360), count), reason)
        elif whole.shape == "circle" and piece.shape in _PARTS_OF_A_CIRCLE:
            stage.link(
                stage.of(piece, "radius"), stage.of(whole, "radius"), "It is part of the circle"
            )
        else:
            size = "volume" if whole.dimension == 3 else "area"
            piece.shape = piece.shape or ("lump" if whole.dimension == 3 else "region")
            stage.link(stage.of(piece, size), divide(stage.of(whole, size), count), reason)


def _is_partly_eaten(stage: Stage, whole: Entity, piece: Entity, count: Expr) -> bool:
    """Give a meaning to the area or the volume of the pieces that are eaten, or that are left."""
    said = first_run(stage.words, f"{_TAKEN} amount", f"amount of? it|det? noun? be {_TAKEN}")
    gone = next((word for word in said if word.is_count and word.number), None)
    goals = stage.asked()
    size = "volume" if whole.dimension == 3 else "area"
    if not gone or len(goals) != 1 or not goals[0].has(size, "amount"):
        return False
    later = [word for word in stage.sentence(goals[0].at) if word.at >= goals[0].at]
    is_left = has(later, "cue:left", "qual:remaining", "cue:not")
    if not is_left and not first_run(later, _TAKEN):
        return False
    share = subtract(count, taken(stage, gone)) if is_left else taken(stage, gone)
    goals[0].meaning = multiply(divide(share, count), stage.of(whole, size))
    goals[0].bag, stage.result, piece.shape = {size}, None, None
    leave_out(
        [*said, *first_run(later, _TAKEN), *stage.find("cue:left", "cue:not", "qual:remaining")]
    )
    return True


def _end_of_into(stage: Stage, cut: Word) -> int:
    """The place after the start of what a thing is cut into."""
    into = next((w.at for w in stage.sentence(cut.at) if w.at > cut.at and w.is_("prep:into")), 0)
    return max(cut.at + 3, into + 2 if not stage.shaped(3) else 0)


def surrounds(stage: Stage) -> None:
    """A ring that lies round a circle, or a frame whose outer size is given, starts at its edge."""
    shapes = stage.shaped()
    rings = [e for e in shapes if e.shape == "ring" or e.plays("border")]
    if len(shapes) != 2 or len(rings) != 1 or stage.result or stage.find("cue:remove"):
        return
    (ring,), core = rings, shapes[shapes[0] is rings[0]]
    given = stage.measures_of(ring, is_asked=False)
    is_round = stage.find("prep:around", "story:enclose") or ring.plays("edging")
    if not is_round or not given or any(measure.has("inner") for measure in given):
        return
    is_outer = all(measure.has("outer") for measure in given)
    if (ring.shape, core.shape) == ("ring", "circle"):
        stage.link(
            stage.of(ring, "inner radius"), stage.of(core, "radius"), "It lies round the circle"
        )
    elif ring.shape == core.shape and (is_outer or ring.shape != "circle" and len(given) == 2):
        for area in [m for m in stage.measures_of(ring, is_asked=True) if m.bag == {"area"}]:
            area.meaning = subtract(stage.of(ring, "area"), stage.of(core, "area"))
            if not is_outer:
                stage.guess(f"the {ring.nouns[0]}'s measures were taken to be its outer ones")
