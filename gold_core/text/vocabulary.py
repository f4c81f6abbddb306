"""The words of questions about figures: for each, its part of speech and its meaning.

In the tables a comma separates synonyms, and the first of them names the meaning. Measures and
predicates bring their own words.
"""

from collections.abc import Iterator
from itertools import product

from gold_core.problem.measures import MEASURES
from gold_core.problem.predicates import PREDICATES
from gold_core.text import linking
from gold_core.text.units import SPELLINGS, length_unit

_NOUNS = """
point, vertex, endpoint, corner | segment, line segment, straight segment, straight line segment
segment, interval | overlap, overlapping part, overlapping region, overlapped part
line, straight line, same line, same straight line, long straight line | ray, radial
angle, ∠ | arc, ⌒, intercepted arc
arc, far arc, near arc, far intercepted arc, near intercepted arc | circle, ⊙, circular, same circle
semicircle, semi circle, half circle, semicircular, same semicircle
sector
minor segment | major segment
ring, annulus, circular ring | quadrant, quarter circle, quarter of a circle
region, part, portion, section
figure, shape, diagram, paper, piece of paper, sheet, sheet of paper, paper sheet, piece, card
polygon | triangle, △, triangular | quadrilateral | parallelogram, ▱ | rectangle, rectangular
rhombus, diamond | square | kite | trapezoid, trapezium, trapezoidal 
pentagon, pentagonal | hexagon, hexagonal | heptagon | octagon, octagonal | nonagon | decagon
dodecagon
measure, measurement, magnitude, degree measure | perimeter, perimeter or circumference
all vertices, all three vertices, all four vertices, all its vertices, its vertices
trigonometric ratio, trigonometric function, trig ratio, trig function
semiperimeter, semi perimeter | inradius | circumradius | apex | them | its own width, it is wide
diameter, longest chord, largest chord | height | width, breadth | apothem | arc length
side, side length, edge, edge length, corresponding side
base | leg, right angle side, right angled side, waist, lateral side, cathetus
hypotenuse | diagonal, diagonal length, diagonal line | chord
secant | transversal
tangent, tangent line, tangent segment | altitude, perpendicular height
median, midline, middle line, center line, median line
midsegment, mid segment
bisector, angle bisector, angular bisector, bisecting line, internal bisector
perpendicular bisector, vertical bisector | midpoint, mid point, middle point, middle, in middle
center, centre
centroid, center of gravity
incenter, incentre, inner center, inner heart, center of inscribed circle, center of incircle
circumcenter, circumcentre, outer center, center of circumscribed circle, center of circumcircle
orthocenter, orthocentre | incircle, inscribed circle | circumcircle, circumscribed circle
intersection, intersection point, point of intersection | extension, extended line, extension line
extension, prolongation, continuation | reverse extension, backward extension, reverse extended line
foot, foot of perpendicular, perpendicular foot, vertical foot
point of tangency, tangent point, point of contact, tangency point, contact point
crease, fold line | folded part | center of dilation, center of enlargement, center of similarity
center of dilation, center of homothety, homothetic center, center of similitude
right angle vertex, right angled vertex
image, corresponding point, symmetric point, symmetrical point, mirror image
axis of symmetry, line of symmetry, symmetry axis, mirror line
equal part, equal segment, equal section, equal piece, equal angle, equal arc
trisection point, point of trisection
included angle, angle between these sides, angle between two sides, angle between these two sides
remote angle, interior opposite angle, opposite interior angle, remote interior angle
remote angle, non adjacent interior angle, nonadjacent interior angle
corresponding angle | alternate angle, alternate interior angle, alternate exterior angle
alternate angle, alternate internal angle, interior alternate angle, alt angle
co interior angle, cointerior angle, allied angle, same side interior angle
co interior angle, consecutive interior angle, same side exterior angle, consecutive exterior angle
co interior angle, interior angles on same side of transversal
projection, orthogonal projection, perpendicular projection
trace, path traced, path travelled, path traveled, arc traced, path swept, path described
rotation angle, angle of rotation | translation distance, distance of translation
translation distance, distance translated
inclination, slope angle, inclination angle, elevation angle, depression angle
inclination, angle of elevation, angle of depression | gradient, slope ratio
central angle | interior angle, internal angle | exterior angle, external angle, outer angle
inscribed angle, angle of circumference, circumferential angle | reflex angle, reflex ∠
angle, non reflex angle
right angle | linear pair | straight angle, flat angle | base angle
vertex angle, apex angle, top angle
complement, complementary angle | supplement, supplementary angle, adjacent supplementary angle
every length, each length, all lengths, all dimensions
variable, letter, unknown quantity | top | bottom
material, piece of wire, wire, string, piece of string
"""
_LIST_NOUNS = """
fraction, fractional part | percentage
mean, average, arithmetic mean
sum, sum total | difference | product | ratio | distance, perpendicular distance, shortest distance
distance, straight line distance, direct distance, distances, perpendicular distances
shortest way, shortest path, shortest route
scale factor, scale factor of dilation, scale factor of this dilation
scale factor, scale factor of enlargement, ratio of similitude
scale factor, similarity ratio, ratio of similarity, similarity coefficient
"""
# Everyday things that a figure draws as segments, by the setting that they bring.
EVERYDAY = {
    "upright": """tree, flagpole, flag pole, pole, tower, building, wall, lamp, streetlight, mast,
        street light, lamppost, chimney, ladder, mountain, hill, dam, embankment, cliff, ground,
        lighthouse, escalator, ramp, slope, hillside, post, river, flagstaff, statue, monument,
        pillar, pylon, aerial, antenna, skyscraper, pagoda""",
    "": "pond, lake, road, street, bridge, rope, fence, rod, cable, path, stick",
    "sun": "shadow, sunlight",
    "mirror": "mirror",
    "ruler": "ruler, straightedge, straight edge, strip, tape, paper strip, paper tape",
    "set square": """set square, triangle plate, triangular plate, triangle board, triangle ruler,
        triangular board, triangular ruler""",
}
_IRREGULAR_PLURALS = {"radii": "radius", "vertices": "point", "rhombi": "rhombus"}
_IRREGULAR_PLURALS |= {"unknowns": "variable"}
_IRREGULAR_PLURALS |= {"feet of perpendicular": "foot", "feet of perpendiculars": "foot"}
_IRREGULAR_PLURALS |= {"points of tangency": "point of tangency"}
_IRREGULAR_PLURALS |= {"points of contact": "point of tangency"}
COLOURS = ("blue", "green", "red", "yellow", "orange", "purple", "gray", "pink")
# The points of the compass, clockwise.
COMPASS = {
    "north": "north",
    "northeast": "northeast, north east",
    "east": "east",
    "southeast": "southeast, south east",
    "south": "south",
    "southwest": "southwest, south west",
    "west": "west",
    "northwest": "northwest, north west",
}
_MODIFIERS = f"""
30 ° - 60 ° - 90 °, 30 - 60 - 90 | 45 ° - 45 ° - 90 °, 45 - 45 - 90 | common
internal, interior, transverse
regular | equilateral | equiangular | isosceles | right, right angled, rt | scalene
moving, movable, arbitrary | convex | cyclic | inscribed | circumscribed
unknown, missing, indicated, marked, lettered, required, numbered
unknown, represented by letter, shown by letter, indicated by letter, marked with letter
unknown, marked with letters, marked by letters, marked with a letter, marked with a question mark
unknown, marked with question mark, marked by question mark, denoted by question mark, marked " ? "
unknown, marked by a question mark, indicated by question mark, indicated by " ? ", marked with ?
another, second | external, exterior, direct | corresponding, matching | sided
third, fourth, remaining, other, unmarked | upper | lower | same
adjacent, consecutive, neighbouring
adjacent, neighboring, successive, adjoining
non parallel, nonparallel, slant, sloping, slanted, oblique
minor, inferior | major, superior | concentric
opposite | composite, compound, irregular, total, whole, entire, combined
shaded, colored, coloured, hatched, black, dark
unshaded, white, blank | {" | ".join(COLOURS)} | gray, grey
blue, azure, cyan | purple, violet
larger, large, largest, great, greatest, big, bigger, biggest, outer, longer, longest
smaller, small, smallest, inner, shorter, shortest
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
    "MORE": "more than, greater than, longer than, larger than, bigger than, wider than",
    "LESS": "less than, shorter than, smaller than",
    "THAN": "than",
    "HOW": "how many, how much, by how many, by how much, number of",
    "OF": "of, from, corresponding to, subtended by, opposite to, facing, cut off by",
    "TO": "to, drawn to, is drawn to, are drawn to, dropped to, dropped onto, dropped on",
    "EXCEEDS": "exceed",
    "AND": """and, &, and hence, amd, adn, as well as, and then at, and again at, as from,
        as it is from""",
    "OWNS": "'s",
    "THAT": "that of, those of",
    "PRONOUN": "it, they, which, that",
    "BLANK": "( ), = ?, ( ) °, _",
    "PROVE": "prove, prove that, show that, complete proof that, verify that",
    "UNKNOWN": "not, excluding, without, or, no, do, we, up, locates",
    "JOIN": "connect, connects, join, connecting, joining, joins, link",
    "AIM": """in order to measure, in order to estimate, to measure, to estimate,
        wants to measure, want to measure""",
    "FIND": """find, to find, what is, what are, what's, whats, what it, how long is, how large is,
        how big is, how tall is, how high is, how wide is, how far is, determine, calculate,
        compute, solve for, work out, express, evaluate, give, write down, find out, obtain,
        express ratio of, how far is it from, how far apart are, for what, what, state,
        which of following is, which of following is closest to, which is closest to, try to find,
        which ratio represents, which expression represents, which value is closest to,
        determine and state, fill in, what must, how long are, what was, what will be,
        what would be, solve, which is value of, how long, how large, how big,
        for which value of, write""",
    "BREAK": """if, then, so that, such that, in such a way that, given, given that, with, where,
