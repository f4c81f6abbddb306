"""What the language solvers share. Each proposes an answer, and `weighing` gives it a status."""
