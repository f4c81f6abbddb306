"""Ladders, ramps and kite strings: each is the hypotenuse of a right triangle."""

from gold_core.algebra.expressions import Expr, add, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.gables import RIDGED
from gold_core.reading.things.scenes.sights import standing_on, two_sights
from gold_core.reading.things.scenes.speeds import distance_for_a_speed, distance_for_a_time
from gold_core.reading.things.scenes.uprights import (
    RISE,
    RUN,
    eye_level,
    is_airborne,
    role_of,
    use_scenery,
)
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

_FROM_ONE_TO_ANOTHER = "prep:from det:a noun|unknown+ amount extent:height prep:to det:a"
_PARTWAY = ("window", "door", "balcony", "clock")  # on a building, and not at its top


def slopes(stage: Stage) -> None:
    """Read the heights, distances and angles of a scene as those of sloping lines."""
    if not stage.spoken() or stage.shaped(3) and any(p.has("diagonal") for p in stage.places):
        return
    angles = _angles(stage)
    for lean in stage.find("cue:lean") if not stage.playing("slope") else ():
        for leaning in list(stage.mentioned(stage.sentence(lean.at)[0].at, lean.at))[-1:]:
            leaning.roles |= {"slope"} if not leaning.is_shape_stated else set()
    sloping = [entity for entity in stage.playing("slope") if not _has_a_shape(stage, entity)]
    is_sighted = any(m.has("elevation", "depression") or stage.spoken("shadow") for m in angles)
    is_broken, has_two_tops = stage.find("cue:break"), _are_two_uprights(stage)
    is_cast = stage.spoken("shadow") and stage.spoken("distance")
    is_scene = (
        is_sighted or is_cast or is_broken or has_two_tops or _is_sloping(stage, sloping, angles)
    )
    if not is_scene or any(_has_a_shape(stage, entity) for entity in stage.entities):
        return
    if stage.spoken("shadow") and (leans := stage.find("cue:lean")):
        raise Misread(leans[0].at, "what casts the shadow is not upright")
    measures = [m for m in stage.spoken() if not m.has("cost", "time", "speed")]
    measures += distance_for_a_speed(stage) + distance_for_a_time(stage)
    for entity in stage.entities:
        entity.forget_shape()
    use_scenery(stage)
    is_one_slope = len(sloping) == 1 and not is_sighted and any(m.is_asked for m in angles)
    if len(angles) == 2 and not stage.find("cue:slip") and not is_one_slope:
        two_sights(stage, angles, [m for m in measures if m not in angles])
    elif not angles and _is_across_a_street(stage, measures):
        _both_ways(stage, measures)
    elif stage.use("cue:break"):
        _broken(stage, measures)
    elif not angles and has_two_tops:
        _between_tops(stage, measures)
    elif sloping and (slips := stage.use("cue:slip")):
        _slipping(stage, sloping[0], measures, slips[0])
    elif len(sloping) == 1 or sloping and not is_sighted:
        _one_line(stage, sloping[0], measures)
    else:
        _one_line(stage, stage.enter("line of sight" if is_sighted else "slope", None), measures)


def _angles(stage: Stage) -> list[Measure]:
    """The angles, with the sun's `altitude` and whatever an angle of sight changes to."""
    for height in stage.spoken("height"):
        word, owner = stage.word_of(height), height.owner
        if word and word.unit == "°" or owner and owner.plays("sun"):
            height.bag = {"angle", "elevation"}
    angles = stage.spoken("angle", "elevation", "depression")
    sights = stage.spoken("elevation", "depression")
    for change in list(stage.changes) if sights else ():
        if change.operator == "=" and set(change.measures) <= set(sights):
            stage.changes.remove(change)
            angles += [] if change.measures else [stage.measure(sights[0].bag, change.at)]
            stage.state((change.measures or angles)[-1].key, change.by, change.at)
    return angles


