"""A fence that goes round only three sides, and the most that a fence can enclose."""

from gold_core.algebra.expressions import multiply
from gold_core.reading.things.events import clauses_of, has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_BACKS = ("@wall", "@stream", "'barn", "'house", "'building", "'shed", "'garage", "'canal", "'lake")
_MOST = "The area is greatest when"


def enclosures(stage: Stage) -> None:
    """A rectangle against a wall has one side along it and two that stand out from it."""
    plots = [e for e in stage.shaped(2) if e.shape == "rectangle" and not _is_a_back(e)]
    is_fenced = stage.playing("edging") or stage.find("story:enclose")
    most = [m for m in stage.measures if m.has("area") and m.has("longest")]
    is_best = bool(most or stage.find("cue:best")) and not stage.find("cue:remove")
    for plot in stage.shaped(2) if is_fenced and _is_walled(stage) else ():
        if plot.shape == "semicircle":
            plot.open_side = stage.named(plot, "diameter")
            stage.use("cue:against")
            leave_out(first_run(stage.words, "cue:not @edging be story:need"))
            stage.take_places("diameter", "side")
    if len(plots) != 1 or not is_fenced or stage.shaped(3):
        return
    (plot,), is_walled = plots, _is_walled(stage)
    _partition(stage, plot)
    is_ranked = any(p.has("side") and p.has("longest", "shortest") for p in stage.places)
    if is_ranked and has(stage.words, *_BACKS):
        _formed_by_a_wall(stage, plot)
    if is_walled and not is_ranked:
        _against_a_wall(stage, plot, is_best)
    if is_best and (plot.count or plot.is_plural):
        raise Misread(plot.at, "it is not said whether they share a fence")
    if is_best and not is_ranked:
        along, out = stage.named(plot, "length"), stage.named(plot, "width")
        reason = "it is twice as long as it is wide" if is_walled else "it is a square"
        stage.link(along, multiply(2, out) if is_walled else out, f"{_MOST} {reason}")
        stage.use("cue:best")
        stage.take_places("area")
        for area in most:
            area.bag.discard("longest")


def _is_a_back(entity: Entity) -> bool:
    return any(mark[1:] in (*entity.roles, entity.nouns[0]) for mark in _BACKS)


def _is_walled(stage: Stage) -> bool:
    is_three = any(m.has("side") and m.has("#3", "fourth") for m in stage.measures)
    is_cornered = has(stage.words, "'corner")
    is_backed = is_three or stage.find("cue:against") or stage.find("cue:not")
    return has(stage.words, *_BACKS) and bool(is_backed) and not is_cornered


def _partition(stage: Stage, plot: Entity) -> None:
    """A plot that a fence parallel to one side divides in two needs that side once more."""
    cue, cuts = next(iter(stage.find("qual:parallel")), None), stage.find("cue:divide")
    sides = [place for place in stage.places if cue and 0 < place.at - cue.at < 3]
    two = [
        word
        for cut in cuts
        for word in stage.words[cut.at : cut.at + 4]
        if word.size == 2 or word.text == "half"
    ]
    rank = (
        {"width": "shortest", "length": "longest"}.get(min(sides[0].bag), min(sides[0].bag))
        if sides
        else ""
    )
    if not cue or not two or rank not in ("longest", "shortest") or _is_walled(stage):
        return
    plot.inner_fence = stage.named(plot, f"{rank} side")
    stage.places.remove(sides[0])
    leave_out([cue, *cuts, *two])
    for entity in stage.entities:
        entity.count = None if entity.count in two else entity.count


def _formed_by_a_wall(stage: Stage, plot: Entity) -> None:
    """`The barn forms one of the long sides`, `one short side runs along a river`."""
    (side, *others) = (p for p in stage.places if p.has("side") and p.has("longest", "shortest"))
    clause = next(clause for clause in clauses_of(stage) if stage.words[side.at] in clause)
    if clause[0].is_("which"):
        clause = stage.words[clause[0].at - 2 : clause[-1].at]
    if others or side.is_plural or not has(clause, *_BACKS):
        return
    leave_out(first_run(stage.sentence(side.at), "story:need cue:not @edging"))
    plot.open_side = stage.of(plot, "longest side" if side.has("longest") else "shortest side")
    stage.take_places("side")
    stage.use("cue:not", "cue:against")
    _take_three_sides(stage)


def _take_three_sides(stage: Stage) -> None:
    for count in [m for m in stage.spoken("number") if size_of(stage, m) == 3]:
        stage.take(count)


def _against_a_wall(stage: Stage, plot: Entity, is_best: bool) -> None:
    for back in [e for e in stage.entities if _is_a_back(e)]:
        back.shape = None
        for measure in stage.measures_of(back):
            if not measure.has("side"):
                raise Misread(measure.at)
            measure.owner = plot
    sides = [m for m in stage.spoken("side", "length", "width") if m.owner in (plot, None)]
    for side in sides:
        if name := _side_named(stage, side):
            side.owner, side.name, side.is_plural = plot, name, False
            side.bag = {"side"}
    names = {side.name for side in sides}
    if not is_best and (not sides or "" in names and len(names) == 1):
        raise Misread(plot.at, "say which side is against the wall")
    for side in (side for side in sides if not side.name and not is_best):
        side.owner, side.name = plot, "width" if "length" in names else "length"
    plot.open_side = stage.named(plot, "length")
    stage.use("cue:against", "cue:not", "qual:parallel", "qual:vertical")
    stage.take_places("side")
    for word in stage.find("amount"):
        word.is_used |= word.size == 3 and stage.words[word.at + 1].is_("measure:side")


def _side_named(stage: Stage, side: Measure) -> str:
    """`length` for the side along the wall, and `width` for those at right angles to it."""
    words = stage.words[side.at : side.end + 2]
    if has(words, "qual:parallel", "prep:along", "qual:opposite", "cue:against"):
        return "length"
    is_pair = side.has("#2") or side.has("each") and side.has("other")
    return "width" if is_pair or has(words, "qual:vertical") else ""
