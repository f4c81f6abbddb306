"""The words of questions about composite figures, by kind.

A comma separates synonyms, and the first names the meaning, unless a name stands before `:`.
"""

from collections.abc import Iterator

from gold_core.problem.polygons import POLYGON_SIDES

# These have plurals.
_NOUNS = {
    "SHAPE": f"""{" | ".join(POLYGON_SIDES)} | trapezoid, trapezium | rhombus, diamond | polygon
        circle, disc, disk | semicircle, semi circle, half circle, half disc | sector
        quadrant, quarter circle, one quarter of a circle, quarter of a circle,
        quadrant of a circle
        sector, sector of a circle | quadrant, quadrants of a circle
        ring, annulus, circular ring""",
    "REGION": """region, part, portion, section, piece, zone, space, interior
        figure, shape, diagram, design, pattern, logo, plane figure | overlap""",
    "MEASURE": """area, floor area | perimeter, distance around, distance round, boundary length,
        length of boundary, length of border, length of the outline, length of the boundary,
        length of its outline, length of its boundary, outline length, length of the outer edge,
        outer boundary, length of the outer boundary, boundary, sum of all the sides,
        sum of all its sides, total length of the sides,
        total length of all the sides, total length of its sides
        circumference | diameter, longest chord, longest line segment
        radius, distance between the two legs of the compass, opening of the compass,
        distance between the legs of the compass, distance between the two feet of the compass
        side, side length, edge, edge length, length of side
        height, distance between the parallel sides, distance between the two parallel sides,
        height between the two parallel sides, distance between the bases
        length | width, breadth | base | leg | hypotenuse | diagonal | altitude | apothem
        interior angle, internal angle, inside angle
        arc, arc length, curved edge | central angle | dimension, size, measurement""",
    "ROUTE": "route, path, way, road, trail",
    "LAP": "lap, circuit",
    "WALL": "wall, river, riverbank, river bank, barn, house, hedge",
    "WIRE": """wire, iron wire, rope, string, cord, fence, fencing, ribbon, wire ring, wire loop,
        wire hoop, thread, tape, chain, lace""",
    # What a description may count.
    "PART": """line, line segment, segment, straight line, straight line segment, chord, curve
        point, corner, corner point, endpoint, end, point of tangency, point of contact, angle
        centre, center | midpoint, mid point, middle point | right angle, square corner""",
}
_WORDS = {
    "SHAPED": """square, square shaped | rectangle, rectangular | triangle, triangular, △
        circle, circular, round, ⊙ | semicircle, semicircular, semi circular | hexagon, hexagonal
        trapezoid, trapezoidal | pentagon, pentagonal | octagon, octagonal | sector, fan shaped
        ring, annular | parallelogram, ▱ | quadrilateral | rhombus | trapezoid, trapezium""",
    "ARTICLE": "the, this, these, those | a, an, another",
    "EACH": """each, every, each of, each one of, every one of, either, either of, both, both of
        one, one of, any, any one of, a single, one single | all, all of""",
    "PRONOUN": "it, they, them",
    "ITS": "its, their",
    "SIZES": "large and small, big and small, larger and smaller, small and large",
    "SIZE": """larger, large, big, bigger, outer, great, greater | largest, biggest, outermost,
        maximum, greatest
        smaller, small, little, inner, tiny | smallest, innermost, minimum
        medium, medium sized, mid sized
        longer, long, longest | shorter, short, shortest""",
    "COLOUR": """shaded, coloured, colored, hatched, striped, painted, highlighted, shadow, shadowed
        unshaded, white, blank, uncovered, uncoloured, uncolored, non shaded, not shaded, unpainted
        gray, grey | black | dark, darker, dark grey, dark gray | light grey, light gray
        blue, azure, cyan, navy, aqua, indigo, light blue, pale blue, sky blue, lightblue, skyblue
        green, lime, olive, mint, light green, pale green, lightgreen | teal, turquoise
        red, crimson, scarlet, maroon | yellow, gold, golden, khaki, beige
        orange, coral, peach, amber | purple, violet, lavender, magenta | pink, salmon | brown""",
    "PLACE": """left, leftmost, left hand | right, rightmost, right hand | top, upper, topmost
        bottom, lower | middle, central""",
    "UNMARKED": "unlabelled, unlabeled, unmarked, unknown, missing, third",
    "KIND": """equilateral | isosceles | regular | right, right angled | remaining, leftover,
        wasted, waste
        overlapping, overlapped, common | unit | concentric | original, initial""",
    "ALIKE": """identical, congruent, equal, equally sized, equal sized, same sized, equal size,
        such, same size, of equal size, of the same size, the same size, equal in size""",
    # Adjectives that only say what the drawing shows.
    "PLAIN": """of different sizes,
        new, combined, possible, approximate,
        like the one, like this, like these,
        resulting, resultant, assembled, irregularly shaped,
        whole, entire, composite, compound, irregular, l shaped, t shaped, given, following,
        tangent, touching, adjacent, intersecting, inscribed, circumscribed, nested, interior,
        oblique, scalene, perpendicular, coplanar,
        neighbouring, neighboring, marked, enclosed, different""",
    "SIMILAR": "similar, mathematically similar, geometrically similar",
    "SUMMED": "together, altogether, in total, in all, added together, taken together",
    "LEARNING": """measured, measures that, measuring, found, finds, knows, knew, learned, learns,
        found that, finds that, knows that, learned that, measured that, shows that, show that,
        after measuring, by measuring, after measurement, by measurement, through measurement""",
    "DIFFERING": "differ by, differs by",
    "TOTAL": "total, combined, overall, a total of",
    "LONG": "length, long, in length | width, wide, in width | height, high, tall, in height"
    "| diameter, across, in diameter | radius, in radius | area, in area"
    "| side, on a side",
    "IS": """is, are, =, equals, equal to, is equal to, are equal to, measures, measure, measuring,
        will be, was, were, is known to be, is given as, being""",
    "TOTALLING": "add up to, adds up to, sum to, come to",
    "HAS": "has, have",
    "OF": "of, corresponding to, belonging to, enclosed by, covered by, occupied by",
    "LEFT": """left over, that is left, that is left over, that remains, which remains, is left,
        is left over, remains""",
    "CHANCE": "probability, probability that, chance that",
    "COST": "cost, costs, price, at the rate of, at a cost of, rate, charges, pay, spend",
    "BUYING": """harvested, harvest, produce, yield, planted, plant, grow, grown, used, use,
        need, needs, needed, required, cover, covering, covered, buy, does, do, must, will,
        would, should, take, eat, graze, require, number of, least, minimum, smallest""",
    "FENCE": """fence, fencing, edging, ribbon, lace, trim, railing, railings, skirting, border,
        wooden strips, strips, battens, kerb, curb, piping, braid, moulding, molding""",
    "WITH": "with, having, whose, of",
    "WHICH": "which, that",
    "THAT": "that of, those of",
    "SAME": "the same, equal, identical, equal in length, of equal length, equally long",
    "COMBINATION": """+: sum of | -: difference between, difference of, difference in
        *: product of | /: ratio of, ratio between""",
    "OPERATOR": "+, plus | -, minus | *, times, multiplied by | /, divided by, over",
    "FACTOR": "2: twice, double | 3: triple | 0.5: half, a half | 0.25: a quarter",
    "MORE": """+: more, greater, larger, bigger, longer, farther | -: less, smaller, shorter""",
    "BY": "by, *, x",
    "LIMIT": """inside, within, of, in | outside, outside of, not in, not inside, not covered by
        between, enclosed between | common to, shared by
        union, formed by, covered by, made up of, enclosed by""",
    "BESIDE": """against, along, next to, beside, by, adjacent to, alongside, up against, using,
        bordering, borders, leaning against""",
    "ENCLOSING": """enclose, encloses, enclosed, enclosed by, enclosing, fenced, fences, fenced in,
        surround, surrounds, surrounded, surrounding, around, bend, bends, bent, bending, shaped,
        form, forms, formed, forming, formed by, formed from, make, makes, made, made of,
        made from, build, builds, built, with, has""",
    "RESHAPING": """reshaped, reshape, reshapes, rebent, straightened, unbent, re formed, reformed,
        transformed, changed, turned, remade""",
    "CREASING": "folded, fold, folds, folding",
    "AXES": """x - axis, y - axis, x axis, y axis, origin, positive half of, negative half of,
        first quadrant, second quadrant, third quadrant, fourth quadrant,
        coordinate plane, coordinate system""",
    # Everyday words that change what is bought, and that no rule reads.
    "GAP": "gate, gates, gateway, entrance, opening, doorway, discount, tax, vat, spare",
    "BOUND": "largest: at most | smallest: at least",
    "FOLDING": """2: folded in half, folded in half once, fold in half
        4: folded in half twice, folded twice | 8: folded in half three times""",
    "PULLING": "pulled, pull, pulls, pushed, push, stretched, pulling, straightened",
    "SHIFTING": """translated, shifted, moved, slid, rearranged, reassembled, rearrange, pieced,
        spliced, transformed, converted""",
    "LEVEL": """with the same base and height as, with the same base and the same height as,
        has the same base and height as, with equal base and height to,
        of equal base and height to""",
    "EVENLY": """evenly, equally, several equal parts, many equal parts, several equal sectors,
        many equal sectors, along its height, along the height, along its diameter,
        along the diameter""",
    "STRETCHING": """+: extended, increased, lengthened, increases
        -: shortened, reduced, decreased, decreases""",
    "SCALING": "enlarged, enlarge, magnified, scaled up | reduced, reduce, shrunk, scaled down",
    "BECOMING": "becomes, will become, turns into, would become",
    "GOING": """goes round, runs round,
        walk, walks, walked, walking, run, runs, ran, running, jog, jogs, jogged, crawl,
        crawls, crawled, crawling, travel, travels, travelled, traveled, go, goes, went, swims,
        swim, cycle, cycles, ride, rides, going, driving, drives, drove, rode, swam, takes a walk,
        traveling, travelling, jogging""",
    "AMOUNTING": """accounts for, makes up, occupies, takes up, represents, covers, occupy, cover,
        take up, covering, occupying""",
    "PARTING": """divided, divides, divide, split, cut into, cut along, cut, cuts, dissected,
        cutting, after cutting, cut apart, cut along its height, cut along the height,
        cut along its diameter, cut along the diameter, cut along a diagonal,
        partitioned, divided by, sawn, sawed, sawn into, sawed into, sliced, sliced into""",
    "CHANGE": """increase, increases, increased, decrease, decreases, decreased, reduced, reduction,
        added, additional, extra, gained, lost, shortened""",
    "STAGE": """before, after, before cutting, after cutting, before joining, after joining,
        before it was cut, after it is cut, before the cut, after the cut, originally,
        after sawing, before sawing, before they were joined, before being joined,
        before being cut, after being cut""",
    "DEGREES": "degree, degrees, degree measure, measure",
    "CUT": """cutting, after cutting, cut out, cut, cuts, cuts out, cuts off, removes, stamped out,
        cut off, cut away, cut from, sawn off, sawed off, sawn from, trimmed off, snipped off,
        removed, cut out of, punched out, taken out""",
    "JOINING": """assemble, pieced, spliced, glued, into, form, forms, forming, formed, make, makes,
        assembled, combined, combine,
        join, joins, joined, joining, put, together, attached, stacked""",
    "MADE": """can be divided into, can be split into, can be seen as, can be regarded as,
        a combination of, consists of, consisting of, composed of, comprised of, made of, made from,
        made up of, formed by, formed from, formed of, built from, constructed from""",
    "LIKE": "shaped like, in the shape of, has the shape of, in the form of",
    "FIND": """find, state, write, write down, what is, what's, what are, what was, what were,
        calculate, work out, compute, determine, find out,
        approximate the, estimate, return the, obtain,
        how much is, what will be, give, evaluate | area: how big is, how large is
        length: how long is | width: how wide is | height: how high is, how tall is""",
    "SHARE": """fraction: what fraction of, what fractional part of, what part of,
        what proportion of, which fraction of
        percent: what percent of, what percentage of, what per cent of, how many percent of""",
    "EXCESS": "by how much is, how much",
    "RATIO": "in the ratio, in the ratio of, in a ratio of",
    "MANY": "how many",
    "BLANK": "( ), _, ?, what, how much, how many",
    "BREAK": """if, then, given, given that, it is known that, known that, when, where, while, so,
        suppose, suppose that, assume, assume that, assuming, if you know that, we know that,
        knowing that, i . e . , namely, now, also, let, and, but, :""",
    "IF": """if, given, given that, when, where, assume, assume that, assuming, if you know that,
        knowing that""",
    "FILLER": """in addition, measured with a ruler, measured using a ruler, using a ruler,
        use cutting and moving to, by cutting and moving, by cutting and filling,
        using the method of translation, using translation, by translation,
        based on the information, according to the data, according to the information,
        with a ruler, among the following shapes, among the following figures,
        in dollars, in pounds, in euros, in yuan, in rupees,
        approximately, approximate, about, exactly, exact, respectively, the value of,
        value of, below, above, altogether, in total, together, in all, just""",
    # Everyday words that the readers of other problems take as telling.
    "OPEN": """walk | walks | run | runs | lap
        paper | sheet | card | cardboard | frame | tile | bed | turf | path | paths | road
        wall | walls | river | barn | house | hedge
        rolls | yard | backyard | deck | sign | cross section | hole | holes""",
    "MATERIAL": "piece of, sheet of, plot of, pieces of, sheets of",
    # Words that put shapes together, and say nothing that the drawing doesn't show.
    "PLACING": """touch, touches, tangent to, each other, one another, lie, lies, lying, contains,
        contain, containing, consist of,
        form, forms, forming, formed, join, joins, joined, joining, connect,
        connected, connecting, attached, placed, put, arranged, positioned, stacked, assembled,
        combined, combine, divided, divides, divide, split, cut into, dissected, partitioned,
        overlaps, intersect, intersects, meet, meets, cross, crosses, pass, passes, passing,
        through, drawn, draw, constructed, fit, fits, encloses, enclose, surrounded, surrounds,
        around, on, at, to, into, from, as, by, along, beside, next to, side by side, share,
        sharing, centered, centred, coincides, coincide, parallel, opposite, corresponding,
        vertex, vertices, there, be, been, can, using, used, such, such that, way, just, some,
        several, other, single, shows, shown, see, we, you, for, symmetric, symmetrical,
        externally, internally, dashed, dotted, vertical, horizontal, straight, make up, makes up,
        surmounted, mounted, obtained, created, situated, located, sits, stands, rests,
        bounded, represents, uses, appear, appears, circumscribes, fitted, holds, wraps, outlined,
        at random, randomly, chosen, selected,
        directly, given the areas of, as well, points of tangency, points of contact,
        attach, make, makes, others, lands, falls, all the way, indicated,
        labelled, labeled, laid, built, against, among, mutually, cut along, he, she, his, her,
        overlapped with, consists, surface, schematic diagram, observe,
        cross section, top view, top down view, plan view, floor plan, schematic, outline,
        start, starts, starting, returns to, one large and one small, one big and one small,
        all the way round, goes, runs, goes round, runs round, surrounding,
        set square, set squares, triangular ruler, triangular rulers, triangle ruler,
        triangle rulers, triangular plates, triangular boards,
        triangle board, triangle boards, set of, edge to edge, in common, stand, sandwiched,
        reach, reaches, nailed, pasted, tied at, places, puts, arranges, draws, stick, sticks,
        divided by, used up, uses up, laid out, carries, leaving, leaves, topped, sawn into,
        sawed into, sliced into, look at,
        partly, partially, dividing, splitting, try,
        intended, desired, wants, plans, separately, pieced, spliced, stuck, glued""",
    "COMPARED": "compared to, compared with",
}
_IRREGULAR = {"radii": ("MEASURE", "radius"), "rhombi": ("SHAPE", "rhombus")}
_IRREGULAR |= {"rounds": ("LAP", "lap"), "pythagorean tree": ("SHAPE", "square")}


