"""What an import or an export has to tell: records it refused, and things it left out."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors

Lose = Callable[[str], None]
"""Told, in a few words, of each thing that a conversion leaves out."""

_NAMES_SHOWN = 3


class Notes:
    """Collects notes while many records are read or written."""

    def __init__(self) -> None:
        self.refused: list[str] = []
        self._lost: dict[str, dict[str, None]] = defaultdict(dict)

    def refuse(self, name: str, cause: object) -> None:
        """Note that a whole record or file was not taken."""
        self.refused.append(f"{name}: {cause}")

    @contextmanager
    def record(self, name: str) -> Iterator[None]:
        """Unusable input ends the block with a note, so that the other records go on."""
        try:
            with plain_errors():
                yield
        except InputError as error:
            self.refuse(name, error)

    def losses(self, name: str) -> Lose:
        """A function that notes what is left out of one record."""
        return lambda what: self._lost[what].setdefault(name)

    @property
    def lines(self) -> list[str]:
        """One line for each refused record, and one for each kind of thing left out."""
        lost = [f"Left out: {what} ({_some(list(names))})." for what, names in self._lost.items()]
        return self.refused + lost


def _some(names: list[str]) -> str:
    shown, rest = ", ".join(names[:_NAMES_SHOWN]), len(names) - _NAMES_SHOWN
    return f"{shown} and {rest} more" if rest > 0 else shown
