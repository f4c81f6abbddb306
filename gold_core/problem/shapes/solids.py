"""Prisms, pyramids and round solids: whole, halved and hollow."""

from gold_core.problem.shapes.entry import shape

_PYTHAGORAS = "Pythagoras' theorem"
_TANGENT = "Tangent is opposite over adjacent"
_TWICE = "The diameter is twice the radius"
_DIAMETER = ("d = 2*r", _TWICE)
_DISC = (
    ("B = pi*r^2", "Area of a circle", "Circle_R_Area r B"),
    ("P = 2*pi*r", "Circumference of a circle", "Circle_R_Circum r P"),
    _DIAMETER,
)
_ONE_BASE = ("S = L + B", "The surface is the lateral area and the base")
_TWO_BASES = ("S = L + 2*B", "The surface is the lateral area and both bases")
_PRISM = ("V = B*h", "The volume is the base's area times the height")
_PYRAMID = ("V = 1/3*B*h", "The volume is a third of the base's area times the height")
_WALL = (
    ("t = R - r", "The thickness is the difference of the radii"),
    ("D = 2*R", _TWICE),
    _DIAMETER,
)
_AREAS = "S surface area, L lateral area, B base area"
_ROUND = "r radius, d diameter, P base perimeter"
_HOLLOW = "R outer radius, r inner radius, D outer diameter, d inner diameter, t thickness"

shape(
    "cube",
    3,
    ("V = s^3", "Volume of a cube"),
    ("S = 6*s^2", "A cube has six square faces"),
    ("F = s^2", "Area of a square", "Rect_Area s s F"),
    ("B = s^2", "Area of a square", "Rect_Area s s B"),
    ("L = 4*s^2", "Four square faces stand on the base"),
    ("E = 12*s", "A cube has twelve equal edges"),
    ("P = 4*s", "Perimeter of a square"),
    ("f^2 = s^2 + s^2", f"{_PYTHAGORAS} on a face", "Gougu s s f"),
    ("d^2 = f^2 + s^2", f"{_PYTHAGORAS} on a face's diagonal and an edge", "Gougu f s d"),
    ("tan(A) = s/f", _TANGENT, "Gtan s f A"),
    ("h = s", "All edges of a cube are equal"),
    length="s side, h height, d diagonal, f face diagonal, E edge sum, P base perimeter",
    area=f"{_AREAS}, F face area",
    volume="V volume",
    angle="A diagonal angle",
    defining="s",
)

shape(
    "cuboid",
    3,
    ("V = l*w*h", "Volume of a cuboid"),
    ("S = 2*(l*w + l*h + w*h)", "A cuboid has three pairs of equal faces"),
    ("B = l*w", "Area of a rectangle", "Rect_Area l w B"),
    ("P = 2*(l + w)", "Perimeter of a rectangle", "PRK_Perim l w P"),
    _PRISM,
    ("L = P*h", "The four walls unfold to a rectangle", "Rect_Area P h L"),
    _TWO_BASES,
    ("E = 4*(l + w + h)", "A cuboid has four edges of each length"),
    ("f^2 = l^2 + w^2", f"{_PYTHAGORAS} on the base", "Gougu l w f"),
    ("d^2 = f^2 + h^2", f"{_PYTHAGORAS} on the base's diagonal and the height", "Gougu f h d"),
    ("tan(A) = h/f", _TANGENT, "Gtan h f A"),
    ("F = max(l*w, l*h, w*h)", "The largest of the faces"),
    ("G = min(l*w, l*h, w*h)", "The smallest of the faces"),
    length="l length, w width, h height, d diagonal, f base diagonal, E edge sum, P base perimeter",
    area=f"{_AREAS}, F largest face area, G smallest face area",
    volume="V volume",
    angle="A diagonal angle",
    defining="l w h",
    usually="l>w",
)

shape(
    "prism",
    3,
    _PRISM,
    ("L = P*h", "The lateral faces unfold to a rectangle", "Rect_Area P h L"),
    _TWO_BASES,
    length="h height, P base perimeter",
    area=_AREAS,
    volume="V volume",
    defining="B h",
)

