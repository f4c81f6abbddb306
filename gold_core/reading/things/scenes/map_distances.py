"""A map with no stated scale, on which one of two distances is also known on the ground."""

from gold_core.algebra.expressions import divide, multiply
from gold_core.reading.things.events import has, taken
from gold_core.reading.things.scenes.landmarks import Landmarks
from gold_core.reading.things.scenes.telling import (
    asked_part,
    conclude,
    only_tell,
)
from gold_core.reading.things.sizes import dimension_of, metres
from gold_core.reading.things.stage import Stage

_TELLING: tuple[str, ...] = ("measure:distance", "extent:distance", "qual:real", "noun", "letter")
_TELLING += ("shape:triangle", "qual:same", "qual:direct", "measure:side", "measure:length")
_FAR_LARGER = 100  # times, than any length on a map


def map_distances(stage: Stage) -> bool:
    """Take a story whose places are named on the map and on the ground."""
    goal, sizes = asked_part(stage), [w for w in stage.words if w.number and w.unit]
    if (
        not goal
        or len(sizes) < 3
        or not has(stage.words, "@map")
        or not only_tell(stage.words, *_TELLING)
    ):
        return False
    if any(dimension_of(size) != "length" or size.per for size in sizes):
        return False
    places = Landmarks(stage.words)
    ends, asked = {size: places.ends(size) for size in sizes}, places.asked(goal)
    least = min(map(metres, sizes))
    sides = [
        {ends[size]: size for size in sizes if (metres(size) > _FAR_LARGER * least) == is_real}
        for is_real in (False, True)
    ]
    both = sides[0].keys() & sides[1].keys()
    known, wanted = sides if asked in sides[0] else sides[::-1]
    is_once = sum(map(len, sides)) == len(sizes) and None not in ends.values()
    if not is_once or len(both) != 1 or asked not in known or asked in both:
        return False
    pair, is_real = both.pop(), known is sides[0]
    nouns = ("map", "ground") if is_real else ("ground", "map")
    lengths = []
    for size, name in (
        (known[pair], f"known distance on the {nouns[0]}"),
        (wanted[pair], f"known distance on the {nouns[1]}"),
        (known[asked], f"other distance on the {nouns[0]}"),
    ):
        lengths.append(stage.of(stage.enter(name, "line"), "length"))
        stage.state(lengths[-1], taken(stage, size), size.at)
    other = stage.of(stage.enter(f"other distance on the {nouns[1]}", "line"), "length")
    scale = divide(lengths[1], lengths[0])
    stage.link(other, multiply(scale, lengths[2]), "Lengths are in proportion")
    conclude(stage, other, "length")
    stage.goals[0].unit = stage.goals[0].unit or stage.unit or wanted[pair].unit
    return True
