"""A pole that is not square to its ground: it stands on a slope, or it leans."""

from gold_core.algebra.expressions import Expr, apply, degrees
from gold_core.reading.things.events import has, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import (
    asked_part,
    conclude,
    only_tell,
    own_words,
)
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word

# The triangle of the pole's foot, its top and a point on the ground.
_POLE, _GROUND, _LINE = "base", "second side", "third side"
_AT_THE_POINT, _AT_THE_FOOT = "first angle", "third angle"
_HILLS = (
    "'hill",
    "'hillside",
    "'slope",
    "'incline",
    "'mountainside",
    "'mountain",
    "'road",
    "'embankment",
)
_DOWN = ("'downhill", "prep:down", "'downslope")
_UP = ("'uphill", "prep:up", "'upslope")
_TELLING = (
    *(f"measure:{name}" for name in ("angle", "height", "length", "shadow", "base", "side")),
    *(
        f"qual:{name}"
        for name in ("vertical", "horizontal", "top", "bottom", "elevation", "direct")
    ),
    *("measure:distance", "extent:height", "extent:length", "extent:distance", "noun", "cue:lean"),
    *(
        "cue:join",
        "stop",
        "comma",
        "measure:angle elevation",
        "qual:shortest",
        "'line",
        *_HILLS,
        *_DOWN,
        *_UP,
    ),
)


def hillside(stage: Stage) -> bool:
    """Take a story whose triangle has its angle at the foot from a slope or a lean."""
    goal, sizes = asked_part(stage), [word for word in stage.words if word.unit and word.number]
    tilts = {size: sign for size in sizes if (sign := _tilt(stage, size))}
    if not goal or len(sizes) != 3 or len(tilts) != 1 or not only_tell(stage.words, *_TELLING):
        return False
    ((tilt, sign),) = tilts.items()
    parts = {size: _part(stage, own_words(stage, size), size) for size in sizes if size is not tilt}
    asked = _part(stage, goal, None)
    if len({*parts.values(), asked} - {""}) != 3 or asked == _AT_THE_POINT:
        return False
    triangle = stage.enter("triangle", "triangle")
    foot = apply(sign, degrees(90), taken(stage, tilt))
    stage.state(stage.named(triangle, _AT_THE_FOOT), foot, tilt.at)
    for size, part in parts.items():
        value: Expr = taken(stage, size)
        if part == _AT_THE_POINT and not _is_leaning(stage, tilt):  # from the level to the slope
            value = apply("-" if sign == "+" else "+", value, taken(stage, tilt))
        stage.state(stage.named(triangle, part), value, size.at)
    return conclude(stage, stage.named(triangle, asked), "length")


def _is_leaning(stage: Stage, tilt: Word) -> bool:
    return not has(stage.words, *_HILLS) and has(stage.words[tilt.at :][:5], "qual:vertical")


def _tilt(stage: Stage, angle: Word) -> str:
    """`+` if an angle opens the right angle at the foot, `-` if it closes it; else nothing."""
    own = own_words(stage, angle)
    if dimension_of(angle) != "angle" or _is_sighted(own):
        return ""
    if _is_leaning(stage, angle):
        way = first_run(stage.sentence(angle.at), "prep:from|prep:to det @sun")
        return "" if not way else "-" if way[0].is_("prep:from") else "+"
    is_down, is_up = has(stage.words, *_DOWN), has(stage.words, *_UP)
    is_of_the_hill = has(own, *_HILLS) and not has(own, "@cord")
    is_of_the_hill &= not first_run(stage.words[angle.at :][:5], "prep:to|have det qual:vertical")
    return "" if not is_of_the_hill or is_down == is_up else "+" if is_down else "-"


def _is_sighted(words: list[Word]) -> bool:
    return has(words, "qual:elevation", "'elevation") and not first_run(
        words, f"of det {'|'.join(_HILLS)}"
    )


def _part(stage: Stage, words: list[Word], size: Word | None) -> str:
    """The side or the angle that an amount's words, or a goal's, are of."""
    if size and dimension_of(size) == "angle":
        return _AT_THE_POINT if _is_sighted(words) else ""
    if size:
        after, before = stage.words[size.at + 1 : size.at + 4], stage.words[size.at - 3 : size.at]
        if has(after, "measure:shadow", *_DOWN, *_UP) or has(before, "measure:shadow"):
            return _GROUND
        if has(after[:1], "prep:from"):
            return _GROUND if has(after, "measure:base", "'foot") else ""
        words = [*before, *after[:2]]
    if has(words, "measure:shadow"):
        return _GROUND
    if has(words, "@cord"):
        return _LINE
    is_upright = has(words, "@thing", "extent:height", "measure:height")
    is_true_height = (
        has(words, "prep:above")
        or has(stage.words, "'leans", "'leaning")
        and has(words, "measure:height", "'high")
    )
    return (
        _POLE
        if is_upright
        and not is_true_height
        and not has(words, "extent:distance", "measure:distance")
        else ""
    )
