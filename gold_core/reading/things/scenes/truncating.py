"""A cone with its tip cut off, and a ball that a plane cuts."""

from gold_core.algebra.expressions import Expr, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import drop
from gold_core.reading.things.stage import Entity, Misread, Stage

_TIP = "qual:vertex|qual:top|'tip"
_PARALLEL = "prep:by|have? det:a? 'plane|'cut? qual:parallel prep:to det measure:base"
_PLACES = {
    "tip": (f"amount prep:from|prep:below det {_TIP}",),
    "base": ("amount prep:from|prep:above det measure:base",),
    "middle": (
        "prep:through|prep:at det 'mid|'middle|'midpoint 'point? of det 'axis|measure:height",
        "'halfway prep:up? det? measure:height?",
        "prep:at factor:0.5 of? det measure:height",
    ),
}


def truncated_cone(stage: Stage) -> bool:
    """Take the cut that parts a cone into a smaller cone and a frustum."""
    words = stage.words
    is_cut = has(words, "cue:remove", "cue:divide") and has(words, "shape:cone", "shaped:cone")
    if not is_cut or not has(words, "shape:frustum", "qual:parallel", "qual:top"):
        return False
    where, said = next(
        ((n, r) for n, p in _PLACES.items() if (r := first_run(words, *p))), ("", [])
    )
    if where == "tip" and first_run(
        words[: said[0].at][-5:], "shape:cone of|have det? measure of?"
    ):
        where, said = "", []  # `a cone of height 5 cm from the top of`
    distance = taken(stage, said[0]) if where in ("tip", "base") else None
    if said:
        leave_out(
            first_run(words[: said[0].at][-4:], "prep:at det:a measure:height|measure:distance of")
        )
    leave_out([*said, *first_run(words, _PARALLEL), *first_run(words, f"prep:from det {_TIP} of")])
    leave_out(first_run(words, "prep:into 'two 'part|'piece"))
    at = next(word.at for word in words if word.is_("cue:remove", "cue:divide"))
    drop(words, "cue:remove", "cue:divide", "cue:left")
    for similar in stage.find("sort:similar"):
        similar.kind, similar.value = "plain", "plain"
    stage.endings.append(lambda: _truncate(stage, at, where, distance))
    return True


def _truncate(stage: Stage, at: int, where: str, distance: Expr | None) -> None:
    cones = [entity for entity in stage.shaped(3) if entity.shape == "cone"]
    if len(cones) not in (1, 2) or len(cones) == 1 and not where:
        raise Misread(at, "it is not said where it is cut")
    tip = _smaller(stage, cones) if cones[1:] else stage.enter("tip", "cone", at)
    whole = next(cone for cone in cones if cone is not tip)
    named = [entity for entity in stage.shaped(3) if entity.shape == "frustum"]
    rest = stage.result = named[0] if named else stage.enter("frustum", "frustum", at)
    rest.tags.discard("remaining")
    for other in [e for e in stage.entities if e is not rest and not e.shape and e.plays("whole")]:
        if other.tags & {"remaining", "bottom"}:
            stage.merge(other, rest)
    of, link = stage.named, stage.link
    for name in ("height", "slant height"):
        scaled = divide(multiply(of(whole, name), of(tip, "radius")), of(whole, "radius"))
        link(of(tip, name), scaled, "The tip is similar to the whole cone")
        link(of(rest, name), subtract(of(whole, name), of(tip, name)), "The tip is cut off")
    link(of(rest, "top radius"), of(tip, "radius"), "The tip stood on the frustum")
    link(of(rest, "bottom radius"), of(whole, "radius"), "The base is the cone's")
    if distance:
        link(of(tip if where == "tip" else rest, "height"), distance, "Given")
    elif where:
        link(of(tip, "height"), divide(of(whole, "height"), 2), "It is cut halfway up")


def _smaller(stage: Stage, cones: list[Entity]) -> Entity:
    """The cone that is called so, or that has the less of a measure which both are given."""
    for cone, other in (cones, cones[::-1]):
        if cone.tags & {"shortest", "top"} or other.tags & {"longest", "old"}:
            return cone
    sizes = [
        {(frozenset(m.bag - {"base", "vertical"}), w.unit): w.size or 0 for m, w in pairs if w}
        for cone in cones
        for pairs in [[(m, stage.word_of(m)) for m in stage.measures_of(cone)]]
    ]
    if not (shared := next((key for key in sizes[0] if key in sizes[1]), None)):
        raise Misread(cones[1].at, "it is not clear which cone is cut off")
    return cones[sizes[1][shared] < sizes[0][shared]]


def sphere_section(stage: Stage) -> bool:
    """A plane cuts a ball in a circle, whose radius and distance are a right triangle's legs."""
    words = stage.words
    is_cut = has(words, "'plane") and has(words, "shape:sphere", "@=sphere", "shaped:sphere")
    lead = "prep:at? det:a? measure:distance? of? amount 'away? prep:from det qual:centre"
    if not is_cut or not (said := first_run(words, lead)):
        return False
    at, distance = said[0].at, taken(stage, next(w for w in said if w.is_("amount")))
    leave_out(said)
    drop(words, "'plane", "'intersects", "'intersected", "cue:remove", "cue:divide")
    for section in stage.find("measure:section") + [w for w in words if w.text == "section"]:
        section.kind, section.value, section.text = "shape", "circle", "circle"

    def ending() -> None:
        shapes = {entity.shape: entity for entity in stage.shaped()}
        if len(stage.shaped()) != 2 or shapes.keys() != {"sphere", "circle"}:
            raise Misread(at)
        triangle, of = stage.enter("triangle", "right triangle", at), stage.named
        stage.link(of(triangle, "first leg"), distance, "The distance is square to the plane")
        for side, shape in (("second leg", "circle"), ("hypotenuse", "sphere")):
            stage.link(
                of(triangle, side), of(shapes[shape], "radius"), f"It is the {shape}'s radius"
            )

    stage.endings.append(ending)
    return True
