"""Two lines of sight: from two places to one top, or from one place to two."""

from typing import NamedTuple

from gold_core.algebra.expressions import Expr, add, divide, multiply, number, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.uprights import (
    LINE,
    RISE,
    RUN,
    eye_level,
    is_airborne,
    role_of,
)
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_IN_LINE = {"behind", "same", "in line with", "in a straight line", "offshore", "out to sea"}


class Sight(NamedTuple):
    """A line of sight: its angle, and how far it rises and runs."""

    angle: Measure
    rise: Expr
    run: Expr
    line: Entity


def two_sights(stage: Stage, angles: list[Measure], others: list[Measure]) -> None:
    """Say each height and distance in terms of two sloping lines."""
    sizes = {angle: word.size or 0 for angle in angles if (word := stage.word_of(angle))}
    if len(sizes) < 2 or any(role_of(stage, angle) != "angle elevation" for angle in angles):
        raise Misread(angles[0].at)
    is_mixed = all(any(a.has(way) for a in angles) for way in ("elevation", "depression"))
    ordered = sorted(angles, key=lambda a: a.has("depression") if is_mixed else -sizes[a])
    names = ("upper", "lower") if is_mixed else ("steeper", "flatter")
    first, second = (_sight(stage, *pair) for pair in zip(ordered, names, strict=True))
    eye = eye_level(stage, others)
    stage.use_pairs()
    if is_mixed and has(stage.words, "'reflection") and len(others) == 2 and not eye:
        _over_a_lake(stage, others, first, second)
        return
    if not is_mixed and len(others) == 2 and not eye and _is_rising(stage, others, first, second):
        return
    heights = _up_and_down(stage, first, second) if is_mixed else _heights(stage, first, second)
    if not heights:
        _from_two_places(stage, others, first, second, eye)
        return
    stage.link(first.run, second.run, "Both lines of sight span the same distance")
    stage.use("qual:opposite")
    for measure in others:
        is_run = measure.has("distance", "width") and not measure.has("direct", "vertical")
        is_run = is_run and not stage.words[measure.end + 2].plays("ground")
        if not is_run and (eye or role_of(stage, measure) != RISE):
            raise Misread(measure.at)
        measure.meaning = first.run if is_run else heights.get(measure.owner, heights.get(None))


def _is_rising(stage: Stage, measures: list[Measure], steep: Sight, flat: Sight) -> bool:
    """Give a meaning to how far a balloon goes straight up while it is watched from one place."""
    run, gain = measures
    later = stage.after(gain.at)
    is_upward = stage.find("qual:vertical") or has(stage.words, "'straight")
    if not (is_upward and has(later, "cue:rise", "cue:fall") and run.has("distance")):
        return False
    stage.link(steep.run, flat.run, "Both lines of sight span the same distance")
    run.meaning, gain.meaning = steep.run, subtract(steep.rise, flat.rise)
    stage.use("cue:rise", "cue:fall")
    return True


def _over_a_lake(stage: Stage, heights: list[Measure], up: Sight, down: Sight) -> None:
    """A reflection lies as far below the water as the cloud is above it."""
    given, asked = heights
    if not (given.has("height") and asked.has("height") and asked.is_asked):
        raise Misread(asked.at)
    stage.link(up.run, down.run, "Both lines of sight span the same distance")
    given.meaning = divide(subtract(down.rise, up.rise), 2)
    asked.meaning = divide(add(down.rise, up.rise), 2)


def _sight(stage: Stage, angle: Measure, name: str) -> Sight:
    line = stage.enter(f"{name} line of sight", "sloping line")
    angle.meaning = stage.of(line, "angle elevation")
    return Sight(angle, stage.of(line, RISE), stage.of(line, RUN), line)


Heights = dict[Entity | None, Expr]  # of each thing, and under None of any other


def _up_and_down(stage: Stage, up: Sight, down: Sight) -> Heights:
    """The top and the foot of one thing, seen from a height."""
    if has(stage.words, "'reflection"):
        raise Misread(down.angle.at)
    if not (seen := _seen(stage, up.angle)):
        raise Misread(up.angle.at)
    return {seen: add(up.rise, down.rise), None: down.rise}


def _heights(stage: Stage, steep: Sight, flat: Sight) -> Heights:
    """The heights of two things whose lines of sight span one distance, if there are such."""
    targets = [_seen(stage, sight.angle) for sight in (steep, flat)]
    if steep.angle.has("depression") or flat.angle.has("depression"):
        is_both_ends = _names_both_ends(stage, steep.angle, flat.angle)
        is_one = is_both_ends and targets[0] and targets[0] is targets[1]
        return {targets[0]: subtract(steep.rise, flat.rise), None: steep.rise} if is_one else {}
    if _are_crossed(stage, targets):
        return {targets[0]: steep.rise, targets[1]: flat.rise}
    is_moved = stage.find("cue:closer", "cue:farther", "story:go", "prep:between")
    if is_moved or any(word.text in ("apart", "behind") for word in stage.words):
        return {}
    upper = standing_on(stage) or _seen_at_both_ends(stage, steep.angle, flat.angle)
    return {upper: subtract(steep.rise, flat.rise), None: flat.rise} if upper else {}


