"""The words of coordinate geometry and of journeys. A line gives a meaning, then its words.

Nouns get their plurals and verbs their endings here. A hyphen in a question counts as a space.
"""

from collections import defaultdict
from collections.abc import Iterator

_KINDS = """
point: point, coordinate point, dot, location, position, place, spot
line: line, straight line, graph, linear function, function, linear equation, straight road, road
line: straight path
segment: segment, line segment, straight line segment, side, join, interval, edge, base
circle: circle, ⊙
triangle: triangle, △
quadrilateral: quadrilateral
parallelogram: parallelogram, ▱
rectangle: rectangle
square: square
rhombus: rhombus
trapezium: trapezium, trapezoid
kite: kite
pentagon: pentagon
hexagon: hexagon
polygon: polygon, shape, figure, region, plot, plot of land, field, garden, piece of land, lot
"""
# Nouns that take their meaning from other things, as `the gradient of AB` does.
_NOUNS = """
x: x coordinate, abscissa, x value, first coordinate
y: y coordinate, ordinate, y value, second coordinate
coordinates: coordinate, co ordinate, position, location, ordered pair
equation: equation, graph, cartesian equation, expression
equation: analytical expression, analytic expression
slope: slope, gradient
x intercept: x intercept, x axis intercept, intercept on the x axis, horizontal intercept
y intercept: y intercept, y axis intercept, intercept on the y axis, vertical intercept
intercepts: intercept
inclination: inclination, angle of inclination, inclination angle
length: length, magnitude
distance: distance, displacement
easting: eastward distance
northing: northward distance
area: area
perimeter: perimeter, circumference
radius: radius, radii
diameter: diameter
angle: angle, ∠, m∠, m ∠, acute angle
bearing: bearing, direction, course, heading
value: value, size, measure, number, constant
sum: sum
product: product
difference: difference, positive difference
square: square
ratio: ratio
midpoint: midpoint, mid point, middle point
centre: centre, center, centre point, center point
centroid: centroid, centre of gravity
circumcentre: circumcentre, circumcenter
circumcircle: circumcircle, circumscribed circle
orthocentre: orthocentre, orthocenter
incentre: incentre, incenter
vertex: vertex, vertices, corner, angular point
end: end, endpoint, end point, extremity, extremities
intersection: intersection, point of intersection, points of intersection, intersection point
intersection: common point, crossing point
contact: point of contact, point of tangency
trisection: point of trisection, points of trisection
foot: foot
bisector: perpendicular bisector, right bisector
perpendicular: perpendicular, perpendicular line
median: median
altitude: altitude, height
tangent: tangent, tangent line
normal: normal
chord: chord, chord length
diagonal: diagonal
hypotenuse: hypotenuse
side: side, side length
image: image, image point, mirror image, symmetric point, symmetrical point, corresponding point
preimage: preimage, pre image
factor: scale factor
vector: vector, translation vector, column vector
mirror: mirror line, line of reflection
quadrant: quadrant
start: start, starting point, start point, starting position, starting place, point of departure
start: initial position, original position, initial point, starting location, original location
finish: finish, finishing point, final position, final point, destination, end position
finish: finish point, end point, ending point, endpoint, ending position, new position
finish: current position, present position, final location, finishing position, final destination
travelled: total distance, total distance travelled, total distance traveled, total distance walked
travelled: total distance sailed, total distance covered, total distance flown
return: return journey, return trip, return leg, return flight, journey back
back bearing: back bearing, reverse bearing, return bearing, reciprocal bearing
"""
# What can be said of a thing, by a verb.
_VERBS = """
through: pass through, go through, run through, contain, pass
on: belong to, fall on
join: join, connect
meet: meet, cut, cross, intersect, intercept, intersect with, meet with, hit
touch: touch
divide: divide, partition, split
bisect: bisect
trisect: trisect
make: make
form: form
map: map, take, send, carry, transform, move
"""
# The same, by an adjective or a preposition.
_RELATIONS = """
on: on, along
at: at, represented by
through: through, thru
from: from
parallel: parallel, ∥
perpendicular: perpendicular, ⊥, at right angles, normal
touch: tangent, tangential
collinear: collinear, on the same line, on the same straight line, on a straight line, on a line
collinear: in a straight line, on one line, on one straight line
concurrent: concurrent
equidistant: equidistant, at equal distances, at an equal distance, the same distance
equidistant: at the same distance, equally distant
between: between
halfway: halfway, midway, half way
nearest: closest, nearest
nearer: nearer, closer
symmetric: symmetric, symmetrical
centred: centred, centered
bounded: formed, bounded, enclosed, determined, made
divided: divided, partitioned
trisected: trisected
produced: produced, extended
right angled: right angled, a right angle
horizontal: horizontal
vertical: vertical
inclined: inclined
inscribed: inscribed in
in: in
above: above
below: below
left: to the left of, left of, on the left of, on the left side of
right: to the right of, right of, on the right of, on the right side of
distinct: distinct, different, other than
positive: positive, a positive constant, a positive number, a positive real number
negative: negative, a negative constant, a negative number
integer: an integer, integers, a whole number
counting: a positive integer, positive integers
constant: a constant, constants, a real number, real numbers, a number, numbers, real, unknown
constant: a constant to be found, constants to be found, a real constant
greatest: the greatest possible
equal: equal, the same
unequal: not equal to, ≠
greater: greater than, more than, larger than, >
less: less than, smaller than, <
map: sent
form: joined to form, connected to form, joined in order to form, joined to make
"""
_MOTION_VERBS = """
reflection: reflect, flip, mirror
rotation: rotate
translation: translate, shift, move, slide
enlargement: enlarge, dilate, scale
"""
_MOTIONS = """
reflection: reflection
rotation: rotation
translation: translation, shift
enlargement: enlargement, dilation, dilatation
transformation: transformation, rule, mapping
"""
_TRAVEL = """
go: sail, walk, fly, travel, drive, run, cycle, ride, hike, swim, row, go, move, head, steam, jog
go: march, proceed, continue, paddle, trek, cover, cruise, bike, ski, crawl, steer, journey, face
go: set course, stroll, voyage, motor, kayak, skate
leave: leave, start, set off, set out, set sail, depart, take off, begin
turn: turn, change course, change direction, alter course, change its course, change its direction
return: return, go back, get back, sail back, walk back, fly back, head back, come back, travel back
reach: reach, arrive, land, stop, end, finish, end up, get to
"""
_PLACES = """
place: port, harbour, harbor, town, city, village, lighthouse, buoy, island, airport, station, camp
place: tower, checkpoint, base, marker, school, house, home, church, beacon, post, tree, farm, park
place: ship, boat, plane, aircraft, yacht, car, hiker, walker, airplane, aeroplane, helicopter
place: pier, liner, radio, radar, rescue, cargo, coast, guard, treasure
place: robot, fire, cell, light, submarine
place: campsite, library, dock, airfield, rock, mast, cyclist, drone, person, runner
"""
_ADJECTIVES = """
plain: exact, given, straight line, straight, direct, three figure, 3 figure, three digit, true
plain: actual, known, fixed, unknown, missing, required, real, numerical, standard, general, same
plain: slope intercept, point slope, respective, approximate, overall, resultant, above, constant
plain: plotted, column, whole, directed, compass, cartesian, entire, simplified
shortest: shortest, perpendicular, minimum, least
possible: possible, all, all the, all possible
positive: positive
negative: negative
nonzero: non zero, nonzero
greatest: longest, larger, greater, largest, greatest, bigger, higher, maximum
least: smaller, smallest, lesser, least, lower, minimum
new: new, current, present, final, resulting, transformed
new: reflected, rotated, translated, enlarged, dilated
original: original
other: other, remaining
consecutive: consecutive, adjacent, successive
opposite: opposite, diagonally opposite
right: right, right angled
isosceles: isosceles
equilateral: equilateral
obtuse: obtuse
horizontal: horizontal
vertical: vertical
parallel: parallel
"""
_LINKS = """
the: the, this, that, these, those, both, both the, each, each of the
a: a, an, any, some
another: another
it: it, he, she, they, them, him
its: its, his, her, their
's: 's
be: is, are, was, were, be, will be, lie, lies, lay, stand, stands, sit, sits, becomes, must be
being: being, lying, located, situated, positioned, drawn, plotted, placed, marked
being: given by, given as
being: described by, represented by, defined by, denoted by, denoted as, given, known to be, found
being: seen, observed, sighted, spotted, shown
being: defined as, labelled, labeled, called, expressed as, written as, modelled by, modeled by
be: defines, represents, describes, define, represent, can be written as, can be expressed as
be: can be, has been, have been, had been, is to be, are to be, remains
=: =, equals, equal
have: has, have, had
with: with, having, of
which: which, that, who
whose: whose
where: where, at which, in which, from which
cut: cut, cut off, intercepted, made, cut out, dropped, measured, is drawn, are drawn, is dropped
and: and, &
,: ,, ;
colon: :
then: then, next, finally, after that, afterwards, first, later, subsequently, after which, before
then: from there, from here, followed by, firstly, lastly
if: if, given that, given, when, suppose, suppose that, assume, assume that, assuming, let, where
if: it is known that, it is given that, you are given that, consider, known that
if: since, as, there is
if: here are, here is, in which, it is found that, note that, now, also given that
if: there are, we have, known, plot, draw, connect
so: such that, so that, for which, with, so, while, whereas, but, also, in such a way that
do: does, do, did, will, must, should, would, can, has, have
ask: find, calculate, work out, determine, compute, write down, write, state, give, obtain, evaluate
ask: what is, what are, what 's, what will be, solve for, find out, identify
ask: report, enter, what would be, what was
prove: show that, prove that, verify that
whether: determine whether, check whether, determine if, decide whether, check if, state whether
what: what, which
how far: how far, at what distance, how many units
how long: how long, how many units long
blank: (), ( ), ?, what, how much
apart: apart, from each other, from one another
away: away
together: each other, one another, to each other, to one another, with each other
respectively: respectively
ordered: in order, taken in order, in that order, taken in that order, in this order
internally: internally
externally: externally
again: again
aside: also, now, all, both, directly, exactly, just, due, straight, always, only
further: a further, another, further, an additional
at once: at the same time, simultaneously, together
as: as
times: times
way: of the way, of the distance
rest: of the other, the other
after: after, under, by, following, when, as a result of
giving: to give, to form, to get, to obtain, to produce, to create, to make, giving, to, onto, on to
giving: and ends up at, and lands at, ending at, landing at, to land on, to arrive at
giving: resulting in, forming, to become, to reach, and lands on, and ends at, producing, obtaining
form: in the form, in the form of, of the form, in form
answer: your answer, the answer, your equation, it, the equation, each answer, your answers
give: give, giving, write, writing, express, expressing, leave, leaving, and give, and write
stand for: represents, represent, =, is, equals, corresponds to, stands for, is equal to
measure: units, coordinates, distances, lengths, all distances, all coordinates, all units
measured: measured, given
speed: speed, constant speed, average speed, steady speed, velocity
need: need, needs, needed, required, have, has, in order, so as
see: sees, observes, spots, sights, saw, observed, spotted, detects
until: until
go: go, head, sail, fly, walk, travel
bear: bears, bear, is bearing
obtained: obtained, formed, produced
take: take, get, follow, use, set, be on
home: back, home
convert: convert, change
compass: compass, quadrant, direction
to be found: to be found, to be determined
unit: each unit length, one unit length, 1 grid unit, one grid unit, one square, 1 square
unit: each unit, 1 unit, one unit, each grid unit, each square, each grid square, every unit
"""
_PREPOSITIONS = """
of: of, for
from: from
to: to, towards, toward, onto
between: between
at: at
by: by
with: with
in: in, into
on: on, along
through: through
about: about, around, across, over, with respect to, in, relative to
"""
_OTHERS = {
    "axis": """
        x-axis: x axis, axis of x, horizontal axis
        y-axis: y axis, axis of y, vertical axis
        axes: two axes, two coordinate axes, both axes, both coordinate axes
        axes: axes, coordinate axes, x and y axes, co ordinate axes, x axis and y axis
    """,
    "half axis": "half: half of the, half axis of the, semi axis of the, direction of the",
    "shaped": "triangle: triangular\nrectangle: rectangular\ncircle: circular\nsquare: square\n"
    "quadrilateral: quadrilateral, four sided",
    "move": "rotation: turned",
    "origin": "origin: origin, coordinate origin, origin of coordinates",
    "ordinal": """
        1: first, 1st, one
        2: second, 2nd, other, another
        3: third, 3rd
        4: fourth, 4th
    """,
    "multiple": "2: twice, double\n0.5: half, half of",
    "compass": """
        0: north, northwards, northward
        45: north east, northeast
        90: east, eastwards, eastward
        135: south east, southeast
        180: south, southwards, southward
        225: south west, southwest
        270: west, westwards, westward
        315: north west, northwest
    """,
    "shift": """
        0: up, upwards, upward, vertically up, in the positive y direction, above
        90: right, to the right, rightwards, in the positive x direction
        180: down, downwards, downward, vertically down, in the negative y direction, below
        270: left, to the left, leftwards, in the negative x direction
    """,
    "spin": """
        -1: clockwise, in a clockwise direction, in the clockwise direction
        1: anticlockwise, anti clockwise, counterclockwise, counter clockwise
        1: in an anticlockwise direction, in a counterclockwise direction
    """,
    "side": "90: right, to the right, to his right, to her right\n"
    "-90: left, to the left, to his left, to her left",
    "turn": "90: a quarter turn, quarter turn\n180: a half turn, half turn, half a turn",
    "slot": """
        factor: scale factor, factor, scale, ratio
        centre: centre, center, centred, centered, centre of enlargement, center of dilation
        centre: centre of rotation, center of rotation
        vector: vector, column vector, rule, using the rule, according to the rule
        angle: angle
    """,
    "form": """
        general: general form, standard form
        slope: slope intercept form, gradient intercept form, point slope form
    """,
    # Phrases that say only that there are coordinates, or how a bearing is written.
    "setting": """
        plane: coordinate plane, xy plane, xy coordinate plane, cartesian plane, coordinate grid
        plane: map, xy coordinate system, x y plane, cartesian grid, square grid
        plane: plane rectangular coordinate system, rectangular coordinate system, coordinate system
        plane: cartesian coordinate system, plane cartesian coordinate system, grid, centimetre grid
        plane: number plane, set of axes, graph paper, coordinate map, coordinate axes, plane
        plane: standard (x, y) coordinate plane, rectangular coordinate plane, city map, town map
    """,
    "remark": """
        bearing: as a three figure bearing, as a bearing, as a 3 figure bearing, as a true bearing
        bearing: to a three figure bearing, into a three figure bearing, to a true bearing
        time: at noon, at midday, at dawn, one morning, one day, in total, altogether, in all
        straight: in a straight line, as the crow flies
        units: in units, in square units, in sq units, in coordinate units
        exact: as a decimal, as an ordered pair, as an exact value, as a column vector
    """,
}
# Unknown words may name a place or a traveller. These never do.
NO_NAMES = frozenset(
    """almost nearly might may could cannot geometry metric polar or out off back until beyond
    past via reverse reversed backwards upside sideways mirror""".split()  # noqa: SIM905
)
_IRREGULAR = {
    "fly": "flies flew flown flying",
    "go": "goes went gone going",
    "run": "runs ran run running",
    "drive": "drives drove driven driving",
    "ride": "rides rode ridden riding",
    "swim": "swims swam swum swimming",
    "leave": "leaves left left leaving",
    "begin": "begins began begun beginning",
    "take": "takes took taken taking",
    "make": "makes made made making",
    "meet": "meets met met meeting",
    "come": "comes came come coming",
    "slide": "slides slid slid sliding",
    "carry": "carries carried carried carrying",
    "travel": "travels travelled traveled travelling traveling",
    **{verb: f"{verb}s {verb} {verb} {verb}ting" for verb in ("cut", "set", "hit", "split", "get")},
    **{v: f"{v}s {v}{v[-1]}ed {v}{v[-1]}ed {v}{v[-1]}ing" for v in ("map", "stop", "flip", "jog")},
}
Words = tuple[str, ...]
LEXICON: dict[Words, list[tuple[str, str]]] = defaultdict(list)  # the kinds and meanings of words


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for line in table.strip().splitlines():
        meaning, phrases = line.strip().split(": ", 1)
        for phrase in phrases.replace("(x, y)", "( x ,\ty )").split(", "):
            yield meaning, phrase


