"""Ladders, ramps, kite strings and lines of sight: each is the hypotenuse of a right triangle."""

from gold_core.algebra.expressions import Expr, add, divide, multiply, subtract
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.words import Word

_AIRBORNE = ("plane", "aeroplane", "airplane", "balloon", "kite", "helicopter", "drone", "bird")
_SCENERY = (
    "cue:lean",
    "cue:against",
    "qual:top",
    "qual:bottom",
    "qual:vertical",
    "qual:horizontal",
)


def shadows(stage: Stage) -> None:
    """Upright things and their shadows make similar triangles."""
    lengths = stage.spoken("shadow")
    if not lengths or stage.spoken("angle"):
        return
    heights = [m for m in stage.spoken("height", "size", "length") if m not in lengths]
    for measure in lengths + heights:
        measure.owner = measure.owner or _caster(stage, measure)
        measure.bag = {"shadow"} if measure in lengths else {"height"}
    casters = list(dict.fromkeys(m.owner for m in lengths if m.owner))
    if (
        len(casters) != 2
        or any(e.plays("lamp") or "lamp" in e.nouns[0] for e in casters)
        and stage.spoken("distance")
    ):
        raise Misread(lengths[0].at)
    for caster in casters:
        caster.shape = "line"
    ratios = [divide(stage.of(e, "height"), stage.of(e, "shadow")) for e in casters]
    stage.link(ratios[0], ratios[1], "The sun's rays make similar triangles")
    for apart in stage.spoken("distance"):
        stage.take(apart)
        if not all(stage.fact_of(m) for m in lengths):
            raise Misread(apart.at)
    _use_scenery(stage)
    stage.take_places("shadow")


def _caster(stage: Stage, measure: Measure) -> Entity | None:
    """The thing that has no such measure yet."""
    sense = "shadow" if measure.has("shadow") else "height"
    options = [
        entity
        for entity in dict.fromkeys([*measure.near, *stage.entities])
        if (own := stage.measures_of(entity))
        and not any(m.has("shadow") == (sense == "shadow") for m in own)
    ]
    return options[0] if options else None


def slopes(stage: Stage) -> None:
    """Read the heights, distances and angles of a scene as those of sloping lines."""
    for height in stage.spoken("height"):
        if (
            (word := stage.word_of(height))
            and word.unit == "°"
            or height.owner
            and height.owner.plays("sun")
        ):
            height.bag = {"angle", "elevation"}
    angles = stage.spoken("angle", "elevation", "depression")
    for change in [
        c
        for c in stage.changes
        if c.operator == "=" and c.measures and c.measures[0].has("elevation", "depression")
    ]:
        stage.changes.remove(change)
        stage.state(change.measures[0].key, change.by, change.at)
    sloping = [e for e in stage.playing("slope") if not e.is_shape_stated]
    solid = [e for e in stage.entities if e.is_shape_stated and e.shape != "kite"]
    is_sighted = any(m.has("elevation", "depression") for m in angles) or bool(
        angles and stage.spoken("shadow")
    )
    is_leaning = (
        sloping
        and stage.spoken("height", "distance", "angle")
        and not stage.find("cue:bend", "cue:melt", "cue:tether")
        or stage.playing("ladder")
    )
    heights = stage.spoken("height") or stage.find("cue:rise")
    is_leaning = (
        is_leaning
        or heights
        and (len(angles) == 1 and not angles[0].has("sum") or stage.find("qual:horizontal"))
        and not stage.spoken("area", "volume", "perimeter", "side", "radius")
    )
    if solid or not (
        is_sighted or is_leaning or stage.find("cue:break") or _are_two_uprights(stage)
    ):
        return
    measures = [m for m in stage.spoken() if not m.has("cost", "time", "speed")]
    for entity in stage.entities:
        entity.shape, entity.is_shape_stated = None, False
    _use_scenery(stage)
    if len(angles) == 2 and not stage.find("cue:slip"):
        _two_sights(stage, angles, [m for m in measures if m not in angles])
    elif stage.use("cue:break"):
        _broken(stage, measures)
    elif not angles and _are_two_uprights(stage):
        _between_tops(stage, measures)
    elif slips := stage.use("cue:slip"):
        _slipping(stage, sloping[0], measures, slips[0])
    else:
        line = (
            sloping[0]
            if sloping and not is_sighted or len(sloping) == 1
            else stage.enter("line of sight", None)
        )
        _one_line(stage, line, measures)


