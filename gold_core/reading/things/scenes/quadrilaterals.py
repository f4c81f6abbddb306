"""The triangles inside a trapezium or a rectangle, and the shape that midpoints make."""

from gold_core.algebra.expressions import add, apply, degrees, divide, multiply, subtract
from gold_core.reading.things.events import (
    ASKING,
    clauses_of,
    has,
    leave_out,
    only,
    said_of,
    sizes_in,
)
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_JOINING = ("'midpoints", "'mid", "'points", "cue:join", "'connected", "'connecting")


def quadrilaterals(stage: Stage) -> None:
    """Give a meaning to the angles and diagonals that the catalogue's shapes lack."""
    shapes = stage.shaped()
    if len(shapes) != 1:
        return
    if shapes[0].shape in ("isosceles trapezium", "right trapezium"):
        _trapezium(stage, shapes[0])
    elif shapes[0].shape == "parallelogram":
        _where_the_diagonals_cross(stage, shapes[0])
    elif shapes[0].shape == "rhombus":
        _beside_a_diagonal(stage, shapes[0])
    elif shapes[0].shape == "regular polygon":
        _long_diagonals(stage, shapes[0])
    elif shapes[0].shape == "rectangle":
        _between_the_diagonals(stage, shapes[0])


def _where_the_diagonals_cross(stage: Stage, shape: Entity) -> None:
    """The halves of a parallelogram's diagonals make a triangle with each side."""
    crossing = ("'cross", "'intersect", "'meet", "'intersecting", "prep:between", "qual:included")
    angles = [m for m in stage.spoken("angle") if _is_of_diagonals(stage, m, crossing)]
    if not angles:
        return
    diagonals, others = stage.spoken("diagonal"), stage.asked()
    if (
        len(diagonals) != 2
        or len(stage.spoken()) != 3 + len(others)
        or not size_of(stage, angles[0])
    ):
        raise Misread(angles[0].at)
    halves = [divide(stage.take(diagonal), 2) for diagonal in diagonals]
    angle = stage.take(angles[0])
    corners = [stage.enter(f"{place} triangle", "triangle") for place in ("first", "second")]
    for corner, size in zip(corners, (angle, subtract(degrees(180), angle)), strict=True):
        for name, value in zip(
            ("second side", "third side", "first angle"), (*halves, size), strict=True
        ):
            stage.link(stage.named(corner, name), value, "The diagonals bisect each other")
    sides = [stage.named(corner, "base") for corner in corners]
    for goal in others:
        if goal.bag == {"area"}:
            goal.meaning = multiply(2, add(*(stage.named(corner, "area") for corner in corners)))
        elif goal.bag == {"perimeter"}:
            goal.meaning = multiply(2, add(*sides))
        elif goal.has("side") and goal.has("longest", "shortest"):
            goal.meaning = apply("max" if goal.has("longest") else "min", *sides)
        else:
            raise Misread(goal.at)
    shape.forget_shape()
    stage.take_places("diagonal")


def _is_of_diagonals(stage: Stage, angle: Measure, crossing: tuple[str, ...]) -> bool:
    sentence = stage.sentence(angle.at)
    are_named = any(word.is_("measure:diagonal") and word.is_plural for word in sentence)
    return are_named and (has(sentence, *crossing) or angle.has("included"))


def _beside_a_diagonal(stage: Stage, rhombus: Entity) -> None:
    """A rhombus's longer diagonal bisects its smaller angle, and the shorter one the larger."""
    for arm in [p for p in stage.places if p.has("diagonal") and p.has("longest", "shortest")]:
        sentence = stage.words[arm.at].sentence
        angles = [m for m in stage.spoken("angle") if stage.words[m.at].sentence == sentence]
        if len(angles) == 1 and stage.take_places("side"):
            whole = stage.named(
                rhombus, "smallest angle" if arm.has("longest") else "largest angle"
            )
            angles[0].meaning = divide(whole, 2)
            stage.places.remove(arm)


def _long_diagonals(stage: Stage, polygon: Entity) -> None:
    """With an even number of sides, the longest diagonal is the circumcircle's diameter."""
    count = next((int(tag[1:]) for tag in polygon.tags if tag[0] == "#"), 1)
    for diagonal in stage.spoken("diagonal"):
        if diagonal.has("longest") and count % 2 == 0:
            diagonal.meaning = multiply(2, stage.named(polygon, "circumradius"))
        elif diagonal.has("shortest") and count == 6:
            diagonal.meaning = multiply(2, stage.named(polygon, "apothem"))


