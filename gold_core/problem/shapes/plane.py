"""Quadrilaterals, polygons, circles and their parts, and things that have no shape of their own."""

from gold_core.problem.shapes.entry import shape

_PYTHAGORAS = "Pythagoras' theorem"
_CO_INTERIOR = "Co-interior angles add up to 180°"
_DIAMETER = ("d = 2*r", "The diameter is twice the radius")
_EXTREME_ANGLES = "largest largest angle, smallest smallest angle"

shape(
    "square",
    2,
    ("A = s^2", "Area of a square", "Rect_Area s s A"),
    ("P = 4*s", "Perimeter of a square"),
    ("d^2 = s^2 + s^2", _PYTHAGORAS, "Gougu s s d"),
    ("s = 2*r", "The side is as long as the incircle's diameter"),
    ("d = 2*R", "The diagonal is a diameter of the circumcircle"),
    length="s side, d diagonal, P perimeter, r inradius, R circumradius",
    area="A area",
    defining="s",
)

shape(
    "rectangle",
    2,
    ("A = l*w", "Area of a rectangle", "Rect_Area l w A"),
    ("P = 2*(l + w)", "Perimeter of a rectangle", "PRK_Perim l w P"),
    ("d^2 = l^2 + w^2", _PYTHAGORAS, "Gougu l w d"),
    ("d = 2*R", "The diagonal is a diameter of the circumcircle"),
    ("longest = max(l, w)", "The longer of the sides"),
    ("shortest = min(l, w)", "The shorter of the sides"),
    length="l length, w width, d diagonal, P perimeter, R circumradius, longest longest side,"
    "shortest shortest side",
    area="A area",
    defining="l w",
    usually="l>w",
)

shape(
    "parallelogram",
    2,
    ("K = b*h", "Area of a parallelogram", "Para_Area b h K"),
    ("K = a*k", "Area of a parallelogram", "Para_Area a k K"),
    ("P = 2*(b + a)", "Opposite sides are equal", "PRK_Perim b a P"),
    ("A + B = deg(180)", _CO_INTERIOR),
    ("K = b*a*sin(A)", "Area of a parallelogram"),
    ("p^2 = b^2 + a^2 - 2*b*a*cos(A)", "Cosine rule"),
    ("q^2 = b^2 + a^2 - 2*b*a*cos(B)", "Cosine rule"),
    ("longest = max(a, b)", "The longer of the sides"),
    ("shortest = min(a, b)", "The shorter of the sides"),
    ("long = max(p, q)", "The longer diagonal is opposite the larger angle"),
    ("short = min(p, q)", "The shorter diagonal is opposite the smaller angle"),
    ("largest = max(A, B)", "The larger of the angles"),
    ("smallest = min(A, B)", "The smaller of the angles"),
    length="b base, a second side, h height, k second height, P perimeter, p first diagonal,"
    "q second diagonal, longest longest side, shortest shortest side, long longest diagonal,"
    "short shortest diagonal",
    angle=f"A first angle, B second angle, {_EXTREME_ANGLES}",
    area="K area",
    defining="b h",
)

shape(
    "rhombus",
    2,
    ("K = 1/2*p*q", "Area of a rhombus", "Kite_Area p q K"),
    ("P = 4*s", "The four sides are equal"),
    ("K = s*h", "Area of a parallelogram", "Para_Area s h K"),
    ("s^2 = (p/2)^2 + (q/2)^2", "The diagonals bisect each other at right angles"),
    ("A + B = deg(180)", _CO_INTERIOR),
    ("K = s^2*sin(A)", "Area of a parallelogram"),
    ("sin(A/2) = p/2/s", "A diagonal bisects the angles"),
    ("long = max(p, q)", "The longer of the diagonals"),
    ("short = min(p, q)", "The shorter of the diagonals"),
    ("largest = max(A, B)", "The larger of the angles"),
    ("smallest = min(A, B)", "The smaller of the angles"),
    length="s side, h height, P perimeter, p first diagonal, q second diagonal,"
    "long longest diagonal, short shortest diagonal",
    angle=f"A first angle, B second angle, {_EXTREME_ANGLES}",
    area="K area",
    defining="p q",
)

shape(
    "kite",
    2,
    ("K = 1/2*p*q", "Area of a kite", "Kite_Area p q K"),
    ("P = 2*(a + b)", "A kite has two pairs of equal sides", "PRK_Perim a b P"),
    ("long = max(p, q)", "The longer of the diagonals"),
    ("short = min(p, q)", "The shorter of the diagonals"),
    length="a first side, b second side, P perimeter, p first diagonal, q second diagonal,"
    "long longest diagonal, short shortest diagonal",
    area="K area",
    defining="p q",
)

for _name, _legs, _formulas in (
    ("trapezium", "c first leg, e second leg", [("P = a + b + c + e", "The sum of the sides")]),
    (
        "isosceles trapezium",
        "c leg",
        [("P = a + b + 2*c", "The sum of the sides"), ("c^2 = h^2 + ((a - b)/2)^2", _PYTHAGORAS)],
    ),
    (
        "right trapezium",
        "c leg",
        [("P = a + b + h + c", "The sum of the sides"), ("c^2 = h^2 + (a - b)^2", _PYTHAGORAS)],
    ),
):
    shape(
        _name,
        2,
        ("K = 1/2*(a + b)*h", "Area of a trapezium", "Trap_Area a b h K"),
        ("m = (a + b)/2", "The midsegment is the mean of the bases", "Median a m b"),
        ("K = m*h", "Area of a trapezium"),
        *_formulas,
        ("longest = max(a, b)", "The longer of the parallel sides"),
        ("shortest = min(a, b)", "The shorter of the parallel sides"),
        length=f"a first base, b second base, h height, m midsegment, {_legs}, P perimeter,"
        "longest longest base, shortest shortest base",
        area="K area",
        defining="a b h",
    )

