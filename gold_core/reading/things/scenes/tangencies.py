"""Two circles: how far apart their centres are when they touch, and their common tangents."""

from itertools import takewhile

from gold_core.algebra.expressions import add, apply, degrees, divide, multiply, subtract
from gold_core.reading.things.events import (
    ASKING,
    Clause,
    clauses_of,
    has,
    leave_out,
    only,
    said_of,
    sizes_in,
)
from gold_core.reading.things.runs import Idiom, say_again
from gold_core.reading.things.stage import Misread, Stage

_TOUCHING = ("shape:tangent", "'touch", "'touches", "'touching")
_CENTRES = ("'centres", "'centers")
_ACROSS = ("qual:inner", "'transverse")
_SAID: tuple[str, ...] = (*_CENTRES, *_ACROSS, *_TOUCHING, "'common", "qual:outer", "qual:direct")
_SAID += (
    "amount",
    "shape",
    "measure:length",
    "measure:distance",
    "extent:distance",
    "extent:length",
)

_PAIR = "det? 'two? shape:circle of|have measure:radius|measure:diameter amount and amount"
_COMMON = "qual:same|qual:outer|qual:inner|qual:direct|'transverse+ shape:tangent"
_IN_CLAUSES = (
    Idiom(f"det 'centres|'centers of {_PAIR} be amount 'apart", "4 5 6 7 8 9 10 , 0 1 11 12 13"),
    Idiom(f"{_COMMON} of|prep:to {_PAIR} be amount 'long", "0 1 11 12 13 , 4 5 6 7 8 9 10"),
    Idiom(f"{_COMMON} of|prep:to {_PAIR} !stop*", "0 1 , 4 5 6 7 8 9 10 , 11"),
)


def two_circles(stage: Stage) -> None:
    """Take the clauses on touching, on the centres and on the tangent."""
    say_again(stage, _IN_CLAUSES)
    clauses = clauses_of(stage)
    tangents = [c for c in clauses if has(c, "'common") and has(c, "shape:tangent", "shape:chord")]
    is_chord = any(has(clause, "shape:chord") for clause in tangents)
    centres = [c for c in clauses if has(c, *_CENTRES) and c not in tangents]
    ways = [word for word in stage.words if word.text in ("externally", "internally")]
    if len(tangents) > 1 or len(centres) > 1 or len(ways) + len(centres) + len(tangents) < 2:
        return
    if any(has(clause, "measure:radius", "measure:diameter") for clause in tangents + centres):
        centres = [_from_the_centres(clause) for clause in centres]
    if not only([word for clause in tangents + centres for word in clause], *_SAID):
        return
    is_across = any(has(clause, *_ACROSS) for clause in tangents)
    is_inside, at = has(ways, "'internally"), (ways or centres[0])[0].at
    says = [said_of(stage, clause, "length", "distance between the centres") for clause in centres]
    tangent = [
        said_of(stage, clause, "length", "chord" if is_chord else "tangent") for clause in tangents
    ]
    leave_out(word for word in stage.words if is_chord and word.text.startswith("intersect"))
    leave_out([*ways, *(word for word in stage.words if ways and has([word], *_TOUCHING))])

    def ending() -> None:
        circles = stage.shaped()
        if len(circles) == 1 and (count := circles[0].count) and count.size == 2:
            count.is_used, circles = True, circles * 2
        if [entity.shape for entity in circles] != ["circle", "circle"]:
            raise Misread(at)
        radii = [stage.of(circle, "radius") for circle in circles]
        gap = subtract(apply("max", *radii), apply("min", *radii))
        apart = stage.of(stage.enter("line of centres", "line"), "length")
        if ways:
            stage.link(apart, gap if is_inside else add(*radii), "The circles touch")
        for say in says:
            say(apart, "Given")
        for say in tangent if is_chord else ():
            triangle = stage.enter("triangle", "triangle")
            for name, side in zip(
                ("base", "second side", "third side"), (apart, *radii), strict=True
            ):
                stage.link(
                    stage.named(triangle, name), side, "It joins the centres to an end of the chord"
                )
            say(
                multiply(2, stage.named(triangle, "height")),
                "The line of centres bisects the chord",
            )
        for say in () if is_chord else tangent:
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
    later = [word for word in clause if word.at >= start]
    if len(sizes := sizes_in(later)) > 1:
        return [later[0], *(word for word in later if word.at >= sizes[-1].at)]
    return later


