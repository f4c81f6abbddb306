"""Solids: built and measured in three dimensions, joined and cut, and with lettered points."""
