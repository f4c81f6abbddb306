"""Triangles, and the right triangle that a ladder or a line of sight makes."""

from gold_core.problem.shapes.entry import shape

_SUM = "The angles of a triangle add up to 180°"
_PYTHAGORAS = "Pythagoras' theorem"
_PERIMETER = "The perimeter is the sum of the sides"
_AREA = "Area of a triangle"
_SINE = "Sine is opposite over hypotenuse"
_COSINE = "Cosine is adjacent over hypotenuse"
_TANGENT = "Tangent is opposite over adjacent"
_TURNS = ("abc", "bca", "cab")


def _any_triangle(name: str, sides: str, angles: str) -> None:
    """Each angle is opposite the side in its place. The first side is the base."""
    turns = [(a, b, c, a.upper(), b.upper(), c.upper()) for a, b, c in map(tuple, _TURNS)]
    shape(
        name,
        2,
        ("A + B + C = deg(180)", _SUM),
        ("P = a + b + c", _PERIMETER),
        ("K = 1/2*a*h", _AREA, "Tria_BH_Area a h K"),
        ("K = 1/2*b*h2", _AREA, "Tria_BH_Area b h2 K"),
        *((f"K = 1/2*{b}*{c}*sin({A})", _AREA) for _, b, c, A, _, _ in turns),
        *(
            (f"{a}^2 = {b}^2 + {c}^2 - 2*{b}*{c}*cos({A})", "Cosine rule")
            for a, b, c, A, _, _ in turns
        ),
        *((f"{a}/sin({A}) = {b}/sin({B})", "Sine rule") for a, b, _, A, B, _ in turns),
        ("E = A + B", "An exterior angle is the sum of the two opposite interior angles"),
        ("s = P/2", "The semiperimeter is half the perimeter"),
        ("K = sqrt(s*(s - a)*(s - b)*(s - c))", "Heron's formula"),
        ("K = r*s", "The area is the inradius times the semiperimeter"),
        *((f"{a} = 2*R*sin({A})", "Sine rule") for a, _, _, A, _, _ in turns),
        ("longest = max(a, b, c)", "The longest of the sides"),
        ("shortest = min(a, b, c)", "The shortest of the sides"),
        ("largest = max(A, B, C)", "The largest angle is opposite the longest side"),
        ("smallest = min(A, B, C)", "The smallest angle is opposite the shortest side"),
        length=f"{sides}, h height, h2 second height, P perimeter, s semiperimeter, r inradius,"
        "R circumradius, longest longest side, shortest shortest side",
        angle=f"{angles}, E exterior angle, largest largest angle, smallest smallest angle",
        area="K area",
        defining="a h",
    )


_any_triangle(
    "triangle",
    "a base, b second side, c third side",
    "A first angle, B second angle, C third angle",
)
_any_triangle(
    "lettered triangle", "a side a, b side b, c side c", "A angle A, B angle B, C angle C"
)

shape(
    "right triangle",
    2,
    ("c^2 = a^2 + b^2", _PYTHAGORAS, "Gougu a b c"),
    ("A + B = deg(90)", "The acute angles of a right triangle add up to 90°"),
    ("K = 1/2*a*b", _AREA, "Tria_BH_Area a b K"),
    ("P = a + b + c", _PERIMETER),
    ("sin(A) = a/c", _SINE, "Gsin a c A"),
    ("cos(A) = b/c", _COSINE, "Gcos b c A"),
    ("tan(A) = a/b", _TANGENT, "Gtan a b A"),
    ("sin(B) = b/c", _SINE, "Gsin b c B"),
    ("cos(B) = a/c", _COSINE, "Gcos a c B"),
    ("tan(B) = b/a", _TANGENT, "Gtan b a B"),
    ("K = 1/2*c*h", _AREA, "Tria_BH_Area c h K"),
    ("r = (a + b - c)/2", "Tangents from a point to the incircle are equal"),
    ("c = 2*R", "The hypotenuse is a diameter of the circumcircle"),
    ("longest = max(a, b)", "The longer of the legs"),
    ("shortest = min(a, b)", "The shorter of the legs"),
    ("largest = max(A, B)", "The larger angle is opposite the longer leg"),
    ("smallest = min(A, B)", "The smaller angle is opposite the shorter leg"),
    length="a first leg, b second leg, c hypotenuse, h height on the hypotenuse, P perimeter,"
    "r inradius, R circumradius, longest longer leg, shortest shorter leg",
    angle="A first angle, B second angle, largest larger acute angle, smallest smallest angle",
    area="K area",
    defining="a b",
)

shape(
    "isosceles triangle",
    2,
    ("V + 2*B = deg(180)", "Base angles are equal, and the angles add up to 180°"),
    ("P = 2*a + b", _PERIMETER),
    ("K = 1/2*b*h", _AREA, "Tria_BH_Area b h K"),
    ("a^2 = h^2 + (b/2)^2", "The height bisects the base; Pythagoras' theorem"),
    ("K = 1/2*a^2*sin(V)", _AREA),
    ("cos(B) = b/2/a", _COSINE),
    ("sin(B) = h/a", _SINE),
    ("tan(B) = h/(b/2)", _TANGENT),
    ("longest = max(a, b)", "The longest of the sides"),
    ("shortest = min(a, b)", "The shortest of the sides"),
    ("largest = max(V, B)", "The largest of the angles"),
    ("smallest = min(V, B)", "The smallest of the angles"),
    length="a equal side, b base, h height, P perimeter, longest longest side,"
    "shortest shortest side",
    angle="V vertex angle, B base angle, largest largest angle, smallest smallest angle",
    area="K area",
    defining="b h",
)

shape(
    "isosceles right triangle",
    2,
    ("c^2 = a^2 + a^2", _PYTHAGORAS, "Gougu a a c"),
    ("K = 1/2*a^2", _AREA),
    ("P = 2*a + c", _PERIMETER),
    ("2*B = deg(90)", "The acute angles are equal, and add up to 90°"),
    length="a leg, c hypotenuse, P perimeter",
    angle="B base angle",
    area="K area",
    defining="a",
)

shape(
    "equilateral triangle",
    2,
    ("P = 3*a", "The three sides are equal"),
    ("K = sqrt(3)/4*a^2", "Area of an equilateral triangle"),
    ("h = sqrt(3)/2*a", "Height of an equilateral triangle"),
    ("r = h/3", "The centre is a third of the way up the height"),
    ("R = 2*h/3", "The centre is a third of the way up the height"),
    ("3*A = deg(180)", "The three angles are equal, and add up to 180°"),
    length="a side, h height, P perimeter, r inradius, R circumradius",
    angle="A angle",
    area="K area",
    defining="a",
)

shape(
    "sloping line",
    2,
    ("c^2 = h^2 + d^2", _PYTHAGORAS, "Gougu h d c"),
    ("sin(A) = h/c", _SINE, "Gsin h c A"),
    ("cos(A) = d/c", _COSINE, "Gcos d c A"),
    ("tan(A) = h/d", _TANGENT, "Gtan h d A"),
    ("A + B = deg(90)", "The acute angles of a right triangle add up to 90°"),
    length="c length, h vertical height, d horizontal distance",
    angle="A angle of elevation, B angle with the vertical",
)
