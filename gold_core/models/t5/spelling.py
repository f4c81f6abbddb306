"""Problems and programs in words that T5's vocabulary has.

The vocabulary lacks `∠`, `√`, `π`, `^`, `<`, braces and more, and it cuts `N0` or `Gougu` into
several pieces. So signs become words, and each operator, number and unknown is one common word.
"""

import unicodedata
from collections.abc import Sequence

NUMBERS = [
    "red", "blue", "green", "yellow", "black", "white", "orange", "purple", "pink", "brown",
    "gray", "gold", "silver", "cream", "navy", "olive", "lime", "copper", "bronze", "ivory",
    "rose", "steel", "stone", "glass",
]  # fmt: skip
INTERMEDIATES = [
    "dog", "cat", "horse", "fish", "bird", "cow", "bear", "rabbit", "mouse", "duck", "sheep",
    "snake", "monkey", "elephant", "goat", "chicken",
]  # fmt: skip
VARIABLES = [
    "apple", "lemon", "cherry", "banana", "tomato", "potato", "onion", "rice", "bread",
    "cheese",
]  # fmt: skip
POINTS = "ABCDEFGHIJKLMNOPQRSTUVWZXY"
OPERATORS = {
    "Equal": "equal",
    "Sum": "sum",
    "Multiple": "product",
    "Ratio": "ratio",
    "Proportion": "proportion",
    "Median": "median",
    "Geo_Mean": "mean",
    "Gougu": "square",
    "Gsin": "opposite",
    "Gcos": "adjacent",
    "Gtan": "slope",
    "Sin_Law": "sin",
    "Cos_Law": "law",
    "Iso_Tri_Ang": "twin",
    "Ngon_Angsum": "interior",
    "Chord2_Ang": "chord",
    "TanSec_Ang": "outside",
    "Tria_BH_Area": "triangle",
    "Tria_SAS_Area": "wedge",
    "Para_Area": "parallel",
    "Rect_Area": "rectangle",
    "Rhom_Area": "diamond",
    "Kite_Area": "diagonal",
    "Trap_Area": "trap",
    "PRK_Perim": "perimeter",
    "Circle_R_Circum": "circle",
    "Circle_D_Circum": "around",
    "Circle_R_Area": "disc",
    "Circle_D_Area": "plate",
    "ArcSeg_Area": "segment",
    "RNgon_B_Area": "side",
    "RNgon_L_Area": "radius",
    "RNgon_H_Area": "height",
    "Get": "get",
}
_SIGNS = {
    "∠": "angle",
    "△": "triangle",
    "⊙": "circle",
    "▱": "parallelogram",
    "⌒": "arch",
    "arc": "arch",
    "∥": "parallel",
    "⊥": "perpendicular",
    "≅": "=",
    "∼": "similar",
    "√": "root",
    "π": "pi",
    "^": "power",
    "²": "power 2",
    "³": "power 3",
    "<": "less than",
    "{": "(",
    "}": ")",
    "−": "-",
    **dict.fromkeys("°\\`~", ""),
}


def spell_word(word: str) -> str:
    """A word in lower case, or a sign as a word. A rare sign goes by its Unicode name."""
    word = word.lower()
    if word in _SIGNS:
        return _SIGNS[word]
    return word if word.isascii() else unicodedata.name(word[0], "sign").split()[-1].lower()


def spell_program(program: str, variables: Sequence[str]) -> str | None:
    """A PGPS9K program as the model writes it; None if it has an operand with no word."""
    words = _words(variables)
    spelt = [
        words.get(word) or (word[1:] if word[0] == "C" and word[1:2].isdigit() else "")
        for word in program.split()
    ]
    return " ".join(spelt) if all(spelt) else None


def read_program(text: str, variables: Sequence[str]) -> str:
    """The PGPS9K program that the model's words stand for. Other words are left as they are."""
    meanings = {spelt: word for word, spelt in _words(variables).items()}
    return " ".join(
        meanings.get(word) or (f"C{word}" if word[0].isdigit() else word) for word in text.split()
    )


def _words(variables: Sequence[str]) -> dict[str, str]:
    return _FIXED_WORDS | dict(zip(variables, VARIABLES, strict=False))


_FIXED_WORDS = {
    **OPERATORS,
    **{f"N{n}": word for n, word in enumerate(NUMBERS)},
    **{f"V{n}": word for n, word in enumerate(INTERMEDIATES)},
}
