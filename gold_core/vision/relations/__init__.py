"""Which point lies on what, and what each symbol speaks of."""
