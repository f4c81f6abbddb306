"""Liquid in a vessel: its depth, pouring it into another, and sinking a solid in it."""

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

_UPRIGHT = ("cube", "cuboid", "cylinder", "prism")
_NO_PLAIN_RISE = (
    "prep:into det:a cue:full",
    "'cork|'floats|'floating",
    "and 'then? cue:remove 'again",
)
_TOPPING_UP = "'top|'topped it|det? @vessel? prep:up"
_WHEN_FULL = ("'can|'could it|det @vessel|shape? story:hold stop", "filler:if it? be? cue:full")
_LEVELS = ("height", "depth")


def level_words(stage: Stage) -> None:
    """A liquid's surface is its level, and when that drops nothing is dropped in."""
    for liquid, word, after in zip(stage.words, stage.words[1:], stage.words[2:], strict=False):
        is_liquid = liquid.is_("noun") and "liquid" in liquid.value
        if is_liquid and word.text == "surface":
            word.value, word.text = "height", "level"
        rest = stage.words[after.at : after.at + 3]
        is_gap = after.is_("prep:from", "prep:below") and has(rest, "qual:top", "'rim", "'mouth")
        if is_liquid and word.text == "level" and is_gap:
            raise Misread(after.at, "it asks for the gap over the liquid")
        is_level = word.text == "level" or word.is_("noun") and "liquid" in word.value
        if is_level and after.is_("cue:sink") and after.text.startswith(("drop", "sink", "lower")):
            after.value = "fall"


def liquids(stage: Stage) -> None:
    """Say each measure of the liquid in terms of its vessel."""
    fluids = [e for e in stage.playing("liquid", "filling") if not e.is_shape_stated]
    pours, sinks = stage.find("cue:pour"), stage.find("cue:sink") or _taken_out(stage)
    solids = [
        e
        for e in stage.shaped(3)
        if e not in fluids and (e.is_shape_stated or stage.measures_of(e))
    ]
    is_wet = (
        stage.playing("liquid")
        or pours
        or sinks
        or stage.find("cue:full", "cue:empty")
        or fluids
        and stage.find("story:fill")
    )
    counted = [m.owner for m in stage.spoken("number") if m.is_asked]
    if solids == counted and not sinks:
        for volume in stage.spoken("volume") if fluids else ():
            volume.owner, fluids[0].shape, stage.result = fluids[0], "lump", fluids[0]
        return
    if not is_wet or not solids or stage.result and stage.result.shape != "compound":
        return
    if stage.result:
        solids = [stage.result]
        for verb in stage.find("story:fill"):
            if has(stage.words[verb.at : verb.at + 4], "'only", "shaped", "shape"):
                raise Misread(verb.at, "it is not clear which part is filled")
    for into in [w for w in stage.find("prep:into") if pours and w.at > pours[0].at][:1]:
        target = next(stage.mentioned(into.at, into.at + 3), None)
        is_counted = bool(stage.asked("number"))
        if target and target.plays("vessel") and target.at > solids[0].at and not is_counted:
            _check_measured(stage, target)
    if sinks or stage.find("cue:rise") and stage.find("story:put") and not pours:
        _sinking(stage, solids, fluids)
    elif len(solids) == 2 and pours and not stage.asked("number"):
        _pouring(stage, solids, fluids, pours[0].at)
    else:
        _standing(stage, solids[0], fluids)
    stage.use("cue:pour", "cue:empty")
    for word in stage.find("cue:full", "qual:top"):
        word.is_used = True


def _check_measured(stage: Stage, target: Entity) -> None:
    if not target.is_drawn and not target.is_shape_stated and not stage.measures_of(target, False):
        raise Misread(target.at, "its measures are not given")


def _taken_out(stage: Stage) -> list[Word]:
    """The words for lifting a thing, and not some of the liquid, out of a vessel."""
    things = [e for e in stage.entities if not e.plays("vessel", "liquid", "person", "tap")]
    return [
        cue
        for cue in (stage.find("cue:remove") if stage.find("cue:fall") else ())
        if any(e in things for e in stage.mentioned(max(0, cue.at - 5), cue.at + 3))
        if not has(stage.words[max(0, cue.at - 5) : cue.at + 2], "amount")
    ]


