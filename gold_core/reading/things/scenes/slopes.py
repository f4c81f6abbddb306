"""Ladders, ramps and kite strings: each is the hypotenuse of a right triangle."""

from gold_core.algebra.expressions import add, subtract
from gold_core.reading.things.scenes.sights import two_sights
from gold_core.reading.things.scenes.uprights import eye_level, role_of, use_scenery
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word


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
    sights = stage.spoken("elevation", "depression")
    for change in [
        c for c in stage.changes if c.operator == "=" and sights and set(c.measures) <= set(sights)
    ]:
        stage.changes.remove(change)
        angles += [] if change.measures else [stage.measure(sights[0].bag, change.at)]
        stage.state((change.measures or angles)[-1].key, change.by, change.at)
    for lean in stage.find("cue:lean") if not stage.playing("slope") else ():
        for leaning in list(stage.mentioned(stage.sentence(lean.at)[0].at, lean.at))[-1:]:
            leaning.roles |= {"slope"} if not leaning.is_shape_stated else set()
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
    is_tilted = (
        heights
        and (len(angles) == 1 and not angles[0].has("sum") or stage.find("qual:horizontal"))
        and not stage.spoken("area", "volume", "perimeter", "side", "radius")
    )
    if solid or not (
        is_sighted or is_leaning or is_tilted or stage.find("cue:break") or _are_two_uprights(stage)
    ):
        return
    measures = [m for m in stage.spoken() if not m.has("cost", "time", "speed")]
    for entity in stage.entities:
        entity.shape, entity.is_shape_stated = None, False
    use_scenery(stage)
    if len(angles) == 2 and not stage.find("cue:slip"):
        two_sights(stage, angles, [m for m in measures if m not in angles])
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


def _one_line(stage: Stage, line: Entity, measures: list[Measure]) -> None:
    eye = eye_level(stage, measures)
    roles = [role_of(stage, measure) for measure in measures]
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
    stage.use("cue:bend", "cue:fall", "qual:old")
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
        measure.meaning = whole if is_whole else stage.of(top, role_of(stage, measure))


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
