"""A map, a plan or a model, beside the real thing."""

from functools import partial

from gold_core.algebra.expressions import Expr, apply, constant, divide, number, variable
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.owners import NOT_GEOMETRIC
from gold_core.reading.things.scenes.similar import scale_up
from gold_core.reading.things.sizes import dimension_of, size_of
from gold_core.reading.things.stage import Measure, Misread, Stage
from gold_core.text.units import METRES, length_unit


def maps(stage: Stage) -> None:
    """Lengths on a map or a model are a fixed share of the real ones."""
    if _asked_scale(stage):
        return
    drawings = stage.playing("map")
    factor = (
        _map_scale(stage)
        if drawings
        or stage.find("measure:scale")
        and not stage.changes
        and not stage.find("sort:similar")
        else None
    )
    if factor is None:
        return
    measures = [m for m in stage.spoken() if not m.has(*NOT_GEOMETRIC)]
    sides = {m: _is_real(stage, m) for m in measures}
    if len(set(sides.values())) == 1:
        sides = _told_by_units(stage, measures)
    asked = next((sides[m] for m in measures if m.is_asked), None)
    given = next((side for m, side in sides.items() if not m.is_asked and side is not None), None)
    if asked is None and given is None:
        raise Misread(measures[0].at if measures else 0, "say which is on the map")
    asked = not given if asked is None else asked
    shape = next((e.shape for e in stage.shaped()), None)
    for entity in stage.entities:
        entity.forget_shape()
        entity.tags -= {"other"}
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True
    drawn, real = stage.enter(_noun(stage), shape), stage.enter("real thing", shape)
    edgings = [m for m in measures if shape and m.is_asked and m.has("length", "amount")]
    edgings = [m for m in edgings if has(stage.sentence(m.at), "@edging")]
    for measure, side in sides.items():
        is_real = side if side is not None else asked if measure.is_asked else not asked
        measure.owner = real if is_real else drawn
        if measure.has("diagonal"):
            measure.bag = {"diagonal"}
        elif measure in edgings:
            measure.bag = {"perimeter"}
        elif measure.has("distance", "size") or measure.bag <= {"length", "amount", "bare", "real"}:
            measure.bag = {"length"}
    if not shape:
        lengths = [m for m in measures if m.has("length", "width", "height")]
        if len(lengths) == 2 and len(measures) == 2:
            lengths[0].bag = set(lengths[1].bag)
    stage.use("qual:real", "cue:represent")
    stage.take_places("scale", "distance", "length")
    scale_up(stage, drawn, real, factor)
    stage.result = real


def _told_by_units(stage: Stage, measures: list[Measure]) -> dict[Measure, bool | None]:
    """Where one clause holds both, what is given in large units is real."""
    units = {length_unit(w.unit or "") for m in measures if (w := stage.word_of(m))}
    are_large = {METRES.get(unit or "", 0) > METRES["in"] for unit in units}
    if len(are_large) != 1 or None in units:
        raise Misread(measures[0].at, "say which is on the map")
    return {measure: (True in are_large) != measure.is_asked for measure in measures}


def _asked_scale(stage: Stage) -> bool:
    """A scale that is asked for is the real length over the drawn one."""
    scales, given = stage.spoken("scale"), [m for m in stage.spoken() if stage.word_of(m)]
    is_lettered = bool(stage.use("cue:one to n"))
    if len(stage.goals) != 1 or not is_lettered or len(given) != 2:
        return False
    kinds = {dimension_of(stage.word_of(measure)) for measure in given}
    if kinds not in ({"length"}, {"area"}):
        return False
    for entity in stage.entities:
        entity.forget_shape()
    drawn, real = stage.enter(_noun(stage), "figure"), stage.enter("real thing", "figure")
    for measure, thing in zip(
        sorted(given, key=partial(size_of, stage)), (drawn, real), strict=True
    ):
        measure.meaning = stage.of(thing, min(kinds))
    goal, ratio = stage.goals[0], divide(stage.of(real, min(kinds)), stage.of(drawn, min(kinds)))
    ratio = apply("sqrt", ratio) if kinds == {"area"} else ratio
    if goal.value != variable("n") and stage.measures_in(goal.value) != scales:
        raise Misread(goal.at)
    for scale in scales:
        scale.meaning = ratio
    goal.value, goal.kind, goal.label = ratio, "share", "n"
    stage.use("qual:real", "cue:represent")
    stage.take_places("scale")
    leave_out(word for word in stage.words if word.text == "line")
    stage.use_pairs()
    return True


def _noun(stage: Stage) -> str:
    return next((drawing.nouns[0] for drawing in stage.playing("map")), "drawing")


def _map_scale(stage: Stage) -> Expr | None:
    """`1 : 25 000`, `1 cm represents 5 km`, `a scale of 1 inch to 4 feet`."""
    for scale in stage.spoken("scale"):
        if (fact := stage.fact_of(scale)) and fact.equation.right[0] == "/":
            ratio = stage.take(scale)
            return number(1 / (constant(ratio) or 1))
    for word in stage.find("proportion"):
        if not word.is_used and len(word.shares) == 2 and min(word.shares) > 0:
            word.is_used = True
            return divide(number(max(word.shares)), number(min(word.shares)))
    amounts = [w for w in stage.find("amount") if dimension_of(w) == "length"]
    for small, large in zip(amounts, amounts[1:], strict=False):
        between = stage.words[small.at + 1 : large.at]
        is_scale = (
            has(between, "cue:represent")
            or len(between) == 1
            and (between[0].is_("be", "prep:to", "prep:for") or between[0].text == ":")
        )
        if is_scale and small.sentence == large.sentence:
            for measure in stage.spoken():
                if stage.word_of(measure) in (small, large):
                    stage.take(measure)
            stage.scale_units = {"real thing": large.unit, _noun(stage): small.unit}
            return divide(stage.amount(large), stage.amount(small))
    return None


def _is_real(stage: Stage, measure: Measure) -> bool | None:
    """Whether the words round a measure put it on the ground, on the map, or neither."""
    sentence = stage.sentence(measure.at)
    asks = next((w.at for w in sentence if w.is_("ask", "how")), None)
    clause = [w for w in sentence if asks is None or (w.at >= asks) == (measure.at >= asks)]
    if measure.has("real") or any(w.is_("qual:real") or w.value == "ground" for w in clause):
        return True
    return False if any(w.is_("noun") and "map" in w.value for w in clause) else None
