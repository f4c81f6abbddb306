"""Figures that are measured by the grid, the axes or the north lines drawn with them."""