def _levels(stage: Stage, fluids: list[Entity], vessel: Entity) -> list[Measure]:
    """The heights that are the liquid's: its own, and any that a vessel is filled to."""
    found = []
    for measure in stage.spoken(*_LEVELS):
        before = stage.words[max(0, measure.at - 5) : measure.at]
        is_filled_to = has(before[-2:], "prep:to", "prep:up") and has(
            before, "story:fill", "story:hold", "cue:pour", "noun"
        )
        is_filled_to |= has(before[-1:], "story:reach") and bool(fluids)
        sentence = stage.sentence(measure.at)
        is_asked_of_it = (
            measure.is_asked
            and measure.owner is None
            and any(e in fluids for e in stage.mentioned(sentence[0].at, sentence[-1].at))
        )
        if (
            measure.owner in fluids
            or is_filled_to
            or is_asked_of_it
            or stage.words[measure.end - 1].text == "level"
        ):
            found.append(measure)
    return found


def _layer(stage: Stage, vessel: Entity, name: str, at: int) -> Entity:
    """Liquid that has the cross-section of its vessel."""
    is_lying = vessel.shape == "cylinder" and has(stage.words, "qual:horizontal", "'lying", "'lies")
    if vessel.shape not in _UPRIGHT or is_lying:
        raise Misread(at, "the vessel's sides are not upright")
    layer = stage.enter(name, "prism", at)
    stage.link(
        stage.of(layer, "base area"),
        stage.of(vessel, "base area"),
        f"It has the cross-section of the {vessel.nouns[0]}",
    )
    return layer


def _share(stage: Stage, start: int, end: int) -> Expr | None:
    """`half full`, `filled to 80% of its capacity`."""
    for word in stage.words[start:end]:
        is_share = (
            word.is_("factor")
            and float(word.value) < 1
            or word.is_("amount")
            and (word.unit == "%" or not word.unit and 0 < (word.size or 0) < 1)
        )
        if is_share and not word.is_used and has(stage.sentence(word.at), "cue:full", "story:fill"):
            word.is_used = True
            stage.take_places("capacity", "volume", "height", "depth")
            return stage.factor(word)
    return None


def _contents(stage: Stage, vessel: Entity, fluids: list[Entity], start: int, end: int) -> Expr:
    """The volume of the liquid, from what the words between two places say of it."""
    name = next((e.nouns[0] for e in fluids if not e.plays("air")), "liquid")
    levels = [m for m in _levels(stage, fluids, vessel) if start <= m.at < end]
    share = _share(stage, start, end)
    full = stage.of(vessel, "capacity")
    if not levels and not share:
        stage.jobs.append((vessel, "volume"))
    if not levels:
        return multiply(share, full) if share else full
    if len(levels) > 1:
        raise Misread(levels[-1].at)
    layer = _layer(stage, vessel, name if start == 0 else f"poured {name}", levels[0].at)
    levels[0].meaning = stage.of(layer, "height")
    if share:
        stage.link(stage.of(layer, "volume"), multiply(share, full), "Given")
    return stage.of(layer, "volume")


