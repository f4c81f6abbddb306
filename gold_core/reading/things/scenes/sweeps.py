"""Clock hands, wipers and arms, each the radius of the sector that it sweeps."""

from gold_core.algebra.expressions import (
    Expr,
    apply,
    degrees,
    divide,
    multiply,
    number,
    subtract,
)
from gold_core.reading.things.events import leave_out
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.tethers import longer_tether, says_total, tether
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.text.units import converted

_RANGES = ("prep:up prep:to amount prep:from|'away", "'within amount of", "'range of amount")


def sweeps(stage: Stage) -> None:
    """A hand, a wiper or a tether is the radius of what it sweeps."""
    hands = stage.playing("hand", "sweeper")
    is_tied = stage.playing("animal") and stage.playing("cord")
    tethers = stage.use("cue:tether", "story:put", "cue:join", "cue:open") if is_tied else []
    is_all_round = any(
        word.text.endswith(("directions", "direction")) for word in stage.find("filler")
    )
    is_all_round |= (
        not stage.shaped() and bool(first_run(stage.words, *_RANGES)) and len(stage.spoken()) == 2
    )
    is_circle = any(e.shape == "circle" and not e.plays("clock") for e in stage.entities)
    if (
        stage.playing("clock")
        and len(times := stage.find("proportion")) == 1
        and stage.spoken("angle")
    ):
        _clock_angle(stage, times[0].shares, times[0].at)
    elif tethers or (hands or is_all_round) and not is_circle:
        swept = stage.derive("grazed region" if tethers else "swept sector", "sector", 0)
        for named in [e for e in stage.shaped() if e.shape == "sector" and e is not swept]:
            if stage.words[named.at - 1].is_("cue:sweep", "prep:out"):  # `sweeps out a sector`
                stage.merge(named, swept)
                swept.is_shape_stated = False
        stage.use("cue:sweep", "cue:spin")
        for vague in [m for m in stage.asked("size") if stage.take_places("area")]:
            vague.bag = {"area"}
        if len({hand.nouns[0] for hand in hands if hand.plays("hand")}) > 1:
            hands = _hand_asked(stage, hands)
        arm = hands[0] if hands else next(iter(stage.playing("cord")), None)
        for measure in stage.spoken(
            "length", "size", "distance", "radius", "angle", "area", "arc", "time"
        ):
            is_field = bool(
                measure.owner and measure.owner.is_shape_stated and not measure.is_asked
            )
            if measure.has("time") and arm and arm.plays("hand"):
                _as_angle(stage, measure, swept, arm)
            elif not is_field:
                sense = next(
                    (s for s in ("angle", "area") if measure.has(s)),
                    "arc"
                    if measure.is_asked and measure.has("distance", "amount") or measure.has("arc")
                    else "radius",
                )
                measure.owner, measure.bag = swept, {sense}
        clock = [w for w in stage.find("proportion") if len(w.shares) == 2]
        if len(clock) == 2 and arm and arm.plays("hand"):
            start, end = (60 * word.shares[0] + word.shares[1] for word in clock)
            _turned(stage, swept, arm, (end - start) % 720)
            stage.use("proportion", "prep:between")
        _outer_blade(stage, swept)
        pair = next((hand for hand in hands if hand.count), None)
        for total in [m for m in stage.asked("area") if pair and says_total(stage, m)]:
            total.meaning = stage.copies(pair or swept, stage.of(swept, "area"))
        for turn in stage.take_places("turns") if not tethers else ():
            _part_of_a_turn(stage, swept, turn)
        if is_all_round and not tethers:
            stage.link(stage.of(swept, "angle"), degrees(360), "It goes all the way round")
        for goal in stage.measures_of(swept, is_asked=True) if swept.laps else ():
            if goal.has("area"):
                raise Misread(goal.at, "it sweeps the same region more than once")
            goal.meaning = multiply(swept.laps or number(1), stage.of(swept, min(goal.bag)))
        if tethers:
            tether(stage, swept, tethers[0].at)
            longer_tether(stage, swept)


def _as_angle(stage: Stage, time: Measure, swept: Entity, hand: Entity) -> None:
    if not (word := stage.word_of(time)) or not word.unit or word.size is None:
        raise Misread(time.at)
    stage.take(time)
    _turned(stage, swept, hand, converted(word.size, word.unit, "min") or 0)


def _turned(stage: Stage, swept: Entity, hand: Entity, minutes: float) -> None:
    turn = 720 if hand.plays("hour") else 1 if hand.plays("second") else 60
    share = multiply(divide(number(minutes), turn), degrees(360))
    if minutes > turn:
        swept.laps, share = divide(number(minutes), turn), degrees(360)
    stage.link(stage.of(swept, "angle"), share, f"The hand turns 360° in {turn} minutes")


def _outer_blade(stage: Stage, swept: Entity) -> None:
    """A blade on the outer part of an arm sweeps the sector less a smaller one."""
    radii = sorted(stage.spoken("radius"), key=lambda radius: size_of(stage, radius))
    if len(radii) != 2 or not all(map(stage.word_of, radii)) or not stage.use("qual:outer"):
        return
    missed = stage.enter("inner sector", "sector")
    missed.roles.add("source")
    radii[0].meaning = subtract(stage.of(swept, "radius"), stage.of(missed, "radius"))
    stage.link(stage.of(missed, "angle"), stage.of(swept, "angle"), "They turn together")
    for area in stage.spoken("area"):
        area.meaning = subtract(stage.of(swept, "area"), stage.of(missed, "area"))


def _part_of_a_turn(stage: Stage, swept: Entity, turn: Measure) -> None:
    shares = [word for word in stage.words[max(0, turn.at - 2) : turn.at] if word.is_share]
    if turn.is_plural or any(word.unit for word in shares):
        raise Misread(turn.at)
    share = next((word.number or number(float(word.value)) for word in shares), number(1))
    stage.link(stage.of(swept, "angle"), multiply(share, degrees(360)), "A full turn is 360°")
    leave_out([*shares, *(word for word in stage.words if word.text.startswith("pivot"))])


def _clock_angle(stage: Stage, time: tuple[float, ...], at: int) -> None:
    hour, minute = number(time[0] % 12), number(time[1])
    places: list[Expr] = []
    for name, position in (
        ("hour hand", apply("+", multiply(degrees(30), hour), multiply(degrees(0.5), minute))),
        ("minute hand", multiply(degrees(6), minute)),
    ):
        hand = stage.enter(f"{name} turn", "angle")
        if not time[1] and name == "minute hand" or not time[0] % 12 and not time[1]:
            places.append(degrees(0))
            stage.entities.remove(hand)
            continue
        stage.link(stage.of(hand, "size"), position, "Measured from twelve o'clock")
        places.append(stage.of(hand, "size"))
    gap = 30 * (time[0] % 12) - 5.5 * time[1]
    between = subtract(*places) if gap > 0 else subtract(*places[::-1])
    for measure in stage.spoken("angle"):
        is_far_side = (abs(gap) > 180) != measure.has("reflex", "longest")
        measure.meaning = subtract(degrees(360), between) if is_far_side else between
    stage.words[at].is_used = True


def _hand_asked(stage: Stage, hands: list[Entity]) -> list[Entity]:
    """Of a clock's hands, the one that the goal names. The length of another is not needed."""
    asked = [hand for hand in hands if any(is_in_goal(stage, at) for at in hand.mentions)]
    if len(asked) != 1:
        raise Misread(hands[-1].at, "it is not clear which hand is meant")
    for other in [hand for hand in hands if hand not in asked]:
        for length in stage.measures_of(other, is_asked=False):
            stage.take(length)
    return asked
