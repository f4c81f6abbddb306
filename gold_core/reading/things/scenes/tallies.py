"""Counting a shape's symmetries, sides, diagonals or faces, and naming it from such a count."""

from typing import NamedTuple

from gold_core.algebra.expressions import Expr, degrees, divide, number
from gold_core.problem import tallies as of
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing
from gold_core.reading.things.events import ASKING, has, leave_out, taken
from gold_core.reading.things.runs import first_run, joined, runs
from gold_core.reading.things.scenes.telling import told
from gold_core.reading.things.sizes import metres, size_of
from gold_core.reading.things.stage import Asked, Entity, Misread, Stage
from gold_core.reading.things.word import Word

_TURN, _NAME = "angle of rotation", "name"
_OF_SYMMETRY = (of.LINES, of.ORDER, of.PARALLELS, of.RIGHT_ANGLES, _TURN)
_ROTATIONAL = "'rotational|'rotation|'turning"
_MIRROR = "'reflection|'reflectional|'reflective|'mirror|'line"
_SYMMETRIES = (
    (f"'line|'lines|'axis|'axes 's? of {_MIRROR}? 'symmetry", of.LINES),
    ("'mirror|'symmetry 'line|'lines|'axes", of.LINES),
    (f"'plane of {_MIRROR}? 'symmetry", of.PLANES),
    (f"'order of det? {_ROTATIONAL} 'symmetry", of.ORDER),
    (f"{_ROTATIONAL} 'symmetry of? ask? 'order", of.ORDER),
    (f"qual:shortest? 'angle|'magnitude of {_ROTATIONAL}? 'symmetry", _TURN),
    ("'mathematical|'special? 'name|'type|'kind|'called prep:for?", _NAME),
    ("'which sort? shape:polygon", _NAME),
)
_PARTS = (
    ("'pair|'pairs of qual:parallel 'sides", of.PARALLELS),
    ("sort:right 'angles", of.RIGHT_ANGLES),
    ("qual:lateral 'faces", of.LATERAL_FACES),
    ("'lateral 'edges", of.LATERAL_EDGES),
    ("'flat|'plane 'faces|'surfaces", of.FLAT),
    ("'curved 'faces|'surfaces", of.CURVED),
    ("'triangular 'faces", "triangular"),
    ("'rectangular 'faces", "rectangular"),
    ("'faces", of.FACES),
    ("'edges", of.EDGES),
    ("'vertices|'corner", of.VERTICES),
    ("'interior? 'angles", of.VERTICES),
    ("'sides|'sided", of.SIDES),
    ("'diagonals", of.DIAGONALS),
    ("'triangle", of.FAN),
)
_UNNAMED = "sort|amount|'sided|shaped* 'polygon|'prism|'pyramid"
_NAMES_IT = (
    f"'name|'type|'kind|'which of|prep:for? det? {_UNNAMED}",
    "det:its 'mathematical|'special? 'name",
    f"ask be det {_UNNAMED} !stop* 'called",
)
_ASKING_MORE = ["'can|'could|'may|'might !stop|story:draw* have", "'are 'lines|'axes of"]
_ASKING_MORE += ["'total !stop* 'each 'vertex", "'each 'vertex !stop* 'in_total|'altogether"]
_LETTERS = {"F": of.FACES, "E": of.EDGES, "V": of.VERTICES}
_ONE_VERTEX = "prep:from|prep:at|prep:through 'one|det 'single|'same|'given? 'vertex|'corner"
_ONTO_ITSELF = ("prep:on|prep:into|have|prep:to 'itself", "'look|'looks 'exactly? det 'same")
_TURNING = ["cue:spin", "measure:turns", "'rotational", "'degrees", "qual:shortest", "qual:centre"]
_TURNING += ["measure:angle", "'positive", "'about", "'through", "'by", "'order", "'number"]
_TURNING += ["'carry", "'carries", "'map", "'maps", "'coincide", "'coincides", "'turned"]
_TURNING += ["story:need", "story:take", "'so that", "'clockwise"]
_SPLITTING = ["cue:divide", "cue:remove", "story:make", "'by", "'into", "'start", "'diagonals"]
_SPLITTING += ["'drawing", "'joining"]
_FRAME = ["det", "it", "which", "be", "have", "of", "and", "comma", "stop", "like", "own", "many"]
_FRAME += [*ASKING, "filler:modal", "filler:if", "'there", "'then", "'altogether", "'in total"]
_FRAME += ["prep:in", "prep:on", "prep:as", "prep:to", "shape", "shaped", "sort", "story:draw"]
_FRAME += ["story:use", "'euler", "'formula", "'rule", "'theorem", "noun", "measure:number"]
_FRAME += ["'possible", "'got", "'called"]
_MEASURING = ["amount", "measure", "extent", "qual:inner", "qual:outer", "qual:central", "total"]
_MEASURING += ["prep:by", "letter", "proportion", "ratio", "times", "factor", "more", "than"]
_CORNERS = {"triangle": 3, "square": 4, "rectangle": 4, "trapezium": 4, "parallelogram": 4}
_SOLIDS = ("prism", "pyramid", "cube", "cuboid", "cylinder", "cone", "sphere", "hemisphere")


