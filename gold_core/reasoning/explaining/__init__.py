"""A derivation written out: as steps for a person, and as programs."""

from gold_core.reasoning.explaining.pgps9k import program_of
from gold_core.reasoning.explaining.steps import explain
from gold_core.reasoning.explaining.unigeo import unigeo_program_of

__all__ = ["explain", "program_of", "unigeo_program_of"]
