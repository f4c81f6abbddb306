"""Checking a student's solution, line by line, against the true values of the figure."""
