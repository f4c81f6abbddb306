"""Solving a file of problems: its lines, the processes that share them, and the results file."""
