"""The application: the command line, the page and the workspace."""

import llava_core  # noqa: F401  (registers its solver, also where GeoGloss is not installed)
