"""Circles at work: wheels and laps, clock hands, tethers, and the parts of a circle."""

from gold_core.algebra.expressions import (
    PI,
    Expr,
    add,
    apply,
    degrees,
    divide,
    multiply,
    number,
    subtract,
)
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import dimension_of, size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import SPELLINGS, converted

_PARTS = ("sector", "chord", "tangent", "semicircle", "quarter circle")


def sweeps(stage: Stage) -> None:
    """A hand, a wiper or a tether is the radius of what it sweeps."""
    hands = stage.playing("hand", "sweeper")
    is_tied = stage.playing("animal") and stage.playing("cord")
    tethers = stage.use("cue:tether", "story:put", "cue:join", "cue:open") if is_tied else []
    is_all_round = any(
        word.text.endswith(("directions", "direction")) for word in stage.find("filler")
    )
    is_circle = any(e.shape == "circle" and not e.plays("clock") for e in stage.entities)
    if (
        stage.playing("clock")
        and len(times := stage.find("proportion")) == 1
        and stage.spoken("angle")
    ):
        _clock_angle(stage, times[0].shares, times[0].at)
    elif tethers or (hands or is_all_round) and not is_circle:
        swept = stage.derive("grazed region" if tethers else "swept sector", "sector", 0)
        stage.use("cue:sweep", "cue:spin")
        arm = hands[0] if hands else next(iter(stage.playing("cord")), None)
        for measure in stage.spoken(
            "length", "size", "distance", "radius", "angle", "area", "arc", "time"
        ):
            is_field = bool(
                measure.owner and measure.owner.is_shape_stated and not measure.is_asked
            )
            if measure.has("time") and arm and arm.plays("hand"):
                _as_angle(stage, measure, swept, arm)
            elif not is_field:
                sense = next(
                    (s for s in ("angle", "area") if measure.has(s)),
                    "arc"
                    if measure.is_asked and measure.has("distance", "amount") or measure.has("arc")
                    else "radius",
                )
                measure.owner, measure.bag = swept, {sense}
        clock = [w for w in stage.find("proportion") if len(w.shares) == 2]
        if len(clock) == 2 and arm and arm.plays("hand"):
            start, end = (60 * word.shares[0] + word.shares[1] for word in clock)
            _turned(stage, swept, arm, (end - start) % 720)
            stage.use("proportion")
        _outer_blade(stage, swept)
        pair = next((hand for hand in hands if hand.count), None)
        for total in [
            m for m in stage.spoken("area") if m.is_asked and pair and _says_all(stage, m)
        ]:
            total.meaning = stage.copies(pair or swept, stage.of(swept, "area"))
        for turn in stage.take_places("turns") if not tethers else ():
            _part_of_a_turn(stage, swept, turn)
        if is_all_round and not tethers:
            stage.link(stage.of(swept, "angle"), degrees(360), "It goes all the way round")
        for goal in stage.measures_of(swept, is_asked=True) if swept.laps else ():
            if goal.has("area"):
                raise Misread(goal.at, "it sweeps the same region more than once")
            goal.meaning = multiply(swept.laps or number(1), stage.of(swept, min(goal.bag)))
        if tethers:
            _tether(stage, swept, tethers[0].at)
            _longer_tether(stage, swept)


def _outer_blade(stage: Stage, swept: Entity) -> None:
    """A blade on the outer part of an arm sweeps the sector less a smaller one."""
    radii = sorted(stage.spoken("radius"), key=lambda radius: size_of(stage, radius))
    if len(radii) != 2 or not all(map(stage.word_of, radii)) or not stage.use("qual:outer"):
        return
    missed = stage.enter("inner sector", "sector")
    missed.roles.add("source")
    radii[0].meaning = subtract(stage.of(swept, "radius"), stage.of(missed, "radius"))
    stage.link(stage.of(missed, "angle"), stage.of(swept, "angle"), "They turn together")
    for area in stage.spoken("area"):
        area.meaning = subtract(stage.of(swept, "area"), stage.of(missed, "area"))


