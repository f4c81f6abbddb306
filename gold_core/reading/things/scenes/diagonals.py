"""What runs from corner to corner: a brace, a short cut, or the base of two triangles."""

from gold_core.algebra.expressions import add, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Misread, Stage

_STICKS_OUT = "prep:out|prep:outside|'protrudes"


def diagonals(stage: Stage) -> None:
    """What runs from corner to corner is a diagonal."""
    if not (cues := [cue for cue in stage.find("cue:across") if not cue.is_used]):
        return
    thing = main_thing(stage)
    lengths = [
        m
        for m in stage.spoken("length", "distance", "size")
        if m.has("bare", "distance")
        or m.bag == {"size"}
        or m.owner not in (thing, None)
        or m.is_asked
        and stage.measures_of(thing, is_asked=False)[1:]
    ]
    outside = [m for m in lengths if m.is_asked and first_run(stage.sentence(m.at), _STICKS_OUT)]
    if len(lengths) == 2 and len(outside) == 1 and thing.dimension == 3:
        rod = lengths[lengths[0] is outside[0]]
        outside[0].meaning = subtract(stage.take(rod), stage.of(thing, "diagonal"))
        stage.take_places("bottom")
        leave_out([*cues, *stage.find("cue:against", "qual:bottom", "prep:outside")])
    elif len(lengths) == 1:
        faces = {e.nouns[0] for e in stage.playing("floor")} if thing.dimension == 3 else set()
        is_flat = len(faces) == 1 and not has(stage.words, "qual:top", "qual:bottom")
        lengths[0].meaning = stage.of(thing, "base diagonal" if is_flat else "diagonal")
        stage.use("qual:opposite")
        is_round = any(
            p.has("side", "perimeter") and p.at < cues[0].at + 9
            for p in stage.places
            if stage.words[p.at - 1].is_("prep:along", "prep:around")
        )
        if is_round and thing.shape in ("rectangle", "square") and lengths[0].is_asked:
            lengths[0].meaning = divide(stage.of(thing, "perimeter"), 2)
        elif is_round:
            raise Misread(cues[0].at, "say whether this is across it or along its sides")
        if stage.use("cue:return"):
            lengths[0].meaning = multiply(2, lengths[0].meaning)
        counts = [word for cue in cues if (word := stage.words[cue.at - 1]).size == 2]
        is_all = lengths[0].has("total") or stage.sentence_has(lengths[0].at, "story:need")
        if counts and (is_all or stage.sentence_has(lengths[0].at, "det:each")):
            counts[0].is_used = True
            is_one = stage.sentence_has(lengths[0].at, "det:each")
            lengths[0].meaning = lengths[0].meaning if is_one else multiply(2, lengths[0].meaning)
        stage.use(*["cue:inscribe"] * (thing.dimension == 3))  # `it just fits diagonally`
        for cue in cues + [w for w in stage.find("cue:join") if stage.words[w.at + 1] in cues]:
            cue.is_used = True


def shortcuts(stage: Stage) -> None:
    """How much is saved by crossing a rectangle, and not walking along two of its sides."""
    words = stage.find("cue:save", "cue:farther")
    asked = [
        m
        for m in stage.spoken()
        if m.is_asked and (m.has("saving") or words and m.has("length", "distance", "amount"))
    ]
    shaped = stage.shaped()
    is_crossed = stage.find("cue:across") or any(place.has("diagonal") for place in stage.places)
    if (
        len(asked) != 1
        or not is_crossed
        or len(shaped) != 1
        or shaped[0].shape not in ("rectangle", "square")
    ):
        return
    length, width, diagonal = (
        stage.of(shaped[0], name) for name in ("length", "width", "diagonal")
    )
    asked[0].meaning = subtract(add(length, width), diagonal)
    stage.take_places("diagonal", "side")
    stage.use("cue:save", "cue:farther", "cue:across", "qual:opposite", "than", "cue:remove")
    stage.use("extent:across")


def offsets(stage: Stage) -> None:
    """A diagonal cuts a quadrilateral into two triangles, whose heights stand on it."""
    heights, diagonals = stage.spoken("offset"), stage.spoken("diagonal")
    shaped = stage.shaped()
    if len(heights) != 2 or len(diagonals) != 1 or len(shaped) != 1 or "#4" not in shaped[0].tags:
        return
    stage.unshape(shaped[0])
    halves = [stage.enter(f"{place} triangle", "triangle") for place in ("first", "second")]
    shaped[0].shape, diagonals[0].meaning = "region", stage.named(halves[0], "base")
    stage.link(stage.named(halves[1], "base"), diagonals[0].meaning, "They share the diagonal")
    for height, half in zip(heights, halves, strict=True):
        height.meaning = stage.named(half, "height")
    area = add(*(stage.named(half, "area") for half in halves))
    stage.link(stage.of(shaped[0], "area"), area, "The two triangles make up the whole")
    stage.result = shaped[0]


def corner_post(stage: Stage) -> None:
    """A post at a corner of a level rectangle, or at its centre, is seen from a far corner."""
    grounds, heights = (
        stage.shaped(),
        [m for m in stage.spoken("height") if m.owner and not m.owner.shape],
    )
    is_cornered = has(stage.words, "'corner") or stage.find("cue:across")
    if (
        [e.shape for e in grounds] not in (["rectangle"], ["square"])
        or len(heights) != 1
        or not is_cornered
    ):
        return
    others = [
        m
        for m in stage.spoken("elevation", "length", "distance")
        if m.owner is not grounds[0] or m.has("elevation")
    ]
    is_far, is_central = (
        stage.find("qual:opposite", "cue:across"),
        stage.find("qual:centre", "qual:central", "qual:second"),
    )
    if len(others) != 1 or bool(is_far) == bool(is_central) or not stage.find("qual:top"):
        return
    line, diagonal = (
        stage.enter("line to the top", "sloping line"),
        stage.of(grounds[0], "diagonal"),
    )
    run = divide(diagonal, 2) if is_central else diagonal
    stage.link(stage.named(line, "horizontal distance"), run, "It runs along the diagonal")
    heights[0].meaning = stage.named(line, "vertical height")
    name = "angle of elevation" if others[0].has("elevation") else "length"
    others[0].meaning = stage.named(line, name)
    leave_out([*is_far, *is_central, *stage.find("qual:top", "qual:vertical", "qual:horizontal")])
    stage.take_places("height")
