"""The nouns and verbs of figures on axes. A line gives a meaning, then its words."""

KINDS = """
point: point, coordinate point, moving point, movable point, variable point, dot, location
point: position, place, spot
line: line, straight line, graph, linear function, function, linear equation, straight road, road
line: straight path, coastline, shoreline, straight coastline, straight coast, straight river
segment: segment, line segment, straight line segment, side, join, interval, edge, base
segment: directed line segment, directed segment, leg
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
polygon: block of land, paddock, patio, deck, lawn
"""
# Nouns that take their meaning from other things, as `the gradient of AB` does.
NOUNS = """
x: x coordinate, x co ordinate, abscissa, x value, first coordinate
y: y coordinate, y co ordinate, ordinate, y value, second coordinate
coordinates: coordinate, co ordinate, position, location, ordered pair
equation: equation, graph, cartesian equation, expression
equation: analytical expression, analytic expression
slope: slope, gradient, rate of change, steepness, angular coefficient
x intercept: x intercept, x axis intercept, intercept on the x axis, horizontal intercept
y intercept: y intercept, y axis intercept, intercept on the y axis, vertical intercept
intercepts: intercept
inclination: inclination, angle of inclination, inclination angle
length: length, total length, magnitude, modulus, norm
distance: distance, displacement
easting: eastward distance, run, change in x, horizontal change
northing: northward distance, rise, change in y, vertical change
area: area
perimeter: perimeter, circumference, distance around, distance round, length of the boundary
perimeter: length of fencing, amount of fencing, total length of fencing
rim: edge, rim, boundary
radius: radius, radii
diameter: diameter
angle: angle, ∠, m∠, m ∠, acute angle
bearing: bearing, direction, course, heading, azimuth
value: value, size, measure, number, constant
sum: sum
product: product
difference: difference, positive difference
square: square
ratio: ratio
sin: sine, sin
cos: cosine, cos
tan: tangent, tan
dot: dot product, scalar product, inner product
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
intersection: common point, crossing point, meeting point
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
image: result, reflection
preimage: preimage, pre image
factor: scale factor
vector: vector, translation vector, column vector
mirror: mirror line, line of reflection
quadrant: quadrant
start: start, starting point, start point, starting position, starting place, point of departure
start: tail, initial position, original position, initial point, starting location
start: original location
finish: finish, finishing point, final position, final point, destination, end position
finish: terminal point, finish point, end point, ending point, endpoint, ending position
finish: new position
finish: current position, present position, final location, finishing position, final destination
travelled: total distance, total distance travelled, total distance traveled, total distance walked
travelled: total distance sailed, total distance covered, total distance flown
route: route, course, path, journey, trip, track, flight path, line of travel, walk, flight
return: return journey, return trip, return leg, return flight, journey back
back bearing: back bearing, reverse bearing, return bearing, reciprocal bearing
"""
# What can be said of a thing, by a verb.
VERBS = """
through: pass through, go through, run through, contain, pass
on: belong to, fall on
join: join, connect
meet: meet, cut, cross, intersect, intercept, intersect with, meet with, hit
touch: touch
divide: divide, partition, split
bisect: bisect
trisect: trisect
make: make
form: form, enclose, bound, determine
map: map, take, send, carry, transform, move
"""
# The same, by an adjective or a preposition.
RELATIONS = """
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
above: further north than, farther north than
below: further south than, farther south than
right: further east than, farther east than
left: further west than, farther west than
distinct: distinct, different, other than
positive: positive, a positive constant, a positive number, a positive real number
negative: negative, a negative constant, a negative number
integer: an integer, integers, a whole number
counting: a positive integer, positive integers
constant: a constant, constants, a real number, real numbers, a number, numbers, real, unknown
constant: a constant to be found, constants to be found, a real constant
greatest: the greatest possible
least: the least possible, the smallest, the least, minimized, minimised, minimal, a minimum
equal: equal, the same
unequal: not equal to, ≠
greater: greater than, more than, larger than, >
less: less than, smaller than, <
meet: intersected by, cut by, crossed by, met by
applied: applied to
map: sent
form: joined to form, connected to form, joined in order to form, joined to make
"""
MOTION_VERBS = """
reflection: reflect, flip, mirror
rotation: rotate
translation: translate, shift, move, slide
enlargement: enlarge, dilate, scale
"""
MOTIONS = """
reflection: reflection, central symmetry, axial symmetry, symmetry
rotation: rotation
translation: translation, shift
enlargement: enlargement, dilation, dilatation, homothety
transformation: transformation, rule, mapping
"""
