"""Regular polygons that meet at a point, and a triangle's third side."""

from gold_core.algebra.expressions import add, apply, degrees, multiply, number, subtract
from gold_core.reading.things.events import ASKING, clauses_of, has, leave_out, only
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Asked, Misread, Stage

_CORNERS = {"square": 90, "equilateral triangle": 60}
_AT_A_POINT = ("prep:at|prep:around det|'one 'point|'vertex", "'at_a_point|'around_a_point")
_IS_WHOLE = "det 'third 'side be|have det:a 'whole|'integer 'number? 'length? of? unit?"
_WHOLE = ("'integer", "'integral", "'whole")


def tilings(stage: Stage) -> None:
    """The angles of the polygons round a point, and of any gap, add up to 360°."""
    unnumbered = [e for e in stage.shaped() if e.nouns == ["polygon"]]
    if len(unnumbered) == 2 and unnumbered[1].tags == {"third"} and len(stage.shaped()) == 4:
        stage.merge(*unnumbered[::-1])
    shapes, goals = stage.shaped(), stage.asked()
    is_gap = has(stage.words, "'gap") and len(goals) == 1 and goals[0].has("angle")
    counted = [m for m in goals if m.bag == {"number"} and m.owner in shapes]
    is_regular = all(shape.shape in (*_CORNERS, "regular polygon") for shape in shapes)
    point = stage.find("cue:point") or first_run(stage.words, *_AT_A_POINT)
    if not shapes or not is_regular or not (point or is_gap):
        return
    if len(shapes) < 2 and not shapes[0].count and not counted:
        return
    angles = []
    for shape in shapes:
        known = _CORNERS.get(shape.shape or "")
        angle = degrees(known) if known else stage.of(shape, "inner angle")
        if counted and counted[0].owner is shape:
            counted[0].meaning = stage.named(stage.enter("tiles", "collection"), "number")
            angles.append(multiply(counted[0].meaning, angle))
        else:
            angles.append(stage.copies(shape, angle))
        if known:
            shape.forget_shape()
    if is_gap:
        goals[0].meaning = stage.of(stage.enter("gap", "angle"), "size")
        angles.append(goals[0].meaning)
    stage.link(add(*angles), degrees(360), "Angles at a point add up to 360°")
    unknown = [e for e in shapes if e.shape and not any(tag[0] == "#" for tag in e.tags)]
    for goal in [m for m in goals if unknown and has(stage.sentence(m.at), "'polygon")]:
        goal.owner = goal.owner or (None if unknown[1:] else unknown[0])
    stage.use("cue:point", "cue:join", "prep:between")
    leave_out([*point, *(word for word in stage.words if word.text.startswith("tessellat"))])
    stage.entities = [e for e in stage.entities if e.nouns != ["tessellation"]]
    stage.take_places("side")


def third_sides(stage: Stage) -> None:
    """A triangle's third side lies between the difference and the sum of the other two."""
    told = first_run(stage.words, _IS_WHOLE)
    asked = [c + told for c in clauses_of(stage) if has(c, *ASKING) and has(c + told, *_WHOLE)]
    if len(asked) != 1 or not has(asked[0], "qual:third") or not stage.find("shape:triangle"):
        return
    ranks = {word.value for word in asked[0] if word.is_("qual:longest", "qual:shortest")}
    allowed = (*_WHOLE, "qual", "measure:number", "measure:length", "measure:side", "measure:size")
    is_counted = has(asked[0], "many:many")
    if len(ranks) + is_counted != 1 or not only(asked[0], *allowed, "shape:triangle", "'different"):
        return
    at = asked[0][0].at
    leave_out(asked[0])

    def ending() -> None:
        sides, shapes = stage.spoken(), stage.shaped()
        is_triangle = [entity.shape for entity in shapes] == ["triangle"]
        if not is_triangle or [side.has("side") for side in sides] != [True, True]:
            raise Misread(at)
        if any(word.unit not in (None, stage.length) for word in told):
            raise Misread(at)
        stage.unshape(shapes[0])
        for side, place in zip(sides, ("first", "second"), strict=True):
            side.meaning = stage.of(stage.enter(f"{place} side", "line"), "length")
        keys = [side.key for side in sides]
        most = subtract(apply("ceil", add(*keys)), number(1))
        gap = apply("floor", subtract(apply("max", *keys), apply("min", *keys)))
        extreme = most if "longest" in ranks else add(gap, number(1))
        value = subtract(most, gap) if is_counted else extreme
        label = "number of lengths" if is_counted else "third side"
        stage.goals.append(Asked(value, at, None, "count" if is_counted else "length", label))

    stage.endings.append(ending)
