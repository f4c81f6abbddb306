"""The phrases that state and ask things of a lettered solid. Each is a pattern and its meaning.

In a pattern, `#` is an amount, and `<p>`, `<2>`, `<3>` and `<face>` are runs of points.
"""

import re
from collections.abc import Callable

from gold_core.algebra.expressions import Quantity, constant
from gold_core.problem.facts import Span
from gold_core.problem.figure import Names
from gold_core.problem.polyhedra import BaseShape, spatial
from gold_core.reading.space.sketch import POINT, NoSuchSolid, Sketch, Stated
from gold_core.text.quantities import Amount

AMOUNT = "#"
_RUN = r"(?<![\w'])(?-i:(?:%s){%s})(?![\w'])"
_PARTS = {
    "<p>": _RUN % (POINT, "1"),
    "<2>": _RUN % (POINT, "2"),
    "<3>": _RUN % (POINT, "3"),
    "<face>": _RUN % (POINT, "3,4"),
    "<is>": r"(?:=|is(?: equal to)?|are(?: all| each)?|equals?|measures?|of|being)",
    "<up>": r"(?:(?:vertically|directly|straight) )?above",
    "<centre>": r"(?:the )?(?:cent(?:re|er)|middle)",
    "<normal>": r"(?:⊥|is (?:perpendicular|vertical) to)",
    "<letter>": r"(?<!\w)(?-i:[b-zθαβφ])(?!\w)",
}
_LINE = (
    r"(?:the )?(?:(?:space |body )?diagonal |(?:slant(?:ed)? |sloping |lateral )?edge "
    r"|(?:line )?segment |line |side )?"
)
_BASE = r"(?:the |its )?(?:horizontal )?(?:(?:square|rectangular) )?base(?: plane)?(?: <face>)?"
_NAMED_PLANE = r"(?:the )?(?:(?:horizontal )?plane |(?:triangular )?face )?<face>"
_PLANE = rf"(?:{_BASE}|the horizontal(?! plane)|{_NAMED_PLANE})"
_BETWEEN = r"(?:acute |dihedral )?angle,? *,? (?:between|formed by|made by)"
_SHAPES: dict[str, BaseShape] = {
    "square": "square",
    "rectang": "rectangle",
    "equilateral": "equilateral triangle",
    "triang": "triangle",
}


def compiled(pattern: str) -> re.Pattern[str]:
    """A pattern, which matches only whole words."""
    pattern = pattern.replace(AMOUNT, f"{AMOUNT}+")
    for name, part in _PARTS.items():
        pattern = pattern.replace(name, part)
    pattern = re.sub(r" (?![*]|-\])", " +", pattern)
    return re.compile(rf"(?<![\w'{AMOUNT}])(?:{pattern})(?![\w'])", re.IGNORECASE)


def plane_of(sketch: Sketch, words: str) -> Names:
    """The points of `the base` or `plane ABC`."""
    letters = re.search(_PARTS["<face>"], words)
    if not letters and len(sketch.base) == len(sketch.top) == 3:
        raise NoSuchSolid  # a triangular prism may lie on any face
    return sketch.known(letters[0]) if letters else sketch.base


def _lines(sketch: Sketch, kind: str, line: str, plane: str) -> Quantity:
    return spatial(kind, sketch.known(line), plane_of(sketch, plane))


def _slant_height(sketch: Sketch) -> Quantity:
    if len(sketch.top) > 1 or sketch.over or sketch.shape in (None, "rectangle", "triangle"):
        raise NoSuchSolid
    return spatial("distance", (sketch.top[0], sketch.mean_of(sketch.base[:2])))


def _lateral_edge(sketch: Sketch) -> Quantity:
    if sketch.over:
        raise NoSuchSolid
    return spatial("distance", (sketch.top[0], sketch.base[0]))


def _side(sketch: Sketch) -> Quantity:
    if sketch.shape not in ("square", "equilateral triangle"):
        raise NoSuchSolid
    return spatial("distance", sketch.base[:2])


def _edge(sketch: Sketch) -> Quantity:
    if sketch.kind in ("prism", "pyramid"):
        raise NoSuchSolid
    return _side(sketch)