def _trapezium(stage: Stage, shape: Entity) -> None:
    angles, diagonals = stage.spoken("angle"), stage.spoken("diagonal")
    is_even, height = shape.shape == "isosceles trapezium", stage.named(shape, "height")
    longer, shorter = (stage.named(shape, f"{rank} base") for rank in ("longest", "shortest"))
    if diagonals and is_even:
        half = stage.enter("diagonal triangle", "right triangle")
        stage.link(stage.named(half, "first leg"), height, "It is the height")
        stage.link(
            stage.named(half, "second leg"),
            stage.named(shape, "midsegment"),
            "It is as long as the midsegment",
        )
        for diagonal in diagonals:
            diagonal.meaning = stage.named(half, "hypotenuse")
    if not angles:
        return
    end = stage.enter("end triangle", "right triangle")
    acute = stage.named(end, "first angle")
    for angle in angles:
        if (
            angle.bag == {"sum", "#2", "angle"}
            and size_of(stage, angle) not in (0, 180)
            and is_even
        ):
            one = acute if size_of(stage, angle) < 180 else subtract(degrees(180), acute)
            angle.meaning = multiply(2, one)
        else:
            angle.meaning = subtract(degrees(180), acute) if _is_obtuse(stage, angle) else acute
    if not stage.spoken() and not diagonals:
        shape.forget_shape()
        return
    overhang = subtract(longer, shorter)
    stage.link(stage.named(end, "first leg"), height, "It is the height")
    stage.link(stage.named(end, "hypotenuse"), stage.named(shape, "leg"), "It is a sloping side")
    reason = "The longer base reaches this far past the shorter"
    stage.link(stage.named(end, "second leg"), divide(overhang, 2) if is_even else overhang, reason)


def _is_obtuse(stage: Stage, angle: Measure) -> bool:
    allowed = {"angle", "size", "bare", "base", "each", "acute", "obtuse", "longest", "shortest"}
    is_told = angle.has("acute", "obtuse", "longest", "shortest") or size_of(stage, angle)
    if angle.bag - allowed or not is_told or stage.places:
        raise Misread(angle.at, "say whether it is the acute angle or the obtuse one")
    return angle.has("obtuse", "longest") or size_of(stage, angle) > 90


def _between_the_diagonals(stage: Stage, shape: Entity) -> None:
    """The acute angle between the diagonals is twice that between one and the longer side."""
    angles, arms = stage.spoken("angle"), [place for place in stage.places if place.has("diagonal")]
    if len(angles) != 1 or len(stage.places) != 1 or not arms or not arms[0].is_plural:
        return
    is_obtuse = angles[0].has("obtuse", "longest") or size_of(stage, angles[0]) > 90
    if angles[0].is_asked and not angles[0].has("acute", "obtuse", "longest", "shortest"):
        stage.guess("the acute angle was taken to be meant")
    half = stage.enter("half rectangle", "right triangle")
    for name, side in (("first leg", "shortest side"), ("second leg", "longest side")):
        stage.link(
            stage.named(half, name), stage.named(shape, side), "It is a side of the rectangle"
        )
    stage.link(stage.named(half, "hypotenuse"), stage.named(shape, "diagonal"), "It is a diagonal")
    acute = multiply(2, stage.named(half, "first angle"))
    angles[0].meaning = subtract(degrees(180), acute) if is_obtuse else acute
    stage.places.clear()


def midpoints(stage: Stage) -> None:
    """Joining the midpoints of its sides halves a triangle's lengths, or a quadrilateral's area."""
    cue = next((word for word in stage.words if word.text == "midpoints"), None)
    asked = [clause for clause in clauses_of(stage) if has(clause, *ASKING)]
    if not cue or len(asked) != 1 or sizes_in(asked[0]) or not has(stage.words, *_JOINING[3:]):
        return
    senses = {word.value for word in asked[0] if word.is_("measure")} - {"side"}
    is_of_the_new = cue in asked[0] or has(
        asked[0], "qual:new", "qual:inner", "qual:shortest", "story:make"
    )
    allowed = (*_JOINING, "measure", "shape", "@whole", "qual:new", "qual:inner", "qual:shortest")
    if senses not in ({"area"}, {"perimeter"}) or not is_of_the_new or not only(asked[0], *allowed):
        return
    sentence, at, is_area = stage.sentence(cue.at), cue.at, senses == {"area"}
    made = next((w.at for w in sentence if w.is_("story:make") and w.at > at), sentence[-1].at)
    sides = [w for w in stage.words[at : at + 4] if w.is_("measure:side")]
    if not sides or has(sentence, "'two", "qual:adjacent", "qual:opposite"):
        return
    say = said_of(
        stage, asked[0], "area" if is_area else "length", f"{min(senses)} of the new shape"
    )
    leave_out([*sides, *(w for w in sentence[:-1] if has([w], *_JOINING) or w.at >= made)])

    def ending() -> None:
        shape = main_thing(stage)
        if "triangle" in (shape.shape or ""):
            say(divide(stage.of(shape, min(senses)), 4 if is_area else 2), "The midpoint theorem")
        elif is_area and shape.shape in ("square", "rectangle", "rhombus", "parallelogram", "kite"):
            say(divide(stage.of(shape, "area"), 2), "The midpoint theorem")
        elif shape.shape in ("square", "rectangle"):
            say(multiply(2, stage.of(shape, "diagonal")), "The midpoint theorem")
        else:
            raise Misread(at)

    stage.endings.append(ending)
