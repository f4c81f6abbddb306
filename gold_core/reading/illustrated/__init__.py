"""Stories whose picture holds the problem: a ladder, a tower or a plot, with its measures."""
