"""Reading questions on coordinates and bearings."""
