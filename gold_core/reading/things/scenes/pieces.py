"""A solid cut into pieces, or joined from them, and the faces that this bares or hides."""

from collections.abc import Callable
from dataclasses import dataclass

from gold_core.algebra.expressions import Expr, add, divide, multiply, subtract
from gold_core.reading.things.events import (
    ASKING,
    Clause,
    clauses_of,
    has,
    leave_out,
    only,
    said_of,
    sizes_in,
    taken,
)
from gold_core.reading.things.scenes.assembling import NAMED_FACE, Gain, assemble
from gold_core.reading.things.scenes.cutting import ONE_ROW
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word

_CUTS = (*("'cut", "'cuts", "'cutting", "'saw", "'saws", "'sawing", "'chopped"), "cue:divide")
_JOINS = ("cue:join", "'combined", "'together", "'assembled", "'spliced", "'pieced", "'welded")
_REBUILDS = (*_JOINS, "'reassembled", "'rearranged", "'transformed", "story:make")
_HOW = ("prep:into", "prep:along", "prep:through", "prep:from", "'twice", "'half", "'in half")
_HALVES = ("'half", "'halves", "'two halves")
_ACROSS = (
    *("measure:section", "qual:section", "qual:horizontal", "'across", "'crosswise"),
    *("'transversely", "'section", "'segment", "'lengths", "'log"),
)
_ALONG = (
    *("measure:diameter", "qual:vertex", "shape:half cylinder", "'axis", "'lengthwise"),
    *("'vertically", "'longitudinally", "measure:height"),
)
_OF_PIECES = (
    "shape",
    "shaped",
    "noun",
    "qual",
    "unknown",
    "sort",
    "amount",
    "factor",
    "extent",
    "more",
)
_AREA_WORDS = (
    *("measure:area", "measure:amount", "measure:sum", "change:+", "change:-", "more", "than"),
    *("qual", "shape", "shaped", "noun", "amount", "'compared", "'result", "'results"),
    *(
        "'causing",
        "'additional",
        "'added",
        "measure:section",
        "measure:face",
        "'most",
        *_CUTS,
        *_JOINS,
    ),
)


@dataclass
class _Cut:
    """`way` is `across`, `along`, `rebuilt`, or nothing if the words don't say."""

    at: int
    pieces: int
    planes: int
    way: str


def pieces(stage: Stage) -> None:
    """Take the clauses of a cut or a join of solids, and of the area that it gains or loses."""
    if not has(stage.words, "shape", "shaped", "@=cylinder") and not stage.shaped(3):
        return
    clauses = clauses_of(stage)
    gains = [clause for clause in clauses if _is_gain(clause)]
    if len(gains) < 2:
        others = [clause for clause in clauses if clause not in gains]
        any(read(stage, others, gains) for read in (_shortening, _cutting, _joining))


def _is_gain(clause: Clause) -> bool:
    is_changed = has(clause, "change:+", "change:-") or has(clause, "more") and has(clause, "than")
    is_surface = has(clause, "'surface area", "'surface areas", "'total surface area")
    return is_surface and is_changed and only(clause, *_AREA_WORDS)


def _take_gain(stage: Stage, gains: list[Clause]) -> Gain | None:
    if not gains:
        return None
    (clause,) = gains
    is_to = any(word.is_("change") and stage.words[word.at + 1].is_("prep:to") for word in clause)
    if is_to or has(clause, "det:each", "'one"):
        raise Misread(clause[0].at)
    is_loss = has(clause, "change:-", "more:-")
    ranks = ["longest"] * has(clause, "'maximum", "'greatest", "'most", "'largest")
    ranks += ["shortest"] * has(clause, "'minimum", "'least", "'at least", "'smallest")
    for other in clauses_of(stage):
        if other[0].text.lower() == "compared" and not sizes_in(other):
            leave_out(other)
    label = f"{'decrease' if is_loss else 'increase'} in surface area"
    return Gain(said_of(stage, clause, "area", label), is_loss, "".join(ranks[:1]))


