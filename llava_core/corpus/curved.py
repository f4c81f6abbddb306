"""Families of problems about cylinders, cones and spheres."""

from llava_core.corpus.family import Family, quantities

_RADIUS = "r = d/2; d = 2 × r; "
_BASE = quantities(1, r="radius|radius|base radius", d="diameter|diameter|base diameter")
_CURVED = quantities(2, L="lateral area|lateral surface area|curved surface area")
_CYLINDER_HEIGHT = quantities(1, h="cylinder height")

FAMILIES = (
    Family(
        "cylinder",
        "cylinder",
        lambda dice: dice.sizes("r h"),
        _RADIUS + "C = 2π × r; r = C/(2π); B = π × r²; V = B × h; L = 2π × r × h; S = L + 2 × B;"
        "h = V/B; B = V/h; r = √(B/π); h = L/(2π × r); D = √(d² + h²)",
        "r h > V V V V V S S S L L D; d h > V V V V S S L; r V > h h; h V > r r d; r L > h V;"
        "C h > V; B h > V",
        drawn="r d h",
        nouns="cylinder|cylinder|cylinder|right circular cylinder|cylindrical can|cylindrical tank",
        own=_BASE | _CURVED | quantities(1, D="diagonal of the axial section"),
        weight=7,
    ),
    Family(
        "cone",
        "cone",
        lambda dice: dice.legs("r", "h") if dice.random() < 0.65 else dice.sizes("r h"),
        _RADIUS + "s = √(r² + h²); h = √(s² − r²); r = √(s² − h²); B = π × r²; V = B × h/3;"
        "L = π × r × s; S = L + B; h = 3 × V/B; B = 3 × V/h; r = √(B/π); s = L/(π × r);"
        "θ = 360° × r/s; α = arctan(h/r)",
        "r h > V V V V V S L s α; d h > V V V S s; r s > S S S L L L V h θ; d s > S L V;"
        "h s > r V; r h s > V S; r V > h; h V > r; r L > s",
        drawn="r d h s",
        nouns="cone|cone|cone|right circular cone|paper cone",
        own=_BASE
        | _CURVED
        | quantities(
            0,
            θ="central angle of the unrolled side",
            α="angle between the slant side and the base",
        ),
        weight=7,
    ),
    Family(
        "sphere",
        "sphere",
        lambda dice: dice.sizes("r"),
        _RADIUS + "c = r³; V = 4/3 × π × c; S = 4π × r²; C = 2π × r; r = C/(2π); r = √(S/(4π));"
        "c = 3 × V/(4π); r = ∛c",
        "r > V V V V S S S; d > V V V S S; S > r V; V > r S; C > V S",
        drawn="r d",
        nouns="sphere|sphere|sphere|ball|globe",
        own=quantities(1, C="circumference|great circle circumference")
        | quantities(3, c="radius cubed"),
        weight=4,
    ),
    Family(
        "hemisphere",
        "hemisphere",
        lambda dice: dice.sizes("r"),
        _RADIUS + "c = r³; V = 2/3 × π × c; L = 2π × r²; S = 3π × r²",
        "r > V V S L; d > V S",
        drawn="r d",
        nouns="hemisphere|solid hemisphere",
        own=quantities(2, L="curved surface area") | quantities(3, c="radius cubed"),
        weight=1.5,
    ),
    Family(
        "hollow cylinder",
        "tube",
        lambda dice: dice.nested("r", "R") | dice.sizes("h"),
        "B = π × (R² − r²); V = B × h; L = 2π × (R + r) × h; S = L + 2 × B",
        "R r h > V V S",
        drawn="R r h",
        nouns="hollow cylinder|pipe|tube",
        own=quantities(1, R="outer radius", r="inner radius", h="height|length"),
    ),
    Family(
        "frustum of a cone",
        "cone_frustum",
        lambda dice: dice.nested("r", "R") | dice.sizes("h"),
        "M = R² + R × r + r²; V = π × M × h/3; s = √(h² + (R − r)²); L = π × (R + r) × s;"
        "h = √(s² − (R − r)²)",
        "R r h > V V s; R r s > L h",
        drawn="R r h s",
        nouns="frustum of a cone|truncated cone",
        own=quantities(1, R="bottom radius", r="top radius") | quantities(2, M="sum of the terms"),
    ),
    Family(
        "section of a sphere",
        "cut_sphere",
        lambda dice: dice.legs("r", "t"),
        "R = √(r² + t²); r = √(R² − t²); t = √(R² − r²); A = π × r²; S = 4π × R²",
        "r t > R S; R t > r A; R r > t",
        drawn="R r t",
        stories=("A plane cuts a sphere in a circle.",),
        own=quantities(1, R="sphere's radius", r="circle's radius")
        | quantities(1, t="distance from the centre to the plane")
        | quantities(2, A="area of the circle", S="surface area of the sphere"),
        weight=0.8,
    ),
    Family(
        "hemisphere on a cylinder",
        "silo",
        lambda dice: dice.sizes("r h"),
        _RADIUS + "V1 = π × r² × h; V2 = 2/3 × π × r³; V = V1 + V2; L = 2π × r × h;S = L + 3π × r²",
        "r h > V V S; d h > V",
        drawn="r d h",
        nouns="cylinder topped by a hemisphere|silo made of a cylinder and a hemisphere",
        own=_CYLINDER_HEIGHT | quantities(3, V1="cylinder", V2="hemisphere"),
        weight=1.3,
    ),
    Family(
        "capsule",
        "capsule",
        lambda dice: dice.sizes("r h"),
        _RADIUS + "V1 = π × r² × h; V2 = 4/3 × π × r³; V = V1 + V2; L = 2π × r × h;S = L + 4π × r²",
        "r h > V S; d h > V",
        drawn="r d h",
        nouns="capsule|cylinder with a hemisphere at each end",
        own=quantities(1, h="cylinder length") | quantities(3, V1="cylinder", V2="hemispheres"),
        weight=0.7,
    ),
    Family(
        "cone on a cylinder",
        "rocket",
        lambda dice: dice.legs("r", "t") | dice.sizes("h"),
        _RADIUS + "B = π × r²; V1 = B × h; V2 = B × t/3; V = V1 + V2; s = √(r² + t²);"
        "L1 = 2π × r × h; L2 = π × r × s; S = B + L1 + L2",
        "r h t > V V; d h t > V; r h s > S",
        drawn="r d h t s",
        nouns="cylinder topped by a cone|tower made of a cylinder and a cone",
        own=_CYLINDER_HEIGHT
        | quantities(1, t="cone height")
        | quantities(2, L1="wall", L2="roof")
        | quantities(3, V1="cylinder", V2="cone"),
        weight=1.4,
    ),
    Family(
        "hemisphere on a cone",
        "ice_cream",
        lambda dice: dice.legs("r", "h"),
        _RADIUS + "V1 = π × r² × h/3; V2 = 2/3 × π × r³; V = V1 + V2; s = √(r² + h²);"
        "L = π × r × s; S = L + 2π × r²",
        "r h > V V; d h > V; r s > S",
        drawn="r d h s",
        nouns="cone topped by a hemisphere|ice cream made of a cone and a hemisphere",
        own=quantities(1, h="cone height") | quantities(3, V1="cone", V2="hemisphere"),
        weight=1.2,
    ),
    Family(
        "path on a cylinder",
        "cylinder",
        lambda dice: (sizes := dice.legs("C", "h", 2)) | {"r": sizes["C"] / 6},
        "u = C/2; p = √(u² + h²)",
        "C h > p",
        drawn="h",
        stories=(
            "An ant crawls along the side of a cylinder from A to the opposite point B on top.",
            "A beetle walks half way round a cylinder, from A at the bottom to B on the top rim.",
        ),
        names="A B",
        own=quantities(1, u="half the side unrolled", p="shortest path|shortest distance"),
        weight=0.8,
    ),
    Family(
        "sphere round a cuboid",
        "cuboid",
        lambda dice: dice.box("l w h"),
        "D = √(l² + w² + h²); R = D/2; S = 4π × R²",
        "l w h > R S",
        drawn="l w h",
        stories=(
            "All the vertices of a cuboid lie on a sphere.",
            "A box is inscribed in a sphere.",
        ),
        own=quantities(1, D="space diagonal", R="radius of the sphere")
        | quantities(2, S="surface area of the sphere"),
        weight=0.6,
    ),
    Family(
        "recast sphere",
        "sphere",
        lambda dice: {"r": dice.randint(2, 15), "R": dice.randint(2, 12)},
        "V = 4/3 × π × r³; B = π × R²; h = V/B",
        "r R > h",
        drawn="r",
        stories=("A metal sphere is melted and recast as a cylinder.",),
        own=quantities(1, r="sphere's radius", R="cylinder's radius", h="height of the cylinder"),
        weight=0.4,
    ),
    Family(
        "rolled sector",
        "sector",
        lambda dice: {
            "R": dice.randint(3, 36),
            "θ": dice.choice([60, 90, 120, 144, 180, 216, 240]),
        },
        "r = θ/360° × R; h = √(R² − r²)",
        "R θ > r r h",
        drawn="R θ",
        stories=("A sector is rolled into a cone.", "The side of a cone unrolls into a sector."),
        own=quantities(1, R="sector's radius", r="base radius of the cone", h="height of the cone")
        | quantities(0, θ="central angle"),
        weight=0.7,
    ),
)