shape(
    "pyramid",
    3,
    _PYRAMID,
    length="h height",
    area="B base area",
    volume="V volume",
    defining="B h",
)

shape(
    "square pyramid",
    3,
    ("B = s^2", "Area of a square", "Rect_Area s s B"),
    _PYRAMID,
    ("P = 4*s", "Perimeter of a square"),
    ("l^2 = h^2 + (s/2)^2", f"{_PYTHAGORAS} on the height and half the base's side"),
    ("L = 4*(1/2*s*l)", "The lateral faces are four equal triangles"),
    _ONE_BASE,
    ("f^2 = s^2 + s^2", f"{_PYTHAGORAS} on the base", "Gougu s s f"),
    ("e^2 = h^2 + (f/2)^2", f"{_PYTHAGORAS} on the height and half the base's diagonal"),
    ("e^2 = l^2 + (s/2)^2", f"{_PYTHAGORAS} on half a lateral face"),
    ("E = 4*s + 4*e", "Four edges of the base and four lateral edges"),
    ("tan(A) = h/(f/2)", _TANGENT),
    ("tan(C) = h/(s/2)", _TANGENT),
    length="s side, h height, l slant height, e lateral edge, f base diagonal, E edge sum,"
    "P base perimeter",
    area=_AREAS,
    volume="V volume",
    angle="A edge angle, C face angle",
    defining="s h",
)

shape(
    "rectangular pyramid",
    3,
    ("B = a*b", "Area of a rectangle", "Rect_Area a b B"),
    _PYRAMID,
    ("P = 2*(a + b)", "Perimeter of a rectangle", "PRK_Perim a b P"),
    ("l^2 = h^2 + (b/2)^2", f"{_PYTHAGORAS} on the height and half the width"),
    ("k^2 = h^2 + (a/2)^2", f"{_PYTHAGORAS} on the height and half the length"),
    ("L = 2*(1/2*a*l) + 2*(1/2*b*k)", "The lateral faces are two pairs of triangles"),
    _ONE_BASE,
    ("f^2 = a^2 + b^2", f"{_PYTHAGORAS} on the base", "Gougu a b f"),
    ("e^2 = h^2 + (f/2)^2", f"{_PYTHAGORAS} on the height and half the base's diagonal"),
    ("E = P + 4*e", "The edges of the base and four lateral edges"),
    ("tan(A) = h/(f/2)", _TANGENT),
    length="a length, b width, h height, l slant height over the length,"
    "k slant height over the width, e lateral edge, f base diagonal, E edge sum, P base perimeter",
    area=_AREAS,
    volume="V volume",
    angle="A edge angle",
    defining="a b h",
    usually="a>b",
)

shape(
    "regular pyramid",
    3,
    ("B = 1/2*P*a", "The base is half its perimeter times its apothem"),
    _PYRAMID,
    ("l^2 = h^2 + a^2", f"{_PYTHAGORAS} on the height and the base's apothem", "Gougu h a l"),
    ("e^2 = l^2 + (s/2)^2", f"{_PYTHAGORAS} on half a lateral face"),
    ("L = 1/2*P*l", "The lateral faces are equal triangles"),
    _ONE_BASE,
    length="s side, a apothem, P base perimeter, h height, l slant height, e lateral edge",
    area=_AREAS,
    volume="V volume",
    defining="s a P h",
)

shape(
    "tetrahedron",
    3,
    ("B = sqrt(3)/4*s^2", "Area of an equilateral triangle"),
    ("S = 4*B", "A regular tetrahedron has four equal faces"),
    ("L = 3*B", "Three equal faces stand on the base"),
    ("l = sqrt(3)/2*s", "Height of an equilateral triangle"),
    ("h^2 = l^2 - (l/3)^2", f"The base's centre is a third of the way up it; {_PYTHAGORAS}"),
    _PYRAMID,
    ("E = 6*s", "A regular tetrahedron has six equal edges"),
    ("P = 3*s", "The three sides are equal"),
    ("sin(A) = h/s", "Sine is opposite over hypotenuse", "Gsin h s A"),
    ("sin(C) = h/l", "Sine is opposite over hypotenuse", "Gsin h l C"),
    length="s side, h height, l slant height, E edge sum, P base perimeter",
    area=_AREAS,
    volume="V volume",
    angle="A edge angle, C face angle",
    defining="s",
)

