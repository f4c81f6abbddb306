"""The colours of ink, paper and fills."""

from random import Random
from typing import NamedTuple

Colour = tuple[int, int, int]


class Fill(NamedTuple):
    """A colour's plain name, its tint, and the darker colour of an outline round it."""

    name: str
    tint: Colour
    edge: Colour


BLACK, WHITE = (0, 0, 0), (255, 255, 255)
PRINT_BLACK, BLUE, MAGENTA = (35, 31, 32), (0, 114, 188), (236, 0, 140)
GREY = Fill("grey", (190, 190, 190), BLACK)
FILLS = (
    Fill("blue", (158, 194, 220), (0, 94, 158)),
    Fill("green", (178, 212, 155), (94, 142, 66)),
    Fill("orange", (255, 224, 172), (212, 150, 52)),
    Fill("purple", (198, 168, 200), (122, 72, 128)),
    Fill("yellow", (255, 244, 160), (190, 150, 20)),
    Fill("pink", (248, 196, 214), (200, 60, 110)),
    Fill("red", (240, 150, 140), (190, 35, 40)),
    GREY,
)
DARK = 105  # the brightness of a ground under which dark ink is lost

_HUES: dict[str, tuple[Colour, ...]] = {
    "blue": ((31, 119, 180), (0, 0, 255), (0, 190, 230), (68, 114, 196)),
    "green": ((44, 160, 44), (0, 128, 0), (0, 230, 180), (150, 200, 40)),
    "orange": ((255, 127, 14), (240, 170, 60)),
    "purple": ((128, 0, 128), (148, 103, 189)),
    "yellow": ((255, 225, 0), (235, 200, 40)),
    "pink": ((240, 80, 170),),
    "red": ((214, 39, 40), (255, 0, 0)),
}


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """A colour that share of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def vivid(rng: Random) -> Colour:
    """A strong colour that shows on white."""
    return rng.choice(_HUES[rng.choice([name for name in _HUES if name != "yellow"])])


def random_fill(rng: Random, edge: Colour | None = BLACK) -> Fill:
    """Any hue, from a wash to full strength. Without an `edge`, the outline has that hue too."""
    name = rng.choice(list(_HUES))
    hue = rng.choice(_HUES[name])
    tint = mixed(WHITE, hue, rng.choice([rng.uniform(0.12, 0.45)] * 2 + [rng.uniform(0.45, 1)]))
    own = [mixed(hue, BLACK, rng.uniform(0.2, 0.6)), mixed(tint, mixed(hue, BLACK, 0.2), 0.45)]
    return Fill(name, tint, edge or rng.choice(own))


def grey_fill(rng: Random) -> Fill:
    """Any grey, or black."""
    level = rng.choice([rng.randint(160, 230)] * 4 + [rng.randint(100, 160), rng.randint(0, 90)])
    return Fill("grey", (level, level, level), BLACK)


def dark(rng: Random) -> Colour:
    red, green, blue = rng.sample(
        [rng.randint(0, 60), rng.randint(0, 130), rng.randint(90, 220)], 3
    )
    return red, min(green, 160), blue


def pale(rng: Random) -> Colour:
    level = rng.randint(215, 245)
    return level + rng.randint(0, 10), level + rng.randint(0, 8), level + rng.randint(-14, 10)
