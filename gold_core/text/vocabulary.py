"""The words of geometry questions: for each, its part of speech and its meaning.

In the tables a comma separates synonyms, and the first of them names the meaning.
"""

from collections.abc import Iterator

POLYGON_SIDES = {
    "triangle": 3,
    "quadrilateral": 4,
    "parallelogram": 4,
    "rectangle": 4,
    "rhombus": 4,
    "square": 4,
    "kite": 4,
    "trapezoid": 4,
    "pentagon": 5,
    "hexagon": 6,
    "heptagon": 7,
    "octagon": 8,
    "nonagon": 9,
    "decagon": 10,
    "dodecagon": 12,
}
METRES = {
    "mm": 0.001,
    "cm": 0.01,
    "dm": 0.1,
    "m": 1.0,
    "km": 1000.0,
    "in": 0.0254,
    "ft": 0.3048,
    "yd": 0.9144,
    "mi": 1609.344,
}

_NOUNS = """
point, vertex, endpoint | segment, line segment, straight segment, edge
line, straight line | ray, radial
angle, ∠ | arc, ⌒ | circle, ⊙ | semicircle, semi circle | sector | region, part, portion
figure, shape, diagram, paper, piece of paper, sheet | polygon | triangle, △ | quadrilateral
parallelogram, ▱ | rectangle
rhombus, diamond | square | kite | trapezoid, trapezium | pentagon | hexagon | heptagon | octagon
nonagon | decagon | dodecagon
length | measure, size, degree measure, angle measure, measurement, magnitude | area
perimeter, perimeter or circumference | circumference
radius | diameter | height | width | apothem | arc length
side, side length, edge length, corresponding side
base, upper base, lower base | leg, waist | hypotenuse | diagonal, diagonal length | chord
secant | transversal
tangent, tangent line, tangent segment | altitude
median, midline, middle line, center line, median line
midsegment, mid segment | bisector, angle bisector, angular bisector, bisecting line
perpendicular bisector, vertical bisector | midpoint, mid point, middle point | center, centre
centroid, center of gravity | incenter, incentre, inner center, inner heart
circumcenter, circumcentre, outer center
orthocenter, orthocentre | incircle, inscribed circle | circumcircle, circumscribed circle
intersection, intersection point, point of intersection | extension, extended line, extension line
foot, foot of perpendicular, perpendicular foot, vertical foot
point of tangency, tangent point, point of contact
crease | folded part | center of dilation | inclination
minimum, minimum value, least value, smallest value, shortest length, minimum length
central angle | interior angle | exterior angle | right angle | linear pair
straight angle, flat angle | base angle | vertex angle, apex angle, top angle
"""
_LIST_NOUNS = """
sum | difference | product | ratio | distance
scale factor, similarity ratio, ratio of similarity, similarity coefficient
"""
_IRREGULAR_PLURALS = {"radii": "radius", "vertices": "point", "rhombi": "rhombus"}
_MODIFIERS = """
regular | equilateral | equiangular | isosceles | right, right angled, rt | acute | obtuse | scalene
moving, movable, any, arbitrary | convex | cyclic, circle inscribed | inscribed | circumscribed
minor, inferior | major, superior
opposite | composite, total, whole
shaded, shadow, colored, coloured | unshaded, white | blue | green | red | yellow | orange | purple
gray, grey | pink | larger, large, largest, great, big, bigger, outer
smaller, small, smallest, inner
"""
_LINKS = """
is, are, be, being, needs to be, was, ia, should be, must be, will be, is measured to be
=, equals, equal, equal to, equal with, ≈, the same as, same as
parallel, parallel to, parallel with, ∥
perpendicular, perpendicular to, ⊥, vertical to
congruent, congruent to, congruent with, ≅
similar, similar to, ∼
bisects, bisect, bisecting
perpendicularly bisects, perpendicular bisects, vertically bisects
intersects, intersect, intersecting, meets, meet, crosses, cross, cuts, intersect with
touches, tangent to, tangents to, tangent line to, tangent lines to, touch, tangent with
inscribed in, inscribed into, inscribed within
circumscribed about, circumscribed to, circumscribed around, circumscribes
on, lies on, lie on, lying on, located on, falls on
through, passes through, pass through, passing through, goes through
inside, within, lies inside | outside, lies outside | beside, next to, attached to, adjacent to
at | between, lies between
complementary, complementary to | supplementary, supplementary to
collinear, on same line, on one line, on same straight line, on a straight line, in a straight line
equidistant from | form, forms | in terms of | folded onto | shifted to
in ratio, in ratio of, in proportion
"""
_OPERATORS = {
    "PLUS": "+, plus",
    "MINUS": "-, minus",
    "TIMES": "*, times, multiplied by",
    "OVER": "/, divided by, over",
    "COLON": ":",
    "POWER": "^",
    "ROOT": "√, sqrt, square root of, root",
    "OPEN": "(",
    "CLOSE": ")",
    "PI": "π, pi",
    "PERCENT": "%, percent, per cent",
    "MORE": "more than, greater than, longer than, larger than",
    "LESS": "less than, shorter than, smaller than",
    "OF": "of, from",
    "TO": "to, drawn to",
    "AND": "and, &",
    "BLANK": "( ), = ?, is what, is how much, ( ) °, _",
    "PROVE": "prove, prove that, show that, complete proof that, verify that",
    "UNKNOWN": "not, except, excluding, without, or, by, it, as, no, do, we, up",
    "DRAW": "connect, join, draw, connecting, make, to make, to draw, construct",
    "EXTEND": "extend, produce",
    "FIND": """find, to find, what is, what are, what's, whats, what it, how long is, how large is,
        how big is, how tall is, how high is, how wide is, how far is, determine, calculate,
        compute, solve for, work out, express, evaluate, give,
        express ratio of, how many degrees is, how many degrees are in, for what, what, state""",
    "BREAK": """if, then, so that, such that, given, given that, with, where, when, while, has,
        have, having, in, for, let, suppose, suppose that, assume, assume that, assuming, use,
        using,
        refer to, consider, it is known that, known that, known, so, also, whose, but, since, now,
        there is, there are, at this time, therefore, it is given that, and then""",
    "STOP": "., ?, !, ;",
}
_FUNCTIONS = """
sin, sine, sine of | cos, cosine, cosine of | tan | arcsin, asin | arccos, acos | arctan, atan
"""
_UNITS = """
mm, millimeter, millimetre | cm, centimeter, centimetre | dm, decimeter, decimetre
meter, metre | km, kilometer, kilometre | inch, inches | ft, feet | yd, yard | mi, mile | unit
"""
_UNIT_SIGNS = {"meter": "m", "inch": "in"}
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_MULTIPLIERS = {"twice": "2", "double": "2", "triple": "3", "half": "0.5", "half of": "0.5"}
_FILLERS = """
an, its, this, these, each, both, all, respectively, °, degree, degrees, deg, long, exact, exactly,
value of, values of, variable, variable of, indicated, missing, unknown, please, below, above,
shown, as shown, is shown, are shown, is given, at right, on right, at left, pair of, following,
as shown in figure, as shown in diagram, as shown in picture, shown in figure, in figure,
in diagram, in picture, in given figure, refer to figure, use figure, from figure,
according to figure, if necessary, to solve problem, for given information, as a decimal,
as a fraction, in simplest form, in simplest radical form, in terms of π, in terms of pi,
in degrees, use calculator to, each other, to each other, not drawn to scale, not to scale,
unless otherwise stated, approximate, approximately, your answer, give your answer,
leave your answer, show your work, in this figure, in simplest terms, is required, just, high,
tall, wide
"""
SETTING_WORDS = {
    "ruler": "parallel edges",
    "set square": "a set square",
    "upright": "upright things",
    "sun": "sunlight",
    "mirror": "a mirror",
}
# Sentences that ask the reader to trust the look of the figure, and what they allow.
_CONVENTIONS = {
    "tangent": """segments that appear tangent are tangent,
        segments that appear to be tangent are tangent, lines that appear tangent are tangent,
        lines that appear to be tangent are tangent, lines which appear tangent are tangent,
        any segment that appears to be tangent is tangent""",
    "regular": "polygons that appear to be regular are regular",
    **{setting: f"figure shows {words}" for setting, words in SETTING_WORDS.items()},
}


