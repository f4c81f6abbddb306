"""PGDP5K's annotation records, on which GOLD and PGDPNet train."""

from gold_core.formats.pgdp.reader import from_pgdp
from gold_core.formats.pgdp.writer import to_pgdp

__all__ = ["from_pgdp", "to_pgdp"]
