"""Measures whose meaning turns on the others: the height on a side, or a lone angle."""

from gold_core.algebra.expressions import add, apply, degrees, divide, multiply, square, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage


def particulars(stage: Stage) -> None:
    """Settle what the words for a triangle or a quadrilateral leave to be understood."""
    for ratio in stage.spoken("sin", "cos", "tan"):
        _ratio_of_an_angle(stage, ratio)
    for side in [m for m in stage.spoken("side") if has(stage.words[m.at : m.end], "'middle")]:
        _middle_side(stage, side)
    for height in [measure for measure in stage.spoken() if measure.on]:
        _stand_on_a_side(stage, height)
    if [entity.shape for entity in stage.shaped()] == ["rectangle"]:
        for angle in stage.spoken("angle"):
            _angle_with_the_diagonal(stage, angle)
    for entity in stage.entities:
        given = stage.measures_of(entity, is_asked=False)
        for outer in [
            m
            for m in stage.spoken("outer")
            if m.has("longest", "shortest") and entity.shape == "triangle"
        ]:
            inner = "smallest angle" if outer.has("longest") else "largest angle"
            outer.meaning = subtract(degrees(180), stage.named(entity, inner))
        sides = [measure for measure in given if measure.has("side") and measure.rank is not None]
        _derived_lengths(stage, entity, given)
        for angle in [
            m for m in given if m.bag == {"angle", "bare"} and entity.shape == "regular polygon"
        ]:
            verbs = [w for w in stage.words[angle.at - 2 : angle.at] if w.text.startswith("turn")]
            if verbs and has(stage.sentence(angle.at), "'corner", "qual:vertex"):
                angle.bag = {"outer", "angle"}  # `turning through 24° at each corner`
                leave_out(verbs)
        if entity.shape == "right triangle" and len(sides) == 3 and stage.find("cue:spin"):
            *legs, hypotenuse = sorted(sides, key=lambda side: size_of(stage, side))
            hypotenuse.bag, hypotenuse.rank = {"hypotenuse"}, None
            for leg in legs:
                leg.bag = {"leg"}
        elif entity.shape == "right triangle" and len(sides) == 3:
            entity.shape = "triangle"
            for measure in stage.measures:
                if measure.has("hypotenuse"):
                    measure.bag = {"longest", "side"}
            stage.link(stage.of(entity, "longest angle"), degrees(90), "It has a right angle")
        elif entity.shape == "right triangle" and [m.has("longest") for m in sides] == [True] * 2:
            leg, hypotenuse = sorted(sides, key=lambda side: size_of(stage, side))
            leg.name, hypotenuse.name = "first leg", "hypotenuse"
        elif entity.shape == "right triangle" and any(m.has("hypotenuse") for m in given):
            for side in stage.spoken("longest"):
                side.bag = {"longest", "leg"} if side.has("side") else side.bag
        elif entity.shape == "isosceles triangle":
            _rafters(stage, entity)
            for base in [
                m for m in given if m.has("remaining") and m.has("side") and not m.is_plural
            ]:
                base.bag = {"base"} if any(m.has("equal") for m in given) else base.bag
            _isosceles_angles(stage, entity)
            _isosceles_sides(stage, [m for m in sides if m.bag <= {"side", "length"}])
        elif entity.shape == "triangle":
            _included_angle(stage, given)
            for angle in stage.spoken("angle") if "acute" in entity.sorts else ():
                if angle.is_asked and not angle.has("outer", "sum"):
                    stage.state(angle.key, apply("min", angle.key, degrees(90)), entity.at)
            for other in (
                stage.spoken("other")
                if any(m.has("opposite") and m.has("angle") for m in given)
                else ()
            ):
                other.bag |= {"opposite"} if other.bag == {"other", "angle"} else set()
        elif entity.shape in ("parallelogram", "rhombus"):
            _two_angles(stage, entity, given)
        elif "trapezium" in (entity.shape or ""):
            _parallel_sides(given)


