"""Whether a survey's goal joins the far ends of two lengths that meet at a corner."""

from itertools import takewhile

from gold_core.algebra.expressions import Expr, add, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word

BASELINE = "prep:from|prep:to det 'shore|'coast|'shoreline|'baseline|'line|'road|'bank|'highway"
IN_ALL = ("qual:total", "'altogether", "'in total", "'in all")
_STRAIGHT = ("qual:direct", "'directly", "'straight", "'in a straight line")
_STARTS: tuple[str, ...] = (
    "'starting",
    "'start",
    "'started",
    "'began",
    "qual:old",
    "'home",
    "'port",
    "'harbor",
)
_STARTS += ("'harbour", "'airport", "'camp", "'base", "'departure", "'origin", "'dock", "'house")
_APART = ("prep:between", "'apart", "'each other", "'one another", "measure:across", "prep:across")
_SPANS = ("measure:length", "measure:width", "extent:length", "extent:width")
_NOUNS = ("noun", "unknown", "name", "letter")


def is_saving(goal: list[Word]) -> bool:
    """Whether a goal is how much shorter the direct way is."""
    return has(goal, "cue:save", "'shorter", "'less")


def across(stage: Stage, goal: list[Word], sides: list[Expr]) -> Expr | None:
    """The third side, what it saves, or the way out and straight back."""
    first, second, third = sides
    if is_saving(goal):
        is_said = has(stage.sentence(goal[0].at), *_STRAIGHT)
        return subtract(add(first, second), third) if is_said else None
    if has(goal, *IN_ALL) or has(stage.words, "cue:return"):
        is_back = has(stage.words, "prep:back", "'back to", "'returns", "cue:return")
        is_back = is_back and has(goal, *IN_ALL) and has(stage.words, *_STRAIGHT)
        return add(*sides) if is_back else None
    is_picked = has(goal, "cue:closer", "cue:farther", "cue:north", "cue:east", "more", "than")
    return third if not is_picked and _joins_them(stage, goal) else None


def _joins_them(stage: Stage, goal: list[Word]) -> bool:
    first = next(word.at for word in stage.words if word.unit and word.unit != "°")
    told = [word for word in stage.words if word not in goal]
    are_two = has(told, "'two") or bool(first_run(told, "qual:other !amount"))
    is_one = has(told, "story:go", "story:fly", "'then") and not are_two
    is_one |= has(told, "'then") and not has(told, "'one")
    left = first_run(
        stage.words[:first], "'leave|'leaves|'left|prep:from det? qual:same? noun|unknown|name"
    )
    start = next((word.at for word in goal if word.is_("prep:from")), len(stage.words))
    named = list(takewhile(lambda word: not word.is_("stop", "comma"), stage.words[start + 1 :]))
    if first_run(goal, BASELINE) and not _stems(left) & _stems(named):
        return False
    if is_one and named:
        return has(named, *_STARTS) or bool(_stems(named) & _stems(stage.words[:first]))
    if is_one and has(goal, *_STRAIGHT, "qual:shortest", "'return", "prep:back", "'back to"):
        return True
    if not is_one and (_stems(left[-1:]) & _stems(goal) or has(named, *_STARTS)):
        return False  # from the place that both set out from
    if has(goal, *_APART) or first_run(goal, "qual:third|qual:remaining measure:side"):
        return True
    if named:
        return has(named, "qual:other") or bool(_stems(named) & _stems(told))
    has_ends = has(told, "'end", "'ends", "'edge", "'edges", "'side", "letter")
    return has(goal, *_SPANS) and has_ends or has(goal, *_STRAIGHT)


def _stems(words: list[Word]) -> set[str]:
    return {word.text.lower().removesuffix("s") for word in words if word.is_(*_NOUNS)}
