"""A vessel that is turned over or stood on end, and liquid that spills from one."""

from gold_core.algebra.expressions import Expr, add, divide, multiply, subtract
from gold_core.reading.things.events import (
    ASKING,
    clauses_of,
    has,
    leave_out,
    only,
    said_of,
    sizes_in,
    taken,
)
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_INVERTED = ("'inverted", "'inverting", "'upside", "'upside down")
_STOOD = ("'upright", "'vertically", "'end", "measure:face")
_HANDLING = (
    *(*_INVERTED, *_STOOD, "noun", "unknown", "qual", "cue:spin", "cue:pour", "shape", "shaped"),
    *("measure:turns", "measure:base", "'left", "'right", "'capped", "'closed"),
)
_LEVEL = ("measure:height", "measure:depth", "extent:height", "extent:depth")
_EMPTY = ("cue:empty", "@air", "cue:not", "'space", "qual:remaining", "'unfilled")
_SPILLS = tuple(f"'{verb}{end}" for verb in ("overflow", "spill") for end in ("", "s", "ed", "ing"))


def inverted_bottle(stage: Stage) -> None:
    """The liquid of an upright bottle and the gap of an inverted one both fill its wide part."""
    if not has(stage.words, *_INVERTED) or not has(stage.words, "'bottle"):
        return
    clauses = clauses_of(stage)
    told = [c for c in clauses if has(c, "@liquid", *_EMPTY) and has(c, *_LEVEL) and sizes_in(c)]
    allowed = (*_HANDLING, *_LEVEL, *_EMPTY, "amount")
    if len(told) != 2 or not all(len(sizes_in(c)) == 1 and only(c, *allowed) for c in told):
        return
    at, is_gap = told[1][0].at, has(told[1], *_EMPTY)
    turn = next(word.at for word in stage.words if has([word], *_INVERTED))
    if has(told[0], *_EMPTY) or turn < sizes_in(told[0])[0].at:
        raise Misread(at, "it is not clear which level is which")
    level, other = (taken(stage, sizes_in(clause)[0]) for clause in told)
    handling = [c for c in clauses if not has(c, *ASKING) and only(c, *_HANDLING)]
    leave_out(word for clause in told + handling for word in clause)

    def ending() -> None:
        bottle = _vessel(stage, at)
        heights = stage.given("height")
        if len(heights) + is_gap < 1 or len(heights) > 1:
            raise Misread(at, "the bottle's height is not given")
        whole = [stage.take(height) for height in heights]
        gap = other if is_gap else subtract(whole[0], other)
        is_round = stage.spoken("radius", "diameter", "perimeter")
        bottle.shape = "cylinder" if is_round else "prism"
        reason = "Its liquid and its empty part together make a prism"
        stage.link(stage.named(bottle, "height"), add(level, gap), reason)
        for measure in stage.spoken():
            if measure.owner and measure.owner.plays("liquid"):
                measure.meaning = multiply(stage.named(bottle, "base area"), level)
            else:
                measure.owner = bottle
        _drain(stage)

    stage.endings.append(ending)


def _vessel(stage: Stage, at: int) -> Entity:
    vessels = stage.playing("vessel") or stage.shaped(3)
    if len(vessels) != 1:
        raise Misread(at, "it is not clear which vessel is meant")
    return vessels[0]


def _drain(stage: Stage) -> None:
    """The liquid has been accounted for, so that no later scene is to read it."""
    for liquid in stage.playing("liquid"):
        liquid.roles.clear()
        liquid.shape = None
    stage.use("cue:full")


def _depths(stage: Stage) -> list[Measure]:
    """The heights that are said or asked of a liquid."""
    return [
        m
        for m in stage.spoken("depth", "height")
        if m.is_asked or m.has("depth") or m.owner and m.owner.plays("liquid")
    ]


