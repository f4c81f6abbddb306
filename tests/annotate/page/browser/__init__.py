"""A package, so that the browser stops with its last test."""
