"""Things that are a measure of a shape: a bridge that is a hypotenuse, or a wall that is a side."""

from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Measure, Stage

_LINES = {"hypotenuse", "diagonal", "diameter", "radius", "leg", "base", "height", "apothem"}
_LENGTHS = {"length", "size", "bare", "amount"}


def namesakes(stage: Stage) -> None:
    """Give a shape the lengths of whatever stands for one of its lines."""
    shapes = [shape for shape in stage.shaped() if shape.is_shape_stated]
    if len(shapes) != 1:
        return
    for place in [
        place for place in stage.places if len(place.bag & _LINES) == len(place.bag) == 1
    ]:
        if (thing := _said_to_be(stage, place)) and (own := _lengths_of(stage, thing, place)):
            _give(own, place.owner or shapes[0], place.bag)
            stage.places.remove(place)
            if thing.count and thing.count.size == len(own):
                thing.count.is_used = True
            stage.use(*["qual:vertical"] * place.has("diagonal"))
    is_built = shapes[0].plays("room", "floor") or shapes[0].shape == "regular polygon"
    if shapes[0].dimension == 2 and is_built:
        for wall in stage.playing("wall") if not stage.spoken("height") else ():
            _give(
                _lengths_of(stage, wall), shapes[0], {"side", *wall.tags & {"longest", "shortest"}}
            )
    _tape_reading(stage, shapes[0])


def _said_to_be(stage: Stage, place: Measure) -> Entity | None:
    """The thing of no shape that `is`, `forms` or `serves as` a line."""
    verb, start = stage.words[place.at - 1], stage.sentence(place.at)[0].at
    named = [entity for entity in stage.mentioned(start, place.at) if not entity.shape]
    if not named or not verb.is_("be", "story:make", "prep:as") or named[-1].plays("person"):
        return None
    return named[-1]


def _lengths_of(stage: Stage, thing: Entity, place: Measure | None = None) -> list[Measure]:
    """A thing's own lengths, and those between its name and what it is said to be."""
    between = range(
        thing.at, place.at if place and thing.count else thing.at + 6 * thing.plays("wall")
    )
    return [
        measure
        for measure in stage.spoken()
        if measure.thing is thing or measure.at in between and not measure.owner
        if measure.bag <= _LENGTHS or measure.bag == {"distance"} and measure.is_asked
    ]


def _give(measures: list[Measure], shape: Entity, bag: set[str]) -> None:
    for measure in measures:
        measure.owner, measure.bag = shape, set(bag)


def _tape_reading(stage: Stage, shape: Entity) -> None:
    """What a tape or a string measures when it is put round a thing is the perimeter."""
    for reading in stage.spoken("bare"):
        sentence = stage.sentence(reading.at)
        is_read = has(stage.words[reading.at - 1 : reading.at], "'reads", "'gets", "'measures")
        is_round = has(sentence, "prep:around") and has(sentence, "@edging")
        if is_read and is_round and dimension_of(stage.word_of(reading)) == "length":
            for other in [e for e in stage.mentioned(sentence[0].at, reading.at) if e.shape]:
                other.shape = other.shape if other is shape else None
            _give([reading], shape, {"perimeter"})
            leave_out([stage.words[reading.at - 1]])