def _standing(stage: Stage, vessel: Entity, fluids: list[Entity]) -> None:
    if stage.find("cue:rise", "cue:fall") and stage.asked("time"):
        raise Misread(vessel.at, "it is not clear how much is let in")
    if vessel.shape == "cone" and _is_a_funnel(stage, vessel, fluids):
        return
    if moves := stage.use("cue:rise", "cue:fall"):
        if filling := first_run(stage.sentence(moves[0].at), "prep:to story:fill|story:reach"):
            raise Misread(filling[1].at)
        layer = _layer(stage, vessel, "change in level", moves[0].at)
        _move(stage, layer, fluids, moves[0].at)
        for measure in stage.spoken("volume", "amount"):
            measure.meaning = stage.of(layer, "volume")
        stage.use("cue:remove", "cue:join")
        return
    volume = _contents(stage, vessel, fluids, 0, len(stage.words))
    volumes = [
        m
        for m in stage.spoken("volume", "amount", "capacity")
        if m.owner in fluids
        or m.owner is None
        or m.has("bare")
        or m.owner.plays("whole")
        and m.owner is not vessel
    ]
    volumes = [m for m in volumes if m.owner is vessel or not (m.owner and m.owner.plays("vessel"))]
    full = stage.of(vessel, "capacity")
    is_part = volume[0] == "*" or stage.measures_in(volume)[0].owner is not vessel
    for measure in volumes:
        if (
            measure.has("amount")
            and measure.bag & {"area", "length"}
            or measure.owner
            and measure.owner.plays("pack")
            and measure.owner is not vessel
        ):
            continue
        sentence = stage.sentence(measure.at)
        is_to_fill = measure.is_asked and (
            measure.has("extra")
            or is_part
            and any(
                w.is_("story:fill") and w.at > measure.at and stage.words[w.at - 1].is_("prep:to")
                for w in sentence
            )
            and not any(
                w.is_("prep:to")
                and w.at > measure.at
                and stage.words[w.at - 1].is_("noun", "it")
                and w.sentence == sentence[0].sentence
                and stage.words[w.at + 1].is_("det", "amount")
                for w in sentence
            )
        )
        is_to_fill |= measure.is_asked and is_part and bool(first_run(sentence, _TOPPING_UP))
        is_void = bool(
            measure.owner
            and (
                measure.owner.plays("air")
                or "empty" in measure.owner.sorts
                and measure.owner is not vessel
            )
        )
        is_void |= any(
            w.text == "space" or w.is_("prep:above", "cue:empty", "cue:not", "cue:left")
            for w in sentence
            if w.at >= measure.at
        )
        is_to_fill = is_to_fill or measure.is_asked and is_void and is_part
        is_whole = measure.is_asked and not is_to_fill and first_run(sentence, *_WHEN_FULL)
        if (
            is_whole
            and not has(sentence, "factor", "amount")
            or measure.has("capacity")
            and stage.words[measure.end - 1].is_("measure:capacity")
        ):
            measure.meaning = full
            continue
        if is_to_fill and not is_part:
            stated = [m for m in stage.measures if m in volumes and not m.is_asked]
            if not stated:
                raise Misread(measure.at)
            volume = stage.take(stated[0]) if stated[0].meaning is None else stated[0].meaning
        if not is_part and not measure.is_asked and any(m.has("extra") for m in volumes):
            continue
        measure.meaning = subtract(full, volume) if is_to_fill else volume
        if measure.is_asked:
            stage.goal_of(measure).kind = "volume"
    jobs = stage.asked("cost", "time")
    is_to_fill = any(has(stage.sentence(job.at), "story:fill", "cue:full", "'top") for job in jobs)
    shares = [word for word in stage.find("amount", "factor") if word.is_share]
    is_begun = (
        is_part
        and jobs
        and any(
            level.at < stage.sentence(jobs[0].at)[0].at
            for level in stage.measures
            if level.meaning and level.has(*_LEVELS) and not level.is_implied
        )
    )
    is_begun = is_begun and not first_run(stage.words, "story:fill|'poured !stop* prep:to")
    if is_to_fill and (is_begun or any(word.at < jobs[0].at for word in shares)):
        if not is_part or volumes or not (is_begun or has(stage.words, "'already")):
            raise Misread(jobs[0].at, "it is not clear how much is let in")
        volume = subtract(full, volume)
    if is_part:
        stage.result = (
            stage.derive(f"{fluids[0].nouns[0] if fluids else 'liquid'} held", "lump", vessel.at)
            if not volumes
            or any(w.per for w in stage.words)
            or stage.playing("pack")[:1] != [vessel] * vessel.plays("pack")
            else None
        )
        if stage.result:
            stage.link(stage.of(stage.result, "volume"), volume, "The volume of the liquid")


def _is_a_funnel(stage: Stage, cone: Entity, fluids: list[Entity]) -> bool:
    """The liquid in a cone that stands on its point is a similar cone."""
    levels, volumes = _levels(stage, fluids, cone), stage.spoken("volume", "capacity")
    full = [m for m in volumes if not m.is_asked and stage.sentence_has(m.at, "cue:full")]
    is_inverted = first_run(
        stage.words, "'inverted", "qual:vertex|'point|'tip prep:down|'downwards"
    )
    if not is_inverted or len(levels) != 1 or len(full) != 1 or len(volumes) != 2:
        return False
    liquid, scale = stage.enter("liquid", "figure"), divide(levels[0].key, stage.of(cone, "height"))
    cone.shape, levels[0].meaning = "figure", stage.of(liquid, "height")
    for volume in volumes:
        volume.meaning = stage.of(cone if volume in full else liquid, "volume")
    share = multiply(apply("^", scale, 3), stage.of(cone, "volume"))
    stage.link(stage.of(liquid, "volume"), share, "Volumes scale by the cube")
    leave_out(is_inverted)
    return True


