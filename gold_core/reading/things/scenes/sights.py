"""Two lines of sight: from two places to one top, or from one place to two."""

from gold_core.algebra.expressions import Expr, add, multiply, subtract
from gold_core.reading.things.scenes.uprights import eye_level, role_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage


def two_sights(stage: Stage, angles: list[Measure], others: list[Measure]) -> None:
    sizes = [word.size if (word := stage.word_of(angle)) else None for angle in angles]
    if None in sizes or any(role_of(stage, angle) != "angle elevation" for angle in angles):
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
    eye = eye_level(stage, others)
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
        role = role_of(stage, measure)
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