shape(
    "cylinder",
    3,
    ("V = pi*r^2*h", "Volume of a cylinder"),
    ("S = 2*pi*r^2 + 2*pi*r*h", "Surface area of a cylinder"),
    ("L = 2*pi*r*h", "Curved area of a cylinder"),
    *_DISC,
    _PRISM,
    ("L = P*h", "The curved surface unrolls to a rectangle", "Rect_Area P h L"),
    _TWO_BASES,
    ("X = d*h", "The section through the axis is a rectangle", "Rect_Area d h X"),
    ("g^2 = d^2 + h^2", f"{_PYTHAGORAS} in the section through the axis", "Gougu d h g"),
    length=f"{_ROUND}, h height, g diagonal",
    area=f"{_AREAS}, X axial section area",
    volume="V volume",
    defining="r h",
)

shape(
    "half cylinder",
    3,
    ("V = 1/2*pi*r^2*h", "Half the volume of a cylinder"),
    ("B = 1/2*pi*r^2", "A semicircle is half a circle"),
    ("L = pi*r*h", "Half the curved area of a cylinder"),
    ("S = L + 2*B + d*h", "The surface is the curved area, both ends and a rectangle"),
    ("P = pi*r + d", "The boundary is the arc and the diameter"),
    _PRISM,
    _DIAMETER,
    length=f"{_ROUND}, h height",
    area=_AREAS,
    volume="V volume",
    defining="r h",
)

shape(
    "hollow cylinder",
    3,
    ("B = pi*(R^2 - r^2)", "A ring is the outer circle less the inner one"),
    _PRISM,
    ("W = pi*r^2*h", "Volume of a cylinder"),
    ("L = 2*pi*R*h + 2*pi*r*h", "The curved area outside and inside"),
    _TWO_BASES,
    *_WALL,
    length=f"{_HOLLOW}, h height",
    area=_AREAS,
    volume="V volume, W inner volume",
    defining="R r h",
)

shape(
    "cone",
    3,
    ("V = 1/3*pi*r^2*h", "Volume of a cone"),
    ("L = pi*r*l", "Curved area of a cone"),
    ("S = pi*r^2 + pi*r*l", "Surface area of a cone"),
    ("l^2 = r^2 + h^2", f"{_PYTHAGORAS} on the radius and the height", "Gougu r h l"),
    *_DISC,
    _PYRAMID,
    _ONE_BASE,
    ("N = deg(360)*r/l", "The arc of the unrolled sector is the base's circumference"),
    ("X = 1/2*d*h", "The section through the axis is a triangle", "Tria_BH_Area d h X"),
    ("tan(C) = h/r", _TANGENT, "Gtan h r C"),
    ("sin(C) = h/l", "Sine is opposite over hypotenuse", "Gsin h l C"),
    ("cos(C) = r/l", "Cosine is adjacent over hypotenuse", "Gcos r l C"),
    ("A + 2*C = deg(180)", "The section through the axis is an isosceles triangle"),
    length=f"{_ROUND}, h height, l slant height",
    area=f"{_AREAS}, X axial section area",
    volume="V volume",
    angle="C face angle, A apex angle, N sector angle",
    defining="r h",
)

shape(
    "frustum",
    3,
    ("V = 1/3*pi*h*(R^2 + R*r + r^2)", "Volume of a frustum"),
    ("L = pi*(R + r)*l", "Curved area of a frustum"),
    ("l^2 = h^2 + (R - r)^2", f"{_PYTHAGORAS} on the height and the difference of the radii"),
    ("B = pi*R^2", "Area of a circle", "Circle_R_Area R B"),
    ("T = pi*r^2", "Area of a circle", "Circle_R_Area r T"),
    ("S = L + B + T", "The surface is the curved area and both ends"),
    ("D = 2*R", _TWICE),
    _DIAMETER,
    length="R bottom radius, r top radius, D bottom diameter, d top diameter, h height,"
    "l slant height",
    area=f"{_AREAS}, T top area",
    volume="V volume",
    defining="R r h",
    usually="R>r",
)

