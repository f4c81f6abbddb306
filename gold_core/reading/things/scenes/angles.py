"""Angles and sides that are listed: of a polygon, on a line, at a point, or in a pair."""

from gold_core.algebra.expressions import Expr, add, apply, degrees, multiply, subtract
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import ORDINALS, Asked, Entity, Measure, Misread, Stage

_OF_ONE_ANGLE = {"angle", "size", "bare", "complement", "supplement", "corresponding"}
_OF_ONE_ANGLE |= {"reflex", "acute", "obtuse"}
_TOTALS = {
    "complementary": (90, "Complementary angles add up to 90°"),
    "supplementary": (180, "Angles on a straight line add up to 180°"),
    "point": (360, "Angles at a point add up to 360°"),
}


def listed_angles(stage: Stage) -> None:
    """Make each listed angle a thing, and state what they add up to."""
    is_of_angles = stage.find("measure:angle") and not stage.shaped()
    for size in [m for m in stage.spoken() if m.bag == {"size"} and not m.owner and is_of_angles]:
        size.bag = {"angle"}  # `their sizes`
    measures = stage.spoken("angle", "complement", "supplement")
    polygon = next((e for e in stage.entities if e.shape == "polygon"), None)
    if not stage.shaped() and _are_taken_as_a_linear_pair(stage, measures):
        return
    if polygon:
        _of_polygon(stage, polygon)
    elif any(m.has("twin", "crossing") for m in stage.measures) and not stage.shaped():
        _equal_pair(stage, measures)
    elif stage.find("filler:crossing") and len(measures) == 2 and not stage.shaped():
        _beside(stage, *measures)
    elif stage.find("filler:crossing") and _are_compared(stage, measures):
        _add_up(stage, measures, "angle", 2, degrees(180), _TOTALS["supplementary"][1])
        stage.take_places("angle")
    elif measures and not stage.shaped():
        cues = stage.find(*(f"cue:{name}" for name in _TOTALS))
        pair = [
            p
            for p in stage.places + measures
            if p.has("complement", "supplement")
            if p.is_plural or p.rank is not None or p.has("#2")
        ]
        if cues or pair:
            kind = (
                cues[0].value
                if cues
                else "complementary"
                if pair[0].has("complement")
                else "supplementary"
            )
            stage.use(f"cue:{kind}")
            is_pair = (
                kind == "complementary"
                or bool(pair)
                or "straight" not in cues[0].text
                and kind != "point"
            )
            named = stage.take_places("angle", "complement", "supplement")
            for one in (m for m in measures if not m.is_plural):
                one.bag.discard("#2")
            total, reason = _TOTALS[kind]
            counts = [int(sense[1:]) for place in named for sense in place.bag if sense[0] == "#"]
            if counts and named[0].has("equal") and len(measures) == 1:
                angle = stage.of(stage.enter("angle", "angle"), "size")
                stage.link(multiply(counts[0], angle), degrees(total), reason)
                measures[0].meaning = angle
            elif any(place.has("equal") for place in named):
                raise Misread(named[0].at)
            else:
                _add_up(
                    stage,
                    measures,
                    "angle",
                    counts[0] if counts else 2 if is_pair else None,
                    degrees(total),
                    reason,
                )
        else:
            _lone(stage, measures)


def _equal_pair(stage: Stage, measures: list[Measure]) -> None:
    """Vertically opposite angles, or alternate ones between parallel lines."""
    is_crossing = any(measure.has("crossing") for measure in stage.measures)
    allowed = {"angle", "size", "twin", "crossing", "other", "each", "#2"}
    if not (is_crossing or stage.find("filler:parallel")) or any(m.bag - allowed for m in measures):
        raise Misread(0, "it is not said that the lines are parallel")
    pair = [stage.of(stage.enter(f"{place} angle", "angle"), "size") for place in ORDINALS[:2]]
    kind = "Vertically opposite" if is_crossing else "Alternate"
    stage.link(pair[1], pair[0], f"{kind} angles are equal")
    stage.take_places("angle")
    for n, measure in enumerate(measures):
        measure.meaning = pair[min(n, 1)]


def _are_taken_as_a_linear_pair(stage: Stage, angles: list[Measure]) -> bool:
    """Some countries' books mean by `adjacent angles` two on a straight line."""
    named = [m for m in stage.measures if m.has("adjacent") and m.has("angle")]
    is_said = stage.find("cue", "filler:crossing") or any(
        m.has("sum", "complement", "supplement") for m in stage.measures
    )
    if not named or is_said or not angles:
        return False
    stage.guess("the adjacent angles were taken to lie on a straight line")
    for angle in angles:
        angle.bag -= {"adjacent"} | ({"#2"} if not angle.is_plural else set())
    _add_up(stage, angles, "angle", 2, degrees(180), _TOTALS["supplementary"][1])
    stage.take_places("angle")
    return True


def _are_compared(stage: Stage, angles: list[Measure]) -> bool:
    """Whether one angle is said to differ from another, so that they are not opposite."""
    return len(angles) == 3 and bool(stage.find("more", "times", "factor", "proportion"))


