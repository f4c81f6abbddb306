"""The symbolic engine: it applies school theorems and solves their equations, keeping why."""
