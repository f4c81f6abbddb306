"""A parser whose networks are torch's, and so can be trained."""

from pathlib import Path

from gold_core.vision.networks.module import Module
from gold_core.vision.networks.saving import load_module, save_module
from gold_core.vision.parser import Parser, forget_parsers, weights_folder

Trainable = Parser[Module]


def load_trainable(weights: Path | None = None) -> Trainable:
    """The parser of a weights folder, with the same default as `load_parser`."""
    return Parser.of(weights_folder(weights), load_module)


def save_trainable(parser: Trainable, folder: Path) -> None:
    """Write a folder that `load_parser` reads."""
    for module in (parser.detector, parser.inspector, parser.reader, parser.heads):
        save_module(module, folder)
    parser.calibration.save(folder)
    forget_parsers()