when, while, has,
        have, having, in, for, let, suppose, suppose that, assume, assume that, assuming, use,
        using, take, taking, pick, choose, in which, knowing that, it is measured that,
        refer to, consider, it is known that, known that, known, so, also, whose, but, since,
        there is, there are, at this time, therefore, it is given that, and then, here is,
        we have, we know that, note that, observe that, notice that, consider that, provided that,
        imagine, as is known, here are, this is, we can see, you can see, you are given that,
        it is also known that, satisfying, satisfies, in addition, meanwhile, at this point,
        based on, apply, applying, namely, for which, after folding, after fold, after rotation,
        after translation, question, fill in blank,
        is such that, are such that, fill in blanks, thus, now that, it is given, according to""",
    "STOP": "., ?, !, ;",
}
_FUNCTIONS = """
sin, sine, sine of, sine value of | cos, cosine, cosine of, cosine value of | tan, tangent value of
sec, secant value of | csc, cosec | cot, cotangent of | arcsin, asin | arccos, acos | arctan, atan
"""
_SHARES = """
fraction, what fraction, what part, what proportion, what fractional part
percentage, what percent, what percentage, what per cent
"""
_EXTREMES = """
minimum, minimum of, minimum value of, least value of, smallest value of, least possible value of
minimum, smallest possible value of, minimum possible value of, smallest possible, least possible
minimum, minimal, minimized, minimised | maximum, maximal, maximized, maximised
minimum, minimum possible, shortest possible, minimum value
maximum, maximum of, maximum value of, greatest value of, largest value of, maximum possible
maximum, largest possible value of, greatest possible value of, maximum possible value of
maximum, largest possible, greatest possible, longest possible, maximum value
"""
_MULTIPLIERS = {"twice": "2", "double": "2", "triple": "3", "half": "0.5", "half of": "0.5"}
# Words that say nothing which the rest of their clause, or the drawing, doesn't.
_FILLERS = """
an, its, their, this, these, each, both, all, respectively, °, degree, degrees, deg, long, exact,
exactly,
value of, values of, variable of, indicated by, denoted by, represented by, marked by, below, above,
labelled, labeled, is given, at right, on right, at left,
on left, pair of, following, for given information,
to solve problem, as a decimal, use calculator to, each other, to each other, one another, mutually,
approximate, approximately, your answer, give your answer, leave your answer, is required, just,
high, tall, wide, clockwise, anticlockwise, counterclockwise, in plane, in a plane,
in same plane, subtended by same arc, happens to, one of,
firstly, single, here, together, is connected, are connected, is joined, are joined,
additionally, furthermore, moreover, certain, named, called, perfectly, in length,
shaped, as long as, as large as, as big as, as much as, in size, in total, now,
measured, is measured, any, as well, holds, holds true, have been drawn, has been drawn,
located, is selected, is taken, are taken, direction, direction of,
marked with, labelled with, labeled with, in lowest terms, in its lowest terms, before joining,
position of, position, in turn, in width, in height, on a side, on each side,
vertices matching, vertices corresponding, internally, during rotation, during movement, does,
only, coplanar, fixed, distinct, appropriate, to right, to left, upward, upwards, downward,
downwards, directly, successively, sequentially, in sequence, anti clockwise, counter clockwise,
again, each of, both of, all of, is chosen,
are chosen, are selected, does it occupy, does it cover,
does it enclose, itself, simultaneously, correspondingly, some, specifically, lies, lie,
lying, situated,
on level ground, on horizontal ground, with no gaps, without gaps,
in matching order, in corresponding order,
vertices in matching order, vertices in corresponding order, in same order, for example,
 based on given information, based on information,