def _part_of_a_turn(stage: Stage, swept: Entity, turn: Measure) -> None:
    shares = [word for word in stage.words[max(0, turn.at - 2) : turn.at] if word.is_share]
    if turn.is_plural or any(word.unit for word in shares):
        raise Misread(turn.at)
    share = next((word.number or number(float(word.value)) for word in shares), number(1))
    stage.link(stage.of(swept, "angle"), multiply(share, degrees(360)), "A full turn is 360°")
    leave_out([*shares, *(word for word in stage.words if word.text.startswith("pivot"))])


def _says_all(stage: Stage, measure: Measure) -> bool:
    return has(stage.words[measure.at : measure.end], "qual:total")


def _as_angle(stage: Stage, time: Measure, swept: Entity, hand: Entity) -> None:
    if not (word := stage.word_of(time)) or not word.unit or word.size is None:
        raise Misread(time.at)
    stage.take(time)
    _turned(stage, swept, hand, converted(word.size, word.unit, "min") or 0)


def _turned(stage: Stage, swept: Entity, hand: Entity, minutes: float) -> None:
    turn = 720 if hand.plays("hour") else 1 if hand.plays("second") else 60
    share = multiply(divide(number(minutes), turn), degrees(360))
    if minutes > turn:
        swept.laps, share = divide(number(minutes), turn), degrees(360)
    stage.link(stage.of(swept, "angle"), share, f"The hand turns 360° in {turn} minutes")


def _tether(stage: Stage, grazed: Entity, at: int) -> None:
    """At the corner of a field, a tether no longer than its sides sweeps a quarter turn."""
    fields = [e for e in stage.shaped() if e is not grazed]
    is_cornered = any(word.text == "corner" for word in stage.words)
    stated = [
        (m.owner is grazed, word.size or 0) for m in stage.spoken() if (word := stage.word_of(m))
    ]
    sizes = dict(sorted(stated, reverse=True))  # the least of the tether's, and of the field's
    is_rest = any(
        stage.words[cue.at].sentence == stage.words[goal.at].sentence
        for cue in stage.find("cue:not")
        for goal in stage.goals
    )
    if is_cornered and len(fields) == 1 and not is_rest and _is_a_building(stage, fields[0]):
        _round_a_building(stage, grazed, fields[0])
        return
    is_outside = (
        bool(stage.find("prep:outside"))
        or is_rest
        and not fields
        or not is_rest
        and bool(stage.find("cue:not"))
        or any(not e.plays("land") for e in fields)
    )
    if (
        fields
        and (
            not is_cornered
            or is_outside
            or fields[0].shape not in ("square", "rectangle")
            or sizes.get(True, 0) > sizes.get(False, 1e9)
        )
        or (is_cornered or is_outside)
        and not fields
    ):
        raise Misread(at)
    if not fields and stage.playing("wall", "stream") + [
        e for e in stage.entities if "fence" in e.nouns
    ]:
        raise Misread(at, "it is not clear how far round it can go")
    reason = "The corner is a right angle" if fields else "It can go all the way round"
    stage.link(stage.of(grazed, "angle"), degrees(90 if fields else 360), reason)
    whole = _all_grazed(stage, grazed, sizes) if fields else stage.of(grazed, "area")
    if is_rest:
        stage.use("cue:not")
        rest = stage.derive("ungrazed region", "region", at)
        area = subtract(stage.of(fields[0], "area"), whole)
        stage.link(stage.of(rest, "area"), area, "The field less what can be reached")
        for measure in [m for m in stage.spoken("area") if m.is_asked]:
            measure.owner = rest
        return
    for total in stage.spoken("area") if any(e.count for e in stage.playing("animal")) else ():
        if not _says_all(stage, total) and not has(stage.sentence(total.at), "'they"):
            raise Misread(total.at, "say whether each or all are meant")
        total.meaning = whole
    for field in fields:
        for measure in stage.measures_of(field):
            stage.take(measure)
        field.shape, field.is_shape_stated = None, False


def _longer_tether(stage: Stage, grazed: Entity) -> None:
    """A change of the rope is a change of the radius."""
    for n, change in enumerate(stage.changes):
        is_of_the_rope = has(stage.words[max(0, change.at - 3) : change.at], "@cord")
        if not change.measures and is_of_the_rope:
            radius = stage.measure({"radius"}, change.at, grazed)
            stage.changes[n], stage.result = change._replace(measures=[radius], entity=None), None