def _is_sloping(stage: Stage, sloping: list[Entity], angles: list[Measure]) -> bool:
    """Whether something leans, or rises at an angle."""
    is_placed = stage.spoken("height", "distance", "angle")
    is_leaning = (
        sloping
        and is_placed
        and not stage.playing("sweeper")
        and not stage.find("cue:bend", "cue:melt", "cue:tether")
    )
    rises = stage.spoken("height", "depth", "vertical") or stage.find("cue:rise", "cue:fall")
    rises = rises or [word for word in stage.words if word.text in ("climbs", "takes off")]
    is_angled = len(angles) == 1 and not angles[0].has("sum") or stage.find("qual:horizontal")
    rises_or_stands = rises or stage.spoken("size")
    is_figure = stage.spoken("area", "volume", "perimeter", "side", "radius")
    is_from_the_top = stage.find("qual:top") and rises_or_stands and len(stage.spoken()) == 3
    is_from_the_top = is_from_the_top and stage.spoken("distance") and not is_figure
    is_overhead = (
        len(stage.spoken()) == 3 == len(stage.spoken("distance")) + len(stage.spoken("height"))
    )
    is_overhead &= bool(stage.find("prep:above")) and any(is_airborne(w.text) for w in stage.words)
    return bool(
        stage.is_sloping
        or is_overhead
        or is_from_the_top
        or stage.playing("ladder")
        or is_leaning
        or rises
        and is_angled
        and not is_figure
    )


def _has_a_shape(stage: Stage, entity: Entity) -> bool:
    """Whether a thing's shape is more than a kite's name, or the triangle that the scene makes."""
    is_formed = stage.words[entity.at - 1].is_("story:make") and not stage.spoken("area", "side")
    is_scene = entity.shape == "right triangle" and is_formed
    is_solid = entity.dimension == 3 and len(stage.measures_of(entity, is_asked=False)) > 2
    return is_solid or entity.is_shape_stated and entity.shape != "kite" and not is_scene


def _one_line(stage: Stage, line: Entity, measures: list[Measure]) -> None:
    eye = eye_level(stage, measures)
    measures = _without_offsets(stage, line, _without_the_wall(stage, line, measures))
    roles = [role_of(stage, measure) for measure in measures]
    twins = [n for n, measure in enumerate(measures) if measure.has("equal") and roles[n] == RUN]
    if len(twins) == 2:  # `its ends are the same distance from the corner`
        roles[twins[0]] = RISE
    for n, goal in enumerate(measures):  # `how far`, once both legs are known
        is_far = goal.is_asked and goal.bag == {"distance"} and roles[n] == RUN
        roles[n] = "length" if is_far and sorted(roles) == [RUN, RUN, RISE] else roles[n]
    is_eye_lost = stage.playing("eye") and not eye and len(stage.spoken("height")) > 1
    own = [role for m, role in zip(measures, roles, strict=True) if m.is_asked or stage.word_of(m)]
    if len(set(own)) < len(own) or len(set(roles)) < 2 <= len(roles) or is_eye_lost:
        raise Misread(measures[-1].at, "two of the measures seem to be the same one")
    _check_what_is_seen(stage, measures, roles)
    if has(stage.words, "'roof") and (widths := [m for m in measures if m.has("width")]):
        if has(stage.words, *RIDGED):
            raise Misread(widths[0].at, "the roof slopes both ways")
        stage.guess("the roof was taken to slope one way")
    for rise in stage.find("cue:rise"):  # `it rises to a dock`, `is raised to an angle`
        rise.is_used |= stage.words[rise.at + 1].is_("prep:to", "prep:at", "prep:from")
    line.shape, is_from_above = "sloping line", any(m.has("depression") for m in measures)
    for measure, role in zip(measures, roles, strict=True):
        part = stage.of(line, role)
        if eye and role == RISE:
            part = subtract(part, eye) if is_from_above else add(part, eye)
        if stage.spare and role == "length" and measure.is_asked:
            stage.spare[0].is_used, part = True, add(part, stage.spare[1])
        is_of_all = role == "length" and measure.has("total", "amount") and line.count
        measure.meaning = stage.copies(line, part) if is_of_all else part
    for goal in (m for m in measures if m.is_asked and line.count):
        if line.count and has(stage.sentence(goal.at), "det:each", "'one"):
            line.count.is_used = True


def _check_what_is_seen(stage: Stage, measures: list[Measure], roles: list[str]) -> None:
    """The angle to a window says nothing of the height of its tower."""
    seen = [m.owner for m in measures if m.has("elevation") and not m.has("top") and m.owner]
    for rise in (m for m, role in zip(measures, roles, strict=True) if role == RISE and m.owner):
        if (
            seen
            and seen[0].nouns[0] in _PARTWAY
            and rise.owner
            and rise.owner.nouns[0] not in _PARTWAY
        ):
            is_viewpoint = stage.words[seen[0].at - 1].is_("prep:from")
            if not is_viewpoint and rise.is_asked:
                raise Misread(seen[0].at, "it is not said to be at the top")


