"""Scenes: what a story implies about its things. Each is a function that adds to the stage."""
