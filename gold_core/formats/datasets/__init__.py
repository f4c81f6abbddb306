"""The formats of whole data sets. Each module here is one, and defines its `FORMAT`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.formats.format import Format

_OURS = "geogloss"
_NAMES = {module.name.replace("_", "-") for module in iter_modules(__path__)}
FORMATS = (_OURS, *sorted(_NAMES - {_OURS}))


def format_named(name: str) -> "Format":
    """The format of a name in `FORMATS`."""
    if name not in FORMATS:
        raise InputError(f"There is no format {name!r}: choose {', '.join(FORMATS)}.")
    return import_module(f"{__name__}.{name.replace('-', '_')}").FORMAT