def _without_the_wall(stage: Stage, line: Entity, measures: list[Measure]) -> list[Measure]:
    """The measures but for the height of what a ladder or a wire meets below its top."""
    walls = [m for m in measures if m.has("size", "height") and stage.word_of(m) and m.owner]
    walls = [wall for wall in walls if wall.owner and wall.owner.plays("thing", "wall")]
    goals = [measure for measure in measures if measure.is_asked]
    if not line.plays("slope") or len(walls) != 1 or len(goals) != 1 or len(measures) != 4:
        return measures
    later = stage.after(goals[0].at)
    if first_run(later[:5], "prep:below|prep:from det 'roof|qual:top"):
        goals[0].meaning = subtract(stage.take(walls[0]), stage.of(line, RISE))
        return [measure for measure in measures if measure not in walls + goals]
    if not goals[0].has("height") or goals[0].owner is walls[0].owner:
        return measures
    stage.take(walls[0])
    stage.guess(f"the height of the {(walls[0].owner or line).nouns[0]} was taken not to matter")
    return [measure for measure in measures if measure not in walls]


def _without_offsets(stage: Stage, line: Entity, measures: list[Measure]) -> list[Measure]:
    """The measures but for two heights that the line's rise is the sum or the difference of."""
    heights = [
        m for m in measures if m.has("height", "size") and not (m.owner and m.owner.plays("slope"))
    ]
    drops = [
        m
        for m in measures
        if m.has("bare", "distance")
        and has(stage.words[m.at : m.at + 3], "prep:below")
        and has(stage.words[m.at : m.at + 5], "qual:top")
    ]
    is_sighted = any(measure.has("depression", "elevation") for measure in measures)
    is_stacked = len(heights) == 2 and not drops and is_sighted and all(map(stage.word_of, heights))
    if is_stacked and standing_on(stage) and has(stage.words, "qual:top"):
        rise = add(*map(stage.take, heights))
        stage.link(stage.of(line, RISE), rise, "The one stands on the other")
        return [measure for measure in measures if measure not in heights]
    if len(heights) == len(drops) == 1:
        drops[0].meaning = stage.of(stage.enter("part above", "line"), "length")
        heights[0].meaning = add(stage.of(line, RISE), drops[0].meaning)
        return [measure for measure in measures if measure not in (*heights, *drops)]
    return measures


def _broken(stage: Stage, measures: list[Measure]) -> None:
    """The top of a broken tree leans from its stump to the ground."""
    top = stage.enter("broken part", "sloping line")
    whole = add(stage.of(top, "vertical height"), stage.of(top, "length"))
    stage.use("cue:bend", "cue:fall", "qual:old")
    for part in stage.playing("whole"):
        part.nouns = ["broken part"]
    for measure in measures:
        earlier = stage.before(measure.at)
        is_of_break = not measure.is_asked and has(earlier, "cue:break")
        is_of_tree = (
            measure.has("height", "size") and measure.owner and measure.owner.roles <= {"thing"}
        )
        is_whole = measure.has("old", "total") or is_of_tree and not is_of_break
        is_stump = measure.is_asked and has(stage.sentence(measure.at), "'standing", "'stump")
        role = RISE if is_stump else None if is_whole else role_of(stage, measure)
        measure.meaning = stage.of(top, role) if role else whole


def _are_two_uprights(stage: Stage) -> bool:
    tops = has(stage.words, "'tops")
    tops |= len(stage.find("qual:top")) == 2 and not stage.playing("slope")
    given = [m.owner for m in stage.spoken("height") if stage.word_of(m) and m.owner]
    tops |= len(set(given)) == 2 and bool(first_run(stage.words, _FROM_ONE_TO_ANOTHER))
    return tops and len(stage.spoken("height", "size")) == 2


def _between_tops(stage: Stage, measures: list[Measure]) -> None:
    line = stage.enter("line between the tops", "sloping line")
    heights = [m for m in measures if m.has("height", "size")]
    sizes = [
        (word.size or 0, n) if (word := stage.word_of(m)) else None for n, m in enumerate(heights)
    ]
    if None in sizes:
        raise Misread(heights[0].at)
    low, high = (stage.take(heights[n]) for _, n in sorted(filter(None, sizes)))
    stage.link(stage.of(line, "vertical height"), subtract(high, low), "The difference in height")
    stage.use_pairs()
    for measure in (m for m in measures if m not in heights):
        is_aloft = any(
            w.text == "tops" and 0 < w.at - measure.at < 8 for w in stage.words
        ) or measure.has("length")
        is_aloft |= has(stage.sentence(measure.at), "qual:top", "story:fly") and measure.is_asked
        measure.meaning = stage.of(line, "length" if is_aloft else "distance")
    for word in stage.words:
        word.is_used |= word.text == "tops"