# The phrases for a measure, the more particular first.
MEASURES: list[tuple[re.Pattern[str], Callable[..., Quantity]]] = [
    (compiled(pattern), meaning)
    for pattern, meaning in (
        (
            rf"{_BETWEEN} {_LINE}(<2>) and ({_PLANE})",
            lambda s, line, plane: _lines(s, "angle of line and plane", line, plane),
        ),
        (
            rf"angle (?:that |which )?{_LINE}(<2>) makes with ({_PLANE})",
            lambda s, line, plane: _lines(s, "angle of line and plane", line, plane),
        ),
        (
            rf"{_BETWEEN} ({_PLANE}) and {_LINE}(<2>)",
            lambda s, plane, line: _lines(s, "angle of line and plane", line, plane),
        ),
        (
            rf"{_BETWEEN} (?:the (?:planes|faces) )?({_PLANE}) and ({_PLANE})",
            lambda s, *planes: spatial("angle of planes", *(plane_of(s, one) for one in planes)),
        ),
        (
            rf"{_BETWEEN} (?:the )?(?:skew )?(?:lines |edges )?{_LINE}(<2>) and {_LINE}(<2>)",
            lambda s, *lines: spatial("angle of lines", *map(s.known, lines)),
        ),
        (
            r"shortest (?:path|distance|route) (?:(?:over|along|on|across) (?:the|its) surface )"
            r"from (<p>) to (<p>)|shortest (?:path|distance|route) from (<p>) to (<p>) "
            r"(?:over|along|on|across) (?:the|its) surface",
            lambda s, *ends: spatial("surface path", *(s.known(end) for end in ends if end)),
        ),
        (
            rf"(?:perpendicular )?(?:distance|height) (?:from|of) (?:point )?(<p>) "
            rf"(?:to|from|above) ({_PLANE})",
            lambda s, point, plane: _lines(s, "distance to plane", point, plane),
        ),
        (
            r"distance (?:from|between) (<p>) (?:to|and) (<p>)",
            lambda s, one, other: spatial("distance", s.known(one + other)),
        ),
        (
            r"area of (?:the )?(?:cross.section |section |triangle |rectangle |face |△ *)?(<face>)",
            lambda s, face: spatial("section area", s.known(face)),
        ),
        (
            r"angle of elevation of (<p>) from (<p>)",
            lambda s, high, low: _lines(s, "angle of line and plane", low + high, ""),
        ),
        (r"(?:m? *∠ *|angle )(<3>)", lambda s, points: spatial("angle at", s.known(points))),
        (r"slant height(?! <2>)", _slant_height),
        (r"(?:(?:vertical|perpendicular) )?height(?!,? <2>)", Sketch.height),
        (r"(?:slant(?:ed|ing)?|sloping|lateral) edges?(?! <2>)(?: length)?", _lateral_edge),
        (r"(?:base (?:side|edge)s?|sides?)(?! <2>)(?: lengths?)?(?: of the base)?", _side),
        (
            r"(?:(?:slant )?height,? )?(<2>)(?: edge)?",
            lambda s, ends: spatial("distance", s.known(ends)),
        ),
        (r"edges?(?: lengths?)?", _edge),
        (r"volume", lambda s: spatial("whole volume")),
        (r"(?:total )?surface area", lambda s: spatial("whole surface")),
    )
]


def _shape(sketch: Sketch, words: str) -> None:
    shape = next(shape for stem, shape in _SHAPES.items() if stem in words.lower())
    is_quadrilateral = shape in ("square", "rectangle")
    letters = re.search(_PARTS["<face>"], words)
    is_base = not letters or set(sketch.known(letters[0])) == set(sketch.base)
    if is_quadrilateral != (len(sketch.base) == 4) or not is_base:
        raise NoSuchSolid
    if sketch.shape not in ("square", "equilateral triangle"):
        sketch.shape = shape


def _mean(sketch: Sketch, name: str, words: str) -> None:
    letters = re.search(_RUN % (POINT, "2,4"), words)
    of = sketch.known(letters[0]) if letters else sketch.base
    if len(of) == 3 and (set(of) != set(sketch.base) or sketch.shape != "equilateral triangle"):
        raise NoSuchSolid
    sketch.mean_of(of, name)


def _crossing(sketch: Sketch, one: str, other: str, name: str) -> None:
    (a, c), (b, d) = sketch.known(one), sketch.known(other)
    diagonals = {frozenset((a, c)), frozenset((b, d))}
    faces = [
        f for f in sketch.polyhedron().faces if diagonals == {frozenset(f[::2]), frozenset(f[1::2])}
    ]
    if not faces:
        raise NoSuchSolid
    sketch.mean_of(faces[0], name)


def _above(sketch: Sketch, top: str | None, point: str | None, centre: str | None = None) -> None:
    if len(sketch.top) > 1:
        if not top or not point or (point, top) not in zip(sketch.base, sketch.top, strict=True):
            raise NoSuchSolid
        return
    if top not in (None, sketch.top[0]) or point == sketch.top[0]:
        raise NoSuchSolid
    if centre:
        sketch.mean_of(sketch.base, centre)
    is_centre = not point or set(sketch.means.get(point, ())) == set(sketch.base)
    sketch.over, sketch.is_placed = None if is_centre else sketch.known(point or "")[0], True


def _upright(sketch: Sketch, line: str, plane: str) -> None:
    foot, top = sorted(sketch.known(line), key=lambda point: point in sketch.top)
    if not set(plane_of(sketch, plane)) <= set(sketch.base):
        raise NoSuchSolid
    _above(sketch, top, foot)


