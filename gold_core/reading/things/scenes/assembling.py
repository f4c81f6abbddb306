"""Equal solids that make up a whole, and the faces that they hide from one another."""

from collections.abc import Callable
from dataclasses import dataclass

from gold_core.algebra.expressions import Expr, multiply, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.scenes.cutting import ONE_ROW
from gold_core.reading.things.stage import Entity, Misread, Stage

NAMED_FACE = {"longest": "largest face area", "shortest": "smallest face area"}


@dataclass
class Gain:
    """The clause on how much the surface area changes. `rank` is `longest` for the most."""

    say: Callable[[Expr, str], None]
    is_loss: bool
    rank: str


def assemble(stage: Stage, at: int, gain: Gain | None, is_cut: bool) -> None:
    """Tie some equal pieces to the whole that they make up."""
    solids = stage.shaped(3)
    parts, wholes = [e for e in solids if e.count], [e for e in solids if not e.count]
    if len(parts) != 1 or not (count := parts[0].count) or gain and gain.is_loss == is_cut:
        raise Misread(at, "it is not clear which pieces are meant")
    part, many = parts[0], int(count.size or 0)
    for single in [e for e in wholes[1:] if e.shape == part.shape and "shortest" in e.tags]:
        stage.merge(single, part)
        wholes.remove(single)
    for single in [e for e in wholes[1:] if e.shape == part.shape != wholes[0].shape]:
        stage.merge(single, part)
        wholes.remove(single)
    if len(wholes) > 1:
        raise Misread(wholes[-1].at, "it is not clear which thing is meant")
    count.is_used, part.count = True, None
    if part.shape == "cuboid":
        _pair_of_cuboids(stage, part, wholes, gain, many)
        return
    shape = "cuboid" if part.shape == "cube" else part.shape
    whole = wholes[0] if wholes else stage.enter(f"whole {shape}", shape, at)
    hidden = multiply(2 * _lay(stage, part, whole, many), stage.named(part, "base area"))
    if gain:
        gain.say(hidden, "Two faces meet wherever two pieces do")
    stage.result = stage.result or (None if is_cut else whole)


def _lay(stage: Stage, part: Entity, whole: Entity, count: int) -> int:
    """State the whole's size, and return how many pairs of pieces touch."""
    of, edge = stage.named, round(count ** (1 / 3))
    in_a_row = count in ONE_ROW or has(stage.words, "'row", "'end to end", "'side by side")
    if (part.shape, whole.shape) == ("cube", "cube") and edge**3 == count:
        side = multiply(edge, of(part, "side"))
        stage.link(of(whole, "side"), side, f"{edge} cubes lie along each edge")
        return 3 * (edge - 1) * edge**2
    if (part.shape, whole.shape) == ("cube", "cuboid") and in_a_row:
        sizes = {name: of(part, "side") for name in ("length", "width", "height")}
        sizes["length"] = multiply(count, sizes["length"])
    elif part.shape == whole.shape == "cylinder":
        sizes = {"radius": of(part, "radius"), "height": multiply(count, of(part, "height"))}
    else:
        raise Misread(part.at, "it is not said how the pieces lie")
    for name, size in sizes.items():
        stage.link(of(whole, name), size, "The pieces lie in a row")
    return count - 1


def _pair_of_cuboids(
    stage: Stage, part: Entity, wholes: list[Entity], gain: Gain | None, count: int
) -> None:
    """Two cuboids hide the most by their largest faces, which leaves the least surface."""
    asked = [m for m in stage.asked("area") if m.has(*NAMED_FACE)]
    if count != 2 or len(asked) + bool(gain and gain.rank) != 1:
        raise Misread(part.at, "it is not said which faces meet")
    if gain:
        gain.say(multiply(2, stage.named(part, NAMED_FACE[gain.rank])), "Two faces are hidden")
    for measure in asked:
        face = stage.named(part, NAMED_FACE["shortest" if measure.has("longest") else "longest"])
        measure.meaning = multiply(2, subtract(stage.named(part, "surface area"), face))
        stage.goal_of(measure).label = "surface area of the whole"
    for whole in wholes:
        if stage.measures_of(whole):
            raise Misread(whole.at)
        stage.unshape(whole)
