"""Gives the package the dependencies of requirements.txt, with a range where that has a pin."""

import re
from pathlib import Path

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Dependencies(MetadataHookInterface):
    """A line's comment `package: RANGE` stands for the line."""

    def update(self, metadata: dict[str, object]) -> None:
        """Fill in the package's metadata."""
        text = Path(self.root, "requirements.txt").read_text(encoding="utf-8")
        lines = (re.sub(r".*# package:|#.*", "", line).strip() for line in text.splitlines())
        metadata["dependencies"] = [line for line in lines if line]
