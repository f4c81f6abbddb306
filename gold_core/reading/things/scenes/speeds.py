"""Speeds: the distance that one covers in a time, and that of a turning wheel."""

from dataclasses import replace
from itertools import cycle, islice

from gold_core.algebra.expressions import Expr, divide, multiply, number
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.sizes import dimension_of, in_unit, unit_dimension
from gold_core.reading.things.stage import Measure, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import SPELLINGS, converted


def journeys(stage: Stage) -> None:
    """A speed that is kept up for a stated time is a distance."""
    times = [m for m in stage.spoken("time") if stage.word_of(m)]
    if stage.shaped(3) or stage.asked("time", "speed"):
        return
    if covered := _covered(stage, [word for time in times if (word := stage.word_of(time))]):
        for way in covered:
            stage.state(stage.measure({"length", "bare"}, way.at).key, stage.amount(way), way.at)
        for time in times:
            stage.take(time)


def distances_covered(stage: Stage) -> list[Word]:
    """The lengths of a story in order, with those that its speeds and times make."""
    amounts = stage.find("amount")
    times = [word for word in amounts if dimension_of(word) == "time"]
    covered = _covered(stage, times)
    is_staggered = len(times) > 1 and not has([stage.words[times[0].at - 1]], "prep:for", "story")
    if not covered and (times or any(word.per for word in amounts)) or is_staggered:
        raise Misread(stage.first_amount, "it is not clear how far each one goes")
    lengths = [word for word in amounts if dimension_of(word) == "length" and not word.per]
    return sorted(lengths + covered, key=lambda word: word.at)


def _covered(stage: Stage, times: list[Word]) -> list[Word]:
    """Each speed over its own time, or over the one time; or the one speed over each time."""
    speeds = [w for w in stage.words if w.per and dimension_of(w) == "length" and _is_timed(w)]
    times = times or (_elapsed(stage) if speeds else [])
    count = max(len(speeds), len(times))
    if {len(speeds), len(times)} - {1, count} or not speeds or not times:
        return []
    ways = []
    for speed, time in islice(zip(cycle(speeds), cycle(times)), count):
        assert speed.per
        gone = (speed.size or 0) * _span(time, speed.per.unit) / speed.per.size
        at = time.at if len(speeds) < count else speed.at
        ways.append(replace(speed, number=number(gone), per=None, at=at))
        speed.is_used = True
    return ways


def _elapsed(stage: Stage) -> list[Word]:
    """The time between the two times of day that a story names."""
    clock = [w for w in stage.words if len(w.shares) == 2 or w.text.lower() == "at noon"]
    if len(clock) != 2:
        return []
    start, end = (w.shares[0] + w.shares[1] / 60 if w.shares else 12 for w in clock)
    stage.use("proportion")
    return [replace(clock[1], kind="amount", number=number((end - start) % 12), unit="h")]


def _is_timed(word: Word) -> bool:
    return word.per is not None and unit_dimension(word.per.unit) == "time"


def _span(time: Word | None, unit: str) -> float:
    if not (time and time.size and time.unit):
        raise Misread(time.at if time else 0)
    return converted(time.size, time.unit, unit) or 0


def period_of(stage: Stage, turns: Measure) -> Word | None:
    """The time that some turns are counted over, as in `per minute`, now accounted for."""
    for word in stage.sentence(turns.at):
        unit = SPELLINGS.get(word.text.split()[-1]) if word.is_("per") else None
        if unit and unit.dimension == "time":
            word.is_used = True
            return replace(word, number=number(1), unit=unit.sign)
    return None


