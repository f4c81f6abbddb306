"""What the parser asks of a network, whichever library runs it."""

from typing import Any, Protocol

import numpy as np


class Network(Protocol):
    """`settings` are those that it was built with."""

    settings: dict[str, Any]

    def run(self, *inputs: np.ndarray) -> list[np.ndarray]:
        """Its outputs, in inference."""
        ...