shape(
    "pyramid frustum",
    3,
    ("B = a*b", "Area of a rectangle", "Rect_Area a b B"),
    ("T = c*d", "Area of a rectangle", "Rect_Area c d T"),
    ("c*b = d*a", "The top is similar to the base"),
    ("V = 1/3*h*(B + sqrt(B*T) + T)", "Volume of a frustum"),
    ("l^2 = h^2 + ((b - d)/2)^2", f"{_PYTHAGORAS} on the height and the step in the width"),
    ("k^2 = h^2 + ((a - c)/2)^2", f"{_PYTHAGORAS} on the height and the step in the length"),
    ("e^2 = l^2 + ((a - c)/2)^2", f"{_PYTHAGORAS} on a lateral face"),
    ("L = (a + c)*l + (b + d)*k", "The lateral faces are two pairs of trapezia"),
    ("S = L + B + T", "The surface is the lateral area and both ends"),
    length="a length, b width, c top length, d top width, h height, e lateral edge,"
    "l slant height over the length, k slant height over the width",
    area=f"{_AREAS}, T top area",
    volume="V volume",
    defining="a b c h",
    usually="a>c",
)

shape(
    "sphere",
    3,
    ("V = 4/3*pi*r^3", "Volume of a sphere"),
    ("S = 4*pi*r^2", "Surface area of a sphere"),
    ("P = 2*pi*r", "Circumference of a great circle", "Circle_R_Circum r P"),
    ("X = pi*r^2", "Area of a great circle", "Circle_R_Area r X"),
    _DIAMETER,
    ("h = 2*r", "A sphere is as high as it is wide"),
    length=f"{_ROUND}, h height",
    area="S surface area, X axial section area",
    volume="V volume",
    defining="r",
)

shape(
    "hemisphere",
    3,
    ("V = 2/3*pi*r^3", "Half the volume of a sphere"),
    ("L = 2*pi*r^2", "Half the surface area of a sphere"),
    ("S = 2*pi*r^2 + pi*r^2", "The surface is half a sphere's and the base"),
    *_DISC,
    ("h = r", "A hemisphere is as high as its radius"),
    length=f"{_ROUND}, h height",
    area=_AREAS,
    volume="V volume",
    defining="r",
)

shape(
    "hollow sphere",
    3,
    ("V = 4/3*pi*(R^3 - r^3)", "The outer sphere less the inner one"),
    ("W = 4/3*pi*r^3", "Volume of a sphere"),
    ("S = 4*pi*R^2", "Surface area of a sphere"),
    *_WALL,
    length=_HOLLOW,
    area="S surface area",
    volume="V volume, W inner volume",
    defining="R r",
)

shape(
    "hollow hemisphere",
    3,
    ("V = 2/3*pi*(R^3 - r^3)", "The outer hemisphere less the inner one"),
    ("W = 2/3*pi*r^3", "Half the volume of a sphere"),
    ("L = 2*pi*R^2 + 2*pi*r^2", "The curved area outside and inside"),
    ("B = pi*(R^2 - r^2)", "A ring is the outer circle less the inner one"),
    ("S = L + B", "The surface is the curved area and the rim"),
    *_WALL,
    length=_HOLLOW,
    area=_AREAS,
    volume="V volume, W inner volume",
    defining="R r",
)

# Its formulas follow from its parts.
shape("compound", 3, length="h height", area="S surface area", volume="V volume")

# Only its parts are counted, as those of its edges laid out flat.
shape(
    "polyhedron",
    2,
    ("V + F = E + 2", "Euler's formula"),
    count="F number of faces, E number of edges, V number of vertices",
)
for _solid in ("prism", "pyramid"):
    shape(f"polygonal {_solid}", 2, count="n number of base sides")
for _name in ("scalene triangle", "octahedron", "dodecahedron", "icosahedron"):
    shape(_name, 2)