def _ratio_of_an_angle(stage: Stage, ratio: Measure) -> None:
    """`the sine of the smaller angle`."""
    (name,) = ratio.bag & {"sin", "cos", "tan"}
    angle = stage.measure(ratio.bag - {name}, ratio.at, ratio.owner or main_thing(stage))
    angle.is_asked, ratio.meaning = ratio.is_asked, apply(name, angle.key)
    if ratio.is_asked:
        stage.present(ratio, "share", "ratio")


def _middle_side(stage: Stage, side: Measure) -> None:
    """A triangle's middle side is what its longest and its shortest leave of the perimeter."""
    owner = side.thing
    if side.is_asked and owner and owner.shape == "triangle":
        others = add(stage.named(owner, "longest side"), stage.named(owner, "shortest side"))
        side.meaning = subtract(stage.named(owner, "perimeter"), others)


def _derived_lengths(stage: Stage, thing: Entity, given: list[Measure]) -> None:
    """A triangle's midline, the longest or shortest height, and a leg by its rank."""
    shape, own = thing.shape or "", [m for m in stage.spoken() if m.owner in (thing, None)]
    if len(stage.shaped()) != 1:
        return
    has_an_angle = any(m.has("angle") and stage.word_of(m) for m in given)
    for measure in own:
        rank = min(measure.bag & {"longest", "shortest"}, default="")
        is_midline = has(stage.words[measure.at : measure.end], "'midline", "'midsegment")
        if (
            "triangle" in shape
            and is_midline
            and stage.take_places("base") + stage.use("qual:parallel")
        ):
            measure.meaning = divide(stage.of(thing, "base"), 2)
        elif rank and measure.has("height") and shape in ("triangle", "parallelogram"):
            side = stage.named(thing, "shortest side" if rank == "longest" else "longest side")
            area = stage.of(thing, "area")
            measure.meaning = divide(multiply(2, area) if shape == "triangle" else area, side)
        elif rank and measure.has("leg") and shape == "right triangle" and has_an_angle:
            measure.meaning = stage.named(
                thing, "longer leg" if rank == "longest" else "shorter leg"
            )


def _stand_on_a_side(stage: Stage, line: Measure) -> None:
    """The height on some side, or the median to the hypotenuse."""
    owner, side = line.owner or main_thing(stage), line.on
    is_triangle = "triangle" in (owner.shape or "")
    if not side or not is_triangle and owner.shape != "parallelogram":
        raise Misread(line.at)
    side.owner = owner
    if line.has("height"):
        area = stage.of(owner, "area")
        line.meaning = divide(multiply(2, area) if is_triangle else area, side.key)
    elif side.has("hypotenuse"):
        line.meaning = divide(side.key, 2)
    else:
        raise Misread(line.at)


def _angle_with_the_diagonal(stage: Stage, angle: Measure) -> None:
    """The angle between a rectangle's diagonal and its longer or shorter side."""
    arms = [place for place in stage.places if stage.words[place.at] in stage.sentence(angle.at)]
    ranks = [rank for arm in arms for rank in arm.bag & {"longest", "shortest"}]
    is_said = stage.sentence_has(angle.at, "measure:diagonal")
    if len(ranks) != 1 or not is_said or sum(arm.bag != {"diagonal"} for arm in arms) != 1:
        return
    rectangle, half = stage.shaped()[0], stage.enter("half rectangle", "right triangle", angle.at)
    beside, diagonal = stage.of(rectangle, f"{ranks[0]} side"), stage.of(rectangle, "diagonal")
    stage.link(stage.named(half, "second leg"), beside, "It is a side of the rectangle")
    stage.link(stage.named(half, "hypotenuse"), diagonal, "It is a diagonal")
    angle.meaning = stage.named(half, "first angle")
    stage.places = [place for place in stage.places if place not in arms]


