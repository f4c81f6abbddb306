"""Adjectives, linking words and other small words. A line gives a meaning, then its words."""

ADJECTIVES = """
plain: exact, given, straight line, straight, direct, three figure, 3 figure, three digit, true
plain: actual, known, fixed, unknown, missing, required, real, numerical, standard, general, same
plain: slope intercept, point slope, respective, approximate, overall, resultant, above, constant
plain: pair of, each pair of, following, race, orienteering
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
LINKS = """
the: the, this, that, these, those, both, both the, each, each of the
a: a, an, any, some
another: another
it: it, he, she, they, them, him, her
its: its, his, her, their
's: 's
be: is, are, was, were, be, will be, lie, lies, lay, stand, stands, sit, sits, becomes, must be
being: being, lying, located, situated, positioned, drawn, plotted, placed, marked
being: given by, given as
being: given by the equation, given by the equations, defined by the equation
being: described by, represented by, defined by, denoted by, denoted as, given, known to be, found
being: seen, observed, sighted, spotted, shown
being: defined as, labelled, labeled, called, expressed as, written as, modelled by, modeled by
be: defines, represents, describes, define, represent, can be written as, can be expressed as
be: can be written, may be written, may be written as, denotes, denote, live, lives, runs, rises
be: extends, stretches, will lie, would be, should be, is going to be
being: graphed, buried, standing, sitting, built, anchored, moored, parked, laid, planted, fixed
being: set up, seated, stationed
being: mapped, laid out, installed, hidden, pitched, living, set, represented, detected
be: can be, has been, have been, had been, is to be, are to be, remains
=: =, equals, equal
have: has, have, had
with: with, having, of
which: which, that, who
whose: whose
where: where, at which, in which, from which
cut: cut, cut off, intercepted, made, cut out, dropped, measured, is drawn, are drawn, is dropped
and: and, &, and that, and hence, and also, as well as
,: ,, ;
colon: :
then: then, next, finally, after that, afterwards, first, later, subsequently, after which, before
then: after a rest, after a break, after lunch, after resting, at this point, at that point
then: from there, from here, followed by, firstly, lastly
if: if, given that, given, when, suppose, suppose that, assume, assume that, assuming, let, where
if: it is known that, it is given that, you are given that, consider, known that
if: since, as, there is
if: here are, here is, in which, it is found that, note that, now, also given that
if: the table shows that, the graph shows that, it is shown that
if: there are, we have, known, plot, draw, connect
so: such that, so that, for which, with, so, while, whereas, but, also, in such a way that
do: does, do, did, will, must, should, would, can, has, have
ask: find, calculate, work out, determine, compute, write down, write, state, give, obtain, evaluate
ask: what is, what are, what 's, what will be, solve for, find out, identify
ask: determine and state, approximate, estimate, deduce, name, to find, to approximate, to calculate
ask: to determine, to work out, to estimate, complete the square to find, read off, try to find
ask: report, enter, what would be, what was
prove: show that, prove that, verify that
whether: determine whether, check whether, determine if, decide whether, check if, state whether
what: what, which
how far: how far, at what distance, how many units, how many blocks, how many units of distance
how far: how much further, how much farther
than: than
how close: how close, how near, what is the closest, what is the nearest, what is the closest that
come to: come to, comes to, get to, gets to, pass to, passes to, will come to, will get to
reckon: measures, measured, finds, found, records, recorded, notes, takes, determines, observes
how much area: how many square units, how much area, what area, how much land, how much space
how much fence: how much fencing, how much fence, how much edging, what length of fencing
of fence: of fencing, of fence, of edging
round: surround, enclose, go around, go round, border
round: to go around, to go round, to enclose, to surround, to fence, for, around
cover: cover, covers, occupy, occupies, enclose, encloses, take up, have
separate: separate, separates
long: long, in length
one: one
how long: how long, how many units long
blank: (), ( ), ?, what, how much
blank: how many, how many units, how many degrees, how many square units
apart: apart, from each other, from one another
away: away
together: each other, one another, to each other, to one another, with each other
respectively: respectively
ordered: in order, taken in order, in that order, taken in that order, in this order
internally: internally
externally: externally
again: again, once more, once again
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
see: locates, notices, picks up, sighted, can see, see, observe, spot, sight, detect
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
unit: each unit on the grid, 1 square unit, each unit of length, each block, one block, a unit
unit: each unit length, one unit length, 1 grid unit, one grid unit, one square, 1 square
unit: each unit, 1 unit, one unit, each grid unit, each square, each grid square, every unit
"""
PREPOSITIONS = """
of: of, for
from: from, as seen from, seen from, viewed from, as viewed from, as measured from
to: back to, to, towards, toward, onto
between: between
at: at
by: by
with: with
in: in, into
on: on, along
through: through
about: about, around, across, over, with respect to, in, relative to
"""
OTHERS = {
    "axis": """
        x-axis: x axis, axis of x, horizontal axis, abscissa axis, axis of abscissas, ox axis
        x-axis: axis ox, axis of abscissae
        y-axis: y axis, axis of y, vertical axis, ordinate axis, axis of ordinates, oy axis, axis oy
        axes: two axes, two coordinate axes, both axes, both coordinate axes
        axes: axes, coordinate axes, x and y axes, co ordinate axes, x axis and y axis
    """,
    "half axis": "half: half of the, half axis of the, semi axis of the, direction of the",
    "shaped": "triangle: triangular\nrectangle: rectangular\ncircle: circular\nsquare: square\n"
    "quadrilateral: quadrilateral, four sided",
    "diagonal": """
        1: bisector of the first and third quadrants, bisector of the first quadrant
        -1: bisector of the second and fourth quadrants, bisector of the second quadrant
    """,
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
    "side": "90: right, right turn, to the right, to his right, to her right\n"
    "-90: left, left turn, to the left, to his left, to her left",
    "turn": "90: a quarter turn, quarter turn\n180: a half turn, half turn, half a turn",
    "slot": """
        factor: scale factor, factor, scale, ratio
        centre: centre, center, centred, centered, centre of enlargement, center of dilation
        centre: centre of rotation, center of rotation, center of homothety, centre of homothety
        centre: center of enlargement, centre of dilation, center of similarity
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
        plane: radial survey, compass radial survey, plan, treasure map, street map, site plan
        plane: chart, ground, playground, playing field, pitch, court, video game, computer game
        plane: coordinate graph, graph, diagram, screen, radar screen, floor plan, number line
        plane: map, xy coordinate system, x y plane, cartesian grid, square grid
        plane: plane rectangular coordinate system, rectangular coordinate system, coordinate system
        plane: cartesian coordinate system, plane cartesian coordinate system, grid, centimetre grid
        plane: number plane, set of axes, graph paper, coordinate map, coordinate axes, plane
        plane: standard (x, y) coordinate plane, rectangular coordinate plane, city map, town map
    """,
    "remark": """
        bearing: as a three figure bearing, as a bearing, as a 3 figure bearing, as a true bearing
        bearing: to a three figure bearing, into a three figure bearing, to a true bearing
        time: at dawn, one morning, one day, in total, altogether, in all
        straight: at a constant speed, at a steady speed, in still air, in still water
        straight: in a straight line, as the crow flies
        method: by completing the square, by calculation, algebraically, by scale drawing
        method: using a scale drawing, using coordinates, for this question, use graph paper
        method: showing your method, showing your working, by making y the subject, or otherwise
        method: show all working, show all your working, at that moment, at this moment
        time: during the journey, during its journey, during the voyage
        figure: plotted, graphed, so formed, thus formed, so obtained, in sq . units
        units: in units, in square units, in sq units, in coordinate units
        exact: as a decimal, as an ordered pair, as an exact value, as a column vector
    """,
}
