"""One shape inside another: the largest that fits, and what share it takes."""

import math
from dataclasses import replace

from gold_core.algebra.expressions import apply, divide, multiply, number
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.stage import Entity, Misread, Stage

# For a shape that just fits inside another: the measure of each that is the same.
_FITS = {
    ("circle", "square"): ("diameter", "side"),
    ("circle", "rectangle"): ("diameter", "shortest side"),
    ("circle", "regular polygon"): ("radius", "apothem"),
    ("triangle", "semicircle"): ("base height", "diameter radius"),
    ("circle", "rhombus"): ("diameter", "height"),
    ("circle", "semicircle"): ("diameter", "radius"),
    ("square", "rectangle"): ("side", "shortest side"),
    ("square", "circle"): ("diagonal", "diameter"),
    ("rectangle", "circle"): ("diagonal", "diameter"),
    ("sphere", "cube"): ("diameter", "side"),
    ("cube", "sphere"): ("diagonal", "diameter"),
    ("cuboid", "sphere"): ("diagonal", "diameter"),
    ("cone", "cube"): ("diameter height", "side side"),
    ("cylinder", "cube"): ("diameter height", "side side"),
    ("cone", "cylinder"): ("radius height", "radius height"),
    ("sphere", "cylinder"): ("radius diameter", "radius height"),
}
_CENTRED = ("triangle", "right triangle", "equilateral triangle", "regular polygon")


def fitting(stage: Stage) -> None:
    """The largest shape that fits in another, or one that is inscribed in it."""
    shaped = stage.shaped()
    touches = [
        w
        for w in stage.words
        if w.text == "touches"
        and any(p.at == w.at + 1 and p.has("each") and p.has("side") for p in stage.places)
    ]
    if (
        touches
        and [e.shape for e in shaped] == ["circle", "square"]
        and stage.find("prep:inside", "prep:in")
    ):
        stage.take_places("side")
        touches[0].kind, touches[0].value = "cue", "inscribe"
    cues = stage.find("cue:inscribe", "cue:circumscribe")
    largest = [
        e
        for e in shaped
        if "longest" in e.tags
        and stage.words[e.at + 1].text.split()[0] in ("largest", "biggest", "greatest")
        and not stage.measures_of(e, is_asked=False)
    ]
    if len(shaped) != 2 or not (cues or largest) or not cues and stage.find("cue:join"):
        return
    if cues:
        named = list(stage.mentioned(stage.sentence(cues[0].at)[0].at, cues[0].at + 2))
        first = shaped[0] if touches else next((e for e in named[::-1] if e in shaped), shaped[0])
        if stage.words[cues[0].at + 1].is_("shape"):  # `the inscribed circle`
            first = next(
                e for e in shaped if e.shape == stage.words[cues[0].at + 1].value or e is shaped[1]
            )
        inner = first if cues[0].value == "inscribe" else shaped[shaped[0] is first]
        inner = next((shape for shape in shaped if shape.count), inner)
        if cues[0].text.endswith("possible"):
            inner = min(shaped, key=lambda entity: len(stage.measures_of(entity, is_asked=False)))
        cues[0].is_used = True
        if cues[0].text.startswith("pass"):
            later = stage.after(cues[0].at)[:5]
            if not has(later, "'vertices", "'corner", "qual:vertex"):
                raise Misread(cues[0].at)
            leave_out(w for w in later if w.is_count or has([w], "'vertices", "qual:vertex"))
    else:
        inner = largest[0]
    outer = shaped[shaped[0] is inner]
    pair = inner.shape or "", outer.shape or ""
    if pair in (("semicircle", "rectangle"), ("semicircle", "square")) and inner in largest:
        longer, shorter = (
            stage.of(outer, f"{rank} side" if pair[1] != "square" else "side")
            for rank in ("longest", "shortest")
        )
        radius = apply("min", divide(longer, 2), shorter)
        stage.link(stage.of(inner, "radius"), radius, "It stands on the longer side")
        stage.assumptions.append("The semicircle stands on a side.")
        inner.roles.add("fitted")
        stage.result = None if asks_for_the_rest(stage) else inner
        stage.use(*["cue:remove"] * bool(stage.result))
        return
    if (
        inner.is_plural
        and not inner.count
        and pair in (("square", "rectangle"), ("cube", "cuboid"))
    ):
        _common_measure(stage, inner, outer)
        return
    if inner.count and pair[0] == "circle" and _in_rows(stage, inner, outer):
        return
    default = (
        ("radius", "inradius")
        if pair[0] == "circle" and pair[1] in _CENTRED
        else ("circumradius", "radius")
        if pair[1] == "circle" and pair[0] in _CENTRED
        else None
    )
    is_loose = pair[1] == "semicircle" and inner not in largest
    if not (fit := _FITS.get(pair, default)) or inner.count or is_loose:
        raise Misread(inner.at)
    ours, theirs = ([words] if "shortest" in words else words.split() for words in fit)
    for own, other in zip(ours, theirs, strict=True):
        stage.link(
            stage.of(inner, own),
            stage.of(outer, other),
            f"The {inner.shape} just fits the {outer.shape}",
        )
    inner.roles.add("fitted")
    if not asks_for_the_rest(stage):
        for cut in stage.use("cue:remove"):
            if is_in_goal(stage, cut.at) and inner not in stage.mentioned(
                stage.goals[0].at, cut.at + 6
            ):
                is_waste = cut.text.endswith(("off", "away", "removed"))
                if is_waste:
                    raise Misread(cut.at, "say whether the piece or the waste is meant")
        stage.result = inner if largest else None