def _corners_above(sketch: Sketch, tops: str, feet: str) -> None:
    names = [sketch.known("".join(re.findall(POINT, run))) for run in (tops, feet)]
    if len(names[0]) != len(names[1]):
        raise NoSuchSolid
    for top, foot in zip(*names, strict=True):
        _above(sketch, top, foot)
    sketch.assumptions.clear()


def _is_base(sketch: Sketch, face: str) -> None:
    if set(sketch.known(face)) != set(sketch.base):
        raise NoSuchSolid


def _vertical_edges(sketch: Sketch, edges: str) -> None:
    for edge in re.findall(_PARTS["<2>"], edges):
        _upright(sketch, edge, "".join(sketch.base))
    sketch.assumptions.clear()


def _square_corner(sketch: Sketch, *edges: str) -> None:
    """A tetrahedron with three right angles at a corner stands on one of the faces there."""
    ends = [set(sketch.known(edge)) for edge in edges]
    shared, points = set.intersection(*ends), set.union(*ends)
    if len(shared) != 1 or len(points) != 4 or points != {*sketch.base, *sketch.top}:
        raise NoSuchSolid
    (corner,) = shared
    *base, top = sorted(points - shared)
    sketch.base, sketch.top = (corner, *base), (top,)
    sketch.over, sketch.square_at, sketch.is_placed = corner, corner, True


def _midpoints(sketch: Sketch, first: str, second: str, one: str, other: str) -> None:
    _mean(sketch, first, one)
    _mean(sketch, second, other)


_SHAPE = r"(?:square|rectang(?:le|ular)|(?:equilateral )?triang(?:le|ular))"
_LIST = r"<p>(?:(?:,|,? and) <p>){2,3}"
_OF_BASE = rf"(?: of (?:{_BASE}|(?:the square )?<face>))?"
# The phrases that say how the solid is built. Each is read before any measure is.
STRUCTURE: list[tuple[re.Pattern[str], Callable[..., None]]] = [
    (compiled(pattern), meaning)
    for pattern, meaning in (
        (rf"({_SHAPE}[ -]based?(?: <face>)?)", _shape),
        (rf"((?:base,? (?:<face>,? )?|<face> )(?:which |that )?is an? {_SHAPE})", _shape),
        (
            rf"(<p>)(?: is|,) {_PARTS['<centre>']} of ({_BASE}|(?:the )?(?:face |square )?<face>)",
            _mean,
        ),
        (r"(<p>) (?:is|be) the mid-?point of (?:the )?(?:edge |side )?(<2>)", _mean),
        (r"(<p>) and (<p>) are the mid-?points of (?:the )?(?:edges )?(<2>) and (<2>)", _midpoints),
        (
            r"(?:diagonals )?(<2>) and (<2>) (?:meet|intersect|cross) at (?:the )?(?:point )?(<p>)",
            _crossing,
        ),
        (rf"({_LIST}) (?:(?:are|lie) )?<up> ({_LIST})", _corners_above),
        (rf"(<2>) <normal> ({_PLANE})", _upright),
        (r"(<face>) is the (?:horizontal )?base", _is_base),
        (r"((?:<2>,? (?:and )?)+)are (?:all |the )?vertical(?: edges)?", _vertical_edges),
        (
            r"(<2>), (<2>),? (?:and )?(<2>) are (?:mutually|pairwise) perpendicular",
            _square_corner,
        ),
    )
]
# The same, for where the top is. A height may stand in it, and is the last group.
ABOVE = compiled(
    rf"(?:(?:apex|vertex)(?:,? (<p>),?)?|(<p>))(?: of (?:an?|the))? (?:(?:is|lies) )?(?:(#) )?<up> "
    rf"(?:<centre>(?:,? (<p>),?)?{_OF_BASE}|(?:the )?(?:point |corner |vertex )?(<p>))"
)


INCLINED = compiled(
    rf"{_LINE}(<2>) (?:makes an angle(?: of)?|is inclined at(?: an angle(?: of)?)?) "
    rf"(#|<letter>)(?: *°)? (?:with|to) ({_PLANE})"
)


def inclination(sketch: Sketch, line: str, plane: str) -> Quantity:
    """The angle of a match of `INCLINED`."""
    return _lines(sketch, "angle of line and plane", line, plane)


def place_top(sketch: Sketch, match: re.Match[str], height: Amount | None, span: Span) -> None:
    """Take in a match of `ABOVE`."""
    _above(sketch, match[1] or match[2], match[5], match[4])
    if height:
        sketch.stated.append(Stated(sketch.height(), height, span))


def take_right_angle(sketch: Sketch, stated: Stated) -> bool:
    """Whether a given is a right angle of a triangular base, which is then part of its shape."""
    measure, value = stated.measure, stated.value
    is_right = isinstance(value, Amount) and constant(value.value) == 90
    is_base = measure.kind == "angle at" and set(measure.names) == set(sketch.base)
    if is_taken := is_right and is_base and sketch.shape != "equilateral triangle":
        sketch.square_at = measure.names[1]
    return is_taken