class _Count(NamedTuple):
    """What some words count. One with no `value` is asked for."""

    name: str
    at: int
    value: Expr | None


def tallied(stage: Stage) -> bool:
    """Take the counts that are given or asked for, if nothing else is told but one shape."""
    is_other = first_run(stage.words, *_ASKING_MORE)
    counts = _least_turn(stage) + _counts(stage)
    if not counts or is_other:
        return False
    leave_out(
        first_run(stage.words, "'total") if [c.value for c in counts].count(None) == 1 else ()
    )
    solids = [w for w in stage.words if w.value in _SOLIDS or w.text.lower().endswith("hedron")]
    if solids or any(count.name == of.FACES for count in counts):
        _state(stage, *_solid(stage, solids, counts))
        return told(stage)
    naming = first_run(stage.words, "det unknown noun|unknown? be det:a sort* shape")
    if not all(has([w], *_FRAME, *_MEASURING) or w.is_used or w in naming for w in stage.words):
        return False
    for count in counts:
        asking = [word for word in stage.sentence(count.at) if word.is_(*ASKING, "many")]
        leave_out(asking if count.value is None else ())

    def ending() -> None:
        shapes = [entity for entity in stage.entities if entity.shape or not entity.plays("person")]
        if len(shapes) != 1 or stage.places or (shape := shapes[0]).count or shape.dimension != 2:
            raise Misread(counts[0].at, "it is not clear which shape is meant")
        if has(stage.words, "'scalene") and shape.shape == "triangle" and not stage.spoken():
            shape.shape = "scalene triangle"
        if any(count.name in _OF_SYMMETRY for count in counts) and not _is_as_named(stage, shape):
            raise Misread(shape.at, "its name doesn't fix that")
        if stage.find("noun") and not first_run(stage.words, "noun be like|det:a"):
            stage.guess(f"only the outline of the {shape.nouns[0]} was counted")
        _state(stage, shape, counts)

    stage.endings.append(ending)
    return True


def _is_as_named(stage: Stage, shape: Entity) -> bool:
    """Measures may give a shape more symmetry than its name does, and equal angles less."""
    if shape.shape in ("regular polygon", "square", "equilateral triangle"):
        return shape.shape != "regular polygon" or "regular" in shape.sorts
    sizes = {round(size_of(stage, m), 9) for m in stage.spoken("length", "width", "dimension")}
    return not stage.spoken() or shape.shape == "rectangle" and len(sizes - {0}) == 2


def _least_turn(stage: Stage) -> list[_Count]:
    """`The smallest rotation that maps it onto itself`."""
    onto = first_run(stage.words, *_ONTO_ITSELF)
    if not onto or not has(stage.sentence(onto[0].at), "qual:shortest") or stage.find("amount"):
        return []
    leave_out([*onto, *(word for word in stage.words if has([word], *_TURNING))])
    return [_Count(_TURN, onto[0].at, None)]