def _move(stage: Stage, layer: Entity, fluids: list[Entity], at: int) -> list[Measure]:
    """Read how far a level moves. What is returned are the levels before and after, if named."""
    height = stage.of(layer, "height")
    sentence = stage.words[at].sentence
    near = [
        m
        for m in stage.spoken(*_LEVELS, "amount", "distance", "bare", "length")
        if stage.words[m.at].sentence == sentence
        and not m.has("volume", "area")
        and (m.owner in fluids or m.owner is None or m.has("bare") or m.at > at)
    ]
    stated = [m for m in near if not m.is_asked and m.at > at] or [
        m for m in near if m.is_asked or stage.words[at + 1].is_("prep:in", "of")
    ]
    if len(stated) == 2 and stage.words[stated[0].at - 1].is_("prep:from"):
        low, high = (
            stage.take(m) for m in (stated if stage.words[at].value == "rise" else stated[::-1])
        )
        stage.link(height, subtract(high, low), "The change in level")
    elif len(stated) == 1 and not stage.words[stated[0].at - 1].is_("prep:to"):
        stated[0].meaning = height
    else:
        return stated
    stage.take_places("height")
    return []


def _pouring(stage: Stage, solids: list[Entity], fluids: list[Entity], at: int) -> None:
    into = next((w.at for w in stage.words[at:] if w.is_("prep:into", "prep:to", "prep:in")), at)
    target = next((e for e in stage.mentioned(into, len(stage.words)) if e in solids), solids[1])
    source = solids[solids[0] is target]
    poured = stage.copies(source, _contents(stage, source, fluids, 0, at))
    if (part := stage.words[at + 1]).is_share and stage.words[at + 2].is_(
        "of"
    ):  # `poured half of it`
        poured = multiply(stage.factor(part), poured)
        part.is_used = True
    levels = [m for m in _levels(stage, fluids, target) if m.at > at]
    moves = stage.use("cue:rise")
    stage.result = target
    if levels or moves:
        layer = _layer(stage, target, f"poured {fluids[0].nouns[0] if fluids else 'liquid'}", at)
        for level in levels[:1] or stage.spoken("amount", "distance")[:1]:
            level.meaning = stage.of(layer, "height")
        held = stage.copies(target, stage.of(layer, "volume"))
    else:
        held = stage.copies(target, stage.of(target, "capacity"))
        if not stage.find("story:fill"):
            raise Misread(at)
    stage.link(held, poured, "Pouring keeps the volume")


def _sinking(stage: Stage, solids: list[Entity], fluids: list[Entity]) -> None:
    cue = (stage.find("cue:sink") or _taken_out(stage) or stage.find("story:put"))[0]
    vessels = [e for e in solids if e.plays("vessel")] or [
        e for e in stage.mentioned(cue.at, len(stage.words)) if e in solids
    ]
    if not vessels:
        raise Misread(cue.at)
    vessel = vessels[0]
    if said := first_run(stage.words, *_NO_PLAIN_RISE):
        raise Misread(said[0].at)
    bodies = [e for e in solids if e is not vessel] or [
        e
        for e in stage.entities
        if not e.shape
        and e not in fluids
        and not e.plays("person", "spot")
        and any(stage.words[at].sentence == cue.sentence for at in e.mentions)
    ]
    if len(bodies) != 1:
        raise Misread(cue.at)
    body = stage.result = bodies[0]
    body.shape = body.shape or "lump"
    layer = _layer(stage, vessel, "displaced liquid", cue.at)
    stage.use("cue:sink", "cue:remove", "qual:bottom")
    moves = stage.use("cue:rise", "cue:fall")
    is_rising = bool(moves) and moves[0].value == "rise"
    is_rise_asked = is_rising and bool(stage.asked(*_LEVELS, "amount"))
    ends = _move(stage, layer, fluids, moves[0].at) if moves else []
    levels = list(dict.fromkeys(_levels(stage, fluids, vessel) + ends))
    first = None
    if len(levels) == 2:
        first = stage.take(levels[0])
        levels[1].meaning = add(first, stage.of(layer, "height"))
    elif len(levels) == 1 and moves and not ends and not levels[0].is_asked:
        first = stage.take(levels[0])
    elif levels or not moves:
        raise Misread(cue.at)
    counted = next((m for m in stage.spoken("number") if m.owner is body), None)
    if counted:
        counted.meaning = apply("ceil", divide(stage.of(layer, "volume"), stage.of(body, "volume")))
        stage.present(counted, "count", "number")
    else:
        reason = "A sunken solid displaces its own volume"
        displaced = stage.copies(body, stage.of(body, "volume"))
        has_a_brim = any(m.has("height") and stage.word_of(m) for m in stage.measures_of(vessel))
        if first is not None and is_rise_asked and has_a_brim:
            room = multiply(
                stage.of(vessel, "base area"), subtract(stage.of(vessel, "height"), first)
            )
            displaced, reason = apply("min", displaced, room), f"{reason}, up to the brim"
        stage.link(stage.of(layer, "volume"), displaced, reason)
