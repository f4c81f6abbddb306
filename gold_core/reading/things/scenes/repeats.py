"""Equal parts: the pieces that make up a whole, and the spokes of a circle."""

from dataclasses import replace

from gold_core.algebra.expressions import add, degrees, divide, multiply, number
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import MATERIALS, Misread, Stage

_IN_A_ROW = "prep:in det:a|'one 'single|'straight? 'row|'line"
_SPOKES = ("rib", "spoke")


def patchwork(stage: Stage) -> None:
    """A thing that is made of so many equal pieces has their area."""
    counted = [measure.owner for measure in stage.spoken("number") if measure.is_asked]
    shaped = [entity for entity in stage.shaped() if entity not in counted]
    if len(shaped) != 1 or not shaped[0].count or shaped[0].dimension != 2 or stage.result:
        return
    (piece,), verbs = shaped, ("story:make", "story:cover", "cue:join")
    earlier = stage.before(piece.at)
    later = stage.after(piece.at)
    links = [word for word in earlier[-4:] if word.is_(*verbs, *["story:need"] * bool(counted))]
    links = links or [word for word in later if word.is_(*verbs) and piece.plays("piece")]
    wholes = [
        entity
        for entity in stage.mentioned(stage.sentence(piece.at)[0].at, later[-1].at)
        if not entity.shape and not entity.plays("person", *MATERIALS)
    ]
    if not links or not wholes or stage.measures_of(wholes[0], is_asked=False):
        return
    if stage.asked("angle", "hypotenuse"):
        stage.copies(piece, number(1))  # the goal is of one piece, however many there are
        stage.result = piece
        return
    whole, links[0].is_used = wholes[0], True
    whole.shape, whole.is_derived, stage.result = "region", True, whole
    whole.roles.clear()
    area = stage.copies(piece, stage.of(piece, "area"))
    stage.link(stage.of(whole, "area"), area, "The pieces make up the whole")
    piece.roles.discard("piece")
    for measure in stage.measures_of(piece):
        if stage.words[measure.at].text == "Its":
            measure.owner = whole
    for measure in [m for m in stage.spoken("perimeter") if m.owner is not piece]:
        if piece.shape != "square" or not first_run(stage.words, _IN_A_ROW) or not piece.number:
            raise Misread(measure.at, "it depends on how they are laid")
        sides = multiply(add(multiply(2, piece.number), 2), stage.of(piece, "side"))
        stage.link(
            stage.of(whole, "perimeter"), sides, "Two sides of each square, and the two ends"
        )
        stage.use("cue:join")


def other_pieces(stage: Stage) -> None:
    """Tiles of another size, which a later sentence brings in, are other tiles."""
    for count in [m for m in stage.asked("number") if m.owner and m.owner.count]:
        piece = count.owner
        assert piece
        first, own = stage.words[piece.at].sentence, stage.measures_of(piece)
        later = [measure for measure in own if stage.words[measure.at].sentence > first]
        if len(later) > 1 and len(later) < len(own):
            other = replace(piece, count=None, number=None, tags={"other"}, roles=set(piece.roles))
            other.mentions = [at for at in piece.mentions if stage.words[at].sentence > first]
            stage.entities.append(other)
            for measure in later:
                measure.owner = other
            leave_out(word for word in stage.words if word.text == "instead")


def spokes(stage: Stage) -> None:
    """Evenly spaced spokes, ribs or seats cut a circle into equal sectors."""
    counted = [entity for entity in stage.entities if entity.count and (entity.count.size or 0) > 2]
    goals = stage.asked()
    if len(counted) != 1 or len(goals) != 1 or not (count := counted[0].count) or not count.number:
        return
    (goal,), circles = goals, [e for e in stage.entities if e.shape == "circle"]
    later = stage.after(goal.at)
    is_even = stage.find("cue:spaced") or counted[0].nouns[0] in _SPOKES
    is_next = has(later, "qual:adjacent")
    if not (is_even and is_next and has(later, "prep:between")) or len(circles) != 1:
        return
    is_along = goal.has("distance") and has(later, "prep:along", "prep:around")
    sense = "arc" if is_along else min(goal.bag & {"area", "arc", "angle"}, default="")
    if not sense:
        raise Misread(goal.at, "say whether it is along the rim")
    sector = stage.derive("sector", "sector", goal.at)
    stage.link(
        stage.of(sector, "radius"), stage.of(circles[0], "radius"), "It is part of the circle"
    )
    stage.link(stage.of(sector, "angle"), divide(degrees(360), count.number), "The gaps are equal")
    goal.meaning, count.is_used = stage.of(sector, sense), True
    stage.use("cue:spaced", "qual:adjacent", "prep:between")
    stage.take_places("angle")
    for word in stage.words:
        word.is_used |= word.is_("qual:equal") or word.text.removesuffix("s") in _SPOKES
    for word in later:
        word.is_used |= word.size == 2 or word.is_("unknown") and is_mere_story(word.text)