def _use_scenery(stage: Stage) -> None:
    stage.use(*_SCENERY, "qual:same")
    stage.places = [
        p
        for p in stage.places
        if not p.bag <= {"base", "side", "top", "bottom", "shadow", "height"}
    ]
    for word in stage.find("cue:join"):
        word.is_used = word.text.lower().startswith(("attach", "on top", "join", "mount"))
    for entity in stage.playing("wall", "opening", "border", "hole"):
        entity.roles -= {"opening", "border"}


def _role(stage: Stage, measure: Measure) -> str:
    """Which part of the right triangle a measure is."""
    words = stage.words
    after = [w for w in stage.sentence(measure.at) if w.at > measure.at]
    stop = next(
        (
            n
            for n, w in enumerate(after)
            if w.is_("comma", "filler:if", "ask", "how")
            or w.is_("and")
            and words[w.at + 2].is_("qual:top", "qual:bottom")
            and not measure.has("angle")
            and not any(v.is_("prep:between") for v in after)
            or w.is_("amount")
            and w is not stage.word_of(measure)
        ),
        len(after),
    )
    after, owner = after[:stop], measure.owner
    if measure.has("angle", "elevation", "depression"):
        sides = [
            w
            for w in after
            if w.is_("qual:vertical", "qual:horizontal", "noun")
            and not (w.is_("noun") and ("slope" in w.value or "spot" in w.value))
        ]
        sides = [w for w in sides if not (owner and w.text in owner.nouns)]
        is_level = (
            measure.has("elevation", "depression")
            or not sides
            or any(w.is_("qual:horizontal") or w.value in ("ground", "floor") for w in sides[:2])
        )
        if not is_level and not any(w.is_("have", "prep:between", "prep:to") for w in after):
            raise Misread(measure.at, "say what the angle is made with")
        return "angle elevation" if is_level else "angle vertical"
    if (
        measure.has("height", "depth")
        or measure.has("vertical")
        or measure.has("bare")
        and words[measure.at - 1].is_("story:reach", "cue:rise")
    ):
        stage.use("cue:rise")
        return "vertical height"
    if (
        measure.has("distance", "base", "shadow", "width", "horizontal")
        or after[:1]
        and after[0].is_("qual:horizontal")
    ):
        source = next(
            (
                w
                for w in after
                if w.is_("noun", "qual:top")
                and w.at > next((v.at for v in after if v.is_("prep:from")), 0)
            ),
            None,
        )
        if (
            source
            and source.value in ("ground", "floor")
            and not measure.has("horizontal", "shadow")
        ):
            return "vertical height"
        is_aloft = any(w.is_("qual:top") or w.text in _AIRBORNE for w in after[:9]) or bool(
            owner and owner.nouns and owner.nouns[0] in _AIRBORNE
        )
        is_level = measure.has("horizontal", "shadow", "base", "width") or any(
            w.is_("qual:horizontal", "prep:below", "measure:base") or w.text == "foot"
            for w in after
        )
        is_sighted = any(m.has("elevation", "depression") for m in stage.measures)
        if is_aloft and not is_level and (is_sighted or source and source.is_("qual:top")):
            raise Misread(measure.at, "say whether the distance is horizontal")
        return "distance"
    if measure.has("length", "size", "amount"):
        is_upright = (
            owner
            and not owner.plays("slope", "person", "vehicle", "spot")
            and not measure.has("bare")
            and not measure.is_asked
            or measure.is_asked
            and owner
            and owner.plays("thing")
        )
        return (
            "vertical height"
            if is_upright and (not stage.playing("slope") or measure.has("size"))
            else "length"
        )
    raise Misread(measure.at)


def _eye_level(stage: Stage, measures: list[Measure]) -> Expr | None:
    """The height that an observer looks from, which is taken out of the measures."""
    heights = [m for m in measures if m.has("height", "size")]
    for measure in heights if len(heights) > 1 else ():
        sentence = stage.sentence(measure.at)
        is_eye = any(w.is_("noun") and w.value == "eye" for w in sentence) and not any(
            m is not measure and stage.words[m.at] in sentence for m in heights
        )
        if not measure.is_asked and (
            is_eye or measure.owner and measure.owner.plays("person", "eye")
        ):
            measures.remove(measure)
            return stage.take(measure)
    return None


