"""The vocabulary's linking words. The first of some synonyms names their meaning."""

LINKS = """
is, ia, si, at a distance of, are, be, being, needs to be, was, must be, should be, will be,
is, to be, denotes, denote, is found to be, turns out to be, is known to be, is given as,
is, is given by, has been, have been, can be written as, can be expressed as, is written as
is, can be written in form, can be expressed in form, is of form, may be written as
is, is measured to be, measuring, spans, represents, has a measure of, have a measure of
=, equals, equal, equal to, equal with, ≈, the same as, same as
alike, are equal, are all equal, are equal in length, are of equal length, are the same length
alike, are equal to each other, are the same size, are the same | =, are equal to, are the same as
parallel, parallel line of, parallel line to | perpendicular, perpendicular line of
perpendicular, perpendicular line to, vertical line of, perpendicular of
perpendicular, intersect at right angles, meet at right angles, cross at right angles
perpendicularly bisects, perpendicular bisects, vertically bisects, perpendicularly bisecting
intersects, intersect, intersecting, meets, meet, meeting, crosses, cross, cuts, cutting
intersects, cut each other, cut one another, cutting each other
intersects, intersect with, intersects with, to intersect, to intersects, to meet, to cut
touches, tangent to, tangents to, tangent line to, tangent lines to, touch, tangent with, touching
touches inside, internally tangent to, internally tangent, touch internally, touches internally
touches outside, externally tangent to, externally tangent, touch externally, touches externally
inscribed in, inscribed inside, inscribed into, inscribed within
circumscribed about, circumscribed to, circumscribed around, circumscribes, circumscribing
circumscribed about, circumscribe, drawn to circumscribe, is drawn to circumscribe
on, lies on, lie on, lying on, located on, situated on, is located on, are located on
moves on, moves along, move on, slides along
on, chosen on, taken on, selected on, marked on, picked on, lies along, lie along, stand on
off, is not on, are not on, not on, not lying on, does not lie on, do not lie on, lies off
off, not located on
nearer, nearer to, closer to, nearest to, closer, lies nearer to, lies closer to
as far from, times as far from, times further from, times farther from
same end, at same end, on same end, in same direction | <
stands on, is subtended by, are subtended by, intercepts, intercept, intercepting, standing on
same segment, in same segment, lie in same segment, angles in same segment
alternate segment, in alternate segment, lies in alternate segment
not containing, does not contain, not passing through, does not pass through
touches outside, touch each other externally, touch one another externally
touches outside, touching each other externally, are externally tangent to each other
touches inside, touch each other internally, touching each other internally
opposite sides, on opposite side of, on other side of, lies on opposite side of
giving, to create, creating, to yield, producing
bounded by, bounded | differ by | apart
externally in ratio, externally in ratio of
is not, are not, ≠, distinct from, different from, which is not, that is not
counted from, counting from, starting from, measured from, starting at, beginning at
share, shares, sharing, have a common, has a common, having a common, stand on same
joins, formed by joining, obtained by joining, formed by connecting, obtained by connecting
similar, a scaled copy of, scaled copy of, a scale drawing of, a scale copy of, a scaled version of
perpendicular, perpendiculars, perpendiculars to, perpendiculars on, normal to
makes angle, makes angles of, make angles of, making angles of, forms an angle of, form an angle of
makes angle, forms angles of, forming an angle of, at an angle of, inclined to each other at
makes angle, inclined at, to form an angle of
through, passes through, pass through, passing through, goes through, passing, crossing
inside, in interior of, lies in interior of, lie inside
vertically opposite, vertical angles, vertically opposite angles
inside, within, lies inside, placed into, placed inside
outside, lies outside, on outside of, constructed on outside of, constructed outside
built on, constructed on, drawn on, erected on, described on
built outside, constructed outward on, constructed outwards on, constructed externally on
built outside, drawn outward on, drawn externally on, erected externally on
beside, next to, attached to, adjacent to, side by side
beyond, past | halfway between, midway between, half way between | of the way from
cut by, intercepted by, intersected by, crossed by, split by
enclose angle, enclose an angle of, include an angle of, enclosing an angle of, contain an angle of
bisected at | bisected by | parallel, lie on parallel lines, are on parallel lines
round a point, fill a full turn, make a full turn, are angles at a point, are angles around a point
round a point, form a revolution, make a revolution, make up a revolution, lie around a point
round a point, are angles round a point, form a complete angle, make a complete turn
clear, do not overlap, does not overlap, without overlapping, not overlapping
apart from, except, other than, not coinciding with, does not coincide with, not coincident with
at vertex, at corner
at, first at, lies at, at vertices, at corners | between, lies between | as | by
along | about, around, across, with respect to, relative to | centered at, centred at
complementary, complementary to, mutually complementary, are complementary angles
supplementary, supplementary to, are supplementary angles
concyclic, lie on same circle, lie on one circle
collinear, in line with, in a line with, aligned
collinear, on same line, on one line, on same straight line, on a straight line, in a straight line
trisects, trisect, trisecting | add up to, adds up to, sum to, sum up to, add to
add up to, together measure, together make, make a total of, total to
symmetric, symmetric to, symmetrical to, symmetrical, axisymmetric, axially symmetric, mirror images
=, same length as, same size as, same measure as, equal in length to, equal in size to
equidistant from, same distance from, at same distance from, at equal distances from
equidistant from, equally distant from | form, forms | in terms of 
subtends centrally, subtends a central angle of
subtends, subtend, subtends an angle of, subtend an angle of, subtending an angle of
makes angle, makes an angle of, make an angle of, making an angle of, inclined at an angle of
makes angle, inclined to each other at an angle of, meet at an angle of, intersect at an angle of
away from, distant from
made of, made from, formed by, enclosed by, enclosed with, bent from
consists of, composed of, made up of, divided into, split into, comprised of, comprises, contains
into
joined along, attached along | arranged, positioned, joined together, overlap
arranged, fit together, fitted together, fit together at a point, meet at a point without gaps
arranged, joined edge to edge, placed edge to edge, placed together, put together
in ratio, in ratio of, in proportion | divides, divide, dividing, splits, split
draw, drawn, construct, constructed, make, to make, to draw, draws, drop, dropped, makes
draw, that makes, which makes, that will make, that would make, will make, would make
draw, can be drawn, has been constructed, erect, erected, drawing
extend, extends, extended, produce, produced, to extend, prolong, prolonged, extending
fold, folded, folding, flip, flipped, folds, folded over, folded up | rotate, rotated, rotating
reflect, reflected, reflecting, mirrored, reflection of, after a reflection, under a reflection
rotate, rotates, turned, rotation of, a rotation of, after a rotation, under a rotation
rotate, after a rotation of, under a rotation of | translate, after a translation of
translate, a translation of, after a translation, under a translation | reflect, a reflection of
enlarged, dilated, enlargement of, a dilation of, after a dilation, under a dilation
enlarged, after an enlargement, under an enlargement, after a dilation of scale factor
obtained from, obtained by, got by, result of
translate, translated, translating, translates, shifted, slid, translation of
lay, laid, place, placed, placing, put, stack, stacked
giving, to get, to obtain, to give, to form, to become, to position of, to produce, onto
giving, forming, resulting in, obtaining, getting, maps to, mapped onto, maps onto
lands, falls at, falls on, fall at, fall on, falls onto, falls to, lands at, lands on, land at
shifted to | doubled | tripled, trebled | halved
enlarged, enlarged by a scale factor of, enlarged by scale factor, dilated by a scale factor of
lands, lands exactly on, lands exactly at, fall exactly on, land on, fall onto
lands, lands onto, falls exactly on, falls exactly at, to coincide with, falling on
lands, correspond to, correspond with, corresponds with
lands, moves to, goes to, corresponds to, is mapped to, is taken to, comes to, falls
lands, coincides with, coincide with, coincide, folded onto, overlaps with
"""
LYING = ("lie", "lies", "lying", "located", "is located", "are located", "situated", "stand")
PLACES = {"on same side of": "same side", "on one side of": "same side"}
PLACES |= {
    f"on {w} of": "opposite sides" for w in ("opposite sides", "either side", "different sides")
}
PLACES |= {f"on {w} line": "collinear" for w in ("same", "one", "same straight", "one straight")}
TURNS = ("", "clockwise", "counterclockwise", "anticlockwise")
MOTION_NOUNS = {"rotation": "rotate", "reflection": "reflect", "line reflection": "reflect"}
MOTION_NOUNS |= {"translation": "translate", "dilation": "enlarged"}
MOTION_NOUNS |= {
    f"{many}rigid {noun}{'s' * bool(many)}": "moved"
    for many in ("", "sequence of ", "series of ")
    for noun in ("motion", "transformation")
}
