"""Generated solids: scenes in space, projected, labelled and drawn in any plane style."""
