"""Two parallel chords, and the larger part of a circle that a chord or two radii leave."""

from gold_core.algebra.expressions import add, apply, multiply, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Misread, Stage


def parallel_chords(stage: Stage) -> None:
    """Their distances from the centre add up if it lies between them, and else they differ."""
    chords = [entity for entity in stage.entities if entity.shape == "chord" and not entity.members]
    circles, apart = [e for e in stage.entities if e.shape == "circle"], stage.spoken("distance")
    if len(chords) != 2 or len(circles) != 1 or len(apart) != 1 or not stage.find("qual:parallel"):
        return
    sides = stage.take_places("side")
    if len(sides) != 1 or not (sides[0].has("opposite", "same", "each")):
        raise Misread(apart[0].at, "say whether they are on the same side of the centre")
    for chord in chords:
        stage.link(stage.of(chord, "radius"), stage.of(circles[0], "radius"), "It is a chord")
        chord.roles.add("source")
    depths = [stage.of(chord, "distance") for chord in chords]
    gap = subtract(apply("max", *depths), apply("min", *depths))
    apart[0].meaning = gap if sides[0].has("same") else add(*depths)
    stage.use("qual:centre", "qual:parallel")
    stage.use_pairs()


def major_parts(stage: Stage) -> None:
    """The major segment or sector is the circle less the minor one."""
    circles = [entity for entity in stage.entities if entity.shape == "circle"]
    for part in [e for e in stage.entities if "major" in e.tags and len(circles) == 1]:
        own = stage.measures_of(part)
        if part.shape not in ("chord", "sector") or any(not m.is_asked for m in own):
            continue
        part.tags.discard("major")
        for measure in own:
            if measure.bag != {"area"}:
                raise Misread(measure.at)
            measure.meaning = subtract(stage.of(circles[0], "area"), stage.of(part, "area"))
    for arc in [m for m in stage.spoken("major") if m.has("arc") and len(circles) == 1]:
        minor = stage.measure(arc.bag - {"major"}, arc.at, arc.owner)
        minor.is_asked, minor.end = arc.is_asked, arc.end
        arc.meaning = subtract(stage.of(circles[0], "perimeter"), minor.key)


def arches(stage: Stage) -> None:
    """A circular arch stands on a chord, and rises by the radius less that chord's distance."""
    heights = stage.spoken("height", "depth")
    spans = [m for m in stage.spoken() if m.has("width") or m.owner and m.owner.nouns == ["span"]]
    is_round = stage.find("shaped:circle", "shape:circle") and has(
        stage.words, "'arch", "measure:arc"
    )
    sizes = stage.spoken("radius", "diameter")
    if not is_round or (len(heights), len(spans), len(sizes)) != (1, 1, 1) or stage.shaped(3):
        return
    for entity in stage.entities:
        entity.forget_shape()
    chord = stage.enter("span", "chord")
    radius = stage.named(chord, "radius")
    spans[0].meaning = stage.named(chord, "length")
    heights[0].meaning = subtract(radius, stage.named(chord, "distance from the centre"))
    sizes[0].meaning = radius if sizes[0].has("radius") else multiply(2, radius)
    stage.take_places("arc")
    stage.use("shaped:circle")


def circle_angles(stage: Stage) -> None:
    """An angle at the centre and one on the rim, or opposite angles of a cyclic quadrilateral."""
    angles = stage.spoken("angle")
    if len(angles) < 2 or len(angles) < len(stage.spoken()):
        return
    is_cyclic = any("cyclic" in entity.sorts for entity in stage.entities)
    if is_cyclic and len(angles) == 2 and angles[1].has("opposite"):
        one = stage.enter("angle", "angle")
        meanings = [stage.of(one, "size"), stage.of(one, "supplement")]
    elif all(m.has("central") != m.has("inscribed") for m in angles) and _share_an_arc(stage):
        rim, centre = (
            stage.of(stage.enter(f"{k} angle", "angle"), "size") for k in ("inscribed", "central")
        )
        reason = "The angle at the centre is twice that at the circumference"
        stage.link(centre, multiply(2, rim), reason)
        meanings = [centre if angle.has("central") else rim for angle in angles]
    else:
        return
    for angle, meaning in zip(angles, meanings, strict=True):
        angle.meaning = meaning
    for entity in [e for e in stage.entities if e.shape in ("polygon", "circle")]:
        stage.unshape(entity)
        entity.sorts.discard("cyclic")
    stage.take_places("arc")


def _share_an_arc(stage: Stage) -> bool:
    arcs = [place for place in stage.places if place.has("arc")]
    is_same = any(arc.has("same") for arc in arcs) or len(arcs) == 1
    return is_same or bool(stage.spoken("corresponding"))
