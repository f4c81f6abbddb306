"""Earth or sand that is spread: round its well, over the rest of a field, or along a road."""

from gold_core.algebra.expressions import Expr, add, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import (
    answer,
    as_solid,
    asked_part,
    drop,
    measured,
    take_goal,
)
from gold_core.reading.things.stage import Misread, Stage

_WIDTH = ("prep:to? det:a? measure:width of? amount", "amount extent:width")
_THICKNESS = ("amount extent:thickness", "prep:to? det:a? measure:thickness of? amount")
_RISE: tuple[str, ...] = (
    "measure:height",
    "extent:height",
    "cue:rise",
    "measure:thickness",
    "change:+",
)
_RISE += ("extent:thickness", "measure:depth", "extent:depth")
_TOLD = ("@filling", "cue:remove", "'embankment", "'layer", "'road", "'level", "qual:remaining")


def spreading(stage: Stage) -> bool:
    """Take how a volume is laid out, and what is asked of the layer."""
    asked, words = asked_part(stage), stage.words
    verb = next((w for w in words if w.is_("story:spread") or w.text in ("pave", "paved")), None)
    if not asked or not verb:
        return False
    later = words[verb.at :]
    is_ring = has(words, "'embankment") or has(stage.sentence(verb.at), "prep:around")
    is_road = has(later, "'road", "'path") and not is_ring
    is_rest = has(later, "qual:remaining") and not is_ring
    is_road = is_road and not has(asked, *_RISE)
    is_flat = not is_ring and not is_road  # over a plane shape that has its own measures
    sizes = [first_run(later, *_WIDTH)] * (is_ring or is_road) + [
        first_run(later, *_THICKNESS)
    ] * is_road
    is_asked = (
        has(asked, "measure:length", "extent:length", "unit") if is_road else has(asked, *_RISE)
    )
    if not all(sizes) or not is_asked:
        return False
    spans = [taken(stage, next(w for w in run if w.is_("amount"))) for run in sizes]
    goal = take_goal(stage, asked)
    leave_out([word for run in sizes for word in run])
    drop(asked, *_RISE, "measure:length", "extent:length", "@land")
    drop(later, "shape:ring", "shaped:circle", "like", "prep:over", "'part")
    drop(words, *(mark for mark in _TOLD if mark != "'road" or is_road))

    def ending() -> None:
        things = sorted(measured(stage), key=lambda thing: -thing.dimension)
        if len(things) != 1 + is_flat or is_flat and things[1].dimension != 2:
            raise Misread(verb.at, "it is not clear what is spread")
        source = as_solid(stage, things[0])
        source.roles.clear()
        area: Expr = multiply(*spans) if spans else stage.of(things[1], "area")
        if is_rest:
            area = subtract(area, stage.of(source, "base area"))
        elif is_ring:
            ring, radius = stage.enter("embankment", "ring", verb.at), stage.of(source, "radius")
            stage.link(stage.named(ring, "inner radius"), radius, "It lies round the hole")
            stage.link(stage.named(ring, "outer radius"), add(radius, spans[0]), "Given")
            area = stage.named(ring, "area")
        value = divide(stage.of(source, "volume"), area)
        answer(stage, goal, value, "length", "length" if is_road else "height")

    stage.endings.append(ending)
    return True
