"""Families of problems about pyramids."""

from llava_core.corpus.family import Family, quantities

_BASE_EDGE = quantities(1, a="base edge|base side length|side of the base")

FAMILIES = (
    Family(
        "square pyramid",
        "pyramid",
        lambda dice: dice.legs("a", "h", 2) if dice.random() < 0.6 else dice.sizes("a h"),
        "B = a²; m = a/2; s = √(h² + m²); h = √(s² − m²); V = B × h/3; L = 2 × a × s; S = L + B;"
        "e = √(h² + B/2); h = √(e² − B/2); h = 3 × V/B; B = 3 × V/h; a = √B; θ = arctan(h/m)",
        "a h > V V V V V S L s e θ; a s > S S S L L V h; a h s > V S; a e > h V; a V > h; h V > a",
        drawn="a h s e",
        nouns="square pyramid|pyramid with a square base|square-based pyramid",
        own=_BASE_EDGE
        | quantities(1, m="half the base edge", e="lateral edge")
        | quantities(0, θ="angle between a lateral face and the base"),
        weight=5,
    ),
    Family(
        "rectangular pyramid",
        "pyramid",
        lambda dice: dice.sizes("l w h"),
        "B = l × w; V = B × h/3; h = 3 × V/B",
        "l w h > V V V V; B h > V; l w V > h",
        drawn="l w h",
        nouns="rectangular pyramid|pyramid with a rectangular base",
        own=quantities(1, l="base length|length", w="base width|width"),
        weight=2,
    ),
    Family(
        "regular hexagonal pyramid",
        "pyramid",
        lambda dice: dice.sizes("a h") | {"n": 6},
        "B = 3√3/2 × a²; V = B × h/3; e = √(a² + h²); s = √(h² + 3 × a²/4); P = 6 × a; L = P × s/2",
        "a h > V V e; a s > L L; B h > V",
        drawn="a h s",
        own=_BASE_EDGE | quantities(1, e="lateral edge"),
        weight=0.7,
    ),
    Family(
        "regular triangular pyramid",
        "pyramid",
        lambda dice: dice.sizes("a h") | {"n": 3},
        "B = √3/4 × a²; V = B × h/3",
        "a h > V V; B h > V",
        drawn="a h",
        own=_BASE_EDGE,
        weight=0.6,
    ),
    Family(
        "regular tetrahedron",
        "pyramid",
        lambda dice: dice.sizes("a") | {"n": 3},
        "B = √3/4 × a²; S = 4 × B; h = a × √6/3; V = B × h/3",
        "a > S V h",
        drawn="a",
        own=quantities(1, a="edge|edge length"),
        weight=0.6,
    ),
    Family(
        "lettered pyramid",
        "leaning_pyramid",
        lambda dice: dice.box("AB AD PA"),
        "B = AB × AD; V = B × PA/3; AC = √(AB² + AD²); PC = √(PA² + AC²); PB = √(PA² + AB²);"
        "PD = √(PA² + AD²); θ = arctan(PA/AC); α = arctan(PA/AD); R = PC/2; S = 4π × R²",
        "AB AD PA > V V PC PB PD θ α S",
        stories=(
            "In the pyramid P-ABCD, the base ABCD is a rectangle and PA ⊥ plane ABCD.",
            "PA is perpendicular to the plane of the rectangle ABCD.",
        ),
        names="A B C D P",
        own=quantities(3, V="volume of the pyramid P-ABCD")
        | quantities(1, R="radius of the sphere")
        | quantities(2, S="surface area of the circumscribed sphere")
        | quantities(0, θ="angle between PC and the plane ABCD", α="dihedral angle P-CD-A"),
        weight=1.5,
    ),
    Family(
        "frustum of a square pyramid",
        "pyramid_frustum",
        lambda dice: dice.nested("a", "b") | dice.sizes("h"),
        "M = a² + a × b + b²; V = M × h/3",
        "a b h > V",
        drawn="a b h",
        nouns="frustum of a square pyramid|truncated square pyramid",
        own=quantities(1, a="top edge", b="bottom edge") | quantities(2, M="sum of the areas"),
        weight=0.6,
    ),
    Family(
        "pyramid on a prism",
        "tower",
        lambda dice: dice.legs("a", "t", 2) | dice.sizes("h"),
        "B = a²; V1 = B × h; V2 = B × t/3; V = V1 + V2; s = √(t² + (a/2)²); L1 = 4 × a × h;"
        "L2 = 2 × a × s; S = B + L1 + L2",
        "a h t > V V; a h s > S",
        drawn="a h t s",
        nouns="square prism topped by a pyramid|tower made of a square prism and a pyramid",
        own=_BASE_EDGE
        | quantities(1, h="prism height", t="pyramid height")
        | quantities(2, L1="walls", L2="roof")
        | quantities(3, V1="prism", V2="pyramid"),
        weight=1.2,
    ),
)
