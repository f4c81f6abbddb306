"""Families of problems about prisms."""

from llava_core.corpus.family import Family, quantities

_DIAGONAL = quantities(1, D="space diagonal|diagonal|length of the diagonal")
_EDGE = quantities(1, a="edge|edge length|side length")
_BASE_EDGE = quantities(1, a="base edge|base side length")
_SECTION = quantities(2, B="cross-section|area of the cross-section")
_BOX_NAMES = "A B C D A₁ B₁ C₁ D₁"

FAMILIES = (
    Family(
        "cuboid",
        "cuboid",
        lambda dice: dice.box("l w h"),
        "B = l × w; V = B × h; P = 2 × (l + w); L = P × h; S = L + 2 × B; D = √(l² + w² + h²);"
        "E = 4 × (l + w + h); h = V/B; w = V/(l × h); l = V/(w × h); h = √(D² − l² − w²)",
        "l w h > V V V V S S S S L D D E; l w V > h; l h V > w; w h V > l; B h > V; l w D > h V",
        drawn="l w h D",
        nouns="rectangular prism|rectangular prism|cuboid|box|rectangular solid|rectangular block",
        own=_DIAGONAL | quantities(1, E="total edge length|sum of the lengths of all edges"),
        weight=6,
    ),
    Family(
        "cube",
        "cube",
        lambda dice: dice.sizes("a"),
        "F = a²; V = a³; S = 6 × F; D = a × √3; f = a × √2; F = S/6; a = √F; a = ∛V; a = D/√3",
        "a > V V V S S S D f; V > a S; S > a V; D > a V",
        drawn="a D",
        nouns="cube|cube|wooden cube|cube-shaped box",
        own=_EDGE
        | _DIAGONAL
        | quantities(1, f="face diagonal|diagonal of a face")
        | quantities(2, F="face area"),
        weight=3,
    ),
    Family(
        "right triangular prism",
        "wedge",
        lambda dice: dice.legs("a", "b") | dice.sizes("h"),
        "c = √(a² + b²); B = a × b/2; V = B × h; P = a + b + c; L = P × h; S = L + 2 × B; h = V/B",
        "a b h > V V V S L; a b c h > V S S L; a b V > h",
        drawn="a b c h",
        nouns="prism on a right triangle|triangular prism with a right-angled base|wedge",
        own=quantities(1, a="first leg", b="second leg", c="hypotenuse", h="height|length"),
        weight=3,
    ),
    Family(
        "triangular prism",
        "tent",
        lambda dice: dice.legs("b", "t", stretch=2) | dice.sizes("l"),
        "s = √((b/2)² + t²); B = b × t/2; V = B × l; P = b + 2 × s; L = P × l; S = L + 2 × B;"
        "l = V/B",
        "b t l > V V V; b t s l > S S V L; B l > V; b t V > l",
        drawn="b t s l",
        nouns="triangular prism|isosceles triangular prism|tent",
        own=_SECTION | quantities(1, b="triangle base|base", t="triangle height", s="sloping side"),
        weight=2.5,
    ),
    Family(
        "trapezoidal prism",
        "trough",
        lambda dice: dice.nested("a", "b") | dice.sizes("t l"),
        "B = (a + b) × t/2; V = B × l",
        "a b t l > V",
        drawn="a b t l",
        nouns="trapezoidal prism|prism with a trapezoid as its base",
        own=_SECTION
        | quantities(1, a="short parallel side", b="long parallel side", t="trapezoid height"),
    ),
    Family(
        "regular hexagonal prism",
        "regular_prism",
        lambda dice: dice.sizes("a h") | {"n": 6},
        "B = 3√3/2 × a²; V = B × h; P = 6 × a; L = P × h; S = L + 2 × B",
        "a h > V V L S; B h > V",
        drawn="a h",
        own=_BASE_EDGE,
    ),
    Family(
        "regular triangular prism",
        "regular_prism",
        lambda dice: dice.sizes("a h") | {"n": 3},
        "B = √3/4 × a²; V = B × h; P = 3 × a; L = P × h; S = L + 2 × B",
        "a h > V V L S",
        drawn="a h",
        nouns="regular triangular prism|prism on an equilateral triangle",
        own=_BASE_EDGE,
        weight=0.7,
    ),
    Family(
        "house",
        "house",
        lambda dice: dice.sizes("l w h t"),
        "V1 = l × w × h; V2 = w × t/2 × l; V = V1 + V2",
        "l w h t > V",
        drawn="l w h t",
        nouns="house made of a cuboid and a triangular prism|barn with a gable roof",
        own=quantities(1, h="wall height", t="roof height") | quantities(3, V1="cuboid", V2="roof"),
    ),
    Family(
        "L-shaped prism",
        "step",
        lambda dice: dice.nested("a", "l") | dice.nested("b", "h") | dice.sizes("w"),
        "B = a × h + (l − a) × b; V = B × w; P = 2 × (l + h); S = P × w + 2 × B",
        "l h a b w > V V S",
        drawn="l h a b w",
        own=_SECTION | quantities(1, a="top length", b="step height"),
    ),
    Family(
        "lettered cuboid",
        "cuboid",
        lambda dice: dice.box("AB BC AA1"),
        "AC = √(AB² + BC²); AC1 = √(AC² + AA1²); BD1 = √(AB² + BC² + AA1²); AB1 = √(AB² + AA1²);"
        "BC1 = √(BC² + AA1²); B = AB × BC/2; V = B × AA1/3; θ = arctan(AA1/AC); t = AA1/AC;"
        "α = arctan(AA1/BC); AA1 = √(AC1² − AC²)",
        "AB BC AA1 > AC1 AC1 BD1 AB1 BC1 V V θ t α; AB BC AC1 > AA1",
        stories=(
            "ABCD-A1B1C1D1 is a cuboid.",
            "The figure shows the rectangular prism ABCD-A1B1C1D1.",
        ),
        names=_BOX_NAMES,
        own=quantities(3, V="volume of the pyramid A1-ABD|volume of the tetrahedron B1-ABC")
        | quantities(
            0,
            θ="angle between AC1 and the plane ABCD|angle that BD1 makes with the base",
            t="tangent of the angle between AC1 and the plane ABCD",
            α="angle between BC1 and AD|dihedral angle C1-AB-C",
        ),
        weight=2.5,
    ),
    Family(
        "tank",
        "cuboid",
        lambda dice: dice.sizes("l w") | dice.nested("t", "h"),
        "B = l × w; V = B × t; t = V/B; E = B × (h − t); M = B + 2 × (l + w) × h",
        "l w t > V; l w V > t; l w h t > E V; l w h > M",
        drawn="l w h",
        stories=("A rectangular tank without a lid holds water.", "An open fish tank is a cuboid."),
        own=quantities(1, t="water depth|depth of the water")
        | quantities(2, M="area of the bottom and the four sides")
        | quantities(3, V="water volume|volume of the water", E="volume of the empty space"),
    ),
    Family(
        "path on a cube",
        "cube",
        lambda dice: dice.sizes("a"),
        "u = 2 × a; p = √(u² + a²)",
        "a > p",
        drawn="a",
        stories=(
            "An ant crawls over the surface of a cube from the vertex A to the opposite vertex C1.",
            "A string runs along the faces of a cube from the corner A to the far corner C1.",
        ),
        names=_BOX_NAMES,
        own=_EDGE | quantities(1, u="two faces unfolded", p="shortest path|shortest distance"),
        weight=0.5,
    ),
)
