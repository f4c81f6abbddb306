"""What each verb and adjective states. Importing a module enters its words."""

from gold_core.reading.coordinates.relations import dividing, figures, incidence
from gold_core.reading.coordinates.relations.comparing import QUALITIES, qualify
from gold_core.reading.coordinates.relations.entries import RELATIONS

__all__ = ["QUALITIES", "RELATIONS", "dividing", "figures", "incidence", "qualify"]
