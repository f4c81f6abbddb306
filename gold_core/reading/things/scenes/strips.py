"""Squares that are set in a row, and a square that is cut into equal strips."""

from gold_core.algebra.expressions import divide, multiply
from gold_core.reading.things.stage import Stage

_ONE_ROW = (2, 3, 5, 7)  # no other rectangle can be made of so many squares
_REASON = "The pieces lie in one row"


def strips(stage: Stage) -> None:
    """A few squares make a rectangle, or a few rectangles a square."""
    shaped = stage.shaped()
    pieces = [entity for entity in shaped if entity.count]
    if sorted(e.shape or "" for e in shaped) != ["rectangle", "square"] or len(pieces) != 1:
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
        side = stage.of(whole, "side")
        stage.link(stage.of(piece, "length"), side, _REASON)
        stage.link(stage.of(piece, "width"), divide(side, count), _REASON)
    piece.count.is_used, piece.count = True, None
    stage.result = max(shaped, key=lambda entity: entity.at)
    stage.use("cue:join", "cue:divide", "cue:remove")
