"""The reader of questions about a figure and its lettered points."""
