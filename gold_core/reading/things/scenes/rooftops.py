"""A line of sight from the top of one upright thing to the top of another."""

from gold_core.algebra.expressions import apply, subtract
from gold_core.reading.things.events import has, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import asked_part, conclude, only_tell, own_words
from gold_core.reading.things.sizes import dimension_of, metres
from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word

_TOP = "det qual:top|'roof of det? amount? extent|qual|plain* noun|unknown?"
_TELLING: tuple[str, ...] = (
    "measure:angle",
    "measure:height",
    "measure:distance",
    "extent:height",
    "noun",
    "'two",
)
_TELLING += ("extent:distance", "qual:top", "qual:elevation", "qual:depression", "qual:vertical")
_TELLING += ("qual:longest", "qual:shortest", "qual:other", "qual:first", "qual:second", "'one")
_TELLING += ("qual:horizontal",)


def rooftops(stage: Stage) -> bool:
    """Take three of the two heights, the distance between them and the angle."""
    goal, sizes = asked_part(stage), [word for word in stage.words if word.unit and word.number]
    viewpoint = first_run(stage.words, f"prep:from {_TOP}")
    is_seen = first_run(
        stage.words, f"qual:elevation|qual:depression|amount prep:to|of {_TOP}", f"prep:to {_TOP}"
    )
    ways = {word.value for word in stage.find("qual:elevation", "qual:depression")}
    if (
        not (goal and viewpoint and is_seen)
        or len(ways) != 1
        or not only_tell(stage.words, *_TELLING)
    ):
        return False
    heights = [size for size in sizes if _is_a_height(stage, size)]
    angles = [size for size in sizes if dimension_of(size) == "angle"]
    runs = [size for size in sizes if size not in heights + angles and _is_a_run(stage, size)]
    wanted = (
        "angle"
        if has(goal[:6], "measure:angle")
        else "height"
        if has(goal, "measure:height", "extent:height")
        else "distance"
    )
    counts = {"height": len(heights) - 1, "angle": len(angles), "distance": len(runs)}
    if len(sizes) != 3 or counts != dict.fromkeys(counts, 1) | {wanted: 0} or has(goal, "'foot"):
        return False
    line = stage.enter("line of sight", "sloping line")
    parts = {
        "angle": "angle of elevation",
        "distance": "horizontal distance",
        "height": "vertical height",
    }
    for size, kind in [
        *((size, "angle") for size in angles),
        *((size, "distance") for size in runs),
    ]:
        stage.state(stage.named(line, parts[kind]), taken(stage, size), size.at)
    rise = stage.named(line, parts["height"])
    if wanted != "height":
        low, high = (taken(stage, size) for size in sorted(heights, key=metres))
        stage.state(rise, subtract(high, low), heights[0].at)
        is_aloft = wanted == "distance" and has(goal, "qual:top")
        return not is_aloft and conclude(
            stage, stage.named(line, parts[wanted]), wanted.replace("distance", "length")
        )
    if not (sign := _sign(goal, viewpoint, heights[0], ways == {"elevation"})):
        return False
    return conclude(stage, apply(sign, taken(stage, heights[0]), rise), "length", "height")


def _is_a_height(stage: Stage, size: Word) -> bool:
    after, before = stage.words[size.at + 1], stage.words[size.at - 2 : size.at]
    return after.is_("extent:height") or after.plays("thing") or has(before, "measure:height")


def _is_a_run(stage: Stage, size: Word) -> bool:
    own = own_words(stage, size)
    is_said = stage.words[size.at + 1].is_("extent:distance") or has(own, "measure:distance")
    return is_said and not first_run(own, "measure:distance prep:between det 'tops")


def _sign(goal: list[Word], viewpoint: list[Word], height: Word, is_upward: bool) -> str:
    """`+` if the thing that is asked about is the taller one, `-` if the shorter; else nothing."""
    if has(goal, "qual:longest", "qual:shortest"):
        return "+" if has(goal, "qual:longest") else "-"
    nouns = {word.text for word in goal if word.is_("noun", "unknown")}
    is_of_the_viewpoint = viewpoint[-1].text in nouns
    is_given = 0 <= height.at - viewpoint[0].at <= len(viewpoint)
    if (
        has(goal, "qual")
        and not is_given
        or is_of_the_viewpoint
        and is_given
        and not has(goal, "qual")
    ):
        return ""
    return "+" if is_upward == (is_given or not is_of_the_viewpoint) else "-"
