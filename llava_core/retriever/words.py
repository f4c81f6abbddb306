"""Mathematical signs as words, since BERT's vocabulary lacks most of them."""

from llava_core.prompts import plain

_WORDS = {
    "△": "triangle",
    "∠": "angle",
    "⊙": "circle",
    "▱": "parallelogram",
    "⌒": "arc",
    "⊥": "perpendicular to",
    "∥": "parallel to",
    "≅": "congruent to",
    "∼": "similar to",
    "≈": "about",
    "=": "equals",
    "√": "square root of",
    "∛": "cube root of",
    "²": "squared",
    "³": "cubed",
    "°": "degrees",
    "*": "times",
    "π": "pi",
    "α": "alpha",
    "β": "beta",
    "γ": "gamma",
    "θ": "theta",
}
_TABLE = str.maketrans({sign: f" {word} " for sign, word in _WORDS.items()})


def in_words(question: str) -> str:
    """`AB ⊥ CD` as `AB perpendicular to CD`."""
    return " ".join(plain(question).translate(_TABLE).split())