def _table(text: str) -> Iterator[tuple[str, str]]:
    groups = text.replace(",\n", ",").replace("\n", "|").split("|")
    for group in groups:
        meaning, _, listed = group.strip().rpartition(": ")
        words = [" ".join(word.split()) for word in listed.split(",")]
        yield from ((word, meaning or words[0]) for word in words)


def _entries() -> Iterator[tuple[str, str, str]]:
    for kind, table in _NOUNS.items():
        for word, meaning in _table(table):
            yield from ((word, kind, meaning), (f"{word}s", kind, meaning))
            yield f"{word}s", "PLURAL", ""
    for word, (kind, meaning) in _IRREGULAR.items():
        yield from ((word, kind, meaning), (word, "PLURAL", ""))
    for kind, table in _WORDS.items():
        yield from ((word, kind, meaning) for word, meaning in _table(table))
    yield ",", "BREAK", ","


def _lexicon() -> dict[tuple[str, ...], dict[str, str]]:
    found: dict[tuple[str, ...], dict[str, str]] = {}
    for word, kind, meaning in _entries():
        found.setdefault(tuple(word.split()), {})[kind] = meaning
    return found


# From a run of lower-case words to its meaning as each kind of word that it can be.
LEXICON = _lexicon()
LONGEST_ENTRY = max(map(len, LEXICON))
