"""A drawn rectangle, triangle or right trapezium that is turned about its drawn or named axis."""

from gold_core.algebra.expressions import add, subtract
from gold_core.reading.depicted.scene import Scene, middle_of, run_of, size_of
from gold_core.reading.implied.flat import SQUARE, Flat, Polygon, Side, sides, unit
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Entity

_FIGURES = ("rectangle", "square", "triangle", "trapezium")
_SHAPES = tuple(f"{kind}:{name}" for name in _FIGURES for kind in ("shape", "shaped"))
_TURNING = (
    *(
        "cue:spin",
        "measure:turns",
        "'axis",
        "'line",
        "'dashed",
        "'dotted",
        "qual:direct",
        "cue:full",
    ),
    *("measure:side", "measure:leg", "'left", "'right", "sort:right", "qual:total", "qual:new"),
    *("letter", "points", "'rapidly", "'generated", "cue:sweep", "qual:vertical"),
)
_RANKS = {"qual:shortest": 0, "qual:longest": 1}
_MADE = ("@whole", "shape:cylinder", "shape:cone", "shape:frustum", "it", "det:its", "cue:sweep")


def spun(scene: Scene) -> bool:
    """The solid that a figure sweeps in one turn about one of its sides."""
    turns = scene.stage.find("cue:spin") or scene.stage.find("measure:turns") * scene.says("'axis")
    if not turns or not scene.says(*_SHAPES):
        return False
    flat = scene.flat
    faces = [face for face in flat.faces if any(_holds(flat, face, x.span) for x in scene.lengths)]
    if (
        len(faces) != 1
        or len(faces[0]) > 4
        or not (axis := _axis(scene, flat, faces[0], turns[0].at))
    ):
        return False
    start, way = axis[0], unit(axis[1] - axis[0])
    slack = flat.near / abs(axis[1] - axis[0])
    places = sorted(
        ((at - start) / (axis[1] - start) for at in faces[0] if at not in axis),
        key=lambda place: place.real,
    )
    if not (made := _solid(scene, places, slack)):
        return False
    solid, measures = made
    ends = [0j, *places, 1 + 0j]
    for label in (one for one in scene.lengths if _holds(flat, faces[0], one.span)):
        middle = (middle_of(label) - start) / (axis[1] - start)
        n = min(range(len(ends)), key=lambda n: abs((ends[n - 1] + ends[n]) / 2 - middle))
        if abs(abs(run_of(label) / (axis[1] - start)) - abs(ends[n] - ends[n - 1])) > 2 * slack:
            return False
        is_along = abs((unit(run_of(label)) / way).imag) < SQUARE
        scene.give(*measures[n], label, is_sure=is_along or len(places) > 1 or _is_right(scene))
    scene.things.insert(0, (solid, _MADE))
    scene.things.append((scene.stage.enter("figure", None), _SHAPES))
    for word, after in zip(scene.words, scene.words[1:], strict=False):
        after.is_used |= word.is_("cue:full", "qual:total") and after.is_("shape:circle")
        word.is_used |= word.is_(*_RANKS) and after.is_("measure:side", "measure:leg")
    scene.allow(*_TURNING, *_MADE[:1], *_SHAPES, "'quickly", counts=[1])
    for word in scene.stage.find("amount"):
        word.is_used |= (word.size, word.unit) == (360, "°")
    return True


def _is_right(scene: Scene) -> bool:
    return scene.says("sort:right") or any(s.kind == "perpendicular" for s in scene.diagram.symbols)


def _holds(flat: Flat, face: Polygon, span: tuple[tuple[float, float], ...] | None) -> bool:
    ends = [complex(*end) for end in span or ()]
    return bool(ends) and any(flat.is_same((ends[0], ends[1]), side) for side in sides(face))


