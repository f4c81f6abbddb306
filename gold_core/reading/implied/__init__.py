"""Solids that a picture only implies: by a net, by its views, or as a stack of cubes."""