def _beside(stage: Stage, first: Measure, second: Measure) -> None:
    """Of the angles where two lines cross, one is beside the other."""
    if not second.has("adjacent") and not (second.has("obtuse", "acute") and second.is_asked):
        raise Misread(second.at, "say whether it is opposite or adjacent")
    angle = stage.enter("angle", "angle")
    first.meaning, second.meaning = stage.of(angle, "size"), stage.of(angle, "supplement")
    if not second.has("adjacent"):
        extreme = "max" if second.has("obtuse") else "min"
        second.meaning = apply(extreme, first.meaning, second.meaning)
    stage.take_places("angle")


def _lone(stage: Stage, measures: list[Measure]) -> None:
    angle = stage.enter("angle", "angle")
    stage.take_places("angle", *["turns"] * any(measure.has("reflex") for measure in measures))
    for measure in measures:
        if not measure.bag <= _OF_ONE_ANGLE or first_run(stage.words, "'straight 'angle"):
            raise Misread(measure.at)
        size = stage.of(angle, min(measure.bag & {"complement", "supplement"} or {"size"}))
        measure.meaning = subtract(degrees(360), size) if measure.has("reflex") else size


def _of_polygon(stage: Stage, polygon: Entity) -> None:
    count = next((int(tag[1:]) for tag in polygon.tags if tag[0] == "#"), None)
    listed = [m for m in stage.spoken("angle") if not m.has("sum", "number") or m.has("other")]
    if listed and count:
        is_outer = any(m.has("outer") for m in listed)
        for other in [m for m in listed if m.is_asked and m.has("inner") and is_outer]:
            other.bag, other.taken_from = other.bag - {"inner"}, 180
        if is_outer and any(m.has("inner") for m in listed):
            raise Misread(listed[0].at)
        total = stage.of(polygon, "outer angle sum" if is_outer else "angle sum")
        _add_up(stage, listed, "angle", count, total, "The angles make up the sum")
    sides = [m for m in stage.spoken("side") if not m.has("number")]
    if sides and count and (perimeters := stage.spoken("perimeter")):
        outline = stage.enter("outline", "region")
        for perimeter in perimeters:
            perimeter.owner = outline
        stage.unshape(polygon)
        _add_up(
            stage,
            sides,
            "side",
            count,
            stage.of(outline, "perimeter"),
            "The perimeter is the sum of the sides",
        )


def _add_up(
    stage: Stage, measures: list[Measure], noun: str, count: int | None, total: Expr, reason: str
) -> None:
    slots: dict[int, Expr] = {}
    copies: dict[int, int] = {}
    ranked: list[Measure] = []

    def slot(place: int) -> Expr:
        if place >= len(ORDINALS):
            raise Misread(measures[-1].at, "there are too many")
        if place not in slots:
            thing = stage.enter(f"{ORDINALS[place]} {noun}", "angle" if noun == "angle" else "line")
            slots[place] = stage.of(thing, "size")
        return slots[place]

    for measure in sorted(measures, key=lambda measure: measure.is_asked):
        if (
            measure.has("longest", "shortest")
            and measure.has(*ORDINALS)
            or measure.has("sum", "total", "reflex", "acute", "obtuse", "opposite", "adjacent")
        ):
            raise Misread(measure.at)
        stated = next((n for n, word in enumerate(ORDINALS) if measure.has(word)), None)
        stated = next((n for n, name in enumerate("ABC") if measure.has(f"={name}")), stated)
        twins = [m for m in measures if m.has("equal") and m.rank is not None and m.meaning]
        if measure.has("equal") and measure.rank is None and twins:
            measure.meaning = twins[0].meaning
            continue
        free = next(n for n in range(len(ORDINALS) + 1) if n not in slots)
        is_full = (
            count is not None
            and len(slots) + sum(copies.values()) >= count
            or count is None
            and measure.is_asked
            and not measure.has("other", "remaining")
            and stated is None
        )
        if measure.has("longest", "shortest") and (measure.is_asked or count != 2):
            ranked.append(measure)
        elif measure.has("longest", "shortest"):
            measure.meaning = slot(int(measure.has("shortest")))
        elif (
            measure.is_asked
            and is_full
            and measure.has("each", "other", "equal")
            and any(m.has("other", "remaining") and not m.is_asked for m in measures)
        ):
            measure.meaning = slot(max(slots))
        elif measure.is_asked and is_full and stated is None:
            ranked.append(measure)
        else:
            measure.meaning = slot(free if stated is None else stated)
            if measure.is_plural or measure.has("each"):
                named = next((int(sense[1:]) for sense in measure.bag if sense[0] == "#"), None)
                copies[free] = (named or (count or 0) - len(slots) - sum(copies.values()) + 1) - 1
    while count and len(slots) + sum(copies.values()) < count:
        slot(next(n for n in range(len(ORDINALS) + 1) if n not in slots))
    if count and len(slots) + sum(copies.values()) != count:
        raise Misread(measures[-1].at, "there are too many")
    if not slots:
        raise Misread(measures[-1].at)
    terms = [
        multiply(copies[n] + 1, slots[n]) if copies.get(n) else slots[n] for n in sorted(slots)
    ]
    stage.link(add(*terms), total, reason)
    for measure in ranked:
        everyone = [slots[n] for n in sorted(slots)]
        if measure.has("longest", "shortest"):
            measure.meaning = apply("max" if measure.has("longest") else "min", *everyone)
        else:
            measure.meaning, goal = everyone[0], stage.goal_of(measure)
            stage.goals += [Asked(other, goal.at) for other in everyone[1:]]
