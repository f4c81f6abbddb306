"""Squares that are set in a row, and a square that is cut into equal strips."""

import math

from gold_core.algebra.expressions import divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.stage import Entity, Misread, Stage

_ONE_ROW = (2, 3, 5, 7)  # no other rectangle can be made of so many squares
_REASON = "The pieces lie in one row"


def strips(stage: Stage) -> None:
    """A few squares make a rectangle, or a few rectangles a square."""
    shaped = stage.shaped()
    pieces = [entity for entity in shaped if entity.count]
    if len(shaped) == len(pieces) == 1 and not stage.result and _side_by_side(stage, pieces[0]):
        return
    if len(pieces) == 1 and not stage.result and _of_one_kind(stage, pieces[0], shaped):
        return
    if len(shaped) != 2 or len(pieces) != 1 or stage.shaped(3):
        return
    if sorted(e.shape or "" for e in shaped) != ["rectangle", "square"]:
        _of_equal_pieces(stage, pieces[0], shaped[shaped[0] is pieces[0]])
        return
    (piece,), whole = pieces, next(entity for entity in shaped if entity not in pieces)
    count = int(piece.count.size or 0) if piece.count else 0
    is_made = stage.find("cue:join", "cue:divide", "story:make") or any(
        stage.words[cut.at + 1].is_("prep:into") for cut in stage.find("cue:remove")
    )
    is_free = not all(stage.measures_of(entity, is_asked=False) for entity in shaped)
    is_one_row = count in _ONE_ROW if piece.shape == "square" else count == 2
    is_rest = stage.find("cue:left", "qual:remaining", "cue:overlap")
    if not (piece.count and is_made and is_free and is_one_row) or is_rest:
        return
    if piece.shape == "square":
        side = stage.of(piece, "side")
        stage.link(stage.of(whole, "length"), multiply(count, side), _REASON)
        stage.link(stage.of(whole, "width"), side, _REASON)
    else:
        if "equal" not in piece.sorts and not stage.find("factor:0.5"):
            stage.guess("the two rectangles were taken to be equal")
        side = stage.of(whole, "side")
        stage.link(stage.of(piece, "length"), side, _REASON)
        stage.link(stage.of(piece, "width"), divide(side, count), _REASON)
    piece.count.is_used, piece.count = True, None
    is_cut = stage.find("cue:divide", "cue:remove")
    stage.result = max(shaped, key=lambda entity: entity.at) if is_cut else whole
    stage.use("cue:join", "cue:divide", "cue:remove")
    leave_out(word for word in stage.find("factor:0.5") if count == 2 and not word.is_used)


def _side_by_side(stage: Stage, piece: Entity) -> bool:
    """Two regular shapes that share a side, or squares in one row, lose two sides at each joint."""
    count = int(piece.count.size or 0) if piece.count else 0
    joints = [word for word in stage.words if has([word], "cue:join", "'share", "'sharing")]
    is_in_a_row = (
        count == 2
        or piece.shape == "square"
        and has(stage.words, "'row", "'side by side", "'end to end")
    )
    is_regular = piece.shape in ("square", "equilateral triangle", "regular polygon")
    goals = [measure for measure in stage.spoken("area", "perimeter") if measure.owner is not piece]
    is_edge_on = has(stage.words, "'side by side", "'row", "'end to end") or stage.places
    if not (joints and is_in_a_row and is_regular and is_edge_on and goals) or stage.find(
        "cue:overlap"
    ):
        return False
    whole = stage.derive("whole shape", "region", joints[0].at)
    outlines = stage.copies(piece, stage.of(piece, "perimeter"))
    hidden = multiply(2 * (count - 1), stage.of(piece, "side"))
    stage.link(stage.of(whole, "perimeter"), subtract(outlines, hidden), "Shared sides are inside")
    stage.link(stage.of(whole, "area"), stage.copies(piece, stage.of(piece, "area")), _REASON)
    for goal in goals:
        goal.owner = whole
    leave_out(joints)
    stage.take_places("side")
    return True


