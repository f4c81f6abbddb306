"""Reading a figure as solids: fitting their projections to the ink, and tying labels to them."""