def _the_solid(stage: Stage, at: int) -> Entity:
    """The one solid of a story. A rectangular beam is one, though no word says so."""
    for bar in stage.shaped(2):
        bar.shape = "cuboid" if bar.shape == "rectangle" and not stage.shaped(3) else bar.shape
    if len(solids := stage.shaped(3)) != 1 or solids[0].count:
        raise Misread(at, "it is not clear which solid is meant")
    for other in stage.entities[:]:
        is_unshaped = not other.shape and other.plays("whole", "portion", "filling", "thing")
        if is_unshaped and not other.count and not other.is_plural:
            stage.merge(other, solids[0])
    return solids[0]


def _shortening(stage: Stage, clauses: list[Clause], gains: list[Clause]) -> bool:
    """A length cut off a prism takes only some of its wall, and may leave a cube."""
    cubes = [c for c in clauses if has(c, "change:=") and has(c, "shape:cube")]
    verbs = ("'cut off", "'cut away", "'removed", "'sawn", "'sawed", "change:+", "change:-")
    words = (*verbs, "amount", "noun", "shape", "extent", "measure:length", "measure:height")
    found = [c for c in clauses if has(c, *verbs) and len(sizes_in(c)) == 1 and only(c, *words)]
    if len(found) != 1 or has(found[0], "prep:into") or not (gain := _take_gain(stage, gains)):
        return False
    (clause,) = found
    at, length = clause[0].at, taken(stage, sizes_in(clause)[0])
    if gain.is_loss == has(clause, "change:+") or cubes and not only(cubes[0], "change", "shape"):
        raise Misread(at)
    bulks = [c for c in clauses if has(c, "measure:volume") and has(c, "change:+", "change:-")]
    say = bulks and said_of(stage, bulks[0], "volume", "change in volume")
    leave_out(
        [w for w in clause if not w.is_("det:a", "shape:cuboid", "shape:cylinder")]
        + sum(cubes[:1], [])
    )

    def ending() -> None:
        solid = _the_solid(stage, at)
        if solid.shape not in (("cuboid",) if cubes else ("cuboid", "cylinder", "prism")):
            raise Misread(at)
        _only_before(stage, at)
        wall = multiply(stage.named(solid, "base perimeter"), length)
        gain.say(wall, "Only a strip of the wall is gained or lost")
        if say:
            say(multiply(stage.named(solid, "base area"), length), "It is a slice of the solid")
        height = (subtract if gain.is_loss else add)(stage.named(solid, "height"), length)
        if cubes:
            stage.link(
                stage.named(solid, "width"), stage.named(solid, "length"), "It becomes a cube"
            )
            stage.link(height, stage.named(solid, "length"), "It becomes a cube")

    stage.endings.append(ending)
    return True


def _only_before(stage: Stage, at: int) -> None:
    """What is asked after a change of length must be said to be of the solid as it was."""
    for measure in stage.spoken("volume", "area", "height"):
        was = has(stage.sentence(measure.at), "qual:old", "'was") or measure.has("base")
        if measure.at > at and not was:
            raise Misread(measure.at, "say whether this is before or after the change")


def _cutting(stage: Stage, clauses: list[Clause], gains: list[Clause]) -> bool:
    found = [(c, word) for c in clauses for word in c if has([word], *_CUTS)]
    if not found or not (tail := _tail(*found[0])) or has(tail, "qual:longest"):
        return False
    verb = found[0][1]
    if has(tail, "shape:cube") and has(tail, "prep:into"):
        return _cutting_cubes(stage, verb, tail, gains)
    rebuilt = next((w for w in tail if w.is_("shape:cuboid") or w.text == "prism"), None)
    if rebuilt and has(tail, *_REBUILDS) and has(stage.words, "shape:cylinder", "shaped:cylinder"):
        return _rebuilding(stage, verb, tail[: tail.index(rebuilt)], gains)
    allowed = (*_OF_PIECES, *_ACROSS, *_ALONG, "measure:base", "times", "cue:divide")
    if sizes_in(tail) or not only(tail, *allowed):
        return False
    results = [c for c in clauses if c[0].at > verb.at and _only_counts_pieces(c)]
    cut = _cut(verb, tail + sum(results, []))
    asked = [c for c in clauses if c[0].at > verb.at and _is_of_pieces(c) and c not in results]
    if cut is None or not (gains or asked) or len(asked) > 1:
        return False
    gain = _take_gain(stage, gains)
    of_pieces = _pieces_clause(stage, asked[0], cut) if asked else None
    leave_out([verb, *tail, *sum(results, [])])

    def ending() -> None:
        solid = _the_solid(stage, cut.at)
        faces = multiply(2 * cut.planes, _section(stage, solid, cut, gain.rank if gain else ""))
        if gain and gain.is_loss:
            raise Misread(cut.at)
        if gain:
            gain.say(faces, "Each cut bares two faces")
        if of_pieces:
            of_pieces(solid, faces)

    stage.endings.append(ending)
    return True


