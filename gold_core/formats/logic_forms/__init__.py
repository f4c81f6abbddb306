"""Inter-GPS's logic forms, to and from a `Diagram`."""

from gold_core.formats.logic_forms.reading import from_logic_forms
from gold_core.formats.logic_forms.writing import to_logic_forms

__all__ = ["from_logic_forms", "to_logic_forms"]
