"""The words of word problems, by kind. Each line is a meaning, then the words that have it.

A verb that ends in `~` stands for all its regular forms. The nouns for things are in `nouns`.
"""

from typing import NamedTuple

from gold_core.reading.things.cues import CUES
from gold_core.reading.things.nouns import NOUNS, PLAIN_ADJECTIVES, STORY_VERBS


class Sense(NamedTuple):
    """What a word is, and what it means."""

    kind: str
    value: str


# These need no accounting for: alone, they can't change an answer.
_GRAMMAR = {
    "det": """a: a, an, any, some, a certain, a single
        the: the, this, these, those, his, her, my, our, your, such
        each: each, every, all, both, each of, all of, both of, either, each one of
        its: its, their, whose""",
    "it": "it: it, they, them, itself",
    "which": "which: which, that, who",
    "be": """be: is, are, was, were, be, been, being, =, ≈, equals, equal to, measuring, measured
        be: am, is denoted by, is represented by, is labelled, is labeled
        be: is the same as, the same as, is equal to, are equal to, comes to, amounts to
        be: the same length as, the same size as, equal in length to, equivalent to""",
    "have": "have: has, have, had, having, with",
    "of": "of: of",
    "and": "and: and, but, while, whereas, &",
    "like": """like: in the shape of, in the form of, shaped like, shaped as, into the shape of
        like: into the form of, in shape of, in form of, the shape of, the form of, modelled as
        like: modeled as, modelled by, modeled by, resembles, shaped exactly like, looks like
        like: shaped roughly like, shaped approximately like, approximated by, approximated as
        like: treated as, regarded as, thought of as, considered to be, considered as
        like: in the approximate shape of, takes the shape of, takes the form of""",
    "prep": """in: in, within
        on: on, upon, onto
        at: at
        to: to, towards, toward, back to
        back: back
        into: into
        for: for
        by: by, *
        as: as
        from: from, away from, off
        between: between
        inside: inside, internally, on the inside
        outside: outside, externally
        around: around, right round, right around, all round
        around: all around, all the way round, all the way around
        along: along, alongside
        over: over
        per: per
        through: through, right through, all the way through, straight through
        near: near, next to, close to, beside, behind, in front of
        out: out, out of
        instead: instead of, rather than
        up: up
        down: down
        above: above
        below: below, under, beneath""",
    "filler": """if: if, when, given, suppose, assume, assuming, provided, where, since, because
        if: such that
        modal: will, would, can, could, must, should, shall, may, might, does, do, did
        so: so, then, also, now, hence, thus, therefore, there, here, respectively, just, only
        so: approximately, about, roughly, exactly, nearly, approx, completely, entirely, fully
        so: so that, it is known that, known, let, consider, in shape, in size, simply
        so: directly, altogether, in total, in all, together, currently, already, carefully, again
        so: in order, able, possible, as follows, following, at the rate of, at a rate of, today
        so: at the same time, at the same moment, at that time, at the same time of day, evenly
        so: at a certain time of day, at the same instant, uniformly, steadily, at least, still
        so: by means of, in all directions, in every direction, in any direction, in the distance
        so: in a straight line, with no overlap, without overlap
        so: without overlapping, with no gaps, without gaps, without any gaps, with no waste
        so: without waste, without wastage, of negligible thickness, to the brim, outward, outwards
        so: no water spills, no water overflows, without overflowing, without spilling
        so: do not overlap, does not overlap, ignoring the mortar, ignore the thickness
        so: ignoring the thickness, assume no waste, assuming no waste, no metal is lost
        so: with no loss, without any loss, in line with
        so: perpendicular to one face, from one face to the opposite face
        so: at most, on average, in general, as well, too, very, really, perfectly, if so
        so: at one point, one day, one morning, one afternoon, late one afternoon, at noon, soon
        so: on a sunny day, at a certain time, at a certain moment, at a particular time, always
        so: at a certain instant, at one time, however, finally, firstly, meanwhile
        so: back and forth, to and fro, at a certain distance, a certain distance, at some distance
        so: in charge of, with no overlaps, without overlaps
        so: throughout, some distance, seen from above, viewed from above, as a result, all over
        numerically: numerically
        parallel: parallel lines are cut by a transversal, a transversal cuts two parallel lines
        parallel: two parallel lines are cut by a transversal, between parallel lines
        crossing: two straight lines cross, two lines intersect, two straight lines intersect
        crossing: two lines cross, two intersecting lines, two intersecting straight lines
        so: to one another, to each other, without crossing
        so: each other, one another, all of it, in question
        so: at its widest point, at its widest, at the widest point, at its highest point
        so: at its tallest point, at the highest point, at a steady speed, at a constant speed
        so: from a distance, without stopping, without slipping, without skidding, at night
        so: a few minutes later, a few seconds later, some time later, a short time later
        so: a little later, moments later, a moment later, after some time, after a while
        so: meaning, that is to say, in other words, by hand, correctly, with no gaps or overlaps
        so: without gaps or overlaps, end up, ends up, ended up
        so: at the same rate, at the same price, at this rate, at that rate, at the same cost
        so: no more than, not more than, no less than, not less than, no greater than
        so: no steeper than, parallel to and
        so: respective, he, she, we, you, i, him, us, me, someone, himself, herself
        after: once, after""",
    "ask": """find: find, calculate, work out, determine, compute, evaluate, estimate, solve for
        find: figure out, deduce, write down, state, give, obtain, find out, solve, what, tell
        find: express, identify""",
}
_MEASURES = {
    "measure": """length: length
        width: width, breadth, wingspan
        height: height, altitude, level
        depth: depth
        thickness: thickness
        radius: radius, radii
        diameter: diameter
        across: distance across
        perimeter: perimeter, circumference, distance around, distance round, boundary line
        perimeter: boundary, girth
        perimeter: distance all the way around, distance all the way round
        area: area, surface area, surface, square footage, floor space, acreage
        lateral area: csa, lsa, lateral surface area
        total area: tsa
        volume: volume, space
        capacity: capacity
        side: side, edge, frontage
        base: base
        leg: leg
        hypotenuse: hypotenuse
        diagonal: diagonal, space diagonal, body diagonal
        angle: angle, ∠, inclination, angle of inclination, angle of incline, angle of slope
        angle: angle of pitch, pitch angle, angle of the slope, angle of descent, angle of ascent
        angle: angle of climb
        arc: arc
        apothem: apothem
        inradius: inradius
        circumradius: circumradius
        semiperimeter: semiperimeter, semi perimeter
        midsegment: midsegment, midline, median
        slant height: generatrix, slant length
        face: face
        axial section: axial section, axial cross section
        section: cross section, end face
        dimension: dimension, measurement
        size: size, measure, value, magnitude, degree measure
        distance: distance
        horizontal distance: ground distance
        gradient: gradient, grade
        sin: sine
        cos: cosine
        complement: complement, complementary angle
        supplement: supplement, supplementary angle, co interior angle, allied angle
        supplement: same side interior angle, consecutive interior angle
        angle crossing: vertically opposite angle, vertical angles
        angle twin: alternate angle, alternate interior angle, alternate exterior angle
        shadow: shadow
        number: number
        amount: amount, quantity
        sum: sum
        cost: cost, price, expense, expenditure, charge
        mass: mass, weight
        density: density
        time: time
        speed: speed, rate, velocity, flow rate, linear speed, linear velocity, average speed
        turns: turn, revolution, rev, rotation, lap, rounds, circuit, row, strand
        scale: scale, scale factor, factor, similarity ratio, ratio of similarity""",
    "extent": """length: long, from end to end
        width: wide, broad, from side to side, from left to right
        height: tall, high, from top to bottom
        depth: deep, from front to back
        thickness: thick
        across: across, across the middle, across its middle
        distance: far, away, apart, out to sea, out at sea, offshore, off shore
        size: big, large
        mass: heavy
        number side: sided""",
    "qual": """first: first, 1st
        second: second, 2nd, middle
        third: third, 3rd
        fourth: fourth, 4th
        fifth: fifth
        sixth: sixth
        seventh: seventh
        eighth: eighth
        other: other, another, missing, unknown, last, next larger, next largest, next smaller
        remaining: remaining, leftover, left over, rest, remainder
        longest: longest, largest, greatest, biggest, maximum, tallest, largest possible
        longest: biggest possible, greatest possible, maximum possible
        shortest: shortest, smallest, least, minimum
        equal: equal, congruent, identical, equal in length, equal in size, equal sized
        same: same, common
        inner: inner, internal, interior
        outer: outer, external, exterior
        total: total, whole, entire, combined, overall, complete
        lateral: lateral, curved
        slant: slant, slanted, slanting, sloping, non parallel, nonparallel
        vertical: vertical, perpendicular, upright, vertically
        horizontal: horizontal, horizontally, horizon
        direct: direct, straight line
        parallel: parallel
        central: central, at the centre, at the center, at its centre, at its center
        centre: centre, center
        vertex: vertex, apex
        inscribed: at the circumference, on the circumference
        acute: acute, acute angled
        obtuse: obtuse, obtuse angled
        reflex: reflex
        opposite: opposite, remote, non adjacent
        adjacent: adjacent, consecutive, adjoining, neighbouring, neighboring, successive
        included: included, contained, enclosed, containing the right angle
        included: forming the right angle, that form the right angle, which form the right angle
        corresponding: corresponding, matching
        top: top, upper, treetop
        bottom: bottom, lower
        section: cross sectional
        new: new, resulting, final, resultant
        old: before, original, old, initial, originally, initially
        old: at first, at the start, at the beginning, to begin with
        real: actual, real, real life, true, in reality, actually
        elevation: of elevation, elevation
        depression: of depression, depression
        flat: flat
        minor: minor
        major: major
        shaded: shaded""",
    "more": """+: more, greater, larger, bigger
        -: less, smaller, fewer
        + length: longer
        - length: shorter
        + width: wider
        - width: narrower
        + height: taller, higher
        + depth: deeper""",
    "than": "than: than",
    "factor": """2: twice, double
        3: thrice, triple, treble
        0.5: half
        0.25: quarter""",
    "times": "times: times",
    "sign": "+: +, plus\n-: -, minus",
    "ratio": "ratio: ratio, proportion",
    "difference": "difference: difference",
    "total": "total: add up to, adds up to, sum to, sums to, add to, totals",
    "exceed": "exceed: exceed~\ndiffer: differ~",
    "percent": "percent: percent, percentage, per cent, %\nfraction: fraction",
    "how": "how: how",
    "many": "many: many\nmuch: much",
    "change": """2: doubled, doubles, doubling
        3: tripled, triples, tripling, trebled
        4: quadruple~
        0.5: halve~
        1: remains unchanged, remain unchanged, stays unchanged, remains constant, is kept constant
        1: unchanged, constant, remains the same, stays the same, remain the same, kept the same
        +: increase~, extend~, lengthen~, widen~, grow, grows, grew, enlarge~, expand~, enlargement
        -: decrease~, reduce~, shorten~, shrink, shrinks, shrank, diminish~, reduction
        *: dilation, multiplied, scaled, scaled up, dilate~, magnified
        ?: change~
        =: become, becomes, became""",
}
_SHAPES = {
    "shape": """square: square
        rectangle: rectangle, oblong
        parallelogram: parallelogram
        rhombus: rhombus, rhombi
        kite: kite
        trapezium: trapezium, trapezoid, trapezia
        triangle: triangle, △
        right triangle: set square
        circle: circle, disc, disk
        semicircle: semicircle, semi circle, half circle
        quarter circle: quarter circle, quadrant, quarter of a circle
        sector: sector
        chord: chord
        segment: segment
        tangent: tangent
        ring: ring, annulus, washer
        ellipse: ellipse
        polygon: polygon
        4: quadrilateral
        5: pentagon
        6: hexagon
        7: heptagon
        8: octagon
        9: nonagon
        10: decagon
        11: hendecagon, undecagon
        12: dodecagon
        20: icosagon
        cube: cube
        cuboid: cuboid, rectangular prism, rectangular solid, rectangular cuboid
        cuboid: rectangular parallelepiped
        prism: prism
        pyramid: pyramid
        tetrahedron: regular tetrahedron
        cylinder: cylinder, circular cylinder
        half cylinder: half cylinder, half of a cylinder, half a cylinder, semicylinder
        half cylinder: semi cylinder
        cone: cone, circular cone
        frustum: frustum, frustum of a cone, truncated cone, conical frustum
        pyramid frustum: square frustum
        sphere: sphere
        hemisphere: hemisphere, half sphere, semi sphere, hemi sphere
        hemisphere: half of a sphere, half a sphere""",
    "shaped": """square: square based
        rectangle: rectangular, rectangular based
        trapezium: trapezoidal
        triangle: triangular
        circle: circular
        semicircle: semicircular, semi circular
        ring: annular
        ellipse: elliptical
        5: pentagonal
        6: hexagonal
        7: heptagonal
        8: octagonal
        9: nonagonal
        10: decagonal
        12: dodecagonal
        4: four sided
        cube: cubic, cubical
        cuboid: cuboidal, box shaped
        rhombus: rhombic, diamond shaped
        cylinder: cylindrical
        half cylinder: semi cylindrical, semicylindrical, half cylindrical
        cone: conical, conic
        sphere: spherical, ball shaped
        pyramid: pyramidal
        hemisphere: hemispherical, hemispheric, dome shaped, semi spherical""",
    "sort": """right: right, right angled, right angle
        isosceles: isosceles
        equilateral: equilateral
        regular: regular
        hollow: hollow
        cyclic: cyclic
        similar: similar, mathematically similar, geometrically similar
        concentric: concentric
        any: scalene, oblique, convex, irregular, closed""",
}


def forms(word: str) -> list[str]:
    """A word, or all the regular forms of a verb that ends in `~`."""
    if not word.endswith("~"):
        return [word]
    verb = word[:-1]
    stem = verb.removesuffix("e")
    endings = [verb + "s", verb + "es", stem + "ed", stem + "ing"]
    doubled = [verb + verb[-1] + ending for ending in ("ed", "ing")]
    return [verb, *endings, *doubled, verb[:-1] + "ies", verb[:-1] + "ied"]


def _senses() -> dict[str, Sense]:
    tables = {
        "plain": f"plain: {', '.join(PLAIN_ADJECTIVES.split())}",
        "story": STORY_VERBS,
        "noun": NOUNS,
        "cue": CUES,
        **_GRAMMAR,
        **_MEASURES,
        **_SHAPES,
    }
    return {
        form: Sense(kind, value.strip())
        for kind, lines in tables.items()
        for value, words in (line.split(": ", 1) for line in lines.splitlines())
        for word in words.split(", ")
        for form in forms(word.strip().replace("_", " "))
    }


SENSES = _senses()
HARMLESS = frozenset({*_GRAMMAR, "plain", "story", "name", "comma", "stop", "bracket"}) - {"like"}
