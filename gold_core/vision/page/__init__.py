"""Pictures that hold more than a figure: finding the figure, and reading the question."""
