"""Expressions and the solving of equations, with no knowledge of geometry."""
