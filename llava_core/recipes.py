"""The models that are used unless others are named, and the trainer's settings."""

import math
from dataclasses import dataclass

from gold_core.assets import ASSETS

DEFAULT_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
TEXT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
IMAGE_MODEL = "facebook/dinov2-small"
PARAPHRASER = "HuggingFaceTB/SmolLM2-360M-Instruct"

SHIPPED_ADAPTER = ASSETS / "llava" / "adapter"
SHIPPED_RETRIEVER = ASSETS / "llava" / "retriever"

_WARM_UP = 0.03


@dataclass(frozen=True)
class Recipe:
    """How an adapter is trained. `minutes`, if given, replaces `epochs`.

    A step takes `accumulation` batches in each process. The vision tower's last `vision_layers`
    are adapted too, and with them the connector. `recompute` trades time for memory.
    """

    model: str = DEFAULT_MODEL
    rate: float = 8e-4
    epochs: float = 1
    minutes: float | None = None
    batch: int = 4
    accumulation: int = 1
    rank: int = 8
    alpha: int = 32
    vision_layers: int = 6
    longest_reply: int = 320
    recompute: bool = False
    seed: int = 0

    def rate_at(self, progress: float) -> float:
        """The learning rate at a share of the run: a short warm-up, and then a cosine."""
        warmth = min(1, 0.05 + progress / _WARM_UP)
        return self.rate * warmth * (1 + math.cos(math.pi * progress)) / 2


PRESETS = {
    "small": Recipe(),
    # Section 4.2.2. It names no rank, so that and alpha are those of LLaVA-1.5's own LoRA runs.
    "paper": Recipe(
        model="llava-hf/llava-1.5-13b-hf",
        rate=2e-4,
        epochs=5,
        batch=4,
        accumulation=4,
        rank=128,
        alpha=256,
        vision_layers=0,
        longest_reply=2048,
        recompute=True,
    ),
}
