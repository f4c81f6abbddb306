"""The detector's maps, and the symbols' boxes in them."""