def _seen(stage: Stage, angle: Measure) -> Entity | None:
    """The thing that an angle is taken to."""
    later = stage.mentioned(max(angle.at, 1), stage.sentence(angle.at)[-1].at)
    is_named = any(
        e is angle.owner for e in stage.mentioned(angle.at, stage.sentence(angle.at)[-1].at)
    )
    if angle.has("top", "bottom") and angle.owner and is_named and not angle.owner.plays("spot"):
        return angle.owner
    tops = [
        word for word in stage.sentence(angle.at) if word.is_("qual:top") and word.at < angle.at
    ]
    earlier = [
        entity
        for top in tops
        if stage.words[top.at - 2].is_("story:see")
        for entity in stage.mentioned(top.at, top.at + 3)
    ]
    return next((entity for entity in (*earlier, *later) if entity.roles <= {"thing"}), None)


def _names_both_ends(stage: Stage, *angles: Measure) -> bool:
    """Whether the angles are to the top and to the foot of something."""
    start = min(angle.at for angle in angles)
    end = stage.sentence(max(angle.at for angle in angles))[-1].at
    ends = {
        "top" if word.is_("qual:top") else "foot"
        for word in stage.words[start:end]
        if word.is_("qual:top", "qual:bottom", "measure:base") or word.text == "foot"
        if not stage.words[word.at - 2].is_("prep:from")
    }
    return len(ends) == 2


def _seen_at_both_ends(stage: Stage, *angles: Measure) -> Entity | None:
    """The thing whose foot and top are both looked up to, as a steeple's are."""
    start, end = min(a.at for a in angles), stage.sentence(max(a.at for a in angles))[-1].at
    named = [entity for entity in stage.mentioned(start, end) if entity.roles <= {"thing"}]
    return named[0] if len(named) == 1 and _names_both_ends(stage, *angles) else None


def _are_crossed(stage: Stage, targets: list[Entity | None]) -> bool:
    """Whether each top is seen from the foot of the other thing."""
    feet = [
        next(stage.mentioned(word.at + 4, word.at + 5), None)
        for word in stage.find("prep:from")
        if stage.words[word.at + 2].text in ("foot", "base", "bottom")
    ]
    return None not in targets and targets[0] is not targets[1] and set(feet) == set(targets)


def standing_on(stage: Stage) -> Entity | None:
    """The thing that stands on another, as a flagstaff does on a tower."""
    tops = [word for word in stage.find("qual:top") if stage.words[word.at - 2].is_("prep:at")]
    for word in stage.find("cue:join", "prep:on") + tops:
        sentence = stage.sentence(word.at)
        below = next(stage.mentioned(word.at, word.at + 6), None)
        above = [e for e in stage.mentioned(sentence[0].at, word.at) if not e.shape][-1:]
        if below and below.roles <= {"thing"} and above and not above[0].plays("spot", "person"):
            word.is_used = True
            return above[0]
    return None


def _from_two_places(
    stage: Stage, measures: list[Measure], steep: Sight, flat: Sight, eye: Expr | None
) -> None:
    stage.link(steep.rise, flat.rise, "Both lines of sight reach the same height")
    if not measures and _is_timed(stage, steep, flat):
        return
    heights = [measure for measure in measures if measure.has("height", "size")]
    if len(heights) == 1 and _is_a_growing_shadow(stage, measures, steep, flat):
        heights[0].meaning = add(steep.rise, eye) if eye else steep.rise
        return
    for measure in [m for m in measures if m.is_asked and m not in heights and measures[1:]]:
        if sight := _sight_meant(stage, measure, steep, flat):
            measure.meaning = sight.run
            if _is_to_the_air(stage, measure):
                stage.guess("the distance was taken along the line of sight")
                measure.meaning = stage.of(sight.line, LINE)
            measures = [other for other in measures if other is not measure]
    if len(heights) > 1 or len(measures) != len(heights) + 1:
        if len(heights) != 1 or len(measures) != 1:
            raise Misread((measures or [steep.angle])[-1].at)
        heights[0].meaning = add(steep.rise, eye) if eye else steep.rise
        return
    (apart,) = (measure for measure in measures if measure not in heights)
    if _is_from_the_foot(stage, apart):
        raise Misread(apart.at, "say which of the two places is meant")
    is_across = _are_on_opposite_sides(stage, apart)
    apart.meaning = add(steep.run, flat.run) if is_across else subtract(flat.run, steep.run)
    for height in heights:
        height.meaning = add(steep.rise, eye) if eye else steep.rise
    stage.take_places("side")


