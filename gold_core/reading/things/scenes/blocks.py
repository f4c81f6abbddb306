"""A block of small cubes: how many have painted faces, and what is left when they are cut."""

from itertools import combinations

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, number, subtract
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import (
    answer,
    asked_part,
    drop,
    only_solid,
    take_goal,
)
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import converted

_SMALL = "qual:shortest|qual:equal|plain|'unit"
_EDGE = "comma? det:each? of|have det? measure:side measure:length? of? amount"
_PAINT = ("story:cover", "@coating", "'dipped", "'coloured", "'colored", "'unpainted")
_TOLD = ("cue:remove", "cue:divide", "cue:join", "measure:face", "'surface", "prep:over", "'outer")


def _small_cubes(stage: Stage) -> tuple[list[Word], Word | None, Word | None]:
    """The first words for the small cubes, with their edge and their count if these say them."""
    plurals = [word for word in stage.find("shape:cube") if word.is_plural]
    if not plurals:
        return [], None, None
    at = plurals[0].at
    before = first_run(stage.words[max(0, at - 5) : at + 1][::-1], f"'cube {_SMALL}|amount*")
    after = first_run(stage.words[at : at + 9], f"'cube {_EDGE}")
    run = [*before[::-1], *after[1:]]
    amounts = [word for word in run if word.is_("amount")]
    edge = next((word for word in amounts[::-1] if word.unit or word.at > at), None)
    return run, edge, next((word for word in amounts if word is not edge), None)


def painted_cubes(stage: Stage) -> bool:
    """Take a count of the small cubes that have so many painted faces."""
    asked = asked_part(stage)
    run, edge, count = _small_cubes(stage)
    if not run or not has(stage.words, *_PAINT) or not has(asked, "many:many", "measure:number"):
        return False
    said = first_run(asked[::-1], "measure:face|measure:side of|det|plain|story* amount")
    is_bare = has(asked, "cue:not", "'none", "'zero")
    if is_bare == bool(said) or has(asked, "'at most", "more"):
        return False
    faces = 0 if is_bare else int(said[-1].size or 0)
    wanted = range(faces, 4) if has(asked, "'at least") else [faces]
    size = taken(stage, edge) if edge else number(1) if has(run, "'unit") else None
    rows = round((count.size or 0) ** (1 / 3)) if count else 0
    unit, step = (edge.unit, edge.size or 1) if edge else (None, 1)
    if faces > 3 or count and rows**3 != count.size and size is None or not (size or count):
        return False
    goal = take_goal(stage, asked)
    leave_out([*run, *said, *first_run(stage.words, "'six measure:face|measure:side")])
    drop(asked, "shape:cube", "qual:shortest", "cue:not", "'none", "measure:number", "'unit")
    drop(stage.words, *_PAINT, *_TOLD)

    def ending() -> None:
        if size:
            block = only_solid(stage, goal.at)
            _check_thick(stage, block, 2 * step, unit)
        else:  # measured in small cubes
            for entity in stage.shaped():
                if entity.shape != "cube" or rows < 2:
                    raise Misread(entity.at, "it is not said how the cubes lie")
                for measure in stage.measures_of(entity):
                    stage.take(measure)
                stage.unshape(entity)
            block = stage.enter("block", "cube", goal.at)
            stage.state(stage.named(block, "side"), number(rows), goal.at)
        lines = [divide(edge, size) if size else edge for edge in _edges(stage, block)]
        inner = [subtract(line, 2) for line in lines]
        faced = multiply(2, add(*(multiply(*pair) for pair in combinations(inner, 2))))
        edged = multiply(4, add(*inner))
        counts = [
            multiply(*inner),
            faced,
            edged,
            subtract(multiply(*lines), add(multiply(*inner), faced, edged)),
        ]
        answer(stage, goal, add(*(counts[n] for n in wanted)), "count", "number")

    stage.endings.append(ending)
    return True


def _edges(stage: Stage, block: Entity) -> list[Expr]:
    if block.shape not in ("cube", "cuboid"):
        raise Misread(block.at)
    return [stage.of(block, span) for span in ("length", "width", "height")]


def _check_thick(stage: Stage, block: Entity, least: float, unit: str | None) -> None:
    """In a single layer, a cube has paint on opposite faces."""
    for word in filter(None, map(stage.word_of, stage.measures_of(block))):
        size = converted(word.size or 0, word.unit, unit) if word.unit and unit else word.size
        if size is not None and size < least:
            raise Misread(word.at, "the block is only one cube thick")


def offcuts(stage: Stage) -> bool:
    """Take what is left of a block when as many cubes as possible are cut from it."""
    asked = asked_part(stage)
    run, edge, count = _small_cubes(stage)
    most = first_run(stage.words, "prep:as many:many", "qual:longest measure:number of")
    is_left = has(asked, "cue:left", "qual:remaining", "'wasted")
    if (
        not edge
        or count
        or not most
        or not is_left
        or not has(asked, "measure:volume", "many:much")
    ):
        return False
    size, goal = taken(stage, edge), take_goal(stage, asked)
    leave_out([*run, *most])
    drop(asked, "cue:left", "qual:remaining", "'wasted", "measure:volume")
    drop(stage.words, "cue:remove", "@filling")

    def ending() -> None:
        block = only_solid(stage, goal.at)
        rows = [apply("floor", divide(span, size)) for span in _edges(stage, block)]
        rest = subtract(stage.of(block, "volume"), multiply(*rows, apply("^", size, 3)))
        answer(stage, goal, rest, "volume", "volume that is left")

    stage.endings.append(ending)
    return True
