"""Training and evaluation. Nothing that solves a problem imports them."""
