"""A package, so that its servers stop with its last test: idle, they still take time."""
