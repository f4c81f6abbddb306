"""Two distances that meet at a corner, and the distance between their far ends."""

from gold_core.algebra.expressions import add, degrees, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.sizes import dimension_of, size_of
from gold_core.reading.things.stage import Measure, Stage
from gold_core.reading.things.word import Word


def forks(stage: Stage) -> None:
    """Two legs of a journey, or two lines from one place, are sides of a triangle."""
    asked = [measure for measure in stage.spoken() if measure.is_asked]
    given = [measure for measure in stage.spoken() if not measure.is_asked]
    legs = [measure for measure in given if dimension_of(stage.word_of(measure)) == "length"]
    angles = [measure for measure in given if measure.has("angle")]
    is_open = not any(entity.is_shape_stated for entity in stage.entities) and not stage.shaped()
    if not is_open or len(asked) != 1 or len(legs) != 2:
        return
    saved = _saving(stage, asked[0])
    is_round_trip = has(stage.words, "prep:back", "'back to", "'returns", "cue:return") and has(
        stage.sentence(asked[0].at), "qual:total", "'altogether", "'in total", "'in all"
    )
    is_round_trip &= has(
        stage.words, "'straight", "'directly", "qual:direct", "'in a straight line"
    )
    if not (saved or is_round_trip) and not _is_direct(stage, asked[0]):
        return
    headings = sorted(word.value for word in stage.find("cue:north", "cue:east"))
    is_square = headings == ["east", "north"] or _turns_square(stage)
    if not angles and (is_square or {_heading(stage, leg) for leg in legs} == {"north", "east"}):
        triangle = stage.enter("triangle", "right triangle")
        sides = ("first leg", "second leg", "hypotenuse")
        stage.use("cue:north", "cue:east", "cue:spin")
    elif len(angles) == 1 and (corner := _corner(stage, angles[0])):
        triangle = stage.enter("triangle", "triangle")
        sides = ("second side", "third side", "base")
        inside = stage.named(triangle, "first angle")
        angles[0].meaning = subtract(degrees(180), inside) if corner == "turn" else inside
    else:
        return
    for measure, side in zip([*legs, *asked], sides, strict=True):
        measure.meaning = stage.named(triangle, side)
    if is_round_trip:
        asked[0].meaning = stage.named(triangle, "perimeter")
    if saved:
        first, second, third = (stage.named(triangle, side) for side in sides)
        asked[0].meaning = subtract(add(first, second), third)
    for word in (*saved, *(w for w in stage.words if w.text in ("lines", "route", "path"))):
        word.is_used = True
    stage.use("qual:direct", "qual:first", "qual:second", "qual:other", "qual:same", "qual:old")
    for entity in stage.entities:
        entity.tags -= {"other", "second"}
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True


def _turns_square(stage: Stage) -> bool:
    """Whether the legs are said to be at right angles."""
    cues = stage.use("cue:square")
    return len(cues) == 1 and not stage.find("cue:north", "cue:east")


def _saving(stage: Stage, goal: Measure) -> list[Word]:
    """The words that ask how much shorter the direct way is."""
    sentence = stage.sentence(goal.at)
    words = [word for word in sentence if has([word], "cue:save", "'shorter", "'less", "than")]
    is_direct = has(
        sentence, "qual:direct", "'directly", "'straight", "'in a straight line", "cue:across"
    )
    return words if is_direct and goal.has("saving", "amount", "distance") else []


def _is_direct(stage: Stage, goal: Measure) -> bool:
    """Whether a goal is from one end to the other, and not the whole way travelled."""
    later = [word for word in stage.sentence(goal.at) if word.at >= goal.at]
    is_span = any(word.is_("prep:from", "prep:between") or word.text == "apart" for word in later)
    is_span |= goal.has("direct", "shortest", "across")
    is_travelled = goal.has("total") or stage.find("cue:save", "cue:farther", "more")
    if goal.has("length", "width") and has(stage.words, "'end", "'ends") and stage.spoken("angle"):
        return not is_travelled  # of a lake, whose two ends are sighted
    return goal.has("distance", "across") and is_span and not is_travelled


def _heading(stage: Stage, leg: Measure) -> str:
    """`north` for a leg that runs north or south, and `east` for one that runs east or west."""
    nearby = [stage.words[leg.at + step] for step in (1, 3, -1, -2)]
    return next((word.value for word in nearby if word.is_("cue:north", "cue:east")), "")


def _corner(stage: Stage, angle: Measure) -> str:
    """`between` for the angle between the legs, and `turn` for a change of direction."""
    before = stage.words[angle.at - 1]
    if angle.has("bare") and before.text.lower().startswith("turn"):
        before.is_used = True
        return "turn"
    is_between = angle.has("included") or stage.words[angle.end].is_("prep:between")
    sentence = stage.sentence(angle.at)
    is_parting = bool(stage.use("cue:parting")) or any(
        word.text.startswith(("diverg", "each other")) for word in sentence
    )
    is_between |= has(sentence, "prep:between") and has(sentence, "'lines", "'them", "'paths")
    is_made = has(stage.words[max(0, angle.at - 2) : angle.at], "'make", "'form", "'meet")
    is_between |= is_made and not stage.words[angle.end + 2].is_("have")
    return "between" if is_between or is_parting else ""


def triangulation(stage: Stage) -> None:
    """Two places a known distance apart, and the angle at each between the other and a third."""
    angles = [m for m in stage.spoken("angle") if not m.is_asked]
    lengths = [m for m in stage.spoken() if not m.has("angle")]
    is_level = not any(m.has("elevation", "depression", "height") for m in stage.measures)
    is_to_the_line = has(stage.words, "'joining", "'baseline", "'connecting", "prep:between")
    if len(angles) not in (2, 3) or len(lengths) != 2 or stage.shaped() or not is_level:
        return
    base, goal = lengths
    if not (is_to_the_line and base.has("distance") and goal.has("distance") and goal.is_asked):
        return
    if stage.find("cue:north", "cue:east") or any(m.at > goal.at for m in angles[:2]):
        return
    sizes, later = (
        [size_of(stage, m) for m in angles],
        [w for w in stage.sentence(goal.at) if w.at > goal.at],
    )
    picks = {"qual:first": 0, "qual:second": 1, "cue:closer": int(sizes[1] > sizes[0])}
    picks["cue:farther"] = 1 - picks["cue:closer"]
    meant = [place for sense, place in picks.items() if has(later, sense)]
    meant += [sizes.index(size) for size in sizes[2:] if size in sizes[:2]]
    if len(meant) != 1:
        return
    triangle = stage.enter("triangle", "triangle")
    for again in angles[2:]:
        stage.take(again)
    base.meaning = stage.named(triangle, "base")
    for angle, name in zip(angles, ("second angle", "third angle"), strict=False):
        angle.meaning = stage.named(triangle, name)
    goal.meaning = stage.named(triangle, ("third side", "second side")[meant[0]])
    leave_out(
        w for w in stage.words if has([w], *picks, "'line", "'joining", "'connecting", "'two")
    )
    for entity in stage.entities:
        entity.tags -= {"second"}
