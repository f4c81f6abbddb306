"""Solids that are carved from others, built of cubes or framed in wire."""

from gold_core.algebra.expressions import Expr, apply, multiply, subtract
from gold_core.reading.things.events import clauses_of, has, leave_out, only, said_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

ONE_ROW = (2, 3, 5, 7)  # no other cuboid can be made of so many cubes

_BOXES = ("cube", "cuboid")
_RODS = {"stick", "rod", "bar", "straw", "strip", "toothpick", "matchstick"}
_SPANS = ("length", "width", "height")
_CARVED = ("'shaved", "'processed", "'whittled", "'machined", "'sharpened", "'trimmed", "'turned")
_WASTE = ("cue:remove", "cue:left", "qual:remaining", "'wasted", "'waste", "'shavings", *_CARVED)


def frames(stage: Stage) -> None:
    """The wire or the sticks of a frame are as long as all its edges."""
    rods = [e for e in stage.entities if e.plays("cord") or _RODS & set(e.nouns)]
    rods = [rod for rod in rods if not rod.is_shape_stated]
    is_made = stage.find("story:make", "story:use", "cue:bend")
    is_made = is_made or [w for w in stage.words if w.text.startswith("welded")]
    if not rods or not is_made or stage.find("cue:melt") or not (boxes := _frames(stage)):
        return
    for other in rods[1:]:
        stage.merge(other, rods[0])
    rod, lengths = rods[0], [stage.copies(box, stage.named(box, "edge sum")) for box in boxes]
    lengths += [stage.of(flat, "perimeter") for flat in stage.shaped(2)]
    own = [
        m
        for m in stage.spoken("length", "size", "amount")
        if m.owner is rod or m.bag == {"total", "length"}
    ]
    if len(own) > 1 or not own and len(lengths) < 2:
        raise Misread(rod.at, "it is not clear how long it is")
    for measure in own:
        if measure.has("total") or not rod.is_plural:
            measure.meaning = lengths[0]
        else:
            total = stage.copies(rod, stage.take(measure))
            stage.link(lengths[0], total, "The sticks make up the edges")
    for length in lengths[1:]:
        stage.link(length, lengths[0], "The same wire makes both")
    rod.shape, rod.roles, stage.result = None, {"thing"}, boxes[-1]
    for word in stage.words:
        word.is_used |= has([word], "cue:bend", "'welded", "'welded into", "qual:same")


def _frames(stage: Stage) -> list[Entity]:
    """The boxes, if the story makes frames of them. A frame of no shape is the one box."""
    framed = [entity for entity in stage.entities if "frame" in entity.nouns]
    is_spatial = stage.spoken("height", "volume") or has(stage.words, "'surface area")
    for frame in framed:
        if frame.shape == "rectangle" and is_spatial and not stage.shaped(3):
            frame.shape = "cuboid"
        frame.roles -= {"border", "edging"} if frame.shape in _BOXES else set()
    boxes = [entity for entity in stage.shaped(3) if entity.shape in _BOXES]
    for frame in framed if len(boxes) == 1 else ():
        if not frame.shape and not frame.plays("cord"):
            frame.roles.clear()
            stage.merge(frame, boxes[0])
    is_of_wire = any("wire" in e.nouns for e in stage.entities) and stage.has_picture
    return boxes if framed or is_of_wire or stage.find("cue:bend") else []