def _common_measure(stage: Stage, piece: Entity, whole: Entity) -> None:
    """The largest equal squares or cubes that make up a whole divide each of its sides."""
    sides = [word for m in stage.measures_of(whole, False) if (word := stage.word_of(m))]
    is_exact = "equal" in piece.sorts and not stage.find("cue:left", "qual:remaining")
    if not is_exact or len(sides) != whole.dimension or len({word.unit for word in sides}) > 1:
        raise Misread(piece.at, "it is not said that they leave nothing over")
    side = math.gcd(*(round((word.size or 0) * 1000) for word in sides)) / 1000
    size = stage.amount(replace(sides[0], number=number(side)))
    stage.link(stage.of(piece, "side"), size, "It is the highest common factor of the sides")
    stage.use("cue:remove", "cue:divide")


def _in_rows(stage: Stage, circle: Entity, box: Entity) -> bool:
    """Tie equal circles to the square or the long rectangle that they just fit."""
    count = int(circle.count.size or 0) if circle.count else 0
    row, across, reason = math.isqrt(count), stage.of(circle, "diameter"), "The circles just fit"
    if box.shape == "square" and row * row == count:
        stage.link(stage.of(box, "side"), multiply(row, across), reason)
    elif box.shape == "rectangle" and (count in (2, 3, 5, 7) or has(stage.words, "'row")):
        stage.link(stage.of(box, "length"), multiply(count, across), reason)
        stage.link(stage.of(box, "width"), across, reason)
    else:
        return False
    circle.roles.add("fitted")
    stage.copies(circle, across)
    stage.use("cue:join")
    return True


def covered_share(stage: Stage) -> None:
    """`A carpet covers two thirds of the floor` ties their areas."""
    for share in [word for word in stage.words if word.is_share and not word.is_used]:
        sentence, shaped = stage.sentence(share.at), stage.shaped(2)
        part = [e for e in stage.mentioned(sentence[0].at, share.at) if e in shaped][-1:]
        whole = [e for e in stage.mentioned(share.at, sentence[-1].at) if e in shaped][:1]
        if stage.words[share.at - 1].is_("story:cover") and part and whole and part != whole:
            size = stage.factor(share)
            area = multiply(size, stage.of(whole[0], "area"))
            stage.link(stage.of(part[0], "area"), area, "Given")
            share.is_used = True


def asks_for_the_rest(stage: Stage) -> bool:
    words = stage.find("cue:left", "cue:not", "qual:remaining")
    between = [
        w
        for g in stage.spoken("area", "volume", "extent")
        if g.is_asked
        for w in stage.sentence(g.at)
        if w.is_("prep:between", "prep:outside") and w.at > g.at
    ]
    words += stage.find("cue:empty") if stage.shaped(3) else []
    is_lawn = has(stage.words, "'lawn") and len(stage.shaped(2)) > 1 and not stage.result
    words += [
        w for goal in stage.goals for w in stage.sentence(goal.at) if is_lawn and w.text == "grass"
    ]
    is_after_a_cut = stage.find("cue:remove") and not stage.shaped(3)
    words += [
        w for g in stage.goals for w in stage.sentence(g.at) if is_after_a_cut and w.text == "now"
    ]
    asked = [word for goal in stage.goals for word in stage.sentence(goal.at)]
    words += [word for word in asked if word.text in ("thrown away", "discarded")]
    words += [word for word in asked if word.text == "still" and stage.find("cue:remove")]
    return bool(words or between or any(word.text.startswith("wast") for word in stage.words))


def shares(stage: Stage) -> None:
    """`what fraction of the square is covered by the circle` compares areas, or volumes."""
    measures = stage.spoken("extent")
    wholes = [m.owner for m in measures if not m.has("share")]
    for measure in measures:
        if measure.has("share"):
            later = [
                e for e in stage.mentioned(measure.at, stage.sentence(measure.at)[-1].at) if e.shape
            ]
            is_rest = bool(stage.result and stage.result.is_derived)
            measure.owner = stage.result if is_rest else later[-1] if later else None
            if measure.owner is None or measure.owner in wholes:
                raise Misread(measure.at - 1, "it is not clear which part is meant")
        if measure.owner and measure.owner.dimension > 1:
            is_solid = measure.owner.dimension == 3
            measure.meaning = stage.of(measure.owner, "volume" if is_solid else "area")