def two_tangents(stage: Stage) -> None:
    """Half of the angle between two tangents from one point is in a right triangle."""
    pair = [e for e in stage.entities if e.shape == "tangent" and e.is_plural]
    if len(pair) != 1 or not (angles := stage.spoken("angle")):
        return
    (tangent,), half = pair, stage.enter("triangle", "right triangle")
    between = multiply(2, stage.named(half, "first angle"))
    for angle in angles:
        later = stage.words[angle.at : angle.end + 4]
        is_central = angle.has("central") or has(later, "measure:radius")
        angle.meaning = subtract(degrees(180), between) if is_central else between
    for name, own in (
        ("first leg", "radius"),
        ("second leg", "length"),
        ("hypotenuse", "distance"),
    ):
        stage.link(
            stage.named(half, name), stage.of(tangent, own), "A radius meets a tangent at 90°"
        )
    if tangent.count:
        tangent.count.is_used = tangent.count.size == 2
    for measure in stage.measures_of(tangent):
        measure.is_of_many = False
    stage.use("cue:lean")
    stage.take_places("radius")


def gaps(stage: Stage) -> None:
    """Between three or four equal circles that touch lies their centres' polygon less sectors."""
    asked = [c for c in clauses_of(stage) if has(c, *ASKING) and has(c, "measure:area")]
    touches = [word for word in stage.words if has([word], *_TOUCHING[1:])]
    if len(asked) != 1 or not touches or not has(asked[0], "prep:between", "story:enclose"):
        return
    if not only(asked[0], "measure:area", "shape:circle", "@whole", "'three", "'four"):
        return
    say, at = said_of(stage, asked[0], "area", "area between them"), touches[0].at
    leave_out(takewhile(lambda word: not word.is_("stop", "comma"), stage.words[at:]))

    def ending() -> None:
        for square in [
            e for e in stage.shaped() if e.shape == "square" and not stage.measures_of(e)
        ]:
            square.forget_shape()
            leave_out(
                word for word in stage.find("amount") if stage.words[word.at + 1].text == "corner"
            )
        shapes = stage.shaped()
        count = shapes[0].count if [shape.shape for shape in shapes] == ["circle"] else None
        if not count or count.size not in (3, 4):
            raise Misread(at)
        shape = "square" if count.size == 4 else "equilateral triangle"
        count.is_used, centres = True, stage.enter(shape.split()[-1], shape)
        stage.link(
            stage.of(centres, "side"), stage.of(shapes[0], "diameter"), "It joins two centres"
        )
        sectors = stage.of(shapes[0], "area")
        sectors = sectors if count.size == 4 else divide(sectors, 2)
        say(subtract(stage.of(centres, "area"), sectors), "Given")

    stage.endings.append(ending)


def belts(stage: Stage) -> None:
    """A belt round two equal pulleys is two straights and one whole circumference."""
    bands, shapes, apart = stage.playing("belt"), stage.shaped(), stage.spoken("distance")
    if len(bands) != 1 or [shape.shape for shape in shapes] != ["circle"] or len(apart) != 1:
        return
    count, lengths = shapes[0].count, [m for m in stage.measures_of(bands[0]) if m.has("length")]
    if not count or count.size != 2 or len(lengths) != 1 or not has(stage.words, *_CENTRES):
        return
    apart[0].meaning, count.is_used = (
        stage.of(stage.enter("line of centres", "line"), "length"),
        True,
    )
    lengths[0].meaning = add(multiply(2, apart[0].meaning), stage.of(shapes[0], "perimeter"))
    leave_out(word for word in stage.words if has([word], *_CENTRES))