def _included_angle(stage: Stage, given: list[Measure]) -> None:
    """Two sides that `form`, `meet at` or `enclose` an angle have it between them."""
    angles = [measure for measure in given if measure.has("angle")]
    for angle in [m for m in stage.spoken("included") if m.has("acute", "obtuse")]:
        bound = "max" if angle.has("obtuse") else "min"
        stage.state(angle.key, apply(bound, angle.key, degrees(90)), angle.at)
        angle.bag -= {"acute", "obtuse"}
    for side in [m for m in given if m.has("side") and len(angles) == 2]:
        if has(stage.words[side.at : side.end + 1], "prep:between", "qual:included"):
            side.name = "third side"  # it is opposite the angle that is not given
            side.faces = side.faces or stage.words[side.at]
    if len(angles) != 1 or sum(measure.has("side") for measure in given) != 2:
        return
    (angle,), nearby = angles, stage.words[max(0, angles[0].at - 3) : angles[0].at + 3]
    is_made = has(nearby, "story:make", "story:reach", "story:enclose")
    is_between = any(
        word.is_("prep:between") and stage.words[word.at + 1].is_("it")
        for word in stage.sentence(angle.at)
    )
    if is_between or is_made and not stage.sentence_has(angle.at, "qual:third", "measure:base"):
        angle.bag.add("included")
        for word in stage.sentence(angle.at):
            word.is_used |= word.is_count and word.size == 2
        stage.places = [p for p in stage.places if not (p.is_plural and p.bag <= {"side", "#2"})]


def _two_angles(stage: Stage, shape: Entity, given: list[Measure]) -> None:
    """Two angles of a parallelogram that don't make 180° are opposite, and three leave one."""
    angles = [m for m in given if m.has("angle") and size_of(stage, m)]
    for diagonal in stage.spoken("diagonal") if len(angles) == 1 else ():
        if stage.words[diagonal.end].is_("qual:opposite") and stage.take_places("angle"):
            diagonal.bag.add("longest" if size_of(stage, angles[0]) > 90 else "shortest")
            stage.use("qual:opposite")
    for total in [m for m in given if m.has("sum") and m.has("angle") and m.count in (2, 3)]:
        if size_of(stage, total) in (0, 180):
            raise Misread(total.at, "it is not said which angles they are")
        one, other = (stage.named(shape, f"{place} angle") for place in ("first", "second"))
        total.meaning = multiply(2, one) if total.count == 2 else add(multiply(2, one), other)
        for rest in [m for m in stage.spoken("other", "remaining") if m.has("angle")]:
            rest.meaning = other


def projections(stage: Stage) -> None:
    """The height on a hypotenuse cuts it into two parts, and makes three similar triangles."""
    triangle = next((e for e in stage.entities if e.shape == "right triangle"), None)
    parts = [e for e in stage.entities if e.is_plural and e.nouns[0] in ("segment", "part")]
    if not (triangle and len(parts) == 1 and stage.find("cue:divide", "cue:remove")):
        return
    lengths = [m for m in stage.spoken("length") if parts[0].at < m.at and not m.is_asked]
    heights = stage.find("measure:height")
    if len(lengths) != 2 or not heights or not stage.find("measure:hypotenuse"):
        return
    parts[0].forget_shape()
    hypotenuse, pieces = stage.named(triangle, "hypotenuse"), []
    for measure, place in zip(lengths, ("first", "second"), strict=True):
        measure.meaning = stage.of(stage.enter(f"{place} part", "line"), "length")
        pieces.append(measure.meaning)
    stage.link(hypotenuse, add(*pieces), "The parts make up the hypotenuse")
    leg = square(stage.named(triangle, "first leg"))
    stage.link(leg, multiply(pieces[0], hypotenuse), "The height makes similar triangles")
    for height in stage.spoken("height"):
        height.meaning = stage.named(triangle, "height on the hypotenuse")
    if parts[0].count:
        parts[0].count.is_used = parts[0].count.size == 2
    stage.use("cue:divide", "cue:remove")
    stage.take_places("height", "hypotenuse")