def _tail(clause: Clause, verb: Word) -> Clause:
    """The words after a verb of cutting and its object, which say how the cut is made."""
    after = [word for word in clause if word.at > verb.at]
    is_passive = not after or not after[0].is_("det", "it")
    starts = (n for n, word in enumerate(after) if has([word], *_HOW, *_ALONG[2:6]))
    return after[0 if is_passive else next(starts, len(after)) :]


def _only_counts_pieces(clause: Clause) -> bool:
    """`dividing it into several smaller solids`."""
    is_result = has(clause[:1], "cue:divide", "'resulting", "'forming", "'giving")
    return is_result and not sizes_in(clause) and only(clause, *_OF_PIECES, "cue:divide")


def _cut(verb: Word, words: Clause) -> _Cut | None:
    counts = [w for w in words if w.is_("amount") and w.is_count and w.size != 1]
    times = 2 if has(words, "'twice") else int(counts[0].size or 0) if has(words, "times") else 0
    count = int(counts[0].size or 0) if counts else 2 * has(words, *_HALVES)
    if not (times or count) or len({word.size for word in counts}) > 1:
        return None
    is_square = has(words, "'perpendicular")
    is_across = has(words, *_ACROSS) or has(words, "qual:parallel") and has(words, "measure:base")
    is_along = has(words, *_ALONG) or is_square and has(words, "measure:base")
    if is_square and has(words, "measure:height", "'axis"):
        is_across, is_along = True, False
    is_across = is_across or has(words, "shape:cylinder") and not is_along
    way = "along" if is_along else "across" if is_across else ""
    return _Cut(verb.at, 0 if times else count, times or count - 1, way)


def _section(stage: Stage, solid: Entity, cut: _Cut, rank: str) -> Expr:
    """The face that a cut bares on either side of it."""
    sizes = {s for m in stage.measures_of(solid, is_asked=False) if stage.fact_of(m) for s in m.bag}
    is_bar = sizes <= {"length", "height", "area", "size", "volume", "section", "base"}
    is_in_two = cut.pieces == 2
    if solid.shape == "cube" and (cut.pieces < 4 or cut.way == "across"):
        return stage.named(solid, "face area")
    if solid.shape == "cuboid" and rank and cut.pieces in ONE_ROW:
        return stage.named(solid, NAMED_FACE[rank])
    if solid.shape == "cuboid" and is_bar and (cut.way == "across" or cut.pieces in ONE_ROW[1:]):
        solid.shape = "prism"  # lying on its side, so that its base is the cross-section
        for measure in stage.measures_of(solid):
            measure.name = measure.name.replace("length", "height")
        return stage.named(solid, "base area")
    if solid.shape == "cylinder" and (cut.way == "across" or not cut.way and cut.pieces % 2):
        return stage.named(solid, "base area")
    is_axial = solid.shape in ("cylinder", "cone") and cut.way == "along"
    if is_in_two and (is_axial or solid.shape == "sphere"):
        return stage.named(solid, "axial section area")
    raise Misread(cut.at, "say which way it is cut")


def _is_of_pieces(clause: Clause) -> bool:
    """Whether a clause gives or asks the area or the volume of one piece or of all."""
    is_many = any(w.is_plural and w.is_("shape", "noun", "unknown") for w in clause)
    is_after = has(clause, "det:each", "'one", "'now", "filler:after", "'half", "qual:shortest")
    is_measure = has(clause, "'surface area", "'surface areas", "measure:volume")
    allowed = (*_OF_PIECES, "measure:area", "measure:volume", "measure:sum", *_CUTS)
    return (is_many or is_after) and is_measure and only(clause, *allowed)


