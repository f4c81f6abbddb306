"""Two equal arms that meet at the top: a stepladder, a pair of compasses, a gable roof."""

from gold_core.reading.things.events import has, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import asked_part, conclude, only_tell, own_words
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word

_ARMS = "'legs|'arms|'rafter|'sides|'blades"
_FRAMES: tuple[str, ...] = (
    "'stepladder",
    "'compass",
    "'compasses",
    "'dividers",
    "'easel",
    "'gable",
    "'roof",
)
_FRAMES += ("'tent", "'trestle", "'scissors", "'truss")
_TELLING: tuple[str, ...] = (
    "measure:angle",
    "measure:height",
    "measure:length",
    "measure:width",
    "measure:side",
)
_TELLING += ("measure:leg", "measure:distance", "extent", "noun", "qual:horizontal", "qual:top")
_TELLING += ("qual:equal", "qual:vertex", "qual:included", "qual:slant", "cue:open", "cue:lean")
_TELLING += ("'two", "'opened", "'spans", "'span", "'symmetrical", "'symmetric")
RIDGED = ("'gable", "'peak", "'ridge", "'symmetrical", "'symmetric")
_KINDS = {"vertex angle": "angle", "base angle": "angle"}


def gable(stage: Stage) -> bool:
    """Take two parts of the isosceles triangle that the arms make, and the goal."""
    goal, sizes = asked_part(stage), [word for word in stage.words if word.unit and word.number]
    is_paired = first_run(stage.words, _ARMS, "det:each measure:side|'leg|'arm")
    if (
        not (goal and (is_paired or has(stage.words, *RIDGED)) and has(stage.words, *_FRAMES))
        or len(sizes) != 2
    ):
        return False
    if not only_tell(stage.words, *_TELLING) or has(stage.words, "@wall", "'overhang"):
        return False
    parts = [_part_given(stage, size) for size in sizes]
    asked = _part_asked(goal)
    if (
        len({*parts, asked} - {""}) != 3
        or has(goal, "@ground", "@floor")
        and has(stage.words, "'roof")
    ):
        return False
    frame = stage.enter("triangle", "isosceles triangle")
    for part, size in zip(parts, sizes, strict=True):
        stage.state(stage.named(frame, part), taken(stage, size), size.at)
    return conclude(stage, stage.named(frame, asked), _KINDS.get(asked, "length"))


def _angle(words: list[Word]) -> str:
    if has(words, "qual:horizontal", "@ground", "@floor", "'pitch", "cue:lean"):
        return "base angle"
    is_between = has(words, "prep:between", "qual:top", "qual:vertex", "'opened", "'peak", "'ridge")
    return "vertex angle" if is_between or has(words, "'each other") else ""


def _part_given(stage: Stage, size: Word) -> str:
    own, after = own_words(stage, size), stage.words[size.at + 1]
    if dimension_of(size) == "angle":
        return _angle(own)
    before = [word for word in own if word.at < size.at][-4:]
    if after.text == "apart" or after.is_("extent:width") or has(before, "'spans", "'span"):
        return "base"
    if after.is_("extent:height"):
        return "" if has(own, "'house", "'building", "'stepladder") else "height"
    return "equal side" if first_run(own, _ARMS, "det:each measure:side|'leg|'arm") else ""


def _part_asked(goal: list[Word]) -> str:
    if has(goal, "measure:angle"):
        return _angle(goal)
    if has(goal, "'apart", "extent:width", "measure:width") or first_run(
        goal, "measure:distance prep:between"
    ):
        return "base"
    if has(goal, "extent:height", "measure:height"):
        return "" if has(goal, "'house", "'building") else "height"
    is_one = first_run(goal, "det:each|det:a 'rafter|'leg|'arm|'side", f"det:the {_ARMS}")
    return "equal side" if is_one and has(goal, "extent:length", "measure:length") else ""