def _axis(scene: Scene, flat: Flat, face: Polygon, spin: int) -> Side | None:
    """The side that the words name by its letters, or else the one that is drawn longer."""
    at = scene.points
    said = [w.text for w in scene.stage.sentence(spin) if w.is_("points") and len(w.text) == 2]
    if said:
        ends = [at[letter] for letter in said[0] if letter in at and len({*said}) == 1]
        found = [s for s in sides(face) if len(ends) == 2 and flat.is_same(s, (ends[0], ends[1]))]
        return found[0] if found else None
    for word in scene.stage.sentence(spin):
        near = scene.words[max(0, word.at - 2) : word.at + 5]
        is_axis = has(near[:2], "prep:around", "'about") or has(near[2:], "'axis")
        if word.is_(*_RANKS) and is_axis and has(near[3:4], "measure:side", "measure:leg"):
            return _ranked_side(scene, flat, face, _RANKS[f"qual:{word.value}"])
    lines = [(complex(*line.start), complex(*line.end)) for line in scene.diagram.lines]
    found = [
        (a, b)
        for a, b in sides(face)
        for start, end in lines
        if all(abs(((at - start) / unit(end - start)).imag) < flat.near for at in (a, b))
        if abs(end - start) > abs(b - a) + 3 * flat.near
    ]
    return found[0] if len(found) == 1 else None


def _ranked_side(scene: Scene, flat: Flat, face: Polygon, rank: int) -> Side | None:
    """The shorter or the longer of two labelled sides that are square to each other."""
    labels = sorted((x for x in scene.lengths if _holds(flat, face, x.span)), key=size_of)
    if len(labels) != 2 or len({label.word and label.word.unit for label in labels}) > 1:
        return None
    ends = [complex(*end) for end in labels[rank].span or ()]
    is_square = abs((unit(run_of(labels[0])) / unit(run_of(labels[1]))).real) < SQUARE
    found = (side for side in sides(face) if is_square and flat.is_same(side, (ends[0], ends[1])))
    return next(found, None)


def _solid(
    scene: Scene, places: list[complex], slack: float
) -> tuple[Entity, list[tuple[Entity, str]]] | None:
    """The solid, and what each side measures in turn from the axis.

    `places` are the other corners, where the axis runs from 0 to 1.
    """
    is_square = [abs(places[0].real) < slack, abs(places[-1].real - 1) < slack]
    if not any(is_square):
        return None
    if len(places) == 1:
        cone = scene.thing("cone", "cone")
        names = ["radius", "slant height"][:: 1 if is_square[0] else -1]
        return cone, [(cone, name) for name in ("height", *names)]
    reaches = [abs(place.imag) for place in places]
    is_parallel = abs(reaches[0] - reaches[1]) < slack
    if all(is_square) and is_parallel:
        cylinder = scene.thing("cylinder", "cylinder")
        return cylinder, [(cylinder, name) for name in ("height", "radius") * 2]
    if all(is_square):
        frustum = scene.thing("frustum", "frustum")
        first, last = ["top radius", "bottom radius"][:: 1 if reaches[0] < reaches[1] else -1]
        return frustum, [(frustum, name) for name in ("height", first, "slant height", last)]
    return _capped(scene, places, is_square[0]) if is_parallel else None


def _capped(
    scene: Scene, places: list[complex], starts_square: bool
) -> tuple[Entity, list[tuple[Entity, str]]]:
    """A cylinder with a cone on it, or cut from it if the axis is the shorter parallel side."""
    is_cut, of = places[1].real - places[0].real > 1, scene.of
    solid, axis = scene.thing("solid", "lump"), scene.thing("axis", "line")
    cylinder, cone = scene.thing("cylinder", "cylinder"), scene.thing("cone", "cone")
    join = subtract if is_cut else add
    reason = f"The solid is a cylinder {'less' if is_cut else 'and'} a cone"
    scene.link(cone, "radius", of(cylinder, "radius"), "They share a base")
    scene.link(axis, "length", join(of(cylinder, "height"), of(cone, "height")), reason)
    scene.link(solid, "volume", join(of(cylinder, "volume"), of(cone, "volume")), reason)
    faces = of(cylinder, "base area"), of(cylinder, "lateral area"), of(cone, "lateral area")
    scene.link(solid, "surface area", add(*faces), "It shows a base and two curved surfaces")
    scene.allowed -= {"shape:cylinder", "shape:cone"}
    round_ = [(cylinder, "radius"), (cylinder, "height"), (cone, "slant height")]
    return solid, [(axis, "length"), *round_[:: 1 if starts_square else -1]]