def _one_line(stage: Stage, line: Entity, measures: list[Measure]) -> None:
    eye = _eye_level(stage, measures)
    roles = [_role(stage, measure) for measure in measures]
    if (
        len(set(roles)) < len(roles)
        or eye
        and any(m.has("depression") for m in measures)
        or stage.playing("eye")
        and not eye
        and len(stage.spoken("height")) > 1
    ):
        raise Misread(measures[-1].at, "two of the measures seem to be the same one")
    line.shape = "sloping line"
    for measure, role in zip(measures, roles, strict=True):
        part = stage.of(line, role)
        measure.meaning = add(part, eye) if eye and role == "vertical height" else part


def _broken(stage: Stage, measures: list[Measure]) -> None:
    """The top of a broken tree leans from its stump to the ground."""
    top = stage.enter("broken part", "sloping line")
    whole = add(stage.of(top, "vertical height"), stage.of(top, "length"))
    stage.use("cue:bend", "cue:fall")
    for measure in measures:
        sentence = stage.sentence(measure.at)
        is_whole = (
            measure.has("old", "total")
            or measure.has("height", "size")
            and bool(measure.owner and measure.owner.plays("thing"))
            and (
                measure.is_asked
                or not any(w.is_("cue:break") and w.at < measure.at for w in sentence)
            )
        )
        measure.meaning = whole if is_whole else stage.of(top, _role(stage, measure))


def _are_two_uprights(stage: Stage) -> bool:
    tops = any(word.text == "tops" for word in stage.words)
    return tops and len(stage.spoken("height", "size")) == 2


def _between_tops(stage: Stage, measures: list[Measure]) -> None:
    line = stage.enter("line between the tops", "sloping line")
    heights = [m for m in measures if m.has("height", "size")]
    sizes = [
        (word.size or 0, n) if (word := stage.word_of(m)) else None for n, m in enumerate(heights)
    ]
    if None in sizes:
        raise Misread(heights[0].at)
    low, high = (stage.take(heights[n]) for _, n in sorted(filter(None, sizes)))
    stage.link(stage.of(line, "vertical height"), subtract(high, low), "The difference in height")
    for entity in stage.entities:
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True
    for measure in (m for m in measures if m not in heights):
        is_aloft = any(
            w.text == "tops" and 0 < w.at - measure.at < 8 for w in stage.words
        ) or measure.has("length")
        measure.meaning = stage.of(line, "length" if is_aloft else "distance")
    for word in stage.words:
        word.is_used |= word.text == "tops"


def _slipping(stage: Stage, ladder: Entity, measures: list[Measure], slip: Word) -> None:
    """A ladder that moves keeps its length."""
    before = [m for m in measures if m.at < slip.at and not m.is_asked]
    moves = [m for m in measures if m not in before]
    if len(moves) != 2 or moves[0].is_asked:
        raise Misread(slip.at)
    _one_line(stage, ladder, before)
    moved = stage.enter(f"moved {ladder.nouns[0]}", "sloping line", slip.at)
    stage.link(stage.of(moved, "length"), stage.of(ladder, "length"), "Its length stays the same")
    for measure in moves:
        words = stage.sentence(measure.at)
        words = [
            w
            for w in words
            if (w.at >= measure.at) == measure.is_asked
            or not measure.is_asked
            and w.at < min(moves[1].at, measure.at + 5)
        ]
        is_down = any(w.is_("prep:down") for w in words)
        is_move = any(w.is_("cue:slip", "story:go") for w in words) and not any(
            w.text in ("until", "now") or w.is_("filler") and w.text == "so that" for w in words
        )
        role = "vertical height" if is_down or measure.has("height") else "distance"
        old, new = stage.of(ladder, role), stage.of(moved, role)
        if (
            not is_move
            and not any(w.is_("prep:from", "prep:up") or w.is_("extent:height") for w in words)
            or is_move
            and not is_down
            and role != "distance"
            or any(w.is_("prep:to") and w.text != "to" for w in words)
        ):
            raise Misread(measure.at)
        measure.meaning = (
            new if not is_move else subtract(old, new) if is_down else subtract(new, old)
        )
    stage.use("cue:farther")


