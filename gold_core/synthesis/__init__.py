"""Generated figures with exact annotations."""

from gold_core.synthesis.texts import ALPHABET, random_label
from gold_core.synthesis.typeset import draw_label

__all__ = ["ALPHABET", "draw_label", "random_label"]
