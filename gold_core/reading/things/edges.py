"""The part of an outline that a job takes in, where the words name only some of its sides."""

from gold_core.algebra.expressions import Expr, add, multiply, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Entity, Misread, Stage

_RANKS = ("longest", "shortest")
_OF_A_TRIANGLE = ({"third"}, {"longest"}, {"shortest"}, {"hypotenuse"}, {"base"})
_CURVED = ("semicircle", "quarter circle", "sector")


def edged_part(stage: Stage, thing: Entity) -> Expr | None:
    """`on both short sides and one long side`, `except one short side`, `the curved edge`."""
    if thing.shape in _CURVED and stage.use("qual:lateral") + stage.take_places("lateral", "arc"):
        for part in [entity for entity in stage.playing("whole") if entity.nouns == ["part"]]:
            part.nouns = ["curved part"]
        return stage.named(thing, "arc length")
    for way in ("outer", "inner") if thing.shape == "ring" else ():
        rims = [
            e
            for e in stage.entities
            if e.shape == "circle" and way in e.tags and not stage.measures_of(e)
        ]
        if stage.take_places(way) or rims:
            for rim in rims:
                rim.forget_shape()
            return stage.named(thing, f"{way} circumference")
    if named := _one_side(stage, thing):
        return named
    sides = [place for place in stage.places if place.has("side") and place.has(*_RANKS)]
    if thing.shape != "rectangle" or not sides or stage.find("cue:against") or thing.open_side:
        return None
    lengths = []
    for side in sides:
        length = stage.named(thing, f"{min(side.bag & {*_RANKS})} side")
        lengths.append(multiply(2, length) if side.is_plural or side.has("each") else length)
    denials = stage.find("cue:not")
    if any(side.count > 2 for side in sides) or denials and (sides[1:] or denials[1:]):
        raise Misread(sides[0].at)
    before = next(w for w in stage.words[: sides[0].at][::-1] if not w.is_("filler:so"))
    is_named = before.is_("prep:on", "prep:along", "prep:to", "story:enclose")
    if not denials and not is_named:
        return None
    stage.take_places(*_RANKS, *["each"] * bool(denials))
    stage.use("cue:not")
    return subtract(stage.named(thing, "perimeter"), lengths[0]) if denials else add(*lengths)


def _one_side(stage: Stage, thing: Entity) -> Expr | None:
    """`Along the third side` of a triangle, or `along the top edge` of a square."""
    places = [
        p for p in stage.places if stage.words[p.at - 1].is_("prep:along") and not p.is_plural
    ]
    if len(places) != 1 or stage.find("cue:not", "cue:against") or places[0].has("each"):
        return None
    (place,), picks = places, places[0].bag - {"side"}
    is_square = thing.shape == "square" and place.has("side") and picks in ({"top"}, {"bottom"})
    if not is_square and not ("triangle" in (thing.shape or "") and picks in _OF_A_TRIANGLE):
        return None
    earlier = stage.words[stage.sentence(place.at)[0].at : place.at]
    nouns = {word.text[:4] for word in stage.words if word.plays("edging")}
    if len(nouns) > 1 or not has(earlier, "@edging"):
        return None
    stage.places.remove(place)
    return stage.of(thing, "side" if is_square else " ".join(place.bag))
