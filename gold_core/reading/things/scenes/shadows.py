"""Upright things and their shadows or reflections."""

from gold_core.algebra.expressions import add, divide
from gold_core.reading.things.events import has
from gold_core.reading.things.scenes.uprights import use_scenery
from gold_core.reading.things.sizes import dimension_of, size_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_ANOTHER_TIME = ("'later", "'earlier", "'tomorrow", "'yesterday", "'evening", "'different", "'next")


def shadows(stage: Stage) -> None:
    """Upright things and their shadows make similar triangles."""
    lengths = stage.spoken("shadow")
    is_one_triangle = len(lengths) == len(stage.spoken("height", "size")) == 1
    is_angled = stage.spoken("angle") or any(
        m.owner and m.owner.plays("sun") or dimension_of(stage.word_of(m)) == "angle"
        for m in stage.spoken("height")
    )
    owners = {m.owner for m in stage.spoken("shadow", "height", "size")} - {None}
    is_one_triangle |= len(owners) == 1
    if not lengths or is_angled or is_one_triangle and stage.spoken("distance"):
        return
    if len(lengths) == 1 and len(stage.spoken("height", "size")) == 2:
        _under_a_lamp(stage, lengths[0])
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
    if moment := next((word for word in stage.words if has([word], *_ANOTHER_TIME)), None):
        raise Misread(moment.at, "the shadows are not cast at one time")
    for caster in casters:
        caster.shape = "line"
    ratios = [divide(stage.of(e, "height"), stage.of(e, "shadow")) for e in casters]
    stage.link(ratios[0], ratios[1], "The sun's rays make similar triangles")
    for apart in stage.spoken("distance"):
        stage.take(apart)
        if not all(stage.fact_of(m) for m in lengths):
            raise Misread(apart.at)
    use_scenery(stage)
    stage.take_places("shadow")


def _under_a_lamp(stage: Stage, shadow: Measure) -> None:
    """The ray from a lamp passes over someone's head to the tip of the shadow."""
    heights = stage.spoken("height", "size")
    apart = [measure for measure in stage.spoken() if measure not in (shadow, *heights)]
    is_lit = stage.playing("light") or has(stage.words, "'light")
    people = [m for m in heights if m.owner and m.owner.plays("person")]
    sizes = {measure: size_of(stage, measure) for measure in heights}
    own = [min(heights, key=sizes.__getitem__)] if all(sizes.values()) else people
    is_tip = any(word.text in ("tip", "end") for word in stage.words)
    if not is_lit or len(apart) != 1 or len(own) != 1 or is_tip:
        raise Misread(shadow.at)
    if not apart[0].has("distance", "bare"):
        raise Misread(apart[0].at)
    person, lamp = stage.enter("person", "line"), stage.enter("lamp", "line")
    for measure in heights:
        measure.meaning = stage.of(person if measure in own else lamp, "height")
    shadow.meaning, apart[0].meaning = stage.of(person, "shadow"), stage.of(person, "distance")
    steep = divide(stage.of(lamp, "height"), add(apart[0].meaning, shadow.meaning))
    reason = "The ray over the head makes similar triangles"
    stage.link(steep, divide(stage.of(person, "height"), shadow.meaning), reason)
    use_scenery(stage)


def mirrors(stage: Stage) -> None:
    """An observer sees the top of something in a mirror on the ground."""
    if not stage.playing("mirror") or not stage.find("story:see"):
        return
    if any(shape.is_shape_stated for shape in stage.shaped()):
        return
    heights = stage.spoken("height", "size")
    distances = [measure for measure in stage.spoken() if measure not in heights]
    asked = [height for height in heights if height.is_asked]
    if (len(heights), len(distances), len(asked)) != (2, 2, 1) or not (seen := asked[0].owner):
        return
    far = [
        distance
        for distance in distances
        if seen in stage.mentioned(distance.at, distance.at + 7)
        or stage.words[distance.at + 3].text in ("base", "foot", "trunk")
    ]
    if len(far) != 1:
        raise Misread(distances[0].at, "say which distance is which")
    observer, seen.shape = stage.enter("observer", "line"), "line"
    for measure in (*heights, *distances):
        measure.owner = seen if measure in (*asked, *far) else observer
        measure.bag = {"height" if measure in heights else "distance"}
    ratios = [divide(stage.of(e, "height"), stage.of(e, "distance")) for e in (seen, observer)]
    stage.link(ratios[0], ratios[1], "The reflection makes similar triangles")
    stage.use("cue:farther")
    use_scenery(stage)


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
