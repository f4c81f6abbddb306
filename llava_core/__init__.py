"""Geo-LLaVA: retrieval and in-context inference. Importing it registers the `llava` solver."""

from gold_core.language.registry import LanguageSolver, register

register("llava", LanguageSolver("Geo-LLaVA", "llava_core.solver:propose", sees_picture=True))