def _counts(stage: Stage) -> list[_Count]:
    """The counts, whose words are left out."""
    vertex = first_run(stage.words, _ONE_VERTEX) if has(stage.words, "'diagonals") else []
    leave_out(vertex)
    found: list[tuple[str, list[Word]]] = []
    for pattern, name in (*_SYMMETRIES, *_PARTS):
        for words in map(joined, runs(stage.words, pattern)):
            words = words[:1] if words[0].is_("which") else words
            is_new = not any(word.is_used or word.text == "which" for word in words)
            if is_new and ((pattern, name) in _SYMMETRIES or _is_counted(stage, words)):
                found.append((name, words))
                for word in words:
                    word.is_used = True
    if has(stage.words, "'euler", "'polyhedron"):
        found += [(_LETTERS[w.text], [w]) for w in stage.find("letter") if w.text in _LETTERS]
    names = [name for name, _ in found]
    is_amiss = not {of.FAN, of.DIAGONALS} & {*names} if vertex else of.FAN in names
    if is_amiss or _NAME in names and not first_run(stage.words, *_NAMES_IT):
        raise Misread(0)
    counts: list[_Count] = []
    for name, words in sorted(found, key=lambda pair: pair[1][0].at):
        is_there = vertex and name == of.DIAGONALS and words[0].sentence == vertex[0].sentence
        name = of.FROM_A_VERTEX if is_there else name
        counts.append(_Count(name, words[0].at, _value(stage, words)))
    leave_out(word for _, words in found for word in words)
    leave_out(word for word in stage.words if vertex and has([word], *_SPLITTING))
    leave_out(word for word in stage.words if found and word.text == "number")
    return counts


def _is_counted(stage: Stage, words: list[Word]) -> bool:
    """Whether a noun follows a number, `how many` or `the number of`, or is listed with one."""
    before = [word for word in stage.words[: words[0].at] if not word.is_("det:its")]
    after = stage.words[words[-1].at + 1 : words[-1].at + 3]
    is_sized = after[0].is_("of", "be", "det:each") and after[1].is_("amount", "measure")
    if not before or not (words[-1].is_plural or words[-1].text == "sided"):
        return False
    if before[-1].is_count:
        return not is_sized
    is_listed = before[-1].is_("comma", "and") and not has(stage.words, "measure:size")
    is_listed &= words[-1].text in ("faces", "edges", "vertices")
    is_numbered = before[-1].is_("of") and len(before) > 1 and before[-2].is_("measure:number")
    return is_listed or is_numbered or before[-1].is_("many:many", "blank")


def _value(stage: Stage, words: list[Word]) -> Expr | None:
    """The number before a noun, or the one that it is said to be. None if it is asked for."""
    sentence = stage.sentence(words[0].at)
    before = [word for word in sentence if word.at < words[0].at]
    later = stage.words[words[-1].at + 1 : sentence[-1].at + 1]
    is_asked = has(before, *ASKING) and not has(before[-1:], "filler:if", "and")
    said = first_run(later, "be amount")[-1:] if not is_asked else []
    sizes = [w for w in (*before[-1:], *later[:1], *said) if w.is_("amount") and not w.is_used]
    if sizes and (sizes[0].is_count or sizes[0].unit == "°"):
        value = taken(stage, sizes[0])
        leave_out(sizes[:1])
        return value
    if not has(sentence, *ASKING, "which") and not sentence[-2].is_("be"):
        raise Misread(words[0].at)
    return None