def _is_a_building(stage: Stage, thing: Entity) -> bool:
    is_built = thing.nouns[0] in ("barn", "shed", "house", "building", "garage", "cabin")
    is_built |= any("outer" in spot.tags for spot in stage.playing("spot"))
    return is_built and thing.shape in ("square", "rectangle") and not stage.find("prep:inside")


def _round_a_building(stage: Stage, grazed: Entity, building: Entity) -> None:
    """From an outer corner a tether sweeps 270°, and wraps round walls that are shorter."""
    walls = [m for m in stage.measures_of(building, is_asked=False) if stage.word_of(m)]
    walls *= 2 if building.shape == "square" else 1
    (rope, *others), areas = stage.spoken("radius"), stage.spoken("area")
    reach = size_of(stage, rope)
    if (
        others
        or len(walls) != 2
        or any(m.has("area", "perimeter") for m in walls)
        or len(areas) != 1
    ):
        raise Misread(building.at)
    if reach > sum(size_of(stage, wall) for wall in walls):
        raise Misread(rope.at, "its ways round the building overlap")
    stage.link(stage.of(grazed, "angle"), degrees(270), "The building takes up a right angle")
    parts = [stage.of(grazed, "area")]
    short = [wall for wall in walls if size_of(stage, wall) < reach]
    lengths = {wall: stage.take(wall) for wall in dict.fromkeys(walls)}
    for wall, place in zip(short, ("first", "second"), strict=False):
        beyond = stage.enter(f"{place} quarter circle", "quarter circle")
        spare = subtract(rope.key, lengths[wall])
        stage.link(stage.of(beyond, "radius"), spare, "The tether bends round the next corner")
        parts.append(stage.of(beyond, "area"))
    areas[0].meaning, building.shape, building.is_shape_stated = add(*parts), None, False
    stage.use("prep:outside", "qual:outer")


def _all_grazed(stage: Stage, grazed: Entity, sizes: dict[bool, float]) -> Expr:
    """What all the animals reach, if each has a corner and they can't meet."""
    herd, each = next(iter(stage.playing("animal"))), stage.of(grazed, "area")
    corners = [e.count for e in stage.playing("spot") if e.count and "corner" in e.nouns]
    if not herd.count or [corner.size for corner in corners] != [herd.count.size]:
        return each
    if 2 * sizes.get(True, 0) > sizes.get(False, 0):
        raise Misread(herd.at, "their regions overlap")
    corners[0].is_used = True
    return stage.copies(herd, each)


def _clock_angle(stage: Stage, time: tuple[float, ...], at: int) -> None:
    hour, minute = number(time[0] % 12), number(time[1])
    places: list[Expr] = []
    for name, position in (
        ("hour hand", apply("+", multiply(degrees(30), hour), multiply(degrees(0.5), minute))),
        ("minute hand", multiply(degrees(6), minute)),
    ):
        hand = stage.enter(f"{name} turn", "angle")
        if not time[1] and name == "minute hand" or not time[0] % 12 and not time[1]:
            places.append(degrees(0))
            stage.entities.remove(hand)
            continue
        stage.link(stage.of(hand, "size"), position, "Measured from twelve o'clock")
        places.append(stage.of(hand, "size"))
    gap = 30 * (time[0] % 12) - 5.5 * time[1]
    between = subtract(*places) if gap > 0 else subtract(*places[::-1])
    for measure in stage.spoken("angle"):
        is_far_side = (abs(gap) > 180) != measure.has("reflex")
        measure.meaning = subtract(degrees(360), between) if is_far_side else between
    stage.words[at].is_used = True


