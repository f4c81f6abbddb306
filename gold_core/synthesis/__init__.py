"""Generated figures with exact annotations."""

from gold_core.synthesis.figure import generate
from gold_core.synthesis.phrases import random_label
from gold_core.synthesis.recording import Figure
from gold_core.synthesis.styles import STYLES
from gold_core.synthesis.texts import ALPHABET
from gold_core.synthesis.typeset import draw_label

__all__ = ["ALPHABET", "STYLES", "Figure", "draw_label", "generate", "random_label"]