def _is_across_a_street(stage: Stage, measures: list[Measure]) -> bool:
    senses = sorted(min(m.bag & {"height", "width"}, default="length") for m in measures)
    is_turned = has(stage.words, "qual:other", "qual:opposite")
    return (
        senses == ["height", "height", "length", "width"]
        and is_turned
        and bool(stage.playing("ladder"))
    )


def _both_ways(stage: Stage, measures: list[Measure]) -> None:
    """A ladder is swung over on its foot, from one side of a street to the other."""
    lines = [stage.enter(f"{place} ladder", "sloping line") for place in ("first", "second")]
    stage.link(
        stage.of(lines[1], "length"), stage.of(lines[0], "length"), "Its length stays the same"
    )
    walls = iter(lines)
    for measure in measures:
        if measure.has("width"):
            measure.meaning = add(*(stage.of(line, RUN) for line in lines))
        else:
            is_height = measure.has("height")
            measure.meaning = (
                stage.of(next(walls), RISE) if is_height else stage.of(lines[0], "length")
            )
    stage.take_places("side")
    for word in stage.words:
        word.is_used |= has([word], "'turned", "'swung", "qual:other", "qual:opposite", "cue:spin")


def rivers(stage: Stage) -> None:
    """A river's width and a distance along its bank are the legs of a right triangle."""
    measures = stage.spoken()
    widths = [m for m in measures if m.has("width") and (not m.owner or m.owner.plays("stream"))]
    is_sighted = stage.spoken("elevation", "depression", "height")
    if not stage.playing("stream") or len(widths) != 1 or len(measures) != 3 or is_sighted:
        return
    if stage.shaped() or not stage.find("qual:opposite", "cue:east", "prep:across"):
        return
    triangle = stage.enter("triangle", "right triangle")
    names = [_part_of_a_crossing(stage, m) if m not in widths else "first leg" for m in measures]
    if len(set(names)) < 3:
        raise Misread(measures[-1].at)
    for measure, name in zip(measures, names, strict=True):
        measure.meaning = stage.named(triangle, name)
    stage.use("qual:opposite", "cue:east")
    stage.take_places("side")
    for word in stage.words:
        word.is_used |= word.text in ("far", "line")


def _part_of_a_crossing(stage: Stage, measure: Measure) -> str:
    sentence = stage.sentence(measure.at)
    later = [word for word in sentence if word.at > measure.at]
    if measure.has("angle"):
        if not has([w for w in sentence if w.at > measure.at - 9], "'bank", "'shore"):
            raise Misread(measure.at, "say what the angle is made with")
        return "first angle"
    if has(later[:2], "prep:along", "cue:east", "'upstream"):
        return "second leg"
    if not has(sentence, "'swim", "'swims", "'swam", "'row", "'rows", "'travel", "'travels"):
        raise Misread(measure.at)
    return "hypotenuse"


def _slipping(stage: Stage, ladder: Entity, measures: list[Measure], slip: Word) -> None:
    """A ladder that moves keeps its length."""
    before = [m for m in measures if m.at < slip.at and not m.is_asked]
    moves = [m for m in measures if m not in before]
    if len(moves) != 2 or moves[0].is_asked:
        raise Misread(slip.at)
    _one_line(stage, ladder, before)
    moved = stage.enter(f"moved {ladder.nouns[0]}", "sloping line", slip.at)
    stage.link(stage.of(moved, "length"), stage.of(ladder, "length"), "Its length stays the same")
    for measure in moves:
        words = [
            word
            for word in stage.sentence(measure.at)
            if (
                word.at >= measure.at
                if measure.is_asked
                else word.at < min(moves[1].at, measure.at + 5)
            )
        ]
        measure.meaning = _after_slipping(stage, measure, words, ladder, moved)
    stage.use("cue:farther")


def _after_slipping(
    stage: Stage, measure: Measure, words: list[Word], ladder: Entity, moved: Entity
) -> Expr:
    """Where an end of the ladder comes to, or how far it moves."""
    is_down = has(words, "prep:down")
    is_result = any(word.text in ("until", "now", "so that") for word in words)
    is_move = has(words, "cue:slip", "story:go") and not is_result
    role = RISE if is_down or measure.has("height") else RUN
    is_placed = has(words, "prep:from", "prep:up", "extent:height")
    is_inward = any(word.is_("prep:to") and word.text != "to" for word in words)
    if is_inward or not (is_down or role == RUN if is_move else is_placed):
        raise Misread(measure.at)
    old, new = stage.of(ladder, role), stage.of(moved, role)
    if not is_move:
        return new
    return subtract(old, new) if is_down else subtract(new, old)
