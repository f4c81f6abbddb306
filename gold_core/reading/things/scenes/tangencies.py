"""Two circles: how far apart their centres are when they touch, and their common tangents."""

from gold_core.algebra.expressions import add, apply, subtract
from gold_core.reading.things.events import Clause, clauses_of, has, leave_out, said_of
from gold_core.reading.things.stage import Misread, Stage

_TOUCHING = ("shape:tangent", "'touch", "'touches", "'touching")
_CENTRES = ("'centres", "'centers")
_ACROSS = ("qual:inner", "'transverse")


def two_circles(stage: Stage) -> None:
    """Take the clauses on touching, on the centres and on the tangent."""
    clauses = clauses_of(stage)
    tangents = [c for c in clauses if has(c, "'common") and has(c, "shape:tangent")]
    centres = [c for c in clauses if has(c, *_CENTRES) and c not in tangents]
    ways = [word for word in stage.words if word.text in ("externally", "internally")]
    if len(tangents) > 1 or len(centres) > 1 or len(ways) + len(centres) + len(tangents) < 2:
        return
    if any(has(clause, "measure:radius", "measure:diameter") for clause in tangents + centres):
        centres = [_from_the_centres(clause) for clause in centres]
    is_across = any(has(clause, *_ACROSS) for clause in tangents)
    is_inside, at = has(ways, "'internally"), (ways or centres[0])[0].at
    says = [said_of(stage, clause, "length", "distance between the centres") for clause in centres]
    tangent = [said_of(stage, clause, "length", "length of the tangent") for clause in tangents]
    leave_out([*ways, *(word for word in stage.words if ways and has([word], *_TOUCHING))])

    def ending() -> None:
        if [entity.shape for entity in stage.shaped()] != ["circle", "circle"]:
            raise Misread(at)
        radii = [stage.of(circle, "radius") for circle in stage.shaped()]
        gap = subtract(apply("max", *radii), apply("min", *radii))
        apart = stage.of(stage.enter("line of centres", "line"), "length")
        if ways:
            stage.link(apart, gap if is_inside else add(*radii), "The circles touch")
        for say in says:
            say(apart, "Given")
        for say in tangent:
            triangle, reason = (
                stage.enter("triangle", "right triangle"),
                "Radii meet a tangent at 90°",
            )
            stage.link(stage.named(triangle, "hypotenuse"), apart, "It joins the centres")
            stage.link(
                stage.named(triangle, "first leg"), add(*radii) if is_across else gap, reason
            )
            say(stage.named(triangle, "second leg"), "Given")

    stage.endings.append(ending)


def _from_the_centres(clause: Clause) -> Clause:
    """The end of `circles of radii 3 and 5 have centres 10 apart`."""
    start = next(word.at for word in clause if has([word], *_CENTRES, "measure:distance"))
    return [word for word in clause if word.at >= start]
