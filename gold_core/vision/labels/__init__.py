"""The labels' text, and the arrows and dimension lines that place them."""