def _pieces_clause(stage: Stage, clause: Clause, cut: _Cut) -> Callable[[Entity, Expr], None]:
    at, is_area = clause[0].at, has(clause, "measure:area")
    is_each = has(clause, "det:each", "'one", "'half") or not any(w.is_plural for w in clause)
    is_each = is_each and not has(clause, "'now", "filler:after", "measure:sum")
    is_even = has(stage.words, "qual:equal", *_HALVES, "'evenly", "'equally")
    if has(clause, "qual:old") or is_each and not (is_even or cut.way == "along"):
        raise Misread(at, "it is not clear which piece is meant")
    noun = "surface area" if is_area else "volume"
    label = f"{noun} of {'each piece' if is_each else 'the pieces'}"
    counts = {word.size for word in clause if word.is_("amount") and not word.unit}
    if is_each and not cut.pieces or counts - {1, cut.pieces}:
        raise Misread(at, "it is not said how many pieces there are")
    say = said_of(stage, clause, "area" if is_area else "volume", label)

    def of_pieces(solid: Entity, faces: Expr) -> None:
        total = add(stage.named(solid, noun), faces) if is_area else stage.named(solid, noun)
        say(divide(total, cut.pieces) if is_each else total, "The pieces make up the whole")

    return of_pieces


def _rebuilding(stage: Stage, verb: Word, between: Clause, gains: list[Clause]) -> bool:
    """A cylinder's thin wedges, laid head to tail, make nearly a cuboid."""
    if sizes_in(between):
        return False
    article = max((n for n, word in enumerate(between) if word.is_("det:a")), default=len(between))
    gain = _take_gain(stage, gains)
    leave_out([verb, *between[:article], *(w for w in between[article:] if w.is_("unknown"))])

    def ending() -> None:
        solids = sorted(stage.shaped(3), key=lambda solid: solid.shape or "")
        if [solid.shape for solid in solids] != ["cuboid", "cylinder"] or gain and gain.is_loss:
            raise Misread(verb.at)
        (block, cylinder), of = solids, stage.named
        half = divide(of(cylinder, "base perimeter"), 2)
        stage.link(of(block, "length"), half, "Each long side is half of the circumference")
        stage.link(of(block, "width"), of(cylinder, "radius"), "Each wedge is a radius long")
        stage.link(of(block, "height"), of(cylinder, "height"), "The height stays the same")
        if gain:
            gain.say(of(cylinder, "axial section area"), "The two ends are new faces")

    stage.endings.append(ending)
    return True


def _cutting_cubes(stage: Stage, verb: Word, tail: Clause, gains: list[Clause]) -> bool:
    counts = [word for word in tail if word.is_("amount") and word.is_count]
    if not counts or has(stage.words, "cue:melt") or has(tail, *ASKING):
        return False
    gain = _take_gain(stage, gains)
    leave_out([verb])
    stage.endings.append(lambda: assemble(stage, verb.at, gain, is_cut=True))
    return True


def _joining(stage: Stage, clauses: list[Clause], gains: list[Clause]) -> bool:
    verbs = [word for word in stage.words if has([word], *_JOINS, "story:make", "'composed")]
    counted = [
        noun
        for count in stage.find("amount")
        if count.is_count and count.size != 1
        for noun in stage.words[count.at + 1 : count.at + 5]
        if noun.is_plural and noun.is_("shape:cube", "shape:cuboid", "shape:cylinder")
    ]
    wholes = [
        w for w in stage.find("shape:cuboid", "shape:cube", "shape:cylinder") if not w.is_plural
    ]
    is_other_story = has(stage.words, "cue:melt", "@liquid", "story:fit", "shape:cone")
    if not verbs or not counted or is_other_story or not (gains or wholes):
        return False
    if not gains and counted[0].value != "cuboid" and not has(verbs, *_JOINS[1:]):
        return False
    gain = _take_gain(stage, gains)
    leave_out(word for word in verbs if not word.is_("story"))
    stage.endings.append(lambda: assemble(stage, verbs[0].at, gain, is_cut=False))
    return True