def wheel_speeds(stage: Stage) -> None:
    """A rim or a runner goes one perimeter in each turn, so a rate of turning is a speed."""
    wheels = [entity for entity in stage.shaped(2) if entity.plays("wheel")]
    if len(wheels) == 2 and not stage.measures_of(wheels[1], is_asked=False):
        stage.merge(wheels[1], wheels[0])  # a tyre and its wheel
    turns, asked = stage.spoken("turns"), stage.asked("speed")
    speeds = [w for w in stage.words if dimension_of(w) == "length" and _is_timed(w)]
    speeds = [speed for speed in speeds if not speed.is_used]
    is_rate_asked = len(speeds) == len(turns) == 1 and turns[0].is_asked
    times = stage.asked("time")
    if len(times) == len(turns) == len(stage.shaped()) == 1 and not speeds:
        _time_to_roll(stage, times[0], turns[0])
        return
    if len(stage.shaped(2)) != 1 or stage.shaped(3) or not (len(asked) == 1 or is_rate_asked):
        return
    each = stage.of(stage.shaped(2)[0], "perimeter")
    period = period_of(stage, turns[0]) if turns else None
    if is_rate_asked:
        if not (period and (per := speeds[0].per)):
            raise Misread(turns[0].at)
        gone = (speeds[0].size or 0) * _span(period, per.unit) / per.size
        turns[0].meaning = divide(in_unit(number(gone), speeds[0].unit, stage.length), each)
        speeds[0].is_used, goal = True, stage.goal_of(turns[0])
        goal.kind, goal.label = "count", "number of turns"
    elif (
        turns or stage.take_places("turns") or has(stage.words, "prep:around", "'orbits", "'orbit")
    ):
        _speed(stage, asked[0], multiply(stage.take(turns[0]), each) if turns else each, period)
    else:
        return
    leave_out(stage.find("cue:spin", "cue:roll"))


def _time_to_roll(stage: Stage, time: Measure, turns: Measure) -> None:
    """How long a wheel that turns at some rate takes over a distance."""
    ways = [m for m in stage.spoken("length", "distance") if stage.word_of(m)]
    if len(ways) != 1 or not (period := period_of(stage, turns)):
        return
    goal, each = stage.goal_of(time), stage.of(stage.shaped()[0], "perimeter")
    spent = divide(stage.take(ways[0]), multiply(stage.take(turns), each))
    unit = goal.unit or stage.unit or period.unit
    time.meaning = in_unit(spent, period.unit, unit)
    goal.kind, goal.label, goal.unit = "rate", "time", unit
    leave_out(stage.find("cue:spin", "cue:roll"))


def _speed(stage: Stage, speed: Measure, distance: Expr, period: Word | None) -> None:
    times = stage.spoken("time")
    if len(times) + bool(period) != 1 or not stage.length:
        raise Misread(speed.at)
    for time in times:
        period = stage.word_of(time)
        stage.take(time)
    length, each = stage.speed_unit or (stage.length, period and period.unit or "")
    speed.meaning = divide(in_unit(distance, stage.length, length), number(_span(period, each)))
    goal = stage.goal_of(speed)
    goal.kind, goal.label, goal.unit = "rate", "speed", f"{length}/{each}"


def distance_for_a_speed(stage: Stage) -> list[Measure]:
    """If a speed is asked for and a time is given, the distance that a scene has to find."""
    asked = stage.asked("speed")
    if len(asked) != 1 or len(stage.spoken("time")) != 1:
        return []
    distance = stage.measure({"length", "bare"}, asked[0].at)
    distance.is_asked = True
    _speed(stage, asked[0], distance.key, None)
    return [distance]


def distance_for_a_time(stage: Stage) -> list[Measure]:
    """If a time is asked for and a speed is given, the distance that a scene has to find."""
    times = stage.spoken("time")
    speeds = [w for w in stage.words if dimension_of(w) == "length" and _is_timed(w)]
    if len(times) != 1 or not times[0].is_asked or len(speeds) != 1:
        return []
    (time,), (speed,), goal = times, speeds, stage.goal_of(times[0])
    assert speed.per and speed.size
    distance = stage.measure({"length", "bare"}, speed.at)
    spent = divide(
        in_unit(distance.key, stage.length, speed.unit), number(speed.size / speed.per.size)
    )
    unit = goal.unit or stage.unit or speed.per.unit
    time.meaning, distance.is_asked, speed.is_used = (
        in_unit(spent, speed.per.unit, unit),
        True,
        True,
    )
    goal.kind, goal.label, goal.unit = "rate", "time", unit
    return [distance]