def waste(stage: Stage) -> None:
    """Take the words for carving the largest solid, and the clause on what is cut away."""
    words = stage.words
    largest = [
        word
        for word in stage.find("qual:longest")
        if word.text not in ("large", "big", "long", "tall", "larger", "bigger", "longer")
        if words[word.at + 1].is_("shape:cone", "shape:cylinder", "shape:cube", "shape:sphere")
    ]
    if not largest:
        return
    (making,) = (clause for clause in clauses_of(stage) if largest[0] in clause)
    told = [c for c in clauses_of(stage) if c != making and has(c, *_WASTE)]
    allowed = (*_WASTE, "measure:volume", "amount", "noun", "'away")
    if len(told) > 1 or told and not only(told[0], *allowed):
        return
    at, say = largest[0].at, told and said_of(stage, told[0], "volume", "volume that is cut away")
    leave_out(word for word in making if has([word], "cue:remove", *_CARVED))

    def ending() -> None:
        part, block = _carved(stage) or (None, None)
        if say and part and block:
            rest = subtract(stage.of(block, "volume"), stage.of(part, "volume"))
            say(rest, "What is cut away is the block less the carved solid")
        elif say:
            raise Misread(at)

    stage.endings.append(ending)


def _carved(stage: Stage) -> tuple[Entity, Entity] | None:
    solids = stage.shaped(3)
    carved = [e for e in solids if "longest" in e.tags and e.is_shape_stated]
    if len(solids) != 2 or len(carved) != 1:
        return None
    return carved[0], solids[solids[0] is carved[0]]


def carving(stage: Stage) -> None:
    """The largest solid that can be cut from another."""
    is_cut = stage.endings or stage.find("cue:remove")
    if not is_cut or stage.result or not (found := _carved(stage)):
        return
    part, block = found
    of, reason = stage.named, f"The largest {part.shape} just fits in the {block.nouns[0]}"
    if part.shape in ("cube", "sphere") and block.shape in _BOXES:
        sides = [of(block, name) for name in (_SPANS if block.shape == "cuboid" else ("side",))]
        least: Expr = apply("min", *sides) if sides[1:] else sides[0]
        stage.link(of(part, "side" if part.shape == "cube" else "diameter"), least, reason)
    elif (part.shape, block.shape) == ("cone", "cylinder"):
        for name in ("radius", "height"):
            stage.link(of(part, name), of(block, name), reason)
    elif part.shape in ("cone", "cylinder") and block.shape == "cube":
        for name in ("diameter", "height"):
            stage.link(of(part, name), of(block, "side"), reason)
    elif part.shape in ("cone", "cylinder") and block.shape == "cuboid":
        across, along = _best_way(stage, block)
        stage.link(of(part, "diameter"), across.key, reason)
        stage.link(of(part, "height"), along.key, reason)
    else:
        return
    part.tags.discard("longest")
    if all(m.owner is part for m in stage.spoken() if m.is_asked):
        stage.use("cue:remove")


def _best_way(stage: Stage, block: Entity) -> tuple[Measure, Measure]:
    """The edges of a cuboid that are the diameter and the height of its largest cylinder."""
    edges = [m for m in stage.measures_of(block, False) if m.has(*_SPANS, "dimension")]
    words = [word for measure in edges if (word := stage.word_of(measure))]
    if len(edges) != 3 or len(words) != 3 or len({word.unit for word in words}) > 1:
        raise Misread(block.at, "its three edges must be given in one unit")
    size = {edge: word.size or 0 for edge, word in zip(edges, words, strict=True)}
    ways = [(min(set(edges) - {along}, key=size.__getitem__), along) for along in edges]
    return max(ways, key=lambda way: size[way[0]] ** 2 * size[way[1]])


def cubes_in_a_row(stage: Stage) -> None:
    """A few cubes that form a cuboid."""
    cubes = [e for e in stage.shaped(3) if e.shape == "cube" and e.count]
    rows = [e for e in stage.shaped(3) if e.shape == "cuboid" and not e.count]
    is_built = stage.find("story:make") and not stage.find("cue:melt", "cue:remove")
    if len(cubes) != 1 or len(rows) != 1 or not is_built or stage.result:
        return
    if (count := cubes[0].count) and count.size in ONE_ROW:
        side = stage.named(cubes[0], "side")
        for name in _SPANS:
            size = multiply(int(count.size or 0), side) if name == "length" else side
            stage.link(stage.named(rows[0], name), size, "The cubes stand in a row")
        count.is_used, cubes[0].count, stage.result = True, None, rows[0]
        stage.use("cue:join")
