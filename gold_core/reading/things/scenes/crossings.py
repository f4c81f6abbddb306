"""Straight paths that run across a rectangle."""

from gold_core.algebra.expressions import Expr, add, multiply, square, subtract
from gold_core.reading.things.stage import Entity, Misread, Stage


def runs_across(stage: Stage, path: Entity, host: Entity, width: Expr) -> bool:
    """Give its area to a straight path that is parallel to a side."""
    is_cut = bool(stage.find("cue:remove"))
    cue = next(iter(stage.find("qual:parallel", *["prep:along"] * is_cut)), None)
    sides = [place for place in stage.places if cue and 0 < place.at - cue.at < 3]
    if not cue or len(sides) != 1 or stage.find("prep:around", "prep:outside"):
        return False
    senses = sides[0].bag if host.shape == "rectangle" else {"side"}
    if senses == {"side"} and host.shape == "rectangle":
        raise Misread(cue.at, "say which side it is parallel to")
    stage.places.remove(sides[0])
    cue.is_used = True
    stage.use("qual:centre", "qual:second", "prep:across", "cue:remove")
    length = stage.of(
        host,
        {"length": "longest side", "width": "shortest side"}.get(min(senses), " ".join(senses)),
    )
    stage.link(stage.of(path, "area"), multiply(width, length), "The strip is a rectangle")
    _beside_the_strips(stage, path, host)
    return True


def crossroads(stage: Stage, path: Entity, host: Entity, width: Expr) -> None:
    """Give their area to two paths that are parallel to the sides, and cross."""
    if not stage.use("qual:centre", "qual:parallel", "qual:second") or not path.count:
        raise Misread(path.at)
    if stage.find("cue:join") or stage.find("qual:parallel") and not _do_cross(stage):
        raise Misread(path.at, "it is not said that they cross")
    path.count.is_used, path.count, path.is_plural = True, None, False
    for measure in stage.measures_of(path):
        measure.is_of_many = False
    stage.use("sort:right", "cue:square")
    stage.take_places("parallel", "side", "angle", "length", "width")
    stage.use("qual:other")
    spans = [stage.of(host, span) for span in ("length", "width")]
    area = subtract(add(*(multiply(width, span) for span in spans)), square(width))
    stage.link(stage.of(path, "area"), area, "Two strips, less the square where they cross")
    _beside_the_strips(stage, path, host)


def _beside_the_strips(stage: Stage, path: Entity, host: Entity) -> None:
    if rests := stage.use("cue:left", "qual:remaining", "cue:not"):
        rest = stage.derive("remaining part", "region", rests[0].at)
        stage.link(
            stage.of(rest, "area"),
            subtract(stage.of(host, "area"), stage.of(path, "area")),
            "The whole less the strips",
        )
        for measure in stage.spoken("area"):
            is_of_rest = measure.is_asked and stage.words[measure.at].sentence == rests[-1].sentence
            measure.owner = rest if is_of_rest and measure.owner is not path else measure.owner


def _do_cross(stage: Stage) -> bool:
    """Whether two paths are parallel to different sides, and not both to one."""
    sides = [place for place in stage.places if place.has("side", "length", "width")]
    return len(sides) != 1 or sides[0].is_plural or bool(stage.find("cue:square", "qual:other"))
