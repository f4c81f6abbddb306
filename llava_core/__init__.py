"""Geo-LLaVA: retrieval and in-context inference. Importing it registers the `llava` solver."""

from gold_core.models.registry import LanguageSolver, register

register(
    "llava",
    LanguageSolver(
        "Geo-LLaVA",
        "llava_core.solver:propose",
        "Looks at the picture and at a similar solved problem. Made for solids.",
        sees_picture=True,
    ),
)
