"""What runs from corner to corner: a brace, a short cut, or the base of two triangles."""

from gold_core.algebra.expressions import add, divide, multiply, subtract
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.stage import Misread, Stage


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
    if len(lengths) == 1:
        lengths[0].meaning = stage.of(thing, "diagonal")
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