def _two_sights(stage: Stage, angles: list[Measure], others: list[Measure]) -> None:
    sizes = [word.size if (word := stage.word_of(angle)) else None for angle in angles]
    if None in sizes or any(_role(stage, angle) != "angle elevation" for angle in angles):
        raise Misread(angles[0].at)
    is_mixed = (
        angles[0].has("depression") != angles[1].has("depression")
        and any(a.has("elevation") for a in angles)
        and any(a.has("depression") for a in angles)
    )
    steep, shallow = sorted(
        angles, key=lambda a: a.has("depression") if is_mixed else -(sizes[angles.index(a)] or 0)
    )
    names = ("upper", "lower") if is_mixed else ("steeper", "flatter")
    lines = [stage.enter(f"{name} line of sight", "sloping line") for name in names]
    for angle, line in zip((steep, shallow), lines, strict=True):
        angle.meaning = stage.of(line, "angle elevation")
    rises, runs = (
        [stage.of(line, role) for line in lines] for role in ("vertical height", "distance")
    )
    eye = _eye_level(stage, others)
    for entity in stage.entities:
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True
    moves = (
        stage.use("cue:closer", "cue:farther")
        + stage.find("story:go")
        + [w for w in stage.words if w.text in ("apart", "behind", "between")]
    )
    if not is_mixed and moves:
        _from_two_places(stage, others, rises, runs, eye)
        return
    stage.link(runs[0], runs[1], "Both lines of sight span the same distance")
    target = _seen(stage, steep)
    upper = _standing_on(stage)
    for measure in others:
        role = _role(stage, measure)
        if role == "distance":
            measure.meaning = runs[0]
        elif (
            role != "vertical height"
            or eye
            or not (is_mixed and target or upper and not steep.has("depression"))
        ):
            raise Misread(measure.at)
        elif is_mixed:
            measure.meaning = add(*rises) if measure.owner is target else rises[1]
        else:
            measure.meaning = subtract(*rises) if measure.owner is upper else rises[1]


def _from_two_places(
    stage: Stage, measures: list[Measure], rises: list[Expr], runs: list[Expr], eye: Expr | None
) -> None:
    stage.link(rises[0], rises[1], "Both lines of sight reach the same height")
    is_across = (
        bool(stage.use("qual:opposite"))
        or any(w.text == "either" for w in stage.words)
        or bool(stage.take_places("opposite"))
    )
    is_one_side = (
        stage.find("cue:closer", "cue:farther", "story:go")
        or stage.take_places("same")
        or any(w.text in ("behind", "same") for w in stage.words)
    )
    if not is_across and not is_one_side:
        raise Misread(measures[0].at, "say whether they are on the same side")
    stage.take_places("side")
    apart = [m for m in measures if not m.has("height", "size")]
    if len(apart) != 1 or len(measures) != 2:
        raise Misread(measures[-1].at)
    for measure in measures:
        gap = add(*runs) if is_across else subtract(runs[1], runs[0])
        measure.meaning = (
            gap if measure in apart else add(rises[0], eye) if eye else multiply(rises[0])
        )


def _seen(stage: Stage, angle: Measure) -> Entity | None:
    """The thing whose top an angle of elevation is taken to."""
    later = stage.mentioned(angle.at, stage.sentence(angle.at)[-1].at)
    return angle.owner if angle.has("top") else next((e for e in later if e.plays("thing")), None)


def _standing_on(stage: Stage) -> Entity | None:
    """The thing that stands on another, as a flagstaff does on a tower."""
    for word in stage.find("cue:join", "prep:on") + [
        w for w in stage.find("qual:top") if stage.words[w.at - 2].is_("prep:at")
    ]:
        sentence = stage.sentence(word.at)
        below, above = (
            list(stage.mentioned(*span))
            for span in ((word.at, sentence[-1].at), (sentence[0].at, word.at))
        )
        if above and below and below[0].plays("thing") and not above[-1].plays("spot", "person"):
            word.is_used = True
            return above[-1]
    return None