def _of_equal_pieces(stage: Stage, piece: Entity, whole: Entity) -> None:
    """Equal pieces that are put together make up the area of the whole."""
    goals = stage.asked()
    is_made = stage.words[whole.at - 1].is_("story:make", "prep:into")
    is_made &= bool(stage.find("cue:join"))
    is_free = not all(stage.measures_of(entity, is_asked=False) for entity in (piece, whole))
    is_area = all(goal.has("area") for goal in goals) and "equal" in piece.sorts
    is_area = (
        is_area or is_made and (piece.shape, whole.shape) == ("equilateral triangle", "rhombus")
    )
    if (
        not (is_made and is_free and is_area)
        or stage.result
        or stage.find("cue:left", "cue:overlap")
    ):
        return
    area = stage.copies(piece, stage.of(piece, "area"))
    stage.link(stage.of(whole, "area"), area, "The pieces make up the whole")
    if piece.shape == "equilateral triangle" and piece.count and piece.count.size == 2:
        stage.link(stage.of(whole, "side"), stage.of(piece, "side"), "It is a side of a triangle")
        stage.take_places("side")
    piece.count, stage.result = None, whole
    stage.use("cue:join")


def halves(stage: Stage) -> None:
    """A diagonal cuts a rectangle or a square into two right triangles."""
    cuts = [
        w for w in stage.find("cue:remove", "cue:divide") if has(stage.sentence(w.at), "cue:across")
    ]
    wholes = [entity for entity in stage.shaped() if entity.shape in ("rectangle", "square")]
    named = [
        e
        for e in stage.entities
        if e not in wholes and (e.plays("portion", "whole") or "triangle" in (e.shape or ""))
    ]
    if not cuts or len(wholes) != 1 or len(named) != 1 or stage.result or stage.changes:
        return
    (whole,), (half,) = wholes, named
    if (
        half.count
        and half.count.size != 2
        or stage.find("story:make", "cue:join")
        and not half.count
    ):
        return
    half.shape, half.is_shape_stated, stage.result = "right triangle", True, half
    for leg, side in (("first leg", "width"), ("second leg", "length")):
        stage.link(
            stage.named(half, leg), stage.of(whole, side), f"It is a side of the {whole.shape}"
        )
    leave_out([*cuts, *stage.find("cue:across"), *filter(None, [half.count])])
    half.count, half.is_plural = None, False


def _of_one_kind(stage: Stage, piece: Entity, shaped: list[Entity]) -> bool:
    """Squares that make a square or are cut from one, and rectangles that are joined in a row."""
    count = int(piece.count.size or 0) if piece.count else 0
    others, joints = [e for e in shaped if e is not piece], stage.find("cue:join", "story:make")
    is_cut = any(
        stage.words[cut.at + 1].is_("prep:into") for cut in stage.find("cue:remove", "cue:divide")
    )
    if others[1:] or any(e.shape != piece.shape for e in others) or not piece.count:
        return False
    if stage.find("cue:left", "qual:remaining", "cue:overlap", "cue:bend") or stage.playing("cord"):
        return False
    row, sides = math.isqrt(count), [place for place in stage.places if place.has("side")]
    is_end_on = any(word.text == "end to end" for word in joints)
    if piece.shape == "square" and others and row * row == count and (joints or is_cut):
        side = multiply(row, stage.of(piece, "side"))
        stage.link(stage.of(others[0], "side"), side, f"The squares lie {row} by {row}")
    elif piece.shape == "rectangle" and stage.find("cue:join") and (sides or is_end_on):
        ranks = {rank for side in sides for rank in side.bag & {"longest", "shortest"}}
        if len(ranks := ranks or {"shortest"} if is_end_on else ranks) != 1:
            raise Misread(joints[0].at, "say which sides are joined")
        others = others or [stage.derive("whole shape", "rectangle", joints[0].at)]
        across = "longest" if "shortest" in ranks else "shortest"
        length = multiply(count, stage.of(piece, f"{across} side"))
        stage.link(stage.of(others[0], "length"), length, _REASON)
        stage.link(stage.of(others[0], "width"), stage.of(piece, f"{min(ranks)} side"), _REASON)
        for goal in stage.measures_of(piece, is_asked=True):
            goal.owner = piece if goal.has("each") else others[0]
        stage.take_places("side")
    else:
        return False
    piece.count.is_used, piece.count = True, None
    stage.result = piece if is_cut else others[0]
    stage.use("cue:join", "cue:divide", "cue:remove")
    return True
