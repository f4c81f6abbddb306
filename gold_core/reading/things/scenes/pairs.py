"""Two things side by side: which is larger, what the second costs, and how two wheels turn."""

from gold_core.algebra.expressions import apply, divide, multiply, subtract
from gold_core.reading.things.events import clauses_of, has, leave_out, only, said_of, sizes_in
from gold_core.reading.things.materials import extent
from gold_core.reading.things.sizes import size_of, unit_dimension
from gold_core.reading.things.stage import Measure, Misread, Stage

_BY_SIZE = ("more", "qual:longest", "qual:shortest", "'farther", "'further")
_ROUND_IT = ("measure:perimeter", "measure:distance", "@edging", "story:go", "story:enclose")
_OVER_IT = ("measure:area", "@covering", "@coating", "story:cover", "@disc")
_PICKS = ("'front", "'rear", "'back", "qual:first", "qual:second", "qual:longest", "qual:shortest")


def contrasts(stage: Stage) -> None:
    """`Which has the larger area, and by how much?` asks for the gap between two shapes."""
    hows = [word for word in stage.find("how") if stage.words[word.at + 1].is_("many")]
    if len(hows) != 1 or stage.find("change", "cue:across", "cue:save"):
        return
    picks = [word for word in stage.find("which") if stage.words[word.at - 1].is_("stop")]
    start = min([stage.sentence(hows[0].at)[0].at, *(word.at for word in picks[-1:])])
    words = [word for word in stage.words[start:] if not word.is_("stop", "comma")]
    choices = [clause for clause in clauses_of(stage) if has(clause, "'or") and sizes_in(clause)]
    words = [word for word in words if not any(word in clause for clause in choices)]
    is_of_people = sum(word.is_("name") for word in words) > has(words, "than")
    is_ranked = (
        has(words, "qual:longest", "qual:shortest")
        and has(words, "more")
        and not has(words, "than")
    )
    if not has(words, *_BY_SIZE) or not (picks or is_of_people or is_ranked) or sizes_in(words):
        return
    units = {unit_dimension(word.unit) for word in words if word.is_("unit")}
    is_round = has(words, "measure:perimeter", "measure:distance", "@edging")
    kinds = (
        ["length"]
        if is_round
        else ["area"] * has(words, *_OVER_IT) + ["length"] * has(words, *_ROUND_IT)
    )
    kinds = ["area"] if units == {"area"} else kinds
    allowed = (*_BY_SIZE, *_ROUND_IT, *_OVER_IT, "than", "shape", "noun", "'one", "measure:turns")
    if (
        len(kinds) != 1
        or not only(words, *allowed)
        or any(w.is_("measure:turns") and w.is_plural for w in words)
    ):
        return
    leave_out(word for clause in choices for word in clause if word.text == "or")
    say, sense = (
        said_of(stage, words, kinds[0], "difference"),
        kinds[0].replace("length", "perimeter"),
    )

    def ending() -> None:
        if len(shapes := stage.shaped()) != 2 or stage.shaped(3):
            raise Misread(start, "it is not clear which two are meant")
        sizes = [stage.of(shape, sense) for shape in shapes]
        say(subtract(apply("max", *sizes), apply("min", *sizes)), "Given")

    stage.endings.append(ending)


def at_the_same_rate(stage: Stage) -> None:
    """What a job costs, weighs or takes is in proportion to the size of the shape."""
    shapes, totals = stage.shaped(), stage.spoken("cost", "mass", "time")
    if len(shapes) != 2 or stage.shaped(3) or len(totals) != 2 or stage.result:
        return
    if any(shape.plays("piece", "pack", "opening") or shape.count for shape in shapes):
        return
    given, asked = totals
    word, pers = stage.word_of(given), [word for word in stage.words if word.per]
    is_alike = given.bag & asked.bag & {"cost", "mass", "time"}
    if not (word and word.number and asked.is_asked and is_alike) or any(w.number for w in pers):
        return
    kinds = {unit_dimension(w.per.unit) for w in pers if w.per}
    kinds = kinds or {
        k for k, marks in (("area", _OVER_IT), ("length", _ROUND_IT)) if has(stage.words, *marks)
    }
    is_apart = (
        stage.words[shapes[0].at].sentence == word.sentence < stage.words[shapes[1].at].sentence
    )
    goal = stage.goal_of(asked)
    if len(kinds) != 1 or not is_apart or {goal.unit, stage.unit} - {None, word.unit}:
        return
    is_said = any(word.text.lower().endswith(("rate", "price")) for word in stage.find("filler"))
    if (
        not pers
        and not is_said
        and not has(stage.words, "qual:same", "story:cover", "story:enclose", "cue:copy")
    ):
        stage.guess("it was taken to be in proportion to the size")
    first, second = (extent(stage, shape, min(kinds)) for shape in shapes)
    stage.take(given)
    asked.meaning = multiply(word.number, divide(second, first))
    goal.kind, goal.label, goal.unit = "rate", min(is_alike), word.unit
    stage.use("per", "qual:same", "cue:copy")


def two_wheels(stage: Stage) -> None:
    """Wheels that go one distance make turns in inverse proportion to their sizes."""
    sizes, turns = stage.spoken("radius", "diameter", "perimeter"), stage.spoken("turns")
    turns = turns or stage.spoken("angle")
    if not stage.playing("wheel") or len(sizes) != 2 or len(turns) != 2 or len(stage.spoken()) != 4:
        return
    given, asked = sorted(turns, key=lambda measure: measure.is_asked)
    if not asked.is_asked or given.is_asked or not all(map(stage.word_of, sizes)):
        return
    places = [_wheel_meant(stage, measure, sizes) for measure in (given, asked)]
    if places[0] == places[1]:
        raise Misread(asked.at, "it is not clear which wheel is meant")
    for entity in stage.entities:
        entity.forget_shape()
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True
    wheels = [stage.enter(f"{place} wheel", "circle") for place in ("first", "second")]
    for size, wheel in zip(sizes, wheels, strict=True):
        size.meaning = stage.of(wheel, " ".join(size.bag & {"radius", "diameter", "perimeter"}))
    known, other = (stage.of(wheels[place], "perimeter") for place in places)
    asked.meaning = divide(multiply(stage.take(given), known), other)
    goal = stage.goal_of(asked)
    goal.kind, goal.label = (
        ("angle", "turn") if asked.has("angle") else ("count", "number of turns")
    )
    stage.take_places("distance")
    stage.use("qual:same", "qual:longest", "qual:shortest", "cue:spin")


def _wheel_meant(stage: Stage, turns: Measure, sizes: list[Measure]) -> int:
    picks = [word for word in stage.words if has([word], *_PICKS)]
    step = 1 if turns.is_asked else -1
    beside = [word for word in picks if 0 < (word.at - turns.at) * step < 8][::step]
    if not beside and sizes[0].at < turns.at < sizes[1].at:
        return 0
    if not beside:
        raise Misread(turns.at, "it is not clear which wheel is meant")
    if beside[0].is_("qual:longest", "qual:shortest") and sizes[0].bag == sizes[1].bag:
        is_second_larger = size_of(stage, sizes[1]) > size_of(stage, sizes[0])
        return int(is_second_larger == beside[0].is_("qual:longest"))
    return int(beside[0].text != picks[0].text)
