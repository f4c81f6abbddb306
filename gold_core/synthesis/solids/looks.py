"""The choices that only a solid's picture has, made once for a whole picture."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from gold_core.synthesis.style import Style

Shading = Literal["none", "base", "side", "flat", "toned", "graded"]
_SHADINGS: tuple[Shading, ...] = ("none", "base", "side", "flat", "toned", "graded")


@dataclass(frozen=True)
class Look:
    """`depth` is a factor on the strength of the style's fill. `dash` is in ems."""

    shading: Shading = "none"
    depth: float = 1
    has_outline: bool = True
    shows_hidden: bool = True
    dash: float = 0.3
    hidden_weight: float = 1
    dashes_guides: bool = False
    dots_centres: bool = True
    marks_feet: bool = True
    # The odds, for each measure, of a dimension line, a leader, a slope along its edge, and
    # arrowheads or a gap for the label on a line that is drawn for it.
    dimensioning: float = 0
    leading: float = 0
    slanting: float = 0
    arrowing: float = 0


def random_look(style: Style, rng: Random) -> Look:
    """A look that suits a style: a scan or a hand seldom shades."""
    is_plain = style.wobble or {"harsh", "two_tone"} & set(style.wear) or style.size < 200
    shading = rng.choices(_SHADINGS, [75, 8, 12, 2, 3, 0] if is_plain else [42, 5, 6, 12, 21, 14])[
        0
    ]
    has_outline = shading not in ("toned", "graded") or bool(is_plain) or rng.random() < 0.75
    return Look(
        shading,
        depth=rng.uniform(0.5, 1.5) if has_outline else rng.uniform(1.3, 2),
        has_outline=has_outline,
        shows_hidden=has_outline and rng.random() < (0.72 if shading == "none" else 0.55),
        dash=rng.choice([style.dash or 0.3, rng.uniform(0.12, 0.45)]),
        hidden_weight=rng.choice([1, 1, rng.uniform(0.55, 1)]),
        dashes_guides=rng.random() < 0.4,
        dots_centres=rng.random() < 0.65,
        marks_feet=rng.random() < 0.6,
        dimensioning=rng.choice([0.5, 1, 1]) * (rng.random() < max(style.spanning, 0.25)),
        leading=rng.choice([0] * 8 + [0.4]),
        arrowing=0.9 * style.takes_liberty(rng, 0.22),
        slanting=rng.choice([0] * 5 + [0.8]),
    )