using given information, precisely, respective
"""
SETTING_WORDS = {
    "ruler": "parallel edges",
    "set square": "a set square",
    "upright": "upright things",
    "sun": "sunlight",
    "mirror": "a mirror",
    "paper": "rectangular paper that was folded",
    "fold": "a fold",
}
# Sentences that ask the reader to trust the look of the figure, and what they allow.
_CONVENTIONS = {
    "tangent": """segments that appear tangent are tangent,
        segments that appear to be tangent are tangent, lines that appear tangent are tangent,
        lines that appear to be tangent are tangent, lines which appear tangent are tangent,
        any segment that appears to be tangent is tangent""",
    "regular": "polygons that appear to be regular are regular",
    "plane": "this is a plane figure, it is a plane figure",
    **{setting: f"figure shows {words}" for setting, words in SETTING_WORDS.items()},
}


def _synonyms(text: str) -> list[str]:
    return [" ".join(word.split()) for word in text.split(",") if word.strip()]


def _table(text: str) -> Iterator[tuple[str, str]]:
    for group in text.strip().replace("\n", "|").split("|"):
        words = _synonyms(group)
        yield from ((word, words[0]) for word in words)


SETTINGS = {word: setting for setting, words in EVERYDAY.items() for word in _synonyms(words)}


def _nouns() -> Iterator[tuple[str, str]]:
    for entry in MEASURES.values():
        yield from _table(f"{entry.noun}, {entry.words}")
    yield from _table(_NOUNS)
    yield from ((word, word) for word in SETTINGS)
    yield from ((f"vertical {word}", word) for word in _synonyms(EVERYDAY["upright"]))


def _entries() -> Iterator[tuple[str, str, str]]:
    for word, noun in _nouns():
        yield word + ("es" if word.endswith("s") else "s"), "NOUNS", noun
        yield word, "NOUN", noun
    yield from ((word, "NOUNS", noun) for word, noun in _IRREGULAR_PLURALS.items())
    yield from ((word, "NOUNS", noun) for word, noun in _table(_LIST_NOUNS))
    for name, entry in PREDICATES.items():
        kind = "LINK" if entry.arguments[1:] else "MODIFIER"
        words = entry.words if " " in name else f"{name}, {entry.words}"
        yield from ((w, kind, name) for w, _ in _table(words) if entry.words)
    tables = {
        "MODIFIER": _MODIFIERS,
        "LINK": linking.LINKS,
        "FUNCTION": _FUNCTIONS,
        "EXTREME": _EXTREMES,
    }
    for kind, table in tables.items():
        yield from ((word, kind, meaning) for word, meaning in _table(table))
    for (
        word,
        meaning,
    ) in linking.PLACES.items():  # or else `lies on` would take the `on` of `on top of`
        yield from ((f"{verb} {word}", "LINK", meaning) for verb in linking.LYING)
    for noun, verb in linking.MOTION_NOUNS.items():
        for spelt in product(
            ("after a", "under a", "by a", "undergoes a"), linking.TURNS, [noun], ("", "of")
        ):
            yield " ".join(spelt), "LINK", verb
    yield from ((word, "UNIT", "rad") for word in ("rad", "radian", "radians"))
    yield from ((word, "SHARE", share) for word, share in _table(_SHARES) if word != share)
    for point, words in COMPASS.items():
        for frame in ("{} of", "to {} of", "due {} of", "directly {} of", "in {} of"):
            yield from ((frame.format(word), "LINK", point) for word in _synonyms(words))
    for word, unit in SPELLINGS.items():
        if unit.dimension in ("length", "area") and length_unit(unit.sign):
            pieces = word.replace("^", " ^ ").replace("2", " 2").replace(".", " ")
            if pieces.split()[0] not in ("m", "in", "foot"):  # these need their context
                yield pieces, "UNIT", unit.sign
    for spelling in ("unit", "units"):
        yield spelling, "UNIT", "unit"
        yield from ((form.format(spelling), "UNIT", "unit²") for form in ("square {}", "sq {}"))
    for kind, words in _OPERATORS.items():
        yield from ((word, kind, word) for word in _synonyms(words))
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
GEOMETRIC_WORDS = frozenset(
    words[0]
    for words, (kind, meaning) in VOCABULARY.items()
    if not words[1:] and meaning not in SETTINGS
    if kind in ("NOUN", "NOUNS", "MODIFIER", "UNIT", "FUNCTION", "NUMBER", "PI", "ROOT")
    or (kind == "LINK" and len(words[0]) > 4 and meaning not in ("is", "draw", "about"))
)
