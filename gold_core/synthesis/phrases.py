"""Text beside the measures: captions, words and coordinates, and any label at all."""

from random import Random
from string import ascii_lowercase, ascii_uppercase

from gold_core.synthesis.texts import CIRCLED, GREEK, SUBSCRIPTS, Wording, point_names

_NOTICES = (
    "Diagram NOT|accurately drawn",
    "Not drawn|accurately",
    "Not drawn accurately",
    "NOT TO|SCALE",
    "Not to scale",
    "not to scale",
    "(Not drawn to scale)",
    "Note: Figure not|drawn to scale.",
    "Diagram not|drawn to scale",
    "(unit: cm)",
    "(Unit: m)",
    "All lengths in cm",
)
_WORDS = (  # noqa: SIM905
    "Wall Ground Ladder Tower Tree Shadow Building River Road Path Garden Lawn Pond Pool Field "
    "Park House School Home Port Ship Boat Cliff Pole Ramp Roof Kite Lake Bridge Station Town "
    "North East South West Start Finish Shape Patio Floor Window Flag Height Base Width Length"
).split()
_NAMES = ("r", "r", "h", "h", "d", "a", "b", "c", "l", "w", "s", "R", "x")
_LONG_NAMES = ("side", "radius", "height", "base", "Radius", "Height", "width", "length")


def random_caption(rng: Random) -> str:
    """Text that strays into a figure's picture and is tied to nothing in it."""
    if rng.random() < 0.3:
        name = rng.choice(["".join(point_names(rng, 6)[4:])] * 3 + ["Perimeter", "r"])
        return f"{name}={Wording.random(rng).length(rng.uniform(2, 40))}"
    number = rng.randint(1, 40)
    phrases = ["Not to scale", "Find the value of x.", "Diagram not drawn accurately", "Answer"]
    phrases += [f"{word} {number}" for word in ("Figure", "Fig.", "Exercise", "Question")]
    return rng.choice([f"{number}.", f"({rng.choice('abcd123')})", rng.choice(phrases)])


def random_notice(rng: Random) -> list[str]:
    """The lines of a notice such as "Not to scale", or of any other caption."""
    if rng.random() < 0.6:
        return rng.choice(_NOTICES).split("|")
    number = f"{rng.randint(1, 14)}.{rng.randint(1, 40)}"
    return [rng.choice([random_caption(rng)] * 3 + [f"Fig. {number}", f"Figure {number}"])]


def random_word(rng: Random) -> str:
    """What a figure may call a place or a thing. Some words are made up, to use every letter."""
    made_up = "".join(rng.choices(ascii_lowercase + "aeiou" * 3, k=rng.randint(4, 8)))
    word = rng.choice([rng.choice(_WORDS), rng.choice(_WORDS), made_up.capitalize()])
    return word.lower() if rng.random() < 0.3 else word


def measure_name(rng: Random) -> str:
    """What stands before the sign in a label such as `r=5 cm`."""
    return rng.choice(_NAMES if rng.random() < 0.8 else _LONG_NAMES)


def random_label(rng: Random) -> str:
    """Any text that a figure may print, about as often as figures print it."""
    wording = (
        Wording.liberal(rng, rng.random() < 0.3) if rng.random() < 0.5 else Wording.random(rng)
    )
    length = rng.uniform(1, rng.choice([10, 10, 10, 25, 25, 25, 40, 60, 120, 400, 3000]))
    angle = rng.uniform(5, rng.choice([90, 180, 180, 350]))
    capital, letter = rng.choice(ascii_uppercase), rng.choice(rng.choice(["xyz", ascii_lowercase]))
    digit = rng.choice(SUBSCRIPTS[: rng.choice([2, 4, 9])])
    options = [
        (capital, 20),
        (capital + rng.choice(["'", "'", "'", "''", digit, digit]), 3),
        (letter + rng.choice(["", "", "", "°", "°", wording.spelt_unit]), 10),
        (rng.choice("lllabdhrxSS") + digit, 1),
        (rng.choice(GREEK), 1.5),
        (f"{rng.randint(0, 16)}", 5),
        (f"-{rng.randint(1, 12)}", 1),
        ("?" + rng.choice(["", "", "", "°", wording.spelt_unit]), 1.5),
        (f"{measure_name(rng)}={wording.length(length)}", 2.5),
        (rng.choice(random_notice(rng)), 1.5),
        (wording.area(length * angle / 20), 1),
        (wording.bare_area(length * angle / 40), 1),
        (_rare_label(wording, length, angle), 6),
        (wording.length(length), 36),
        (wording.degrees(angle), 22),
    ]
    return rng.choices(*zip(*options, strict=True))[0]


def _rare_label(wording: Wording, length: float, angle: float) -> str:
    rng = wording.rng
    names = "".join(point_names(rng, 8)[2::2])
    x, y = (rng.choice([rng.randint(-9, 12)] * 9 + [rng.choice("xyabk")]) for _ in "xy")
    amount = rng.choice([f"{round(length * angle / 9)}"] * 3 + [f"{round(length)}π"])
    cubic = rng.choice([" cm³", " cm³", " m³", " dm³", " mm³", " in³", " ft³", " L", " mL", ""])
    return rng.choice(
        [
            f"{names[0]}({x},{y})",
            f"({x},{y})",
            "".join(point_names(rng, 6)[4:]) + f"={wording.length(length)}",
            rng.choice([f"∠{names[0]}", f"∠{names}", rng.choice(GREEK)]) + f"={angle:.0f}°",
            f"{rng.choice(['V', 'V', 'Volume'])}={amount}{cubic}",
            f"{rng.choice(['S', 'C', 'P', 'S₁'])}={amount}",
            rng.choice([f"{rng.randint(1, 100)}%", f"{rng.randint(1, 5)}:{rng.randint(1, 12)}"]),
            rng.choice([f"{angle:03.0f}°", f"∠{rng.randint(1, 9)}", f"y={rng.randint(2, 5)}x"]),
            rng.choice(CIRCLED),
            random_word(rng),
        ]
    )