def tipped_tank(stage: Stage) -> None:
    """A closed cuboid that is stood on another face keeps its liquid."""
    verbs = ("'stood", "'stands", "'turned", "'placed", "'tipped", "'erected", "'rotated")
    found = [c for c in clauses_of(stage) if has(c, *verbs) and has(c, *_STOOD)]
    if len(found) != 1 or not has(stage.words, "@liquid") or has(stage.words, *_INVERTED):
        return
    (clause,), at = found, found[0][0].at
    is_ranked = has(clause, "qual:shortest", "qual:longest") or not has(clause, "measure:face")
    if not only(clause, *_HANDLING) or has(clause, *ASKING, "prep:into") or not is_ranked:
        return
    if clause[0].is_("and", "filler:so"):  # it is sealed and then stood on end
        before = [other for other in clauses_of(stage) if other[0].at < at][-1:]
        clause = [word for other in before if only(other, *_HANDLING) for word in other] + clause
    if not has(clause, "@vessel", "it") or has(stage.words, "cue:sink", "cue:rise"):
        return
    face = "largest face area" if has(clause, "qual:longest") else "smallest face area"
    leave_out(clause)

    def ending() -> None:
        tank, depths = _vessel(stage, at), _depths(stage)
        if tank.shape != "cuboid" or [m.at > at for m in depths] != [False, True]:
            raise Misread(at)
        volume = multiply(stage.named(tank, "base area"), stage.take(depths[0]))
        depths[1].meaning = divide(volume, stage.named(tank, face))
        if depths[1].is_asked:
            stage.goal_of(depths[1]).label = "depth"
        _drain(stage)

    stage.endings.append(ending)


def overflow(stage: Stage) -> None:
    """What a sunken solid displaces, less the room above the liquid, spills over."""
    found = [clause for clause in clauses_of(stage) if has(clause, *_SPILLS)]
    allowed = (*_SPILLS, "@liquid", "@vessel", "amount", "measure:volume", "measure:amount")
    is_sunk = has(stage.words, "cue:sink", "story:put") and not has(stage.words, "cue:pour")
    if len(found) != 1 or not is_sunk or not only(found[0], *allowed):
        return
    at, say = found[0][0].at, said_of(stage, found[0], "volume", "volume that spills")

    def ending() -> None:
        vessel = _vessel(stage, at)
        bodies = [e for e in stage.shaped(3) if e is not vessel] or [
            m.owner for m in stage.asked("volume") if m.owner
        ]
        if len(bodies) != 1 or bodies[0] is vessel:
            raise Misread(at)
        (body,) = bodies
        body.shape = body.shape or "lump"
        displaced = stage.copies(body, stage.of(body, "volume"))
        _check_covered(stage, body, vessel)
        say(_less_room(stage, displaced, vessel, at), "What finds no room spills over")
        leave_out(stage.find("cue:sink"))
        _drain(stage)

    stage.endings.append(ending)


def _less_room(stage: Stage, displaced: Expr, vessel: Entity, at: int) -> Expr:
    depths = [m for m in _depths(stage) if not m.is_asked and m.owner is not vessel]
    if len(depths) == 1:
        gap = subtract(stage.of(vessel, "height"), stage.take(depths[0]))
        return subtract(displaced, multiply(stage.of(vessel, "base area"), gap))
    if depths or not has(stage.words, "cue:full", "story:fill") or has(stage.words, "factor"):
        raise Misread(at, "it is not said how full it is")
    if all(map(stage.word_of, stage.measures_of(vessel))):  # its size doesn't matter
        for measure in stage.measures_of(vessel):
            stage.take(measure)
        stage.unshape(vessel)
    return displaced


def _check_covered(stage: Stage, body: Entity, vessel: Entity) -> None:
    """A solid that is not said to be sunk must be no taller than the vessel."""

    def tallest(measures: list[Measure]) -> list[tuple[float, str | None]]:
        words = filter(None, map(stage.word_of, measures))
        return sorted((word.size or 0, word.unit) for word in words)[-1:]

    own = tallest(stage.measures_of(body, is_asked=False))
    room = tallest([m for m in stage.measures_of(vessel) if m.has("height")])
    is_lower = not own or bool(room) and own[0][1] == room[0][1] and own <= room
    if not is_lower and not stage.find("cue:sink"):
        raise Misread(body.at, "it is not said to be covered")