_ANGLE_SUM = ("S = (n - 2)*deg(180)", "Angle sum of a polygon", "Ngon_Angsum n S")
_EXTERIOR_SUM = ("T = deg(360)", "The exterior angles of a polygon add up to 360°")
_DIAGONALS = ("D = n*(n - 3)/2", "Each vertex is joined to all but itself and its neighbours")

shape(
    "polygon",
    2,
    _ANGLE_SUM,
    _EXTERIOR_SUM,
    _DIAGONALS,
    count="n number of sides, D number of diagonals",
    angle="S angle sum, T exterior angle sum",
)

shape(
    "regular polygon",
    2,
    ("E = deg(360)/n", "The exterior angles are equal, and add up to 360°"),
    ("I + E = deg(180)", "Angles on a straight line add up to 180°"),
    _ANGLE_SUM,
    _EXTERIOR_SUM,
    _DIAGONALS,
    ("C = deg(360)/n", "Angles at a point add up to 360°"),
    ("P = n*s", "The sides are equal"),
    ("K = 1/2*a*P", "Area of a regular polygon"),
    ("tan(C/2) = s/2/a", "The apothem bisects a side and its central angle"),
    ("sin(C/2) = s/2/R", "The apothem bisects a side and its central angle"),
    count="n number of sides, D number of diagonals",
    angle="I interior angle, E exterior angle, C central angle, S angle sum, T exterior angle sum",
    length="s side, a apothem, R circumradius, P perimeter",
    area="K area",
    defining="n s",
)

shape(
    "circle",
    2,
    ("A = pi*r^2", "Area of a circle", "Circle_R_Area r A"),
    ("C = 2*pi*r", "Circumference of a circle", "Circle_R_Circum r C"),
    ("C = pi*d", "Circumference of a circle", "Circle_D_Circum d C"),
    _DIAMETER,
    length="r radius, d diameter, C circumference",
    area="A area",
    defining="r",
)

shape(
    "semicircle",
    2,
    ("A = 1/2*pi*r^2", "A semicircle is half a circle"),
    ("L = pi*r", "The arc is half a circumference"),
    ("P = L + d", "The boundary is the arc and the diameter"),
    _DIAMETER,
    length="r radius, d diameter, L arc length, P perimeter",
    area="A area",
    defining="r",
)

shape(
    "quarter circle",
    2,
    ("A = 1/4*pi*r^2", "A quarter of a circle"),
    ("L = 1/2*pi*r", "The arc is a quarter of a circumference"),
    ("P = L + 2*r", "The boundary is the arc and two radii"),
    _DIAMETER,
    length="r radius, d diameter, L arc length, P perimeter",
    area="A area",
    defining="r",
)

shape(
    "sector",
    2,
    ("A = t/deg(360)*pi*r^2", "Area of a sector", "Circle_R_Area r t A"),
    ("L = t/deg(360)*2*pi*r", "Length of an arc", "Circle_R_Circum r t L"),
    ("A = 1/2*L*r", "Area of a sector"),
    ("P = L + 2*r", "The boundary is the arc and two radii"),
    _DIAMETER,
    length="r radius, d diameter, L arc length, P perimeter",
    angle="t central angle",
    area="A area",
    defining="r t",
)

shape(
    "chord",
    2,
    ("r^2 = e^2 + (c/2)^2", "The perpendicular from the centre bisects a chord"),
    ("sin(t/2) = c/2/r", "The perpendicular from the centre bisects the chord and its angle"),
    ("A = t/deg(360)*pi*r^2 - 1/2*r^2*sin(t)", "A segment is a sector less a triangle"),
    length="r radius, c length, e distance from the centre",
    angle="t central angle",
    area="A segment area",
)

shape(
    "tangent",
    2,
    ("e^2 = r^2 + t^2", "A tangent is perpendicular to the radius; Pythagoras' theorem"),
    length="r radius, t length, e distance from the centre",
)

shape(
    "ring",
    2,
    ("A = pi*(R^2 - r^2)", "A ring is the outer circle less the inner one"),
    ("w = R - r", "The width is the difference of the radii"),
    ("D = 2*R", _DIAMETER[1]),
    _DIAMETER,
    ("C = 2*pi*R", "Circumference of a circle"),
    ("c = 2*pi*r", "Circumference of a circle"),
    ("P = C + c", "The boundary is both circles"),
    length="R outer radius, r inner radius, D outer diameter, d inner diameter, w width,"
    "C outer circumference, c inner circumference, P perimeter",
    area="A area",
    defining="R r",
)

shape(
    "ellipse",
    2,
    ("A = pi*R*r", "Area of an ellipse"),
    ("a = 2*R", "An axis is twice a semi-axis"),
    ("b = 2*r", "An axis is twice a semi-axis"),
    length="a length, b width, R major radius, r minor radius",
    area="A area",
    defining="a b",
    usually="a>b",
)

shape(
    "angle",
    2,
    ("a + c = deg(90)", "Complementary angles add up to 90°"),
    ("a + s = deg(180)", "Supplementary angles add up to 180°"),
    angle="a size, c complement, s supplement",
)

# Whatever is known of these comes from the story.
shape("region", 2, length="P perimeter", area="A area")
shape("line", 1, length="l length, h height, w width, d distance, s shadow")
shape("turn", 1, angle="a size")
shape("collection", 1, count="n number")
shape("lump", 3, volume="V volume", area="S surface area")
shape(
    "figure",
    2,
    length="l length, w width, h height, s side, r radius, d diameter, P perimeter",
    area="A area",
    volume="V volume",
)
