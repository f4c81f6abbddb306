"""What is said of a circle in other words, and the parts that share its radius."""

from gold_core.algebra.expressions import (
    PI,
    add,
    apply,
    degrees,
    divide,
    multiply,
    number,
)
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word

_PARTS = ("sector", "chord", "tangent", "semicircle", "quarter circle")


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
    if any(place.bag == {"arc"} for place in stage.places) and not parts:
        for length in [m for m in stage.spoken() if m.bag == {"length"} and m.is_asked]:
            if stage.words[length.at].is_("det:its"):  # `an arc subtends 70°. Find its length`
                length.bag, length.end = {"arc"}, length.at
    for whole in [m for m in stage.spoken("arc") if m.owner in circles]:
        if not has(stage.words[whole.at : whole.end], "measure:arc"):
            whole.bag = {"perimeter"}  # `an arc is a third of a circle`
    for sweep in stage.find("cue:sweep") if circles else ():
        sweep.is_used |= circles[0] in stage.mentioned(sweep.at, sweep.at + 3)
    arcs = stage.spoken("arc", "central", "angle")
    are_slices = any(e.count and "equal" in e.sorts for e in stage.entities)
    if len(circles) == 1 and not (parts or are_slices) and arcs and len(stage.shaped()) == 1:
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
        turned = divide(stage.of(chords[0], "angle"), degrees(360))
        curve = multiply(turned, multiply(2, PI, stage.of(chords[0], "radius")))
        outline.meaning = add(stage.of(chords[0], "length"), curve)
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
        fraction = stage.factor(share)
        stage.link(
            stage.of(parts[0], "angle"), multiply(fraction, degrees(360)), "Its share of a turn"
        )
        share.is_used = True
        stage.use("cue:represent")
    stage.use("qual:centre", "qual:central", "qual:vertical")
    stage.take_places("arc")
    if not stage.find("cue:left", "qual:remaining", "cue:roll", "cue:fold", "cue:bend"):
        for cut in stage.find("cue:remove"):
            cut.is_used = (
                bool(circles)
                and stage.words[cut.at + 1].is_("prep:from", "of", "prep:by")
                and parts[0] in stage.mentioned(cut.at - 9, stage.sentence(cut.at)[-1].at)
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