def _enter(phrase: str, kind: str, meaning: str) -> None:
    entries = LEXICON[tuple(phrase.replace("()", "( )").replace("∠", " ∠").split())]
    if (kind, meaning) not in entries:
        entries.append((kind, meaning))


def _with_s(word: str) -> str:
    return word + ("es" if word.endswith(("s", "sh", "ch")) else "s")


def _inflected(phrase: str) -> tuple[list[str], list[str]]:
    """The finite forms of a verb, and its participles."""
    verb, space, rest = phrase.partition(" ")
    stem = verb.removesuffix("e")
    regular = [_with_s(verb), f"{stem}ed", f"{stem}ed", f"{stem}ing"]
    forms = [form + space + rest for form in _IRREGULAR.get(verb, "").split() or regular]
    return [phrase, *forms[:2]], forms[2:]


def _enter_all() -> None:
    for kind, table in (("kind", _KINDS), ("noun", _NOUNS), ("place", _PLACES)):
        for meaning, phrase in _entries(table):
            is_plural = phrase.endswith(("ices", "ies", "ii")) or phrase.startswith("points")
            _enter(phrase, kind + "s" * is_plural, meaning)
            _enter(_with_s(phrase), kind + "s", meaning)
    for meaning, phrase in _entries(_VERBS):
        for kind, forms in zip(("verb", "relation"), _inflected(phrase), strict=True):
            for form in forms:
                _enter(form, kind, meaning)
    for kind, table in (("move", _MOTION_VERBS), ("travel", _TRAVEL)):
        for meaning, phrase in _entries(table):
            finite, participles = _inflected(phrase)
            for form in finite + participles:
                _enter(form, kind, meaning)
    tables = {"relation": _RELATIONS, "motion": _MOTIONS, "adjective": _ADJECTIVES}
    for kind, table in (tables | {"link": _LINKS, "preposition": _PREPOSITIONS} | _OTHERS).items():
        for meaning, phrase in _entries(table):
            _enter(phrase, kind, meaning)


_enter_all()
