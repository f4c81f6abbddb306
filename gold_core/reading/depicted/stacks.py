"""A drawn stack of equal cubes: their number, its volume, and the faces that show."""

from collections import Counter

import numpy as np

from gold_core.algebra.expressions import multiply, number
from gold_core.reading.depicted.scene import Scene, named, run_of
from gold_core.reading.implied.stacks import Stack, stack_in
from gold_core.reading.things.events import ASKING, has
from gold_core.reading.things.stage import Entity
from gold_core.text.units import SPELLINGS

PAINT = ("story:cover", "@coating", "'red", "'colored", "'coloured")

_MOST_POINTS = 250
_CUBES = ("shape:cube", "shaped:cube", "'block")
_EDGES = ("length", "width", "height")
_PLACED = ("'corner", "@wall", "@ground", "@floor", "'table", "'desk")
_EXPOSED = ("'exposed", "'visible", "'showing", "'hidden")
_HOW_MANY = ("blank", "many:many", "measure:number", "'count")
_STACKING = (
    *("cue:join", "qual:equal", "qual:same", "'layer", "qual:vertical", "'thick", "'several"),
    *("qual:total", "'little", "'multiple", "cue:represent"),
)


def stack(scene: Scene) -> bool:
    """Equal cubes that are stacked, or that a painted block is cut into."""
    if len(scene.diagram.points) > _MOST_POINTS or not (found := stack_in(scene.flat)):
        return False
    is_whole = any(w.is_("shape:cube") and _is_the_whole(scene, w.at) for w in scene.words)
    called = "cube" if is_whole else "cuboid" * scene.says("shape:cuboid", "shape:prism")
    if called not in ("", *found.shapes) or scene.says("cue:remove") and not found.shapes:
        return False
    if scene.says("story:need", "'at least") and not scene.says("@covering", "@coating"):
        return False
    cube = scene.thing("cube", "cube", "det:each", "'small", "'one", "'unit")
    shape = "cuboid" if found.shapes else "lump"
    whole = scene.thing("solid", shape, "@whole", "shape:cuboid", "'large", "'big", "it")
    scene.things.insert(0, (whole, ("'its", "qual:total")))
    scene.things.append((cube, _CUBES if is_whole else (*_CUBES, "'box")))
    scene.things.append((whole, ("noun", "unknown", "shape:prism")))
    volume = multiply(found.cubes, scene.of(cube, "volume"))
    scene.link(whole, "volume", volume, f"The picture shows {found.cubes} cubes")
    for name, count in zip(_EDGES, found.sizes, strict=True) if found.shapes else ():
        scene.link(whole, name, multiply(count, scene.of(cube, "side")), f"It is {count} cubes")
    is_counted = any(w.size == found.cubes and not w.unit for w in scene.stage.find("amount"))
    if found.may_hide and not is_counted:
        scene.assume("The stack may hide more cubes than those that hold it up.")
    scene.stage.assumptions.append("Every cube stands on the ground or on another.")
    scene.allow(*_STACKING, "shape:prism", "shaped:rectangle", counts=[1, found.cubes])
    asking = scene.asking()
    is_count = (
        has(asking, *_HOW_MANY[1:])
        and not has(asking, "unit")
        or (
            any(w.is_("blank") and not scene.stage.unit for w in asking)
            and not has(asking, "measure:area", "measure:volume")
        )
    )
    if not _size(scene, cube, found, is_count) or not _surface(scene, whole, cube, found):
        return False
    if is_count and scene.says(*PAINT):
        return _painted(scene, found)
    if is_count and not has(asking, "measure:face", "'surfaces", "'layer", *_EXPOSED, *_PLACED[1:]):
        scene.topic("number of cubes", "count", number(found.cubes), _CUBES, _HOW_MANY)
    if not is_count and has(asking, "which", "story:hold", "'all", "measure:sum"):
        return has(asking, *_EXPOSED) or not has(asking, "measure:area", "story:hold")
    if has(asking, "measure:volume") and not has(asking, "det:each", "'one", "'small"):
        scene.topic("volume of the stack", "volume", scene.of(whole, "volume"), ASKING)
    return True


