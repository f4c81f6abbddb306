"""Points alone: how many lines or triangles they fix, and how far apart two in space are."""

from gold_core.algebra.expressions import add, apply, divide, multiply, number, square, subtract
from gold_core.reading.things.events import has, only
from gold_core.reading.things.runs import first_run, joined, runs
from gold_core.reading.things.scenes.telling import asked_part, told
from gold_core.reading.things.stage import Asked, Stage

_COLLINEAR = "'collinear|'in_a_straight_line|'on_a_straight_line"
_NO_THREE = "cue:not 'three|'3 of? it|which|'point? be|'lie|'lying?"
_APART = (
    f"{_NO_THREE} {_COLLINEAR}",
    f"{_NO_THREE} prep det:a|det:the 'same? 'straight? 'line",
    "prep:on|prep:around det 'circumference? of? det? 'circle",
)
_IN_LINE = (_COLLINEAR, "prep:on det:a|det:the 'same? 'straight? 'line")
_JOINING = ["stop", "comma", "'point", "'determine", "'determined", "'joining", "'joined", "'lie"]
_JOINING += ["'different", "'distinct", "measure:number", "'pair", "'pairs", "'plane", "'page"]
_JOINING += ["'vertices", "'pass", "'marked", "'paper", "'connecting", "'endpoints", "'total"]
_TRIPLE = "'( sign? amount comma sign? amount comma sign? amount ')"
_LENGTHS = ("measure:distance", "extent:distance", "measure:length", "'magnitude", "'modulus")
_IN_SPACE = ["stop", "comma", "'point", "letter", "points", "'line", "'segment", "'joining"]
_IN_SPACE += ["'space", "'vector", "'coordinates", "'endpoints", "extent:length"]


def choices_of_points(stage: Stage) -> bool:
    """Any two points fix a segment, and any three that are not in line a triangle."""
    goal = asked_part(stage)
    things = "'line? 'straight? 'lines|'segment|'chord|'triangle"
    asked = first_run(goal, f"many|of 'different|'distinct|'straight? {things}")[1:]
    apart = first_run(stage.words, *_APART)
    count = first_run(stage.words, "amount plain|unknown? 'point")
    in_line = [] if apart else first_run(stage.words, *_IN_LINE)
    is_most = first_run(goal, "qual:longest measure:number")
    is_segment = has(asked, "'segment") and not has(stage.words, "'circle")
    if not asked or not count or not (apart or is_most or is_segment):
        return False
    pairs = [] if not apart else first_run(goal, "prep|'joining 'two|'three of det|it")
    said, is_triple = [*asked, *apart, *in_line, *is_most, *count, *pairs], has(asked, "'triangle")
    rest = [word for word in stage.words if word not in said]
    if not only(rest, *_JOINING) or in_line and not is_segment or (count[0].size or 0) < 3:
        return False
    if pairs and has(pairs, "'three") != is_triple or has(rest, "story:enclose", "prep:inside"):
        return False
    if any(word.text == "point" and not word.is_plural for word in rest):
        return False
    n = stage.named(stage.enter("points", "collection"), "number")
    stage.link(n, number(count[0].size or 0), "Given")
    ways = multiply(n, subtract(n, 1), *[subtract(n, 2)] * is_triple)
    label = f"number of {'threes' if is_triple else 'pairs'} of points"
    return told(stage, Asked(divide(ways, 6 if is_triple else 2), goal[0].at, None, "count", label))


def distance_in_space(stage: Stage) -> bool:
    """From a point with three coordinates to another, the origin, an axis or a plane of two."""
    found, goal = list(runs(stage.words, _TRIPLE)), asked_part(stage)
    points = [
        [(-1 if has(run[n], "sign:-") else 1) * (run[n + 1][0].size or 0) for n in (1, 4, 7)]
        for run in found
    ]
    axes = first_run(stage.words, "'x|'y|'z 'axis", "'xy|'yz|'xz|'zx 'plane", "'origin")
    rest = [w for w in stage.words if w not in axes and not any(w in joined(run) for run in found)]
    if len(points) == 1 and (axes or has(rest, "'vector")) and not has(rest, "'line", "'segment"):
        kept = axes[0].text.lower() if axes[1:] else ""
        points.append([c * (name in kept) for name, c in zip("xyz", points[0], strict=True)])
    elif axes or has(rest, "'vector"):
        return False
    names = {stage.words[run[0][0].at - back].text for run in found for back in (1, 2)}
    is_named = all(set(word.text) <= names for word in rest if word.is_("letter", "points"))
    is_asked = has(goal, *_LENGTHS, "points") and is_named
    if len(points) != 2 or not is_asked or not only(rest, *_IN_SPACE, *_LENGTHS):
        return False
    gaps = [number(abs(a - b)) for a, b in zip(*points, strict=True)]
    if not any(gap.value for gap in gaps) or any(w.size is None for w in stage.find("amount")):
        return False
    length = stage.named(stage.enter("segment", "line"), "length")
    reason = "Pythagoras' theorem, with the differences of the coordinates"
    stage.link(length, apply("sqrt", add(*map(square, gaps))), reason)
    return told(stage, Asked(length, goal[0].at))