def _parallel_sides(given: list[Measure]) -> None:
    """A trapezium's two `lengths` or `widths` are its bases, and its one other is its height."""
    for upright in [m for m in given if m.has("vertical") and m.has("side") and m.rank is None]:
        upright.bag = {"height"}
    spans = [measure for measure in given if measure.bag in ({"length"}, {"width"})]
    pair = [measure for measure in spans if measure.rank is not None]
    if spans and len(pair) != 2:
        raise Misread(spans[0].at, "say which sides are parallel")
    for measure in spans:
        measure.bag = {"base"} if measure in pair else {"height"}


def _isosceles_sides(stage: Stage, sides: list[Measure]) -> None:
    """Of two different sides, the shorter is the base if two of it could not span the other."""
    sizes = {word.size or 0: side for side in sides if (word := stage.word_of(side))}
    if len(sizes) == 1 and len(sides) == 2 and all(map(stage.word_of, sides)):
        for side in sides:
            side.bag = {"equal", "side"}
    if len(sizes) != 2 or len({word.unit for side in sides if (word := stage.word_of(side))}) > 1:
        return
    if len(sides) == 2 and 2 * min(sizes) > max(sizes):
        raise Misread(sides[0].at, "either could be the base")
    repeated = [side for side in sides if side not in sizes.values() and (stage.word_of(side))]
    equal = (word.size if (word := stage.word_of(repeated[0])) else 0) if repeated else max(sizes)
    for side in sides:
        word = stage.word_of(side)
        side.bag = {"equal", "side"} if word and word.size == equal else {"base"}


def _rafters(stage: Stage, roof: Entity) -> None:
    """The rafters or sloping poles of an isosceles frame are its equal sides."""
    for rafter in [entity for entity in stage.playing("slope") if entity is not roof]:
        for measure in [
            m
            for m in stage.spoken()
            if m.owner is rafter or m.is_asked and rafter in stage.mentioned(m.at, m.at + 8)
        ]:
            is_level = has(stage.sentence(measure.at), "qual:horizontal", "@ground", "measure:base")
            if measure.has("angle") and is_level:
                measure.owner, measure.bag = roof, {"base", "angle"}
                stage.use("qual:horizontal", "cue:lean")
            elif measure.has("length", "size"):
                if measure.has("total"):
                    measure.meaning = multiply(2, stage.named(roof, "equal side"))
                measure.owner, measure.bag = roof, {"equal", "side"}
                measure.is_of_many = False
        if rafter.count and rafter.count.size == 2:
            rafter.count.is_used = True


def _isosceles_angles(stage: Stage, triangle: Entity) -> None:
    angles = [m for m in stage.spoken("angle") if m.owner in (triangle, None)]
    are_others_equal = any(angle.has("other") and angle.has("equal") for angle in angles)
    for angle in angles:
        if are_others_equal:
            angle.bag = {"base", "angle"} if angle.has("other", "equal") else {"vertex", "angle"}
        word = stage.word_of(angle)
        if word and angle.bag <= {"angle", "size", "bare"}:
            if (word.size or 0) < 90:
                raise Misread(angle.at, "say whether it is the vertex angle or a base angle")
            angle.bag = {"vertex", "angle"}
    for angle in angles:
        if angle.has("outer") and angle.has("base", "vertex"):
            inner = stage.of(triangle, "base angle" if angle.has("base") else "vertex angle")
            angle.meaning = subtract(degrees(180), inner)
        elif angle.has("other", "remaining") and not angle.has("base", "vertex"):
            if any(m.has("vertex", "top", "included") for m in angles):
                angle.bag = {"base", "angle"}
            elif any(m.has("base", "equal") and (m.is_plural or m.has("each")) for m in angles):
                angle.bag = {"vertex", "angle"}