def _is_the_whole(scene: Scene, at: int) -> bool:
    """Whether `cube` at a place is what the small ones make."""
    before = scene.words[max(0, at - 3) : at]
    is_small = has(before, "det:each", "'small", "'one", "'unit", "'little", "amount")
    return not scene.words[at].is_plural and not is_small and not has(before, "of")


def _size(scene: Scene, cube: Entity, found: Stack, is_count: bool) -> bool:
    """Give one cube its size, but for one that a clause will state. Whether it has any."""
    words = scene.words
    for label in named(scene.lengths, "level", "upright")[-1:]:
        if min(abs(run_of(one)) for one in scene.lengths) < 1.2 * found.edge:
            scene.give(cube, "side", label, is_sure=False)
    for word in (words[cube.at - 1] for cube in scene.stage.find("shape:cube")):
        unit = word.unit if word.is_("amount") else None
        if unit and word.size == found.cubes and len(word.text) < 8:
            return False  # `8 cm cubes` may be either
        if unit and word.size == found.cubes or word.text in SPELLINGS and not unit:
            word.kind, word.number, word.is_used = "amount", number(1), True
            word.unit = unit or SPELLINGS[word.text].sign
            scene.stage.state(scene.of(cube, "side"), scene.stage.amount(word), word.at)
    is_sized = scene.given or any(word.unit for word in scene.stage.find("amount"))
    if not is_sized and (is_count or scene.says("'unit", "'units")):
        scene.link(cube, "side", number(1), "One small cube is the unit")
        for word in words:
            word.is_used |= word.text == "unit" or word.text == "cubic"
    return bool(is_sized or is_count or scene.says("'unit", "'units"))


def _surface(scene: Scene, whole: Entity, cube: Entity, found: Stack) -> bool:
    """All of the surface, or in a room's corner what the walls and the floor leave of it."""
    face, is_cornered = scene.of(cube, "face area"), scene.says("'corner")
    if not scene.says("measure:area", "measure:face", "@covering", *PAINT, *_EXPOSED):
        scene.allow("@wall", "@floor", "cue:against")
        return True
    if not scene.says(*_PLACED, *_EXPOSED):
        area = multiply(found.faces, face)
        scene.link(whole, "surface area", area, f"Its surface is {found.faces} faces of cubes")
        return True
    faces = found.faces_off_the_walls
    if not faces or not is_cornered or not scene.says(*_EXPOSED) or scene.says(*PAINT):
        return False  # the underside, or a face on a wall, may or may not be meant
    if scene.says("'hidden") != scene.says("cue:not"):
        return False
    scene.topic("exposed area", "area", multiply(faces, face), ("measure:area", "unit", "blank"))
    scene.topic("exposed faces", "count", number(faces), ("measure:face", "'surfaces"))
    scene.allow(*_EXPOSED, "@wall", "@floor", "cue:against", "measure:face", "'surfaces", "cue:not")
    scene.allow("total", "qual:other", counts=[faces])
    return True


def _painted(scene: Scene, found: Stack) -> bool:
    """How many cubes of a block that is painted all over have so many painted faces."""
    asking = scene.asking()
    counts = [word.size for word in asking if word.is_("amount")] or [0.0] * has(asking, "cue:not")
    if not found.shapes or len(counts) != 1 or has(asking, "'at least", "'at most", "more"):
        return False
    sizes = found.sizes
    painted = Counter(
        sum((n == 0) + (n == size - 1) for n, size in zip(place, sizes, strict=True))
        for place in np.ndindex(*sizes)
    )
    many = number(painted[int(counts[0] or 0)])
    scene.topic("number of cubes", "count", many, ("shape:cube",), ("blank", "many:many"))
    scene.allow(
        *PAINT, "prep:on", "cue:remove", "cue:divide", "'surface", "measure:face", "'line", "'lines"
    )
    scene.allow(*["cue:not"] * (counts == [0]), counts=[counts[0] or 0])
    return True