def from_the_centre(stage: Stage) -> None:
    """How far a circle's edge, or a rider on it, is from its centre is its radius."""
    shaped = stage.shaped()
    is_turning = any(m.has("turns") for m in stage.measures) and has(stage.words, "qual:centre")
    if not shaped and is_turning and len(stage.spoken("distance")) == 2:
        shaped = [stage.enter("circle", "circle")]
        shaped[0].roles.add("wheel")
    if [entity.shape for entity in shaped] != ["circle"] or stage.spoken("arc"):
        return
    if stage.spoken("angle") and not stage.find("cue:spin"):
        return
    for span in stage.spoken("distance", "length"):
        later = stage.words[span.at : span.end + 3]
        if has(later, "prep:across", "extent:across") and span.has("distance"):
            span.owner, span.bag = shaped[0], {"diameter"}
            stage.use("qual:centre", "qual:second")
        elif span.bag == {"length"} and stage.words[span.end - 1].is_("shape:circle"):
            span.bag = {"perimeter"}  # `the length of a circle`
    is_pivoted = has(stage.words, "'end", "'peg", "'stake", "'nail", "qual:centre", "'post")
    for cord in (
        stage.playing("cord") if is_pivoted and has(stage.words, "story:put", "cue:join") else ()
    ):
        for length in [
            m for m in stage.measures_of(cord, is_asked=False) if m.has("length", "size")
        ]:
            if not stage.find("prep:around") and not stage.measures_of(shaped[0], is_asked=False):
                length.owner, length.bag = shaped[0], {"radius"}
    for opening in stage.spoken("distance", "width") if stage.playing("compass") else ():
        opening.owner, opening.bag = shaped[0], {"radius"}
        stage.take_places("leg")
        leave_out(word for word in stage.find("amount") if word.text == "two")
    spans = [
        measure
        for measure in stage.spoken("distance")
        if has(stage.words[measure.at : measure.at + 8], "qual:centre", "qual:second")
    ]
    is_to_the_edge = has(stage.words, "'edge", "'rim", "'boundary")
    is_ridden = (
        bool(shaped[0].plays("wheel") or stage.find("cue:spin"))
        and not stage.measures_of(shaped[0], is_asked=False)[1:]
    )
    if len(spans) == 1 and (is_to_the_edge or is_ridden and not spans[0].is_asked):
        spans[0].owner, spans[0].bag = shaped[0], {"radius"}
        stage.use("qual:centre", "qual:second")
        stage.take_places("side", "perimeter")
        for way in stage.spoken("distance") if stage.spoken("angle") else ():
            way.bag = {"arc"}
            leave_out(stage.find("cue:spin"))


