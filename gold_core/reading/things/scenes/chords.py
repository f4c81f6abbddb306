"""Two parallel chords, and the larger part of a circle that a chord or two radii leave."""

from gold_core.algebra.expressions import add, apply, subtract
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
    for entity in stage.entities:
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True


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
        minor.is_asked = arc.is_asked
        arc.meaning = subtract(stage.of(circles[0], "perimeter"), minor.key)
