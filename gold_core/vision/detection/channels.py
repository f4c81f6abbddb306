"""The sizes of the detector's maps, and what their channels stand for."""

from gold_core.diagram.record import SymbolKind

STRIDE = 4  # of P2, in pixels of the network's input
MASK_STRIDE = 2
CHANNELS = 48
DIRECTIONS = 6
MAX_STROKES = 5
BOX_KINDS: tuple[SymbolKind, ...] = ("text", "perpendicular", "angle", "bar", "parallel", "arrow")
HEAD_KINDS: tuple[SymbolKind, ...] = ("head", "head_len")
