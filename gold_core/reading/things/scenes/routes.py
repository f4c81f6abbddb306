"""The shortest way over a solid's surface, and a straight line through a room."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.reading.things.events import clauses_of, has, leave_out, sizes_in
from gold_core.reading.things.runs import first_run, joined, reworded, runs, splice
from gold_core.reading.things.scenes.telling import (
    answer,
    asked_part,
    drop,
    only_solid,
    take_goal,
)
from gold_core.reading.things.stage import Entity, Misread, Stage

_OVER: tuple[str, ...] = (
    "'crawls",
    "'crawl",
    "'crawling",
    "'ant",
    "'spider",
    "'beetle",
    "'bug",
    "'insect",
)
_OVER += ("'surface", "'wound", "'wrapped", "'snail", "'caterpillar")
_JOURNEY = (
    *("@animal", "@spot", "@cord", "@edging", "letter", "prep", "cue:across", "measure:face"),
    *("qual:top", "qual:bottom", "qual:opposite", "qual:lateral", "qual:shortest", "qual:vertex"),
    *(
        "qual:same",
        "qual:other",
        "qual:outer",
        "'side",
        "det:its",
        "'diametrically",
        "'route",
        "'path",
        "'one",
    ),
    *(
        "'once",
        "'starting",
        "'returns",
        "'and returns",
        "'back",
        "'farthest",
        "'furthest",
        "'diagonally",
        *_OVER,
    ),
)


def surface_route(stage: Stage) -> bool:
    """Take a shortest path, which is straight once the surface is laid flat."""
    asked, words = asked_part(stage), stage.words
    is_length = has(asked, "measure:distance", "measure:length", "'route", "'path")
    if not is_length or not has(asked, "qual:shortest") or not has(words, *_OVER):
        return False
    if has(words, "story:fly", "'midpoint", "'middle", "prep:inside", "'twice"):
        return False
    is_round = bool(first_run(words, "prep:around", "'returns|'and_returns|'back"))
    is_opposite = has(words, "qual:opposite", "cue:across", "'farthest", "'furthest")
    is_rising = has(words, "qual:top", "prep:above")
    if is_round == is_opposite or first_run(words, "prep:along det measure:side !measure"):
        return False
    goal = take_goal(stage, asked)
    for clause in clauses_of(stage):
        sized = [word.at for word in sizes_in(clause) or clause if word.is_("amount")]
        is_own = any(words[at].text != "one" for at in sized)
        solid = next((w.at for w in clause if w.is_("shape", "shaped", "measure:base")), 0)
        sized = [at for at in sized if words[at].text != "one"]
        own = range(min(solid or sized[0], sized[0]) - 1, sized[-1] + 4) if is_own else range(0)
        is_far = [w for w in clause if w.at in own and w.at > own[-1] - 3 and w.is_("prep:from")]
        told = [w for w in clause if w.at not in own or is_far and w.at >= is_far[0].at]
        leave_out(first_run(told, "measure:base shape:circle|'rim|measure:side|'circumference?"))
        drop(told, *_JOURNEY)
    drop(asked, "measure:distance", "measure:length")

    def ending() -> None:
        solid = only_solid(stage, goal.at)
        if solid.shape == "cone" and is_round and not is_rising:
            half = divide(stage.named(solid, "sector angle"), 2)
            way = multiply(
                2, stage.named(solid, "slant height"), apply("sin", apply("min", half, 90))
            )
        else:
            flat = stage.enter("unfolded surface", "rectangle", goal.at)
            sides = _unfolded(stage, solid, is_round, is_rising)
            for name, side in zip(("length", "width"), sides, strict=True):
                stage.link(stage.named(flat, name), side, "The surface is laid flat")
            way = stage.named(flat, "diagonal")
        answer(stage, goal, way, "length", "shortest path")

    stage.endings.append(ending)
    return True


def _unfolded(stage: Stage, solid: Entity, is_round: bool, is_rising: bool) -> tuple[Expr, Expr]:
    """The sides of the rectangle whose diagonal the path is."""
    if solid.shape in ("cube", "cuboid") and not is_round:
        edges = [stage.of(solid, span) for span in ("length", "width", "height")]
        longest = apply("max", *edges) if solid.shape == "cuboid" else edges[0]
        return subtract(add(*edges), longest), longest
    if solid.shape not in ("cylinder", "cube", "cuboid") or not is_rising:
        raise Misread(solid.at, "it is not clear where the path runs")
    rim = stage.named(solid, "base perimeter")
    return rim if is_round else divide(rim, 2), stage.named(solid, "height")


def corner_to_corner(stage: Stage) -> bool:
    """What runs from a corner of a floor to the far corner of the ceiling is a diagonal."""
    low, high = "'floor|measure:base|qual:bottom", "'ceiling|qual:top|'lid"
    lead = "det noun|unknown be|story|filler|plain|unknown* prep:from det|'one"
    patterns = [
        pattern
        for one, other in ((low, high), (high, low))
        for pattern in (
            f"{lead} 'corner of det {one} cue:across of det {other} stop",
            f"{lead} {one} 'corner prep:to det qual:opposite {other} 'corner stop",
        )
    ]
    if not (told := first_run(stage.words, *patterns)):
        return False
    noun = told[1].text.replace(" ", "_")
    splice(stage, told[:-1])
    wordings = {f"measure:length of det '{noun}": "diagonal", f"'{noun}": "diagonal"}
    wordings |= {"measure:length? of? det? measure:diagonal of det 'floor": "base diagonal"}
    for pattern, wording in (wordings | {"'floor": "base"}).items():
        for run in list(runs(stage.words, pattern)):
            splice(stage, joined(run), reworded(run, wording))
    return True