def _synonyms(text: str) -> list[str]:
    return [" ".join(word.split()) for word in text.split(",") if word.strip()]


def _table(text: str) -> Iterator[tuple[str, str]]:
    for group in text.strip().replace("\n", "|").split("|"):
        words = _synonyms(group)
        yield from ((word, words[0]) for word in words)


def _entries() -> Iterator[tuple[str, str, str]]:
    for word, noun in _table(_NOUNS):
        yield word + ("es" if word.endswith("s") else "s"), "NOUNS", noun
        yield word, "NOUN", noun
    yield from ((word, "NOUNS", noun) for word, noun in _IRREGULAR_PLURALS.items())
    yield from ((word, "NOUNS", noun) for word, noun in _table(_LIST_NOUNS))
    for kind, table in (("MODIFIER", _MODIFIERS), ("LINK", _LINKS), ("FUNCTION", _FUNCTIONS)):
        yield from ((word, kind, meaning) for word, meaning in _table(table))
    for kind, words in _OPERATORS.items():
        yield from ((word, kind, word) for word in _synonyms(words))
    for word, unit in _table(_UNITS):
        sign = _UNIT_SIGNS.get(unit, unit)
        for spelling in (word, f"{word}s"):
            yield spelling, "UNIT", sign
            for squared in (f"square {spelling}", f"sq {spelling}", f"{spelling} ^ 2"):
                yield squared, "UNIT", f"{sign}²"
    yield from ((word, "COUNT", str(n)) for n, word in enumerate(_NUMBER_WORDS.split(), 1))
    yield from ((word, "NUMBER", value) for word, value in _MULTIPLIERS.items())
    yield from ((word, "FILLER", word) for word in _synonyms(_FILLERS))
    for convention, sentences in _CONVENTIONS.items():
        yield from ((sentence, "CONVENTION", convention) for sentence in _synonyms(sentences))
    yield ",", "AND", ","


# From a run of lower-case words, articles left out, to its part of speech and its meaning.
VOCABULARY = {
    tuple(part for part in word.split() if part != "the"): (kind, meaning)
    for word, kind, meaning in _entries()
}
LONGEST_ENTRY = max(map(len, VOCABULARY))
WORDS = frozenset(word for entry in VOCABULARY for word in entry if word.isalpha())