def circle_parts(stage: Stage) -> None:
    """A sector, a chord or a tangent has the radius of its circle."""
    for part in [e for e in stage.entities if e.shape in _PARTS[3:]]:
        source = next(
            (
                e
                for e in stage.mentioned(part.at + 1, part.at + 5)
                if e.shape == "circle" and stage.words[e.at - 1].is_("of")
            ),
            None,
        )
        if source:
            source.roles.add("source")
            stage.link(
                stage.of(part, "radius"), stage.of(source, "radius"), "It is part of the circle"
            )
    circles = [e for e in stage.shaped() if e.shape == "circle"]
    parts = [e for e in stage.entities if e.shape in _PARTS[:3] and not e.plays("source")]
    for arc in [m for m in stage.spoken("arc") if dimension_of(stage.word_of(m)) == "angle"]:
        arc.bag = {"central", "angle"}  # `an arc measures 60° and is 5 cm long`
        for length in [m for m in stage.spoken() if m.bag == {"length"} and not m.owner]:
            length.bag = {"arc"}
    for whole in [m for m in stage.spoken("arc") if m.owner in circles]:
        if not has(stage.words[whole.at : whole.end], "measure:arc"):
            whole.bag = {"perimeter"}  # `an arc is a third of a circle`
    for sweep in stage.find("cue:sweep") if circles else ():
        sweep.is_used |= circles[0] in stage.mentioned(sweep.at, sweep.at + 3)
    arcs = stage.spoken("arc", "central", "angle")
    if len(circles) == 1 and not parts and arcs and len(stage.shaped()) == 1:
        parts = [stage.derive("sector", "sector", arcs[0].at)]
    if (
        len(circles) == 2
        and [part.shape for part in parts] == ["chord"]
        and stage.find("sort:concentric")
        and any(w.text.startswith("touch") for w in stage.words)
    ):
        stage.use("sort:concentric")
        radii = [stage.of(circle, "radius") for circle in circles]
        stage.link(
            stage.of(parts[0], "radius"), apply("max", *radii), "It is a chord of the larger circle"
        )
        stage.link(
            stage.of(parts[0], "distance"), apply("min", *radii), "It touches the smaller circle"
        )
        stage.result = parts[0]
    if not parts or len(circles) > 1:
        return
    chords = [part for part in parts if part.shape == "chord"]
    if sum("segment" not in chord.nouns for chord in chords) < 2:
        for chord in chords[1:]:
            chords[0].tags |= chord.tags
            stage.merge(chord, chords[0])
            parts.remove(chord)
        chords = chords[:1]
    if any("major" in part.tags for part in parts) or chords[1:] and stage.spoken("arc", "area"):
        raise Misread(parts[-1].at)
    for measure in [m for m in stage.spoken("distance") if len(parts) == len(chords) == 2]:
        sentence = stage.sentence(measure.at)
        named = [e for e in stage.mentioned(sentence[0].at, sentence[-1].at) if e in chords]
        if len(named) != 1 or not has(sentence, "qual:centre") or has(sentence, "prep:between"):
            raise Misread(measure.at, "it is not clear which chord is meant")
        measure.owner = named[0]
    for measure in stage.spoken("distance") if parts[0].shape == "sector" else ():
        if stage.words[measure.end].is_("prep:along") and stage.take_places("arc"):
            measure.bag = {"arc"}
        elif not measure.is_asked and stage.words[measure.at - 1].is_("prep:to"):
            measure.owner, measure.bag = (
                parts[0],
                {"radius"},
            )  # `spreads light to a distance of 5 km`
    for outline in [m for m in stage.spoken("perimeter") if m.owner in chords and m.owner]:
        share = divide(stage.of(chords[0], "angle"), degrees(360))
        arc = multiply(share, multiply(2, PI, stage.of(chords[0], "radius")))
        outline.meaning = add(stage.of(chords[0], "length"), arc)
        if outline.is_asked:
            stage.goal_of(outline).kind = "length"
    for measure in stage.spoken("arc", "central", "angle", "distance"):
        if measure.owner not in parts:
            measure.owner = next(
                (p for p in parts if p.shape == "sector" or not measure.has("arc")), measure.owner
            )
    if circles and all(
        any(m.has("radius", "diameter") for m in stage.measures_of(e, False))
        for e in (circles[0], parts[0])
    ):
        return  # each has a radius of its own
    for ratio in [
        w for w in stage.find("proportion") if len(parts) == 2 and stage.find("cue:divide")
    ]:
        parts = _sector_in_a_ratio(stage, parts, ratio)
    for part in parts:
        for other in circles or parts[1:2] * (part is parts[0]):
            stage.link(
                stage.of(part, "radius"), stage.of(other, "radius"), "It is part of the circle"
            )
    if len(parts) == 2 and {part.shape for part in parts} == {"chord", "sector"}:
        stage.link(stage.of(parts[0], "angle"), stage.of(parts[1], "angle"), "They have one arc")
    for share in [
        w for w in stage.words if w.is_share and not w.is_used and stage.playing("chart")
    ]:
        part = stage.amount(share) if share.number else number(float(share.value))
        stage.link(stage.of(parts[0], "angle"), multiply(part, degrees(360)), "Its share of a turn")
        share.is_used = True
        stage.use("cue:represent")
    stage.use("qual:centre", "qual:central", "qual:vertical")
    stage.take_places("arc")
    if not stage.find("cue:left", "qual:remaining", "cue:roll", "cue:fold", "cue:bend"):
        for cut in stage.find("cue:remove"):
            cut.is_used = (
                bool(circles)
                and stage.words[cut.at + 1].is_("prep:from", "of")
                and stage.words[cut.at].sentence == stage.words[parts[0].at].sentence
            )
        stage.result = stage.result or parts[0]


def _sector_in_a_ratio(stage: Stage, parts: list[Entity], ratio: Word) -> list[Entity]:
    """Of the sectors that divide a circle in a ratio, the largest or the smallest."""
    group, picked = parts
    ranks, angles = picked.tags & {"longest", "shortest"}, stage.measures_of(group, is_asked=False)
    if (
        not ranks
        or len(angles) != len(ratio.shares)
        or not all(m.has("angle", "arc", "area") for m in angles)
    ):
        return parts
    stage.unshape(group)
    stage.facts = [f for f in stage.facts if not set(stage.measures_in(*f.equation)) & set(angles)]
    share = divide(
        number((max if "longest" in ranks else min)(ratio.shares)), number(sum(ratio.shares))
    )
    stage.link(stage.of(picked, "angle"), multiply(share, degrees(360)), "Its share of a full turn")
    leave_out([*stage.find("cue:divide"), *filter(None, [group.count])])
    return [picked]


