"""How many whole things a job takes, or a shape has room for."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.materials import extent
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

_TILED = {("square", "rectangle"), ("square", "square"), ("cube", "cuboid"), ("cube", "cube")}
_IS_MORTAR = "be story:cover|story:take|story:fill? prep? 'mortar"
_BOXES = ("rectangle", "square", "cuboid", "cube")


def spacing(stage: Stage) -> None:
    """Posts at even spaces are as many as the spaces round a shape, and one more along a side."""
    asked = stage.asked("number")
    counted = [e for e in stage.entities if e.count and e.dimension < 2]
    posts = asked[0].owner if asked else counted[0] if len(counted) == 1 else None
    if not posts or posts.is_shape_stated or not stage.shaped(2):
        return
    if not (space := next((m for m in stage.spoken() if _is_a_space(stage, m, posts)), None)):
        return
    if space.owner and space.owner.shape in ("region", "line"):
        space.owner.shape = None
    thing, sides = main_thing(stage), [p for p in stage.places if p.has("longest", "shortest")]
    has_ends = len(sides) == 1 and not sides[0].is_plural and not stage.find("cue:not")
    if has_ends and not first_run(stage.words, "prep:at det:each 'end"):
        raise Misread(sides[0].at, "say whether there is one at each end")
    outline = extent(stage, thing, "length")
    stage.take_places("perimeter")
    leave_out(word for word in stage.words if word.text == "intervals")
    if not asked:
        stage.state(outline, stage.copies(posts, stage.take(space)), space.at)
        return
    rounding = "floor" if posts.plays("person") or not _is_a_gap(stage, space, posts) else "ceil"
    gaps = apply(rounding, divide(outline, stage.take(space)))
    asked[0].meaning = add(gaps, 1) if has_ends else gaps
    stage.present(asked[0], "count", "number")


def _is_a_space(stage: Stage, measure: Measure, posts: Entity) -> bool:
    is_seat = has(
        stage.words, "'sit", "'seats", "'seated", "'sitting", "'seat"
    ) and measure.bag == {"length", "bare"}
    return (
        is_seat
        and stage.sentence_has(measure.at, "det:each", "prep:per")
        or _is_a_gap(stage, measure, posts)
    )


def _is_a_gap(stage: Stage, measure: Measure, posts: Entity) -> bool:
    before = {word.text.lower() for word in stage.words[max(0, measure.at - 2) : measure.at]}
    is_apart = stage.words[measure.end - 1].text == "apart" and bool(
        measure.owner and measure.owner.nouns == posts.nouns
    )
    is_length = dimension_of(stage.word_of(measure)) == "length"
    return is_length and (is_apart or bool(before & {"every", "intervals"}))


def whole_ones(stage: Stage, count: Expr, piece: Entity, thing: Entity, total: Measure) -> Expr:
    """Enough of them to do a job, or as many as fit."""
    words = stage.sentence(total.at)
    is_packed = stage.sentence_has(total.at, "story:fit", "story:put", "story:hold")
    is_packed |= bool(stage.find("cue:remove", "cue:divide"))
    is_packed |= (piece.shape, thing.shape) in _TILED and not stage.find("cue:melt")
    stage.use("cue:full", "cue:pour")
    for cut in stage.find("cue:remove", "cue:divide"):
        cut.is_used |= cut in words or stage.words[cut.at + 1].is_("prep:into")
    if mortar := first_run(stage.words, f"amount|factor of det? noun|measure:volume {_IS_MORTAR}"):
        count = _less_mortar(stage, count, mortar)
    if thing.dimension == 3 and (
        face := first_run(words, "story:cover|story:reach det measure:base|qual:bottom|qual:top")
    ):
        raise Misread(face[0].at)
    if stage.faces and piece.dimension == 3:
        raise Misread(total.at, "it is not clear where they go")
    if _is_a_job(stage, total):
        return apply("ceil", count)
    if is_packed and piece.shape and not stage.playing("liquid"):
        if (piece.shape, thing.shape) in _TILED:
            side, spans = stage.of(piece, "side"), ("length", "width", "height")[: thing.dimension]
            rows = (apply("floor", divide(stage.of(thing, span), side)) for span in spans)
            return multiply(*rows)
        if piece.shape == "circle" and thing.shape in ("rectangle", "square"):
            stage.guess("the circles were taken to lie in rows and columns")
            across, sides = stage.of(piece, "diameter"), ("length", "width")
            return multiply(*(apply("floor", divide(stage.of(thing, s), across)) for s in sides))
        if (piece.shape, thing.shape) == ("cylinder", "cuboid") and stage.use("qual:vertical"):
            sizes = zip(
                ("length", "width", "height"), ("diameter", "diameter", "height"), strict=True
            )
            stage.take_places("turns")
            shares = (divide(stage.of(thing, span), stage.of(piece, own)) for span, own in sizes)
            return multiply(*(apply("floor", share) for share in shares))
        if piece.shape not in ("rectangle", "cuboid") or thing.shape not in _BOXES:
            raise Misread(total.at, "it depends on how they are packed")
        stage.assumptions.append("They are taken to fit with no gaps.")
    return apply("floor", count)


def _less_mortar(stage: Stage, count: Expr, said: list[Word]) -> Expr:
    if not said[0].is_share:
        raise Misread(said[0].at)
    share = stage.factor(said[0])
    leave_out(said)
    stage.take_places("volume")
    return multiply(count, subtract(1, share))


def _is_a_job(stage: Stage, total: Measure) -> bool:
    is_to_fill = any(
        word.is_("story:fill") and stage.words[word.at - 1].text in ("to", "will", "would")
        for word in stage.sentence(total.at)
    )
    verbs = ("story:need", "story:buy", "story:take", "story:cover")
    return total.has("cost") or is_to_fill or stage.sentence_has(total.at, *verbs)
