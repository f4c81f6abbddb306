"""Families of problems about plane shapes."""

from functools import partial

from llava_core.corpus.family import Family, quantities

_Plane = partial(Family, is_solid=False, weight=0.7)
_PERIMETER = quantities(1, P="perimeter")
_BASE = quantities(1, b="base")

FAMILIES = (
    _Plane(
        "rectangle",
        "rectangle",
        lambda dice: dice.legs("l", "w") if dice.random() < 0.5 else dice.sizes("l w"),
        "A = l × w; P = 2 × (l + w); D = √(l² + w²); w = A/l; w = √(D² − l²)",
        "l w > A P D; l A > w P; l D > w A",
        drawn="l w D",
        own=_PERIMETER | quantities(1, D="diagonal"),
    ),
    _Plane(
        "right triangle",
        "right_triangle",
        lambda dice: dice.legs("a", "b"),
        "c = √(a² + b²); b = √(c² − a²); A = a × b/2; P = a + b + c",
        "a b > c c A P; a c > b A",
        drawn="a b c",
        own=_PERIMETER | quantities(1, a="leg", b="other leg", c="hypotenuse"),
    ),
    _Plane(
        "triangle",
        "triangle",
        lambda dice: dice.sizes("b h"),
        "A = b × h/2; h = 2 × A/b",
        "b h > A A; b A > h",
        drawn="b h",
        own=_BASE,
    ),
    _Plane(
        "triangle",
        "angled_triangle",
        lambda dice: {"α": dice.randint(35, 85), "β": dice.randint(35, 70)},
        "γ = 180° − α − β; θ = α + β",
        "α β > γ γ θ",
        drawn="α β γ",
        own=quantities(
            0, α="first angle", β="second angle", γ="third angle", θ="exterior angle at the top"
        ),
    ),
    _Plane(
        "parallelogram",
        "parallelogram",
        lambda dice: dice.sizes("b h"),
        "A = b × h; h = A/b",
        "b h > A A; b A > h",
        drawn="b h",
        own=_BASE,
    ),
    _Plane(
        "trapezoid",
        "trapezoid",
        lambda dice: dice.nested("a", "b") | dice.sizes("h"),
        "m = (a + b)/2; A = m × h; h = A/m",
        "a b h > A A; a b A > h",
        drawn="a b h",
        nouns="trapezoid|trapezium",
        own=quantities(1, a="short base", b="long base", m="midsegment"),
    ),
    _Plane(
        "circle",
        "circle",
        lambda dice: dice.sizes("r"),
        "r = d/2; d = 2 × r; A = π × r²; C = 2π × r; r = C/(2π); r = √(A/π)",
        "r > A C; d > A C; C > r A; A > r",
        drawn="r d",
        own=quantities(1, C="circumference"),
    ),
    _Plane(
        "sector",
        "sector",
        lambda dice: {"R": dice.size(), "θ": 5 * dice.randint(9, 54)},
        "A = θ/360° × π × R²; l = θ/360° × 2π × R",
        "R θ > A l",
        drawn="R θ",
        own=quantities(1, R="radius", l="arc length") | quantities(0, θ="central angle"),
    ),
)