def _counts_laps(stage: Stage, factor: Word) -> bool:
    """`twice round it`, `round it twice`, `halfway round`."""
    earlier = [word for word in stage.sentence(factor.at) if word.at < factor.at]
    after = stage.words[factor.at + 1]
    return after.is_("prep:around") or after.is_("stop", "comma") and has(earlier, "prep:around")


def turning(stage: Stage) -> None:
    """A wheel goes its circumference in each turn, and a runner the perimeter in each lap."""
    turns = stage.spoken("turns")
    times = [
        w
        for w in stage.words
        if not w.is_used
        and stage.words[min(w.at + 1, len(stage.words) - 1)].is_("times")
        and w.is_("amount")
        or not w.is_used
        and w.is_("factor")
        and _counts_laps(stage, w)
    ]
    for way in stage.spoken("perimeter") if turns or times else ():
        if stage.words[way.at].is_("amount") and stage.words[way.at - 1].is_("story:go"):
            way.bag = {"distance"}  # `runs 2 km round a park`
    travels = [
        m
        for m in stage.spoken("distance", "length")
        if (
            m.has("distance", "bare", "amount")
            or m.owner
            and m.owner.plays("border")
            and not m.owner.shape
        )
        and not (m.owner and m.owner.plays("edging"))
    ]
    singles = [place for place in stage.places if place.has("turns") and not place.is_plural]
    if not (
        turns
        or times
        or singles
        or travels
        and stage.find("prep:around")
        and stage.find("story:go")
        and not stage.playing("border")
    ) or any(m.change for m in turns):
        return
    shaped = stage.shaped()
    wheel = next((e for e in shaped if e.plays("wheel")), None) or main_thing(stage)
    if wheel.plays("roller"):
        travels = [
            m for m in stage.spoken("area") if m.owner is not wheel or m.is_asked or m.has("bare")
        ]
    each = stage.of(wheel, "lateral area" if wheel.plays("roller") else "perimeter")
    stage.take_places("turns")
    stage.use(
        "cue:roll", "cue:spin", "times", *["cue:rise", "cue:fall"] * has(stage.words, "'wound")
    )
    if wheel.plays("wheel") and wheel.count and travels:
        wheel.count.is_used = True  # they all go one distance
    count: Expr = number(1)
    if times:
        times[0].is_used = True
        count = times[0].number or number(float(times[0].value))
    elif shares := [
        w for p in singles for w in stage.words[p.at - 2 : p.at] if w.is_share and not w.unit
    ]:
        shares[0].is_used, count = True, shares[0].number or number(float(shares[0].value))
    elif turns and not turns[0].is_asked:
        count = stage.take(turns[0])
    if (
        turns
        and not turns[0].is_asked
        and (rates := stage.find("per"))
        and (spent := stage.spoken("time"))
    ):
        word, per = stage.word_of(spent[0]), SPELLINGS.get(rates[0].text.split()[-1])
        if not (word and word.size and word.unit and per and per.dimension == "time"):
            raise Misread(spent[0].at)
        stage.take(spent[0])
        rates[0].is_used, count = (
            True,
            multiply(count, number(converted(word.size, word.unit, per.sign) or 0)),
        )
    if not travels:
        wheel.laps = count
        if (
            turns
            and turns[0].is_asked
            or not stage.playing("edging")
            and not any(w.per for w in stage.words)
        ):
            raise Misread((turns or times or singles)[0].at)
    elif turns and turns[0].is_asked:
        ratio = divide(stage.take(travels[0]), each)
        turns[0].meaning = apply("floor", ratio) if turns[0].has("total") else ratio
        goal = stage.goal_of(turns[0])
        goal.kind, goal.label = "count", "number of turns"
    else:
        travels[0].meaning = multiply(count, each) if count != number(1) else each