def _solid(stage: Stage, solids: list[Word], counts: list[_Count]) -> tuple[Entity, list[_Count]]:
    """The one solid that the words tell of, and the counts as it has them."""
    kinds = {word.value or word.text.lower() for word in solids} or {"polyhedron"}
    bases = [word for word in stage.find("shape", "shaped") if word not in solids]
    names = {count.name for count in counts}
    kind = kinds.pop()
    edges = stage.find("amount") if kind in ("cuboid", "cube") and of.PLANES in names else []
    known = (*_FRAME, "measure:base", "measure:section", *["prep:by", "measure"] * bool(edges))
    rest = [w for w in stage.words if not (w.is_used or w in solids + edges or has([w], *known))]
    named = first_run(stage.words, "noun be like|det:a", "shaped noun", "'euler")
    nouns = [word for word in stage.find("noun") if word not in named and not word.plays("whole")]
    is_more = any(word.is_plural for word in solids + bases) or _is_of_a_part(stage, names)
    if kinds or rest or nouns or is_more or len({word.value for word in bases}) > 1:
        raise Misread(counts[0].at)
    if kind in ("prism", "pyramid"):
        return _on_a_base(stage, kind, bases, counts)
    if bases or edges and kind == "cuboid" and len({round(metres(edge), 9) for edge in edges}) != 3:
        raise Misread(counts[0].at)
    is_given = any(count.value is not None for count in counts)
    if of.PLANES in names and not has(solids, "shape"):
        raise Misread(counts[0].at, "it is not said to be regular")
    is_known = kind in SHAPES and not (is_given and kind.endswith("hedron"))
    return stage.enter(kind, kind if is_known else "polyhedron"), counts


def _is_of_a_part(stage: Stage, names: set[str]) -> bool:
    """Whether some faces are picked out, or a base is spoken of for more than its shape."""
    if first_run(stage.words, "be shaped stop", "sort:hollow"):
        return True
    spoken = len(stage.find("measure:base", "measure:section"))
    part = "measure:base|measure:section"
    described = [f"shaped|shape {part}", f"prep:as det {part}"]
    described += [f"{part} !be|stop* be det sort* shape"]
    return of.SIDES not in names and spoken > bool(first_run(stage.words, *described))


def _on_a_base(
    stage: Stage, kind: str, bases: list[Word], counts: list[_Count]
) -> tuple[Entity, list[_Count]]:
    solid, base = stage.enter(kind, f"polygonal {kind}"), bases[0].value if bases else ""
    sides = int(base) if base.isdigit() else _CORNERS.get(base)
    is_regular = base == "square" or sides != 4 and stage.find("sort:regular", "sort:equilateral")
    if base not in ("", "polygon") and not sides or stage.find("sort:any"):
        raise Misread(bases[0].at if bases else 0)
    if sides:
        stage.link(stage.named(solid, of.BASE), number(sides), "Given")
    meant = {of.SIDES: of.BASE} if stage.find("measure:base", "measure:section") else {}
    meant |= {of.FLAT: of.FACES}
    if kind == "pyramid" and sides not in (3, None):
        meant["triangular"] = of.LATERAL_FACES
    elif kind == "prism" and sides not in (4, None):
        meant["rectangular"] = of.LATERAL_FACES
    if not is_regular or (kind, sides) in (("pyramid", 3), ("pyramid", None)):
        meant[of.PLANES] = ""
    return solid, [count._replace(name=meant.get(count.name, count.name)) for count in counts]


def _state(stage: Stage, shape: Entity, counts: list[_Count]) -> None:
    thing = Thing("", shape.shape or "")
    own = {*of.tallies_of(thing), *SHAPES[thing.shape].attributes}

    def counted(name: str, at: int) -> Expr:
        if name == _TURN:
            return divide(degrees(360), counted(of.ORDER, at))
        if name == _NAME and thing.shape.endswith(("polygon", "prism", "pyramid")):
            return stage.named(shape, of.SIDES if of.SIDES in own else of.BASE)
        if name not in own:
            raise Misread(at, f"the name of the {shape.nouns[0]} doesn't fix that")
        return stage.named(shape, name)

    for name, at, value in counts:
        said = counted(name, at)
        if value is not None:
            stage.state(said, value, at)
            continue
        stage.measures_in(said)[0].is_asked = True
        noun = f"{'regular ' * ('regular' in shape.sorts)}{thing.shape.split()[-1]}"
        label = {_NAME: f"name of the {noun}", _TURN: _TURN}.get(name, "")
        stage.goals.append(Asked(said, at, None, "angle" if name == _TURN else "count", label))