def _is_to_the_air(stage: Stage, distance: Measure) -> bool:
    later = stage.after(distance.at)
    is_level = distance.has("horizontal") or has(later, "qual:horizontal", "prep:below", "@ground")
    return not is_level and any(is_airborne(word.text) for word in later)


def _sight_meant(stage: Stage, distance: Measure, steep: Sight, flat: Sight) -> Sight | None:
    """The line of sight whose run is asked for: from the nearer place, or from the first."""
    later = stage.after(distance.at)
    first, second = sorted((steep, flat), key=lambda sight: (sight.angle.at, sight.angle.rank or 0))
    if (
        distance.has("width")
        and stage.find("cue:farther", "prep:from")
        and has(stage.words, "'bank")
    ):
        stage.use("qual:opposite")
        return steep if not has(stage.words, "'banks") else None
    picks = {"cue:closer": steep, "cue:farther": flat, "qual:second": second}
    picks |= {"qual:first": first, "qual:old": first}
    said = [(word, sight) for word in later for sense, sight in picks.items() if word.is_(sense)]
    if len(said) != 1 or not has(later, "prep:from") or not distance.has("distance"):
        return None
    said[0][0].is_used = True
    for entity in stage.entities:
        entity.tags -= {"second"}
    return said[0][1]


def _is_timed(stage: Stage, steep: Sight, flat: Sight) -> bool:
    """At a steady speed, the times between the places and on to the foot are as the distances."""
    times = stage.spoken("time")
    word = stage.word_of(times[0]) if times else None
    if len(times) != 2 or not times[1].is_asked or not word or not word.number:
        return False
    later = stage.after(times[1].at)
    is_onward = has(later, "story:reach") and not has(stage.sentence(times[1].at), "qual:total")
    goal = stage.goal_of(times[1])
    if not is_onward or {goal.unit, stage.unit} - {None, word.unit}:
        raise Misread(times[1].at)
    stage.take(times[0])
    stage.link(steep.rise, number(1), "Any height gives the same ratio")
    times[1].meaning = multiply(word.number, divide(steep.run, subtract(flat.run, steep.run)))
    goal.kind, goal.label, goal.unit = "rate", "time", word.unit
    stage.use("cue:closer")
    stage.take_places("speed")
    return True


def _is_a_growing_shadow(stage: Stage, measures: list[Measure], steep: Sight, flat: Sight) -> bool:
    """Give a meaning to how much longer a shadow gets."""
    if len(measures) != 2 or not (shadows := [m for m in measures if m.has("shadow")]):
        return False
    if not stage.use("more:+ length", "more:- length", "than"):
        return False
    shadows[0].meaning = subtract(flat.run, steep.run)
    return True


def _is_from_the_foot(stage: Stage, distance: Measure) -> bool:
    """Whether a distance is asked for from the thing seen, and not between the two places."""
    later = stage.after(distance.at)
    is_moved = has(later, "story:go")
    if not distance.is_asked:
        is_moved = has(stage.words[max(0, distance.at - 3) : distance.at], "story:go")
        return not is_moved and bool(
            first_run(later[:4], "prep:from det measure:base|'foot|'bottom")
        )
    return not is_moved and has(later, "prep:from")


def _are_on_opposite_sides(stage: Stage, apart: Measure) -> bool:
    spelt = [word.text for word in stage.words]
    is_between = any(
        stage.words[word.at + 1].is_("it")
        and word.at > apart.end
        and not stage.words[word.at - 1].is_("measure")
        for word in stage.find("prep:between")
    )
    is_between |= has(stage.words, "'ahead", "'in front of") and has(stage.words, "'behind")
    if (
        stage.use("qual:opposite") + stage.take_places("opposite")
        or "either" in spelt
        or is_between
    ):
        return True
    is_moved = stage.use("cue:closer", "cue:farther") + stage.find("story:go", "measure:speed")
    is_moved += [word for word in stage.words if word.text in ("later", "flight")]
    if len(ways := stage.find("cue:east", "cue:north")) == 1:  # `two boats due east of him`
        is_moved += stage.use(f"cue:{ways[0].value}")
    if is_moved or stage.take_places("same") or not _IN_LINE.isdisjoint(spelt):
        return False
    if not any(is_airborne(entity.nouns[0]) for entity in stage.entities):
        raise Misread(apart.at, "say whether they are on the same side")
    stage.guess("what is seen was taken to lie between the two places")
    return True
